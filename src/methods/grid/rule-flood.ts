// Breadth-first search on a grid for riders and lame pieces, in time linear in the squares.
//
// A ride stops at a square that was reached in no more moves than its start, since that square rides on at least as
// far. So each rule passes a square only during the move that first reaches it, and then only once.
import type { Rule, Step } from '../../model/step.js';

const [OPEN, BLOCKED] = [-1, -2];

/** A rule as offsets between cells. */
interface Ride {
  readonly step: Step;
  readonly offset: number;
  readonly range: number;
  readonly via: readonly number[];
}

/** Squares are indexed y * width + x. */
export class RuleFlood {
  readonly #width: number;
  /** Rows are parted by blocked cells, enough that no step crosses from one edge to the other. */
  readonly #stride: number;
  readonly #rides: readonly Ride[];
  /** The moves to each square that is reached. */
  readonly #cells: Int32Array;
  /** Every cell reached, in order. */
  readonly #queue: Int32Array;
  #tail = 0;

  constructor(width: number, height: number, rules: readonly Rule[], mask: Uint8Array | undefined) {
    const stride = rules.reduce((most, { step }) => Math.max(most, width + Math.min(width, Math.abs(step[0]))), width);
    const offsetOf = ([dx, dy]: Step): number => dy * stride + dx;
    this.#rides = rules
      .filter(({ step }) => Math.abs(step[0]) < width && Math.abs(step[1]) < height)
      .map(({ step, range, via }) => ({
        step,
        offset: offsetOf(step),
        range: Math.min(range, width + height),
        via: via.map(offsetOf),
      }));
    const cells = (this.#cells = new Int32Array(stride * height).fill(BLOCKED));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (!mask?.[y * width + x]) cells[y * stride + x] = OPEN;
    }
    [this.#width, this.#stride, this.#queue] = [width, stride, new Int32Array(width * height)];
  }

  /** Floods until it meets a goal, which it gives. It gives up after moving on from `allowance` squares. */
  run(
    starts: readonly number[],
    goals: readonly number[],
    maxMoves: number,
    allowance: number,
  ): number | 'finished' | 'unsettled' {
    const [cells, queue] = [this.#cells, this.#queue];
    while (this.#tail > 0) cells[queue[--this.#tail]] = OPEN;
    for (const cell of starts.map(this.#cellOf)) if (cells[cell] === OPEN) cells[(queue[this.#tail++] = cell)] = 0;

    const wanted = new Set(goals.map(this.#cellOf));
    for (let [head, moves] = [0, 0]; head < this.#tail; moves++) {
      const end = this.#tail;
      const frontier = wanted.size < end - head ? wanted : queue.subarray(head, end);
      for (const cell of frontier) if (cells[cell] >= 0 && wanted.has(cell)) return this.#squareOf(cell);
      if (moves === maxMoves) break;
      if (end > allowance) return 'unsettled';
      // In order, so that neighbouring rides read neighbouring memory.
      if (end - head > cells.length >> 4) this.#gather(head, moves);
      for (const ride of this.#rides) this.#advance(ride, head, end, moves + 1);
      head = end;
    }
    return 'finished';
  }

  #gather(head: number, moves: number): void {
    const [cells, queue] = [this.#cells, this.#queue];
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === moves) queue[head++] = cell;
  }

  #advance({ offset, range, via }: Ride, head: number, end: number, moves: number): void {
    const [cells, queue, isLame] = [this.#cells, this.#queue, via.length > 0];
    let tail = this.#tail;
    for (let i = head; i < end; i++) {
      for (let at = queue[i], left = range; left > 0; left--) {
        const next = (at + offset) | 0;
        if (next >>> 0 >= cells.length) break;
        const known = cells[next];
        if ((known !== OPEN && known !== moves) || (isLame && this.#isStopped(at, via))) break;
        if (known === OPEN) cells[(queue[tail++] = next)] = moves;
        at = next;
      }
    }
    this.#tail = tail;
  }

  #isStopped(at: number, via: readonly number[]): boolean {
    return via.some((offset) => this.#cells[at + offset] === BLOCKED);
  }

  /** The moves to each square in the last run, or -1. */
  field(): Int32Array {
    const [cells, width, stride] = [this.#cells, this.#width, this.#stride];
    const field = new Int32Array(this.#queue.length);
    for (let row = 0; row * stride < cells.length; row++) {
      for (let x = 0; x < width; x++) field[row * width + x] = Math.max(cells[row * stride + x], OPEN);
    }
    return field;
  }

  /** The moves by which the last run reached a square. */
  stepsTo(square: number): Step[] {
    const cells = this.#cells;
    const steps: Step[] = [];
    back: for (let end = this.#cellOf(square); cells[end] > 0;) {
      for (const { step, offset, range, via } of this.#rides) {
        for (let times = 1, at = end - offset; times <= range && cells[at] > BLOCKED; times++, at -= offset) {
          if (this.#isStopped(at, via)) break;
          if (cells[at] !== cells[end] - 1) continue;
          steps.push([times * step[0], times * step[1]]);
          end = at;
          continue back;
        }
      }
    }
    return steps.reverse();
  }

  readonly #cellOf = (square: number): number =>
    square + (this.#stride - this.#width) * Math.floor(square / this.#width);

  #squareOf(cell: number): number {
    return cell - (this.#stride - this.#width) * Math.floor(cell / this.#stride);
  }
}
