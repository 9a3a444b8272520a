// Dijkstra's search over the model's moves, for any kind of rule. Squares are cells of the problem's costs.
import { PairQueue } from '../../math/pair-queue.js';
import { Budget } from '../../model/budget.js';
import { pieceOf } from '../../model/piece.js';
import { problemOf, type Problem } from '../../model/problem.js';
import { reverse, type Rule } from '../../model/rule.js';
import { successorsAround } from '../../model/successors.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import { waysOnlyOn, type CellWays } from '../../search/cost/backwards.js';
import { NO_CELL, type PricedPath } from '../../search/cost/frontier.js';
import type { Asked } from '../method.js';

/** The best way that is known to a cell. */
interface Arrival {
  readonly cell: number;
  readonly cost: number;
  readonly moves: number;
  readonly previous: Arrival | undefined;
}

/** Visits each move from a cell, with the cost of its rule. */
type Moves = (cell: number, visit: (other: number, ruleCost: number) => void) => void;

export function cheapestBySearch(problem: Problem, { starts, targets }: Asked<'cheapest'>): PricedPath | 'unreachable' {
  for (const arrival of arrivalsFrom(problem, starts, 'forwards')) {
    if (!targets.has(arrival.cell)) continue;
    const path: Arrival[] = [];
    for (let at: Arrival | undefined = arrival; at; at = at.previous) path.push(at);
    path.reverse();
    return { cells: path.map(({ cell }) => cell), costs: path.map(({ cost }) => cost) };
  }
  return 'unreachable';
}

export function reachBySearch(problem: Problem, { starts, maxCost, visit }: Asked<'reach'>): 'done' {
  for (const { cell, cost } of arrivalsFrom(problem, starts, 'forwards')) {
    if (cost > maxCost) break;
    visit(cell, cost);
  }
  return 'done';
}

export function waysBySearch(problem: Problem, { targets }: Asked<'toward'>): CellWays {
  const costs = problem.costs as UnitCosts;
  const ways = new Map<number, Arrival>();
  for (const arrival of arrivalsFrom(problem, targets, 'backwards')) ways.set(arrival.cell, arrival);

  // No move lands on a blocked square, so the search back misses them all. Each of them is given its best first move.
  const movesFrom = movesOf(problem, problem.piece.rules);
  for (const cell of costs.board.cells()) {
    if (costs.isOpen(cell)) continue;
    movesFrom(cell, (next, ruleCost) => {
      const onward = ways.get(next);
      if (!onward) return;
      const way = extended(onward, cell, ruleCost * costs.at(next));
      if (isBetter(way, ways.get(cell))) ways.set(cell, way);
    });
  }
  const found = waysOnlyOn(targets, costs.board.size);
  for (const { cell, cost, previous } of ways.values()) {
    found.costs[cell] = cost;
    found.next[cell] = previous?.cell ?? NO_CELL;
  }
  return found;
}

/** Each cell that can be reached, once, in order of cost and then of moves. */
function* arrivalsFrom(
  problem: Problem,
  origins: Iterable<number>,
  direction: 'forwards' | 'backwards',
): Generator<Arrival> {
  const costs = problem.costs as UnitCosts;
  const { rules } = problem.piece;
  const movesFrom = movesOf(problem, direction === 'forwards' ? rules : rules.map(reverse));
  const best = new Map<number, Arrival>();
  const settled = new Set<number>();
  const queue = new PairQueue();
  function offer(arrival: Arrival): void {
    if (arrival.cost === Infinity || !isBetter(arrival, best.get(arrival.cell))) return;
    best.set(arrival.cell, arrival);
    queue.push(arrival.cost, arrival.moves, arrival.cell);
  }

  for (const cell of origins) offer({ cell, cost: 0, moves: 0, previous: undefined });
  while (!queue.isEmpty) {
    const arrival = best.get(queue.pop()) as Arrival;
    if (settled.has(arrival.cell)) continue;
    settled.add(arrival.cell);
    yield arrival;
    movesFrom(arrival.cell, (other, ruleCost) => {
      const landing = direction === 'forwards' ? other : arrival.cell;
      offer(extended(arrival, other, ruleCost * costs.at(landing)));
    });
  }
}

function extended(previous: Arrival, cell: number, costOfMove: number): Arrival {
  return { cell, cost: previous.cost + costOfMove, moves: previous.moves + 1, previous };
}

function isBetter(arrival: Arrival, known: Arrival | undefined): boolean {
  return !known || arrival.cost < known.cost || (arrival.cost === known.cost && arrival.moves < known.moves);
}

/** The model does not say which rule made a move, so it is asked about the rules of each cost in turn. */
function movesOf(problem: Problem, rules: readonly Rule[]): Moves {
  const { board } = problem.costs as UnitCosts;
  const groups = [...new Set(rules.map(({ cost }) => cost))].map((cost) => {
    const piece = pieceOf(rules.filter((rule) => rule.cost === cost));
    // The size of the board bounds this search, so it needs no budget.
    const successors = successorsAround(problemOf({ ...problem, piece }), [0n, 0n], new Budget(Infinity));
    return { ruleCost: cost ?? 1, successors };
  });
  return (cell, visit) => {
    for (const { ruleCost, successors } of groups) {
      successors(...board.squareAt(cell), (x, y) => visit(board.cellOf(x, y), ruleCost));
    }
  };
}
