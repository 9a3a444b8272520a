// Single moves, for every kind of rule.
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
  // Leaps may be too long for a search's numbers.
  if (leaps) return leaps.steps.map((step) => afterStep(from, step)).filter((square) => isFree(problem, square));

  const squares: Point[] = [];
  const successors = successorsAround(problem, from, budget);
  successors(0, 0, (x, y) => squares.push(afterStep(from, [x, y])));
  return squares;
}

/** Tells how a move stands with the rules. Whether its two squares are free is the caller's to check. */
export type MoveChecker = (from: Point, to: Point) => 'legal' | 'obstructed' | 'no move';

export function moveChecker(problem: Problem): MoveChecker {
  const { leaps } = problem.traits;
  if (!problem.piece.rules.every(hasPlainFields)) return checkerByListing(problem);
  if (!leaps) return checkerByRules(problem);
  const steps = new PointTable();
  for (const [dx, dy] of leaps.steps) steps.add(dx, dy);
  return (from, to) => (steps.find(clamped(to[0] - from[0]), clamped(to[1] - from[1])) >= 0 ? 'legal' : 'no move');
}

function checkerByRules(problem: Problem): MoveChecker {
  return (from, to) => {
    const offset = offsetOf(from, to);
    const rules = problem.piece.rules.filter((rule) => repeatsOf(rule, offset) > 0n);
    if (rules.length === 0) return 'no move';
    if (!isFree(problem, from) || !isFree(problem, to)) return 'legal';
    const isOpen = (rule: Rule): boolean =>
      passesOnBoard(problem, from, to, rule) && isWayClear(problem, from, rule, repeatsOf(rule, offset));
    return rules.some(isOpen) ? 'legal' : 'obstructed';
  };
}

/** A board is convex, so it is enough to look at the squares that a move's first and last steps pass. */
function passesOnBoard({ board }: Problem, from: Point, to: Point, { step, via }: Rule): boolean {
  return via.every((passed) => {
    const lastStart = afterRun(to, { steps: [step], times: -1n });
    return isOnBoard(board, afterStep(from, passed)) && isOnBoard(board, afterStep(lastStart, passed));
  });
}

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
