// The orders in which Dijkstra's search may take its squares. In each, a square is taken only when its best way is known.
import { Gauge } from '../../math/gauge.js';
import type { PairQueue } from '../../math/pair-queue.js';
import type { GridRule, PaddedBoard } from '../../model/padded-board.js';
import { isRide } from './rides.js';
import type { Targets } from './targets.js';

export interface Order {
  /** Queues a cell to which a way with this cost and these moves has been found. */
  enqueue(queue: PairQueue, cell: number, cost: number, moves: number): void;
}

export const BY_COST_THEN_MOVES: Order = {
  enqueue: (queue, cell, cost, moves) => queue.push(cost, moves, cell),
};

/** What a piece needs at least for an offset: the sum of its rules' costs, and the number of its moves. */
export interface Gauges {
  readonly ruleCosts: Gauge;
  readonly moves: Gauge;
  readonly cheapestRule: number;
}

/**
 * A rider's gauges are 0 for every offset, since it may cross the map in a move, and its rides must go cheapest first.
 */
export function gaugesOf(rules: readonly GridRule[]): Gauges {
  const leaps = rules.some(isRide) ? [] : rules;
  return {
    ruleCosts: new Gauge(leaps),
    moves: new Gauge(leaps.map(({ step }) => ({ step, cost: 1 }))),
    cheapestRule: rules.length === 0 ? 1 : Math.min(...rules.map(({ cost }) => cost)),
  };
}

/**
 * The order of A*: by cost and then by moves, each with an estimate added of what is still to come. No move lowers an
 * estimate by more than it costs, so the first target to be taken has the best route.
 */
export class TowardTargets implements Order {
  readonly #board: PaddedBoard;
  readonly #targets: Targets;
  readonly #gauges: Gauges;
  readonly #leastCost: number;
  /** What the last move costs beyond the estimate, which takes every square to have the least cost. */
  readonly #lastMoveExtra: number;

  constructor(board: PaddedBoard, targets: Targets, gauges: Gauges, leastCost: number) {
    this.#board = board;
    this.#targets = targets;
    this.#gauges = gauges;
    this.#leastCost = leastCost;
    this.#lastMoveExtra = gauges.cheapestRule * (targets.leastPrice - leastCost);
  }

  enqueue(queue: PairQueue, cell: number, cost: number, moves: number): void {
    const { left, right, bottom, top, cells } = this.#targets;
    const y = this.#board.rowOf(cell);
    const x = cell - this.#board.cellOf(0, y);
    // The way to the nearest target is no shorter than that to the box round them all.
    const across = Math.max(0, left - x, x - right);
    const up = Math.max(0, bottom - y, y - top);
    const isTarget = across === 0 && up === 0 && cells.has(cell);
    if (isTarget) return queue.push(cost, moves, cell);

    const gauges = this.#gauges;
    const ruleCostsLeft = Math.max(gauges.cheapestRule, gauges.ruleCosts.at(across, up));
    const movesLeft = Math.max(1, gauges.moves.at(across, up));
    const leastTotal = cost + this.#leastCost * ruleCostsLeft + this.#lastMoveExtra;
    queue.push(leastTotal, moves + movesLeft, cell);
  }
}
