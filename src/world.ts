// Everything that a question is asked about, read and checked once.
import { isOnBoard, readBoard, type Board, type BoardOption } from './board.js';
import { KnightpathError } from './errors.js';
import { max, min, readAtLeast, type Integer } from './integer.js';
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

export interface World {
  readonly board: Board;
  readonly piece: Piece;
  /** Undefined if no square is blocked. */
  readonly obstacles: Obstacles | undefined;
  /** Undefined unless the caller set it. */
  readonly maxVisited: number | undefined;
}

export function readWorld(options: SolverOptions): World {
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

/** The same world with every step reversed, for searching back from a target. */
export function reversed(world: World): World {
  return world.piece.reversible
    ? world
    : { ...world, piece: { ...world.piece, steps: world.piece.steps.map(opposite) } };
}

export function isFree({ board, obstacles }: World, point: Point): boolean {
  return isOnBoard(board, point) && !obstacles?.has(point);
}

/** With steps up to this long, no search that fits in memory strays as far as FAR. */
const LONGEST_SEARCHED_STEP = 1_000_000;
const FAR = 2n ** 51n;

/** A coordinate's offset as a number. Beyond the reach of any search, the exact value makes no difference. */
export function clamped(offset: bigint): number {
  return Number(max(-FAR, min(FAR, offset)));
}

/** `isFree` for squares given as offsets from `origin`, so that a search can work in numbers wherever it starts. */
export function freeAround({ board, obstacles, piece }: World, origin: Point): (dx: number, dy: number) => boolean {
  if (piece.reach > LONGEST_SEARCHED_STEP) {
    throw new KnightpathError(
      'limit-exceeded',
      `This needs a search, which is limited to steps of ${LONGEST_SEARCHED_STEP} squares.`,
    );
  }
  const left = board === 'infinite' || board === 'half-plane' ? -Infinity : clamped(-origin[0]);
  const bottom = board === 'infinite' ? -Infinity : clamped(-origin[1]);
  const [right, top] = [0, 1].map((axis) =>
    typeof board === 'string' ? Infinity : clamped(board[axis] - origin[axis]),
  );
  const isBlocked = obstacles?.around(origin);
  return (dx, dy) => dx >= left && dy >= bottom && dx < right && dy < top && !isBlocked?.(dx, dy);
}
