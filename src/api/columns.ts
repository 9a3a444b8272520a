// Columns that lie in a kernel's own memory, so that `distances` has nothing to copy.
import { KERNEL } from '../methods/formula/kernel.generated.js';
import { overLimit } from '../model/errors.js';
import { readAtLeast } from '../model/integer.js';
import { refuseOptions } from '../model/options.js';
import { instantiate } from './webassembly.js';

export interface Columns {
  readonly x1: Int32Array;
  readonly y1: Int32Array;
  readonly x2: Int32Array;
  readonly y2: Int32Array;
  readonly out: Uint32Array;
}

/** The exports of kernel/distances.ts. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  distances(count: number, stride: number): void;
}

/** Five columns of this length fit the 2 GiB that a kernel's addresses reach. */
const LONGEST = 100_000_000;

/** With fewer queries than this, calling the kernel costs more than it saves. */
export const FEWEST_FOR_KERNEL = 32;

/** Each set has a kernel of its own, whose memory never grows again and so never moves. It lives as long as they do. */
const runners = /* @__PURE__ */ new WeakMap<ArrayBufferLike, { stride: number; run: Kernel['distances'] }>();

/** Columns of zeros that `distances(x1, y1, x2, y2, out)` reads and writes in place. */
export function createColumns(length: number): Columns;
export function createColumns(length: number, extra?: unknown): Columns {
  refuseOptions(extra, 'createColumns');
  const count = Number(readAtLeast(0n, length, 'length', 'invalid-input'));
  if (count > LONGEST) throw overLimit(`${count} queries are over the limit of ${LONGEST} in one set of columns.`);
  // The kernel takes four queries at a time. Columns a whole number of pages apart would contend for the cache.
  const stride = 4096 * Math.ceil(count / 1024) + 576;
  const kernel = count >= FEWEST_FOR_KERNEL ? instantiate<Kernel>(KERNEL, 5 * stride) : undefined;
  const buffer = kernel?.memory.buffer ?? new ArrayBuffer(5 * stride);
  if (kernel) runners.set(buffer, { stride, run: kernel.distances });
  const [x1, y1, x2, y2] = [0, 1, 2, 3].map((i) => new Int32Array(buffer, i * stride, count));
  return { x1, y1, x2, y2, out: new Uint32Array(buffer, 4 * stride, count) };
}

/** Answers the first `count` queries of one set's columns, in order. False if these are not such columns. */
export function answerInPlace(columns: readonly (Int32Array | Uint32Array)[], count: number): boolean {
  const { buffer } = columns[0];
  const runner = runners.get(buffer);
  if (!runner || !columns.every((column, i) => column.buffer === buffer && column.byteOffset === i * runner.stride)) {
    return false;
  }
  // The kernel ends on a whole four, which may be past a part of the columns.
  const after = new Uint32Array(buffer, 4 * runner.stride + 4 * count, -count & 3);
  const kept = after.slice();
  runner.run(count, runner.stride);
  after.set(kept);
  return true;
}
