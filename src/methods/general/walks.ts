// Searches for walks of a given parity or length, for pieces whose distance does not settle that.
import { costOfTrying, type Budget } from '../../model/budget.js';
import { PointTable } from '../../math/point-table.js';
import { RouteOfRuns } from '../../model/route.js';
import { afterRun, lengthOf, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Problem } from '../../model/problem.js';
import { estimateTo } from './estimate.js';
import { clamped, freeAround } from '../../model/moves.js';

/** A walk may join a shortest route on this many of its first squares, and so need not be followed to a far target. */
const JOINS = 1000;

/** The squares that walks from the start have met, numbered. The start is 0. */
class Walker {
  /** For squares on the shortest route, the move on which it is there. */
  readonly joins = new Map<number, bigint>();
  readonly distance: bigint;
  readonly #squares = new PointTable();
  readonly #problem: Problem;
  readonly #budget: Budget;
  readonly #isFree: (x: number, y: number) => boolean;
  readonly #estimate: (x: number, y: number) => number;

  constructor(problem: Problem, from: Point, shortest: readonly Run[], budget: Budget) {
    const to = shortest.reduce(afterRun, from);
    const route = new RouteOfRuns(from, to, shortest, 'bigint');
    this.distance = lengthOf(shortest);
    for (let i = 0; i <= JOINS && i <= this.distance; i++) {
      const move = i === JOINS ? this.distance : BigInt(i);
      const [x, y] = offsetOf(from, route.squareAt(move) as Point).map(clamped);
      this.joins.set(this.#squares.add(x, y), move);
    }
    [this.#problem, this.#budget] = [problem, budget];
    [this.#isFree, this.#estimate] = [freeAround(problem, from), estimateTo(problem.piece, offsetOf(from, to))];
  }

  /** The squares one move on, but for those from which the target cannot be reached, or not within `movesLeft`. */
  after(layer: Iterable<number>, movesLeft: number): Set<number> {
    const next = new Set<number>();
    const { steps } = this.#problem.piece;
    for (const at of layer) {
      this.#budget.spend(1 + costOfTrying(steps));
      for (const step of steps) {
        const [x, y] = [this.#squares.xs[at] + step[0], this.#squares.ys[at] + step[1]];
        if (this.#isFree(x, y) && this.#estimate(x, y) <= Math.min(movesLeft, Number.MAX_VALUE)) {
          next.add(this.#squares.add(x, y));
        }
      }
    }
    return next;
  }
}

/** Whether a walk is longer than `shortest` by an odd number of moves, and by at most `spare`. */
export function searchParity(
  problem: Problem,
  from: Point,
  shortest: readonly Run[],
  spare: number,
  budget: Budget,
): boolean {
  const walker = new Walker(problem, from, shortest, budget);
  // For each square, bit 0 is set once an even walk has reached it, and bit 1 once an odd one has.
  const seen = [1];
  for (let [layer, moves] = [[0], 1]; layer.length > 0; moves++) {
    const bit = 1 << (moves % 2);
    layer = [...walker.after(layer, Number(walker.distance) + spare - moves)].filter((at) => !(seen[at] & bit));
    for (const at of layer) {
      while (seen.length <= at) seen.push(0);
      seen[at] |= bit;
      const lost = walker.joins.has(at) ? moves - Number(walker.joins.get(at)) : 0;
      if (lost % 2 === 1 && lost <= spare) return true;
    }
  }
  return false;
}

/** Whether a walk has exactly that many moves, by following the set of squares on which walks can stand. */
export function searchExactly(
  problem: Problem,
  from: Point,
  shortest: readonly Run[],
  moves: bigint,
  budget: Budget,
): boolean {
  const walker = new Walker(problem, from, shortest, budget);
  let layer = new Set([0]);
  let [earlier, earlierMade] = [layer, 0n];
  for (let made = 1n; made <= moves && layer.size > 0; made++) {
    layer = walker.after(layer, Infinity);
    if (
      made >= moves - walker.distance &&
      [...layer].some((at) => walker.joins.get(at) === made - moves + walker.distance)
    ) {
      return true;
    }
    // The layers repeat once one comes again. Whole periods are then skipped, up to the earliest move that can join.
    if (layer.size === earlier.size && [...layer].every((at) => earlier.has(at))) {
      const [period, idle] = [made - earlierMade, moves - walker.distance - 1n - made];
      if (idle > 0n) made += idle - (idle % period);
      [earlier, earlierMade] = [layer, made];
    } else if (made > 2n * earlierMade) {
      [earlier, earlierMade] = [layer, made];
    }
  }
  return false;
}
