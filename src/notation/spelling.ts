// Squares are shown the way they were given: as names or as coordinates, counted from 0 or from 1, and
// written x,y or row,column.
import { describeBoard, describeExtent, isOnBoard, type Board } from '../model/board.js';
import { KnightpathError, shorten } from '../model/errors.js';
import { fileName, formatSquare, pointOfName } from '../model/names.js';
import type { Point } from '../model/square.js';
import type { WrittenSquare } from './squares.js';

/** The files a to z. */
export const ONE_LETTER_FILES = 26n;

/** A knight's move in algebraic notation and lower case, such as nc3 or nxc3. It captures the square. */
const KNIGHT_MOVE = /^nx?([a-z]\d+)$/;

export class Spelling {
  readonly named: boolean;
  /** What coordinates count from: 0 or 1. */
  readonly #first: bigint;
  /** The y of the top row if squares are written row,column, and undefined if they are written x,y. */
  readonly #top: bigint | undefined;

  constructor(named: boolean, oneBased: boolean, top?: bigint) {
    this.named = named;
    this.#top = top;
    this.#first = oneBased ? 1n : 0n;
  }

  /** The number of the first file and rank. With names it is 1, since they start at a1. */
  get firstLabel(): bigint {
    return this.named ? 1n : this.#first;
  }

  /** The square that is written a1, 0,0 or, counting from 1, 1,1. Written row,column it is the top left square. */
  get origin(): Point {
    return [0n, this.named ? 0n : (this.#top ?? 0n)];
  }

  /** The square that the user means, on the board or not. */
  read({ point, named }: WrittenSquare): Point {
    if (named) return point;
    const [a, b] = this.#first === 0n ? point : [point[0] - 1n, point[1] - 1n];
    return this.#top === undefined ? [a, b] : [b, this.#top - a];
  }

  /** As `read`, but where every file has one letter, Nc3 and Nxc3 can only be a knight's move to c3. */
  readOn(board: Board, written: WrittenSquare): Point {
    const point = this.read(written);
    const hasShortFiles = typeof board !== 'string' && board[0] <= ONE_LETTER_FILES;
    if (!written.named || !hasShortFiles || point[0] < ONE_LETTER_FILES) return point;
    const move = KNIGHT_MOVE.exec(formatSquare(point));
    return move ? pointOfName(move[1]) : point;
  }

  /** As `readOn`, but a square off the board is refused. */
  place(board: Board, written: WrittenSquare): Point {
    const point = this.readOn(board, written);
    if (isOnBoard(board, point)) return point;
    const shown = shorten(written.named ? formatSquare(point) : written.point.join(','));
    const extent = this.#extentOf(board, written.named);
    throw new KnightpathError('off-board', `${shown} is off ${describeBoard(board)}, which has ${extent}.`);
  }

  /** Which squares the board has, in the terms in which the user wrote a square. */
  #extentOf(board: Board, inNames: boolean): string {
    if (typeof board === 'string') return describeExtent(board, this.#first);
    const [width, height] = board;
    if (inNames) return `a1 to ${shorten(formatSquare([width - 1n, height - 1n]))}`;
    if (this.#top === undefined) return describeExtent(board, this.#first);
    return describeExtent([height, width], this.#first).replace('x', 'rows').replace(' y', ' columns');
  }

  coordinates([x, y]: Point): [string, string] {
    const [a, b] = this.#top === undefined ? [x, y] : [this.#top - y, x];
    return [String(a + this.#first), String(b + this.#first)];
  }

  /** A step, written as the coordinates are. */
  step([dx, dy]: Point): Point {
    return this.#top === undefined ? [dx, dy] : [-dy, dx];
  }

  square(point: Point): string {
    // On an unbounded board a route between two names may pass squares that have none.
    const hasName = this.named && point[0] >= 0n && point[1] >= 0n;
    return hasName ? formatSquare(point) : this.coordinates(point).join(',');
  }

  file(x: bigint): string {
    return this.named ? fileName(x) : String(x + this.#first);
  }

  rank(y: bigint): string {
    if (!this.named) return String((this.#top === undefined ? y : this.#top - y) + this.#first);
    return y < 0n ? '' : String(y + 1n);
  }
}
