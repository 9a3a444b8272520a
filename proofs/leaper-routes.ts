// What the claims about leapers share. A route is its counts of the moves (a, b), (a, -b), (b, a) and (b, -a).
import { max } from '../dist/math/bigint.js';
import { isFree, type Counts, type FreeLeaper } from '../dist/methods/formula/leaper.js';
import { inOctant } from './conditions.js';

export function endOf({ a, b }: FreeLeaper, [p, q, r, s]: Counts): readonly [bigint, bigint] {
  return [a * (p + q) + b * (r + s), b * (p - q) + a * (r - s)];
}

export function leadsTo(free: FreeLeaper, counts: Counts, x: bigint, y: bigint): boolean {
  const [u, v] = endOf(free, counts);
  return u === x && v === y;
}

/** Every free leaper but the wazir, whose distance needs no candidates. */
export function isOblique(free: FreeLeaper): boolean {
  return isFree(free) && free.a > 0n;
}

/** What `belowOptimum` promises of p + q and p - q, for a route to (x, y). */
export function isBelowOptimum({ a, b }: FreeLeaper, x: bigint, y: bigint, p: bigint, q: bigint): boolean {
  const numerator = max(0n, b * y - a * x);
  const denominator = b * b - a * a;
  const isWithin = (low: bigint, gap: bigint): boolean =>
    low * denominator <= numerator && numerator < (low + gap) * denominator;
  return inOctant([x, y]) && isWithin(p + q, 2n * b) && isWithin(p - q, 2n * a);
}

/** An offset along the free leaper's axes. */
export function alongAxes(isTurned: boolean, x: bigint, y: bigint): readonly [bigint, bigint] {
  return isTurned ? [x + y, x - y] : [x, y];
}
