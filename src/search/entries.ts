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

/**
 * Takes the entries of the box `source`, and gives those of the box `target`. Squares outside `source` are unreached.
 * If the two boxes are the same, it returns `entries` itself.
 */
export function copyBox(entries: Int32Array, source: Box, target: Box): Int32Array {
  // Where the source's corner lies in the target.
  const [left, bottom] = offsetOf(target.corner, source.corner).map(clamped);
  const sourceWidth = Number(source.width);
  const sourceHeight = Number(source.height);
  const width = Number(target.width);
  const height = Number(target.height);
  const isSameBox = left === 0 && bottom === 0 && sourceWidth === width && sourceHeight === height;
  if (isSameBox) return entries;

  const copy = new Int32Array(width * height).fill(UNREACHED);
  const firstX = Math.max(0, left);
  const endX = Math.min(width, left + sourceWidth);
  const endY = Math.min(height, bottom + sourceHeight);
  for (let y = Math.max(0, bottom); y < endY && firstX < endX; y++) {
    const rowStart = (y - bottom) * sourceWidth - left;
    copy.set(entries.subarray(rowStart + firstX, rowStart + endX), y * width + firstX);
  }
  return copy;
}
