// A board as bits. The 32 squares of one colour in an 8x8 tile make one word: 8 rows of 4 bits, the lowest row first.
// A knight's frontier is all of one colour and a few squares thick, so it fills such words far better than it fills rows.
// tile-flood.ts has a diagram.
import type { LeapGrid } from './search.js';

/** A word in which only the bit of this square is set. */
export function bitOf(x: number, y: number): number {
  return 1 << (((y & 7) << 2) | ((x & 7) >> 1));
}

export class Tiles {
  /** Words from one row of tiles to the next. Blocked tiles surround the board, one column serving both sides. */
  readonly stride: number;
  /** For each word, the squares that are on the board and not blocked. A tile's two colours are side by side. */
  readonly free: Int32Array;
  /** Entry 32 * colour + bit tells how far that square is from its tile's corner, in an array indexed y * width + x. */
  readonly offsets = new Int32Array(64);

  constructor({ width, height, mask }: LeapGrid) {
    const tilesAcross = (width + 7) >> 3;
    const tilesUp = (height + 7) >> 3;
    this.stride = 2 * (tilesAcross + 1);
    // The border adds a row of tiles below, a row above, and one last tile for the upper right corner.
    const free = new Int32Array(this.stride * (tilesUp + 2) + 2);
    this.free = free;
    for (let y = 0; y < height; y++) {
      const rowShift = (y & 7) << 2;
      for (let x = 0; x < width; x += 8) {
        // The squares at even x gather in the low four bits, and those at odd x in the next four.
        let row = 0;
        for (let i = Math.min(8, width - x) - 1; i >= 0; i--) {
          // Only 0 turns negative when 1 is taken away, so this tests the mask without a branch.
          const isFree = mask ? (mask[y * width + x + i] - 1) >>> 31 : 1;
          const place = (i >> 1) | ((i & 1) << 2);
          row |= isFree << place;
        }
        const word = this.wordOf(x, y);
        free[word] |= (row & 15) << rowShift;
        free[word ^ 1] |= (row >> 4) << rowShift;
      }
    }
    for (let y = 0; y < 8; y++) {
      for (let x = 0; x < 8; x++) {
        const colour = (x + y) & 1;
        const bit = 4 * y + (x >> 1);
        this.offsets[32 * colour + bit] = y * width + x;
      }
    }
  }

  /** The index of the word that holds a square. The square may be up to 8 off the board. */
  wordOf(x: number, y: number): number {
    return ((y >> 3) + 1) * this.stride + 2 * ((x >> 3) + 1) + ((x + y) & 1);
  }
}
