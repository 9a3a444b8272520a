// The short way through the door, with no bigint and no allocation. It throws nothing: errors are left to the long way.
import type { InNumbers } from '../methods/formula/knight-numbers.js';

/** Asks `answer` if both squares are safe integers, or both are names such as "e4". Otherwise undefined. */
export function askInNumbers<T>(answer: InNumbers<T>, from: unknown, to: unknown): T | undefined {
  if (isSafePair(from) && isSafePair(to)) return answer(from[0], from[1], to[0], to[1]);
  return isShortName(from) && isShortName(to) ? answer(fileOf(from), rankOf(from), fileOf(to), rankOf(to)) : undefined;
}

const isSafePair = (square: unknown): square is [number, number] =>
  Array.isArray(square) && square.length === 2 && Number.isSafeInteger(square[0]) && Number.isSafeInteger(square[1]);

const isShortName = (name: unknown): name is string =>
  typeof name === 'string' && name.length === 2 && fileOf(name) >>> 0 < 26 && rankOf(name) >>> 0 < 9;

/** Setting bit 5 makes a capital small. "a" is 97 and "1" is 49. */
const fileOf = (name: string): number => (name.charCodeAt(0) | 32) - 97;
const rankOf = (name: string): number => name.charCodeAt(1) - 49;
