// Dijkstra's search back from some targets, over the whole map. It takes the reverse of the piece's rules, and a move pays
// for the square that the search leaves. It finds ways from blocked squares too, but none through them.
import type { GridRule } from '../../model/padded-board.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import { Frontier, NO_CELL } from './frontier.js';
import { memoryOf } from './memory.js';
import { BY_COST_THEN_MOVES } from './orders.js';
import { isRide, Rides } from './rides.js';

/** For each cell, a cheapest way to a target. */
export interface CellWays {
  /** Infinity where there is no way. */
  readonly costs: Float64Array;
  /** Where the first move lands. It is `NO_CELL` on a target, and means nothing where there is no way. */
  readonly next: Int32Array;
}

/** What is known before a search: each target has a way, which costs nothing. */
export function waysOnlyOn(targets: Iterable<number>, cells: number): CellWays {
  const ways = { costs: new Float64Array(cells).fill(Infinity), next: new Int32Array(cells) };
  for (const cell of targets) {
    ways.costs[cell] = 0;
    ways.next[cell] = NO_CELL;
  }
  return ways;
}

/** Needs the reverse of the piece's rules. They may be any plain rules, and the costs may be any too. */
export function waysByDijkstra(costs: UnitCosts, rules: readonly GridRule[], targets: Iterable<number>): CellWays {
  const memory = memoryOf(costs.map);
  const leaps = rules.filter((rule) => !isRide(rule));
  const rides = new Rides(costs, rules.filter(isRide), memory);

  function moveBack(frontier: Frontier, to: number): void {
    const price = costs.at(to);
    if (price === Infinity) return;
    const moves = frontier.moves[to] + 1;
    for (const { offset, via, cost } of leaps) {
      const total = frontier.costs[to] + cost * price;
      const from = to + offset;
      if (frontier.isBetter(from, total, moves) && costs.areOpen(to, via)) frontier.offer(from, to, total, moves);
    }
    // Rides must be made cheapest first, so each waits in the queue for its turn. Its cell and rule are packed into one
    // number, which ~ makes negative to tell it from a cell.
    for (let ride = 0; ride < rides.count; ride++) {
      if (!rides.mayFindNew(to, ride)) continue;
      const total = frontier.costs[to] + rides.costOf(ride) * price;
      const cellAndRide = to * rides.count + ride;
      memory.queue.push(total, moves, ~cellAndRide);
    }
  }

  function rideBack(frontier: Frontier, cellAndRide: number): void {
    const ride = cellAndRide % rides.count;
    const to = (cellAndRide - ride) / rides.count;
    const total = frontier.costs[to] + rides.costOf(ride) * costs.at(to);
    const moves = frontier.moves[to] + 1;
    rides.visitNew(to, ride, (from) => {
      if (frontier.isBetter(from, total, moves)) frontier.offer(from, to, total, moves);
    });
  }

  return Frontier.searching(memory, BY_COST_THEN_MOVES, targets, (frontier) => {
    while (!memory.queue.isEmpty) {
      const item = memory.queue.pop();
      if (item < 0) rideBack(frontier, ~item);
      else if (frontier.settle(item)) moveBack(frontier, item);
    }
    return { costs: frontier.copyOfCosts(), next: frontier.parents.slice() };
  });
}
