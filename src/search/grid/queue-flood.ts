// Breadth-first search for any piece. One step is tried from the whole frontier at a time, in a loop without
// unpredictable branches: among obstacles, mispredictions are most of the cost of a plain search.
import { PaddedBoard } from '../../model/padded-board.js';
import { toEntry } from '../entries.js';
import type { GridFlood, LeapGrid, SearchResult, Endpoints } from './search.js';

/** A cell is 1 while it is free and not reached. Once reached it holds twice the index of the step that led to it. */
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
    field[y * this.#width + x] = 0;
    return this.spread(field, [y * this.#width + x], maxMoves, allowance);
  }

  /** The same from many squares of the field, lowest first. Each starts at the value that it holds, which is exact. */
  spread(field: Int32Array, sources: readonly number[], maxMoves: number, allowance: number): boolean {
    const [queue, width, stride, gap] = [this.#queue, this.#width, this.#stride, this.#stride - this.#width];
    this.#head = this.#tail = 0;
    let moves = 0;
    for (let next = 0; this.#head < this.#tail || next < sources.length; moves++) {
      if (this.#head === this.#tail) moves = field[sources[next]];
      for (; next < sources.length && field[sources[next]] <= moves; next++) {
        this.#add(sources[next] + gap * Math.floor(sources[next] / width));
      }
      const entry = toEntry(moves, maxMoves);
      for (let i = this.#head, tail = this.#tail; i < tail; i++) {
        field[queue[i] - gap * ((queue[i] / stride) | 0)] = entry;
      }
      if (moves === maxMoves || this.#tail > allowance) break;
      this.#advance(1);
    }
    this.#clean();
    return moves === maxMoves || this.#head === this.#tail;
  }

  find({ x, y, goalX, goalY, sign }: Endpoints, allowance: number): SearchResult {
    const cells = this.#cells;
    let at = goalY * this.#stride + goalX;
    this.#head = this.#tail = 0;
    this.#add(y * this.#stride + x);
    let moves = 0;
    for (; cells[at] === OPEN && this.#head < this.#tail && this.#tail <= allowance; moves++) this.#advance(sign);

    const path = cells[at] === OPEN ? undefined : new Uint16Array(moves);
    while (path && moves-- > 0) {
      path[moves] = cells[at] >> 1;
      at -= sign * this.#offsets[path[moves]];
    }
    this.#clean();
    return path ?? (this.#head === this.#tail ? 'unreachable' : 'unsettled');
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
        if (next >>> 0 >= cells.length) continue;
        // One step leads to a different cell from each, so the marking can wait until the loop is done.
        queue[tail] = next;
        tail = (tail + (cells[next] & OPEN)) | 0;
      }
      for (let i = before; i < tail; i++) cells[queue[i]] = step << 1;
    }
    this.#head = end;
    this.#tail = tail;
  }

  #clean(): void {
    const [cells, queue] = [this.#cells, this.#queue];
    for (let i = this.#tail - 1; i >= 0; i--) cells[queue[i]] = OPEN;
  }
}
