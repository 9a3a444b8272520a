// What a question is asked about: a board, a piece and obstacles, read and checked once.
import { changesColour } from '../math/lattice.js';
import { gridSides, isOnBoard, readBoard, type Board, type BoardOption } from './board.js';
import { overLimit } from './errors.js';
import { readAtLeast, type Integer } from './integer.js';
import { readObstacles, type Mask, type Obstacles } from './obstacles.js';
import { checkOptions } from './options.js';
import { LONGEST_OPEN_STEP, pieceOf, readPiece, reverse, type Leaps, type Piece, type PieceOption } from './piece.js';
import type { Place, Point } from './square.js';
import { KNIGHT_STEPS } from './step.js';

export interface SolverOptions {
  /** The default is `'infinite'`. */
  readonly board?: BoardOption;
  /** The default is `'knight'`. */
  readonly piece?: PieceOption;
  /** Squares that cannot be landed on. A mask is indexed y * width + x, and non-zero is blocked. It is copied. */
  readonly blocked?: Iterable<Place<Integer>> | Mask;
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
  readonly traits: Traits;
}

/** What a method may rely on. A trait that is false or undefined promises nothing. */
export interface Traits {
  /** Each move here is one of these steps, whatever it passes. */
  readonly leaps: Leaps | undefined;
  /** The moves are among these steps, which is all of them on an empty board. */
  readonly openLeaps: Leaps | undefined;
  /** The piece rides too far for that. */
  readonly rides: boolean;
  /** Its leaps are an (a, b)-leaper's. */
  readonly leaper: Leaps['leaper'];
  /** Its leaps are the knight's. */
  readonly knight: boolean;
  /** Each move can be undone by one move. */
  readonly symmetric: boolean;
  /** The squares can be given two colours so that every move changes colour. */
  readonly changesColour: boolean;
  /** No square is blocked. */
  readonly empty: boolean;
  /** The board has no edge. */
  readonly infinite: boolean;
  /** The board fits in arrays, and has these sides. */
  readonly grid: readonly [width: number, height: number] | undefined;
}

export function readProblem(options: SolverOptions): Problem {
  checkOptions(options, ['board', 'piece', 'blocked', 'maxVisited']);
  const board = readBoard(options.board);
  const { maxVisited } = options;
  return problemOf({
    board,
    piece: readPiece(options.piece),
    obstacles: readObstacles(board, options.blocked),
    maxVisited:
      maxVisited === undefined || maxVisited === Infinity
        ? maxVisited
        : Number(readAtLeast(1n, maxVisited, 'maxVisited')),
  });
}

export function problemOf({ board, piece, obstacles, maxVisited }: Omit<Problem, 'traits'>): Problem {
  const leaps = piece.onlyLeaps || !obstacles ? piece.onEmptyBoard : undefined;
  const grid = gridSides(board);
  if (!grid && leaps && !leaps.leaper && leaps.reach > LONGEST_OPEN_STEP) {
    throw overLimit(
      `A step of ${leaps.reach} squares is over the limit of ${LONGEST_OPEN_STEP}, ` +
        'which holds on unbounded and huge boards for pieces other than leapers.',
    );
  }
  const traits: Traits = {
    leaps,
    openLeaps: piece.onEmptyBoard,
    rides: !piece.onEmptyBoard,
    leaper: leaps?.leaper,
    knight: leaps?.steps === KNIGHT_STEPS,
    symmetric: piece.isSymmetric || leaps?.leaper !== undefined,
    changesColour:
      piece.onEmptyBoard !== undefined &&
      (piece.onEmptyBoard.leaper !== undefined || changesColour(piece.onEmptyBoard.steps)),
    empty: !obstacles,
    infinite: board === 'infinite',
    grid,
  };
  return { board, piece, obstacles, maxVisited, traits };
}

/** The same problem with every move reversed, for searching back from a target. */
export function reversed(problem: Problem): Problem {
  return problem.traits.symmetric
    ? problem
    : problemOf({ ...problem, piece: pieceOf(problem.piece.rules.map(reverse)) });
}

/** The same piece with no obstacles, on another board. */
export function emptied(problem: Problem, board: Board): Problem {
  return problemOf({ ...problem, board, obstacles: undefined });
}

/** A problem in which no distance is longer, and each is arithmetic: no obstacles, and edges only for a knight's steps. */
export function relaxed(problem: Problem): Problem {
  return emptied(problem, problem.traits.openLeaps?.steps === KNIGHT_STEPS ? problem.board : 'infinite');
}

export function isFree({ board, obstacles }: Pick<Problem, 'board' | 'obstacles'>, point: Point): boolean {
  return isOnBoard(board, point) && !obstacles?.has(point);
}
