// The short ways to a solver's distance. They throw nothing: errors are left to the long way.
import { knightInNumbers, type NumberBounds } from '../methods/formula/knight-numbers.js';
import type { Shortcuts } from '../methods/method.js';
import type { Integer } from '../model/integer.js';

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

/** The distance or undefined, if the squares are all safe integers or all bigints, and a shortcut answers. Otherwise -1. */
export function askOther({ inNumbers, inBigints }: Shortcuts, from: unknown, to: unknown): Integer | undefined {
  if (!isArray(from) || !isArray(to) || from.length !== 2 || to.length !== 2) return -1;
  const x1 = from[0];
  const y1 = from[1];
  const x2 = to[0];
  const y2 = to[1];
  if (typeof x1 === 'bigint' && typeof y1 === 'bigint' && typeof x2 === 'bigint' && typeof y2 === 'bigint') {
    return inBigints ? inBigints(x1, y1, x2, y2) : -1;
  }
  const areSafe = isSafeInteger(x1) && isSafeInteger(y1) && isSafeInteger(x2) && isSafeInteger(y2);
  return inNumbers && areSafe ? inNumbers(x1, y1, x2, y2) : -1;
}
