// The short way to a distance, with no bigint and no allocation. It throws nothing: errors are left to the long way.
import { knightInNumbers, type NumberBounds } from '../methods/formula/knight-numbers.js';
import type { InNumbers } from '../methods/method.js';

/** Unlike an import or a global, a constant needs no check on each call. */
const answer = knightInNumbers;
const { isSafeInteger } = Number;
const { isArray } = Array;

/** The distance, if both squares are safe integers, or both are names on the chessboard. Otherwise -1. */
export function askInNumbers(bounds: NumberBounds, from: unknown, to: unknown): number {
  let x1: number, y1: number, x2: number, y2: number;
  if (isArray(from) && isArray(to)) {
    if (from.length !== 2 || to.length !== 2) return -1;
    x1 = from[0];
    y1 = from[1];
    x2 = to[0];
    y2 = to[1];
    if (!(isSafeInteger(x1) && isSafeInteger(y1) && isSafeInteger(x2) && isSafeInteger(y2))) return -1;
  } else {
    if (typeof from !== 'string' || typeof to !== 'string' || from.length !== 2 || to.length !== 2) return -1;
    // Setting bit 5 makes a capital small. "a" is 97 and "1" is 49.
    x1 = (from.charCodeAt(0) | 32) - 97;
    y1 = from.charCodeAt(1) - 49;
    x2 = (to.charCodeAt(0) | 32) - 97;
    y2 = to.charCodeAt(1) - 49;
    if ((x1 | y1 | x2 | y2) >>> 3 !== 0) return -1;
  }
  // One call for both spellings, as two would be more than the engine inlines.
  return answer(bounds, x1, y1, x2, y2);
}

/** The distance or undefined, if both squares are safe integers. Otherwise -1. */
export function askOther(other: InNumbers, from: unknown, to: unknown): number | undefined {
  if (!Array.isArray(from) || !Array.isArray(to) || from.length !== 2 || to.length !== 2) return -1;
  const x1 = from[0] as number;
  const y1 = from[1] as number;
  const x2 = to[0] as number;
  const y2 = to[1] as number;
  const areSafe = isSafeInteger(x1) && isSafeInteger(y1) && isSafeInteger(x2) && isSafeInteger(y2);
  return areSafe ? other(x1, y1, x2, y2) : -1;
}
