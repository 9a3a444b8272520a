// On 8x8 a knight reaches every square and changes colour with each move. That needs no solver, so it bundles small.
import { refuseOptions } from '../model/options.js';
import { CHESSBOARD, readPlace } from '../model/board.js';
import type { Integer } from '../model/integer.js';
import { checkOneKind, type Place } from '../model/square.js';

/** Whether a knight on 8x8 can get from `start` to `target` in an even number of moves. Zero is even. */
export function canReach<T extends Integer = number>(start: Place<T>, target: Place<T>): boolean;
export function canReach<T extends Integer = number>(start: Place<T>, target: Place<T>, extra?: unknown): boolean {
  if (extra !== undefined) refuseOptions(extra, 'canReach');
  const from = indexOf(start);
  const to = indexOf(target);
  // As on a 0x88 board, one mask finds whatever is off it.
  if ((from | to) & ~0x77) return canReachInBigints(start, target);
  return ((from ^ to ^ ((from ^ to) >> 4)) & 1) === 0;
}

const indexOf = (square: unknown): number => {
  if (!Array.isArray(square) || square.length !== 2) return indexOfName(square);
  const x: unknown = square[0];
  const y: unknown = square[1];
  return typeof x === 'number' && typeof y === 'number' && (x & 7) === x && (y & 7) === y ? 16 * x + y : -1;
};

/** 16x + y for a name of two characters, and -1 for anything else. */
const indexOfName = (name: unknown): number => {
  if (typeof name !== 'string' || name.length !== 2) return -1;
  // Setting bit 5 makes a capital small. "a" is 97 and "1" is 49.
  const x = (name.charCodeAt(0) | 32) - 97;
  const y = name.charCodeAt(1) - 49;
  return (x | y) >>> 3 === 0 ? 16 * x + y : -1;
};

function canReachInBigints(start: unknown, target: unknown): boolean {
  const [from, to] = [readPlace(CHESSBOARD, start), readPlace(CHESSBOARD, target)];
  checkOneKind([start, target]);
  return (from[0] + from[1] + to[0] + to[1]) % 2n === 0n;
}
