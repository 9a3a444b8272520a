// The keyboard, while the board has the focus.
import { isOnBoard } from '../../src/model/board.js';
import { afterStep } from '../../src/model/run.js';
import type { Point } from '../../src/model/square.js';
import type { Step } from '../../src/model/step.js';
import { setBlocked, place } from '../state/edits.js';
import { centredOn, CLOSE_CELL, isInView, nearestInView, panned, showing } from './camera.js';
import { clickSquare, fit, isBlocked, zoom, ZOOM_STEP, type Controls } from './controls.js';
import { LEGIBLE_CELL } from './surface.js';

const ARROWS: Record<string, Step | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const PAN_PIXELS = 80;

/** On squares of fewer pixels a step of the cursor would hardly show, so an arrow key zooms in. */
const SMALLEST_STEPPED_CELL = LEGIBLE_CELL / 2;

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

/** Acts on a key. Returns false, and does nothing, if the key means nothing on the board. */
export function pressKey(controls: Controls, { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  const { camera } = controls;
  // The camera may have moved since the cursor was last drawn.
  const cursor = nearestInView(camera, controls.cursor ?? firstCursor(controls));
  const arrow = ARROWS[key];
  if (arrow) {
    const [dx, dy] = arrow;
    if (shiftKey) controls.look(panned(camera, [-PAN_PIXELS * dx, PAN_PIXELS * dy]));
    else stepCursor(controls, cursor, arrow);
    return true;
  }
  const action = actionsAt(controls, cursor)[key.toLowerCase()];
  if (!action) return false;
  controls.point(cursor);
  controls.hold();
  action();
  return true;
}

/** Moves the cursor by one square unless that leaves the board, and keeps it in view. */
function stepCursor(controls: Controls, cursor: Point, step: Step): void {
  const { scene, camera } = controls;
  const next = afterStep(cursor, step);
  const square = isOnBoard(scene.link.board, next) ? next : cursor;
  controls.point(square);
  const nextCamera =
    camera.cell < SMALLEST_STEPPED_CELL ? centredOn(camera, square, CLOSE_CELL) : showing(camera, square);
  if (nextCamera !== camera) controls.look(nextCamera);
}

/** What each key other than an arrow does, by its name in lower case. */
function actionsAt(controls: Controls, cursor: Point): Record<string, (() => void) | undefined> {
  const { store } = controls;
  return {
    enter: () => clickSquare(controls, cursor),
    ' ': () => clickSquare(controls, cursor),
    escape: () => controls.lift(undefined),
    s: () => store.change(place('from', cursor)),
    t: () => store.change(place('to', cursor)),
    b: () => store.change(setBlocked([cursor], !isBlocked(controls, cursor))),
    '+': () => zoom(controls, ZOOM_STEP),
    '=': () => zoom(controls, ZOOM_STEP),
    '-': () => zoom(controls, 1 / ZOOM_STEP),
    f: () => fit(controls),
  };
}
