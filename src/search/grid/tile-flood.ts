// Breadth-first search for the knight on a grid, which moves up to 32 squares at once by shifting the bits of a word.
//
//   tile       An 8x8 part of the board. The board is cut into tiles, and a border of blocked tiles goes round them.
//   word       The 32 squares of one colour in a tile, as the bits of an integer. A variable called `word` holds the
//              index of one. The tile's other colour is at word ^ 1, the tiles to the west and east are at word - 2 and
//              word + 2, and the tiles below and above are at word - stride and word + stride.
//   frontier   The squares that were first reached by the latest move. A knight changes colour with each move, so they
//              all have one colour. A queue lists the words that hold any of them, and only those words are moved.
//
// The square (x, y) of a tile is bit 4y + floor(x / 2) of its word. So a shift by 4 moves every square one row, and a
// shift by 1 moves it two columns. A move of one column changes the bit by 1 or not at all, as x is odd or even.
//
// A worked case. The frontier is one knight, N, on (6, 2), which is bit 11. Each square that it reaches shows its bit.
//
//     y = 4    .   .   .   .   .  18   .  19  │  .
//         3    .   .   .   .  14   .   .   .  │ 12
//         2    .   .   .   .   .   .   N   .  │  .      The tile to the east
//         1    .   .   .   .   6   .   .   .  │  4      begins at x = 8.
//         0    .   .   .   .   .   2   .   3  │  .
//          x = 0   1   2   3   4   5   6   7     8
//
//     first across                               then down and up
//     two columns left    bit 10                 one row, 10 ± 4     bits 6 and 14
//     one column left     bit 10                 two rows, 10 ± 8    bits 2 and 18
//     one column right    bit 11                 two rows, 11 ± 8    bits 3 and 19
//     two columns right   bit 8, tile to east    one row, 8 ± 4      bits 4 and 12 of the tile to the east
//
// The same shifts would move all 32 squares of the word. Their moves land in at most nine words: those of the other
// colour in this tile and in the eight round it.
// Squares that are blocked or were reached before are masked out as they land.
//
// To find a route, the search keeps no parents but one bit for each square, its phase: the bit of value 2 in its
// distance. The neighbours of a square at distance d are at d - 1 or d + 1, and those two numbers differ in that bit.
// So the route is found by walking back from the goal, each time to a neighbour that has the phase of d - 1.
import type { GridFlood, LeapGrid, SearchResult, StepIndexes, Endpoints } from './search.js';
import { bitOf, Tiles } from './tiles.js';

/** The first and the last bit of each row of a word, and all the bits of rows 0, 2, 4 and 6. */
const LEFTMOST = 0x11111111;
const RIGHTMOST = LEFTMOST << 3;
const EVEN_ROWS = 0x0f0f0f0f;

/**
 * The frontier is pruned once in this many moves. A hopeless word costs little to carry for a few moves, and more to
 * look for on each. Only speed rests on it.
 */
const PRUNE_EVERY = 4;

/** The number of bits that are set, by the usual parallel sum. */
function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * Moves the open squares among `bits` to the frontier, queues their word if it is new there, and returns the queue's
 * new tail. To avoid a branch, the word is always written to the queue, and is kept only if the tail moves past it.
 */
function land(
  open: Int32Array,
  frontier: Int32Array,
  queue: Int32Array,
  tail: number,
  word: number,
  bits: number,
): number {
  const fresh = bits & open[word];
  const before = frontier[word];
  open[word] ^= fresh;
  frontier[word] = before | fresh;
  queue[tail] = word;
  const isNewWord = +(before === 0) & +(fresh !== 0);
  return (tail + isNewWord) | 0;
}

/** Needs a grid whose steps are the knight's. Here and there `| 0` keeps the engine's arithmetic in 32-bit integers. */
export class TileFlood implements GridFlood {
  readonly #grid: LeapGrid;
  readonly #tiles: Tiles;
  /** For each word, the squares that are free and have not been reached. */
  readonly #open: Int32Array;
  /**
   * For each word, its squares of the frontier. The next frontier has the other colour, so it grows in the same array.
   */
  readonly #frontier: Int32Array;
  /** For each word, the phases of its squares. A square gets its phase when it leaves the frontier. */
  readonly #phase: Int32Array;
  /**
   * The frontier's words are from `head` up to `tail`. Successive frontiers use the two halves of the queue in turn.
   */
  readonly #queue: Int32Array;
  #head = 0;
  #tail = 0;
  /** The distance from the start to the frontier. */
  #moves = 0;
  /** How many squares the search has moved on from. */
  visited = 0;

  constructor(grid: LeapGrid) {
    this.#grid = grid;
    this.#tiles = new Tiles(grid);
    this.#open = this.#tiles.free.slice();
    this.#frontier = new Int32Array(this.#open.length);
    this.#phase = new Int32Array(this.#open.length);
    this.#queue = new Int32Array(this.#open.length);
  }

  /**
   * Writes the distance from (x, y) to each square within `maxMoves`.
   * Returns false if it visits more than `allowance` squares.
   */
  fill(field: Int32Array, x: number, y: number, maxMoves: number, allowance: number): boolean {
    this.#start(x, y);
    while (this.#canAdvance(allowance)) {
      this.#writeFrontier(field);
      if (this.#moves === maxMoves) break;
      this.#advance();
    }
    this.#reset(x, y);
    return this.visited <= allowance;
  }

  /**
   * Finds a shortest route. With `mostMoves`, it looks only where a route that short could pass. The result is
   * 'unsettled' if it visits more than `allowance` squares, or if it has passed over squares and found no
   * route that short.
   */
  find(ends: Endpoints, allowance: number, mostMoves = Infinity): SearchResult {
    const { x, y, goalX, goalY } = ends;
    const open = this.#open;
    const goalWord = this.#tiles.wordOf(goalX, goalY);
    const goalBit = bitOf(goalX, goalY);
    let hasPruned = false;
    this.#start(x, y);
    while ((open[goalWord] & goalBit) !== 0 && this.#canAdvance(allowance)) {
      const isTimeToPrune = mostMoves !== Infinity && (this.#moves + 1) % PRUNE_EVERY === 0;
      if (isTimeToPrune && this.#prune(goalX, goalY, mostMoves)) hasPruned = true;
      this.#advance();
    }

    const isWithinAllowance = this.visited <= allowance;
    const hasReachedGoal = (open[goalWord] & goalBit) === 0;
    // If the route found has more than `mostMoves`, a shorter one may have been pruned.
    const isShortest = !hasPruned || this.#moves <= mostMoves;
    const path = isWithinAllowance && hasReachedGoal && isShortest ? this.#walkBack(ends) : undefined;
    this.#reset(x, y);
    if (path) return path;
    return isWithinAllowance && !hasPruned ? 'unreachable' : 'unsettled';
  }

  #start(x: number, y: number): void {
    this.visited = 0;
    this.#moves = 0;
    this.#head = 0;
    this.#tail = land(this.#open, this.#frontier, this.#queue, 0, this.#tiles.wordOf(x, y), bitOf(x, y));
  }

  #canAdvance(allowance: number): boolean {
    return this.#head < this.#tail && this.visited <= allowance;
  }

  /** Replaces the frontier by the open squares that are one move from it. */
  #advance(): void {
    const open = this.#open;
    const frontier = this.#frontier;
    const phase = this.#phase;
    const queue = this.#queue;
    const stride = this.#tiles.stride | 0;
    const end = this.#tail;
    // The frontier's phase, copied to all 32 bits.
    const phaseBits = (this.#moves << 30) >> 31;
    // The bits whose squares have an odd x. A word with an odd index holds the squares on which x + y is odd, so there
    // x is odd in the even rows.
    const atOddX = queue[this.#head] & 1 ? EVEN_ROWS : ~EVEN_ROWS;
    // The next frontier is queued in the half of the queue that this one does not use.
    const nextHead = this.#head === 0 ? queue.length >> 1 : 0;
    let nextTail = nextHead;
    let visited = 0;
    for (let i = this.#head; i < end; i++) {
      const word = queue[i];
      const bits = frontier[word];
      frontier[word] = 0;
      phase[word] = (phase[word] & ~bits) | (bits & phaseBits);
      visited = (visited + countBits(bits)) | 0;

      // First across, by two columns or by one, both ways at once. A square keeps its bit if it goes one column right
      // from an even x, or one column left from an odd x.
      const left = (bits & ~LEFTMOST) >>> 1;
      const right = (bits & ~RIGHTMOST) << 1;
      const by2 = left | right;
      const by1 = bits | (left & ~atOddX) | (right & atOddX);
      // A square that crosses the side of its tile comes in at the other end of the same row.
      const westBy2 = (bits & LEFTMOST) << 3;
      const westBy1 = westBy2 & ~atOddX;
      const eastBy2 = (bits & RIGHTMOST) >>> 3;
      const eastBy1 = eastBy2 & atOddX;

      // Then up and down: one row for the squares that went two across, and two rows for those that went one. The rows
      // that a shift by 4 or 8 pushes out of a word come into the tile above or below,
      // by the opposite shift of 28 or 24.
      const here = word ^ 1;
      const above = (here + stride) | 0;
      const below = (here - stride) | 0;
      const intoHere = (by2 << 4) | (by2 >>> 4) | (by1 << 8) | (by1 >>> 8);
      nextTail = land(open, frontier, queue, nextTail, here, intoHere);
      nextTail = land(open, frontier, queue, nextTail, above, (by2 >>> 28) | (by1 >>> 24));
      nextTail = land(open, frontier, queue, nextTail, below, (by2 << 28) | (by1 << 24));

      const intoWest = (westBy2 << 4) | (westBy2 >>> 4) | (westBy1 << 8) | (westBy1 >>> 8);
      nextTail = land(open, frontier, queue, nextTail, (here - 2) | 0, intoWest);
      nextTail = land(open, frontier, queue, nextTail, (above - 2) | 0, (westBy2 >>> 28) | (westBy1 >>> 24));
      nextTail = land(open, frontier, queue, nextTail, (below - 2) | 0, (westBy2 << 28) | (westBy1 << 24));

      const intoEast = (eastBy2 << 4) | (eastBy2 >>> 4) | (eastBy1 << 8) | (eastBy1 >>> 8);
      nextTail = land(open, frontier, queue, nextTail, (here + 2) | 0, intoEast);
      nextTail = land(open, frontier, queue, nextTail, (above + 2) | 0, (eastBy2 >>> 28) | (eastBy1 >>> 24));
      nextTail = land(open, frontier, queue, nextTail, (below + 2) | 0, (eastBy2 << 28) | (eastBy1 << 24));
    }
    this.#head = nextHead;
    this.#tail = nextTail;
    this.#moves++;
    this.visited += visited;
  }

  /** Drops the frontier's words whose whole tile is too far from the goal. Returns whether it dropped any. */
  #prune(goalX: number, goalY: number, mostMoves: number): boolean {
    const queue = this.#queue;
    const { stride } = this.#tiles;
    const movesLeft = mostMoves - this.#moves;
    const end = this.#tail;
    let tail = this.#head;
    for (let i = tail; i < end; i++) {
      const word = queue[i];
      // Tiles are counted from the border, so the board begins in row 1 and column 1.
      const tileRow = (word / stride) | 0;
      const tileColumn = (word - tileRow * stride) >> 1;
      const middleX = 8 * tileColumn - 4;
      const middleY = 8 * tileRow - 4;
      // No square of the tile is more than 4 from that middle square, either way.
      const across = Math.abs(middleX - goalX) - 4;
      const up = Math.abs(middleY - goalY) - 4;
      // A knight's move gains at most 2 across, 2 up, and 3 in all.
      const mayArrive = across <= 2 * movesLeft && up <= 2 * movesLeft && across + up <= 3 * movesLeft;
      if (mayArrive) {
        queue[tail++] = word;
      } else {
        // The walk back may look at these squares, so they too need their phase. It never chooses one: a square that
        // is reached before its neighbour on the route could arrive in time, and so is not dropped.
        const bits = this.#frontier[word];
        this.#phase[word] = (this.#phase[word] & ~bits) | (this.#moves & 2 ? bits : 0);
        this.#frontier[word] = 0;
      }
    }
    this.#tail = tail;
    return tail < end;
  }

  /** Writes the distance of the frontier's squares into a field, which is indexed y * width + x. */
  #writeFrontier(field: Int32Array): void {
    const queue = this.#queue;
    const frontier = this.#frontier;
    const { stride, offsets } = this.#tiles;
    const { width } = this.#grid;
    const moves = this.#moves;
    for (let i = this.#head, end = this.#tail; i < end; i++) {
      const word = queue[i];
      const tileRow = (word / stride) | 0;
      const tileColumn = (word - tileRow * stride) >> 1;
      const corner = 8 * ((tileRow - 1) * width + tileColumn - 1);
      // Entry 32 * colour + n of `offsets` says how far the square of bit n is from the tile's corner, in the field.
      // A bit's n is 31 less its leading zeros.
      const lastOfColour = 32 * (word & 1) + 31;
      for (let bits = frontier[word]; bits !== 0; bits &= (bits - 1) | 0) {
        const lowestBit = bits & -bits;
        const fromCorner = offsets[(lastOfColour - Math.clz32(lowestBit)) | 0];
        field[(corner + fromCorner) | 0] = moves;
      }
    }
  }

  /**
   * Walks back from the goal by the phases. The last frontier has no phase yet, so its squares are passed over.
   * The goal is the square that this flood looks for. `sign` is -1 if the caller has it run from the end of a route to
   * its start, taking each step backwards. The caller then reverses the path.
   */
  #walkBack({ goalX, goalY, sign }: Endpoints): StepIndexes {
    const tiles = this.#tiles;
    const open = this.#open;
    const phase = this.#phase;
    const { steps } = this.#grid;
    const path = new Uint16Array(this.#moves);
    let x = goalX;
    let y = goalY;
    for (let distance = path.length - 1; distance >= 0; distance--) {
      // Some step leads here from a square at this distance.
      for (let step = 0; ; step++) {
        const previousX = x - sign * steps[step][0];
        const previousY = y - sign * steps[step][1];
        const word = tiles.wordOf(previousX, previousY);
        const havePhase = tiles.free[word] & ~open[word] & ~this.#frontier[word];
        const inPhase = distance & 2 ? phase[word] : ~phase[word];
        if ((havePhase & inPhase & bitOf(previousX, previousY)) === 0) continue;
        path[distance] = step;
        x = previousX;
        y = previousY;
        break;
      }
    }
    return path;
  }

  /** Makes ready for the next search. Only the tiles in reach of the start, (x, y), can have changed. */
  #reset(x: number, y: number): void {
    for (let i = this.#head; i < this.#tail; i++) this.#frontier[this.#queue[i]] = 0;
    const tiles = this.#tiles;
    const open = this.#open;
    const { width, height } = this.#grid;
    const reach = 2 * this.#moves;
    const left = Math.max(0, x - reach);
    const right = Math.min(width - 1, x + reach);
    const bottom = Math.max(0, y - reach);
    const top = Math.min(height - 1, y + reach);
    for (let tileY = bottom & ~7; tileY <= top; tileY += 8) {
      // The range takes in both colours of the first and the last tile.
      const firstWord = tiles.wordOf(left, tileY) & ~1;
      const lastWord = tiles.wordOf(right, tileY) | 1;
      for (let word = firstWord; word <= lastWord; word++) open[word] = tiles.free[word];
    }
  }
}
