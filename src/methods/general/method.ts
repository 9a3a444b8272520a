// The general search takes whatever the other methods decline. It knows only the model's moves, and the budget.
import { areaOf, indexIn, type Box } from '../../model/box.js';
import type { Budget } from '../../model/budget.js';
import { clamped } from '../../model/moves.js';
import { reversed, type Problem } from '../../model/problem.js';
import { afterStep, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { UNREACHED } from '../entries.js';
import { advance, either, finish, PAUSE_EVERY, undone, type Search } from '../interleave.js';
import type { Method } from '../method.js';
import { preparationCost } from '../sparse/slack.js';
import { Flood } from './flood.js';
import { countByLayers } from './layers.js';

export const generalSearch: Method<never> = {
  name: 'General search',
  needs: [],
  prepare: (problem, pathfinder) => ({
    route(from, to, budget) {
      budget.needed = budget.lowerBound ?? 0n;
      return finish(fromBothEnds(problem, from, to, budget));
    },
    field: (from, box, maxMoves, budget) => fieldByFlood(problem, from, box, maxMoves, budget),
    flood(from, maxMoves, budget, goal) {
      const flood = new Flood(problem, from, budget, Number(maxMoves), goal);
      for (let at = flood.take(); at !== undefined; at = flood.take()) flood.expand(at);
      return flood;
    },
    countWithin(from, moves, budget) {
      const { leaper, empty, infinite } = problem.traits;
      // With nothing in the way each move reaches a new square, and a leaper fills a triangle, even from a corner.
      budget.needed = leaper && typeof problem.board === 'string' ? (moves * moves) / 2n : infinite ? moves : 0n;
      if (empty && budget.needed > budget.left) throw budget.exhausted();
      return BigInt(pathfinder.ask('flood', from, moves, budget).size());
    },
    countRoutes: (from, to, distance, arithmetic) => countByLayers(pathfinder, from, to, distance, arithmetic),
  }),
};

/** Among many obstacles, near ends are joined in less time than it takes to prepare the search by slack. */
export const nearEnds: Method<'leaps'> = {
  name: 'Near ends',
  needs: ['leaps'],
  prepare: (problem) => ({
    route(from, to, budget) {
      const allowance = preparationCost({
        obstacles: problem.obstacles?.list() ?? [],
        steps: problem.traits.leaps.steps,
      });
      if ((budget.lowerBound ?? 0n) >= allowance) return 'declined';
      const quick = advance(fromBothEnds(problem, from, to, budget), budget, Math.min(allowance, budget.left / 4));
      return quick.done ? quick.value : 'declined';
    },
  }),
};

/** Searching from both ends finds a sealed-in one, whichever it is. */
function fromBothEnds(problem: Problem, from: Point, to: Point, budget: Budget): Search<Run[] | 'unreachable'> {
  return either(aStar(problem, from, to, budget), undone(aStar(reversed(problem), to, from, budget)));
}

function* aStar(problem: Problem, from: Point, to: Point, budget: Budget): Search<Run[] | 'unreachable'> {
  const flood = new Flood(problem, from, budget, Infinity, to);
  const [toX, toY] = offsetOf(from, to).map(clamped);
  for (let at = flood.take(), taken = 1; at !== undefined; at = flood.take(), taken++) {
    if (flood.squares.xs[at] === toX && flood.squares.ys[at] === toY) return flood.routeTo(at);
    flood.expand(at);
    if (taken % PAUSE_EVERY === 0) yield;
  }
  return 'unreachable';
}

function fieldByFlood(problem: Problem, from: Point, box: Box, maxMoves: number, budget: Budget): Int32Array {
  const moves = new Int32Array(Number(areaOf(box))).fill(UNREACHED);
  const flood = new Flood(problem, from, budget, maxMoves);
  let missing = moves.length - (problem.obstacles?.list().filter((point) => indexIn(box, point) >= 0).length ?? 0);
  for (let at = flood.take(); at !== undefined && missing > 0; at = flood.take()) {
    const [x, y] = [flood.squares.xs[at], flood.squares.ys[at]];
    const index = indexIn(box, afterStep(from, [x, y]));
    if (index >= 0) [moves[index], missing] = [flood.movesAt(x, y), missing - 1];
    flood.expand(at);
  }
  return moves;
}
