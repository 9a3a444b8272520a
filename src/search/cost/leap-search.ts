// The cheapest route for a piece that only leaps, where no square costs 0. It ignores moves while it searches by cost,
// which is far quicker, and then finds the fewest among the cheapest routes by a breadth-first search back.
import { ListQueue } from '../../math/list-queue.js';
import { HIGHEST_COST, type CostGrid } from '../../model/cost-grid.js';
import type { Step } from '../../model/step.js';

export interface Targets {
  readonly squares: ReadonlySet<number>;
  /** The least and greatest of them, which spare most squares a look in the set. */
  readonly first: number;
  readonly last: number;
  /** The least that landing on one costs. */
  readonly price: number;
}

/** Needs free squares. */
export function targetsOf({ free, costs }: CostGrid, squares: ReadonlySet<number>): Targets {
  let first = free.length;
  let last = 0;
  let price = HIGHEST_COST;
  for (const cell of squares) {
    first = Math.min(first, cell);
    last = Math.max(last, cell);
    price = Math.min(price, costs[cell]);
  }
  return { squares, first, last, price };
}

export class LeapSearch {
  readonly #grid: CostGrid;
  /** The piece's steps, as differences between cells. */
  readonly #offsets: readonly number[];
  readonly #leaps: Int32Array;
  /** The squares found, in order from entry 1. */
  readonly #squares: Int32Array;
  readonly #links: Int32Array;
  readonly #queue: ListQueue;
  /** The squares of one cost. */
  readonly #level: Int32Array;
  /** The number of the level in which each square was left. Numbers go on from search to search, so none is cleared. */
  readonly #levelOf: Int32Array;
  #levels = 0;

  constructor(grid: CostGrid, steps: readonly Step[]) {
    const { board } = grid;
    this.#grid = grid;
    this.#offsets = steps.filter((step) => board.fits(step)).map((step) => board.offsetOf(step));
    // Leaps are tried eight at a time. Those of 0 that fill up the last eight find nothing.
    this.#leaps = new Int32Array(8 * Math.ceil(this.#offsets.length / 8));
    this.#leaps.set(this.#offsets);
    const entries = board.width * board.height + 2;
    this.#squares = new Int32Array(entries);
    this.#links = new Int32Array(entries);
    this.#level = new Int32Array(entries);
    this.#levelOf = new Int32Array(grid.free.length);
    this.#queue = new ListQueue(this.#links, HIGHEST_COST);
  }

  /** The squares of the route. No start may be a target. */
  path(starts: ReadonlySet<number>, targets: Targets): number[] | undefined {
    if (this.#levels > 2 ** 29) this.#levelOf.fill((this.#levels = 0));
    const firstLevel = this.#levels + 1;
    const ends = this.#cheapestOf(starts, targets);
    return ends.length === 0 ? undefined : this.#shortestBack(ends, firstLevel);
  }

  /** All the targets that share the least cost. */
  #cheapestOf(starts: ReadonlySet<number>, targets: Targets): number[] {
    const [queue, squares, level, { unseen, costs }] = [this.#queue, this.#squares, this.#level, this.#grid];
    let end = 1;
    for (const at of starts) {
      squares[end] = at;
      unseen[at] = 0;
      queue.push(0, end++);
    }
    let [best, ends]: [number, number[]] = [Infinity, []];
    while (!queue.isEmpty && queue.least + targets.price <= best) {
      const cost = queue.least;
      const size = gather(queue.takeList(), this.#links, squares, level, this.#levelOf, ++this.#levels);
      const firstNew = end;
      for (let i = 0; i < this.#leaps.length; i += 8) {
        end = leapEight(this.#leaps, i, level, size, unseen, squares, end);
      }
      if (!enqueue(queue, cost, squares, this.#links, firstNew, end, costs, targets)) continue;
      for (let entry = firstNew; entry < end; entry++) {
        const at = squares[entry];
        if (cost + costs[at] > best || !targets.squares.has(at)) continue;
        if (cost + costs[at] < best) [best, ends] = [cost + costs[at], []];
        ends.push(at);
      }
    }
    queue.clear();
    this.#grid.forget(squares, end);
    return ends;
  }

  /** A cheapest route comes to a square from one of its earliest neighbours. `#links` now lead towards the target. */
  #shortestBack(ends: readonly number[], firstLevel: number): number[] {
    const squares = this.#squares;
    const links = this.#links;
    const levelOf = this.#levelOf;
    const { unseen } = this.#grid;
    let end = 1;
    function find(at: number, link: number): void {
      squares[end] = at;
      links[end++] = link;
      unseen[at] = 0;
    }
    for (const at of ends) find(at, 0);
    for (let entry = 1; ; entry++) {
      let earliest = this.#levels;
      for (const offset of this.#offsets) {
        const level = levelOf[squares[entry] - offset];
        if (level >= firstLevel && level < earliest) earliest = level;
      }
      for (const offset of this.#offsets) {
        const at = squares[entry] - offset;
        if (levelOf[at] !== earliest) continue;
        if (earliest === firstLevel) {
          const path = [at];
          for (let next = entry; next !== 0; next = links[next]) path.push(squares[next]);
          this.#grid.forget(squares, end);
          return path;
        }
        if (unseen[at] === 1) find(at, entry);
      }
    }
  }
}

// The three loops that take the time stand apart, where the engine compiles each with its arrays in registers.

/** Copies a list's squares into `level`, numbers them, and gives their count. */
function gather(
  first: number,
  links: Int32Array,
  squares: Int32Array,
  level: Int32Array,
  levelOf: Int32Array,
  number: number,
): number {
  let size = 0;
  for (let entry = first; entry !== 0; entry = links[entry]) level[size++] = squares[entry];
  for (let i = 0; i < size; i++) levelOf[level[i]] = number;
  return size;
}

/**
 * Appends the unseen squares that eight leaps find, and gives the new end. Each is written in any case and kept only if
 * unseen, since a branch would be unpredictable. A loop over the leaps takes 60% longer.
 */
function leapEight(
  leaps: Int32Array,
  first: number,
  level: Int32Array,
  size: number,
  unseen: Uint8Array,
  squares: Int32Array,
  end: number,
): number {
  // prettier-ignore
  const a = leaps[first], b = leaps[first + 1], c = leaps[first + 2], d = leaps[first + 3],
    e = leaps[first + 4], f = leaps[first + 5], g = leaps[first + 6], h = leaps[first + 7];
  for (let i = 0; i < size; i++) {
    const from = level[i];
    end = append((from + a) | 0, unseen, squares, end);
    end = append((from + b) | 0, unseen, squares, end);
    end = append((from + c) | 0, unseen, squares, end);
    end = append((from + d) | 0, unseen, squares, end);
    end = append((from + e) | 0, unseen, squares, end);
    end = append((from + f) | 0, unseen, squares, end);
    end = append((from + g) | 0, unseen, squares, end);
    end = append((from + h) | 0, unseen, squares, end);
  }
  return end;
}

const append = (at: number, unseen: Uint8Array, squares: Int32Array, end: number): number => {
  squares[end] = at;
  end = (end + unseen[at]) | 0;
  unseen[at] = 0;
  return end;
};

/** Queues new entries by their cost, and tells whether any square of theirs lies between the first and last target. */
function enqueue(
  queue: ListQueue,
  cost: number,
  squares: Int32Array,
  links: Int32Array,
  first: number,
  end: number,
  costs: Uint16Array,
  { first: low, last: high }: Targets,
): boolean {
  let isAnyBetween = false;
  for (let entry = first; entry < end; entry++) {
    const at = squares[entry];
    // The link is free until the entry is queued. Reading all costs first lets their cache misses overlap.
    links[entry] = costs[at];
    if (((at - low) | (high - at)) >= 0) isAnyBetween = true;
  }
  for (let entry = first; entry < end; entry++) queue.push(cost + links[entry], entry);
  return isAnyBetween;
}
