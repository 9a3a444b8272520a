// What the pointer and the keyboard can do to the board.
import type { Spot } from '../../src/draw/svg/markup.js';
import { samePoint, type Point } from '../../src/model/square.js';
import { paint, place, practise, type End } from '../state/edits.js';
import type { Scene } from '../state/scene.js';
import type { Store } from '../state/store.js';
import { isInView, spotOf, zoomed, type Camera } from './camera.js';
import { LEGIBLE_CELL } from './surface.js';

export type Tool = 'move' | 'block' | 'erase' | 'practice';

export interface Controls {
  readonly store: Store;
  readonly scene: Scene;
  readonly tool: Tool;
  /** Always the newest, also between two frames. */
  readonly camera: Camera;
  readonly cursor: Point | undefined;
  /** The end that the next click places. */
  readonly lifted: End | undefined;
  lift(end: End | undefined): void;
  point(square: Point | undefined, byKeyboard?: boolean): void;
  /** Moves the camera, and notes that in the link. */
  look(camera: Camera): void;
  /** Keeps the camera still while the question changes. */
  hold(): void;
}

/** Half the width of a fingertip. */
const REACH = 20;

export function endNear({ camera, scene }: Controls, [x, y]: Spot): End | undefined {
  const gap = (end: End): number => {
    const spot = spotOf(camera, scene.link[end]);
    return Math.max(Math.abs(spot[0] - x), Math.abs(spot[1] - y));
  };
  const nearer = gap('from') <= gap('to') ? 'from' : 'to';
  return gap(nearer) <= (camera.cell < LEGIBLE_CELL ? REACH : camera.cell / 2) ? nearer : undefined;
}

/** A click, a tap or Enter. */
export function choose(controls: Controls, square: Point): void {
  const { store, scene, tool, lifted } = controls;
  controls.hold();
  if (tool === 'practice') return store.change(practise(square));
  if (tool !== 'move') return store.change(paint([square], tool === 'block' && !isBlocked(controls, square)));
  if (!lifted && samePoint(square, scene.link.from)) return controls.lift('from');
  controls.lift(undefined);
  const isOwnKnight = scene.others.some(
    (piece) => piece.kind === 'knight' && piece.side === scene.mover?.side && samePoint(piece.square, square),
  );
  store.change(place(isOwnKnight ? 'from' : (lifted ?? 'to'), square));
}

export function isBlocked({ scene }: Controls, square: Point): boolean {
  return scene.link.blocked.some((each) => samePoint(each, square));
}

/** Zooming at an end that is smaller than a pixel arrives at just that square. */
export function zoom(controls: Controls, factor: number, spot?: Spot): void {
  const { camera, scene } = controls;
  const at = spot ?? [camera.width / 2, camera.height / 2];
  const end = camera.cell < 4 ? endNear(controls, at) : undefined;
  const anchor = end && isInView(camera, scene.link[end]) ? scene.link[end] : undefined;
  controls.look(zoomed(camera, scene.link.board, factor, at, anchor));
}

export function fit({ store }: Controls): void {
  store.change((link) => link, { replace: true, reframe: true });
}
