// Counts of routes and of walks, by following all of them at once, move by move.
import { compare, max, min } from '../../math/bigint.js';
import { GaveUp, type Budget } from '../../model/budget.js';
import { emptied, reversed, type Problem } from '../../model/problem.js';
import { clamped, offsetOf, type Point } from '../../model/square.js';
import type { Reached } from '../../search/flood.js';
import { layersFrom } from '../../search/layers.js';
import { estimateTo } from '../formula/estimate.js';
import { Declined, type Asked, type Ends, type JoinedEnds, type Pathfinder } from '../method.js';
import { foreseeing, squaresBetween, squaresInReach } from './foresight.js';

/**
 * The moves from each square to `to`, looked up by the square's offset from `to`. They are exact on every square of a
 * shortest route. Elsewhere they may be too high or missing, but never too low.
 */
export function movesToGo(pathfinder: Pathfinder, { from, to, distance }: JoinedEnds, budget: Budget): Reached {
  return pathfinder.of(reversed(pathfinder.problem)).ask('flood', { from: to, maxMoves: distance, goal: from }, budget);
}

/** Counts the walks that keep to the squares of shortest routes. */
export function countRoutesByLayers(
  pathfinder: Pathfinder,
  asked: Asked<'countRoutes'>,
  budget: Budget,
): bigint | Declined {
  const { problem } = pathfinder;
  const { from, to, distance, arithmetic } = asked;
  // There is a layer for each move, and each layer has at least one square.
  const leastNeeded = Number(max(distance, squaresOfLeaper(pathfinder, asked)));
  const foreseen = problem.traits.openLeaps ? Math.max(leastNeeded, squaresBetween(problem, asked)) : leastNeeded;
  if (leastNeeded > budget.left) return new Declined({ wouldNeed: foreseen });

  const toGo = movesToGo(pathfinder, asked, budget);
  function countOnTime(): bigint {
    const [dx, dy] = offsetOf(to, from).map(Number);
    const length = Number(distance);
    // A walk is on time if its moves so far and its moves to go add up to the distance.
    const isOnTime = (x: number, y: number, moves: number): boolean =>
      moves <= length && toGo.movesAt(x + dx, y + dy) === length - moves;
    // No obstacle is on time, so a piece that leaps need not look for them.
    const open = problem.traits.leaps ? emptied(problem, problem.board) : problem;
    let count = 0n;
    // The last layer holds the target alone.
    for (const { counts } of layersFrom(open, from, arithmetic.modulus, budget, isOnTime)) count = counts[0];
    return arithmetic.reduce(count);
  }
  return foreseeing(countOnTime, () => foreseen);
}

/**
 * A low estimate of the squares on a leaper's shortest routes, or 0 unless the board is empty and no grid. The two
 * longest runs of a route can be mixed in any order, so the routes fill a parallelogram, as far as the board has room
 * for it. The estimate is an eighth of that, to keep well below the truth. It serves only to decline early.
 */
function squaresOfLeaper(pathfinder: Pathfinder, { from, to }: Ends): bigint {
  const { problem } = pathfinder;
  const { leaper, empty, grid, rectangle } = problem.traits;
  if (!leaper || !empty || grid) return 0n;
  const runs = pathfinder.of(emptied(problem, 'infinite')).route(from, to) ?? [];
  const [longest = 0n, secondLongest = 0n] = runs.map(({ times }) => times).sort((a, b) => compare(b, a));
  const room = rectangle ? min(...rectangle) / BigInt(2 * leaper[1]) : secondLongest;
  return (longest * min(secondLongest, room)) / 8n;
}

export function countWalksByLayers(problem: Problem, asked: Asked<'countWalks'>, budget: Budget): bigint | Declined {
  const { starts, arithmetic } = asked;
  const isOverBudget =
    fillsGrid(problem, asked) && squaresInReach(problem, starts, asked.moves) * Number(asked.moves) > budget.left;
  if (isOverBudget) return new Declined();
  const total = starts.reduce((sum, from) => sum + countWalksFrom(problem, from, asked, budget), 0n);
  return arithmetic.reduce(total);
}

/**
 * Whether the walks can spread over a whole grid and stay there. Then layers cost more than the grid's transfer matrix.
 */
function fillsGrid({ traits: { grid, symmetric, openLeaps } }: Problem, { to, moves }: Asked<'countWalks'>): boolean {
  const canTurnBack = symmetric || openLeaps?.leaper !== undefined;
  if (!grid || !canTurnBack) return false;
  const mustHeadForTarget = to && moves <= grid[0] + grid[1];
  return !mustHeadForTarget;
}

function countWalksFrom(problem: Problem, from: Point, asked: Asked<'countWalks'>, budget: Budget): bigint {
  const { to, moves, arithmetic } = asked;
  const length = Number(moves);
  const target = to && offsetOf(from, to);
  const estimate = target ? estimateTo(problem.piece, target) : () => 0;
  const isOnTime = (x: number, y: number, made: number): boolean => made + estimate(x, y) <= length;

  /** The size of the layer after each number of moves. */
  const sizes = [1];
  /** The moves in which a walk can come back to the start, once one has. */
  let period: number | undefined;
  let spentBefore = budget.spent;
  function count(): bigint {
    for (const { squares, counts } of layersFrom(problem, from, arithmetic.modulus, budget, isOnTime)) {
      const made = sizes.length;
      sizes.push(squares.size);
      if (made === length) {
        if (!target) return counts.reduce((sum, each) => sum + each);
        return counts[squares.find(clamped(target[0]), clamped(target[1]))] ?? 0n;
      }
      // Moving on from a square costs a rider many times what it costs a leaper.
      const costOfSquare = (budget.spent - spentBefore) / sizes[made - 1];
      spentBefore = budget.spent;
      const isBackAtStart = squares.find(0, 0) >= 0;
      if (isBackAtStart) period ??= made;
      if (!period) continue;
      // Walks stand on these squares again in each period, until they have to head for the target.
      const movesToTarget = target ? estimate(0, 0) + made : 0;
      const idleMoves = length - made - movesToTarget;
      const leastAhead = (idleMoves / period) * squares.size * costOfSquare;
      if (leastAhead > budget.left) throw new GaveUp({ wouldNeed: leastAhead });
    }
    return 0n;
  }

  const lastLayer = (): number => Math.min(grownTo(length, sizes), squaresInReach(problem, [from], moves));
  // Layers that grow with the square of the moves have on average a third of the last one's size.
  return foreseeing(count, () => (length * lastLayer()) / 3);
}

/** The size of a later layer, if the layers go on growing as they have. */
function grownTo(moves: number, sizes: readonly number[]): number {
  const made = sizes.length - 1;
  if (made === 0) return moves > 1 ? Infinity : 0;
  // The exponent comes from the growth since half as many moves. Layers in the plane grow at most with their square.
  const exponent = Math.min(2, Math.max(0, Math.log2(sizes[made] / sizes[made >> 1])));
  return sizes[made] * (moves / made) ** exponent;
}
