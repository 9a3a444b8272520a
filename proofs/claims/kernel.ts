// The SIMD kernel's arithmetic. sources.ts adds the kernel's text to this file's, with one turn of its loop as
// `fourDistances`. Here are the WebAssembly instructions that it uses, on vectors of unsigned lanes.
import { abs, max, min } from '../../dist/math/bigint.js';
import { planeDistance } from '../../dist/methods/formula/plane.js';
import { byOctant, type Parts } from '../conditions.js';

type Vector = readonly bigint[];

declare function fourDistances(v128: { load: (address: number) => Vector }, at: number, stride: number): Vector;

const WORD = 2n ** 32n;
const HALF_WORD = 2n ** 16n;

function unsigned(value: bigint): bigint {
  return value < 0n ? value + WORD : value >= WORD ? value - WORD : value;
}

function signed(lane: bigint): bigint {
  return lane >= WORD / 2n ? lane - WORD : lane;
}

function lanewise(join: (a: bigint, b: bigint) => bigint): (a: Vector, b: Vector) => Vector {
  return (a, b) => a.map((lane, i) => join(lane, b[i]));
}

export const i32x4 = {
  splat: (value: number) => [0, 1, 2, 3].map(() => unsigned(BigInt(value))),
  add: lanewise((a, b) => unsigned(a + b)),
  sub: lanewise((a, b) => unsigned(a - b)),
  eq: lanewise((a, b) => (a === b ? WORD - 1n : 0n)),
  max_u: lanewise(max),
  min_u: lanewise(min),
  max_s: lanewise((a, b) => (signed(a) > signed(b) ? a : b)),
  min_s: lanewise((a, b) => (signed(a) < signed(b) ? a : b)),
  shr_u: (a: Vector, count: number) => a.map((lane) => lane / 2n ** BigInt(count & 31)),
  shuffle: (a: Vector, b: Vector, p: number, q: number, r: number, s: number) =>
    [p, q, r, s].map((i) => [...a, ...b][i]),
};

function highHalf(a: bigint, b: bigint): bigint {
  return (a * b) / WORD;
}

function product(a: bigint, b: bigint): Vector {
  return [(a * b) % WORD, highHalf(a, b)];
}

export const i64x2 = {
  extmul_low_i32x4_u: (a: Vector, b: Vector) => [...product(a[0], b[0]), ...product(a[1], b[1])],
  extmul_high_i32x4_u: (a: Vector, b: Vector) => [...product(a[2], b[2]), ...product(a[3], b[3])],
};

function saturatedSum(a: bigint, b: bigint): bigint {
  const sum = (p: bigint, q: bigint): bigint => min(p + q, HALF_WORD - 1n);
  return HALF_WORD * sum(a / HALF_WORD, b / HALF_WORD) + sum(a % HALF_WORD, b % HALF_WORD);
}

export const i16x8 = { add_sat_u: lanewise(saturatedSum) };

function isLane(value: bigint): boolean {
  return 0n <= value && value < WORD;
}

/** the kernel's widening multiplication divides by 3 */
export function thirds(n: bigint): Parts {
  return !isLane(n) || highHalf(n, 0x5555_5555n) === (n - 1n) / 3n;
}

/** the kernel's saturating sum is 2 only where the true sum is */
export function saturation(a: bigint, b: bigint): Parts {
  return !isLane(a) || !isLane(b) || (saturatedSum(a, b) === 2n) === (a + b === 2n);
}

/** What the other three lanes hold. As it is opaque below, that is anything at all. */
function elsewhere(column: number, lane: number): bigint {
  return BigInt(column + lane);
}

/**
 * the kernel's arithmetic equals planeDistance in each lane, on the whole int32 range
 * @opaque highHalf saturatedSum elsewhere
 */
export function kernel(x: bigint, y: bigint, dx: bigint, dy: bigint): Parts {
  const query = [x, y, x + dx, y + dy];
  if (!query.every((value) => isLane(value + WORD / 2n))) return true;
  const [long, short] = [max(abs(dx), abs(dy)), min(abs(dx), abs(dy))];
  thirds(max(0n, 2n * short - long));
  saturation(long, long - short);
  return [0, 1, 2, 3].map((lane) => {
    const load = (column: number): Vector =>
      [0, 1, 2, 3].map((i) => (i === lane ? unsigned(query[column]) : elsewhere(column, i)));
    return byOctant(dx, dy, fourDistances({ load }, 0, 1)[lane] === planeDistance(dx, dy));
  });
}
