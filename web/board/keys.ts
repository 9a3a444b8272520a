// The keyboard, while the board has the focus.
import { isOnBoard } from '../../src/model/board.js';
import type { Point } from '../../src/model/square.js';
import { setBlocked, place } from '../state/edits.js';
import { centredOn, CLOSE_CELL, isInView, nearestInView, panned, showing } from './camera.js';
import { clickSquare, fit, isBlocked, zoom, type Controls } from './controls.js';
import { LEGIBLE_CELL } from './surface.js';

const ARROWS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export const KEY_HELP = [
  ['Arrows', 'move the cursor'],
  ['Enter', 'click its square'],
  ['S T', 'put the start or target there'],
  ['B', 'block or clear it'],
  ['Shift+Arrows', 'pan'],
  ['+ − F', 'zoom in, out, or to fit'],
  ['Ctrl+Z', 'undo'],
  ['Ctrl+Y', 'redo'],
] as const;

/** Where the keyboard's cursor first appears. */
export function firstCursor({ scene: { link }, camera, standing, tool }: Controls): Point {
  const squares = tool === 'practice' ? [standing] : [link.to, standing];
  return squares.find((square) => isInView(camera, square)) ?? camera.centre;
}

/** Whether the key was one of the board's. */
export function pressKey(controls: Controls, { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  const { store, scene, camera } = controls;
  // The camera may have moved since the cursor was last drawn.
  const cursor = nearestInView(camera, controls.cursor ?? firstCursor(controls));
  const arrow = ARROWS[key];
  if (arrow && shiftKey) controls.look(panned(camera, [-80 * arrow[0], 80 * arrow[1]]));
  else if (arrow) {
    const next: Point = [cursor[0] + BigInt(arrow[0]), cursor[1] + BigInt(arrow[1])];
    const square = isOnBoard(scene.link.board, next) ? next : cursor;
    controls.point(square);
    if (camera.cell < LEGIBLE_CELL / 2) controls.look(centredOn(camera, square, CLOSE_CELL));
    else if (showing(camera, square) !== camera) controls.look(showing(camera, square));
  } else {
    const actions: Record<string, (() => void) | undefined> = {
      enter: () => clickSquare(controls, cursor),
      ' ': () => clickSquare(controls, cursor),
      escape: () => controls.lift(undefined),
      s: () => store.change(place('from', cursor)),
      t: () => store.change(place('to', cursor)),
      b: () => store.change(setBlocked([cursor], !isBlocked(controls, cursor))),
      '+': () => zoom(controls, 1.5),
      '=': () => zoom(controls, 1.5),
      '-': () => zoom(controls, 1 / 1.5),
      f: () => fit(controls),
    };
    const action = actions[key.toLowerCase()];
    if (!action) return false;
    controls.point(cursor);
    controls.hold();
    action();
  }
  return true;
}
