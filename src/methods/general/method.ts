// The general search takes whatever the other methods decline. It needs only the model's moves, and the budget.
// Traits merely guide it, or tell it early that the budget cannot be enough.
import { PointTable } from '../../math/point-table.js';
import { areaOf, boxAround, indexIn, type Box } from '../../model/box.js';
import type { Budget } from '../../model/budget.js';
import { clamped } from '../../model/moves.js';
import { relaxed, reversed, type Problem } from '../../model/problem.js';
import { afterRun, afterStep, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { UNREACHED } from '../entries.js';
import { advance, either, finish, PAUSE_EVERY, undone, type Search } from '../interleave.js';
import type { Method, Trip } from '../method.js';
import { preparationCost } from '../sparse/slack.js';
import { Flood, WIDEST } from './flood.js';
import { countByLayers, countWalksByLayers } from './layers.js';
import { nearestPair } from './nearest.js';
import { countByFlood } from './within.js';

const SMALL_POCKET = 20_000;

export const generalSearch: Method<never> = {
  name: 'General search',
  needs: [],
  prepare: (problem, pathfinder) => ({
    route(from, to, budget) {
      budget.needed = budget.lowerBound ?? 0n;
      const search = fromBothEnds(problem, from, to, budget);
      if (budget.needed <= budget.left) return finish(search);
      // No route can be found now. An end may still be sealed in, but only in a pocket that the obstacles could enclose.
      const rim = (problem.obstacles?.list().length ?? 0) + (problem.traits.openLeaps?.reach ?? 0) ** 2;
      const quick = advance(search, budget, SMALL_POCKET + 4 * rim ** 2);
      if (quick.done) return quick.value;
      throw budget.exhausted();
    },
    nearest(starts, targets, budget) {
      const open = problem.traits.openLeaps && pathfinder.of(relaxed(problem));
      return nearestPair(pathfinder, open, starts, targets, budget);
    },
    field: (starts, box, maxMoves, budget) => fieldByFlood(problem, starts, box, maxMoves, budget),
    flood(from, maxMoves, budget, goal) {
      const flood = new Flood(problem, [from], budget, Number(maxMoves), goal);
      for (let at = flood.take(); at !== undefined; at = flood.take()) flood.expand(at);
      return flood;
    },
    countWithin(from, moves, budget) {
      const { openLeaps, leaper, empty, infinite, grid } = problem.traits;
      // With nothing in the way each move reaches a new square, and a leaper fills a triangle, even from a corner.
      budget.needed = leaper && typeof problem.board === 'string' ? (moves * moves) / 2n : infinite ? moves : 0n;
      if (empty && budget.needed > budget.left) throw budget.exhausted();
      if (openLeaps && !grid) return countByFlood(problem, openLeaps, from, moves, budget);
      return BigInt(pathfinder.ask('flood', from, moves, budget).size());
    },
    countRoutes: (from, to, distance, arithmetic) => countByLayers(pathfinder, from, to, distance, arithmetic),
    countWalks: (starts, to, moves, arithmetic, budget) =>
      arithmetic.reduce(
        starts.reduce((sum, from) => sum + countWalksByLayers(problem, from, to, moves, arithmetic, budget), 0n),
      ),
  }),
};

/** Among many obstacles, near ends are joined in less time than it takes to prepare the search by slack. */
export const nearEnds: Method<'openLeaps'> = {
  name: 'Near ends',
  needs: ['openLeaps'],
  prepare(problem) {
    const preparation = (): number =>
      preparationCost({ obstacles: problem.obstacles?.list() ?? [], steps: problem.traits.openLeaps.steps });
    function briefly<T>(search: Search<T>, budget: Budget, squares: number): T | 'declined' {
      const quick = squares > 0 ? advance(search, budget, Math.min(squares, budget.left / 4)) : undefined;
      return quick?.done ? quick.value : 'declined';
    }
    return {
      route: (from, to, budget) =>
        (budget.lowerBound ?? 0n) >= preparation()
          ? 'declined'
          : briefly(fromBothEnds(problem, from, to, budget), budget, preparation()),
      nearest(starts, targets, budget) {
        const { width, height } = boxAround([...starts, ...targets]);
        if (width + height > WIDEST) return 'declined';
        return briefly(
          floodToAny(problem, starts, targets, budget),
          budget,
          preparation() * Math.min(64, starts.length * targets.length - 1),
        );
      },
    };
  },
};

/** Searching from both ends finds a sealed-in one, whichever it is. */
function fromBothEnds(problem: Problem, from: Point, to: Point, budget: Budget): Search<Run[] | 'unreachable'> {
  return either(aStar(problem, from, to, budget), undone(aStar(reversed(problem), to, from, budget)));
}

function* aStar(problem: Problem, from: Point, to: Point, budget: Budget): Search<Run[] | 'unreachable'> {
  const trip = yield* floodToAny(problem, [from], [to], budget);
  return trip === 'unreachable' ? trip : trip.runs;
}

function* floodToAny(
  problem: Problem,
  starts: readonly Point[],
  targets: readonly Point[],
  budget: Budget,
): Search<Trip | 'unreachable'> {
  const flood = new Flood(problem, starts, budget, Infinity, targets.length === 1 ? targets[0] : undefined);
  const wanted = new PointTable();
  for (const target of targets) wanted.add(...(offsetOf(starts[0], target).map(clamped) as [number, number]));
  for (let at = flood.take(), taken = 1; at !== undefined; at = flood.take(), taken++) {
    const [x, y] = [flood.squares.xs[at], flood.squares.ys[at]];
    if (wanted.find(x, y) >= 0) {
      const [to, runs] = [afterStep(starts[0], [x, y]), flood.routeTo(at)];
      return { from: offsetOf(runs.reduce(afterRun, [0n, 0n]), to), to, runs };
    }
    flood.expand(at);
    if (taken % PAUSE_EVERY === 0) yield;
  }
  return 'unreachable';
}

function fieldByFlood(
  problem: Problem,
  starts: readonly Point[],
  box: Box,
  maxMoves: number,
  budget: Budget,
): Int32Array {
  const moves = new Int32Array(Number(areaOf(box))).fill(UNREACHED);
  const flood = new Flood(problem, starts, budget, maxMoves);
  let missing = moves.length - (problem.obstacles?.list().filter((point) => indexIn(box, point) >= 0).length ?? 0);
  for (let at = flood.take(); at !== undefined && missing > 0; at = flood.take()) {
    const [x, y] = [flood.squares.xs[at], flood.squares.ys[at]];
    const index = indexIn(box, afterStep(starts[0], [x, y]));
    if (index >= 0) [moves[index], missing] = [flood.movesAt(x, y), missing - 1];
    flood.expand(at);
  }
  return moves;
}
