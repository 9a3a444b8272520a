// The obstacles that stop a move on its way, as an obstacle on a xiangqi horse's leg does.
import { moveChecker } from '../../src/model/moves.js';
import { repeatsOf } from '../../src/model/plain-moves.js';
import { isFree, type Problem } from '../../src/model/problem.js';
import { afterRun, afterStep } from '../../src/model/run.js';
import { offsetOf, type Point } from '../../src/model/square.js';

/** A move between two free squares that cannot be made. */
export interface Hindrance {
  readonly from: Point;
  readonly to: Point;
  readonly obstacle: Point;
  /** Whether the obstacle is on the move's leg, and not a square that it rides over. */
  readonly isOnLeg: boolean;
}

/** A ride is searched for its obstacle only this far, since this runs between two frames. */
const LONGEST_SEARCHED_RIDE = 10_000n;

/** The single steps from a square that are stopped on their way. */
export function hindrancesOf(problem: Problem, from: Point): Hindrance[] {
  return problem.piece.rules.flatMap(({ step }) => hindranceOf(problem, from, afterStep(from, step)) ?? []);
}

/** What stops a move on its way. It is undefined if the move is legal, is no move, or has an end that is not free. */
export function hindranceOf(problem: Problem, from: Point, to: Point): Hindrance | undefined {
  if (!isFree(problem, from) || !isFree(problem, to)) return undefined;
  if (moveChecker(problem)(from, to) !== 'obstructed') return undefined;
  const isBlocked = (square: Point): boolean => problem.obstacles?.has(square) === true;
  for (const rule of problem.piece.rules) {
    const repeats = repeatsOf(rule, offsetOf(from, to));
    for (let times = 0n; times < repeats && times < LONGEST_SEARCHED_RIDE; times++) {
      const square = afterRun(from, { steps: [rule.step], times });
      if (isBlocked(square)) return { from, to, obstacle: square, isOnLeg: false };
      const leg = rule.via.map((passed) => afterStep(square, passed)).find(isBlocked);
      if (leg) return { from, to, obstacle: leg, isOnLeg: true };
    }
  }
  return undefined;
}
