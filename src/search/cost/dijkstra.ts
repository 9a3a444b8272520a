// Dijkstra's search for the cheapest ways from some starts, by any plain rules. In the order `TowardTargets` it is A*.
import type { GridRule } from '../../model/padded-board.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import { Frontier, NO_CELL, type PricedPath } from './frontier.js';
import { memoryOf, type SearchMemory } from './memory.js';
import { BY_COST_THEN_MOVES, type Order } from './orders.js';
import { isRide, Rides } from './rides.js';

export class Dijkstra {
  readonly #costs: UnitCosts;
  readonly #memory: SearchMemory;
  readonly #leaps: readonly GridRule[];
  readonly #rides: readonly GridRule[];

  constructor(costs: UnitCosts, rules: readonly GridRule[]) {
    this.#costs = costs;
    this.#memory = memoryOf(costs.map);
    this.#leaps = rules.filter((rule) => !isRide(rule));
    this.#rides = rules.filter(isRide);
  }

  /** The best route to any target. The result is 'too far' once the search has expanded more than `mostSquares`. */
  route(
    starts: Iterable<number>,
    targets: ReadonlySet<number>,
    order: Order,
    mostSquares: number,
  ): PricedPath | 'unreachable' | 'too far' {
    const rides = new Rides(this.#costs, this.#rides, this.#memory);
    return Frontier.searching(this.#memory, order, starts, (frontier) => {
      for (let expanded = 0; expanded <= mostSquares; expanded++) {
        const cell = frontier.next();
        if (cell === NO_CELL) return 'unreachable';
        if (targets.has(cell)) return frontier.pathTo(cell);
        this.#moveOn(frontier, rides, cell);
      }
      return 'too far';
    });
  }

  /** Visits each square that costs at most `maxCost`. No move costs less than `cheapestMove`. */
  reach(
    starts: Iterable<number>,
    maxCost: number,
    cheapestMove: number,
    visit: (cell: number, cost: number) => void,
  ): void {
    const rides = new Rides(this.#costs, this.#rides, this.#memory);
    Frontier.searching(this.#memory, BY_COST_THEN_MOVES, starts, (frontier) => {
      for (let cell = frontier.next(); cell !== NO_CELL; cell = frontier.next()) {
        const cost = frontier.costs[cell];
        if (cost <= maxCost) visit(cell, cost);
        if (cost + cheapestMove <= maxCost) this.#moveOn(frontier, rides, cell);
      }
    });
  }

  #moveOn(frontier: Frontier, rides: Rides, from: number): void {
    const costs = this.#costs;
    const leaps = this.#leaps;
    const cost = frontier.costs[from];
    const moves = frontier.moves[from] + 1;
    for (let i = 0; i < leaps.length; i++) {
      const rule = leaps[i];
      const to = from + rule.offset;
      if (frontier.isSettled(to)) continue;
      const total = cost + rule.cost * costs.at(to);
      if (frontier.isBetter(to, total, moves) && costs.areOpen(from, rule.via)) frontier.offer(to, from, total, moves);
    }
    for (let ride = 0; ride < rides.count; ride++) this.#rideOn(frontier, rides, from, ride);
  }

  #rideOn(frontier: Frontier, rides: Rides, from: number, ride: number): void {
    if (!rides.mayFindNew(from, ride)) return;
    const cost = frontier.costs[from];
    const moves = frontier.moves[from] + 1;
    rides.visitNew(from, ride, (to) => {
      const total = cost + rides.costOf(ride) * this.#costs.at(to);
      if (frontier.isBetter(to, total, moves)) frontier.offer(to, from, total, moves);
    });
  }
}
