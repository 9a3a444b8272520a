// Columns that lie in the memory of the WebAssembly kernel, so that `distances` has nothing to copy. The five columns
// share one buffer, and start `stride` bytes apart:
//
//     | x1 ...  | y1 ...  | x2 ...  | y2 ...  | out ... |
//     0         stride    2 stride  3 stride  4 stride
import { KERNEL } from '../methods/formula/kernel.generated.js';
import { overLimit } from '../model/errors.js';
import { readAtLeast } from '../model/integer.js';
import { refuseOptions } from '../model/options.js';
import { instantiate } from './webassembly.js';

/**
 * The arguments for `distances`, with an entry for each query. All five arrays are views of one buffer, so a column's
 * `buffer` holds more than that column. Use `slice()` for a copy that can be transferred or saved on its own.
 */
export interface Columns {
  /** The x of each start. */
  readonly x1: Int32Array;
  /** The y of each start. */
  readonly y1: Int32Array;
  /** The x of each target. */
  readonly x2: Int32Array;
  /** The y of each target. */
  readonly y2: Int32Array;
  /** Receives each distance, when it is passed to `distances` as the fifth argument. */
  readonly out: Uint32Array;
}

/** The exports of kernel/distances.ts. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  distances(count: number, stride: number): void;
}

/** Five columns of this length fit the 2 GiB that a kernel's addresses reach. */
const LONGEST = 100_000_000;

/** With fewer queries than this, calling the kernel costs more than it saves. Only speed rests on it. */
export const FEWEST_FOR_KERNEL = 32;

const BYTES_PER_ENTRY = 4;
const PAGE_BYTES = 4096;

/**
 * Columns that lay a whole number of pages apart would contend for the same cache lines, so each is shifted by this many
 * bytes more. Only speed rests on it.
 */
const STAGGER_BYTES = 576;

/**
 * The kernel of each set of columns, by the set's buffer. No two sets share a kernel, so its memory never has to grow,
 * which would detach the columns. A kernel lives as long as its columns do.
 */
const runners = /* @__PURE__ */ new WeakMap<ArrayBufferLike, { stride: number; run: Kernel['distances'] }>();

/**
 * Makes five columns of `length` zeros, which `distances(x1, y1, x2, y2, out)` reads and writes without copying them.
 * They take about 20 bytes for each query, and are garbage collected like any other arrays.
 *
 * It throws `invalid-input` unless `length` is a whole number of at least 0, and `limit-exceeded` above 100,000,000.
 */
export function createColumns(length: number): Columns;
export function createColumns(length: number, extra?: unknown): Columns {
  refuseOptions(extra, 'createColumns');
  const count = Number(readAtLeast(0n, length, 'length', 'invalid-input'));
  if (count > LONGEST) throw overLimit(`${count} queries are over the limit of ${LONGEST} in one set of columns.`);
  // Rounding up also leaves room for the kernel, which takes four queries at a time, to run past a column's end.
  const pages = Math.ceil((count * BYTES_PER_ENTRY) / PAGE_BYTES);
  const stride = pages * PAGE_BYTES + STAGGER_BYTES;
  const kernel = count >= FEWEST_FOR_KERNEL ? instantiate<Kernel>(KERNEL, 5 * stride) : undefined;
  const buffer = kernel?.memory.buffer ?? new ArrayBuffer(5 * stride);
  if (kernel) runners.set(buffer, { stride, run: kernel.distances });
  const [x1, y1, x2, y2] = [0, 1, 2, 3].map((i) => new Int32Array(buffer, i * stride, count));
  return { x1, y1, x2, y2, out: new Uint32Array(buffer, 4 * stride, count) };
}

/**
 * Answers the first `count` queries by the kernel, if `columns` are x1, y1, x2, y2 and out of one set that has a kernel.
 * Otherwise it does nothing, and gives false.
 */
export function answerInPlace(columns: readonly (Int32Array | Uint32Array)[], count: number): boolean {
  const { buffer } = columns[0];
  const runner = runners.get(buffer);
  if (!runner) return false;
  const { stride } = runner;
  const areInPlace = columns.every((column, i) => column.buffer === buffer && column.byteOffset === i * stride);
  if (!areInPlace) return false;

  // The kernel writes four answers at a time. If the caller passed only the first part of each column, up to three later
  // entries of `out` would be overwritten, so they are saved and put back.
  const overrunLength = (4 - (count % 4)) % 4;
  const overrun = new Uint32Array(buffer, 4 * stride + count * BYTES_PER_ENTRY, overrunLength);
  const saved = overrun.slice();
  runner.run(count, stride);
  overrun.set(saved);
  return true;
}
