// For every leaper that `fitsNumbers`, the twin in numbers rounds nothing and agrees with the bigints.
import { abs, floorDivide, max, min } from '../../dist/math/bigint.js';
import {
  fitsNumbers,
  leaperInNumbers,
  leaperMoves,
  movesNear,
  numberLeaper,
  octantMoves,
} from '../../dist/methods/formula/leaper-numbers.js';
import {
  belowOptimum,
  fewestInOctant,
  fewestNear,
  freeOffset,
  isFree,
  leaperDistance,
  type Leaper,
} from '../../dist/methods/formula/leaper.js';
import { inOctant, type Parts } from '../conditions.js';
import { alongAxes, isBelowOptimum, leadsTo } from '../leaper-routes.js';
import { below } from './leaper-candidates.js';
import { productSize, signs } from './products.js';

/** 2^39, the largest offset. */
const REACH = 549_755_813_888n;
const MOST_MOVES = 4n * REACH;

/** What `fitsNumbers` allows: the first for a and b, and the second for e and f. */
const LONGEST = 1000n;
const LARGEST = 2000n;

function isCovered(leaper: Leaper): boolean {
  return isFree(leaper.free) && leaper.unit > 0n && fitsNumbers(leaper);
}

/** This changes no value that is within the bound, but tells the translator the bound. */
function clamped(value: bigint, bound: bigint): number {
  return Math.max(-Number(bound), Math.min(Number(value), Number(bound)));
}

/**
 * movesNear is exact, and equals fewestNear for counts up to 2^41
 * @each 2
 */
export function nearInNumbers(
  turns: number,
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  unit: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
): Parts {
  const leaper = { free: { a, b, e, f }, isTurned: turns === 1, unit };
  if (!isCovered(leaper) || [p, q, r, s].some((count) => abs(count) > MOST_MOVES)) return true;
  const [t, u, v, w] = [p, q, r, s].map((count) => clamped(count, MOST_MOVES));
  const twin = {
    a: clamped(a, LONGEST),
    b: clamped(b, LONGEST),
    e: Number(e),
    f: Number(f),
    isTurned: leaper.isTurned,
    unit: Number(unit),
  };
  const free = { a: BigInt(twin.a), b: BigInt(twin.b), e, f };
  return BigInt(movesNear(twin, t, u, v, w)) === fewestNear(free, BigInt(t), BigInt(u), BigInt(v), BigInt(w));
}

/** just below the optimum, no count is over 2^41 */
export function smallCounts(
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  x: bigint,
  y: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
): Parts {
  const free = { a, b, e, f };
  const isInRange = 0n < a && a < b && b <= LONGEST && x <= REACH;
  if (!isInRange || !leadsTo(free, [p, q, r, s], x, y) || !isBelowOptimum(free, x, y, p, q)) return true;
  const spread = b * b - a * a;
  signs(b - a, b + a);
  productSize(a, b, LONGEST, LONGEST);
  // The optimum is from 0 to y / (a + b), so p + q and p - q are small even when multiplied by a or b.
  signs(a, x - y);
  signs(b - a, y);
  [
    [p + q, b, a],
    [p - q, a, b],
  ].forEach(([count, gap, factor]) => {
    signs(spread, count + 2n * gap);
    signs(factor, count + 2n * gap);
    signs(b - a, (a + b) * count - y);
    signs(a, count);
    signs(b, count);
    signs(factor - 1n, count);
  });
  signs(b - 1n, r + s);
  signs(a - 1n, r - s);
  return [p, q, r, s].every((count) => abs(count) <= MOST_MOVES);
}

/**
 * octantMoves is exact, and equals fewestInOctant up to 2^39
 * @each 2
 * @opaque movesNear fewestNear isBelowOptimum
 */
export function octantInNumbers(
  turns: number,
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  unit: bigint,
  x: bigint,
  y: bigint,
): Parts {
  const free = { a, b, e, f };
  const leaper = { free, isTurned: turns === 1, unit };
  if (!isCovered(leaper) || !inOctant([x, y]) || x > REACH) return true;
  if (a > 0n) {
    signs(b - a, b + a);
    const [p, q, r, s] = belowOptimum(free, x, y);
    const best = max(0n, b * y - a * x) / (b * b - a * a);
    // This is the number of the first round trip that `belowOptimum` adds.
    const i = floorDivide(best - (2n * e + a) * x - b * y, 2n * b);
    below(a, b, e, f, x, y);
    smallCounts(a, b, e, f, x, y, p, q, r, s);
    nearInNumbers(turns, a, b, e, f, unit, p, q, r, s);
    [x, y].forEach((offset) => [productSize(e, offset, LARGEST, REACH), productSize(f, offset, LARGEST, REACH)]);
    [x, y, a, b].forEach((other) => [productSize(a, other, LONGEST, REACH), productSize(b, other, LONGEST, REACH)]);
    signs(b * b - a * a - 1n, best);
    signs(b * b - a * a, best + 1n);
    signs(a, i);
    signs(b - a, i);
  }
  return BigInt(octantMoves(numberLeaper(leaper), Number(x), Number(y))) === fewestInOctant(free, x, y);
}

function equals(moves: number | undefined, exact: bigint | undefined): boolean {
  return (moves === undefined ? undefined : BigInt(moves)) === exact;
}

/** rounding down the quotient of a size gives the size of the truncated quotient, and leaves as much over */
export function quotientOfSize(dividend: bigint, divisor: bigint): Parts {
  if (divisor <= 0n) return true;
  const quotient = dividend / divisor;
  const ofSize = floorDivide(abs(dividend), divisor);
  [-1n, 0n, 1n].forEach((error) => [
    signs(divisor, ofSize - quotient - error),
    signs(divisor, ofSize + quotient - error),
  ]);
  signs(divisor, ofSize + 1n);
  return ofSize === abs(quotient) && abs(dividend) - ofSize * divisor === abs(dividend % divisor);
}

/**
 * leaperMoves is exact, and equals leaperDistance for offsets up to 2^39
 * @each 2
 * @opaque octantMoves fewestInOctant
 */
export function offsetInNumbers(
  turns: number,
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  unit: bigint,
  dx: bigint,
  dy: bigint,
): Parts {
  const leaper = { free: { a, b, e, f }, isTurned: turns === 1, unit };
  if (!isCovered(leaper) || max(abs(dx), abs(dy)) > REACH) return true;
  const [x, y] = freeOffset(leaper, dx, dy);
  alongAxes(leaper.isTurned, dx, dy).forEach((offset) => {
    quotientOfSize(offset, unit);
    signs(unit - BigInt(turns + 1), floorDivide(abs(offset), unit));
  });
  octantInNumbers(turns, a, b, e, f, unit, max(abs(x), abs(y)), min(abs(x), abs(y)));
  return equals(leaperMoves(numberLeaper(leaper), Number(dx), Number(dy)), leaperDistance(leaper, dx, dy));
}

/**
 * where leaperInNumbers answers, it equals leaperDistance for every leaper that fitsNumbers
 * @each 2
 * @opaque leaperMoves leaperDistance
 */
export function leapersInNumbers(
  turns: number,
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  unit: bigint,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): Parts {
  const leaper = { free: { a, b, e, f }, isTurned: turns === 1, unit };
  if (!isCovered(leaper)) return true;
  const moves = leaperInNumbers(numberLeaper(leaper), x1, y1, x2, y2);
  if (moves === -1) return true;
  const [dx, dy] = [BigInt(x2) - BigInt(x1), BigInt(y2) - BigInt(y1)];
  offsetInNumbers(turns, a, b, e, f, unit, dx, dy);
  return equals(moves, leaperDistance(leaper, dx, dy));
}
