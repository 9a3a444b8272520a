// A board as bits. The 32 squares of one colour in an 8x8 tile make one word: 8 rows of 4 bits, the lowest row first.
// A knight's frontier is all of one colour and a few squares thick, so it fills such words far better than it fills rows.
import type { LeapGrid } from './search.js';

export function bitOf(x: number, y: number): number {
  return 1 << (((y & 7) << 2) | ((x & 7) >> 1));
}

export class Tiles {
  /** Words from one row of tiles to the next. Blocked tiles surround the board, one column serving both sides. */
  readonly stride: number;
  /** The squares that are on the board and not blocked. A tile's two colours are side by side. */
  readonly free: Int32Array;
  /** From a tile's corner to each of its squares in a mask or field, at 32 * colour + bit. */
  readonly offsets = new Int32Array(64);

  constructor({ width, height, mask }: LeapGrid) {
    this.stride = 2 * (((width + 7) >> 3) + 1);
    const free = (this.free = new Int32Array(this.stride * (((height + 7) >> 3) + 2) + 2));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x += 8) {
        // The squares at even x gather in the low four bits, and those at odd x in the next four.
        let row = 0;
        for (let i = Math.min(8, width - x) - 1; i >= 0; i--) {
          row |= (mask ? (mask[y * width + x + i] - 1) >>> 31 : 1) << ((i >> 1) | ((i & 1) << 2));
        }
        const word = this.wordOf(x, y);
        free[word] |= (row & 15) << ((y & 7) << 2);
        free[word ^ 1] |= (row >> 4) << ((y & 7) << 2);
      }
    }
    for (let y = 0; y < 8; y++) {
      for (let x = 0; x < 8; x++) this.offsets[32 * ((x + y) & 1) + 4 * y + (x >> 1)] = y * width + x;
    }
  }

  /** Also right for a square up to 8 off the board. */
  wordOf(x: number, y: number): number {
    return ((y >> 3) + 1) * this.stride + 2 * ((x >> 3) + 1) + ((x + y) & 1);
  }
}
