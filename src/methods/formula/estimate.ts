// The estimate that guides the general search toward its target: the best lower bound that is quick to work out.
import { fewestMoves, hullOf, LONGEST_HULL_STEP } from '../../math/hull.js';
import { abs } from '../../math/bigint.js';
import { leaperOf } from './leaper.js';
import { leaperMoves, LONGEST_NUMBER_LEAP, numberLeaper } from './leaper-numbers.js';
import { numberDistance } from './plane.js';
import type { Piece } from '../../model/piece.js';
import { KNIGHT_STEPS } from '../../model/step.js';
import type { Point } from '../../model/square.js';

/** Exactness rests on this: for a target within it, doubles do not round the estimates. No search gets so far. */
const FARTHEST = 2n ** 38n;

/**
 * Gives a lower bound on the moves from (x, y) to `target`, which are both offsets from the start. No move lowers the
 * bound by more than 1. It is Infinity on a square from which the piece is known not to reach the target.
 */
export function estimateTo({ onEmptyBoard: leaps }: Piece, target: Point): (x: number, y: number) => number {
  const isTooFar = abs(target[0]) > FARTHEST || abs(target[1]) > FARTHEST;
  if (!leaps || isTooFar) return () => 0;
  const [toX, toY] = target.map(Number);
  if (leaps.steps === KNIGHT_STEPS) return (x, y) => numberDistance(toX - x, toY - y);
  if (leaps.leaper && leaps.reach <= LONGEST_NUMBER_LEAP) {
    const leaper = numberLeaper(leaperOf(leaps.leaper));
    return (x, y) => leaperMoves(leaper, toX - x, toY - y) ?? Infinity;
  }
  if (leaps.reach > LONGEST_HULL_STEP) {
    // The hull of such long steps is not exact in doubles, but no move gains more than `reach` files or ranks.
    return (x, y) => Math.ceil(Math.max(Math.abs(toX - x), Math.abs(toY - y)) / leaps.reach);
  }
  const hull = hullOf(leaps.steps);
  return (x, y) => fewestMoves(hull, toX - x, toY - y);
}
