// Mouse, pen and touch: drag an end, make a move, paint, pan, pinch, click or turn the wheel.
import { isOnBoard } from '../../src/model/board.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import { samePoint, type Point } from '../../src/model/square.js';
import { setBlocked, place, type End } from '../state/edits.js';
import { FAST_ZOOM_CELL, isSmall, panned, squareUnder } from './camera.js';
import { clickSquare, endNear, isBrush, isTooFarToPaint, squareMeant, zoom, type Controls } from './controls.js';

type Gesture = { readonly kind: 'drag'; readonly end: End } | { readonly kind: 'paint' | 'practise' | 'pan' | 'pinch' };

/** A pointer that strays fewer pixels than this has clicked. */
const SLOP = 6;

/** Some browsers report a turn of the wheel in lines. A line counts as this many pixels. */
const WHEEL_LINE_PIXELS = 30;
/** One turn of the wheel counts as at most this many pixels, so that a flick does not lose the user's place. */
const MOST_WHEEL_PIXELS = 300;

/** Follows one gesture at a time, from the first press to the last release. */
export class Pointer {
  /** The last spot of each pointer that is down, by its id. */
  readonly #down = new Map<number, Spot>();
  #gesture: Gesture | undefined;
  /** Where the press was. */
  #origin: Spot = [0, 0];
  /** Whether the gesture can no longer be a click. */
  #hasMoved = false;
  /** The square that a dragged end was last over. */
  #over: Point | undefined;

  get isDown(): boolean {
    return this.#down.size > 0;
  }

  press(controls: Controls, id: number, spot: Spot, onlyPans: boolean): void {
    const { store, tool, camera } = controls;
    this.#down.set(id, spot);
    const isSecondFinger = this.#down.size > 1;
    this.#origin = spot;
    this.#hasMoved = onlyPans || isSecondFinger;
    this.#over = undefined;
    controls.hold();
    if (isSecondFinger) {
      store.abandon();
      this.#gesture = { kind: 'pinch' };
      return;
    }
    this.#gesture = onlyPans ? { kind: 'pan' } : gestureAt(controls, spot);
    if (this.#gesture.kind === 'paint') store.preview(setBlocked([squareUnder(camera, spot)], tool === 'block'));
  }

  move(controls: Controls, id: number, spot: Spot): void {
    const { store, camera, scene, tool } = controls;
    const last = this.#down.get(id);
    const gesture = this.#gesture;
    if (!last || !gesture) return controls.hover(spot);
    this.#hasMoved ||= apart(spot, this.#origin) >= SLOP;
    if (!this.#hasMoved) return;
    this.#down.set(id, spot);
    controls.hover(gesture.kind === 'practise' ? spot : undefined);

    if (gesture.kind === 'practise') {
      controls.lift('from');
    } else if (gesture.kind === 'drag') {
      this.#drag(controls, gesture.end, squareUnder(camera, spot));
    } else if (gesture.kind === 'paint') {
      store.preview(setBlocked(squaresBetween(controls, last, spot), tool === 'block'));
    } else if (!isSmall(scene.link.board)) {
      const otherFinger = [...this.#down].find(([each]) => each !== id)?.[1];
      panOrPinch(controls, last, spot, otherFinger);
    }
  }

  release(controls: Controls, id: number): void {
    const gesture = this.#gesture;
    const last = this.#down.get(id);
    this.#down.delete(id);
    if (!gesture || !last || this.isDown) return;
    this.#gesture = undefined;
    const { store, scene, camera, standing } = controls;
    if (this.#hasMoved && gesture.kind !== 'pan') controls.lift(undefined);

    const hasPreview = gesture.kind === 'paint' || (gesture.kind === 'drag' && this.#hasMoved);
    if (hasPreview) {
      // An edit that changes nothing more keeps the preview, as one step of the history.
      store.change((link) => link);
    } else if (gesture.kind === 'practise') {
      const square = squareUnder(camera, last);
      if (!samePoint(square, standing) && isOnBoard(scene.link.board, square)) clickSquare(controls, square);
    } else if (!this.#hasMoved) {
      const square = gesture.kind === 'drag' ? scene.link[gesture.end] : squareMeant(camera, scene, this.#origin);
      if (isOnBoard(scene.link.board, square)) clickSquare(controls, square);
    }
  }

  cancel(controls: Controls): void {
    this.#down.clear();
    this.#gesture = undefined;
    controls.lift(undefined);
    controls.store.abandon();
  }

  /**
   * Each square is tried from the link as it was before the drag.
   * Over a square where it cannot stand, the end goes back.
   */
  #drag({ store, scene }: Controls, end: End, square: Point): void {
    if (this.#over && samePoint(this.#over, square)) return;
    this.#over = square;
    store.abandon();
    // Passing over another knight must not hand the drag over to it.
    const isTaken = end === 'from' && scene.others.some((piece) => samePoint(piece.square, square));
    if (!isTaken) store.preview(place(end, square));
  }
}

/** What a press of one pointer starts. */
function gestureAt(controls: Controls, spot: Spot): Gesture {
  const { tool } = controls;
  const end = endNear(controls, spot);
  if (end) return tool === 'practice' ? { kind: 'practise' } : { kind: 'drag', end };
  return isBrush(tool) && !isTooFarToPaint(controls) ? { kind: 'paint' } : { kind: 'pan' };
}

/**
 * One pointer has moved from `last` to `spot`. With a second finger down, the board follows the point between the two.
 */
function panOrPinch(controls: Controls, last: Spot, spot: Spot, otherFinger: Spot | undefined): void {
  const share = otherFinger ? 0.5 : 1;
  controls.look(panned(controls.camera, [(spot[0] - last[0]) * share, (spot[1] - last[1]) * share]));
  if (!otherFinger || apart(last, otherFinger) === 0) return;
  const middle: Spot = [(spot[0] + otherFinger[0]) / 2, (spot[1] + otherFinger[1]) / 2];
  zoom(controls, apart(spot, otherFinger) / apart(last, otherFinger), middle);
}

/** The factor by which a turn of the wheel zooms, while a square is `cell` pixels wide. */
export function wheelZoom({ deltaY, deltaMode, ctrlKey }: WheelEvent, cell: number): number {
  const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
  // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
  const pixels = deltaY * unit * (ctrlKey ? 4 : 1);
  const limited = Math.max(-MOST_WHEEL_PIXELS, Math.min(MOST_WHEEL_PIXELS, pixels));
  const zoomPerPixel = cell < FAST_ZOOM_CELL ? 0.012 : 0.0025;
  return Math.exp(-limited * zoomPerPixel);
}

function apart(a: Spot, b: Spot): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The squares along a line, sampled three times a square, so that a quick stroke of the brush leaves no gaps. */
function squaresBetween({ camera }: Controls, start: Spot, end: Spot): Point[] {
  const count = Math.ceil((3 * apart(start, end)) / camera.cell) + 1;
  return Array.from({ length: count + 1 }, (_, i) =>
    squareUnder(camera, [start[0] + ((end[0] - start[0]) * i) / count, start[1] + ((end[1] - start[1]) * i) / count]),
  );
}
