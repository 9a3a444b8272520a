import { isOnBoard } from '../model/board.js';
import { moveChecker } from '../model/moves.js';
import { isKnight } from '../model/piece.js';
import type { Problem } from '../model/problem.js';
import type { Point } from '../model/square.js';

/**
 * Gives a function that says what is wrong with the move from `last` to `point`, or with the start `point` if there is no
 * `last`. Its result ends a sentence, as "lands off the board" does, and is undefined if nothing is wrong.
 */
export function faultFinder(problem: Problem): (last: Point | undefined, point: Point) => string | undefined {
  const { board, piece, obstacles } = problem;
  const checkMove = moveChecker(problem);
  return (last, point) => {
    if (last) {
      const move = checkMove(last, point);
      if (move === 'no move') return `is not a move of ${isKnight(piece) ? 'the knight' : 'this piece'}`;
      if (move === 'obstructed') return `passes a blocked square${piece.hasPlainRules ? '' : ' or one off the board'}`;
    }
    const verb = last ? 'lands' : 'is';
    if (!isOnBoard(board, point)) return `${verb} off the board`;
    return obstacles?.has(point) ? `${verb} on a blocked square` : undefined;
  };
}
