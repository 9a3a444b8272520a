// Many infinite-board distances at once, by the SIMD kernel where WebAssembly is allowed.
import { refuseOptions } from '../model/options.js';
import { badInput, quote } from '../model/errors.js';
import { KERNEL } from '../methods/formula/kernel.generated.js';
import { numberDistance } from '../methods/formula/plane.js';
import { instantiate } from './webassembly.js';

/** Queries copied into the kernel at a time: enough to pay for the calls, and few enough to stay in the cache. */
const CHUNK = 16_384;

/** With fewer queries than this, calling the kernel costs more than it saves. */
const FEWEST_FOR_KERNEL = 32;

interface Kernel {
  readonly run: (count: number, stride: number) => void;
  readonly words: Int32Array;
}

let kernel: Kernel | false | undefined;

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
  out?: Uint32Array, extra?: unknown): Uint32Array {
  refuseOptions(extra ?? out, 'distances');
  const columns = [x1, y1, x2, y2];
  ['x1', 'y1', 'x2', 'y2'].forEach((name, i) => checkColumn(name, columns[i], 'Int32Array', x1?.length));
  if (out !== undefined) checkColumn('out', out, 'Uint32Array', x1.length);
  const answers = out ?? new Uint32Array(x1.length);
  if (columns.some((column) => startsInside(answers, column))) {
    answers.set(distances(x1, y1, x2, y2));
    return answers;
  }

  const loaded = x1.length >= FEWEST_FOR_KERNEL && (kernel ??= loadKernel());
  if (!loaded) {
    for (let i = 0; i < x1.length; i++) answers[i] = numberDistance(x2[i] - x1[i], y2[i] - y1[i]);
    return answers;
  }
  for (let start = 0; start < x1.length; start += CHUNK) {
    const count = Math.min(CHUNK, x1.length - start);
    for (let i = 0; i < 4; i++) loaded.words.set(columns[i].subarray(start, start + count), i * CHUNK);
    loaded.run(count, 4 * CHUNK);
    answers.set(new Uint32Array(loaded.words.buffer, 0, count), start);
  }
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

function loadKernel(): Kernel | false {
  const exports = instantiate<{ memory: WebAssembly.Memory; distances: Kernel['run'] }>(KERNEL);
  if (!exports) return false;
  exports.memory.grow(Math.ceil((16 * CHUNK) / 65_536));
  return { run: exports.distances, words: new Int32Array(exports.memory.buffer) };
}
