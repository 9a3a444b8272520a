// Routes past a few obstacles and corners, at a cost that does not depend on the span: all walks of the right length on
// the empty infinite board, less those that meet a hazard, sorted by the first hazard they meet and the move on which.
import type { Budget } from '../../model/budget.js';
import { openPathfinder } from '../pathfinder.js';
import { compare } from '../../math/bigint.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Problem } from '../../model/problem.js';
import { forbiddenBetween } from './forbidden.js';
import { multisetLister } from './multisets.js';
import type { Arithmetic } from './arithmetic.js';

/** A square, and the move on which a walk is there. */
interface Visit {
  readonly square: Point;
  readonly move: bigint;
}

/**
 * `moves` is the true distance, so that a detour is counted as well, and a remainder of 0 is never taken for a blockade.
 * Undefined if there are more than `mostForbidden` visits to forbidden, or too many multisets.
 */
export function countByExclusion(
  problem: Problem,
  from: Point,
  to: Point,
  moves: bigint,
  arithmetic: Arithmetic,
  budget: Budget,
  mostForbidden: number,
): bigint | undefined {
  const open = openPathfinder(problem);
  const multisetsOf = multisetLister(problem.piece.steps, open.distance(from, to) === moves);
  const all = multisetsOf(offsetOf(from, to), moves);
  const forbidden = all && forbiddenBetween(problem, from, to, moves);
  if (!forbidden) return undefined;

  const visits: Visit[] = [];
  for (const square of forbidden) {
    const before = open.distance(from, square, budget);
    const after = before === undefined ? undefined : open.distance(square, to, budget);
    if (before === undefined || after === undefined) continue;
    for (let move = before; move + after <= moves; move++) {
      if (visits.push({ square, move }) > mostForbidden) return undefined;
    }
  }
  if (visits.length === 0) return arithmetic.orders(all);
  visits.sort((a, b) => compare(a.move, b.move));

  // First, so that a count too large to build is refused before any work is done.
  const total = arithmetic.orders(all, budget);
  // For each visit, the walks that meet no hazard before it.
  const firsts: [Visit, bigint][] = [];
  const walksBetween = (a: Visit, b: Visit): bigint | undefined => {
    const multisets = multisetsOf(offsetOf(a.square, b.square), b.move - a.move);
    return multisets && arithmetic.orders(multisets, budget);
  };
  const lessSpoilt = (walks: bigint | undefined, end: Visit): bigint | undefined => {
    for (const [visit, before] of firsts) {
      const after = visit.move < end.move ? walksBetween(visit, end) : 0n;
      if (walks === undefined || after === undefined) return undefined;
      walks = arithmetic.reduce(walks - before * after);
    }
    return walks;
  };
  for (const visit of visits) {
    const clear = lessSpoilt(walksBetween({ square: from, move: 0n }, visit), visit);
    if (clear === undefined) return undefined;
    if (clear !== 0n) firsts.push([visit, clear]);
  }
  return lessSpoilt(total, { square: to, move: moves });
}
