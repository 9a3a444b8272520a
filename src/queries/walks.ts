// Questions about walks that need not be shortest: can it be done in an even number of moves, or in exactly so many?
import { hullOf } from '../math/hull.js';
import { searchExactly, searchParity } from '../methods/general/walks.js';
import type { Pathfinder } from '../methods/method.js';
import { stepSetRuns } from '../methods/sparse/step-set.js';
import type { Budget } from '../model/budget.js';
import { hasMove, hasRide, isRide } from '../model/moves.js';
import { LONGEST_OPEN_STEP, type Leaps } from '../model/piece.js';
import { RouteOfRuns, type Route } from '../model/route.js';
import { afterRun, lengthOf, type Run } from '../model/run.js';
import { offsetOf, samePoint, type Point } from '../model/square.js';
import { distinctSteps, type Step } from '../model/step.js';

export function reachesInEven(pathfinder: Pathfinder, from: Point, to: Point): boolean {
  const { problem } = pathfinder;
  const { leaps, empty, infinite, changesColour } = problem.traits;
  const fewest = pathfinder.distance(from, to);
  if (fewest === undefined) return false;
  if (fewest % 2n === 0n || changesColour) return fewest % 2n === 0n;
  // Two steps out in one move and back in two is an odd loop.
  if (problem.traits.symmetric && hasRide(problem, from)) return true;
  if (!(leaps && empty && infinite)) {
    return searchParity(problem, shortest(pathfinder, from, to), Infinity, pathfinder.budget());
  }

  // A piece that can go every way and has no colours can come back to its square in an odd number of moves.
  const { steps } = leaps;
  if (hullOf(steps).walls.length === 0) return true;
  const doubles = distinctSteps(
    steps.flatMap((first) => steps.map((second): Step => [first[0] + second[0], first[1] + second[1]])),
  );
  return stepSetRuns(doubles)(offsetOf(from, to), pathfinder.budget()) !== undefined;
}

export function reachesIn(pathfinder: Pathfinder, from: Point, to: Point, moves: bigint): boolean {
  const { problem } = pathfinder;
  const { empty, infinite, changesColour, symmetric } = problem.traits;
  const fewest = pathfinder.distance(from, to);
  if (fewest === undefined || moves <= fewest) return moves === fewest;
  const spareIsEven = (moves - fewest) % 2n === 0n;
  if (!spareIsEven && changesColour) return false;
  // Spare moves can be spent going to and fro, which needs one move to exist.
  if (spareIsEven && symmetric) return hasMove(problem, from);

  if (symmetric && moves - fewest >= 3n && hasRide(problem, from)) return true;

  const [budget, leaps] = [pathfinder.budget(), problem.piece.onEmptyBoard];
  if (leaps && leaps.reach <= LONGEST_OPEN_STEP) {
    const onPlane = reachesOnPlane(leaps, offsetOf(from, to), moves, budget);
    if (!onPlane || (empty && infinite)) return onPlane;
  }
  const route = shortest(pathfinder, from, to);
  if (symmetric && route.legs.some(({ steps }) => steps.some((move) => isRide(problem, move)))) return true;
  return symmetric
    ? searchParity(problem, route, Number(moves - fewest), budget)
    : searchExactly(problem, route, moves, budget);
}

function shortest(pathfinder: Pathfinder, from: Point, to: Point): Route<bigint> {
  return new RouteOfRuns(from, to, pathfinder.route(from, to) as Run[], 'bigint') as Route<bigint>;
}

/** Take the first step every time, and then exchange at most `moves` of them for others: that is a distance question. */
function reachesOnPlane({ steps: [first, ...others] }: Leaps, offset: Point, moves: bigint, budget: Budget): boolean {
  const rest = afterRun(offset, { steps: [first], times: -moves });
  if (others.length === 0) return samePoint(rest, [0n, 0n]);
  const exchanges = stepSetRuns(others.map(([dx, dy]) => [dx - first[0], dy - first[1]]))(rest, budget);
  return exchanges !== undefined && lengthOf(exchanges) <= moves;
}
