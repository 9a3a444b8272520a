// Jump point search: A* over the moves of canonical.ts.
import type { EightWays } from '../../model/eight-ways.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import { CanonicalSearch, LONGEST_JUMP } from './canonical.js';
import { Frontier, NO_CELL, type PricedPath } from './frontier.js';
import { memoryOf } from './memory.js';
import type { Order } from './orders.js';
import type { Targets } from './targets.js';

/** `moveCosts` include the cost of the landing square. */
export function routeByJumps(
  costs: UnitCosts,
  moveCosts: EightWays,
  { starts, targets, order }: { starts: Iterable<number>; targets: Targets; order: Order },
): PricedPath | 'unreachable' {
  return Frontier.searching(memoryOf(costs.map), order, starts, (frontier) =>
    new JumpPointSearch(costs, moveCosts, frontier, targets).route(),
  );
}

class JumpPointSearch extends CanonicalSearch {
  readonly #moveCosts: EightWays;
  readonly #frontier: Frontier;
  readonly #targets: Targets;

  constructor(costs: UnitCosts, moveCosts: EightWays, frontier: Frontier, targets: Targets) {
    super(costs);
    this.#moveCosts = moveCosts;
    this.#frontier = frontier;
    this.#targets = targets;
  }

  route(): PricedPath | 'unreachable' {
    const frontier = this.#frontier;
    for (let cell = frontier.next(); cell !== NO_CELL; cell = frontier.next()) {
      if (this.#targets.cells.has(cell)) return this.#filledIn(frontier.pathTo(cell));
      this.moveOn(cell, frontier.parents[cell]);
    }
    return 'unreachable';
  }

  protected jump(from: number, ahead: number, sideways: number): void {
    const { costs } = this;
    const { firstCell, lastCell, cells } = this.#targets;
    let wasLeftOpen = costs.isOpen(from + sideways);
    let wasRightOpen = costs.isOpen(from - sideways);
    for (let moves = 1, to = from + ahead; costs.isOpen(to); moves++, to += ahead) {
      const isLeftOpen = costs.isOpen(to + sideways);
      const isRightOpen = costs.isOpen(to - sideways);
      const passesCorner = (isLeftOpen && !wasLeftOpen) || (isRightOpen && !wasRightOpen);
      const isTarget = to >= firstCell && to <= lastCell && cells.has(to);
      if (passesCorner || isTarget || moves === LONGEST_JUMP) {
        return this.#offer(from, to, moves, moves * this.#moveCosts.straight);
      }
      wasLeftOpen = isLeftOpen;
      wasRightOpen = isRightOpen;
    }
  }

  protected moveDiagonally(from: number, to: number): void {
    this.#offer(from, to, 1, this.#moveCosts.diagonal);
  }

  #offer(from: number, to: number, moves: number, cost: number): void {
    const frontier = this.#frontier;
    const totalCost = frontier.costs[from] + cost;
    const totalMoves = frontier.moves[from] + moves;
    if (frontier.isBetter(to, totalCost, totalMoves)) frontier.offer(to, from, totalCost, totalMoves);
  }

  /** The path with the squares that its jumps passed over. */
  #filledIn({ cells: jumpPoints, costs: costsSoFar }: PricedPath): PricedPath {
    const path = { cells: [jumpPoints[0]], costs: [0] };
    for (let i = 1; i < jumpPoints.length; i++) {
      const moves = this.#frontier.moves[jumpPoints[i]] - this.#frontier.moves[jumpPoints[i - 1]];
      const direction = (jumpPoints[i] - jumpPoints[i - 1]) / moves;
      const costOfMove = (costsSoFar[i] - costsSoFar[i - 1]) / moves;
      for (let move = 1; move <= moves; move++) {
        path.cells.push(jumpPoints[i - 1] + move * direction);
        path.costs.push(costsSoFar[i - 1] + move * costOfMove);
      }
    }
    return path;
  }
}
