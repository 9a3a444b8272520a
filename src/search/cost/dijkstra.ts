// Dijkstra's search, in order of cost and then of moves. All moves onto a square cost the same, so the first one found
// is the best, and no square is queued twice.
import { ListQueue } from '../../math/list-queue.js';
import { HIGHEST_COST, type CostGrid } from '../../model/cost-grid.js';
import type { GridRule } from '../../model/padded-board.js';

export interface Goal {
  /** Called once for each square found, with its least cost and then fewest moves. `entry` is for `pathTo`. */
  arrive(at: number, cost: number, moves: number, entry: number): void;
  /** Whether nothing is gained by moving on from squares with this cost and these moves, or from any later ones. */
  isMet(cost: number, moves: number): boolean;
}

/** All memory is set aside once. A search touches, and afterwards resets, only what it finds. */
export class Dijkstra {
  readonly #grid: CostGrid;
  readonly #leaps: readonly GridRule[];
  readonly #rides: readonly GridRule[];
  /** For each square and ride, how many steps onward are known to be possible and to land on squares already found. */
  readonly #ridden: Int32Array;

  // An entry is a square's place in the order of finding, from 1.
  readonly #squares: Int32Array;
  readonly #parents: Int32Array;
  readonly #moves: Int32Array;
  readonly #links: Int32Array;
  #nextEntry = 1;

  readonly #byCost: ListQueue;
  /** The entries that have the cost being worked on. */
  readonly #byMoves: ListQueue;

  constructor(grid: CostGrid, rules: readonly GridRule[]) {
    this.#grid = grid;
    this.#leaps = rules.filter(({ range }) => range === 1);
    this.#rides = rules.filter(({ range }) => range > 1);
    this.#ridden = new Int32Array(grid.free.length * this.#rides.length);

    const area = grid.board.width * grid.board.height;
    this.#squares = new Int32Array(area + 1);
    this.#parents = new Int32Array(area + 1);
    this.#moves = new Int32Array(area + 1);
    this.#links = new Int32Array(area + 1);
    this.#byCost = new ListQueue(this.#links, HIGHEST_COST);
    this.#byMoves = new ListQueue(this.#links, area);
  }

  /** Starts cost nothing, and may be blocked. */
  run(starts: ReadonlySet<number>, goal: Goal): void {
    try {
      for (const at of starts) {
        const entry = this.#find(at, 0);
        this.#moves[entry] = 0;
        this.#byCost.push(0, entry);
        goal.arrive(at, 0, 0, entry);
      }
      while (!this.#byCost.isEmpty && this.#leaveCheapest(goal));
    } finally {
      this.#reset();
    }
  }

  /** The squares from a start to an entry of the last search. */
  pathTo(entry: number): number[] {
    const path: number[] = [];
    for (; entry !== 0; entry = this.#parents[entry]) path.push(this.#squares[entry]);
    return path.reverse();
  }

  /** Moves on from all squares of the least cost in the queue. False once the goal is met. */
  #leaveCheapest(goal: Goal): boolean {
    const byCost = this.#byCost;
    const byMoves = this.#byMoves;
    const links = this.#links;
    const cost = byCost.least;
    for (let entry = byCost.takeList(); entry !== 0;) {
      const next = links[entry];
      byMoves.push(this.#moves[entry], entry);
      entry = next;
    }
    while (!byMoves.isEmpty) {
      const moves = byMoves.least;
      if (goal.isMet(cost, moves)) return false;
      const firstNew = this.#nextEntry;
      for (let entry = byMoves.takeList(); entry !== 0; entry = links[entry]) this.#leave(entry);
      for (let entry = firstNew, end = this.#nextEntry; entry < end; entry++) {
        const at = this.#squares[entry];
        const price = this.#grid.costs[at];
        this.#moves[entry] = moves + 1;
        if (price === 0) byMoves.push(moves + 1, entry);
        else byCost.push(cost + price, entry);
        goal.arrive(at, cost + price, moves + 1, entry);
      }
    }
    return true;
  }

  #leave(entry: number): void {
    const from = this.#squares[entry];
    for (const rule of this.#leaps) {
      if (this.#grid.unseen[from + rule.offset] === 1 && this.#canStep(from, rule)) {
        this.#find(from + rule.offset, entry);
      }
    }
    for (let ride = 0; ride < this.#rides.length; ride++) this.#ride(entry, ride);
  }

  #find(at: number, parent: number): number {
    this.#squares[this.#nextEntry] = at;
    this.#parents[this.#nextEntry] = parent;
    this.#grid.unseen[at] = 0;
    return this.#nextEntry++;
  }

  /** Stretches that were ridden before are skipped and joined, as in union-find. Riding each again would be cubic. */
  #ride(entry: number, ride: number): void {
    const ridden = this.#ridden;
    const rides = this.#rides.length;
    const rule = this.#rides[ride];
    for (let at = this.#squares[entry], left = rule.range; left > 0;) {
      const mark = at * rides + ride;
      const known = ridden[mark];
      // With no limit, whoever rode here before went to the end.
      if (known === 0 ? !this.#canStep(at, rule) : left === Infinity) return;
      const steps = known || 1;
      at += steps * rule.offset;
      left -= steps;
      ridden[mark] = steps + ridden[at * rides + ride];
      if (this.#grid.unseen[at] === 1) this.#find(at, entry);
    }
  }

  #canStep(from: number, { offset, via }: GridRule): boolean {
    const { free } = this.#grid;
    for (let i = 0; i < via.length; i++) if (free[from + via[i]] === 0) return false;
    return free[from + offset] === 1;
  }

  #reset(): void {
    const rides = this.#rides.length;
    for (let entry = 1; entry < this.#nextEntry; entry++) {
      for (let ride = 0; ride < rides; ride++) this.#ridden[this.#squares[entry] * rides + ride] = 0;
    }
    this.#grid.forget(this.#squares, this.#nextEntry);
    this.#nextEntry = 1;
    this.#byCost.clear();
    this.#byMoves.clear();
  }
}
