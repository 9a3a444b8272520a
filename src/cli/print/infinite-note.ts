// Coordinates mean the infinite board. Someone who types 0,0 1,1 may well have a chessboard in mind, and is told.
import { createSolver, type Solver } from '../../api/solver.js';
import { CHESSBOARD, isOnBoard } from '../../model/board.js';
import type { Point } from '../../model/square.js';
import { note } from './output.js';
import type { Setting } from '../input/setting.js';

export function isOnChessboard(square: Point): boolean {
  return isOnBoard(CHESSBOARD, square);
}

export function mayMeanChessboard({ options, board, blocked }: Setting, given: readonly Point[]): boolean {
  const isInfiniteByDefault = !options.board && board === 'infinite';
  return isInfiniteByDefault && given.every(isOnChessboard) && blocked.every(isOnChessboard);
}

export function chessboardSolver({ options, blocked }: Setting): Solver {
  return createSolver({ board: CHESSBOARD, piece: options.piece, blocked });
}

export function noteInfinite(difference: string): void {
  note(`the board is infinite, and ${difference}. For a chessboard, add --board 8x8.`);
}

/**
 * Writes a note if `ask` gives another result on a chessboard than `answer`, its result on the infinite board. `given`
 * are the squares of the question. `ask` is called only if a chessboard may be meant.
 */
export function noteIfAnswerDiffers<T>(
  setting: Setting,
  given: readonly Point[],
  answer: T,
  ask: (solver: Solver) => T,
): void {
  if (mayMeanChessboard(setting, given) && ask(chessboardSolver(setting)) !== answer) {
    noteInfinite('on 8x8 the answer differs');
  }
}

/** Returns whether a note was written. A shortest route that keeps within 8x8 is shortest there too. */
export function noteIfRouteLeaves(setting: Setting, given: readonly Point[], route: Iterable<Point>): boolean {
  if (!mayMeanChessboard(setting, given)) return false;
  for (const square of route) {
    if (isOnChessboard(square)) continue;
    noteInfinite(`the route leaves 8x8 at ${setting.spelling.square(square)}`);
    return true;
  }
  return false;
}
