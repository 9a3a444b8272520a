// Canonical Dijkstra (Sturtevant and Rabin, 2016): a search of the whole map over the moves of canonical.ts. A jump
// writes a cost on each square that it passes, and stops where it improves on none. Each move can be undone at the same
// cost, so the way from a target to a square is also the way back.
import { PairQueue } from '../../math/pair-queue.js';
import type { EightWays } from '../../model/eight-ways.js';
import type { GridRule } from '../../model/padded-board.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import { waysOnlyOn, type CellWays } from './backwards.js';
import { CanonicalSearch, LONGEST_JUMP } from './canonical.js';

/** `moveCosts` include the cost of the landing square. */
export function waysByJumps(
  costs: UnitCosts,
  moveCosts: EightWays,
  rules: readonly GridRule[],
  targets: ReadonlySet<number>,
): CellWays {
  const ways = waysOnlyOn(targets, costs.board.size);
  new JumpFlood(costs, moveCosts, ways).run([...targets].filter((cell) => costs.isOpen(cell)));
  const { board } = costs;
  for (let y = 0; y < board.height; y++) addWaysFromBlocked(costs, rules, ways, board.cellOf(0, y));
  return ways;
}

/** No move lands on a blocked square, so the flood misses them all. This gives each in one row its best first move. */
function addWaysFromBlocked(costs: UnitCosts, rules: readonly GridRule[], ways: CellWays, rowStart: number): void {
  const { width, stride } = costs.board;
  const isOpenBeside = (cell: number, offset: number): boolean =>
    costs.isOpen(cell - offset) || costs.isOpen(cell + offset);
  for (let from = rowStart; from < rowStart + width; from++) {
    const isBlockedAndCanMove = !costs.isOpen(from) && (isOpenBeside(from, 1) || isOpenBeside(from, stride));
    if (!isBlockedAndCanMove) continue;
    for (const { offset, via, cost } of rules) {
      const total = ways.costs[from + offset] + cost * costs.at(from + offset);
      if (total >= ways.costs[from] || !costs.areOpen(from, via)) continue;
      ways.costs[from] = total;
      ways.next[from] = from + offset;
    }
  }
}

class JumpFlood extends CanonicalSearch {
  readonly #moveCosts: EightWays;
  readonly #ways: CellWays;
  readonly #queue = new PairQueue();

  constructor(costs: UnitCosts, moveCosts: EightWays, ways: CellWays) {
    super(costs);
    this.#moveCosts = moveCosts;
    this.#ways = ways;
  }

  run(targets: readonly number[]): void {
    const { costs: best, next } = this.#ways;
    for (const cell of targets) this.#enqueue(cell);
    while (!this.#queue.isEmpty) {
      const { first: band, items: cells } = this.#queue.popBucket();
      // A square whose cost has fallen into an earlier band since it was queued has been expanded in that band.
      for (const cell of cells) if (this.#bandOf(best[cell]) === band) this.moveOn(cell, next[cell]);
    }
  }

  protected jump(from: number, ahead: number, sideways: number): void {
    const { costs } = this;
    const { costs: best, next } = this.#ways;
    const { straight } = this.#moveCosts;
    let wasLeftOpen = costs.isOpen(from + sideways);
    let wasRightOpen = costs.isOpen(from - sideways);
    let total = best[from] + straight;
    for (let moves = 1, to = from + ahead; costs.isOpen(to) && total < best[to]; moves++, to += ahead) {
      best[to] = total;
      next[to] = to - ahead;
      total += straight;
      const isLeftOpen = costs.isOpen(to + sideways);
      const isRightOpen = costs.isOpen(to - sideways);
      const passesCorner = (isLeftOpen && !wasLeftOpen) || (isRightOpen && !wasRightOpen);
      if (passesCorner || moves === LONGEST_JUMP) return this.#enqueue(to);
      wasLeftOpen = isLeftOpen;
      wasRightOpen = isRightOpen;
    }
  }

  protected moveDiagonally(from: number, to: number): void {
    const { costs: best, next } = this.#ways;
    const total = best[from] + this.#moveCosts.diagonal;
    if (total >= best[to]) return;
    best[to] = total;
    next[to] = from;
    this.#enqueue(to);
  }

  #enqueue(cell: number): void {
    this.#queue.push(this.#bandOf(this.#ways.costs[cell]), 0, cell);
  }

  /** Costs are taken in bands, as in bands.ts. */
  #bandOf(cost: number): number {
    return Math.floor(cost / this.#moveCosts.straight);
  }
}
