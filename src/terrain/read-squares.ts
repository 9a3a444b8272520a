import { readPlace, type Rectangle } from '../model/board.js';
import { badInput, KnightpathError, quote } from '../model/errors.js';
import { itemsOf } from '../model/options.js';
import type { PaddedBoard } from '../model/padded-board.js';
import type { Square } from '../model/square.js';

/** The most squares in a list that a terrain takes or gives. */
export const LONGEST_LIST = 5_000_000;

/** Reads a caller's squares as cells of a map. */
export class SquareReader {
  readonly board: PaddedBoard;
  readonly #rectangle: Rectangle;

  constructor(rectangle: Rectangle, board: PaddedBoard) {
    this.board = board;
    this.#rectangle = rectangle;
  }

  square(square: unknown): Square {
    // A game asks about every square that it draws, so plain numbers do not go by way of bigints.
    if (this.#isPlain(square)) return square;
    const [x, y] = readPlace(this.#rectangle, square);
    if (typeof square === 'string') return [Number(x), Number(y)];
    throw new KnightpathError('invalid-square', `${quote(square)} has bigints. A terrain takes numbers and names.`);
  }

  cell(square: unknown): number {
    const [x, y] = this.square(square);
    return this.board.cellOf(x, y) | 0;
  }

  /** `name` is what an error calls the list. */
  cells(squares: unknown, name: string): Set<number> {
    const isOneSquare = Array.isArray(squares) && typeof squares[0] === 'number';
    if (isOneSquare || ArrayBuffer.isView(squares)) {
      throw badInput(`${name} must be a list of squares, such as [[1, 2]], not ${quote(squares)}.`);
    }
    const cells = new Set<number>();
    for (const square of itemsOf(squares, name, LONGEST_LIST)) cells.add(this.cell(square));
    return cells;
  }

  /** Whether a square is a pair of numbers that is on the board. */
  #isPlain(square: unknown): square is Square {
    if (!Array.isArray(square) || square.length !== 2) return false;
    const isWithin = (value: number, side: number): boolean => Number.isInteger(value) && value >= 0 && value < side;
    return isWithin(square[0], this.board.width) && isWithin(square[1], this.board.height);
  }
}
