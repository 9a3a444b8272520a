// Dijkstra's search for a piece whose rules all cost 1, in order of cost and then of moves. All moves onto a square then
// cost the same, so the first one found is the best, and no square is queued twice.
import type { GridRule } from '../../model/padded-board.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import type { PricedPath } from './frontier.js';
import { memoryOf, type SearchMemory } from './memory.js';
import { isRide, Rides } from './rides.js';
import type { Targets } from './targets.js';

/** What a search is for. */
interface Goal {
  /** Called once for each square found, with its least cost and then fewest moves. */
  arrive(cell: number, cost: number, moves: number, entry: number): void;
  /** Whether nothing is gained by moving on from squares with this cost and these moves, or from any later ones. */
  isMet(cost: number, moves: number): boolean;
}

/**
 * An _entry_ is a square's place in the order of finding. Entries are counted from 1, so that 0 can stand for none. The
 * memory's arrays are indexed by entries.
 */
export class FirstFoundSearch {
  readonly #costs: UnitCosts;
  readonly #memory: SearchMemory;
  readonly #leaps: readonly GridRule[];
  readonly #rides: readonly GridRule[];
  #nextEntry = 1;

  constructor(costs: UnitCosts, rules: readonly GridRule[]) {
    this.#costs = costs;
    this.#memory = memoryOf(costs.map);
    this.#leaps = rules.filter((rule) => !isRide(rule));
    this.#rides = rules.filter(isRide);
  }

  route(starts: Iterable<number>, targets: Targets): PricedPath | 'unreachable' {
    const { firstCell, lastCell, cells, leastPrice } = targets;
    let best = { cost: Infinity, moves: 0, entry: 0 };
    const isBetter = (cost: number, moves: number): boolean =>
      cost < best.cost || (cost === best.cost && moves < best.moves);
    this.#run(starts, {
      arrive(cell, cost, moves, entry) {
        const isTarget = cell >= firstCell && cell <= lastCell && cells.has(cell);
        if (isTarget && isBetter(cost, moves)) best = { cost, moves, entry };
      },
      isMet: (cost, moves) => !isBetter(cost + leastPrice, moves + 1),
    });
    if (best.entry === 0) return 'unreachable';

    const { found, parents } = this.#memory;
    const path: number[] = [];
    for (let entry = best.entry; entry !== 0; entry = parents[entry]) path.push(found[entry]);
    return { cells: path.reverse(), costs: this.#costs.along(path) };
  }

  /** Visits each square that costs at most `maxCost`. */
  reach(starts: Iterable<number>, maxCost: number, visit: (cell: number, cost: number) => void): void {
    const leastCost = this.#costs.least();
    this.#run(starts, {
      arrive(cell, cost) {
        if (cost <= maxCost) visit(cell, cost);
      },
      isMet: (cost) => cost + leastCost > maxCost,
    });
  }

  #run(starts: Iterable<number>, goal: Goal): void {
    const memory = this.#memory;
    const rides = new Rides(this.#costs, this.#rides, memory);
    try {
      for (const cell of starts) {
        const entry = this.#find(cell, 0);
        memory.moves[entry] = 0;
        memory.byCost.push(0, entry);
        goal.arrive(cell, 0, 0, entry);
      }
      let isGoalMet = false;
      while (!isGoalMet && !memory.byCost.isEmpty) isGoalMet = this.#expandCheapest(rides, goal);
    } finally {
      this.#costs.map.forget(memory.found, this.#nextEntry);
      memory.clearMarks(this.#nextEntry);
      memory.byCost.clear();
      memory.byMoves.clear();
      this.#nextEntry = 1;
    }
  }

  /** Expands the queue's squares of least cost, those with the fewest moves first. Returns whether the goal is met. */
  #expandCheapest(rides: Rides, goal: Goal): boolean {
    const { byCost, byMoves, links, found, moves: movesTo } = this.#memory;
    const cost = byCost.least;
    for (let entry = byCost.takeList(); entry !== 0;) {
      // Both queues run through `links`, so the push overwrites this link.
      const next = links[entry];
      byMoves.push(movesTo[entry], entry);
      entry = next;
    }
    while (!byMoves.isEmpty) {
      const moves = byMoves.least;
      if (goal.isMet(cost, moves)) return true;
      const firstNew = this.#nextEntry;
      for (let entry = byMoves.takeList(); entry !== 0; entry = links[entry]) this.#expand(entry, rides);
      for (let entry = firstNew, end = this.#nextEntry; entry < end; entry++) {
        const price = this.#costs.at(found[entry]);
        if (price === Infinity) continue;
        movesTo[entry] = moves + 1;
        if (price === 0) byMoves.push(moves + 1, entry);
        else byCost.push(cost + price, entry);
        goal.arrive(found[entry], cost + price, moves + 1, entry);
      }
    }
    return false;
  }

  #expand(entry: number, rides: Rides): void {
    const { unseen } = this.#costs.map;
    const from = this.#memory.found[entry];
    for (const { offset, via } of this.#leaps) {
      if (unseen[from + offset] === 1 && this.#costs.areOpen(from, via)) this.#find(from + offset, entry);
    }
    for (let ride = 0; ride < rides.count; ride++) {
      if (rides.mayFindNew(from, ride)) this.#ride(entry, rides, ride);
    }
  }

  #ride(entry: number, rides: Rides, ride: number): void {
    const { unseen } = this.#costs.map;
    rides.visitNew(this.#memory.found[entry], ride, (cell) => {
      if (unseen[cell] === 1) this.#find(cell, entry);
    });
  }

  /** Records a square as found, and returns its entry. */
  #find(cell: number, parent: number): number {
    this.#memory.found[this.#nextEntry] = cell;
    this.#memory.parents[this.#nextEntry] = parent;
    this.#costs.map.unseen[cell] = 0;
    return this.#nextEntry++;
  }
}
