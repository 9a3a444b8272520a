// Searches for walks of a given parity or length, for pieces whose distance does not settle that.
import { PointTable } from '../../math/point-table.js';
import type { Budget } from '../../model/budget.js';
import { clamped } from '../../model/moves.js';
import type { Problem } from '../../model/problem.js';
import type { Route } from '../../model/route.js';
import { offsetOf, type Point } from '../../model/square.js';
import { Arithmetic } from '../count/arithmetic.js';
import { estimateTo } from './estimate.js';
import { layersFrom } from './layers.js';

/** A walk may join a shortest route on this many of its first squares, and so need not be followed to a far target. */
const JOINS = 1000;

/** For each square of a layer that the route passes, the move on which the route is there. */
function joinsOf(route: Route<bigint>): (layer: PointTable) => bigint[] {
  const moves = Array.from({ length: Math.min(JOINS, Number(route.distance)) }, (_, i) => BigInt(i)).concat(
    route.distance,
  );
  const squares = new PointTable();
  for (const move of moves) {
    const [x, y] = offsetOf(route.from, route.squareAt(move) as Point).map(clamped);
    squares.add(x, y);
  }
  return ({ xs, ys, size }) => {
    const joins: bigint[] = [];
    for (let at = 0; at < size; at++) {
      if (squares.find(xs[at], ys[at]) >= 0) joins.push(moves[squares.find(xs[at], ys[at])]);
    }
    return joins;
  };
}

/** Only where walks stand matters here, so their numbers are kept at 0. */
function withoutCounts(): Arithmetic {
  return new Arithmetic({ modulo: 1 });
}

/** Whether a walk is longer than `shortest` by an odd number of moves, and by at most `spare`. */
export function searchParity(problem: Problem, shortest: Route<bigint>, spare: number, budget: Budget): boolean {
  const [joins, estimate] = [joinsOf(shortest), estimateTo(problem.piece, offsetOf(shortest.from, shortest.to))];
  const longest = Math.min(Number(shortest.distance) + spare, Number.MAX_VALUE);
  // Of the walks with one parity, only the first to reach a square is followed.
  const seen = [new PointTable(), new PointTable()];
  seen[0].add(0, 0);
  const isNew = (x: number, y: number, moves: number): boolean =>
    moves + estimate(x, y) <= longest && seen[moves % 2].size === seen[moves % 2].add(x, y);
  let moves = 0n;
  for (const { squares } of layersFrom(problem, shortest.from, withoutCounts(), budget, isNew)) {
    moves++;
    if (joins(squares).some((move) => (moves - move) % 2n === 1n && moves - move <= spare)) return true;
  }
  return false;
}

/** Whether a walk has exactly that many moves, by following the set of squares on which walks can stand. */
export function searchExactly(problem: Problem, shortest: Route<bigint>, moves: bigint, budget: Budget): boolean {
  const [joins, estimate] = [joinsOf(shortest), estimateTo(problem.piece, offsetOf(shortest.from, shortest.to))];
  const spare = moves - shortest.distance;
  let [made, earlier, earlierMade] = [0n, new PointTable(), 0n];
  for (const { squares } of layersFrom(
    problem,
    shortest.from,
    withoutCounts(),
    budget,
    (x, y) => estimate(x, y) < Infinity,
  )) {
    if (++made > moves) break;
    if (made >= spare && joins(squares).includes(made - spare)) return true;
    // Brent's cycle detection: the layers repeat once one comes again, so whole periods before a join are skipped.
    const { xs, ys, size } = squares;
    const repeats = size === earlier.size && xs.subarray(0, size).every((x, at) => earlier.find(x, ys[at]) >= 0);
    const idle = spare - 1n - made;
    if (repeats && idle > 0n) made += idle - (idle % (made - earlierMade));
    if (repeats || made > 2n * earlierMade) [earlier, earlierMade] = [squares, made];
  }
  return false;
}
