// The blocked squares: a mask on a board small enough for a grid, and a list on any other.
import { describeBoard, gridSides, LARGEST_GRID, readPlace, type Board } from './board.js';
import { badOption, KnightpathError, overLimit, quote } from './errors.js';
import { abs } from '../math/bigint.js';
import { isIterable } from './options.js';
import { PointTable } from '../math/point-table.js';
import { offsetOf, type Point } from './square.js';

const MOST_LISTED = 2_000_000;

/** Coordinates up to here stay safe integers when a search adds its offsets. */
const NEAR = 2n ** 51n;

/** Any typed array, indexed y * width + x. Non-zero is blocked. */
export type Mask = ArrayLike<number | bigint> & { readonly BYTES_PER_ELEMENT: number };

export interface Obstacles {
  /** Indexed y * width + x, and non-zero where blocked. Present just on boards that fit a grid. */
  readonly mask: Uint8Array | undefined;
  /** Each blocked square, once. From a mask it is built on first use. */
  list(): readonly Point[];
  /** Needs a square of the board. */
  has(point: Point): boolean;
  /** `has` for squares given as offsets from `origin`, of at most 2^51, without the cost of bigints. */
  around(origin: Point): (dx: number, dy: number) => boolean;
}

/** Undefined if no square is blocked. */
export function readObstacles(board: Board, blocked: unknown): Obstacles | undefined {
  if (blocked === undefined) return undefined;
  if (!isIterable(blocked)) {
    throw badOption(`blocked must be a list of squares or a typed array, not ${quote(blocked)}.`);
  }
  const sides = gridSides(board);
  if (ArrayBuffer.isView(blocked)) return readMask(board, blocked as unknown as Mask);
  if (Array.isArray(blocked) && ['number', 'boolean'].includes(typeof blocked[0])) {
    throw new KnightpathError(
      'invalid-square',
      `${quote(blocked[0])} is not a square. blocked is a list of squares, such as [[1, 2]], or a mask in a typed array.`,
    );
  }
  if (!sides) return readSparse(board, blocked);

  let mask: Uint8Array | undefined;
  let room = MOST_LISTED + 2 * sides[0] * sides[1];
  for (const square of blocked) {
    if (room-- === 0) throw overLimit('blocked lists far more squares than the board has.');
    (mask ??= new Uint8Array(sides[0] * sides[1]))[indexOf(board, sides, square)] = 1;
  }
  return mask && ofMask(sides[0], mask);
}

/** An engine lists new obstacles at each node, so plain numbers do not go by way of bigints. */
function indexOf(board: Board, sides: readonly number[], square: unknown): number {
  if (Array.isArray(square) && square.length === 2) {
    const x = square[0] as number;
    const y = square[1] as number;
    if (Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < sides[0] && y < sides[1]) {
      return y * sides[0] + x;
    }
  }
  const [x, y] = readPlace(board, square);
  return Number(y) * sides[0] + Number(x);
}

/** Whether one of `count` squares, `stride` apart on the board, is blocked. It looks at those or at the obstacles. */
export function blocksLine(obstacles: Obstacles, first: Point, stride: Point, count: bigint): boolean {
  if (obstacles.mask || count <= obstacles.list().length) {
    for (let i = 0n; i < count; i++) {
      if (obstacles.has([first[0] + i * stride[0], first[1] + i * stride[1]])) return true;
    }
    return false;
  }
  const line = first[0] * stride[1] - first[1] * stride[0];
  const axis = stride[0] === 0n ? 1 : 0;
  return obstacles.list().some((point) => {
    if (point[0] * stride[1] - point[1] * stride[0] !== line) return false;
    const along = point[axis] - first[axis];
    return along % stride[axis] === 0n && along / stride[axis] >= 0n && along / stride[axis] < count;
  });
}

function readMask(board: Board, mask: Mask): Obstacles | undefined {
  if (typeof board === 'string' || BigInt(mask.length) !== board[0] * board[1]) {
    throw badOption(
      `A mask is a typed array of width * height entries. This one has ${mask.length}, for ${describeBoard(board)}.`,
    );
  }
  const sides = gridSides(board);
  if (!sides) throw overLimit(`A mask is limited to about ${LARGEST_GRID} squares.`);
  // Plain loops, because `some` and `from` are slow over a large mask.
  let first = 0;
  while (first < mask.length && Number(mask[first]) === 0) first++;
  if (first === mask.length) return undefined;
  if (mask.BYTES_PER_ELEMENT === 1) return ofMask(sides[0], new Uint8Array(mask as Uint8Array));
  // Copying would wrap 256 and 0.5 to 0.
  const copy = new Uint8Array(mask.length);
  for (let i = first; i < mask.length; i++) copy[i] = Number(mask[i]) === 0 ? 0 : 1;
  return ofMask(sides[0], copy);
}

export function ofMask(width: number, mask: Uint8Array): Obstacles {
  let points: Point[] | undefined;
  return {
    mask,
    list() {
      if (points) return points;
      points = [];
      for (let i = 0; i < mask.length; i++) {
        if (mask[i]) points.push([BigInt(i % width), BigInt(Math.floor(i / width))]);
      }
      return points;
    },
    has: ([x, y]) => mask[Number(y) * width + Number(x)] !== 0,
    around(origin) {
      const at = Number(origin[1]) * width + Number(origin[0]);
      return (dx, dy) => mask[at + dy * width + dx] !== 0;
    },
  };
}

function readSparse(board: Board, blocked: Iterable<unknown>): Obstacles | undefined {
  const points: Point[] = [];
  const [near, far] = [new PointTable(), new Set<string>()];
  const within = (bound: bigint, [x, y]: Point): boolean => abs(x) <= bound && abs(y) <= bound;
  const keyOf = ([x, y]: Point): string => `${x.toString(16)},${y.toString(16)}`;
  const has = (point: Point): boolean =>
    within(2n * NEAR, point) ? near.find(Number(point[0]), Number(point[1])) >= 0 : far.has(keyOf(point));

  let room = MOST_LISTED;
  for (const square of blocked) {
    if (room-- === 0) {
      throw overLimit(`On ${describeBoard(board)}, the limit is ${MOST_LISTED} blocked squares.`);
    }
    const point = readPlace(board, square);
    if (has(point)) continue;
    if (within(2n * NEAR, point)) near.add(Number(point[0]), Number(point[1]));
    else far.add(keyOf(point));
    points.push(point);
  }
  if (points.length === 0) return undefined;
  return {
    mask: undefined,
    list: () => points,
    has,
    around(origin) {
      const [x, y] = origin.map(Number);
      if (within(NEAR, origin)) return (dx, dy) => near.find(x + dx, y + dy) >= 0;
      const offsets = new PointTable();
      for (const point of points) {
        const offset = offsetOf(origin, point);
        if (within(NEAR, offset)) offsets.add(Number(offset[0]), Number(offset[1]));
      }
      return (dx, dy) => offsets.find(dx, dy) >= 0;
    },
  };
}
