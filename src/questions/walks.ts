// Questions about walks that need not be shortest: can it be done in an even number of moves, or in exactly so many?
import type { Budget } from '../budget.js';
import type { Engine } from '../engine.js';
import { hullOf } from '../geometry/hull.js';
import { changesColour } from '../geometry/lattice.js';
import { distinctSteps, type Piece, type Step } from '../piece.js';
import { afterRun, afterStep, lengthOf, type Run } from '../run.js';
import { LONGEST_OPEN_STEP, stepSetRuns } from '../search/sparse/step-set.js';
import { searchExactly, searchParity } from '../search/walks.js';
import { offsetOf, samePoint, type Point } from '../square.js';
import { isFree, type World } from '../world.js';

export function reachesInEven(engine: Engine, from: Point, to: Point): boolean {
  const { world } = engine;
  const { steps } = world.piece;
  const fewest = engine.distance(from, to);
  if (fewest === undefined) return false;
  if (fewest % 2n === 0n) return true;
  if (world.piece.leaper || changesColour(steps)) return false;
  if (!isOpenPlane(world)) return searchParity(world, from, engine.runs(from, to) as Run[], Infinity, engine.budget());

  // A piece that can go every way and has no colours can come back to its square in an odd number of moves.
  if (hullOf(steps).walls.length === 0) return true;
  const doubles = distinctSteps(
    steps.flatMap((first) => steps.map((second): Step => [first[0] + second[0], first[1] + second[1]])),
  );
  return stepSetRuns(doubles)(offsetOf(from, to), engine.budget()) !== undefined;
}

export function reachesIn(engine: Engine, from: Point, to: Point, moves: bigint): boolean {
  const { world } = engine;
  const { piece } = world;
  const fewest = engine.distance(from, to);
  if (fewest === undefined || moves <= fewest) return moves === fewest;
  const spareIsEven = (moves - fewest) % 2n === 0n;
  if (!spareIsEven && (piece.leaper || changesColour(piece.steps))) return false;
  // Spare moves can be spent going to and fro, which needs one move to exist.
  if (spareIsEven && piece.reversible) return piece.steps.some((step) => isFree(world, afterStep(from, step)));

  const budget = engine.budget();
  if (piece.reach <= LONGEST_OPEN_STEP && !reachesOnPlane(piece, offsetOf(from, to), moves, budget)) return false;
  if (isOpenPlane(world)) return true;
  const runs = engine.runs(from, to) as Run[];
  return piece.reversible
    ? searchParity(world, from, runs, Number(moves - fewest), budget)
    : searchExactly(world, from, runs, moves, budget);
}

function isOpenPlane({ board, obstacles }: World): boolean {
  return board === 'infinite' && !obstacles;
}

/** Take the first step every time, and then exchange at most `moves` of them for others: that is a distance question. */
function reachesOnPlane({ steps: [first, ...others] }: Piece, offset: Point, moves: bigint, budget: Budget): boolean {
  const rest = afterRun(offset, { steps: [first], times: -moves });
  if (others.length === 0) return samePoint(rest, [0n, 0n]);
  const exchanges = stepSetRuns(others.map(([dx, dy]) => [dx - first[0], dy - first[1]]))(rest, budget);
  return exchanges !== undefined && lengthOf(exchanges) <= moves;
}
