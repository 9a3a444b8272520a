// Searches for walks of a given parity or length, for pieces whose distance does not settle that.
import { PointTable } from '../../math/point-table.js';
import type { Budget } from '../../model/budget.js';
import { RouteOfRuns } from '../../model/route.js';
import type { Run } from '../../model/run.js';
import { clamped, offsetOf, type Point } from '../../model/square.js';
import { layersFrom } from '../../search/layers.js';
import { estimateTo } from '../formula/estimate.js';
import type { Asked, JoinedEnds, Pathfinder } from '../method.js';

/** A walk may join a shortest route on this many of its first squares, and so need not be followed to a far target. */
const JOINS = 1000;

/** Only where walks stand matters here, and modulo 1 their numbers stay at 0. */
const WITHOUT_COUNTS = 1n;

/** Gives, for each square of a layer that a shortest route passes, the move on which the route is there. */
function joinsOf(pathfinder: Pathfinder, { from, to, distance }: JoinedEnds): (layer: PointTable) => bigint[] {
  const route = new RouteOfRuns(from, to, pathfinder.route(from, to) as Run[], 'bigint');
  const firstMoves = Array.from({ length: Math.min(JOINS, Number(distance)) }, (_, move) => BigInt(move));
  const moves = [...firstMoves, distance];
  const squares = new PointTable();
  for (const move of moves) {
    const [x, y] = offsetOf(from, route.squareAt(move) as Point).map(clamped);
    squares.add(x, y);
  }
  return ({ xs, ys, size }) => {
    const joins: bigint[] = [];
    for (let at = 0; at < size; at++) {
      const index = squares.find(xs[at], ys[at]);
      if (index >= 0) joins.push(moves[index]);
    }
    return joins;
  };
}

/** Whether a walk is longer than the distance by an odd number of moves, and by at most `spare`. */
export function searchParity(pathfinder: Pathfinder, ends: JoinedEnds, spare: number, budget: Budget): boolean {
  const { problem } = pathfinder;
  const joins = joinsOf(pathfinder, ends);
  const estimate = estimateTo(problem.piece, offsetOf(ends.from, ends.to));
  const longest = Math.min(Number(ends.distance) + spare, Number.MAX_VALUE);
  // Of the walks with one parity, only the first to reach a square is followed.
  const seen = [new PointTable(), new PointTable()];
  seen[0].add(0, 0);
  function isNew(x: number, y: number, moves: number): boolean {
    const known = seen[moves % 2].size;
    return moves + estimate(x, y) <= longest && seen[moves % 2].add(x, y) === known;
  }

  let made = 0n;
  for (const { squares } of layersFrom(problem, ends.from, WITHOUT_COUNTS, budget, isNew)) {
    made++;
    if (joins(squares).some((move) => (made - move) % 2n === 1n && made - move <= spare)) return true;
  }
  return false;
}

/** Whether a walk has exactly that many moves, by following the set of squares on which walks can stand. */
export function searchExactly(pathfinder: Pathfinder, asked: Asked<'reachesIn'>, budget: Budget): boolean {
  const { problem } = pathfinder;
  const { from, to, distance, moves } = asked;
  const joins = joinsOf(pathfinder, asked);
  const estimate = estimateTo(problem.piece, offsetOf(from, to));
  const mayArrive = (x: number, y: number): boolean => estimate(x, y) < Infinity;
  const spare = moves - distance;

  let made = 0n;
  let earlier = { squares: new PointTable(), made };
  for (const { squares } of layersFrom(problem, from, WITHOUT_COUNTS, budget, mayArrive)) {
    if (++made > moves) break;
    if (made >= spare && joins(squares).includes(made - spare)) return true;
    // Brent's cycle detection: the layers repeat once one comes again, so whole periods before a join are skipped.
    const repeats = areSame(squares, earlier.squares);
    const idle = spare - 1n - made;
    if (repeats && idle > 0n) made += idle - (idle % (made - earlier.made));
    if (repeats || made > 2n * earlier.made) earlier = { squares, made };
  }
  return false;
}

function areSame({ xs, ys, size }: PointTable, other: PointTable): boolean {
  return size === other.size && xs.subarray(0, size).every((x, at) => other.find(x, ys[at]) >= 0);
}
