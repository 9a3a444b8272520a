// Mouse, pen and touch: drag an end, make a move, paint, pan, pinch or click.
import { isOnBoard } from '../../src/model/board.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import { samePoint, type Point } from '../../src/model/square.js';
import { setBlocked, place, type End } from '../state/edits.js';
import { isSmall, panned, squareUnder } from './camera.js';
import { clickSquare, endNear, isBrush, isTooFarToPaint, squareMeant, zoom, type Controls } from './controls.js';

type Gesture = { readonly kind: 'drag'; readonly end: End } | { readonly kind: 'paint' | 'practise' | 'pan' | 'pinch' };

/** A pointer that strays fewer pixels than this has clicked. */
const SLOP = 6;

export class Pointer {
  readonly #down = new Map<number, Spot>();
  #gesture: Gesture | undefined;
  #origin: Spot = [0, 0];
  #hasMoved = false;
  /** The square that a dragged end was last over. */
  #over: Point | undefined;

  get isDown(): boolean {
    return this.#down.size > 0;
  }

  press(controls: Controls, id: number, spot: Spot, onlyPans: boolean): void {
    const { store, tool, camera } = controls;
    this.#down.set(id, spot);
    [this.#origin, this.#hasMoved] = [spot, onlyPans || this.#down.size > 1];
    this.#over = undefined;
    controls.hold();
    const end = endNear(controls, spot);
    if (this.#down.size > 1) {
      store.abandon();
      this.#gesture = { kind: 'pinch' };
    } else if (onlyPans) this.#gesture = { kind: 'pan' };
    else if (end) this.#gesture = tool === 'practice' ? { kind: 'practise' } : { kind: 'drag', end };
    else if (isBrush(tool) && !isTooFarToPaint(controls)) {
      this.#gesture = { kind: 'paint' };
      store.preview(setBlocked([squareUnder(camera, spot)], tool === 'block'));
    } else this.#gesture = { kind: 'pan' };
  }

  move(controls: Controls, id: number, spot: Spot): void {
    const { store, camera, scene, tool } = controls;
    const [last, gesture] = [this.#down.get(id), this.#gesture];
    const square = squareUnder(camera, spot);
    if (!last || !gesture) return controls.hover(spot);
    this.#hasMoved ||= apart(spot, this.#origin) >= SLOP;
    if (!this.#hasMoved) return;
    this.#down.set(id, spot);
    controls.hover(gesture.kind === 'practise' ? spot : undefined);

    if (gesture.kind === 'practise') controls.lift('from');
    else if (gesture.kind === 'drag') this.#drag(controls, gesture.end, square);
    else if (gesture.kind === 'paint') store.preview(setBlocked(squaresBetween(controls, last, spot), tool === 'block'));
    else if (!isSmall(scene.link.board)) {
      const other = [...this.#down].find(([each]) => each !== id)?.[1];
      const share = other ? 0.5 : 1;
      controls.look(panned(camera, [(spot[0] - last[0]) * share, (spot[1] - last[1]) * share]));
      if (!other || apart(last, other) === 0) return;
      zoom(controls, apart(spot, other) / apart(last, other), [(spot[0] + other[0]) / 2, (spot[1] + other[1]) / 2]);
    }
  }

  release(controls: Controls, id: number): void {
    const [gesture, last] = [this.#gesture, this.#down.get(id)];
    this.#down.delete(id);
    if (!last || this.#down.size > 0 || !gesture) return;
    this.#gesture = undefined;
    const { store, scene, camera, standing } = controls;
    if (this.#hasMoved && gesture.kind !== 'pan') controls.lift(undefined);
    if (gesture.kind === 'paint' || (gesture.kind === 'drag' && this.#hasMoved)) store.change((link) => link);
    else if (gesture.kind === 'practise') {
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

  /** The squares that an end has passed leave no trace: over one where it cannot stand, it is back where it was. */
  #drag({ store, scene }: Controls, end: End, square: Point): void {
    if (this.#over && samePoint(this.#over, square)) return;
    this.#over = square;
    store.abandon();
    // Passing over another knight must not hand the drag over to it.
    const isTaken = end === 'from' && scene.others.some((piece) => samePoint(piece.square, square));
    if (!isTaken) store.preview(place(end, square));
  }
}

function apart(a: Spot, b: Spot): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** A quick stroke leaves no gaps. */
function squaresBetween({ camera }: Controls, start: Spot, end: Spot): Point[] {
  const count = Math.ceil((3 * apart(start, end)) / camera.cell) + 1;
  return Array.from({ length: count + 1 }, (_, i) =>
    squareUnder(camera, [start[0] + ((end[0] - start[0]) * i) / count, start[1] + ((end[1] - start[1]) * i) / count]),
  );
}
