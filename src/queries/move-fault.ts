import { isOnBoard } from '../model/board.js';
import { moveChecker } from '../model/moves.js';
import { isKnight } from '../model/piece.js';
import type { Problem } from '../model/problem.js';
import type { Point } from '../model/square.js';

/** Says what is wrong with a move, or with a start if there is no `last` square, as the end of a sentence. */
export function faultFinder(problem: Problem): (last: Point | undefined, point: Point) => string | undefined {
  const { board, piece, obstacles } = problem;
  const checkMove = moveChecker(problem);
  return (last, point) => {
    const move = last && checkMove(last, point);
    if (move === 'no move') return `is not a move of ${isKnight(piece) ? 'the knight' : 'this piece'}`;
    if (move === 'obstructed') return `passes a blocked square${piece.hasPlainRules ? '' : ' or one off the board'}`;
    const verb = last ? 'lands' : 'is';
    if (!isOnBoard(board, point)) return `${verb} off the board`;
    return obstacles?.has(point) ? `${verb} on a blocked square` : undefined;
  };
}
