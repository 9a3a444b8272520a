// The short way through the door, with no bigint and no allocation. It throws nothing: errors are left to the long way.
import type { InNumbers } from '../methods/method.js';

/** Asks `answer` if both squares are safe integers, or both are names such as "e4". Otherwise undefined. */
export function askInNumbers(answer: InNumbers, from: unknown, to: unknown): number | undefined {
  if (!Array.isArray(from) || !Array.isArray(to)) return askByName(answer, from, to);
  if (from.length !== 2 || to.length !== 2) return undefined;
  const x1 = from[0] as number;
  const y1 = from[1] as number;
  const x2 = to[0] as number;
  const y2 = to[1] as number;
  const areSafe = Number.isSafeInteger(x1) && Number.isSafeInteger(y1) && Number.isSafeInteger(x2) && Number.isSafeInteger(y2);
  return areSafe ? answer(x1, y1, x2, y2) : undefined;
}

const askByName = (answer: InNumbers, from: unknown, to: unknown): number | undefined => {
  const start = indexOfName(from);
  const end = indexOfName(to);
  return (start | end) < 0 ? undefined : answer(start >> 4, start & 15, end >> 4, end & 15);
};

/** 16x + y for a name of two characters, and -1 for anything else. */
export const indexOfName = (name: unknown): number => {
  if (typeof name !== 'string' || name.length !== 2) return -1;
  // Setting bit 5 makes a capital small. "a" is 97 and "1" is 49.
  const x = (name.charCodeAt(0) | 32) - 97;
  const y = name.charCodeAt(1) - 49;
  return x >>> 0 < 26 && y >>> 0 < 9 ? 16 * x + y : -1;
};
