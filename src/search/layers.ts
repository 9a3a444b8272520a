// Follows all walks from a square at once, move by move, and holds only the squares on which they stand.
import { PointTable } from '../math/point-table.js';
import { costOfTrying, type Budget } from '../model/budget.js';
import type { Problem } from '../model/problem.js';
import type { Point } from '../model/square.js';
import { successorsAround } from '../model/successors.js';

/** Adding numbers of this many bits takes about as long as visiting a square. Only the budget's charge rests on it. */
const BITS_PER_SQUARE = 8192n;

/** Where walks of one length end, as offsets from their start, and how many end on each square. */
export interface Layer {
  readonly squares: PointTable;
  readonly counts: readonly bigint[];
}

/**
 * The layers after 1, 2, 3... moves, until one is empty. A walk is dropped when it lands on a square for which `keep`
 * is false. With a modulus, the counts are congruent to the true ones, but the caller has still to reduce them.
 */
export function* layersFrom(
  problem: Problem,
  from: Point,
  modulus: bigint | undefined,
  budget: Budget,
  keep: (x: number, y: number, moves: number) => boolean,
): Generator<Layer> {
  const successors = successorsAround(problem, from, budget);
  let squares = new PointTable();
  squares.add(0, 0);
  let counts = [1n];
  // Each time that a count outgrows `longestCount`, a square costs the budget one more.
  let longestCount = 1n << BITS_PER_SQUARE;
  let costOfSquare = 1;
  for (let moves = 1; ; moves++) {
    budget.spend(counts.length * Math.max(costOfSquare, costOfTrying(problem.piece.rules)));
    const next = new PointTable();
    const sums: bigint[] = [];
    for (let at = 0; at < counts.length; at++) {
      const count = modulus === undefined ? counts[at] : counts[at] % modulus;
      if (count > longestCount) {
        costOfSquare++;
        longestCount <<= BITS_PER_SQUARE;
      }
      successors(squares.xs[at], squares.ys[at], (x, y) => {
        if (!keep(x, y, moves)) return;
        const index = next.add(x, y);
        sums[index] = index < sums.length ? sums[index] + count : count;
      });
    }
    if (sums.length === 0) return;
    squares = next;
    counts = sums;
    yield { squares, counts };
  }
}
