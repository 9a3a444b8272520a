// Shortcuts to a solver's distance, which skip the table of methods. A shortcut never throws. It gives -1 for whatever it
// cannot answer, bad arguments included, and the solver then reads the arguments in full.
import { knightInNumbers, type NumberBounds } from '../methods/formula/knight-numbers.js';
import type { Shortcuts } from '../methods/method.js';
import type { Integer } from '../model/integer.js';

// These are copied into constants for speed. The engine checks an import or a global on each call, but not a constant.
const knightFormula = knightInNumbers;
const { isSafeInteger } = Number;
const { isArray } = Array;

/** The knight's distance within `bounds`, for two squares in safe integers or two names from a1 to h8. Otherwise -1. */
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
    // Setting bit 5 turns a capital letter into lower case. The code of "a" is 97, and that of "1" is 49.
    x1 = (from.charCodeAt(0) | 32) - 97;
    y1 = from.charCodeAt(1) - 49;
    x2 = (to.charCodeAt(0) | 32) - 97;
    y2 = to.charCodeAt(1) - 49;
    // Only the numbers from 0 to 7 have no bit above the lowest three.
    if ((x1 | y1 | x2 | y2) >>> 3 !== 0) return -1;
  }
  // Both spellings share one call, since two calls would be more code than the engine inlines.
  return knightFormula(bounds, x1, y1, x2, y2);
}

/**
 * Asks a method's own shortcuts, if the coordinates are all safe integers or all bigints. It gives the distance,
 * undefined if there is no route, or -1 if no shortcut answers.
 */
export function askShortcuts({ inNumbers, inBigints }: Shortcuts, from: unknown, to: unknown): Integer | undefined {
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
