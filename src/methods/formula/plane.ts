// The knight's distance on the infinite board, in closed form. midline.ts reaches the same values move by move.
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
 * `planeDistance` in doubles, for safe integers. There x + y could be rounded, so this form works from x - y:
 * no intermediate exceeds the longer side, and % makes each division exact.
 */
export function safeDistance(dx: number, dy: number): number {
  const x = Math.max(Math.abs(dx), Math.abs(dy));
  const y = Math.min(Math.abs(dx), Math.abs(dy));
  if (x === 1 && y === 0) return 3;
  if (x === 2 && y === 2) return 4;
  const lead = x - y;
  if (y <= lead) {
    const below = lead - y;
    return lead - (below - (below % 4)) / 2;
  }
  const above = y - lead - 1;
  return lead + 2 + 2 * ((above - (above % 3)) / 3);
}

const INT32_REACH = 2_147_483_646;

/**
 * `planeDistance` in 32-bit arithmetic, for |dx|, |dy| <= INT32_REACH. Masks stand in for comparisons, because on random
 * squares a mispredicted branch costs more than all the arithmetic.
 */
export function int32Distance(dx: number, dy: number): number {
  return inQuadrant(Math.abs(dx) | 0, Math.abs(dy) | 0);
}

/** The same for offsets that are not negative. */
export function int32Quadrant(across: number, up: number): number {
  // x + y + 2 <= 2^32 - 2, so the sums are exact as unsigned values.
  const sum = (across + up) >>> 0;
  const gap = (across - up) | 0;
  const x = (across - (gap & (gap >> 31))) | 0;
  // 2x - y is 2 only at the two exceptions, (1, 0) and (2, 2).
  if (((x + Math.abs(gap)) | 0) === 2) return x + 2;
  const halves = (x + 1) >>> 1;
  const thirds = (((sum + 2) >>> 0) / 3) >>> 0;
  const excess = (halves - thirds) | 0;
  const bound = (halves - (excess & (excess >> 31))) | 0;
  return (bound + ((bound ^ sum) & 1)) | 0;
}

/** Unlike a function's name, a constant needs no check on each call. */
const inQuadrant = int32Quadrant;

/** `planeDistance` for safe integers, by the fastest form that is exact for them. */
export function numberDistance(dx: number, dy: number): number {
  if (Math.abs(dx) <= INT32_REACH && Math.abs(dy) <= INT32_REACH) return int32Distance(dx, dy);
  return safeDistance(dx, dy);
}
