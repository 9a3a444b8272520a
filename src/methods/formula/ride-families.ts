// The routes of two or three rides between two squares, on a board without obstacles.
//
// Choose a line for each ride. The lengths of the rides must add up to the offset, which is two equations. With three
// rides that leaves one free number t: the lengths are base + t * stride. Each edge and each range then bounds t on one
// side. So the routes on those lines, which are called a family, are an interval of t, however large the board is.
//
// A nightrider from (0, 0) to (1, 0) on the lines (1, 2), (2, 1) and (2, -1) has base (1, -1, 1) and stride (4, -5, 3):
// it may ride 1, -1 and 1 steps along them, or 5, -6 and 4, and so on.
import { abs, bezout, floorDivide, max, min } from '../../math/bigint.js';
import { along, bigDot, cross, dot } from '../../math/hull.js';
import { edgesOf, type Board } from '../../model/board.js';
import type { Budget } from '../../model/budget.js';
import type { Rule } from '../../model/rule.js';
import { afterRun } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import type { Ends } from '../method.js';

/** Ride i has the length base[i] + t * stride[i], in steps. A negative length is a ride against its line's step. */
interface RideLengths {
  readonly base: readonly bigint[];
  readonly stride: readonly bigint[];
}

export interface Family {
  /** The least and the greatest t. Each is undefined if nothing bounds t on that side. */
  readonly first: bigint | undefined;
  readonly last: bigint | undefined;
  /** The squares on which a route stands, with both its ends. */
  stopsAt(t: bigint): Point[];
}

/**
 * The families of routes with that many rides, one for each choice of lines that has a route. `lines` has one rule for
 * each of the piece's lines. The result is undefined if three rides along a single line could arrive, since their
 * lengths would have two free numbers.
 */
export function familiesOf(
  board: Board,
  lines: readonly Rule[],
  { from, to }: Ends,
  rides: 2 | 3,
  budget: Budget,
): Family[] | undefined {
  const offset = offsetOf(from, to);
  const families: Family[] = [];
  for (const chosen of sequencesOf(lines, rides)) {
    const steps = chosen.map(({ step }) => step);
    const isOneLine = chosen.every((line) => line === chosen[0]);
    const hasTwoFreeNumbers = isOneLine && rides === 3 && repeatsIn(offset, steps[0]) !== undefined;
    if (hasTwoFreeNumbers) return undefined;
    const lengths = rides === 2 ? twoLengths(steps, offset) : threeLengths(steps, offset, budget);
    if (!lengths) continue;
    const family = familyOn(board, chosen, from, lengths);
    if (family) families.push(family);
  }
  return families;
}

/** Every sequence of that length, with repeats allowed. */
function sequencesOf<T>(items: readonly T[], length: number): T[][] {
  return length === 0 ? [[]] : sequencesOf(items, length - 1).flatMap((start) => items.map((item) => [...start, item]));
}

/** How many times a step makes an offset, forwards or back. It is undefined if no whole number of steps does. */
function repeatsIn(offset: Point, step: Step): bigint | undefined {
  const times = bigDot(step, offset) / BigInt(dot(step, step));
  return offset.every((part, axis) => part === times * BigInt(step[axis])) ? times : undefined;
}

/**
 * The whole numbers of u and of v that make an offset, if there are any, by Cramer's rule. The steps are not parallel.
 */
function lengthsAlong(u: Step, v: Step, offset: Point): bigint[] | undefined {
  const area = BigInt(cross(u, v));
  const shares = along([u, v], offset);
  return shares.every((share) => share % area === 0n) ? shares.map((share) => share / area) : undefined;
}

function twoLengths([u, v]: readonly Step[], offset: Point): RideLengths | undefined {
  if (cross(u, v) !== 0) {
    const base = lengthsAlong(u, v, offset);
    return base ? { base, stride: [0n, 0n] } : undefined;
  }
  // Two rides along one line may split the whole length anywhere.
  const whole = repeatsIn(offset, u);
  return whole === undefined ? undefined : { base: [0n, whole], stride: [1n, -1n] };
}

function threeLengths(steps: readonly Step[], offset: Point, budget: Budget): RideLengths | undefined {
  const othersOf = (ride: number): [Step, Step] => [steps[(ride + 1) % 3], steps[(ride + 2) % 3]];
  // Three rides lead back to their start if the length of each is the cross product of the other two steps.
  const roundTrip = steps.map((_, ride) => BigInt(cross(...othersOf(ride))));
  // The free ride is one whose length settles the other two, because those are not parallel.
  const freeRide = roundTrip.findIndex((length) => length !== 0n);
  if (freeRide < 0) return undefined;
  const commonFactor = roundTrip.reduce((factor, length) => abs(bezout(factor, abs(length))[0]), 0n);
  const stride = roundTrip.map((length) => length / commonFactor);

  // Adding strides brings the free ride's length into this range, so if there is any solution, one is found here.
  for (let length = 0n; length < abs(stride[freeRide]); length++) {
    budget.spend(1);
    const rest = afterRun(offset, { steps: [steps[freeRide]], times: -length });
    const otherLengths = lengthsAlong(...othersOf(freeRide), rest);
    if (!otherLengths) continue;
    const startingAtFreeRide = [length, ...otherLengths];
    return { base: steps.map((_, ride) => startingAtFreeRide[(ride - freeRide + 3) % 3]), stride };
  }
  return undefined;
}

/** The family on these lines, or undefined if no t keeps the rides within their ranges and on the board. */
function familyOn(
  board: Board,
  lines: readonly Rule[],
  from: Point,
  { base, stride }: RideLengths,
): Family | undefined {
  const lengthAt = (t: bigint, ride: number): bigint => base[ride] + t * stride[ride];

  function stopsAt(t: bigint): Point[] {
    const stops = [from];
    lines.forEach(({ step }, ride) => stops.push(afterRun(stops[ride], { steps: [step], times: lengthAt(t, ride) })));
    return stops;
  }

  /**
   * The room that the route leaves to each range and each edge. The route is legal if no margin is negative, and each
   * margin is linear in t. A board is convex, so only the stops need be on it.
   */
  function marginsAt(t: bigint): bigint[] {
    const toRanges = lines.flatMap(({ range }, ride) => {
      const length = lengthAt(t, ride);
      return range === Infinity ? [] : [BigInt(range) - length, BigInt(range) + length];
    });
    const toEdges = stopsAt(t).flatMap((stop) => marginsToEdges(board, stop));
    return [...toRanges, ...toEdges];
  }

  const hasOneRoute = stride.every((part) => part === 0n);
  let first = hasOneRoute ? 0n : undefined;
  let last = first;
  const marginsAtOne = marginsAt(1n);
  // Each margin + t * slope >= 0 bounds t: from below if the slope is positive, and from above if it is negative.
  for (const [index, margin] of marginsAt(0n).entries()) {
    const slope = marginsAtOne[index] - margin;
    if (slope === 0n && margin < 0n) return undefined;
    if (slope === 0n) continue;
    const room = floorDivide(margin, abs(slope));
    if (slope > 0n) first = max(first ?? -room, -room);
    else last = min(last ?? room, room);
  }
  const isEmpty = first !== undefined && last !== undefined && first > last;
  return isEmpty ? undefined : { first, last, stopsAt };
}

/** How far a square is inside each edge that the board has. A margin is negative for a square beyond that edge. */
function marginsToEdges(board: Board, [x, y]: Point): bigint[] {
  const [left, bottom, right, top] = edgesOf(board);
  const margins: bigint[] = [];
  if (left !== undefined) margins.push(x - left);
  if (bottom !== undefined) margins.push(y - bottom);
  if (right !== undefined) margins.push(right - 1n - x);
  if (top !== undefined) margins.push(top - 1n - y);
  return margins;
}
