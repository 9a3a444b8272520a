// The squares of a terrain, in arrays with a blocked border as wide as the longest step, so that no search tests edges.
import { describeBoard, LARGEST_GRID, type Rectangle } from '../model/board.js';
import { overLimit } from '../model/errors.js';
import type { Piece } from '../model/piece.js';
import type { Step } from '../model/step.js';

export const HIGHEST_COST = 65_535;

/** A search keeps a number for each square and each direction in which the piece rides. */
const MOST_RIDE_MARKS = 2 ** 28;

/** A rule, with its squares as differences of indexes. */
export interface GridRule {
  readonly offset: number;
  readonly range: number;
  readonly via: readonly number[];
}

export class CostGrid {
  readonly width: number;
  readonly height: number;
  readonly rules: readonly GridRule[];
  /** 1 where a square is on the board and not blocked. */
  readonly free: Uint8Array;
  /** The same between searches. A search clears the squares that it finds, and sets them again when it ends. */
  readonly unseen: Uint8Array;
  readonly costs: Uint16Array;
  readonly #stride: number;
  readonly #origin: number;
  /** How many free squares have each cost. None is cheaper than `#leastCost`. */
  readonly #tally = new Int32Array(HIGHEST_COST + 1);
  #leastCost = 0;

  /** `mask` and `costs` are indexed y * width + x. */
  constructor(board: Rectangle, piece: Piece, mask?: Uint8Array, costs?: ArrayLike<number>) {
    const [width, height] = ([this.width, this.height] = board.map(Number));
    const rules = piece.rules.filter(({ step }) => Math.abs(step[0]) < width && Math.abs(step[1]) < height);
    const [side, end] = [0, 1].map((axis) => Math.max(0, ...rules.map(({ step }) => Math.abs(step[axis]))));
    // The border to the right of one row is also that to the left of the next.
    const stride = (this.#stride = width + side);
    const size = side + stride * (height + 2 * end);
    const rides = rules.filter(({ range }) => range > 1).length;
    const limit = Math.min(LARGEST_GRID, Math.floor(MOST_RIDE_MARKS / rides));
    if (size > limit) {
      throw overLimit(
        `A terrain for this piece is limited to ${limit} squares, counting a border as wide as its longest step, and ${describeBoard(board)} has more.`,
      );
    }
    this.#origin = side + stride * end;
    const offsetOf = ([dx, dy]: Step): number => (dy * stride + dx) | 0;
    this.rules = rules.map(({ step, range, via }) => ({
      offset: offsetOf(step),
      range: range > 1 && range >= Math.max(width, height) ? Infinity : range,
      via: via.map(offsetOf),
    }));

    this.free = new Uint8Array(size);
    this.costs = new Uint16Array(size);
    for (let y = 0, i = 0; y < height; y++) {
      for (let x = 0, at = this.indexOf(0, y); x < width; x++, at++, i++) {
        this.costs[at] = costs ? costs[i] : 1;
        this.free[at] = mask?.[i] ? 0 : 1;
        this.#tally[this.costs[at]] += this.free[at];
      }
    }
    this.unseen = this.free.slice();
  }

  indexOf(x: number, y: number): number {
    return this.#origin + y * this.#stride + x;
  }

  squareAt(at: number): [x: number, y: number] {
    const y = Math.floor((at - this.#origin) / this.#stride);
    return [at - this.indexOf(0, y), y];
  }

  set(at: number, cost: number, isFree: boolean): void {
    this.#tally[this.costs[at]] -= this.free[at];
    this.costs[at] = cost;
    this.free[at] = this.unseen[at] = isFree ? 1 : 0;
    this.#tally[cost] += this.free[at];
    if (isFree && cost < this.#leastCost) this.#leastCost = cost;
  }

  /** Makes squares unseen again: entries 1 up to `end` of `squares`. */
  forget(squares: Int32Array, end: number): void {
    // Past this share of the board, copying it whole is quicker.
    if (end > this.free.length / 16) this.unseen.set(this.free);
    else for (let entry = 1; entry < end; entry++) this.unseen[squares[entry]] = this.free[squares[entry]];
  }

  /** No move costs less. */
  leastCost(): number {
    while (this.#leastCost < HIGHEST_COST && this.#tally[this.#leastCost] === 0) this.#leastCost++;
    return this.#leastCost;
  }
}
