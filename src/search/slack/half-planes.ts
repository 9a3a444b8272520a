import { edgesOf, type Board } from '../../model/board.js';
import { bigDot, type Hull } from '../../math/hull.js';
import { opposite, type Step } from '../../model/step.js';
import type { Point } from '../../model/square.js';

/** The half-plane of squares p with normal · p >= least. */
export interface HalfPlane {
  readonly normal: Step;
  readonly least: bigint;
}

/** What every route to `to` keeps within: the board's edges, and the lines past which the piece could not come back. */
export function halfPlanesAround(board: Board, { walls }: Hull, to: Point): HalfPlane[] {
  const halfPlanes = walls.map(opposite).map((normal) => ({ normal, least: bigDot(normal, to) }));
  const [left, bottom, right, top] = edgesOf(board);
  if (bottom !== undefined) halfPlanes.push({ normal: [0, 1], least: bottom });
  if (left !== undefined) halfPlanes.push({ normal: [1, 0], least: left });
  if (right !== undefined) halfPlanes.push({ normal: [-1, 0], least: 1n - right });
  if (top !== undefined) halfPlanes.push({ normal: [0, -1], least: 1n - top });
  return halfPlanes;
}
