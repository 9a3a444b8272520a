// The squares that a walk of the empty infinite board could use, but a route may not: blocked, or just off the board.
import { edgesOf, isOnBoard, type Board } from '../../model/board.js';
import { bigDot, cross, hullOf } from '../../math/hull.js';
import { floorDivide, max, min } from '../../math/bigint.js';
import { opposite, type Step } from '../../model/step.js';
import { afterStep } from '../../model/run.js';
import type { HalfPlane } from '../../search/slack/half-planes.js';
import type { Point } from '../../model/square.js';
import type { ProblemWith } from '../method.js';

/**
 * Each square that is listed costs its caller two distances.
 * Only speed, and which questions are declined, rest on this.
 */
const MOST_CANDIDATES = 50_000;

/** A column (axis 0) or a row (axis 1) of the plane. Its squares have `level` as their coordinate on that axis. */
interface RowOrColumn {
  readonly axis: number;
  readonly level: bigint;
}

/**
 * A list that includes the first forbidden square of each walk of that many moves between the ends. It may include
 * squares that no such walk meets. Undefined if there are too many to list.
 */
export function forbiddenBetween(
  problem: ProblemWith<'leaps'>,
  from: Point,
  to: Point,
  moves: bigint,
): Point[] | undefined {
  const { board, obstacles } = problem;
  const { steps, reach } = problem.traits.leaps;
  const halfPlanes = envelope(steps, from, to, moves);
  const isInEnvelope = (point: Point): boolean =>
    halfPlanes.every(({ normal, least }) => bigDot(normal, point) >= least);
  const blocked = (obstacles?.list() ?? []).filter(isInEnvelope);
  let candidates = BigInt(blocked.length);

  const isOneStepOff = (point: Point): boolean =>
    steps.some((step) => isOnBoard(board, afterStep(point, opposite(step))));
  // A square beyond a corner is on both a row and a column, so squares are kept by their text.
  const offBoard = new Map<string, Point>();
  for (const line of linesOff(board, reach)) {
    const [low, high] = partInside(line, halfPlanes, from, moves * BigInt(reach));
    candidates += max(0n, high - low + 1n);
    if (candidates > MOST_CANDIDATES) return undefined;
    for (let along = low; along <= high; along++) {
      const square = squareOn(line, along);
      if (isOneStepOff(square)) offBoard.set(String(square), square);
    }
  }
  return candidates > MOST_CANDIDATES ? undefined : [...blocked, ...offBoard.values()];
}

/**
 * Half-planes that hold every square of every walk of that many moves between the ends.
 *
 * Each facet of the steps' hull gives a lower bound on the moves that make an offset: gradient · offset / unit. A
 * square can be on a walk only if the bound for the way to it, by any facet, and the bound for the way on from it, by
 * any facet, add up to at most `moves`. So each pair of facets gives a half-plane.
 */
function envelope(steps: readonly Step[], from: Point, to: Point, moves: bigint): HalfPlane[] {
  const { facets, walls } = hullOf(steps);
  const bounds = facets.map(([u, v]) => ({ gradient: [v[1] - u[1], u[0] - v[0]], unit: cross(u, v) }));
  // No step goes against the normal of a wall, so a walk is never behind its start or past its target in that
  // direction.
  const halfPlanes = walls.flatMap((normal) => [
    { normal, least: bigDot(normal, from) },
    { normal: opposite(normal), least: -bigDot(normal, to) },
  ]);
  for (const before of bounds) {
    for (const after of bounds) {
      // Without fractions: first · (square - from) + second · (to - square) <= moves * before.unit * after.unit.
      const first: Step = [before.gradient[0] * after.unit, before.gradient[1] * after.unit];
      const second: Step = [after.gradient[0] * before.unit, after.gradient[1] * before.unit];
      halfPlanes.push({
        normal: [second[0] - first[0], second[1] - first[1]],
        least: bigDot(second, to) - bigDot(first, from) - moves * BigInt(before.unit * after.unit),
      });
    }
  }
  return halfPlanes;
}

/** The columns and rows on which a step off the board can land. */
function* linesOff(board: Board, reach: number): Generator<RowOrColumn> {
  for (const [side, edge] of edgesOf(board).entries()) {
    if (edge === undefined) continue;
    const isLeftOrBottom = side < 2;
    for (let depth = 0n; depth < reach; depth++) {
      yield { axis: side % 2, level: isLeftOrBottom ? edge - 1n - depth : edge + depth };
    }
  }
}

function squareOn({ axis, level }: RowOrColumn, along: bigint): Point {
  return axis === 0 ? [level, along] : [along, level];
}

/**
 * The part of a line that is in all the half-planes, and within `radius` of `from` along the line. Empty if high < low.
 */
function partInside(
  line: RowOrColumn,
  halfPlanes: readonly HalfPlane[],
  from: Point,
  radius: bigint,
): [low: bigint, high: bigint] {
  const freeAxis = 1 - line.axis;
  let low = from[freeAxis] - radius;
  let high = from[freeAxis] + radius;
  for (const { normal, least } of halfPlanes) {
    // The square at `along` is inside if spare + slope * along >= 0.
    const slope = BigInt(normal[freeAxis]);
    const spare = bigDot(normal, squareOn(line, 0n)) - least;
    if (slope > 0n) low = max(low, -floorDivide(spare, slope));
    else if (slope < 0n) high = min(high, floorDivide(spare, -slope));
    else if (spare < 0n) high = low - 1n;
  }
  return [low, high];
}
