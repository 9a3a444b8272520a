import { fewestMoves, hullOf, LONGEST_HULL_STEP } from '../../math/hull.js';
import { abs } from '../../math/bigint.js';
import { leaperOf } from './leaper.js';
import { leaperMoves, LONGEST_NUMBER_LEAP, numberLeaper } from './leaper-numbers.js';
import { numberDistance } from './plane.js';
import type { Piece } from '../../model/piece.js';
import { KNIGHT_STEPS } from '../../model/step.js';
import type { Point } from '../../model/square.js';

/** No search gets this far, and within it the estimates are exact in doubles. */
const FARTHEST = 2n ** 38n;

/**
 * A lower bound on the moves from (x, y) to `target`, both as offsets from the start. No move lowers it by more than 1.
 * It is Infinity where the piece can no longer get there.
 */
export function estimateTo({ onEmptyBoard: leaps }: Piece, target: Point): (x: number, y: number) => number {
  if (!leaps || abs(target[0]) > FARTHEST || abs(target[1]) > FARTHEST) return () => 0;
  const [toX, toY] = target.map(Number);
  if (leaps.steps === KNIGHT_STEPS) return (x, y) => numberDistance(toX - x, toY - y);
  if (leaps.leaper && leaps.reach <= LONGEST_NUMBER_LEAP) {
    const leaper = numberLeaper(leaperOf(leaps.leaper));
    return (x, y) => leaperMoves(leaper, toX - x, toY - y) ?? Infinity;
  }
  if (leaps.reach > LONGEST_HULL_STEP) {
    return (x, y) => Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y)) / leaps.reach);
  }
  const hull = hullOf(leaps.steps);
  return (x, y) => fewestMoves(hull, toX - x, toY - y);
}
