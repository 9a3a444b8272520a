// Dijkstra's search over the model's moves, for any kind of rule. Squares are cells of the problem's costs.
import { BucketQueue } from '../../math/bucket-queue.js';
import { Budget } from '../../model/budget.js';
import type { CostGrid } from '../../model/cost-grid.js';
import type { Problem } from '../../model/problem.js';
import { successorsAround } from '../../model/successors.js';
import type { Asked } from '../method.js';

/** The best way to a cell. */
interface Arrival {
  readonly cell: number;
  readonly cost: number;
  readonly moves: number;
  readonly previous: Arrival | undefined;
}

/** Each cell that can be reached, once, in order of cost and then of moves. */
function* arrivalsFrom(problem: Problem, starts: Iterable<number>): Generator<Arrival> {
  const { board, costs } = problem.costs as CostGrid;
  // The board bounds this search.
  const successors = successorsAround(problem, [0n, 0n], new Budget(Infinity));
  const byCost = new BucketQueue<Arrival>();
  const byMoves = new BucketQueue<Arrival>();
  const found = new Set(starts);
  for (const cell of found) byCost.push(0, { cell, cost: 0, moves: 0, previous: undefined });

  while (byCost.least !== undefined) {
    const cost = byCost.least;
    while (byCost.least === cost) {
      const arrival = byCost.pop() as Arrival;
      byMoves.push(arrival.moves, arrival);
    }
    for (let previous = byMoves.pop(); previous; previous = byMoves.pop()) {
      yield previous;
      const moves = previous.moves + 1;
      // All moves onto a square cost the same, so the first one found is the best.
      successors(...board.squareAt(previous.cell), (x, y) => {
        const cell = board.cellOf(x, y);
        if (found.has(cell)) return;
        found.add(cell);
        const arrival = { cell, cost: cost + costs[cell], moves, previous };
        if (arrival.cost === cost) byMoves.push(moves, arrival);
        else byCost.push(arrival.cost, arrival);
      });
    }
  }
}

export function cheapestBySearch(problem: Problem, { starts, targets }: Asked<'cheapest'>): number[] | 'unreachable' {
  for (const arrival of arrivalsFrom(problem, starts)) {
    if (!targets.has(arrival.cell)) continue;
    const cells: number[] = [];
    for (let at: Arrival | undefined = arrival; at; at = at.previous) cells.push(at.cell);
    return cells.reverse();
  }
  return 'unreachable';
}

export function reachBySearch(problem: Problem, { starts, maxCost, visit }: Asked<'reach'>): 'done' {
  for (const { cell, cost } of arrivalsFrom(problem, starts)) {
    if (cost > maxCost) break;
    visit(cell, cost);
  }
  return 'done';
}
