// Chooses between the construction and the search, and gives the result in the caller's kind of integer.
import { isOnBoard, LARGEST_GRID } from '../model/board.js';
import { badInput, overLimit, quote } from '../model/errors.js';
import { inKind, toBigint, type Integer, type IntegerKind } from '../model/integer.js';
import { moveChecker } from '../model/moves.js';
import { pointOf } from '../model/names.js';
import { refuseOptions } from '../model/options.js';
import { isOpenKnight, type Problem } from '../model/problem.js';
import { pointInKind, type Place } from '../model/square.js';
import { knightTour } from './construction.js';
import { whyNoKnightTour } from './existence.js';
import type { Path } from './path.js';
import { rectangleOf, type TourRequest } from './request.js';
import { searchTour } from './search.js';

export { rectangleOf };

/**
 * A tour of every free square. Iterating gives the squares lazily and in order.
 * A closed tour does not repeat its start.
 */
export interface Tour<T extends Integer = number> extends Iterable<[x: T, y: T]> {
  /** The number of squares. On a board given in numbers, reading it throws `unsafe-integer` if it is 2^53 or more. */
  readonly size: T;
  /** Whether one move leads from the last square to the first. */
  readonly closed: boolean;
  /** The square after that many moves, in O(1). Undefined outside the tour. */
  squareAt(move: Integer): [x: T, y: T] | undefined;
  /** The move that lands on a square, in O(1). The start has 0. Undefined if the square is blocked or off the board. */
  moveAt(square: Place<Integer>): T | undefined;
  /**
   * Each square's move, at the index y * width + x, and -1 where the square is blocked. It takes time linear in the
   * board's area, and throws `limit-exceeded` if the board is too large for an array.
   */
  numbers(): Int32Array;
}

/** The path of a tour, or the reason that there is none. Only the knight on an empty board needs no search. */
export function pathOfTour(problem: Problem, { from, closed, show }: TourRequest): Path | string {
  const board = rectangleOf(problem);
  if (from && problem.obstacles?.has(from)) return `The start, ${show(from)}, is blocked.`;
  if (!isOpenKnight(problem)) return searchTour(problem, { from, closed, show });
  return whyNoKnightTour(board, from, closed, show) ?? knightTour(board, from ?? [0n, 0n]);
}

export function tourOf(problem: Problem, request: TourRequest, kind: IntegerKind): Tour<Integer> | string {
  const path = pathOfTour(problem, request);
  return typeof path === 'string' ? path : new TourOfPath(problem, path, kind);
}

export class TourOfPath implements Tour<Integer> {
  readonly closed: boolean;
  readonly #problem: Problem;
  readonly #path: Path;
  readonly #kind: IntegerKind;

  constructor(problem: Problem, path: Path, kind: IntegerKind) {
    this.closed = moveChecker(problem)(path.squareAt(path.length - 1n), path.squareAt(0n)) === 'legal';
    this.#problem = problem;
    this.#path = path;
    this.#kind = kind;
  }

  // This is a getter so that a size too large for a number throws only when it is read, and the tour stays usable.
  get size(): Integer {
    return inKind(this.#path.length, this.#kind);
  }

  *[Symbol.iterator](): Iterator<[Integer, Integer]> {
    for (let move = 0n; move < this.#path.length; move++) yield pointInKind(this.#path.squareAt(move), this.#kind);
  }

  squareAt(move: Integer, extra?: unknown): [Integer, Integer] | undefined {
    refuseOptions(extra, 'squareAt');
    const wanted = toBigint(move);
    if (wanted === undefined) throw badInput(`${quote(move)} is not a whole move number.`);
    const isInTour = wanted >= 0n && wanted < this.#path.length;
    return isInTour ? pointInKind(this.#path.squareAt(wanted), this.#kind) : undefined;
  }

  moveAt(square: Place<Integer>, extra?: unknown): Integer | undefined {
    refuseOptions(extra, 'moveAt');
    const point = pointOf(square);
    const move = isOnBoard(this.#problem.board, point) ? this.#path.moveAt(point) : -1n;
    return move < 0n ? undefined : inKind(move, this.#kind);
  }

  numbers(extra?: unknown): Int32Array {
    refuseOptions(extra, 'numbers');
    const { grid, empty } = this.#problem.traits;
    if (!grid) throw overLimit(`numbers is limited to about ${LARGEST_GRID} squares. Use moveAt or squareAt.`);
    const [width, height] = grid;
    const cells = new Int32Array(Number(this.#path.length));
    this.#path.trace(cells, [0, 1, width]);
    const numbers = new Int32Array(width * height);
    if (!empty) numbers.fill(-1);
    for (let move = 0; move < cells.length; move++) numbers[cells[move]] = move;
    return numbers;
  }
}
