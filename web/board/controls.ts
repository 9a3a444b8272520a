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
  /** Always the newest, also between two frames. */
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

/** Half the width of a fingertip. */
const REACH = 20;

const SMALLEST_PAINTED_CELL = 2;
/** Between ends this many squares apart, a zoom at any other spot would lose both. */
const FAR_APART = 100_000n;

function gapTo(camera: Camera, square: Point, [x, y]: Spot): number {
  const spot = spotOf(camera, square);
  return Math.max(Math.abs(spot[0] - x), Math.abs(spot[1] - y));
}

/** Of squares as near as each other, the first. */
function nearest(camera: Camera, squares: readonly Point[], spot: Spot, reach: number): Point | undefined {
  const gap = (square: Point): number => Math.round(gapTo(camera, square, spot));
  return squares.filter((square) => gapTo(camera, square, spot) <= reach).sort((a, b) => gap(a) - gap(b))[0];
}

/** What a drag from here would move. The piece is drawn on top, so it comes first. */
export function endNear({ camera, scene: { link }, standing, tool }: Controls, spot: Spot): End | undefined {
  const handles = tool === 'move' ? [standing, link.from, link.to] : tool === 'practice' ? [standing] : [];
  // In practice a wide reach would cover the squares to move to.
  const reach = camera.cell < LEGIBLE_CELL && tool === 'move' ? REACH : camera.cell / 2;
  const handle = nearest(camera, handles, spot, reach);
  return handle && (samePoint(handle, standing) || samePoint(handle, link.from) ? 'from' : 'to');
}

/** Where many squares share a pixel, pointing at an end means just that one. */
export function squareMeant(camera: Camera, { link }: PageScene, spot: Spot): Point {
  const ends = camera.cell < SMALLEST_PAINTED_CELL ? [link.to, link.from] : [];
  return nearest(camera, ends, spot, REACH) ?? squareUnder(camera, spot);
}

export function isBrush(tool: Tool): boolean {
  return tool === 'block' || tool === 'erase';
}

export function isTooFarToPaint({ tool, camera }: Controls): boolean {
  return isBrush(tool) && camera.cell < SMALLEST_PAINTED_CELL;
}

/** A click, a tap or Enter. */
export function clickSquare(controls: Controls, square: Point): void {
  const { store, scene, tool, lifted, camera, standing } = controls;
  controls.hold();
  if (tool === 'practice') return store.change(practise(square));
  if (isTooFarToPaint(controls)) return controls.look(centredOn(camera, square, CLOSE_CELL));
  if (isBrush(tool)) return store.change(setBlocked([square], tool === 'block'));
  const isOnPiece = samePoint(square, standing) || samePoint(square, scene.link.from);
  // In a chess position a click chooses the knight or its target. It never rearranges the pieces.
  if (isOnPiece && !lifted) return scene.mover ? undefined : controls.lift('from');
  controls.lift(undefined);
  const isKnight = scene.others.some((piece) => piece.kind === 'knight' && samePoint(piece.square, square));
  if (!samePoint(square, standing)) store.change(place(isKnight ? 'from' : (lifted ?? 'to'), square));
}

export function isBlocked({ scene }: Controls, square: Point): boolean {
  return scene.link.blocked.some((each) => samePoint(each, square));
}

/** Zooming at an end keeps just that square in its place, however many share its pixel. */
export function zoom(controls: Controls, factor: number, spot?: Spot): void {
  const { camera, scene } = controls;
  const at = spot ?? [camera.width / 2, camera.height / 2];
  const { from, to } = scene.link;
  const isFar = offsetOf(from, to).some((part) => abs(part) > FAR_APART);
  const ends = [to, from].filter((end) => isInView(camera, end));
  const anchor = nearest(camera, ends, at, isFar ? Infinity : REACH);
  controls.look(zoomed(camera, scene.link.board, factor, at, anchor));
}

export function fit({ store }: Controls): void {
  store.change((link) => link, { replace: true, reframe: true });
}
