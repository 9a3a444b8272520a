// Counts move by move, over the squares of shortest routes only, and holds the counts of two layers at a time.
import type { Budget } from '../../model/budget.js';
import type { Pathfinder } from '../pathfinder.js';
import { PointTable } from '../../math/point-table.js';
import { offsetOf, type Point } from '../../model/square.js';
import { movesToGo } from './flood.js';
import type { Arithmetic } from '../count/arithmetic.js';

/** Adding numbers of this many bits takes about as long as visiting a square. */
const BITS_A_SQUARE = 8192n;

/** `moves` is the distance. */
export function countByLayers(
  pathfinder: Pathfinder,
  from: Point,
  to: Point,
  moves: bigint,
  arithmetic: Arithmetic,
  budget: Budget,
): bigint {
  const toGo = movesToGo(pathfinder, from, to, moves, budget);
  const { steps } = pathfinder.problem.piece;
  let [squares, counts] = [new PointTable(), [1n]];
  squares.add(...(offsetOf(to, from).map(Number) as [number, number]));
  let [cost, bound] = [1, 1n << BITS_A_SQUARE];
  for (let left = Number(moves) - 1; left >= 0; left--) {
    budget.spend(counts.length * cost);
    const [next, sums] = [new PointTable(), [] as bigint[]];
    for (let at = 0; at < counts.length; at++) {
      const count = arithmetic.reduce(counts[at]);
      if (count > bound) [cost, bound] = [cost + 1, bound << BITS_A_SQUARE];
      for (const step of steps) {
        const [x, y] = [squares.xs[at] + step[0], squares.ys[at] + step[1]];
        if (toGo(x, y) !== left) continue;
        const index = next.add(x, y);
        sums[index] = index < sums.length ? sums[index] + count : count;
      }
    }
    [squares, counts] = [next, sums];
  }
  return arithmetic.reduce(counts[0]);
}
