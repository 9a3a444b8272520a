// What the pointer and the keyboard can do to the board.
import type { Spot } from '../../src/draw/svg/markup.js';
import { abs } from '../../src/math/bigint.js';
import { offsetOf, samePoint, type Point } from '../../src/model/square.js';
import { setBlocked, place, practise, type End } from '../state/edits.js';
import type { PageScene } from '../state/scene.js';
import type { Store, Tool } from '../state/store.js';
import { centredOn, CLOSE_CELL, isInView, spotOf, squareUnder, zoomed, type Camera } from './camera.js';
import { LEGIBLE_CELL } from './surface.js';

export interface Controls {
  readonly store: Store;
  readonly scene: PageScene;
  readonly tool: Tool;
  /** The newest camera, even if it has moved since the last frame. */
  readonly camera: Camera;
  /** Where the piece is, which is not the start once moves are played. */
  readonly standing: Point;
  readonly cursor: Point | undefined;
  /** The end that the next click places. */
  readonly lifted: End | undefined;
  lift(end: End | undefined): void;
  /** Puts the cursor under the pointer. */
  hover(spot: Spot | undefined): void;
  /** Puts the keyboard's cursor on a square. */
  point(square: Point): void;
  /** Moves the camera, and notes that in the link. */
  look(camera: Camera): void;
  /** Keeps the camera still while the question changes. */
  hold(): void;
}

/** A pointer this many pixels from a very small square is taken to be on it. That is half the width of a fingertip. */
const REACH = 20;

/** A pointer cannot pick out one square among squares of fewer pixels than this. */
const SMALLEST_PICKED_CELL = 2;

/** With the ends more squares apart than this, a zoom goes to the nearer end, since any other spot would lose both. */
const FAR_APART = 100_000n;

/** The factor of one press of a zoom key or button. */
export const ZOOM_STEP = 1.5;

function gapTo(camera: Camera, square: Point, [x, y]: Spot): number {
  const spot = spotOf(camera, square);
  return Math.max(Math.abs(spot[0] - x), Math.abs(spot[1] - y));
}

/** The square nearest to the spot, among those within `reach` pixels of it. In a tie, the earlier in the list wins. */
function nearest(camera: Camera, squares: readonly Point[], spot: Spot, reach: number): Point | undefined {
  const gap = (square: Point): number => Math.round(gapTo(camera, square, spot));
  const withinReach = squares.filter((square) => gapTo(camera, square, spot) <= reach);
  return withinReach.sort((a, b) => gap(a) - gap(b))[0];
}

/** The squares from which something can be dragged. The piece is drawn on top, so it comes first. */
function draggableSquares({ scene: { link }, standing, tool }: Controls): Point[] {
  if (tool === 'move') return [standing, link.from, link.to];
  return tool === 'practice' ? [standing] : [];
}

/** The end that a drag from this spot would move. */
export function endNear(controls: Controls, spot: Spot): End | undefined {
  const { camera, scene, standing, tool } = controls;
  // In practice a wide reach would cover the squares to move to.
  const hasWideReach = camera.cell < LEGIBLE_CELL && tool === 'move';
  const square = nearest(camera, draggableSquares(controls), spot, hasWideReach ? REACH : camera.cell / 2);
  if (!square) return undefined;
  return samePoint(square, standing) || samePoint(square, scene.link.from) ? 'from' : 'to';
}

/** The square under a spot. Where many squares share a pixel, pointing near an end means exactly that end. */
export function squareMeant(camera: Camera, { link }: PageScene, spot: Spot): Point {
  const ends = camera.cell < SMALLEST_PICKED_CELL ? [link.to, link.from] : [];
  return nearest(camera, ends, spot, REACH) ?? squareUnder(camera, spot);
}

export function isBrush(tool: Tool): boolean {
  return tool === 'block' || tool === 'erase';
}

export function isTooFarToPaint({ tool, camera }: Controls): boolean {
  return isBrush(tool) && camera.cell < SMALLEST_PICKED_CELL;
}

/** Does what a click, a tap or Enter on a square means with the current tool. */
export function clickSquare(controls: Controls, square: Point): void {
  const { store, scene, tool, lifted, camera, standing } = controls;
  controls.hold();
  if (tool === 'practice') return store.change(practise(square));
  if (isTooFarToPaint(controls)) return controls.look(centredOn(camera, square, CLOSE_CELL));
  if (isBrush(tool)) return store.change(setBlocked([square], tool === 'block'));
  const isOnPiece = samePoint(square, standing) || samePoint(square, scene.link.from);
  if (isOnPiece && !lifted) {
    // In a chess position a click chooses the knight or its target. It never lifts a piece.
    if (!scene.mover) controls.lift('from');
    return;
  }
  controls.lift(undefined);
  if (samePoint(square, standing)) return;
  const isOnOtherKnight = scene.others.some((piece) => piece.kind === 'knight' && samePoint(piece.square, square));
  const end = isOnOtherKnight ? 'from' : (lifted ?? 'to');
  store.change(place(end, square));
}

export function isBlocked({ scene }: Controls, square: Point): boolean {
  return scene.link.blocked.some((each) => samePoint(each, square));
}

/** Zooming at an end keeps exactly that square in its place, however many squares share its pixel. */
export function zoom(controls: Controls, factor: number, spot?: Spot): void {
  const { camera, scene } = controls;
  const at = spot ?? [camera.width / 2, camera.height / 2];
  const { from, to } = scene.link;
  const isFar = offsetOf(from, to).some((part) => abs(part) > FAR_APART);
  const ends = [to, from].filter((end) => isInView(camera, end));
  const anchor = nearest(camera, ends, at, isFar ? Infinity : REACH);
  controls.look(zoomed(camera, scene.link.board, factor, at, anchor));
}

/** Drops the link's view, so that the camera frames the question again. */
export function fit({ store }: Controls): void {
  store.change((link) => link, { replace: true, reframe: true });
}
