// What a question is asked about: a board, a piece and obstacles, read and checked once.
import { cross, LONGEST_HULL_STEP } from '../math/hull.js';
import { changesColour } from '../math/lattice.js';
import { gridSides, isOnBoard, readBoard, type Board, type BoardOption, type Rectangle } from './board.js';
import type { EightWays } from './eight-ways.js';
import { overLimit } from './errors.js';
import { readAtLeast, type Integer } from './integer.js';
import { readObstacles, type Mask, type Obstacles } from './obstacles.js';
import { checkOptions } from './options.js';
import { LONGEST_OPEN_STEP, pieceOf, readPiece, type Leaps, type Piece, type PieceOption } from './piece.js';
import { reverse } from './rule.js';
import type { Place, Point } from './square.js';
import { KNIGHT_STEPS } from './step.js';
import type { UnitCosts } from './unit-costs.js';

/** What a solver answers questions about: a board, a piece and blocked squares. An unknown option throws. */
export interface SolverOptions {
  /** The board. The default is `'infinite'`. */
  readonly board?: BoardOption;
  /** The piece that moves. The default is `'knight'`. */
  readonly piece?: PieceOption;
  /**
   * The squares that cannot be landed on, as a list or as a mask. A mask is a typed array indexed y * width + x, in which
   * non-zero is blocked. The squares are copied, so later changes to the list or the mask have no effect.
   */
  readonly blocked?: Iterable<Place<Integer>> | Mask;
  /**
   * How many squares one question may search before it throws `limit-exceeded`. It may be `Infinity`. The default is
   * 5,000,000, but most questions about a board of up to about 11,500 x 11,500 have no default limit.
   */
  readonly maxVisited?: number;
}

export interface Problem {
  readonly board: Board;
  readonly piece: Piece;
  /** Undefined if no square is blocked. */
  readonly obstacles: Obstacles | undefined;
  /** Undefined unless the caller set it. */
  readonly maxVisited: number | undefined;
  /** What landing on each square costs. It knows the blocked squares too. Only the questions about costs read it. */
  readonly costs?: UnitCosts;
  readonly traits: Traits;
}

/** The facts about a problem that a method may rely on. A trait that is false or undefined promises nothing. */
export interface Traits {
  /**
   * Each rule is just a step, a range and the squares passed. A method that reads those fields itself needs this trait.
   */
  readonly plainRules: boolean;
  /** In this problem, the moves are exactly these steps, and a move needs nothing but a free square to land on. */
  readonly leaps: Leaps | undefined;
  /** The piece's moves on an empty board. Obstacles may forbid some of them, but add none. It implies `plainRules`. */
  readonly openLeaps: Leaps | undefined;
  /** The open leaps are short enough for the arithmetic of their convex hull to be exact in doubles. */
  readonly shortSteps: boolean;
  /**
   * The piece rides too far for its moves to be listed. It has no `via`, and one rule each way along each of its lines.
   */
  readonly simpleRides: boolean;
  /** [a, b], if the problem's `leaps` are those of the (a, b)-leaper. */
  readonly leaper: Leaps['leaper'];
  /** The problem's `leaps` are the knight's. That is also so for the horse, if no obstacle can block it. */
  readonly knightMoves: boolean;
  /** Each move can be undone by one move. */
  readonly symmetric: boolean;
  /** The squares can be given two colours so that every move changes colour. */
  readonly changesColour: boolean;
  /** No square is blocked, and no square has a cost. */
  readonly empty: boolean;
  /** The board has no edge. */
  readonly infinite: boolean;
  /** The board has four edges, and these sides. */
  readonly rectangle: Rectangle | undefined;
  /** The board fits in arrays, and has these sides. */
  readonly grid: readonly [width: number, height: number] | undefined;
  /** The board is no wider and no higher than 8 squares. */
  readonly fitsBitboard: boolean;
  /** Every rule has the cost 1, so moves onto one square all cost the same. */
  readonly equalMoves: boolean;
  /**
   * The piece is a game's usual unit, which steps in eight directions and cuts no corner.
   * The map has room for each step.
   */
  readonly eightWays: EightWays | undefined;
  /** Landing on a square has a cost. */
  readonly costs: UnitCosts | undefined;
}

export function readProblem(options: SolverOptions): Problem {
  checkOptions(options, ['board', 'piece', 'blocked', 'maxVisited']);
  const board = readBoard(options.board);
  const problem = problemOf({
    board,
    piece: readPiece(options.piece),
    obstacles: readObstacles(board, options.blocked),
    maxVisited: readMaxVisited(options.maxVisited),
  });
  const { grid, leaps } = problem.traits;
  const needsGrid = leaps !== undefined && !leaps.leaper && leaps.reach > LONGEST_OPEN_STEP;
  if (needsGrid && !grid) {
    throw overLimit(
      `A step of ${leaps.reach} squares is over the limit of ${LONGEST_OPEN_STEP}, ` +
        'which holds on unbounded and huge boards for pieces other than leapers.',
    );
  }
  return problem;
}

function readMaxVisited(maxVisited: number | undefined): number | undefined {
  if (maxVisited === undefined || maxVisited === Infinity) return maxVisited;
  return Number(readAtLeast(1n, maxVisited, 'maxVisited'));
}

export function problemOf({ board, piece, obstacles, maxVisited, costs }: Omit<Problem, 'traits'>): Problem {
  const openLeaps = piece.onEmptyBoard;
  const empty = !obstacles && !costs;
  // With nothing in the way, lame steps and short rides are leaps too. A map of costs never counts as empty: it is padded
  // for single steps, so a ride taken as one leap could wrap from edge to edge.
  const leaps = piece.onlyLeaps || empty ? openLeaps : undefined;
  const grid = gridSides(board);
  const traits: Traits = {
    plainRules: piece.hasPlainRules,
    leaps,
    openLeaps,
    shortSteps: openLeaps !== undefined && hasShortSteps(openLeaps),
    simpleRides: !openLeaps && hasSimpleRides(piece),
    leaper: leaps?.leaper,
    knightMoves: leaps?.steps === KNIGHT_STEPS,
    symmetric: piece.isSymmetric || leaps?.leaper !== undefined,
    changesColour: openLeaps !== undefined && (openLeaps.leaper !== undefined || changesColour(openLeaps.steps)),
    empty,
    infinite: board === 'infinite',
    rectangle: typeof board === 'string' ? undefined : board,
    grid,
    fitsBitboard: grid !== undefined && grid[0] <= 8 && grid[1] <= 8,
    equalMoves: piece.rules.every(({ cost }) => cost === undefined),
    eightWays: costs?.eightWaysFor(piece),
    costs,
  };
  return { board, piece, obstacles, maxVisited, costs, traits };
}

/** A piece that is not an (a, b)-leaper has a lower limit, since some methods take sums and differences of its steps. */
function hasShortSteps({ leaper, reach }: Leaps): boolean {
  return reach <= (leaper ? LONGEST_HULL_STEP : LONGEST_OPEN_STEP);
}

function hasSimpleRides({ rules, hasPlainRules, isSymmetric }: Piece): boolean {
  if (!hasPlainRules || !isSymmetric || rules.some(({ via }) => via.length > 0)) return false;
  const steps = rules.map(({ step }) => step);
  // Each step is parallel to itself and to its opposite, and must be parallel to no third step.
  return steps.every((step) => steps.filter((other) => cross(step, other) === 0).length === 2);
}

/**
 * Whether the piece moves as a knight on a board without obstacles, as the horse also does there. Then the knight's
 * formula, certificates, printed code and tours all apply.
 */
export function isOpenKnight({ traits }: Problem): boolean {
  return traits.knightMoves && traits.empty;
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

/** The same problem, for the methods that lay out no arrays of the whole board. */
export function withoutGrid(problem: Problem): Problem {
  return { ...problem, traits: { ...problem.traits, grid: undefined, fitsBitboard: false } };
}

/**
 * An easier problem, whose distances are quick lower bounds for this one. It has no obstacles. It keeps the board's edges
 * only for a knight's steps, since only the knight's formula allows for edges.
 */
export function relaxed(problem: Problem): Problem {
  const hasKnightSteps = problem.traits.openLeaps?.steps === KNIGHT_STEPS;
  return emptied(problem, hasKnightSteps ? problem.board : 'infinite');
}

/** Whether a square is on the board and not blocked. */
export function isFree({ board, obstacles }: Pick<Problem, 'board' | 'obstacles'>, point: Point): boolean {
  return isOnBoard(board, point) && !obstacles?.has(point);
}
