import type { Arithmetic } from '../methods/count/arithmetic.js';
import type { Pathfinder } from '../methods/method.js';
import { moveChecker } from '../model/moves.js';
import { emptied, isFree } from '../model/problem.js';
import { distinctPoints, samePoint, type Point } from '../model/square.js';
import { reachesIn } from './walks.js';

/** The walks of exactly that many moves. A start that is listed twice is one start. */
export function countWalks(
  pathfinder: Pathfinder,
  from: readonly Point[],
  to: Point | undefined,
  moves: bigint,
  arithmetic: Arithmetic,
): bigint {
  const { problem } = pathfinder;
  let starts = distinctPoints(from).filter((at) => isFree(problem, at));
  if (to) starts = isFree(problem, to) ? starts.filter(mayArrive(pathfinder, to, moves)) : [];
  if (starts.length === 0 || moves <= (to ? 1n : 0n)) return arithmetic.reduce(BigInt(starts.length));
  return pathfinder.ask('countWalks', starts, to, moves, arithmetic, pathfinder.budget());
}

/** Exact up to one move. Beyond that, it rules out a leaper's starts that are too far off, or of the wrong colour. */
function mayArrive(pathfinder: Pathfinder, to: Point, moves: bigint): (start: Point) => boolean {
  const { problem } = pathfinder;
  if (moves === 0n) return (start) => samePoint(start, to);
  if (moves === 1n) {
    const check = moveChecker(problem);
    return (start) => check(start, to) === 'legal';
  }
  if (!problem.piece.onEmptyBoard?.leaper) return () => true;
  const plane = pathfinder.of(emptied(problem, 'infinite'));
  return (start) => reachesIn(plane, start, to, moves);
}
