// Many infinite-board distances at once, by the SIMD kernel where WebAssembly is allowed.
import { refuseOptions } from '../model/options.js';
import { badInput, quote } from '../model/errors.js';
import { numberDistance } from '../methods/formula/plane.js';
import { answerInPlace, createColumns, FEWEST_FOR_KERNEL, type Columns } from './columns.js';

/**
 * How many queries are copied into the kernel at a time: enough to pay for the calls, and few enough to stay in the
 * cache. Only speed rests on it.
 */
const CHUNK = 8192;

/** Columns that did not come from `createColumns` are copied through this set, a chunk at a time. */
let scratch: Columns | undefined;

/**
 * Many knight distances on the infinite board at once: `distance([x1[i], y1[i]], [x2[i], y2[i]])` for every i. It is exact
 * on the whole int32 range, and takes O(length).
 * The distances are written to `out`, or to a new array, which is returned.
 * Columns from `createColumns` are quickest, since they need not be copied.
 *
 * It throws `invalid-input` if a column has the wrong type, or if the lengths differ.
 */
export function distances(
  x1: Int32Array,
  y1: Int32Array,
  x2: Int32Array,
  y2: Int32Array,
  out?: Uint32Array,
): Uint32Array;
export function distances(
  x1: Int32Array,
  y1: Int32Array,
  x2: Int32Array,
  y2: Int32Array,
  out?: Uint32Array,
  extra?: unknown,
): Uint32Array {
  // A caller may also have put options in the place of `out`.
  refuseOptions(extra ?? out, 'distances');
  const columns = [x1, y1, x2, y2];
  ['x1', 'y1', 'x2', 'y2'].forEach((name, i) => checkColumn(name, columns[i], 'Int32Array', x1?.length));
  if (out !== undefined) checkColumn('out', out, 'Uint32Array', x1.length);
  const answers = out ?? new Uint32Array(x1.length);
  if (columns.some((column) => startsInside(answers, column))) {
    answers.set(distances(x1, y1, x2, y2));
    return answers;
  }

  if (answerInPlace([...columns, answers], x1.length)) return answers;

  const answered = answerInChunks(columns, answers);
  for (let i = answered; i < x1.length; i++) answers[i] = numberDistance(x2[i] - x1[i], y2[i] - y1[i]);
  return answers;
}

/**
 * Copies queries through the kernel, and gives how many it answered.
 * It leaves a short tail, or all if there is no kernel.
 */
function answerInChunks(columns: readonly Int32Array[], answers: Uint32Array): number {
  let answered = 0;
  while (answers.length - answered >= FEWEST_FOR_KERNEL) {
    scratch ??= createColumns(CHUNK);
    const inKernel = [scratch.x1, scratch.y1, scratch.x2, scratch.y2, scratch.out];
    const count = Math.min(CHUNK, answers.length - answered);
    for (let i = 0; i < columns.length; i++) inKernel[i].set(columns[i].subarray(answered, answered + count));
    if (!answerInPlace(inKernel, count)) break;
    answers.set(scratch.out.subarray(0, count), answered);
    answered += count;
  }
  return answered;
}

function checkColumn(name: string, column: Int32Array | Uint32Array, type: string, length: number): void {
  // Unlike instanceof, the tag also recognises an array from another frame or context.
  if (column?.[Symbol.toStringTag] !== type) {
    throw badInput(`${name} must be of type ${type}, not ${quote(column)}.`);
  }
  if (column.length !== length) {
    throw badInput(`${name} has length ${column.length}. It needs x1's, ${length}.`);
  }
}

/** Whether writing the answers in order would overwrite queries that are still to be read. */
function startsInside(answers: Uint32Array, column: Int32Array): boolean {
  const offset = answers.byteOffset - column.byteOffset;
  return answers.buffer === column.buffer && offset > 0 && offset < column.byteLength;
}
