// The short way to a distance, with no bigint and no allocation. It throws nothing: errors are left to the long way.
import { knightInNumbers, type NumberBounds } from '../methods/formula/knight-numbers.js';
import { leaperInNumbers, type NumberLeaper } from '../methods/formula/leaper-numbers.js';

/** Unlike an import or a global, a constant needs no check on each call. */
const answer = knightInNumbers;
const { isSafeInteger } = Number;

/** The distance, if both squares are safe integers, or both are names such as "e4". Otherwise -1. */
export function askInNumbers(bounds: NumberBounds, from: unknown, to: unknown): number {
  if (!Array.isArray(from) || !Array.isArray(to)) return askByName(bounds, from, to);
  if (from.length !== 2 || to.length !== 2) return -1;
  const x1 = from[0] as number;
  const y1 = from[1] as number;
  const x2 = to[0] as number;
  const y2 = to[1] as number;
  const areSafe = isSafeInteger(x1) && isSafeInteger(y1) && isSafeInteger(x2) && isSafeInteger(y2);
  return areSafe ? answer(bounds, x1, y1, x2, y2) : -1;
}

/** The distance or undefined, if both squares are safe integers. Otherwise -1. */
export function askLeaperInNumbers(leaper: NumberLeaper, from: unknown, to: unknown): number | undefined {
  if (!Array.isArray(from) || !Array.isArray(to) || from.length !== 2 || to.length !== 2) return -1;
  const x1 = from[0] as number;
  const y1 = from[1] as number;
  const x2 = to[0] as number;
  const y2 = to[1] as number;
  const areSafe = isSafeInteger(x1) && isSafeInteger(y1) && isSafeInteger(x2) && isSafeInteger(y2);
  return areSafe ? leaperInNumbers(leaper, x1, y1, x2, y2) : -1;
}

const askByName = (bounds: NumberBounds, from: unknown, to: unknown): number => {
  const start = indexOfName(from);
  const end = indexOfName(to);
  return (start | end) < 0 ? -1 : answer(bounds, start >> 4, start & 15, end >> 4, end & 15);
};

/** 16x + y for a name of two characters, and -1 for anything else. */
export const indexOfName = (name: unknown): number => {
  if (typeof name !== 'string' || name.length !== 2) return -1;
  // Setting bit 5 makes a capital small. "a" is 97 and "1" is 49.
  const x = (name.charCodeAt(0) | 32) - 97;
  const y = name.charCodeAt(1) - 49;
  return x >>> 0 < 26 && y >>> 0 < 9 ? 16 * x + y : -1;
};
