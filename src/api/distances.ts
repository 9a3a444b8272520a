// Many infinite-board distances at once, by the SIMD kernel where WebAssembly is allowed.
import { refuseOptions } from '../model/options.js';
import { badInput, quote } from '../model/errors.js';
import { numberDistance } from '../methods/formula/plane.js';
import { answerInPlace, createColumns, FEWEST_FOR_KERNEL, type Columns } from './columns.js';

/** Queries copied into the kernel at a time: enough to pay for the calls, and few enough to stay in the cache. */
const CHUNK = 8192;

/** Other columns are copied through these. */
let scratch: Columns | undefined;

/** `distance([x1[i], y1[i]], [x2[i], y2[i]])` for every i. Exact on the whole int32 range. */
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

  let start = 0;
  while (x1.length - start >= FEWEST_FOR_KERNEL) {
    const own = Object.values((scratch ??= createColumns(CHUNK))) as Int32Array[];
    const count = Math.min(CHUNK, x1.length - start);
    for (let i = 0; i < 4; i++) own[i].set(columns[i].subarray(start, start + count));
    if (!answerInPlace(own, count)) break;
    answers.set(scratch.out.subarray(0, count), start);
    start += count;
  }
  for (let i = start; i < x1.length; i++) answers[i] = numberDistance(x2[i] - x1[i], y2[i] - y1[i]);
  return answers;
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
