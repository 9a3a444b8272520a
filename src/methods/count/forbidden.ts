// The squares that a walk of the empty infinite board could use, but a route may not: blocked, or just off the board.
import { edgesOf, isOnBoard, type Board } from '../../model/board.js';
import { bigDot, cross, hullOf } from '../../math/hull.js';
import { floorDivide, max, min } from '../../math/bigint.js';
import { opposite, type Step } from '../../model/step.js';
import { afterStep } from '../../model/run.js';
import type { HalfPlane } from '../../search/slack/half-planes.js';
import type { Point } from '../../model/square.js';
import type { ProblemWith } from '../method.js';

const MOST_CANDIDATES = 50_000;

/** Includes the first forbidden square of each walk of that many moves. Undefined if there are too many to list. */
export function forbiddenBetween(
  problem: ProblemWith<'leaps'>,
  from: Point,
  to: Point,
  moves: bigint,
): Point[] | undefined {
  const { board, obstacles } = problem;
  const { steps, reach } = problem.traits.leaps;
  const halfPlanes = envelope(steps, from, to, moves);
  const found = (obstacles?.list() ?? []).filter((point) =>
    halfPlanes.every(({ normal, least }) => bigDot(normal, point) >= least),
  );
  const offBoard = new Map<string, Point>();
  const isOneStepOff = (point: Point): boolean =>
    steps.some((step) => isOnBoard(board, afterStep(point, opposite(step))));
  let room = BigInt(MOST_CANDIDATES - found.length);
  const radius = moves * BigInt(reach);
  for (const [axis, level] of linesOff(board, reach)) {
    const pointAt = (along: bigint): Point => (axis === 0 ? [level, along] : [along, level]);
    let [low, high] = [from[1 - axis] - radius, from[1 - axis] + radius];
    for (const { normal, least } of halfPlanes) {
      const [gain, spare] = [BigInt(normal[1 - axis]), bigDot(normal, pointAt(0n)) - least];
      if (gain > 0n) low = max(low, -floorDivide(spare, gain));
      else if (gain < 0n) high = min(high, floorDivide(spare, -gain));
      else if (spare < 0n) high = low - 1n;
    }
    if ((room -= max(0n, high - low + 1n)) < 0n) return undefined;
    for (let along = low; along <= high; along++) {
      if (isOneStepOff(pointAt(along))) offBoard.set(String(pointAt(along)), pointAt(along));
    }
  }
  return room < 0n ? undefined : [...found, ...offBoard.values()];
}

/** A polygon round all the walks. Each facet bounds the moves from below, before a square and after it. */
function envelope(steps: readonly Step[], from: Point, to: Point, moves: bigint): HalfPlane[] {
  const { facets, walls } = hullOf(steps);
  const bounds = facets.map(([u, v]) => ({ gain: [v[1] - u[1], u[0] - v[0]], unit: cross(u, v) }));
  const halfPlanes = walls.flatMap((normal) => [
    { normal, least: bigDot(normal, from) },
    { normal: opposite(normal), least: -bigDot(normal, to) },
  ]);
  for (const before of bounds) {
    for (const after of bounds) {
      // first · (square - from) + second · (to - square) <= moves * both units
      const first: Step = [before.gain[0] * after.unit, before.gain[1] * after.unit];
      const second: Step = [after.gain[0] * before.unit, after.gain[1] * before.unit];
      halfPlanes.push({
        normal: [second[0] - first[0], second[1] - first[1]],
        least: bigDot(second, to) - bigDot(first, from) - moves * BigInt(before.unit * after.unit),
      });
    }
  }
  return halfPlanes;
}

/** The columns (axis 0) and rows (axis 1) on which a step off the board can land. */
function* linesOff(board: Board, reach: number): Generator<[axis: number, level: bigint]> {
  for (const [side, edge] of edgesOf(board).entries()) {
    if (edge === undefined) continue;
    for (let depth = 0n; depth < reach; depth++) yield [side % 2, side < 2 ? edge - 1n - depth : edge + depth];
  }
}
