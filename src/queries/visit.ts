// The shortest route through several targets, either in the order given or in the best order.
import type { Pathfinder, Trip } from '../methods/method.js';
import { overLimit } from '../model/errors.js';
import { tidy, type Run } from '../model/run.js';
import { distinctPoints, samePoint, type Point } from '../model/square.js';
import { heldKarp } from './held-karp.js';

/** The most targets for which the best order is found. Time and memory double with each target. */
const MOST_TARGETS = 18;

/** A callback that is told how many of a visit's searches have been made. */
export type Progress = (done: number, total: number) => void;

export function visitInOrder(pathfinder: Pathfinder, stops: readonly Point[], progress?: Progress): Trip | undefined {
  const runs: Run[] = [];
  // The first part goes from the start to itself. It has no move, but it fails if the start is blocked.
  for (const [i, stop] of stops.entries()) {
    progress?.(i, stops.length);
    const part = pathfinder.route(stops[i - 1] ?? stop, stop);
    if (!part) return undefined;
    for (const run of part) runs.push(run);
  }
  return { from: stops[0], to: stops[stops.length - 1], runs: tidy(runs) };
}

export function visitAll(
  pathfinder: Pathfinder,
  from: Point,
  given: readonly Point[],
  closed: boolean,
  progress?: Progress,
): Trip | undefined {
  const targets = distinctPoints(given).filter((point) => !samePoint(point, from));
  if (targets.length > MOST_TARGETS) {
    throw overLimit(
      `${targets.length} targets are over the limit of ${MOST_TARGETS} for an exact answer. Give fewer, or visit them in the order given, with ordered (visit --ordered).`,
    );
  }
  const isStartBlocked = pathfinder.distance(from, from) === undefined;
  if (isStartBlocked) return undefined;

  const stops = [...targets, from];
  const pairs = stops.length ** 2;
  // Progress counts a distance for each pair of stops, and then a route for each part of the trip.
  const searches = pairs + stops.length + Number(closed);
  const distances = distancesAmong(pathfinder, stops, closed, (done) => progress?.(done, searches));
  const order = heldKarp(distances);
  if (!order) return undefined;
  const inOrder = [from, ...order.map((i) => targets[i]), ...(closed ? [from] : [])];
  return visitInOrder(pathfinder, inOrder, (done) => progress?.(pairs + done, searches));
}

/**
 * The distance from each stop to each other stop, where the last stop is the start. If the trip is not closed, the way
 * back to the start counts as 0 moves, which makes the best round trip also the best open trip.
 */
function distancesAmong(
  pathfinder: Pathfinder,
  stops: readonly Point[],
  closed: boolean,
  onPair: (done: number) => void,
): (bigint | undefined)[][] {
  const budget = pathfinder.budget();
  const start = stops.length - 1;
  const distances = stops.map((): (bigint | undefined)[] => []);
  for (const [i, from] of stops.entries()) {
    for (const [j, to] of stops.entries()) {
      onPair(i * stops.length + j);
      // The start's own row is never copied, since the distances back to the start may have been set to 0.
      const isKnownBackward = pathfinder.problem.traits.symmetric && j < i && i < start;
      if (j === start && !closed) distances[i][j] = 0n;
      else if (isKnownBackward) distances[i][j] = distances[j][i];
      else distances[i][j] = pathfinder.distance(from, to, budget);
    }
  }
  return distances;
}
