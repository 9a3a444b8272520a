import type { Board } from '../../board.js';
import { bigDot, type Hull } from '../../geometry/hull.js';
import { opposite, type Step } from '../../piece.js';
import type { Point } from '../../square.js';

/** The half-plane of squares p with normal · p >= least. */
export interface Fence {
  readonly normal: Step;
  readonly least: bigint;
}

/** What every route to `to` keeps within: the board's edges, and the lines past which the piece could not come back. */
export function fencesAround(board: Board, { walls }: Hull, to: Point): Fence[] {
  const fences = walls.map(opposite).map((normal) => ({ normal, least: bigDot(normal, to) }));
  if (board !== 'infinite') fences.push({ normal: [0, 1], least: 0n });
  if (board !== 'infinite' && board !== 'half-plane') fences.push({ normal: [1, 0], least: 0n });
  if (typeof board !== 'string') {
    fences.push({ normal: [-1, 0], least: 1n - board[0] }, { normal: [0, -1], least: 1n - board[1] });
  }
  return fences;
}
