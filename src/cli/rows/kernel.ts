// What the WebAssembly kernel (kernel/rows.ts) exports. The kernel keeps a table with a row of 64-bit slots for each
// question. The numbers of slots and kinds here must equal those in kernel/rows/.
import { instantiate } from '../../api/webassembly.js';
import { KERNEL } from './kernel.generated.js';

/** The slot that each value fills in a row of the kernel's table. A name fills two, for its x and its y. */
export const SLOTS = { x1: 0, y1: 1, x2: 2, y2: 3, from: 0, to: 2, x: 2, y: 3, n: 4, w: 4, h: 5, a: 6, b: 7 } as const;

export function hasSlot(name: string): name is keyof typeof SLOTS {
  return name in SLOTS;
}

export const DISTANCE_SLOT = 8;
/** The address and the length of a name's text stand this many slots after the name's x. */
export const SPANS = 9;
/** The number of slots in a row. */
export const ROW_LENGTH = 12;

export const CELL_KINDS = { number: 0, name: 1, word: 2, lineEnd: 3 } as const;
export const FORMULAS = { plane: 0, quadrant: 1, rectangle: 2 } as const;
export const PART_KINDS = { end: 0, number: 1, case: 2, nameAsWritten: 3, name: 4 } as const;

export interface RowsKernel {
  memory: WebAssembly.Memory;
  MOST_ROWS: WebAssembly.Global;
  MOST_CELLS: WebAssembly.Global;
  MOST_PARTS: WebAssembly.Global;
  ROWS: WebAssembly.Global;
  TEXT: WebAssembly.Global;
  CHUNK: WebAssembly.Global;
  CHUNK_BYTES: WebAssembly.Global;
  PRINTED: WebAssembly.Global;
  LITERALS: WebAssembly.Global;
  LITERAL_BYTES: WebAssembly.Global;
  stoppedAt: WebAssembly.Global;
  printedLength: WebAssembly.Global;
  setCell(index: number, kind: number, slot: number, gap: bigint, gapLength: number, isPadded: boolean): void;
  clearLastLine(isPossible: boolean): void;
  addToLastLine(character: number): void;
  loadText(start: number, end: number): void;
  scan(start: number, maxRows: number): number;
  setBoard(
    formula: number,
    leastX: bigint,
    leastY: bigint,
    marginX: bigint,
    marginY: bigint,
    widthSlot: number,
    heightSlot: number,
  ): void;
  setPart(
    template: number,
    index: number,
    literalStart: number,
    literalLength: number,
    kind: number,
    slot: number,
    factor: bigint,
    offset: bigint,
  ): void;
  answer(first: number, end: number): number;
  print(first: number, end: number, caseNumber: bigint): number;
}

/** Undefined where WebAssembly is not allowed. Then every row takes the general path. */
export function loadRowsKernel(): RowsKernel | undefined {
  return instantiate(KERNEL);
}

export function tableOf({ memory, ROWS, MOST_ROWS }: RowsKernel): BigInt64Array {
  return new BigInt64Array(memory.buffer, ROWS.value, MOST_ROWS.value * ROW_LENGTH);
}

/** A buffer inside the kernel's memory. Input that is read straight into it need not be copied before it is scanned. */
export function chunkOf({ memory, CHUNK, CHUNK_BYTES }: RowsKernel): Uint8Array {
  return new Uint8Array(memory.buffer, CHUNK.value, CHUNK_BYTES.value);
}
