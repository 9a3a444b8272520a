import { instantiate } from '../../api/webassembly.js';
import { KERNEL } from './kernel.generated.js';

/** The exports of kernel/rows.ts. */
export interface RowsKernel {
  memory: WebAssembly.Memory;
  MOST_ROWS: WebAssembly.Global;
  MOST_CELLS: WebAssembly.Global;
  COLUMNS: WebAssembly.Global;
  ANSWERS: WebAssembly.Global;
  PRINTED: WebAssembly.Global;
  TEXT: WebAssembly.Global;
  stoppedAt: WebAssembly.Global;
  setGap(index: number, text: bigint, length: number, padded: boolean): void;
  scan(start: number, end: number, cells: number, maxRows: number): number;
  print(count: number): number;
  printEven(count: number): number;
}

export function loadRowsKernel(): RowsKernel | undefined {
  return instantiate(KERNEL);
}
