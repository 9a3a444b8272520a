// Everything that a question is asked about, read and checked once.
import { isOnBoard, readBoard, type Board, type BoardOption } from './board.js';
import { readAtLeast, type Integer } from './integer.js';
import { readObstacles, type Obstacles } from './obstacles.js';
import { checkOptions } from './options.js';
import { opposite, readPiece, type Piece, type PieceOption } from './piece.js';
import type { Place, Point } from './square.js';

export interface SolverOptions {
  /** The default is `'infinite'`. */
  readonly board?: BoardOption;
  /** The default is `'knight'`. */
  readonly piece?: PieceOption;
  /** Squares that cannot be landed on. A mask is indexed y * width + x, and non-zero is blocked. It is copied. */
  readonly blocked?: Iterable<Place<Integer>> | Uint8Array;
  /** How many squares one question may search before it throws `limit-exceeded`. */
  readonly maxVisited?: number;
}

export interface Problem {
  readonly board: Board;
  readonly piece: Piece;
  /** Undefined if no square is blocked. */
  readonly obstacles: Obstacles | undefined;
  /** Undefined unless the caller set it. */
  readonly maxVisited: number | undefined;
}

export function readProblem(options: SolverOptions): Problem {
  checkOptions(options, ['board', 'piece', 'blocked', 'maxVisited']);
  const board = readBoard(options.board);
  const { maxVisited } = options;
  return {
    board,
    piece: readPiece(options.piece),
    obstacles: readObstacles(board, options.blocked),
    maxVisited:
      maxVisited === undefined || maxVisited === Infinity
        ? maxVisited
        : Number(readAtLeast(1n, maxVisited, 'maxVisited')),
  };
}

/** The same problem with every step reversed, for searching back from a target. */
export function reversed(problem: Problem): Problem {
  return problem.piece.reversible
    ? problem
    : { ...problem, piece: { ...problem.piece, steps: problem.piece.steps.map(opposite) } };
}

export function isFree({ board, obstacles }: Problem, point: Point): boolean {
  return isOnBoard(board, point) && !obstacles?.has(point);
}
