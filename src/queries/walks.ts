// Questions about walks that need not be shortest: can it be done in an even number of moves, or in exactly so many?
import type { Budget } from '../model/budget.js';
import type { Pathfinder } from '../methods/pathfinder.js';
import { hullOf } from '../math/hull.js';
import { changesColour } from '../math/lattice.js';
import { distinctSteps, type Piece, type Step } from '../model/piece.js';
import { afterRun, afterStep, lengthOf, type Run } from '../model/run.js';
import { LONGEST_OPEN_STEP, stepSetRuns } from '../methods/sparse/step-set.js';
import { searchExactly, searchParity } from '../methods/general/walks.js';
import { offsetOf, samePoint, type Point } from '../model/square.js';
import { isFree, type Problem } from '../model/problem.js';

export function reachesInEven(pathfinder: Pathfinder, from: Point, to: Point): boolean {
  const { problem } = pathfinder;
  const { steps } = problem.piece;
  const fewest = pathfinder.distance(from, to);
  if (fewest === undefined) return false;
  if (fewest % 2n === 0n) return true;
  if (problem.piece.leaper || changesColour(steps)) return false;
  if (!isOpenPlane(problem))
    return searchParity(problem, from, pathfinder.runs(from, to) as Run[], Infinity, pathfinder.budget());

  // A piece that can go every way and has no colours can come back to its square in an odd number of moves.
  if (hullOf(steps).walls.length === 0) return true;
  const doubles = distinctSteps(
    steps.flatMap((first) => steps.map((second): Step => [first[0] + second[0], first[1] + second[1]])),
  );
  return stepSetRuns(doubles)(offsetOf(from, to), pathfinder.budget()) !== undefined;
}

export function reachesIn(pathfinder: Pathfinder, from: Point, to: Point, moves: bigint): boolean {
  const { problem } = pathfinder;
  const { piece } = problem;
  const fewest = pathfinder.distance(from, to);
  if (fewest === undefined || moves <= fewest) return moves === fewest;
  const spareIsEven = (moves - fewest) % 2n === 0n;
  if (!spareIsEven && (piece.leaper || changesColour(piece.steps))) return false;
  // Spare moves can be spent going to and fro, which needs one move to exist.
  if (spareIsEven && piece.reversible) return piece.steps.some((step) => isFree(problem, afterStep(from, step)));

  const budget = pathfinder.budget();
  if (piece.reach <= LONGEST_OPEN_STEP && !reachesOnPlane(piece, offsetOf(from, to), moves, budget)) return false;
  if (isOpenPlane(problem)) return true;
  const runs = pathfinder.runs(from, to) as Run[];
  return piece.reversible
    ? searchParity(problem, from, runs, Number(moves - fewest), budget)
    : searchExactly(problem, from, runs, moves, budget);
}

function isOpenPlane({ board, obstacles }: Problem): boolean {
  return board === 'infinite' && !obstacles;
}

/** Take the first step every time, and then exchange at most `moves` of them for others: that is a distance question. */
function reachesOnPlane({ steps: [first, ...others] }: Piece, offset: Point, moves: bigint, budget: Budget): boolean {
  const rest = afterRun(offset, { steps: [first], times: -moves });
  if (others.length === 0) return samePoint(rest, [0n, 0n]);
  const exchanges = stepSetRuns(others.map(([dx, dy]) => [dx - first[0], dy - first[1]]))(rest, budget);
  return exchanges !== undefined && lengthOf(exchanges) <= moves;
}
