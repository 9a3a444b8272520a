import type { Board } from '../../model/board.js';
import { bigDot, type Hull } from '../../math/hull.js';
import { opposite, type Step } from '../../model/piece.js';
import type { Point } from '../../model/square.js';

/** The half-plane of squares p with normal · p >= least. */
export interface HalfPlane {
  readonly normal: Step;
  readonly least: bigint;
}

/** What every route to `to` keeps within: the board's edges, and the lines past which the piece could not come back. */
export function halfPlanesAround(board: Board, { walls }: Hull, to: Point): HalfPlane[] {
  const halfPlanes = walls.map(opposite).map((normal) => ({ normal, least: bigDot(normal, to) }));
  if (board !== 'infinite') halfPlanes.push({ normal: [0, 1], least: 0n });
  if (board !== 'infinite' && board !== 'half-plane') halfPlanes.push({ normal: [1, 0], least: 0n });
  if (typeof board !== 'string') {
    halfPlanes.push({ normal: [-1, 0], least: 1n - board[0] }, { normal: [0, -1], least: 1n - board[1] });
  }
  return halfPlanes;
}
