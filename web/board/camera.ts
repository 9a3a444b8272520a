// Which part of the board is in the window. The position is a bigint square plus a fraction, so it is exact anywhere.
import { clip, type Board } from '../../src/model/board.js';
import type { Box } from '../../src/model/box.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import { max, min } from '../../src/math/bigint.js';
import { FARTHEST, type Link } from '../../src/notation/link.js';
import { offsetOf, type Point } from '../../src/model/square.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Camera extends Size {
  /** The middle of the window lies `shift` squares from the middle of the square `centre`. */
  readonly centre: Point;
  readonly shift: Spot;
  /** The side of a square, in pixels. It is far below 1 when a far route is in view. */
  readonly cell: number;
}

/** Left, top, width and height in pixels. */
export type PixelBox = [left: number, top: number, width: number, height: number];

// The sizes below are in pixels, and only the look of the page rests on them.

/** The side of a square when the page zooms in on one by itself. */
export const CLOSE_CELL = 48;
/** Below this a zoom takes larger steps, since it may have dozens of powers of ten to cross. */
export const FAST_ZOOM_CELL = 0.5;
const LARGEST_CELL = 128;
const LARGEST_FITTED_CELL = 64;
/** A narrower window, such as a phone's, leaves fewer spare squares round a fitted route. */
const NARROW_WINDOW = 500;
/** The ground that stays in view beyond an edge of the board, to show that it is an edge. */
const GROUND_PAST_EDGE = 24;

/** The camera treats an unbounded board as this box, which reaches twice as far as a link's coordinates can. */
const WORLD: Box = { corner: [-2n * FARTHEST, -2n * FARTHEST], width: 4n * FARTHEST, height: 4n * FARTHEST };

/** The middle of a square, in pixels from the top left of the window. */
export function spotOf({ centre, shift, cell, width, height }: Camera, [x, y]: Point): Spot {
  return [
    width / 2 + (Number(x - centre[0]) - shift[0]) * cell,
    height / 2 - (Number(y - centre[1]) - shift[1]) * cell,
  ];
}

export function squareUnder(camera: Camera, [x, y]: Spot): Point {
  return panned(camera, [camera.width / 2 - x, camera.height / 2 - y]).centre;
}

/** Moves the board by that many pixels. */
export function panned(camera: Camera, [dx, dy]: Spot): Camera {
  const { centre, shift, cell } = camera;
  const x = shift[0] - dx / cell;
  const y = shift[1] + dy / cell;
  const wholeX = Math.round(x);
  const wholeY = Math.round(y);
  return {
    ...camera,
    centre: [centre[0] + BigInt(wholeX), centre[1] + BigInt(wholeY)],
    shift: [x - wholeX, y - wholeY],
  };
}

/**
 * Zooms so that the part of the board under `spot` stays in its place. With `anchor`, exactly that square stays in its
 * place, however many squares share its pixel.
 */
export function zoomed(camera: Camera, board: Board, factor: number, spot: Spot, anchor?: Point): Camera {
  const [x, y] = anchor ? spotOf(camera, anchor) : spot;
  const dx = x - camera.width / 2;
  const dy = y - camera.height / 2;
  const pivot = anchor ? centredOn(camera, anchor) : panned(camera, [-dx, -dy]);
  return panned({ ...pivot, cell: allowedCell(camera, board, camera.cell * factor) }, [dx, dy]);
}

export function centredOn(camera: Camera, centre: Point, cell = camera.cell): Camera {
  return { ...camera, centre, shift: [0, 0], cell };
}

/**
 * The same camera if `centre` and all the squares `around` it are wholly in view. Otherwise a camera that is centred on
 * `centre`, and zoomed out as far as those squares need.
 */
export function showing(camera: Camera, centre: Point, around: readonly Point[] = []): Camera {
  const isWhollyInView = (square: Point): boolean => isInView(camera, square, 1 - camera.cell / 2);
  if ([centre, ...around].every(isWhollyInView)) return camera;
  const offsets = around.flatMap((square) => offsetOf(centre, square));
  const reach = Math.max(0, ...offsets.map((part) => Math.abs(Number(part))));
  const fittingCell = Math.min(camera.width, camera.height) / (2 * reach + 1);
  return centredOn(camera, centre, Math.min(camera.cell, fittingCell));
}

/** A board this small is always shown whole. */
export function isSmall(board: Board): boolean {
  return typeof board !== 'string' && board[0] <= 12n && board[1] <= 12n;
}

/** A board this small is shown whole until the user zooms in. */
function isShownWhole(board: Board): boolean {
  return typeof board !== 'string' && board[0] <= 40n && board[1] <= 40n;
}

/** A camera that shows all the points, with some room round them. */
export function fitted(size: Size, board: Board, points: readonly Point[]): Camera {
  const spareSquares = size.width < NARROW_WINDOW ? 2 : 4;
  const [x, y] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const low = values.reduce(min);
    const high = values.reduce(max);
    const centre = (low + high) / 2n;
    return {
      centre,
      shift: Number(low + high - 2n * centre) / 2,
      span: Number(high - low) * 1.15 + spareSquares,
    };
  });
  // `confined` raises a cell of 0 to the size at which the whole board fits.
  const cell = isShownWhole(board) ? 0 : Math.min(LARGEST_FITTED_CELL, size.width / x.span, size.height / y.span);
  return confined({ ...size, centre: [x.centre, y.centre], shift: [x.shift, y.shift], cell }, board);
}

/**
 * The allowed size of a square that is nearest to `cell`.
 * The camera zooms out until the whole board fits, and no further.
 */
function allowedCell({ width, height }: Size, board: Board, cell: number): number {
  const sides = typeof board === 'string' ? [WORLD.width, WORLD.height] : board;
  // The marks on the ends of a large board are wider than its squares.
  const spare = isShownWhole(board) ? 0 : 32;
  const fittingCell = Math.min((width - spare) / Number(sides[0]), (height - spare) / Number(sides[1]));
  return Math.min(LARGEST_CELL, isSmall(board) ? fittingCell : Math.max(fittingCell, cell));
}

/** Stops the camera at the edges of the board. Along an axis on which the whole board fits, the board is centred. */
export function confined(camera: Camera, board: Board): Camera {
  const cell = allowedCell(camera, board, camera.cell);
  const wholeBoard = clip(board, WORLD);
  const [x, y] = [0, 1].map((axis): { centre: bigint; shift: number } => {
    const first = wholeBoard.corner[axis];
    const length = axis === 0 ? wholeBoard.width : wholeBoard.height;
    const last = first + length - 1n;
    const windowPixels = axis === 0 ? camera.width : camera.height;
    const fits = Number(length) * cell <= windowPixels + 1;
    if (fits) return { centre: first + length / 2n, shift: length % 2n === 0n ? -0.5 : 0 };

    // The middle of the window stays at least this many squares from the first and the last square.
    const clearance = (windowPixels / 2 - GROUND_PAST_EDGE) / cell - 0.5;
    const centre = camera.centre[axis];
    const shift = camera.shift[axis];
    if (Number(centre - first) + shift < clearance) return { centre: first, shift: clearance };
    if (Number(last - centre) - shift < clearance) return { centre: last, shift: -clearance };
    return { centre, shift };
  });
  // A pan by nothing moves the whole squares of the shift into the centre.
  return panned({ ...camera, cell, centre: [x.centre, y.centre], shift: [x.shift, y.shift] }, [0, 0]);
}

/** The squares in the window, and within `spare` pixels of it, whether they are on the board or not. */
export function areaInView(camera: Camera, spare = 0): Box {
  const corner = squareUnder(camera, [-spare, camera.height + spare]);
  const [right, top] = squareUnder(camera, [camera.width + spare, -spare]);
  return { corner, width: right - corner[0] + 1n, height: top - corner[1] + 1n };
}

export function isInView(camera: Camera, square: Point, spare = 0): boolean {
  const [x, y] = spotOf(camera, square);
  return x >= -spare && y >= -spare && x <= camera.width + spare && y <= camera.height + spare;
}

/** The square itself if it is in view, and otherwise the nearest one that is. */
export function nearestInView(camera: Camera, square: Point): Point {
  if (isInView(camera, square)) return square;
  const { corner, width, height } = areaInView(camera, -camera.cell);
  const within = (value: bigint, first: bigint, length: bigint): bigint => max(first, min(value, first + length - 1n));
  return [within(square[0], corner[0], width), within(square[1], corner[1], height)];
}

export function boxOf(camera: Camera, { corner, width, height }: Box): PixelBox {
  const { cell } = camera;
  const [x, y] = spotOf(camera, [corner[0], corner[1] + height - 1n]);
  return [x - cell / 2, y - cell / 2, Number(width) * cell, Number(height) * cell];
}

/** The camera as a link records it. */
export function viewOf({ centre, cell, width, height }: Camera): Link['view'] {
  return { centre, span: BigInt(Math.ceil(Math.min(width, height) / cell)) };
}

export function cameraOf(size: Size, { centre, span }: NonNullable<Link['view']>): Camera {
  return { ...size, centre, shift: [0, 0], cell: Math.min(size.width, size.height) / Number(span) };
}
