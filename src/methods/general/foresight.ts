// Rough sizes of searches. They let a method decline early, and shape the advice in a refusal. No answer rests on them.
import { abs, max } from '../../math/bigint.js';
import { clip, type Board } from '../../model/board.js';
import { areaOf, boxAround } from '../../model/box.js';
import { GaveUp } from '../../model/budget.js';
import type { Problem } from '../../model/problem.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Ends } from '../method.js';

/** About how many squares shortest routes can pass: a quarter of the square box that has the ends on opposite sides. */
export function squaresBetween({ board }: Problem, { from, to }: Ends): number {
  const [dx, dy] = offsetOf(from, to);
  const middle: Point = [from[0] + dx / 2n, from[1] + dy / 2n];
  return squaresAround(board, [middle], max(abs(dx), abs(dy)) / 2n) / 4;
}

/** The most squares that are within some moves of the starts. */
export function squaresInReach({ board, traits }: Problem, starts: readonly Point[], moves: bigint): number {
  if (traits.openLeaps) return squaresAround(board, starts, moves * BigInt(traits.openLeaps.reach));
  return traits.rectangle ? Number(traits.rectangle[0] * traits.rectangle[1]) : Infinity;
}

/** How many squares of the board are in the box that reaches `radius` beyond some points. */
function squaresAround(board: Board, points: readonly Point[], radius: bigint): number {
  return Number(areaOf(clip(board, boxAround(points, radius))));
}

/** Runs a search. If that runs out of budget, it is taken to need at least what `foresee` gives. */
export function foreseeing<T>(search: () => T, foresee: () => number): T {
  try {
    return search();
  } catch (error) {
    const wouldNeed = error instanceof GaveUp ? error.learned.wouldNeed : undefined;
    if (wouldNeed === undefined) throw error;
    throw new GaveUp({ ...(error as GaveUp).learned, wouldNeed: Math.max(wouldNeed, foresee()) });
  }
}
