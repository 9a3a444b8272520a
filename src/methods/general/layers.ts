// Follows all walks from a square at once, move by move, and holds only the squares on which they stand.
import { compare, max, min } from '../../math/bigint.js';
import { PointTable } from '../../math/point-table.js';
import { costOfTrying, type Budget } from '../../model/budget.js';
import { KnightpathError, shorten } from '../../model/errors.js';
import { clamped, moveChecker, successorsAround } from '../../model/moves.js';
import { emptied, isFree, reversed, type Problem } from '../../model/problem.js';
import { afterRun } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Arithmetic } from '../count/arithmetic.js';
import type { Pathfinder, Reached } from '../method.js';
import { estimateTo } from './estimate.js';

/** Adding numbers of this many bits takes about as long as visiting a square. */
const BITS_A_SQUARE = 8192n;

/** Where walks of one length end, as offsets from their start, and how many end on each square. */
export interface Layer {
  readonly squares: PointTable;
  readonly counts: readonly bigint[];
}

/** The layers after 1, 2, 3... moves, until one is empty. A walk is dropped where it lands if `keep` says so. */
export function* layersFrom(
  problem: Problem,
  from: Point,
  arithmetic: Arithmetic,
  budget: Budget,
  keep: (x: number, y: number, moves: number) => boolean,
): Generator<Layer> {
  const successors = successorsAround(problem, from, budget);
  let [squares, counts] = [new PointTable(), [1n]];
  squares.add(0, 0);
  let [cost, bound] = [1, 1n << BITS_A_SQUARE];
  for (let moves = 1; ; moves++) {
    budget.spend(counts.length * Math.max(cost, costOfTrying(problem.piece.rules)));
    const [next, sums] = [new PointTable(), [] as bigint[]];
    for (let at = 0; at < counts.length; at++) {
      const count = arithmetic.reduce(counts[at]);
      if (count > bound) [cost, bound] = [cost + 1, bound << BITS_A_SQUARE];
      successors(squares.xs[at], squares.ys[at], (x, y) => {
        if (!keep(x, y, moves)) return;
        const index = next.add(x, y);
        sums[index] = index < sums.length ? sums[index] + count : count;
      });
    }
    if (sums.length === 0) return;
    [squares, counts] = [next, sums];
    yield { squares, counts };
  }
}

/** The moves still to go, by offset from `to`. It is right on every square of a shortest route, and nowhere too low. */
export function movesToGo(pathfinder: Pathfinder, from: Point, to: Point, distance: bigint, budget: Budget): Reached {
  return pathfinder.of(reversed(pathfinder.problem)).ask('flood', to, distance, budget, from);
}

/** Counts the walks that keep to the squares of shortest routes. */
export function countByLayers(
  pathfinder: Pathfinder,
  from: Point,
  to: Point,
  distance: bigint,
  arithmetic: Arithmetic,
): bigint {
  const budget = pathfinder.budget();
  // Each layer has a square.
  budget.needed = max(distance, squaresBetween(pathfinder, from, to));
  const tooManySquares = (): KnightpathError =>
    budget.exhausted(
      `These routes of ${shorten(String(distance))} moves have to be counted square by square, which is over the`,
    );
  if (budget.needed > budget.left) throw tooManySquares();
  try {
    const toGo = movesToGo(pathfinder, from, to, distance, budget);
    const [dx, dy, length] = [...offsetOf(to, from), distance].map(Number);
    const isOnTime = (x: number, y: number, moves: number): boolean =>
      moves <= length && toGo.movesAt(x + dx, y + dy) === length - moves;
    // No obstacle is on time, so a piece that leaps need not look for them.
    const { problem } = pathfinder;
    const open = problem.traits.leaps ? emptied(problem, problem.board) : problem;
    let count = 0n;
    for (const { counts } of layersFrom(open, from, arithmetic, budget, isOnTime)) [count] = counts;
    return arithmetic.reduce(count);
  } catch (error) {
    throw error instanceof KnightpathError && budget.left < 0 ? tooManySquares() : error;
  }
}

/** Far fewer than the squares of a leaper's shortest routes on an open board, which fill a parallelogram if it has room. */
function squaresBetween({ problem, of }: Pathfinder, from: Point, to: Point): bigint {
  const { leaper, empty, grid } = problem.traits;
  if (!leaper || !empty || grid) return 0n;
  const runs = of(emptied(problem, 'infinite')).route(from, to) ?? [];
  const [long = 0n, short = 0n] = runs.map(({ times }) => times).sort((a, b) => compare(b, a));
  const room = typeof problem.board === 'string' ? short : min(...problem.board) / BigInt(2 * leaper[1]);
  return (long * min(short, room)) / 8n;
}

/** Counts the walks of exactly that many moves, at least one, that end on `to` or anywhere. */
export function countWalksByLayers(
  problem: Problem,
  from: Point,
  to: Point | undefined,
  moves: bigint,
  arithmetic: Arithmetic,
  budget: Budget,
): bigint {
  refuseLongRides(problem, from, budget);
  const [length, target] = [Number(moves), to && offsetOf(from, to)];
  const estimate = target ? estimateTo(problem.piece, target) : () => 0;
  const isOnTime = (x: number, y: number, made: number): boolean => made + estimate(x, y) <= length;
  const comesBack = problem.traits.symmetric;
  let [made, earlierSize] = [0, 1];
  for (const { squares, counts } of layersFrom(problem, from, arithmetic, budget, isOnTime)) {
    if (++made === length) {
      if (!target) return counts.reduce((sum, count) => sum + count);
      return counts[squares.find(clamped(target[0]), clamped(target[1]))] ?? 0n;
    }
    // A piece that can step back is on these squares again every other move, until it has to head for the target.
    const idle = length - made - (target ? estimate(0, 0) + made : 0);
    const ahead = comesBack ? idle * Math.min(squares.size, earlierSize) : 0;
    if (ahead > budget.left) {
      budget.needed = BigInt(Math.ceil(Math.min(ahead, Number.MAX_VALUE)));
      throw budget.exhausted(
        `Walks of ${shorten(String(moves))} moves are counted square by square, which is over the`,
      );
    }
    earlierSize = squares.size;
  }
  return 0n;
}

/** A ride that nothing stops would spend the whole budget before it was refused. */
function refuseLongRides(problem: Problem, from: Point, budget: Budget): void {
  const most = Math.min(budget.limit, Number.MAX_SAFE_INTEGER);
  for (const { step } of problem.piece.rules.filter(({ range }) => range > most + 1)) {
    const end = afterRun(from, { steps: [step], times: BigInt(most) + 2n });
    if (isFree(problem, end) && moveChecker(problem)(from, end) === 'legal') {
      throw budget.refusal(`One move can land on more than ${most} squares. Count walks on a smaller board.`);
    }
  }
}
