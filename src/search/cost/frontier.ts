// What one run of Dijkstra's search knows: the best way so far to each square that it has found, and which come next.
// Of two ways with one cost, the one with fewer moves is the better.
import type { SearchMemory } from './memory.js';
import type { Order } from './orders.js';

const UNSEEN = 0;
const QUEUED = 1;
const SETTLED = 2;

/** The parent of a square on which the search began. */
export const NO_CELL = -1;

/** The squares of a route as cells, and the cost so far at each. */
export interface PricedPath {
  readonly cells: number[];
  readonly costs: number[];
}

export class Frontier {
  readonly costs: Float64Array;
  readonly moves: Int32Array;
  readonly parents: Int32Array;
  readonly #status: Uint8Array;
  readonly #memory: SearchMemory;
  readonly #order: Order;
  #foundCount = 0;

  /** Runs a search from some squares, and leaves the memory ready for the next. */
  static searching<T>(
    memory: SearchMemory,
    order: Order,
    origins: Iterable<number>,
    search: (frontier: Frontier) => T,
  ): T {
    const frontier = new Frontier(memory, order);
    try {
      for (const cell of origins) frontier.offer(cell, NO_CELL, 0, 0);
      return search(frontier);
    } finally {
      for (let i = 0; i < frontier.#foundCount; i++) memory.status[memory.found[i]] = UNSEEN;
      memory.clearMarks(frontier.#foundCount);
      memory.queue.clear();
    }
  }

  private constructor(memory: SearchMemory, order: Order) {
    this.costs = memory.costs;
    this.moves = memory.moves;
    this.parents = memory.parents;
    this.#status = memory.status;
    this.#memory = memory;
    this.#order = order;
  }

  isSettled(cell: number): boolean {
    return this.#status[cell] === SETTLED;
  }

  /** Whether a way with this cost and these moves is better than any that is known. */
  isBetter(cell: number, cost: number, moves: number): boolean {
    if (this.#status[cell] === UNSEEN) return cost !== Infinity;
    return cost < this.costs[cell] || (cost === this.costs[cell] && moves < this.moves[cell]);
  }

  /** Records a way to a cell, and queues the cell. The caller has checked that the way `isBetter`. */
  offer(cell: number, parent: number, cost: number, moves: number): void {
    if (this.#status[cell] === UNSEEN) this.#memory.found[this.#foundCount++] = cell;
    this.#status[cell] = QUEUED;
    this.costs[cell] = cost;
    this.moves[cell] = moves;
    this.parents[cell] = parent;
    this.#order.enqueue(this.#memory.queue, cell, cost, moves);
  }

  /**
   * Marks a cell's way as final. Returns false if it was so already, since a cell is queued again for each better way.
   */
  settle(cell: number): boolean {
    if (this.#status[cell] === SETTLED) return false;
    this.#status[cell] = SETTLED;
    return true;
  }

  /** Settles the next square in the order, and gives it. It gives `NO_CELL` when none is left. */
  next(): number {
    const { queue } = this.#memory;
    while (!queue.isEmpty) {
      const cell = queue.pop();
      if (this.settle(cell)) return cell;
    }
    return NO_CELL;
  }

  pathTo(end: number): PricedPath {
    const cells: number[] = [];
    for (let cell = end; cell !== NO_CELL; cell = this.parents[cell]) cells.push(cell);
    cells.reverse();
    return { cells, costs: cells.map((cell) => this.costs[cell]) };
  }

  /** The cost of each cell, with Infinity where the search has not been. */
  copyOfCosts(): Float64Array {
    const copy = this.costs.slice();
    for (let cell = 0; cell < copy.length; cell++) if (this.#status[cell] === UNSEEN) copy[cell] = Infinity;
    return copy;
  }
}
