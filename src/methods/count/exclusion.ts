// Routes past a few obstacles and corners, at a cost that does not depend on the span: all walks of the right length on
// the empty infinite board, less those that meet a forbidden square, sorted by the first one and the move on which.
import { compare } from '../../math/bigint.js';
import { LONGEST_HULL_STEP } from '../../math/hull.js';
import { SMALL_GRID } from '../../model/board.js';
import type { Budget } from '../../model/budget.js';
import { LONGEST_OPEN_STEP } from '../../model/piece.js';
import { emptied } from '../../model/problem.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Method, Pathfinder, ProblemWith } from '../method.js';
import type { Arithmetic } from './arithmetic.js';
import { digitsOf } from './exact.js';
import { forbiddenBetween } from './forbidden.js';
import { multisetLister } from './multisets.js';

const MOST_FORBIDDEN = 1000;

/** Among obstacles, up to this area, flooding the grid is as quick as trying to avoid it. */
const SMALL_MAP = 2 ** 22;

export const inclusionExclusion: Method<'leaps'> = {
  name: 'Inclusion-exclusion',
  needs: ['leaps'],
  prepare(problem, pathfinder) {
    const { leaps, leaper, grid, empty, infinite } = problem.traits;
    if (grid && grid[0] * grid[1] <= (empty ? SMALL_GRID : SMALL_MAP)) return {};
    if (leaps.reach > (leaper ? LONGEST_HULL_STEP : LONGEST_OPEN_STEP)) return {};
    const open = pathfinder.of(emptied(problem, 'infinite'));
    return {
      countRoutes(from, to, moves, arithmetic) {
        // Exclusion takes time in the square of the forbidden squares, and layers in the square of the moves.
        const most = Math.min(MOST_FORBIDDEN, Number(moves / 8n));
        const count = countByExclusion(problem, open, from, to, moves, arithmetic, pathfinder.budget(), most);
        if (count === undefined && empty && infinite && arithmetic.modulus === undefined) {
          // The multisets were too many to list, but one of them may show that no method could build the count.
          arithmetic.checkSize(digitsOf([(open.route(from, to) ?? []).map(({ times }) => times)]), 'at least');
        }
        return count ?? 'declined';
      },
    };
  },
};

/** A square, and the move on which a walk is there. */
interface Visit {
  readonly square: Point;
  readonly move: bigint;
}

/**
 * `moves` is the true distance, so that a detour is counted as well, and a remainder of 0 is never taken for a blockade.
 * Undefined if there are more than `mostForbidden` visits to forbidden squares, or too many multisets.
 */
export function countByExclusion(
  problem: ProblemWith<'leaps'>,
  open: Pathfinder,
  from: Point,
  to: Point,
  moves: bigint,
  arithmetic: Arithmetic,
  budget: Budget,
  mostForbidden: number,
): bigint | undefined {
  const multisetsOf = multisetLister(problem.traits.leaps.steps, open.distance(from, to) === moves);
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
  // For each visit, the walks that meet no forbidden square before it.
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
