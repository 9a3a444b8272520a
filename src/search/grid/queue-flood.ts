// Breadth-first search for any piece that only leaps. One step is tried from the whole frontier at a time, in a loop
// without unpredictable branches: among obstacles, mispredictions are most of the cost of a plain search.
//
// A cell is an index into a `PaddedBoard`, y * stride + x. A square is an index into a field, y * width + x.
import { PaddedBoard } from '../../model/padded-board.js';
import { toEntry } from '../entries.js';
import type { GridFlood, LeapGrid, SearchResult, StepIndexes, Endpoints } from './search.js';

/**
 * A cell holds 1 while it is free and not reached, and 0 if it is blocked. Once reached, it holds twice the index of
 * the step that led to it. So its lowest bit alone tells whether it is open.
 */
const OPEN = 1;

export class QueueFlood implements GridFlood {
  readonly #width: number;
  readonly #stride: number;
  readonly #offsets: Int32Array;
  readonly #cells: Uint16Array;
  /** Every cell reached, in order. The frontier is from `head` to `tail`. */
  readonly #queue: Int32Array;
  #head = 0;
  #tail = 0;

  constructor({ width, height, steps, mask }: LeapGrid) {
    const board = new PaddedBoard(width, height, steps, 'bare');
    const { stride } = board;
    const cells = new Uint16Array(board.size);
    for (let y = 0; y < height; y++) {
      // Only 0 turns negative when 1 is taken away, so this tests the mask without a branch.
      for (let x = 0; x < width; x++) cells[y * stride + x] = mask ? (mask[y * width + x] - 1) >>> 31 : OPEN;
    }
    this.#width = width;
    this.#stride = stride;
    this.#offsets = Int32Array.from(steps, (step) => board.offsetOf(step));
    this.#cells = cells;
    this.#queue = new Int32Array(width * height + 1);
  }

  get visited(): number {
    return this.#tail;
  }

  fill(field: Int32Array, x: number, y: number, maxMoves: number, allowance: number): boolean {
    const start = y * this.#width + x;
    field[start] = 0;
    return this.spread(field, [start], maxMoves, allowance);
  }

  /**
   * Fills a field from several squares whose exact distances it already holds. Needs `sources` sorted by those
   * distances. Returns false if it gave up.
   */
  spread(field: Int32Array, sources: readonly number[], maxMoves: number, allowance: number): boolean {
    const queue = this.#queue;
    const width = this.#width;
    const stride = this.#stride;
    const padding = stride - width;
    this.#head = this.#tail = 0;
    let moves = 0;
    let nextSource = 0;
    for (; this.#head < this.#tail || nextSource < sources.length; moves++) {
      // A source joins the frontier when the flood comes to its distance.
      // An empty frontier skips ahead to that distance.
      if (this.#head === this.#tail) moves = field[sources[nextSource]];
      while (nextSource < sources.length && field[sources[nextSource]] <= moves) {
        const square = sources[nextSource++];
        this.#add(square + padding * Math.floor(square / width));
      }
      const entry = toEntry(moves, maxMoves);
      for (let i = this.#head, tail = this.#tail; i < tail; i++) {
        const cell = queue[i];
        const y = (cell / stride) | 0;
        field[cell - padding * y] = entry;
      }
      if (moves === maxMoves || this.#tail > allowance) break;
      this.#advance(1);
    }
    this.#clean();
    return moves === maxMoves || this.#head === this.#tail;
  }

  find({ x, y, goalX, goalY, sign }: Endpoints, allowance: number): SearchResult {
    const cells = this.#cells;
    const goal = goalY * this.#stride + goalX;
    this.#head = this.#tail = 0;
    this.#add(y * this.#stride + x);
    let moves = 0;
    while (cells[goal] === OPEN && this.#head < this.#tail && this.#tail <= allowance) {
      this.#advance(sign);
      moves++;
    }

    const path = cells[goal] === OPEN ? undefined : this.#walkBack(goal, moves, sign);
    this.#clean();
    if (path) return path;
    return this.#head === this.#tail ? 'unreachable' : 'unsettled';
  }

  #walkBack(goal: number, moves: number, sign: number): StepIndexes {
    const path = new Uint16Array(moves);
    let cell = goal;
    for (let move = moves - 1; move >= 0; move--) {
      const step = this.#cells[cell] >> 1;
      path[move] = step;
      cell -= sign * this.#offsets[step];
    }
    return path;
  }

  #add(cell: number): void {
    if (this.#cells[cell] !== OPEN) return;
    this.#cells[cell] = 0;
    this.#queue[this.#tail++] = cell;
  }

  #advance(sign: number): void {
    const cells = this.#cells;
    const queue = this.#queue;
    const offsets = this.#offsets;
    const head = this.#head;
    const end = this.#tail;
    let tail = end;
    for (let step = 0; step < offsets.length; step++) {
      const offset = Math.imul(sign, offsets[step]);
      const before = tail;
      for (let i = head; i < end; i++) {
        const next = (queue[i] + offset) | 0;
        // Read as unsigned, a negative cell is too large, so one test serves for both ends of the array.
        if (next >>> 0 >= cells.length) continue;
        // The cell is always written to the queue, and is kept only if it is open.
        queue[tail] = next;
        tail = (tail + (cells[next] & OPEN)) | 0;
      }
      // One step never leads from two cells to the same one, so the marking can wait until here.
      for (let i = before; i < tail; i++) cells[queue[i]] = step << 1;
    }
    this.#head = end;
    this.#tail = tail;
  }

  #clean(): void {
    const cells = this.#cells;
    const queue = this.#queue;
    for (let i = this.#tail - 1; i >= 0; i--) cells[queue[i]] = OPEN;
  }
}
