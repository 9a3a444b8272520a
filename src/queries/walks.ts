// Questions about walks that need not be shortest: can it be done in an even number of moves, or in exactly so many?
import type { Arithmetic } from '../methods/count/arithmetic.js';
import type { Pathfinder } from '../methods/method.js';
import { moveChecker } from '../model/moves.js';
import { isFree } from '../model/problem.js';
import { distinctPoints, samePoint, type Point } from '../model/square.js';

export function reachesInEven(pathfinder: Pathfinder, from: Point, to: Point): boolean {
  const distance = pathfinder.distance(from, to);
  if (distance === undefined) return false;
  return distance % 2n === 0n || pathfinder.ask('reachesInEven', { from, to, distance });
}

export function reachesIn(pathfinder: Pathfinder, from: Point, to: Point, moves: bigint): boolean {
  const distance = pathfinder.distance(from, to);
  if (distance === undefined || moves <= distance) return moves === distance;
  return pathfinder.ask('reachesIn', { from, to, distance, moves });
}

/** The walks of exactly that many moves, to `to` or anywhere. A start that is listed twice is one start. */
export function countWalks(
  pathfinder: Pathfinder,
  from: readonly Point[],
  to: Point | undefined,
  moves: bigint,
  arithmetic: Arithmetic,
): bigint {
  const { problem } = pathfinder;
  const starts = distinctPoints(from).filter((square) => isFree(problem, square));
  if (starts.length === 0 || (to && !isFree(problem, to))) return 0n;
  const countStarts = (arrives: (start: Point) => boolean): bigint =>
    arithmetic.reduce(BigInt(starts.filter(arrives).length));
  if (moves === 0n) return countStarts((start) => !to || samePoint(start, to));
  if (moves === 1n && to) {
    // The move is checked directly, since a rider may have too many moves to list.
    const check = moveChecker(problem);
    return countStarts((start) => check(start, to) === 'legal');
  }
  return pathfinder.ask('countWalks', { starts, to, moves, arithmetic });
}
