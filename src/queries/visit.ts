// The shortest route through several targets in the order given, or in the best one by the Held-Karp algorithm.
import type { Pathfinder, Trip } from '../methods/method.js';
import { overLimit } from '../model/errors.js';
import type { Integer } from '../model/integer.js';
import { tidy, type Run } from '../model/run.js';
import { distinctPoints, samePoint, type Point } from '../model/square.js';

/** Time and memory double with each target. */
const MOST_TARGETS = 18;
/** A limit on the table when its distances are too long for doubles: 18 targets, with distances of 100 digits. */
const MOST_TABLE_DIGITS = 100 * 18 * 2 ** 18;

/** Is told how many of a visit's searches have been made. */
export type Progress = (done: number, total: number) => void;

export function visitInOrder(pathfinder: Pathfinder, stops: readonly Point[], progress?: Progress): Trip | undefined {
  const runs: Run[] = [];
  // The first part has no move, and shows that the start is free.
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
  if (pathfinder.distance(from, from) === undefined) return undefined;

  const stops = [...targets, from];
  const pairs = stops.length ** 2;
  const searches = pairs + stops.length + Number(closed);
  const order = heldKarp(distancesAmong(pathfinder, stops, closed, (done) => progress?.(done, searches)));
  if (!order) return undefined;
  const inOrder = [from, ...order.map((i) => targets[i]), ...(closed ? [from] : [])];
  return visitInOrder(pathfinder, inOrder, (done) => progress?.(pairs + done, searches));
}

/** The distance from each stop to each other. The last stop is the start, and unless `closed` the way back to it is free. */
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
      const isKnownBackward = pathfinder.problem.traits.symmetric && j < i && i < start;
      if (j === start && !closed) distances[i][j] = 0n;
      else distances[i][j] = isKnownBackward ? distances[j][i] : pathfinder.distance(from, to, budget);
    }
  }
  return distances;
}

/** The cheapest round trip from the last stop through all the others, which it lists. */
function heldKarp(gaps: readonly (bigint | undefined)[][]): number[] | undefined {
  const count = gaps.length - 1;
  // A missing route costs more than any whole round trip.
  const never = gaps.flat().reduce((sum: bigint, gap) => sum + (gap ?? 0n), 1n);
  const fitsDoubles = never * BigInt(count + 1) <= Number.MAX_SAFE_INTEGER;
  if (String(never).length * count * 2 ** count > MOST_TABLE_DIGITS) {
    throw overLimit(
      `Distances of ${String(never).length} digits are too long for ${count} targets. Give fewer targets, or nearer ones.`,
    );
  }
  // One loop serves both kinds of integer: it only adds and compares them.
  const cost = gaps.map((row) => row.map((gap = never) => (fitsDoubles ? Number(gap) : gap) as Integer)) as number[][];
  const size = count << count;
  // At visited * count + last: the fewest moves that visit that set of targets and end on `last`.
  const table = fitsDoubles ? new Float64Array(size) : new Array<number>(size);

  let cheapest = cost[count][count];
  /** The best target of `visited` to come from on the way to `next`. It leaves the cost in `cheapest`. */
  function bestBefore(visited: number, next: number): number {
    let best = count;
    cheapest = cost[count][next];
    for (let rest = visited; rest !== 0; rest &= rest - 1) {
      const last = 31 - Math.clz32(rest & -rest);
      const total = table[visited * count + last] + cost[last][next];
      if (best === count || total < cheapest) {
        best = last;
        cheapest = total;
      }
    }
    return best;
  }

  const all = (1 << count) - 1;
  for (let visited = 0; visited < all; visited++) {
    for (let next = 0; next < count; next++) {
      if (visited & (1 << next)) continue;
      bestBefore(visited, next);
      table[(visited | (1 << next)) * count + next] = cheapest;
    }
  }
  bestBefore(all, count);
  if (cheapest >= never) return undefined;
  const order = [count];
  for (let visited = all; visited !== 0; visited ^= 1 << order[0]) order.unshift(bestBefore(visited, order[0]));
  return order.slice(0, -1);
}
