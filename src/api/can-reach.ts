// On 8x8 a knight reaches every square, and changes colour with each move. So it can get to a target in an even number of
// moves exactly when the two squares have one colour. That needs no solver, which keeps a bundle small.
import { refuseOptions } from '../model/options.js';
import { CHESSBOARD, readPlace } from '../model/board.js';
import type { Integer } from '../model/integer.js';
import { checkOneKind, type Place } from '../model/square.js';

/**
 * Whether a knight on 8x8 can get from `start` to `target` in an even number of moves, in O(1). Zero is even.
 * A square is a name or `[x, y]`. It throws `invalid-square` for a malformed square, and `off-board` for one outside 8x8.
 */
export function canReach<T extends Integer = number>(start: Place<T>, target: Place<T>): boolean;
export function canReach<T extends Integer = number>(start: Place<T>, target: Place<T>, extra?: unknown): boolean {
  if (extra !== undefined) refuseOptions(extra, 'canReach');
  const from = indexOf(start);
  const to = indexOf(target);
  // As on a 0x88 board, an index of the board has no bits outside 0x77, so one mask tests both squares.
  if ((from | to) & ~0x77) return canReachInBigints(start, target);
  // Bit 0 tells whether the ranks differ in parity, and bit 4 whether the files do. On one colour, both do or neither.
  const differences = from ^ to;
  return ((differences ^ (differences >> 4)) & 1) === 0;
}

/** 16x + y for a square of the chessboard that is given in numbers or by its name, and -1 for anything else. */
const indexOf = (square: unknown): number => {
  if (!Array.isArray(square) || square.length !== 2) return indexOfName(square);
  const x: unknown = square[0];
  const y: unknown = square[1];
  if (typeof x !== 'number' || typeof y !== 'number') return -1;
  // Only the whole numbers from 0 to 7 equal their own lowest three bits.
  return (x & 7) === x && (y & 7) === y ? 16 * x + y : -1;
};

/** 16x + y for a name from a1 to h8, and -1 for anything else. */
const indexOfName = (name: unknown): number => {
  if (typeof name !== 'string' || name.length !== 2) return -1;
  // Setting bit 5 turns a capital letter into lower case. The code of "a" is 97, and that of "1" is 49.
  const x = (name.charCodeAt(0) | 32) - 97;
  const y = name.charCodeAt(1) - 49;
  const areFrom0To7 = (x | y) >>> 3 === 0;
  return areFrom0To7 ? 16 * x + y : -1;
};

/** Answers for squares in bigints, and throws the right error for bad squares. */
function canReachInBigints(start: unknown, target: unknown): boolean {
  const from = readPlace(CHESSBOARD, start);
  const to = readPlace(CHESSBOARD, target);
  checkOneKind([start, target]);
  return (from[0] + from[1] + to[0] + to[1]) % 2n === 0n;
}
