// The arrays in which searches by cost work. All units of a map share them, since only one search runs at a time.
// A search touches, and afterwards resets, only what it finds, so its time does not depend on the size of the map.
import { PairQueue } from '../../math/pair-queue.js';
import { ListQueue } from '../../math/list-queue.js';
import { HIGHEST_COST, type CostMap } from '../../model/cost-map.js';

export class SearchMemory {
  /** The cells found, in order. */
  readonly found: Int32Array;
  // A `Frontier` indexes these two by cell, and the search of first-found.ts by the place in `found`.
  readonly moves: Int32Array;
  readonly parents: Int32Array;

  // Only a `Frontier` uses these.
  readonly status: Uint8Array;
  readonly costs: Float64Array;
  readonly queue = new PairQueue();

  // Only the searches of first-found.ts and leap-search.ts use these. The lists of both queues run through `links`.
  readonly links: Int32Array;
  readonly byCost: ListQueue;
  readonly byMoves: ListQueue;
  /**
   * The level of leap-search.ts in which each cell was expanded. Levels count on across searches, so none is cleared.
   */
  readonly levelOf: Int32Array;
  levels = 0;

  #rideMarks = new Uint16Array(0);
  #rides = 0;

  constructor(cells: number) {
    // The search by leaps counts its entries from 1, and writes one past the last.
    const entries = cells + 2;
    this.found = new Int32Array(entries);
    this.moves = new Int32Array(entries);
    this.parents = new Int32Array(entries);
    this.status = new Uint8Array(cells);
    this.costs = new Float64Array(cells);
    this.links = new Int32Array(entries);
    this.byCost = new ListQueue(this.links, HIGHEST_COST);
    this.byMoves = new ListQueue(this.links, cells);
    this.levelOf = new Int32Array(cells);
  }

  /** A mark of 0 for each cell and each of so many rides. A search may mark only the cells that it lists in `found`. */
  marksFor(rides: number): Uint16Array {
    const length = this.status.length * rides;
    if (this.#rideMarks.length < length) this.#rideMarks = new Uint16Array(length);
    this.#rides = rides;
    return this.#rideMarks;
  }

  /** Clears the marks of the first so many cells found. */
  clearMarks(foundCount: number): void {
    const { found } = this;
    const marks = this.#rideMarks;
    const rides = this.#rides;
    for (let i = 0; rides > 0 && i < foundCount; i++) {
      for (let ride = 0; ride < rides; ride++) marks[found[i] * rides + ride] = 0;
    }
    this.#rides = 0;
  }
}

const memories = new WeakMap<CostMap, SearchMemory>();

export function memoryOf(map: CostMap): SearchMemory {
  const memory = memories.get(map) ?? new SearchMemory(map.board.size);
  memories.set(map, memory);
  return memory;
}
