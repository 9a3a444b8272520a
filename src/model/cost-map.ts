// A cost map holds the squares of a rectangle, with their costs and whether they are blocked. A terrain changes its map
// between questions, and all the terrain's units share that one map.
import { describeBoard, LARGEST_GRID, type Rectangle } from './board.js';
import { overLimit } from './errors.js';
import { PaddedBoard } from './padded-board.js';
import type { Piece } from './piece.js';

/** The most that an entry of a Uint16Array holds. */
export const HIGHEST_COST = 65_535;

/** A search keeps a mark for each square and each direction in which the piece rides, and this many fill 512 MB. */
const MOST_RIDE_MARKS = 2 ** 28;

/**
 * Past this share of the board, copying all of it is quicker than restoring squares one by one. Only speed rests on it.
 */
const SHARE_WORTH_COPYING = 1 / 16;

/** Its arrays are indexed by the cells of `board`. */
export class CostMap {
  readonly board: PaddedBoard;
  /** 1 where a square is on the board and not blocked. */
  readonly free: Uint8Array;
  /** Equal to `free` between searches. A search may clear the squares that it finds, but must restore them at its end. */
  readonly unseen: Uint8Array;
  readonly costs: Uint16Array;
  /** How many free squares have each cost. */
  readonly #tally = new Int32Array(HIGHEST_COST + 1);
  /** No free square costs less than this. It may be too low until `leastCost` raises it. */
  #leastCost = 0;
  #freeSquares = 0;

  /** `mask` and `costs` are indexed y * width + x. */
  constructor(board: PaddedBoard, mask?: Uint8Array, costs?: ArrayLike<number>) {
    this.board = board;
    this.free = new Uint8Array(board.size);
    this.costs = new Uint16Array(board.size);
    for (let y = 0; y < board.height; y++) {
      const firstCell = board.cellOf(0, y);
      const firstSquare = y * board.width;
      for (let x = 0; x < board.width; x++) {
        const cell = firstCell + x;
        const square = firstSquare + x;
        this.costs[cell] = costs ? costs[square] : 1;
        this.free[cell] = mask?.[square] ? 0 : 1;
        this.#tally[this.costs[cell]] += this.free[cell];
        this.#freeSquares += this.free[cell];
      }
    }
    this.unseen = this.free.slice();
  }

  get freeSquares(): number {
    return this.#freeSquares;
  }

  /** How many free squares have this cost. */
  countOf(cost: number): number {
    return this.#tally[cost];
  }

  /** The least cost of a free square. */
  leastCost(): number {
    while (this.#leastCost < HIGHEST_COST && this.#tally[this.#leastCost] === 0) this.#leastCost++;
    return this.#leastCost;
  }

  setCost(cell: number, cost: number): void {
    this.#count(cell, -1);
    this.costs[cell] = cost;
    this.#count(cell, 1);
  }

  setFree(cell: number, isFree: boolean): void {
    this.#count(cell, -1);
    this.free[cell] = isFree ? 1 : 0;
    this.unseen[cell] = this.free[cell];
    this.#count(cell, 1);
  }

  /** Blocks some squares for the time of one question. */
  whileBlocked<T>(cells: Iterable<number>, question: () => T): T {
    const wereFree = [...cells].filter((cell) => this.free[cell] === 1);
    for (const cell of wereFree) this.setFree(cell, false);
    try {
      return question();
    } finally {
      for (const cell of wereFree) this.setFree(cell, true);
    }
  }

  /** Restores `unseen` after a search that found cells[1] to cells[end - 1]. Entry 0 is not read. */
  forget(cells: Int32Array, end: number): void {
    if (end > this.free.length * SHARE_WORTH_COPYING) {
      this.unseen.set(this.free);
      return;
    }
    for (let entry = 1; entry < end; entry++) this.unseen[cells[entry]] = this.free[cells[entry]];
  }

  /** A copy of the map, with other padding. */
  laidOutOn(board: PaddedBoard): CostMap {
    const { width, height } = board;
    const mask = new Uint8Array(width * height);
    const costs = new Uint16Array(width * height);
    for (let y = 0; y < height; y++) {
      const firstCell = this.board.cellOf(0, y);
      const firstSquare = y * width;
      for (let x = 0; x < width; x++) {
        mask[firstSquare + x] = 1 - this.free[firstCell + x];
        costs[firstSquare + x] = this.costs[firstCell + x];
      }
    }
    return new CostMap(board, mask, costs);
  }

  /** Adds a cell to the counts of free squares, or takes it out of them. A blocked cell is in no count. */
  #count(cell: number, change: 1 | -1): void {
    if (this.free[cell] === 0) return;
    this.#tally[this.costs[cell]] += change;
    this.#freeSquares += change;
    this.#leastCost = Math.min(this.#leastCost, this.costs[cell]);
  }
}

/** A board with padding for a piece's steps. It has at least the padding of `earlier`, since pieces may share a map. */
export function paddedFor(rectangle: Rectangle, piece: Piece, earlier?: PaddedBoard): PaddedBoard {
  const [width, height] = rectangle.map(Number);
  const steps = piece.rules.map(({ step }) => step);
  const board = new PaddedBoard(width, height, earlier ? [...steps, earlier.padding] : steps, 'padded');
  const rides = piece.rules.filter(({ step, range }) => range > 1 && board.fits(step)).length;
  const limit = Math.min(LARGEST_GRID, Math.floor(MOST_RIDE_MARKS / rides));
  if (board.size <= limit) return board;
  throw overLimit(
    `A terrain for this piece is limited to ${limit} squares, counting a border as wide as its longest step, and ${describeBoard(rectangle)} has more.`,
  );
}
