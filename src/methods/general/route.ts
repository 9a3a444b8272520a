// Routes by A* in a hash table, for any piece on any board.
import { max } from '../../math/bigint.js';
import { PointTable } from '../../math/point-table.js';
import { GaveUp, type Budget } from '../../model/budget.js';
import { reversed, type Problem } from '../../model/problem.js';
import { afterRun, afterStep, type Run } from '../../model/run.js';
import { clamped, offsetOf, type Point } from '../../model/square.js';
import { Flood } from '../../search/flood.js';
import { either, finish, finishWithin, PAUSE_EVERY, undone, type PausingSearch } from '../../search/interleave.js';
import { estimateTo } from '../formula/estimate.js';
import { Declined, type Ends, type Trip } from '../method.js';
import { foreseeing, squaresBetween } from './foresight.js';

/**
 * A pocket of this many squares is searched even where the ends are too far apart for a route to be found. A larger one
 * would find more sealed-in ends, and delay every refusal. No answer rests on it.
 */
const SMALL_POCKET = 20_000;

/**
 * A* that has spent this many squares for each move of its route is not going straight, but filling a region. Only the
 * advice in a refusal rests on it.
 */
const STRAIGHT_SEARCH = 32n;

export function routeBySearch(
  problem: Problem,
  ends: Ends,
  budget: Budget,
  atLeast: bigint,
): Run[] | 'unreachable' | Declined {
  const search = searchBetween(problem, ends, budget);
  const costIfStraight = Number(atLeast * STRAIGHT_SEARCH);
  if (atLeast > budget.left) {
    // No route can be found now. An end may still be sealed in, but only in a pocket that the obstacles could enclose.
    const rim = (problem.obstacles?.count ?? 0) + (problem.traits.openLeaps?.reach ?? 0) ** 2;
    const largestPocket = SMALL_POCKET + 4 * rim ** 2;
    return finishWithin(search, budget, largestPocket) ?? new Declined({ wouldNeed: costIfStraight });
  }
  return foreseeing(
    () => finish(search),
    () => (budget.limit < costIfStraight ? costIfStraight : squaresBetween(problem, ends)),
  );
}

/** Searches from both ends in turn, so that it soon ends if either of them is sealed in. */
export function searchBetween(
  problem: Problem,
  { from, to }: Ends,
  budget: Budget,
): PausingSearch<Run[] | 'unreachable'> {
  const forward = aStar(problem, from, to, budget);
  const backward = aStar(reversed(problem), to, from, budget);
  return either(forward, undone(backward));
}

function* aStar(problem: Problem, from: Point, to: Point, budget: Budget): PausingSearch<Run[] | 'unreachable'> {
  const trip = yield* searchToAny(problem, [from], [to], budget);
  return trip === 'unreachable' ? trip : trip.runs;
}

/**
 * The shortest trip from any start to any target. If the budget runs out, its `GaveUp` has a lower bound on the moves.
 */
export function* searchToAny(
  problem: Problem,
  starts: readonly Point[],
  targets: readonly Point[],
  budget: Budget,
): PausingSearch<Trip | 'unreachable'> {
  const offsets = targets.map((target) => offsetOf(starts[0], target));
  const wanted = new PointTable();
  for (const [x, y] of offsets) wanted.add(clamped(x), clamped(y));
  const estimate = targets.length === 1 ? estimateTo(problem.piece, offsets[0]) : undefined;
  const flood = new Flood(problem, starts, budget, { estimate });

  for (let square = flood.take(), taken = 1; square !== undefined; square = flood.take(), taken++) {
    const x = flood.squares.xs[square];
    const y = flood.squares.ys[square];
    if (wanted.find(x, y) >= 0) {
      const to = afterStep(starts[0], [x, y]);
      const runs = flood.routeTo(square);
      // The flood does not record which start a route came from, so the start is worked out from the route.
      const travelled = runs.reduce(afterRun, [0n, 0n]);
      return { from: offsetOf(travelled, to), to, runs };
    }
    try {
      flood.expand(square);
    } catch (error) {
      if (!(error instanceof GaveUp)) throw error;
      // Of several starts, one that is a target may not have been taken yet.
      const least = starts.length === 1 ? 1n : 0n;
      throw new GaveUp({ ...error.learned, atLeast: max(least, BigInt(flood.lowerBound)) });
    }
    if (taken % PAUSE_EVERY === 0) yield;
  }
  return 'unreachable';
}
