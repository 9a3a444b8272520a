// What it costs to land on each square of a rectangle. A terrain changes it between questions.
import { describeBoard, LARGEST_GRID, type Rectangle } from './board.js';
import { overLimit } from './errors.js';
import { PaddedBoard } from './padded-board.js';
import type { Piece } from './piece.js';

export const HIGHEST_COST = 65_535;

/** A search keeps a number for each square and each direction in which the piece rides, and this many fill 1 GB. */
const MOST_RIDE_MARKS = 2 ** 28;

/** Past this share of the board, copying all of it is quicker than restoring squares one by one. */
const SHARE_WORTH_COPYING = 1 / 16;

/** Its arrays are indexed by the cells of `board`. */
export class CostGrid {
  readonly board: PaddedBoard;
  /** 1 where a square is on the board and not blocked. */
  readonly free: Uint8Array;
  /** The same between searches. A search clears the squares that it finds, and sets them again when it ends. */
  readonly unseen: Uint8Array;
  readonly costs: Uint16Array;
  /** How many free squares have each cost. None is cheaper than `#leastCost`. */
  readonly #tally = new Int32Array(HIGHEST_COST + 1);
  #leastCost = 0;

  /** `mask` and `costs` are indexed y * width + x. */
  constructor(rectangle: Rectangle, piece: Piece, mask?: Uint8Array, costs?: ArrayLike<number>) {
    const [width, height] = rectangle.map(Number);
    const steps = piece.rules.map(({ step }) => step);
    const board = new PaddedBoard(width, height, steps, 'padded');
    const rides = piece.rules.filter(({ step, range }) => range > 1 && board.fits(step)).length;
    const limit = Math.min(LARGEST_GRID, Math.floor(MOST_RIDE_MARKS / rides));
    if (board.size > limit) {
      throw overLimit(
        `A terrain for this piece is limited to ${limit} squares, counting a border as wide as its longest step, and ${describeBoard(rectangle)} has more.`,
      );
    }

    this.board = board;
    this.free = new Uint8Array(board.size);
    this.costs = new Uint16Array(board.size);
    for (let y = 0, square = 0; y < height; y++) {
      for (let x = 0, cell = board.cellOf(0, y); x < width; x++, cell++, square++) {
        this.costs[cell] = costs ? costs[square] : 1;
        this.free[cell] = mask?.[square] ? 0 : 1;
        this.#tally[this.costs[cell]] += this.free[cell];
      }
    }
    this.unseen = this.free.slice();
  }

  set(cell: number, cost: number, isFree: boolean): void {
    this.#tally[this.costs[cell]] -= this.free[cell];
    this.costs[cell] = cost;
    this.free[cell] = this.unseen[cell] = isFree ? 1 : 0;
    this.#tally[cost] += this.free[cell];
    if (isFree && cost < this.#leastCost) this.#leastCost = cost;
  }

  /** Makes squares unseen again: entries 1 up to `end` of `cells`. */
  forget(cells: Int32Array, end: number): void {
    if (end > this.free.length * SHARE_WORTH_COPYING) this.unseen.set(this.free);
    else for (let entry = 1; entry < end; entry++) this.unseen[cells[entry]] = this.free[cells[entry]];
  }

  /** No move costs less. */
  leastCost(): number {
    while (this.#leastCost < HIGHEST_COST && this.#tally[this.#leastCost] === 0) this.#leastCost++;
    return this.#leastCost;
  }
}
