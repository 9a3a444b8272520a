// Breadth-first search in a hash table, for any piece on any board. Given a goal, it is A*.
import { BucketQueue } from '../../math/bucket-queue.js';
import { PointTable } from '../../math/point-table.js';
import { costOfTrying, type Budget } from '../../model/budget.js';
import { overLimit } from '../../model/errors.js';
import { successorsAround, type Successors } from '../../model/moves.js';
import type { Problem } from '../../model/problem.js';
import { tidy, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Reached } from '../method.js';
import { estimateTo } from './estimate.js';

export const WIDEST = 2 ** 48;

/** Squares are offsets from the first start, and are numbered as they are reached. */
export class Flood implements Reached {
  readonly squares = new PointTable();
  readonly #moves: number[] = [];
  readonly #parents: number[] = [];
  readonly #queue = new BucketQueue<number>();
  readonly #successors: Successors;
  readonly #estimate: (x: number, y: number) => number;
  readonly #maxMoves: number;
  readonly #budget: Budget;
  readonly #leastCost: number;

  /** It leaves out squares that are over `maxMoves` away, or from which the goal cannot be reached by then. */
  constructor(problem: Problem, starts: readonly Point[], budget: Budget, maxMoves: number, goal?: Point) {
    const [from] = starts;
    this.#successors = successorsAround(problem, from, budget);
    this.#estimate = goal ? estimateTo(problem.piece, offsetOf(from, goal)) : () => 0;
    this.#maxMoves = Math.min(maxMoves, Number.MAX_VALUE);
    this.#budget = budget;
    this.#leastCost = costOfTrying(problem.piece.rules);
    for (const start of starts) {
      const [x, y] = offsetOf(from, start).map(Number);
      if (Math.abs(x) + Math.abs(y) > WIDEST) {
        throw overLimit('The starts are over 2^48 apart, which is too far for one search.');
      }
      if (this.squares.add(x, y) < this.#moves.length) continue;
      this.#parents.push(0);
      const estimate = Math.min(this.#estimate(x, y), Number.MAX_VALUE);
      this.#queue.push(estimate, this.#moves.push(0) - 1);
    }
  }

  /** The next square whose distance is certain. It is the caller's to `expand`. */
  take(): number | undefined {
    return this.#queue.pop();
  }

  expand(at: number): void {
    const [squares, moves, known] = [this.squares, this.#moves, this.squares.size];
    if (moves[at] >= this.#maxMoves) return;
    this.#successors(squares.xs[at], squares.ys[at], (x, y) => {
      const total = moves[at] + 1 + this.#estimate(x, y);
      if (total > this.#maxMoves) return;
      const next = squares.add(x, y);
      if (next < moves.length && moves[next] <= moves[at] + 1) return;
      moves[next] = moves[at] + 1;
      this.#parents[next] = at;
      this.#queue.push(total, next);
    });
    this.#budget.spend(Math.max(squares.size - known, this.#leastCost));
  }

  movesAt(dx: number, dy: number): number {
    return this.#moves[this.squares.find(dx, dy)] ?? -1;
  }

  size(): number {
    return this.squares.size;
  }

  routeTo(end: number): Run[] {
    const [{ xs, ys }, parents] = [this.squares, this.#parents];
    const runs: Run[] = [];
    for (let at = end; this.#moves[at] > 0; at = parents[at]) {
      runs.push({ steps: [[xs[at] - xs[parents[at]], ys[at] - ys[parents[at]]]], times: 1n });
    }
    return tidy(runs.reverse());
  }
}
