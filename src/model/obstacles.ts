// Reads and holds the blocked squares. A grid holds them in a mask, and any other board holds them in a list.
import { abs } from '../math/bigint.js';
import { PointTable } from '../math/point-table.js';
import { describeBoard, gridSides, LARGEST_GRID, readPlace, type Board } from './board.js';
import { areaOf, contains, intersection, type Box } from './box.js';
import { badOption, KnightpathError, overLimit, quote } from './errors.js';
import { isIterable } from './options.js';
import { offsetOf, type Point } from './square.js';

/** The most blocked squares that are held in a list. A grid may have more, and then keeps only its mask. */
const MOST_LISTED = 2_000_000;

/** Exactness rests on this bound: a coordinate and a search's offset, each up to this size, add up to a safe integer. */
const NEAR = 2n ** 51n;

/** Looking at a listed square takes about as long as looking at this many entries of a mask. Only speed rests on it. */
const MASK_ENTRIES_PER_LISTED = 64;

/** Any typed array with an entry for each square of a rectangle, at y * width + x. A non-zero entry blocks its square. */
export type Mask = ArrayLike<number | bigint> & { readonly BYTES_PER_ELEMENT: number };

export interface Obstacles {
  /** Indexed y * width + x, and non-zero where blocked. It is undefined exactly when the board is not a grid. */
  readonly mask: Uint8Array | undefined;
  /** How many squares are blocked. A mask that the caller gave is counted once, on first use. */
  readonly count: number;
  /** Whether a square is blocked. Needs a square of the board. */
  has(point: Point): boolean;
  /** The blocked squares of a box, as they are found, so that a caller can stop at any of them. */
  within(box: Box): Iterable<Point>;
  /** Each blocked square, once. Ask `count` first: a map may have millions. */
  list(): readonly Point[];
  /** Gives a test like `has` that needs no bigints. The test takes offsets from `origin`, of at most 2^51. */
  around(origin: Point): (dx: number, dy: number) => boolean;
}

/** Reads the option `blocked`. It gives undefined if no square is blocked. */
export function readObstacles(board: Board, blocked: unknown): Obstacles | undefined {
  if (blocked === undefined) return undefined;
  if (!isIterable(blocked)) {
    throw badOption(`blocked must be a list of squares or a typed array, not ${quote(blocked)}.`);
  }
  if (ArrayBuffer.isView(blocked)) return readMask(board, blocked as unknown as Mask);
  // This catches a lone square, and a mask in a plain array.
  if (Array.isArray(blocked) && ['number', 'boolean'].includes(typeof blocked[0])) {
    throw new KnightpathError(
      'invalid-square',
      `${quote(blocked[0])} is not a square. blocked is a list of squares, such as [[1, 2]], or a mask in a typed array.`,
    );
  }
  const sides = gridSides(board);
  return sides ? readListOnGrid(board, sides, blocked) : readList(board, blocked);
}

function readListOnGrid(board: Board, sides: [number, number], blocked: Iterable<unknown>): Obstacles | undefined {
  const [width, height] = sides;
  const indexes: number[] = [];
  let mask: Uint8Array | undefined;
  // A list may repeat squares, but an endless iterable must be stopped.
  let room = MOST_LISTED + 2 * width * height;
  for (const square of blocked) {
    if (room === 0) throw overLimit('blocked lists far more squares than the board has.');
    room--;
    const index = indexOf(board, sides, square);
    mask ??= new Uint8Array(width * height);
    if (mask[index] === 0 && indexes.length < MOST_LISTED) indexes.push(index);
    mask[index] = 1;
  }
  if (!mask) return undefined;
  const hasAllIndexes = indexes.length < MOST_LISTED;
  return new MaskedObstacles(width, mask, hasAllIndexes ? indexes : undefined);
}

/** A square's index in the mask. Plain numbers skip bigints, since a game may list new obstacles for each position. */
function indexOf(board: Board, sides: readonly number[], square: unknown): number {
  if (Array.isArray(square) && square.length === 2) {
    const x = square[0] as number;
    const y = square[1] as number;
    const areWhole = Number.isInteger(x) && Number.isInteger(y);
    const isOnGrid = areWhole && x >= 0 && y >= 0 && x < sides[0] && y < sides[1];
    if (isOnGrid) return y * sides[0] + x;
  }
  const [x, y] = readPlace(board, square);
  return Number(y) * sides[0] + Number(x);
}

function readMask(board: Board, mask: Mask): Obstacles | undefined {
  if (typeof board === 'string' || BigInt(mask.length) !== board[0] * board[1]) {
    throw badOption(
      `A mask is a typed array of width * height entries. This one has ${mask.length}, for ${describeBoard(board)}.`,
    );
  }
  const sides = gridSides(board);
  if (!sides) throw overLimit(`A mask is limited to about ${LARGEST_GRID} squares.`);
  // These are plain loops, because `some` and `from` are slow over a large mask.
  let firstBlocked = 0;
  while (firstBlocked < mask.length && Number(mask[firstBlocked]) === 0) firstBlocked++;
  if (firstBlocked === mask.length) return undefined;
  if (mask.BYTES_PER_ELEMENT === 1) return new MaskedObstacles(sides[0], new Uint8Array(mask as Uint8Array));
  // Copying wider entries straight into bytes would turn 256 and 0.5 into 0.
  const copy = new Uint8Array(mask.length);
  for (let i = firstBlocked; i < mask.length; i++) copy[i] = Number(mask[i]) === 0 ? 0 : 1;
  return new MaskedObstacles(sides[0], copy);
}

class MaskedObstacles implements Obstacles {
  readonly mask: Uint8Array;
  readonly #width: number;
  /** The indexes of the mask's non-zero entries, if the caller gave the squares as a list. */
  readonly #indexes: readonly number[] | undefined;
  #count: number | undefined;
  #points: Point[] | undefined;

  constructor(width: number, mask: Uint8Array, indexes?: readonly number[]) {
    this.mask = mask;
    this.#width = width;
    this.#indexes = indexes;
    this.#count = indexes?.length;
  }

  get count(): number {
    if (this.#count !== undefined) return this.#count;
    const { mask } = this;
    let count = 0;
    // Adding 255 carries into bit 8 unless the entry is 0. That avoids a branch, which would often be mispredicted.
    for (let i = 0; i < mask.length; i++) count += (mask[i] + 255) >> 8;
    this.#count = count;
    return count;
  }

  has([x, y]: Point): boolean {
    return this.mask[Number(y) * this.#width + Number(x)] !== 0;
  }

  within(box: Box): Iterable<Point> {
    const listIsQuicker = this.#count !== undefined && MASK_ENTRIES_PER_LISTED * this.#count < areaOf(box);
    return listIsQuicker ? this.list().filter((point) => contains(box, point)) : this.#scan(box);
  }

  list(): readonly Point[] {
    const width = this.#width;
    this.#points ??= this.#indexes
      ? this.#indexes.map((index) => [BigInt(index % width), BigInt(Math.floor(index / width))])
      : [...this.#scan(this.#wholeBoard())];
    return this.#points;
  }

  around(origin: Point): (dx: number, dy: number) => boolean {
    const { mask } = this;
    const width = this.#width;
    const start = Number(origin[1]) * width + Number(origin[0]);
    return (dx, dy) => mask[start + dy * width + dx] !== 0;
  }

  #wholeBoard(): Box {
    return { corner: [0n, 0n], width: BigInt(this.#width), height: BigInt(this.mask.length / this.#width) };
  }

  *#scan(box: Box): Generator<Point> {
    const { corner, width, height } = intersection(box, this.#wholeBoard());
    const [left, bottom] = corner.map(Number);
    for (let y = bottom; y < bottom + Number(height); y++) {
      const rowStart = y * this.#width;
      const end = rowStart + left + Number(width);
      for (let at = this.#nextBlocked(rowStart + left, end); at < end; at = this.#nextBlocked(at + 1, end)) {
        yield [BigInt(at - rowStart), BigInt(y)];
      }
    }
  }

  /** This loop stands apart from the generator, in which the engine would run it several times slower. */
  #nextBlocked(index: number, end: number): number {
    const { mask } = this;
    while (index < end && mask[index] === 0) index++;
    return index;
  }
}

function readList(board: Board, blocked: Iterable<unknown>): Obstacles | undefined {
  const points: Point[] = [];
  // A square that a search from a near origin could meet is held in numbers, and a farther square is held as text.
  const near = new PointTable();
  const far = new Set<string>();
  const isWithin = (bound: bigint, [x, y]: Point): boolean => abs(x) <= bound && abs(y) <= bound;
  const keyOf = ([x, y]: Point): string => `${x.toString(16)},${y.toString(16)}`;
  const has = (point: Point): boolean =>
    isWithin(2n * NEAR, point) ? near.find(Number(point[0]), Number(point[1])) >= 0 : far.has(keyOf(point));

  let room = MOST_LISTED;
  for (const square of blocked) {
    if (room === 0) throw overLimit(`On ${describeBoard(board)}, the limit is ${MOST_LISTED} blocked squares.`);
    room--;
    const point = readPlace(board, square);
    if (has(point)) continue;
    if (isWithin(2n * NEAR, point)) near.add(Number(point[0]), Number(point[1]));
    else far.add(keyOf(point));
    points.push(point);
  }
  if (points.length === 0) return undefined;
  return {
    mask: undefined,
    count: points.length,
    has,
    within: (box) => points.filter((point) => contains(box, point)),
    list: () => points,
    around(origin) {
      const [x, y] = origin.map(Number);
      if (isWithin(NEAR, origin)) return (dx, dy) => near.find(x + dx, y + dy) >= 0;
      // A far origin gets a table of its own, with the obstacles that a search from there could meet.
      const offsets = new PointTable();
      for (const point of points) {
        const offset = offsetOf(origin, point);
        if (isWithin(NEAR, offset)) offsets.add(Number(offset[0]), Number(offset[1]));
      }
      return (dx, dy) => offsets.find(dx, dy) >= 0;
    },
  };
}

/** A line this short is looked at without counting the obstacles first. Only speed rests on it. */
const SHORT_LINE = 16n;

/**
 * Whether any of the squares first + i * stride is blocked, for 0 <= i < count. Needs all those squares on the board.
 * It goes through the squares or through the obstacles, whichever are fewer.
 */
export function blocksLine(obstacles: Obstacles, first: Point, stride: Point, count: bigint): boolean {
  if (count <= SHORT_LINE || count <= obstacles.count) {
    for (let i = 0n; i < count; i++) {
      if (obstacles.has([first[0] + i * stride[0], first[1] + i * stride[1]])) return true;
    }
    return false;
  }
  // Two squares have the same cross product with the stride exactly when they lie on one line in its direction.
  const lineOf = ([x, y]: Point): bigint => x * stride[1] - y * stride[0];
  const line = lineOf(first);
  const axis = stride[0] === 0n ? 1 : 0;
  return obstacles.list().some((point) => {
    if (lineOf(point) !== line) return false;
    const along = point[axis] - first[axis];
    const strides = along / stride[axis];
    return along % stride[axis] === 0n && strides >= 0n && strides < count;
  });
}
