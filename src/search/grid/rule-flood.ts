// Breadth-first search on a grid for riders and lame pieces, in time linear in the squares.
//
// A ride stops at a square that was reached in no more moves than its start, since that square rides on at least as
// far. So each rule passes a square only during the move that first reaches it, and then only once.
import { PaddedBoard, type GridRule } from '../../model/padded-board.js';
import type { Rule } from '../../model/rule.js';
import type { Step } from '../../model/step.js';

/** A cell holds one of these, or else the moves that reach it. */
const OPEN = -1;
const BLOCKED = -2;

/**
 * A frontier with more than this share of the cells is put in order, so that neighbouring rides read neighbouring
 * memory. Putting it in order reads every cell, which a small frontier does not repay. Only speed rests on it.
 */
const SHARE_WORTH_SORTING = 1 / 16;

/** The flood spreads one move at a time, and can be taken up again where it stopped. Squares are cells of `board`. */
export class RuleFlood {
  readonly board: PaddedBoard;
  /** Every square that is this many moves from a start, or fewer, has been reached. */
  depth = 0;
  readonly #rules: readonly GridRule[];
  readonly #cells: Int32Array;
  /** Every cell reached, in order. The frontier is from `head` to `tail`. */
  readonly #queue: Int32Array;
  #head = 0;
  #tail = 0;

  /** Needs plain rules. `mask` is indexed y * width + x. */
  constructor(width: number, height: number, rules: readonly Rule[], mask: Uint8Array | undefined) {
    const steps = rules.map(({ step }) => step);
    const board = new PaddedBoard(width, height, steps, 'bare');
    const cells = new Int32Array(board.size).fill(BLOCKED);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (!mask?.[y * width + x]) cells[y * board.stride + x] = OPEN;
    }
    this.board = board;
    this.#rules = board.gridRules(rules);
    this.#cells = cells;
    this.#queue = new Int32Array(width * height);
  }

  /** How many squares have been reached. */
  get visited(): number {
    return this.#tail;
  }

  /** The squares that were reached last. The flood is over once there are none. */
  get frontier(): Int32Array {
    return this.#queue.subarray(this.#head, this.#tail);
  }

  /** Begins a flood from these cells. Forgetting the last flood takes time proportional to its size. */
  start(starts: Iterable<number>): void {
    const cells = this.#cells;
    const queue = this.#queue;
    for (let i = 0; i < this.#tail; i++) cells[queue[i]] = OPEN;
    this.#head = this.#tail = this.depth = 0;
    for (const cell of starts) {
      if (cells[cell] !== OPEN) continue;
      cells[cell] = 0;
      queue[this.#tail++] = cell;
    }
  }

  /** Reaches the squares that are one move further off. */
  advance(): void {
    const end = this.#tail;
    if (end - this.#head > this.#cells.length * SHARE_WORTH_SORTING) this.#sortFrontier();
    this.depth++;
    for (const rule of this.#rules) this.#follow(rule, end);
    this.#head = end;
  }

  /** The moves from the nearest start, or -1 if the square has not been reached. */
  movesTo(cell: number): number {
    return Math.max(this.#cells[cell], OPEN);
  }

  /** The moves to each square, indexed y * width + x. */
  field(): Int32Array {
    const { width, height, stride } = this.board;
    const cells = this.#cells;
    const field = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) field[y * width + x] = Math.max(cells[y * stride + x], OPEN);
    }
    return field;
  }

  /** The moves by which a square was reached. */
  stepsTo(cell: number): Step[] {
    const steps: Step[] = [];
    for (let end = cell; this.#cells[end] > 0;) {
      const step = this.#lastMoveTo(end);
      steps.push(step);
      end -= this.board.offsetOf(step);
    }
    return steps.reverse();
  }

  #lastMoveTo(end: number): Step {
    const cells = this.#cells;
    for (const { step, offset, range, via } of this.#rules) {
      for (let times = 1; times <= range; times++) {
        const at = end - times * offset;
        // Outside the array a cell is undefined, and so fails this test too.
        const isFree = cells[at] > BLOCKED;
        if (!isFree || this.#isStopped(at, via)) break;
        if (cells[at] === cells[end] - 1) return [times * step[0], times * step[1]];
      }
    }
    throw new Error('A square was reached from nowhere.');
  }

  #sortFrontier(): void {
    const cells = this.#cells;
    const queue = this.#queue;
    const { depth } = this;
    let next = this.#head;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === depth) queue[next++] = cell;
  }

  /** Follows one rule from each square of the frontier, which stops at `end` of the queue. */
  #follow({ offset, range, via }: GridRule, end: number): void {
    const cells = this.#cells;
    const queue = this.#queue;
    const moves = this.depth;
    const isLame = via.length > 0;
    // A small integer keeps the loop out of floating point.
    const longestRide = Math.min(range, cells.length) | 0;
    let tail = this.#tail;
    for (let i = this.#head; i < end; i++) {
      let at = queue[i];
      for (let stepsLeft = longestRide; stepsLeft > 0; stepsLeft--) {
        const next = (at + offset) | 0;
        // Read as unsigned, a negative cell is too large, so one test serves for both ends of the array.
        if (next >>> 0 >= cells.length) break;
        const known = cells[next];
        // A ride passes over a square that another ride of this same move has reached.
        const mayGoOn = known === OPEN || (known === moves && stepsLeft > 1);
        if (!mayGoOn || (isLame && this.#isStopped(at, via))) break;
        if (known === OPEN) {
          cells[next] = moves;
          queue[tail++] = next;
        }
        at = next;
      }
    }
    this.#tail = tail;
  }

  /** Whether an obstacle stands on a square that a step from this cell must pass. */
  #isStopped(at: number, via: readonly number[]): boolean {
    for (let i = 0; i < via.length; i++) if (this.#cells[at + via[i]] === BLOCKED) return true;
    return false;
  }
}
