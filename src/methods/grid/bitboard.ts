// The knight's distance on a board of up to 8x8, as an engine asks it: with nothing to prepare but two words of bits.
import { defineMethod, type InNumbers } from '../method.js';

/** A move to the right by one file cannot land on file a, nor one by two files on a or b. To the left it is h and g. */
const NOT_A = ~0x01010101;
const NOT_AB = ~0x03030303;
const NOT_H = 0x7f7f7f7f;
const NOT_GH = 0x3f3f3f3f;

export const bitboardFlood = defineMethod({
  name: 'Bitboard',
  needs: ['knightMoves', 'grid', 'fitsBitboard'],
  answers: ['distance'],
  prepare({ obstacles, traits: { grid } }) {
    const width = grid[0];
    const height = grid[1];
    const mask = obstacles?.mask ?? new Uint8Array(width * height);
    // Bit 8y + x stands for a square. The low word has the first four ranks.
    let freeLow = 0;
    let freeHigh = 0;
    for (let y = 0; y < height; y++) {
      let rank = 0;
      // Only 0 turns negative when 1 is taken away, so this sets the bits of the free squares without a branch.
      for (let x = 0; x < width; x++) rank |= ((mask[y * width + x] - 1) >>> 31) << x;
      if (y < 4) freeLow |= rank << (8 * y);
      else freeHigh |= rank << (8 * y - 32);
    }
    const isFree = (x: number, y: number): boolean =>
      x >= 0 && y >= 0 && x < width && y < height && mask[y * width + x] === 0;
    const inNumbers: InNumbers = (x1, y1, x2, y2) =>
      isFree(x1, y1) && isFree(x2, y2) ? flood(freeLow, freeHigh, 8 * y1 + x1, 8 * y2 + x2) : -1;
    return {
      inNumbers,
      distance({ from, to }) {
        const moves = inNumbers(Number(from[0]), Number(from[1]), Number(to[0]), Number(to[1]));
        return moves === undefined ? 'unreachable' : BigInt(moves);
      },
    };
  },
});

/**
 * The moves from the bit `start` to the bit `target`, or undefined if there is no route.
 * `low` and `high` are the frontier.
 */
function flood(openLow: number, openHigh: number, start: number, target: number): number | undefined {
  // A shift takes its count modulo 32, so `1 << start` is the right bit in either word.
  let low = start < 32 ? 1 << start : 0;
  let high = start < 32 ? 0 : 1 << start;
  for (let moves = 0; (low | high) !== 0; moves++) {
    const targetWord = target < 32 ? low : high;
    if ((targetWord & (1 << target)) !== 0) return moves;
    openLow &= ~low;
    openHigh &= ~high;
    // First across, by one file or two. Then two ranks or one up and down, carrying between the words.
    const lowBy1 = ((low << 1) & NOT_A) | ((low >>> 1) & NOT_H);
    const lowBy2 = ((low << 2) & NOT_AB) | ((low >>> 2) & NOT_GH);
    const highBy1 = ((high << 1) & NOT_A) | ((high >>> 1) & NOT_H);
    const highBy2 = ((high << 2) & NOT_AB) | ((high >>> 2) & NOT_GH);
    const withinLow = (lowBy1 << 16) | (lowBy1 >>> 16) | (lowBy2 << 8) | (lowBy2 >>> 8);
    const withinHigh = (highBy1 << 16) | (highBy1 >>> 16) | (highBy2 << 8) | (highBy2 >>> 8);
    const carriedDown = (highBy1 << 16) | (highBy2 << 24);
    const carriedUp = (lowBy1 >>> 16) | (lowBy2 >>> 24);
    low = openLow & (withinLow | carriedDown);
    high = openHigh & (withinHigh | carriedUp);
  }
  return undefined;
}
