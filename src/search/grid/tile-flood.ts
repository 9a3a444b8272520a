// Breadth-first search for the knight, moving up to 32 squares at once. Only words on the frontier are touched.
import type { GridFlood, LeapGrid, SearchResult, StepIndexes, Endpoints } from './search.js';
import { bitOf, Tiles } from './tiles.js';

const LEFTMOST = 0x11111111;
const RIGHTMOST = LEFTMOST << 3;
const EVEN_ROWS = 0x0f0f0f0f;

function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Moves the open squares among `bits` to the frontier, and queues their word if it is new there. Has no branch. */
function land(
  open: Int32Array,
  front: Int32Array,
  queue: Int32Array,
  tail: number,
  word: number,
  bits: number,
): number {
  const fresh = bits & open[word];
  const before = front[word];
  open[word] ^= fresh;
  front[word] = before | fresh;
  queue[tail] = word;
  return (tail + (+(before === 0) & +(fresh !== 0))) | 0;
}

export class TileFlood implements GridFlood {
  readonly #layout: LeapGrid;
  readonly #tiles: Tiles;
  /** Free and not reached. */
  readonly #open: Int32Array;
  /** The frontier. The next one is of the other colour, so it grows in the same array. */
  readonly #front: Int32Array;
  /** Bit 1 of each reached square's distance: enough to tell a neighbour that is nearer from one that is farther. */
  readonly #phase: Int32Array;
  /** The frontier's words are from `head` to `tail`. Frontiers use the two halves in turn. */
  readonly #queue: Int32Array;
  #head = 0;
  #tail = 0;
  #moves = 0;
  /** The squares of all frontiers before this one. */
  visited = 0;

  constructor(layout: LeapGrid) {
    this.#layout = layout;
    this.#tiles = new Tiles(layout);
    this.#open = this.#tiles.free.slice();
    this.#front = new Int32Array(this.#open.length);
    this.#phase = new Int32Array(this.#open.length);
    this.#queue = new Int32Array(this.#open.length);
  }

  fill(field: Int32Array, x: number, y: number, maxMoves: number, allowance: number): boolean {
    this.#start(x, y);
    while (this.#head < this.#tail && this.visited <= allowance) {
      this.#write(field);
      if (this.#moves === maxMoves) break;
      this.#advance();
    }
    this.#clean(x, y);
    return this.visited <= allowance;
  }

  /** With `mostMoves`, it looks only where a route that short could pass. */
  find(ends: Endpoints, allowance: number, mostMoves = Infinity): SearchResult {
    const { x, y, goalX, goalY } = ends;
    const [open, goalWord, goalBit] = [this.#open, this.#tiles.wordOf(goalX, goalY), bitOf(goalX, goalY)];
    let whole = true;
    this.#start(x, y);
    while ((open[goalWord] & goalBit) !== 0 && this.#head < this.#tail && this.visited <= allowance) {
      // A hopeless word costs little to carry for a few moves, and more to look for on each.
      if (mostMoves !== Infinity && (this.#moves & 3) === 3 && this.#prune(goalX, goalY, mostMoves)) whole = false;
      this.#advance();
    }
    const settled = this.visited <= allowance;
    const found = settled && (open[goalWord] & goalBit) === 0;
    // Past `mostMoves`, a shorter route may have been pruned.
    const path = found && (whole || this.#moves <= mostMoves) ? this.#path(ends) : undefined;
    this.#clean(x, y);
    return path ?? (settled && whole ? 'unreachable' : 'unsettled');
  }

  #start(x: number, y: number): void {
    this.#head = this.#moves = this.visited = 0;
    this.#tail = land(this.#open, this.#front, this.#queue, 0, this.#tiles.wordOf(x, y), bitOf(x, y));
  }

  #advance(): void {
    const open = this.#open;
    const front = this.#front;
    const phase = this.#phase;
    const queue = this.#queue;
    const stride = this.#tiles.stride | 0;
    const end = this.#tail;
    const phaseBits = (this.#moves << 30) >> 31;
    const atOddX = queue[this.#head] & 1 ? EVEN_ROWS : ~EVEN_ROWS;
    const head = this.#head === 0 ? queue.length >> 1 : 0;
    let tail = head;
    let visited = 0;
    for (let i = this.#head; i < end; i++) {
      const word = queue[i];
      const bits = front[word];
      front[word] = 0;
      phase[word] = (phase[word] & ~bits) | (bits & phaseBits);
      visited = (visited + countBits(bits)) | 0;

      // First across. Two squares is one bit. One square is one bit or none, as x is odd or even.
      const left = (bits & ~LEFTMOST) >>> 1;
      const right = (bits & ~RIGHTMOST) << 1;
      const by2 = left | right;
      const by1 = bits | (left & ~atOddX) | (right & atOddX);
      const westBy2 = (bits & LEFTMOST) << 3;
      const westBy1 = westBy2 & ~atOddX;
      const eastBy2 = (bits & RIGHTMOST) >>> 3;
      const eastBy1 = eastBy2 & atOddX;

      // Then up and down: one row for those that went two across, and two rows for those that went one.
      const here = word ^ 1;
      const above = (here + stride) | 0;
      const below = (here - stride) | 0;
      tail = land(open, front, queue, tail, here, (by2 << 4) | (by2 >>> 4) | (by1 << 8) | (by1 >>> 8));
      tail = land(open, front, queue, tail, above, (by2 >>> 28) | (by1 >>> 24));
      tail = land(open, front, queue, tail, below, (by2 << 28) | (by1 << 24));
      tail = land(
        open,
        front,
        queue,
        tail,
        (here - 2) | 0,
        (westBy2 << 4) | (westBy2 >>> 4) | (westBy1 << 8) | (westBy1 >>> 8),
      );
      tail = land(open, front, queue, tail, (above - 2) | 0, (westBy2 >>> 28) | (westBy1 >>> 24));
      tail = land(open, front, queue, tail, (below - 2) | 0, (westBy2 << 28) | (westBy1 << 24));
      tail = land(
        open,
        front,
        queue,
        tail,
        (here + 2) | 0,
        (eastBy2 << 4) | (eastBy2 >>> 4) | (eastBy1 << 8) | (eastBy1 >>> 8),
      );
      tail = land(open, front, queue, tail, (above + 2) | 0, (eastBy2 >>> 28) | (eastBy1 >>> 24));
      tail = land(open, front, queue, tail, (below + 2) | 0, (eastBy2 << 28) | (eastBy1 << 24));
    }
    this.#head = head;
    this.#tail = tail;
    this.#moves++;
    this.visited += visited;
  }

  /** Drops the tiles of the frontier that are wholly too far from the goal, and tells whether there were any. */
  #prune(goalX: number, goalY: number, mostMoves: number): boolean {
    const queue = this.#queue;
    const { stride } = this.#tiles;
    const movesLeft = mostMoves - this.#moves;
    const end = this.#tail;
    let tail = this.#head;
    for (let i = tail; i < end; i++) {
      const word = queue[i];
      const row = (word / stride) | 0;
      // Measured from a middle square of the tile, which is at most 4 from its edges.
      const across = Math.abs(8 * ((word - row * stride) >> 1) - 4 - goalX) - 4;
      const up = Math.abs(8 * row - 4 - goalY) - 4;
      if (across <= 2 * movesLeft && up <= 2 * movesLeft && across + up <= 3 * movesLeft) queue[tail++] = word;
      else {
        this.#phase[word] = (this.#phase[word] & ~this.#front[word]) | (this.#moves & 2 ? this.#front[word] : 0);
        this.#front[word] = 0;
      }
    }
    this.#tail = tail;
    return tail < end;
  }

  #write(field: Int32Array): void {
    const queue = this.#queue;
    const front = this.#front;
    const { stride, offsets } = this.#tiles;
    const { width } = this.#layout;
    const moves = this.#moves;
    for (let i = this.#head, end = this.#tail; i < end; i++) {
      const word = queue[i];
      const row = (word / stride) | 0;
      const corner = 8 * ((row - 1) * width + ((word - row * stride) >> 1) - 1);
      const top = 32 * (word & 1) + 31;
      for (let bits = front[word]; bits !== 0; bits &= (bits - 1) | 0) {
        field[(corner + offsets[(top - Math.clz32(bits & -bits)) | 0]) | 0] = moves;
      }
    }
  }

  /** Walks back from the goal. The last frontier has no phase yet, and is never on the way. */
  #path({ goalX, goalY, sign }: Endpoints): StepIndexes {
    const [tiles, open, phase, { steps }] = [this.#tiles, this.#open, this.#phase, this.#layout];
    const path = new Uint16Array(this.#moves);
    for (let move = path.length - 1, x = goalX, y = goalY, step = 0; move >= 0;) {
      const lastX = x - sign * steps[step][0];
      const lastY = y - sign * steps[step][1];
      const word = tiles.wordOf(lastX, lastY);
      const passed = tiles.free[word] & ~open[word] & ~this.#front[word];
      if (passed & (move & 2 ? phase[word] : ~phase[word]) & bitOf(lastX, lastY)) {
        path[move--] = step;
        x = lastX;
        y = lastY;
        step = 0;
      } else step++;
    }
    return path;
  }

  /** Restores the box that the moves made can have reached. */
  #clean(x: number, y: number): void {
    for (let i = this.#head; i < this.#tail; i++) this.#front[this.#queue[i]] = 0;
    const [tiles, open, { width, height }, reach] = [this.#tiles, this.#open, this.#layout, 2 * this.#moves];
    const [left, right] = [Math.max(0, x - reach), Math.min(width - 1, x + reach)];
    for (let row = Math.max(0, y - reach) & ~7; row <= Math.min(height - 1, y + reach); row += 8) {
      const last = tiles.wordOf(right, row) | 1;
      for (let word = tiles.wordOf(left, row) & ~1; word <= last; word++) open[word] = tiles.free[word];
    }
  }
}
