// Searches for walks of a given parity or length, for pieces whose distance does not settle that.
//
// A walk need not be followed all the way to a far target. Once it joins a shortest route, it can finish along that
// route. If it joins after `made` moves, on a square that the route reaches in `move`, it is longer than the route by
// made - move.
import { PointTable } from '../../math/point-table.js';
import type { Budget } from '../../model/budget.js';
import { RouteOfRuns } from '../../model/route.js';
import type { Run } from '../../model/run.js';
import { clamped, offsetOf, type Point } from '../../model/square.js';
import { layersFrom } from '../../search/layers.js';
import { estimateTo } from '../formula/estimate.js';
import type { Asked, JoinedEnds, Pathfinder } from '../method.js';

/**
 * A walk may join the route on so many of its first squares, or on the target. More squares take longer to list, and
 * may end a search sooner. No answer rests on the number.
 */
const JOINS = 1000;

/** Only where walks stand matters here, and modulo 1 their numbers stay at 0. */
const WITHOUT_COUNTS = 1n;

/**
 * Finds one shortest route.
 * The function that it returns lists the moves after which that route is on a layer's squares.
 */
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
    const sameParity = seen[moves % 2];
    const nextIndex = sameParity.size;
    const mayArrive = moves + estimate(x, y) <= longest;
    return mayArrive && sameParity.add(x, y) === nextIndex;
  }

  let made = 0n;
  for (const { squares } of layersFrom(problem, ends.from, WITHOUT_COUNTS, budget, isNew)) {
    made++;
    for (const move of joins(squares)) {
      const detour = made - move;
      if (detour % 2n === 1n && detour <= spare) return true;
    }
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
    made++;
    if (made > moves) break;
    if (made >= spare && joins(squares).includes(made - spare)) return true;
    // Brent's cycle detection: the layers repeat once one comes again, so whole periods before a join are skipped.
    const repeats = areSame(squares, earlier.squares);
    const idleMoves = spare - 1n - made;
    if (repeats && idleMoves > 0n) {
      const period = made - earlier.made;
      made += idleMoves - (idleMoves % period);
    }
    if (repeats || made > 2n * earlier.made) earlier = { squares, made };
  }
  return false;
}

function areSame({ xs, ys, size }: PointTable, other: PointTable): boolean {
  return size === other.size && xs.subarray(0, size).every((x, at) => other.find(x, ys[at]) >= 0);
}
