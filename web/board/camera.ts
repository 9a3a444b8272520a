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
  /** Pixels a square. Far below 1 when a far route is in view. */
  readonly cell: number;
}

export const CLOSE_CELL = 48;
const [LARGEST_CELL, LARGEST_FITTED_CELL] = [128, 64];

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
  const [x, y] = [shift[0] - dx / cell, shift[1] + dy / cell];
  const [wholeX, wholeY] = [Math.round(x), Math.round(y)];
  return {
    ...camera,
    centre: [centre[0] + BigInt(wholeX), centre[1] + BigInt(wholeY)],
    shift: [x - wholeX, y - wholeY],
  };
}

/** Keeps what is under `spot` there. With `anchor`, that is just this square, however many share its pixel. */
export function zoomed(camera: Camera, board: Board, factor: number, spot: Spot, anchor?: Point): Camera {
  const [x, y] = anchor ? spotOf(camera, anchor) : spot;
  const [dx, dy] = [x - camera.width / 2, y - camera.height / 2];
  const pivot = anchor ? centredOn(camera, anchor) : panned(camera, [-dx, -dy]);
  return panned({ ...pivot, cell: allowedCell(camera, board, camera.cell * factor) }, [dx, dy]);
}

export function centredOn(camera: Camera, centre: Point, cell = camera.cell): Camera {
  return { ...camera, centre, shift: [0, 0], cell };
}

/** Centres on `centre`, and zooms out if it must, unless it and all the squares `around` it are wholly in view. */
export function showing(camera: Camera, centre: Point, around: readonly Point[] = []): Camera {
  if ([centre, ...around].every((square) => isInView(camera, square, 1 - camera.cell / 2))) return camera;
  const reach = Math.max(
    0,
    ...around.flatMap((square) => offsetOf(centre, square).map((part) => Math.abs(Number(part)))),
  );
  return centredOn(camera, centre, Math.min(camera.cell, Math.min(camera.width, camera.height) / (2 * reach + 1)));
}

/** A board this small is always shown whole. */
export function isSmall(board: Board): boolean {
  return typeof board !== 'string' && board[0] <= 12n && board[1] <= 12n;
}

/** A board this small is shown whole until the user zooms in. */
function isShownWhole(board: Board): boolean {
  return typeof board !== 'string' && board[0] <= 40n && board[1] <= 40n;
}

export function fitted(size: Size, board: Board, points: readonly Point[]): Camera {
  const [x, y] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [values.reduce(min), values.reduce(max)];
    const centre = (low + high) / 2n;
    return {
      centre,
      shift: Number(low + high - 2n * centre) / 2,
      span: Number(high - low) * 1.15 + (size.width < 500 ? 2 : 4),
    };
  });
  const cell = isShownWhole(board) ? 0 : Math.min(LARGEST_FITTED_CELL, size.width / x.span, size.height / y.span);
  return confined({ ...size, centre: [x.centre, y.centre], shift: [x.shift, y.shift], cell }, board);
}

function allowedCell({ width, height }: Size, board: Board, cell: number): number {
  const sides = typeof board === 'string' ? [4n * FARTHEST, 4n * FARTHEST] : board;
  // The marks on the ends of a large board are wider than its squares.
  const spare = isShownWhole(board) ? 0 : 32;
  const whole = Math.min((width - spare) / Number(sides[0]), (height - spare) / Number(sides[1]));
  return Math.min(LARGEST_CELL, isSmall(board) ? whole : Math.max(whole, cell));
}

/** No further than to the edge of the board, and in the middle where all of it fits. */
export function confined(camera: Camera, board: Board): Camera {
  const cell = allowedCell(camera, board, camera.cell);
  const all = clip(board, { corner: [-FARTHEST * 2n, -FARTHEST * 2n], width: 4n * FARTHEST, height: 4n * FARTHEST });
  const [x, y] = [0, 1].map((axis): [bigint, number] => {
    const [first, length] = [all.corner[axis], axis === 0 ? all.width : all.height];
    const window = axis === 0 ? camera.width : camera.height;
    if (Number(length) * cell <= window + 1) return [first + length / 2n, length % 2n === 0n ? -0.5 : 0];
    // Some ground beyond an edge shows that it is one.
    const half = (window / 2 - 24) / cell - 0.5;
    const [centre, shift, last] = [camera.centre[axis], camera.shift[axis], first + length - 1n];
    if (Number(centre - first) + shift < half) return [first, half];
    return Number(last - centre) - shift < half ? [last, -half] : [centre, shift];
  });
  return panned({ ...camera, cell, centre: [x[0], y[0]], shift: [x[1], y[1]] }, [0, 0]);
}

/** The squares in the window, and `spare` pixels round it, on the board or not. */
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

/** Left, top, width and height in pixels. */
export function boxOf(camera: Camera, { corner, width, height }: Box): [number, number, number, number] {
  const { cell } = camera;
  const [x, y] = spotOf(camera, [corner[0], corner[1] + height - 1n]);
  return [x - cell / 2, y - cell / 2, Number(width) * cell, Number(height) * cell];
}

export function viewOf({ centre, cell, width, height }: Camera): Link['view'] {
  return { centre, span: BigInt(Math.ceil(Math.min(width, height) / cell)) };
}

export function cameraOf(size: Size, { centre, span }: NonNullable<Link['view']>): Camera {
  return { ...size, centre, shift: [0, 0], cell: Math.min(size.width, size.height) / Number(span) };
}
