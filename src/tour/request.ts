// What is asked of a tour, beside the board, the piece and the obstacles.
import { describeBoard, type Rectangle } from '../model/board.js';
import { badOption } from '../model/errors.js';
import type { Problem } from '../model/problem.js';
import type { Point } from '../model/square.js';

export function rectangleOf({ board }: Pick<Problem, 'board'>): Rectangle {
  if (typeof board !== 'string') return board;
  throw badOption(`A tour needs a board with a width and a height, not ${describeBoard(board)}.`);
}

export interface TourRequest {
  /** Undefined leaves the start open. */
  readonly from: Point | undefined;
  readonly closed: boolean;
  /** Spells the squares in the reason that there is no tour. */
  readonly show: (square: Point) => string;
}
