// The routes of two or three rides between two squares, on a board without obstacles.
//
// Choose a line for each ride. The lengths of the rides must add up to the offset, which is two equations. With three
// rides that leaves one free number t: the lengths are base + t * stride. Each edge and each range then bounds t on one
// side, so the routes on those lines are an interval of t, however large the board is.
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

/** A negative length is a ride against the line's step. */
interface RideLengths {
  readonly base: readonly bigint[];
  readonly stride: readonly bigint[];
}

export interface Family {
  /** The least and the greatest t. Undefined where nothing bounds it. */
  readonly first: bigint | undefined;
  readonly last: bigint | undefined;
  /** The squares on which a route stands, with both its ends. */
  stopsAt(t: bigint): Point[];
}

/**
 * The families for every choice of that many lines. `lines` has one rule for each. Undefined if three rides along one
 * line could arrive, since their lengths would have two free numbers.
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
    if (isOneLine && rides === 3 && repeatsIn(offset, steps[0]) !== undefined) return undefined;
    const lengths = rides === 2 ? twoLengths(steps, offset) : threeLengths(steps, offset, budget);
    const family = lengths && familyOn(board, chosen, from, lengths);
    if (family) families.push(family);
  }
  return families;
}

function sequencesOf<T>(items: readonly T[], length: number): T[][] {
  return length === 0 ? [[]] : sequencesOf(items, length - 1).flatMap((start) => items.map((item) => [...start, item]));
}

/** How many of a step make an offset, forwards or back. */
function repeatsIn(offset: Point, step: Step): bigint | undefined {
  const times = bigDot(step, offset) / BigInt(dot(step, step));
  return offset.every((part, axis) => part === times * BigInt(step[axis])) ? times : undefined;
}

/** Cramer's rule, for two steps that are not parallel. */
function solve(u: Step, v: Step, offset: Point): bigint[] | undefined {
  const area = BigInt(cross(u, v));
  const shares = along([u, v], offset);
  return shares.every((share) => share % area === 0n) ? shares.map((share) => share / area) : undefined;
}

function twoLengths([u, v]: readonly Step[], offset: Point): RideLengths | undefined {
  if (cross(u, v) !== 0) {
    const base = solve(u, v, offset);
    return base && { base, stride: [0n, 0n] };
  }
  const whole = repeatsIn(offset, u);
  return whole === undefined ? undefined : { base: [0n, whole], stride: [1n, -1n] };
}

function threeLengths(steps: readonly Step[], offset: Point, budget: Budget): RideLengths | undefined {
  const othersOf = (ride: number): [Step, Step] => [steps[(ride + 1) % 3], steps[(ride + 2) % 3]];
  // Rides of these lengths lead back to their start.
  const areas = steps.map((_, ride) => BigInt(cross(...othersOf(ride))));
  const free = areas.findIndex((area) => area !== 0n);
  if (free < 0) return undefined;
  const common = areas.reduce((divisor, area) => abs(bezout(divisor, abs(area))[0]), 0n);
  const stride = areas.map((area) => area / common);

  // Every family has a route in which the free ride is shorter than its stride.
  for (let length = 0n; length < abs(stride[free]); length++) {
    budget.spend(1);
    const others = solve(...othersOf(free), afterRun(offset, { steps: [steps[free]], times: -length }));
    if (!others) continue;
    const fromFree = [length, ...others];
    return { base: steps.map((_, ride) => fromFree[(ride - free + 3) % 3]), stride };
  }
  return undefined;
}

/** Undefined if no t keeps the rides within their ranges and on the board. */
function familyOn(
  board: Board,
  lines: readonly Rule[],
  from: Point,
  { base, stride }: RideLengths,
): Family | undefined {
  function stopsAt(t: bigint): Point[] {
    const stops = [from];
    lines.forEach(({ step }, ride) =>
      stops.push(afterRun(stops[ride], { steps: [step], times: base[ride] + t * stride[ride] })),
    );
    return stops;
  }

  /** Each of these must not be negative, and each is linear in t. A board is convex, so only the stops need be on it. */
  function marginsAt(t: bigint): bigint[] {
    const toRanges = lines.flatMap(({ range }, ride) => {
      const length = base[ride] + t * stride[ride];
      return range === Infinity ? [] : [BigInt(range) - length, BigInt(range) + length];
    });
    const toEdges = stopsAt(t).flatMap((stop) =>
      edgesOf(board).flatMap((edge, side) => {
        if (edge === undefined) return [];
        return side < 2 ? stop[side] - edge : edge - 1n - stop[side - 2];
      }),
    );
    return [...toRanges, ...toEdges];
  }

  const hasOneRoute = stride.every((part) => part === 0n);
  let first = hasOneRoute ? 0n : undefined;
  let last = first;
  const atOne = marginsAt(1n);
  for (const [index, margin] of marginsAt(0n).entries()) {
    const slope = atOne[index] - margin;
    if (slope === 0n && margin < 0n) return undefined;
    if (slope === 0n) continue;
    const room = floorDivide(margin, abs(slope));
    if (slope > 0n) first = max(first ?? -room, -room);
    else last = min(last ?? room, room);
  }
  return first !== undefined && last !== undefined && first > last ? undefined : { first, last, stopsAt };
}
