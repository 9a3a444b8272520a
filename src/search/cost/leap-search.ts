// The cheapest route for a piece that only leaps, where every rule costs 1 and no square costs 0. It goes in two
// passes. The first is Dijkstra's search by cost alone, which is far quicker than one that also counts moves. The
// second is a breadth-first search back from the target,
// which finds among the cheapest routes one with the fewest moves.
import type { ListQueue } from '../../math/list-queue.js';
import type { Step } from '../../model/step.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import type { PricedPath } from './frontier.js';
import { memoryOf, type SearchMemory } from './memory.js';
import type { Targets } from './targets.js';

/**
 * Once this many levels have been numbered, the numbering starts again, so that the next search stays within 31 bits.
 */
const MOST_LEVELS = 2 ** 29;

/** Stands for the cost of a square that is blocked for this unit alone. */
const CLOSED = -1;

/**
 * An _entry_ is a square's place in the order of finding. Entries are counted from 1, so that 0 can stand for none.
 * A _level_ is all the squares that cost the same to reach. Levels are numbered in order of that cost.
 */
export class LeapSearch {
  readonly #costs: UnitCosts;
  readonly #memory: SearchMemory;
  /** The piece's steps, as differences between cells. */
  readonly #offsets: readonly number[];
  /** The same offsets, filled up to a multiple of eight with leaps of 0, which find nothing. */
  readonly #leaps: Int32Array;

  constructor(costs: UnitCosts, steps: readonly Step[]) {
    const { board } = costs;
    this.#costs = costs;
    this.#memory = memoryOf(costs.map);
    this.#offsets = steps.filter((step) => board.fits(step)).map((step) => board.offsetOf(step));
    this.#leaps = new Int32Array(8 * Math.ceil(this.#offsets.length / 8));
    this.#leaps.set(this.#offsets);
  }

  /** No start may be a target. */
  route(starts: ReadonlySet<number>, targets: Targets): PricedPath | 'unreachable' {
    const memory = this.#memory;
    if (memory.levels > MOST_LEVELS) {
      memory.levels = 0;
      memory.levelOf.fill(0);
    }
    const firstLevel = memory.levels + 1;
    const ends = this.#cheapestTargets(starts, targets);
    if (ends.length === 0) return 'unreachable';
    const cells = this.#shortestBack(ends, firstLevel);
    return { cells, costs: this.#costs.along(cells) };
  }

  /**
   * The first pass. It returns all the targets that share the least cost, and notes the level of each square expanded.
   */
  #cheapestTargets(starts: ReadonlySet<number>, targets: Targets): number[] {
    const memory = this.#memory;
    // This search counts no moves, so that array is free to hold the squares of one level.
    const { found: squares, links, moves: level, levelOf, byCost: queue } = memory;
    const costs = this.#costs;
    const { unseen, costs: mapCosts } = costs.map;
    let end = 1;
    for (const at of starts) {
      squares[end] = at;
      unseen[at] = 0;
      queue.push(0, end++);
    }
    let best = Infinity;
    let ends: number[] = [];
    while (!queue.isEmpty && queue.least + targets.leastPrice <= best) {
      const cost = queue.least;
      memory.levels++;
      const size = gatherLevel(queue.takeList(), links, squares, level, levelOf, memory.levels);
      const firstNew = end;
      for (let i = 0; i < this.#leaps.length; i += 8) {
        end = leapEight(this.#leaps, i, level, size, unseen, squares, end);
      }
      const mayHaveTarget = readCosts(squares, links, firstNew, end, mapCosts, targets.firstCell, targets.lastCell);
      if (costs.hasOwnCosts) readOwnCosts(squares, links, firstNew, end, costs);
      enqueue(queue, cost, links, firstNew, end);
      if (!mayHaveTarget) continue;
      for (let entry = firstNew; entry < end; entry++) {
        const at = squares[entry];
        if (!targets.cells.has(at)) continue;
        const total = cost + costs.at(at);
        if (total < best) ends = [];
        best = Math.min(best, total);
        if (total === best) ends.push(at);
      }
    }
    queue.clear();
    costs.map.forget(squares, end);
    return ends;
  }

  /**
   * The second pass. All moves onto a square cost the same, so a cheapest route comes to it from a neighbour of the
   * earliest level. The search goes back along such moves until it meets a start.
   * Each entry's link leads toward the target.
   */
  #shortestBack(ends: readonly number[], firstLevel: number): number[] {
    const { found: squares, links, levelOf, levels } = this.#memory;
    const { map } = this.#costs;
    let end = 1;
    function find(at: number, link: number): void {
      squares[end] = at;
      links[end++] = link;
      map.unseen[at] = 0;
    }
    for (const at of ends) find(at, 0);
    for (let entry = 1; ; entry++) {
      let earliest = levels;
      for (const offset of this.#offsets) {
        const level = levelOf[squares[entry] - offset];
        // A level before the first is left over from an earlier search.
        if (level >= firstLevel && level < earliest) earliest = level;
      }
      for (const offset of this.#offsets) {
        const at = squares[entry] - offset;
        if (levelOf[at] !== earliest) continue;
        const isStart = earliest === firstLevel;
        if (isStart) {
          const path = [at];
          for (let next = entry; next !== 0; next = links[next]) path.push(squares[next]);
          map.forget(squares, end);
          return path;
        }
        if (map.unseen[at] === 1) find(at, entry);
      }
    }
  }
}

// The loops that take the time stand apart, where the engine compiles each with its arrays in registers.

/** Copies the squares of a list of entries into `level`, gives them that level's number, and returns their count. */
function gatherLevel(
  first: number,
  links: Int32Array,
  squares: Int32Array,
  level: Int32Array,
  levelOf: Int32Array,
  levelNumber: number,
): number {
  let size = 0;
  for (let entry = first; entry !== 0; entry = links[entry]) level[size++] = squares[entry];
  for (let i = 0; i < size; i++) levelOf[level[i]] = levelNumber;
  return size;
}

/**
 * Appends to `squares` the unseen squares that eight leaps from a level find, and returns the new end. The eight are
 * written out because a loop over them takes 60% longer.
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

/** The square is always written, and is kept only if it is unseen, since a branch would be unpredictable. */
const append = (at: number, unseen: Uint8Array, squares: Int32Array, end: number): number => {
  squares[end] = at;
  end = (end + unseen[at]) | 0;
  unseen[at] = 0;
  return end;
};

/**
 * Puts the cost of each new entry in its link, which is free until the entry is queued. Reading all the costs first lets
 * their cache misses overlap. It tells whether any of the squares lies between the cells `low` and `high`.
 */
function readCosts(
  squares: Int32Array,
  links: Int32Array,
  first: number,
  end: number,
  costs: Uint16Array,
  low: number,
  high: number,
): boolean {
  let isAnyBetween = false;
  for (let entry = first; entry < end; entry++) {
    const at = squares[entry];
    links[entry] = costs[at];
    // One test of the sign bit shows that neither difference is negative.
    if (((at - low) | (high - at)) >= 0) isAnyBetween = true;
  }
  return isAnyBetween;
}

/** Replaces the map's costs, which `readCosts` put in the links, by the unit's own. */
function readOwnCosts(squares: Int32Array, links: Int32Array, first: number, end: number, costs: UnitCosts): void {
  for (let entry = first; entry < end; entry++) {
    const cost = costs.at(squares[entry]);
    links[entry] = cost === Infinity ? CLOSED : cost;
  }
}

/** Queues each new entry at `cost` plus the cost of landing on it, which its link holds. */
function enqueue(queue: ListQueue, cost: number, links: Int32Array, first: number, end: number): void {
  for (let entry = first; entry < end; entry++) if (links[entry] !== CLOSED) queue.push(cost + links[entry], entry);
}
