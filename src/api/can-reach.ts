// On 8x8 a knight reaches every square and changes colour with each move. That needs no solver, so it bundles small.
import { CHESSBOARD, readPlace } from '../model/board.js';
import type { Integer } from '../model/integer.js';
import { checkOneKind, type Place } from '../model/square.js';
import { askInNumbers } from './in-numbers.js';

const sameColour = (x1: number, y1: number, x2: number, y2: number): boolean | undefined =>
  (x1 & 7) === x1 && (y1 & 7) === y1 && (x2 & 7) === x2 && (y2 & 7) === y2 ? ((x1 + y1 + x2 + y2) & 1) === 0 : undefined;

/** Whether a knight on 8x8 can get from `start` to `target` in an even number of moves. Zero is even. */
export function canReach<T extends Integer = number>(start: Place<T>, target: Place<T>): boolean {
  return askInNumbers(sameColour, start, target) ?? canReachInBigints(start, target);
}

function canReachInBigints(start: unknown, target: unknown): boolean {
  const [from, to] = [readPlace(CHESSBOARD, start), readPlace(CHESSBOARD, target)];
  checkOneKind([start, target]);
  return (from[0] + from[1] + to[0] + to[1]) % 2n === 0n;
}
