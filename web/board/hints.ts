// The line above the board: what a click would do, or what is on the square under the cursor.
import type { Point } from '../../src/model/square.js';
import { countOf } from '../../src/notation/count.js';
import { nameOf, whyBlocked, type PageScene } from '../state/scene.js';
import type { Tile } from '../work/heat.js';
import { isTooFarToPaint, type Controls } from './controls.js';
import { distanceIn } from './heat.js';

/** What the user must know before the next click. */
export function promptOf(controls: Controls): string | undefined {
  if (isTooFarToPaint(controls)) return 'The squares are too small to paint. Click to zoom in there.';
  return controls.lifted && 'Now choose its new square.';
}

/** What the current tool does. It shows while there is neither a prompt nor a square to describe. */
export function adviceOf({ scene: { link, mover }, tool }: Controls, hasArrived: boolean): string {
  if (tool === 'block') return 'Drag to block squares.';
  if (tool === 'erase') return 'Drag to clear squares.';
  if (tool === 'practice') {
    if (link.noTarget) return 'First click a square as the target.';
    return hasArrived ? 'Take a move back, or start again.' : 'Click a dot to move there.';
  }
  if (link.tour) return mover ? 'Click a knight.' : 'Click a new start.';
  if (mover) return 'Click a knight, or its target.';
  return link.noTarget ? 'Click a square as the target.' : 'Click a target, or drag the piece.';
}

export function describeSquare(scene: PageScene, tile: Tile | undefined, square: Point): string {
  return `${nameOf(scene, square)} ${whyBlocked(scene, square) ?? describeDistance(tile, square)}`;
}

function describeDistance(tile: Tile | undefined, square: Point): string {
  const moves = tile && distanceIn(tile, square);
  if (moves === undefined) return '';
  return moves === null ? 'cannot be reached' : `is ${countOf(moves, 'move')} away`;
}
