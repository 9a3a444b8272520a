// The knight's distance on the infinite board, in closed form. midline.ts reaches the same values move by move.
// `planeDistance` is the plain form. The rest of this file holds faster forms, each of which is proved equal to it.
import { abs, max, min } from '../../math/bigint.js';

/**
 * The distance for an offset with 0 <= y <= x. Every dividend is non-negative, so division rounds down.
 * `knightpath code` prints this body, with its comments.
 */
export function octantDistance(x: bigint, y: bigint): bigint {
  // The only two offsets that need more moves than the bound below.
  if (x === 1n && y === 0n) return 3n;
  if (x === 2n && y === 2n) return 4n;
  // A move gains at most 2 in x and at most 3 in x + y.
  const bound = max((x + 1n) / 2n, (x + y + 2n) / 3n);
  // Each move changes colour, so the number of moves is even exactly when x + y is.
  return bound + ((bound + x + y) % 2n);
}

export function planeDistance(dx: bigint, dy: bigint): bigint {
  const across = abs(dx);
  const up = abs(dy);
  return octantDistance(max(across, up), min(across, up));
}

/**
 * `planeDistance` in doubles, for safe integers. The sum x + y could be rounded, so this form works from the lead of x
 * over y, and no intermediate exceeds x. A quotient of safe integers is never rounded past a whole number.
 */
export function safeDistance(dx: number, dy: number): number {
  const x = Math.max(Math.abs(dx), Math.abs(dy));
  const y = Math.min(Math.abs(dx), Math.abs(dy));
  if (x === 1 && y === 0) return 3;
  if (x === 2 && y === 2) return 4;
  // The distance has the parity of the lead. It is some pairs of moves less below the midline, and some more above it.
  const lead = x - y;
  if (y <= lead) return lead - 2 * Math.floor((lead - y) / 4);
  return lead + 2 + 2 * Math.floor((y - lead - 1) / 3);
}

/**
 * `planeDistance` for offsets that are not negative, in the form of `safeDistance`, which takes fewer operations.
 * It does not call the shared `max` or `min`: the engine keeps bigints in 64 bits only in a function that has never
 * met a larger one.
 */
export function bigintQuadrant(across: bigint, up: bigint): bigint {
  return across < up ? bigintOctant(up - across, across) : bigintOctant(across - up, up);
}

/** The distance for the offset (y + lead, y). Needs lead >= 0 and y >= 0, so that no dividend is negative. */
function bigintOctant(lead: bigint, y: bigint): bigint {
  if (y === 0n && lead === 1n) return 3n;
  if (y === 2n && lead === 0n) return 4n;
  if (y <= lead) return lead - 2n * ((lead - y) / 4n);
  return lead + 2n * ((y - lead + 2n) / 3n);
}

/** `abs(b - a)` in one subtraction. */
export function apart(a: bigint, b: bigint): bigint {
  return a < b ? b - a : a - b;
}

/** `planeDistance` from one square to another, by the fastest form for bigints. */
export function bigintDistance(x1: bigint, y1: bigint, x2: bigint, y2: bigint): bigint {
  return bigintQuadrant(apart(x1, x2), apart(y1, y2));
}

/** 2^31 - 2. Exactness rests on it: with two offsets of this size, x + y + 2 still fits 32 unsigned bits. */
const INT32_REACH = 2_147_483_646;

/**
 * `planeDistance` in 32-bit arithmetic, for |dx|, |dy| <= INT32_REACH. Masks stand in for comparisons, because on
 * random squares a mispredicted branch costs more than all the arithmetic.
 */
export function int32Distance(dx: number, dy: number): number {
  return inQuadrant(Math.abs(dx) | 0, Math.abs(dy) | 0);
}

/**
 * `int32Distance` for offsets that are not negative. It follows `octantDistance`, with x the larger offset and y the
 * smaller. `n & (n >> 31)` is min(n, 0), so subtracting it from a, where n is a - b, gives max(a, b) without a branch.
 */
export function int32Quadrant(across: number, up: number): number {
  // x + y + 2 <= 2^32 - 2, so the sums are exact as unsigned values.
  const sum = (across + up) >>> 0;
  const gap = (across - up) | 0;
  const x = (across - (gap & (gap >> 31))) | 0;
  // x + |gap| is 2x - y, which is 2 only at the exceptions (1, 0) and (2, 2). Both take x + 2 moves.
  if (((x + Math.abs(gap)) | 0) === 2) return x + 2;
  const halves = (x + 1) >>> 1;
  const thirds = (((sum + 2) >>> 0) / 3) >>> 0;
  const excess = (halves - thirds) | 0;
  const bound = (halves - (excess & (excess >> 31))) | 0;
  return (bound + ((bound ^ sum) & 1)) | 0;
}

/**
 * On each call the engine checks what a function's name stands for, but not a constant. Only speed rests on this alias.
 */
const inQuadrant = int32Quadrant;

/** `planeDistance` for safe integers, by the fastest form that is exact for them. */
export function numberDistance(dx: number, dy: number): number {
  if (Math.abs(dx) <= INT32_REACH && Math.abs(dy) <= INT32_REACH) return int32Distance(dx, dy);
  return safeDistance(dx, dy);
}
