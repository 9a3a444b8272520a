// Breadth-first search in a hash table, for any piece on any board. Given an estimate of the moves to a goal, it is A*.
import { BucketQueue } from '../math/bucket-queue.js';
import { PointTable } from '../math/point-table.js';
import { costOfTrying, GaveUp, type Budget } from '../model/budget.js';
import type { Problem } from '../model/problem.js';
import { tidy, type Run } from '../model/run.js';
import { offsetOf, type Point } from '../model/square.js';
import { successorsAround, type Successors } from '../model/successors.js';

/** Starts up to this far apart leave a search room to add its own offsets in doubles. Exactness rests on it. */
const WIDEST_SPREAD_OF_STARTS = 2 ** 48;

/**
 * A lower bound on the moves from a square to a goal, which no move lowers by more than 1. Infinity if there is no way.
 */
export type Estimate = (x: number, y: number) => number;

/** The squares that a flood reached. */
export interface Reached {
  /** The moves to the square at this offset from the flood's start, or -1. */
  movesAt(dx: number, dy: number): number;
  size(): number;
}

export interface FloodOptions {
  /** The flood leaves out each square whose moves from a start, plus its estimate, are more than this. */
  readonly maxMoves?: number;
  readonly estimate?: Estimate;
  /** How many moves the flood is expected to go on for. It is used only to foresee what the rest would cost. */
  readonly expectedMoves?: number;
}

/** Squares are offsets from the first start, and are numbered as they are reached. */
export class Flood implements Reached {
  readonly squares = new PointTable();
  readonly #moves: number[] = [];
  readonly #parents: number[] = [];
  readonly #queue = new BucketQueue<number>();
  readonly #successors: Successors;
  readonly #estimate: Estimate;
  readonly #maxMoves: number;
  readonly #expectedMoves: number;
  readonly #budget: Budget;
  /** Expanding a square costs the budget at least this, even if it finds nothing new. */
  readonly #leastCost: number;
  #expanded = 0;

  constructor(problem: Problem, starts: readonly Point[], budget: Budget, options: FloodOptions = {}) {
    const { maxMoves = Infinity, estimate = () => 0, expectedMoves = options.maxMoves ?? 0 } = options;
    this.#successors = successorsAround(problem, starts[0], budget);
    this.#estimate = estimate;
    // A finite limit leaves out the squares whose estimate is Infinity.
    this.#maxMoves = Math.min(maxMoves, Number.MAX_VALUE);
    this.#expectedMoves = expectedMoves;
    this.#budget = budget;
    this.#leastCost = costOfTrying(problem.piece.rules);
    for (const start of starts) {
      const [x, y] = offsetOf(starts[0], start).map(Number);
      if (Math.abs(x) + Math.abs(y) > WIDEST_SPREAD_OF_STARTS) throw new GaveUp({ hindrance: 'far starts' });
      const square = this.squares.add(x, y);
      const isRepeated = square < this.#moves.length;
      if (isRepeated) continue;
      this.#parents.push(0);
      this.#moves.push(0);
      this.#queue.push(Math.min(estimate(x, y), Number.MAX_VALUE), square);
    }
  }

  /** Any route to the goal that is still to be found has at least this many moves. */
  get lowerBound(): number {
    return this.#queue.priority;
  }

  /** The next square whose distance is certain, or undefined if none is left. The caller passes it to `expand`. */
  take(): number | undefined {
    return this.#queue.pop();
  }

  /** Queues the squares that are one move from this one. It throws `GaveUp` if the budget runs out. */
  expand(square: number): void {
    if (this.#moves[square] >= this.#maxMoves) return;
    this.#expanded++;
    try {
      this.#reachFrom(square);
    } catch (error) {
      const ranOut = error instanceof GaveUp && error.learned.wouldNeed !== undefined;
      throw ranOut ? new GaveUp({ wouldNeed: this.#foreseenCost(this.#moves[square] + 1) }) : error;
    }
  }

  /** Takes and expands every square. */
  finish(): this {
    for (let square = this.take(); square !== undefined; square = this.take()) this.expand(square);
    return this;
  }

  movesAt(dx: number, dy: number): number {
    return this.#moves[this.squares.find(dx, dy)] ?? -1;
  }

  size(): number {
    return this.squares.size;
  }

  routeTo(end: number): Run[] {
    const { xs, ys } = this.squares;
    const runs: Run[] = [];
    for (let square = end; this.#moves[square] > 0; square = this.#parents[square]) {
      const parent = this.#parents[square];
      runs.push({ steps: [[xs[square] - xs[parent], ys[square] - ys[parent]]], times: 1n });
    }
    return tidy(runs.reverse());
  }

  #reachFrom(square: number): void {
    const { squares } = this;
    const moves = this.#moves;
    const sizeBefore = squares.size;
    const made = moves[square] + 1;
    this.#successors(squares.xs[square], squares.ys[square], (x, y) => {
      const total = made + this.#estimate(x, y);
      if (total > this.#maxMoves) return;
      const next = squares.add(x, y);
      const isNoShorter = next < moves.length && moves[next] <= made;
      if (isNoShorter) return;
      moves[next] = made;
      this.#parents[next] = square;
      this.#queue.push(total, next);
    });
    this.#budget.spend(Math.max(squares.size - sizeBefore, this.#leastCost));
  }

  /**
   * About what the whole flood would spend, judged by how it grew in the moves that it `made` before it ran out. Like
   * the budget itself, it guesses at least twice what was spent. Only the advice in a refusal rests on it.
   */
  #foreseenCost(made: number): number {
    const { spent } = this.#budget;
    if (made >= this.#expectedMoves) return 2 * spent;
    // A flood grows with the moves along a thin board, and with their square in the open.
    const sizeAtHalfway = this.#moves.reduce((count, moves) => (moves <= made / 2 ? count + 1 : count), 0);
    const exponent = Math.min(2, Math.log2(this.size() / sizeAtHalfway));
    const byGrowth = spent * (this.#expectedMoves / made) ** exponent;
    // A rider finds many squares in one move, and each of those has still to be moved on from.
    const bySquaresFound = (spent / this.#expanded) * this.size();
    return Math.max(2 * spent, byGrowth, bySquaresFound);
  }
}
