// The entries of a field: 32-bit distances, row by row.
import type { Box } from '../model/box.js';
import { overLimit } from '../model/errors.js';
import type { Integer } from '../model/integer.js';
import { clamped, offsetOf } from '../model/square.js';

export const UNREACHED = -1;
export const LARGEST_ENTRY = 2 ** 31 - 1;

export function toEntry(distance: Integer | undefined, maxMoves: number): number {
  if (distance === undefined || distance > maxMoves) return UNREACHED;
  if (distance <= LARGEST_ENTRY) return Number(distance);
  throw overLimit(`A field holds distances up to ${LARGEST_ENTRY}. For squares further off, ask distance.`);
}

export function countReached(entries: Int32Array): number {
  return entries.reduce((count, entry) => (entry < 0 ? count : count + 1), 0);
}

/** The entries of one box for the squares of another. Squares that the first lacks are unreached. */
export function copyBox(entries: Int32Array, source: Box, target: Box): Int32Array {
  const [left, bottom] = offsetOf(target.corner, source.corner).map(clamped);
  const [sourceWidth, sourceHeight, width, height] = [source.width, source.height, target.width, target.height].map(
    Number,
  );
  if (left === 0 && bottom === 0 && sourceWidth === width && sourceHeight === height) return entries;
  const copy = new Int32Array(width * height).fill(UNREACHED);
  const [first, end] = [Math.max(0, left), Math.min(width, left + sourceWidth)];
  for (let y = Math.max(0, bottom); y < Math.min(height, bottom + sourceHeight) && first < end; y++) {
    const start = (y - bottom) * sourceWidth - left;
    copy.set(entries.subarray(start + first, start + end), y * width + first);
  }
  return copy;
}
