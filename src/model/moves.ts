// Lists and checks single moves, for every kind of rule.
import { PointTable } from '../math/point-table.js';
import { isOnBoard } from './board.js';
import { Budget, GaveUp } from './budget.js';
import { overLimit } from './errors.js';
import { isWayClear, repeatsOf } from './plain-moves.js';
import { isFree, type Problem } from './problem.js';
import { hasPlainFields, type Rule } from './rule.js';
import { afterRun, afterStep } from './run.js';
import { clamped, offsetOf, samePoint, type Point } from './square.js';
import { successorsAround } from './successors.js';

/** Where one move can land. It throws `GaveUp` if the squares are too many to list. */
export function movesFrom(problem: Problem, from: Point, budget: Budget): Point[] {
  if (!isFree(problem, from)) return [];
  const { leaps } = problem.traits;
  // A leap may be longer than `successorsAround` allows, so leaps are added in bigints.
  if (leaps) return leaps.steps.map((step) => afterStep(from, step)).filter((square) => isFree(problem, square));

  const squares: Point[] = [];
  const successors = successorsAround(problem, from, budget);
  successors(0, 0, (x, y) => squares.push(afterStep(from, [x, y])));
  return squares;
}

/**
 * Judges a move by the piece's rules. It is 'obstructed' if the piece has such a move but something is in the way.
 * The caller must check that `from` and `to` themselves are free.
 */
export type MoveChecker = (from: Point, to: Point) => 'legal' | 'obstructed' | 'no move';

export function moveChecker(problem: Problem): MoveChecker {
  const { leaps } = problem.traits;
  if (!problem.piece.rules.every(hasPlainFields)) return checkerByListing(problem);
  if (!leaps) return checkerByRules(problem);
  const steps = new PointTable();
  for (const [dx, dy] of leaps.steps) steps.add(dx, dy);
  return (from, to) => {
    const dx = clamped(to[0] - from[0]);
    const dy = clamped(to[1] - from[1]);
    return steps.find(dx, dy) >= 0 ? 'legal' : 'no move';
  };
}

function checkerByRules(problem: Problem): MoveChecker {
  return (from, to) => {
    const offset = offsetOf(from, to);
    const rules = problem.piece.rules.filter((rule) => repeatsOf(rule, offset) > 0n);
    if (rules.length === 0) return 'no move';
    // The way can be checked only between free ends. The caller reports an end that is not free.
    if (!isFree(problem, from) || !isFree(problem, to)) return 'legal';
    const isOpen = (rule: Rule): boolean =>
      passesOnBoard(problem, from, to, rule) && isWayClear(problem, from, rule, repeatsOf(rule, offset));
    return rules.some(isOpen) ? 'legal' : 'obstructed';
  };
}

/**
 * Whether all squares that a move passes are on the board. A board is convex, so the first and last steps decide that.
 */
function passesOnBoard({ board }: Problem, from: Point, to: Point, { step, via }: Rule): boolean {
  return via.every((passed) => {
    const lastStart = afterRun(to, { steps: [step], times: -1n });
    return isOnBoard(board, afterStep(from, passed)) && isOnBoard(board, afterStep(lastStart, passed));
  });
}

/** For rules with fields that only successors.ts understands. It cannot tell an obstructed move from no move. */
function checkerByListing(problem: Problem): MoveChecker {
  return (from, to) => {
    try {
      const landings = movesFrom(problem, from, new Budget(problem.maxVisited));
      return landings.some((square) => samePoint(square, to)) ? 'legal' : 'no move';
    } catch (error) {
      if (!(error instanceof GaveUp)) throw error;
      throw overLimit("This piece's moves are checked by listing them, and they are too many. Use a smaller board.");
    }
  };
}
