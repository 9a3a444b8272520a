// The search of backwards.ts in Dinitz's form, for rules that do not ride. It takes costs in bands as wide as the cheapest
// move. Every move then leads into a later band, so the squares of one band need no sorting.
import { PairQueue } from '../../math/pair-queue.js';
import type { GridRule } from '../../model/padded-board.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import { waysOnlyOn, type CellWays } from './backwards.js';

/** The rules in typed arrays, which the inner loop reads faster than objects. */
interface FlatRules {
  readonly offsets: Int32Array;
  readonly ruleCosts: Int32Array;
  /** The squares that rule i passes are those of `via` from `firstVia[i]` up to `firstVia[i + 1]`. */
  readonly via: Int32Array;
  readonly firstVia: Int32Array;
}

/** Needs the reverse of the piece's rules, and a cheapest move that costs more than 0. */
export function waysByBands(
  costs: UnitCosts,
  rules: readonly GridRule[],
  targets: ReadonlySet<number>,
  cheapestMove: number,
): CellWays {
  const ways = waysOnlyOn(targets, costs.board.size);
  const queue = new PairQueue();
  for (const cell of targets) queue.push(0, 0, cell);
  const flatRules = flattened(rules);
  const { free, costs: prices } = costs.laidOut();
  while (!queue.isEmpty) {
    const { first: band, items: cells } = queue.popBucket();
    expandBand(cells, band, cheapestMove, flatRules, free, prices, ways, queue);
  }
  return ways;
}

function flattened(rules: readonly GridRule[]): FlatRules {
  // Trying the cheap rules first leaves fewer ways to be improved on.
  const cheapFirst = [...rules].sort((a, b) => a.cost - b.cost);
  const firstVia = new Int32Array(rules.length + 1);
  for (const [i, { via }] of cheapFirst.entries()) firstVia[i + 1] = firstVia[i] + via.length;
  return {
    offsets: Int32Array.from(cheapFirst, ({ offset }) => offset),
    ruleCosts: Int32Array.from(cheapFirst, ({ cost }) => cost),
    via: Int32Array.from(cheapFirst.flatMap(({ via }) => via)),
    firstVia,
  };
}

/** Tries every move back from the cells of one band, and queues the cells to which that finds a cheaper way. */
function expandBand(
  cells: readonly number[],
  band: number,
  bandWidth: number,
  { offsets, ruleCosts, via, firstVia }: FlatRules,
  free: Uint8Array,
  prices: Uint16Array,
  { costs: best, next }: CellWays,
  queue: PairQueue,
): void {
  const bandStart = band * bandWidth;
  for (let i = 0; i < cells.length; i++) {
    const to = cells[i];
    const cost = best[to];
    // A square whose cost has fallen into an earlier band since it was queued has been expanded in that band.
    if (cost < bandStart || free[to] === 0) continue;
    const price = prices[to];
    for (let rule = 0; rule < offsets.length; rule++) {
      const from = to + offsets[rule];
      const total = cost + ruleCosts[rule] * price;
      const known = best[from];
      if (total >= known) continue;
      let isClear = 1;
      for (let j = firstVia[rule]; j < firstVia[rule + 1]; j++) isClear &= free[to + via[j]];
      if (isClear === 0) continue;
      best[from] = total;
      next[from] = to;
      const newBand = Math.floor(total / bandWidth);
      const isQueuedThere = known < (newBand + 1) * bandWidth;
      if (!isQueuedThere) queue.push(newBand, 0, from);
    }
  }
}
