// What a question is asked about: a board, a piece and obstacles, read and checked once.
import { cross, LONGEST_HULL_STEP } from '../math/hull.js';
import { changesColour } from '../math/lattice.js';
import { gridSides, isOnBoard, readBoard, type Board, type BoardOption, type Rectangle } from './board.js';
import { eightWaysOf, type EightWays } from './eight-ways.js';
import { overLimit } from './errors.js';
import { readAtLeast, type Integer } from './integer.js';
import { readObstacles, type Mask, type Obstacles } from './obstacles.js';
import { checkOptions } from './options.js';
import { LONGEST_OPEN_STEP, pieceOf, readPiece, type Leaps, type Piece, type PieceOption } from './piece.js';
import { reverse } from './rule.js';
import type { Place, Point } from './square.js';
import { KNIGHT_STEPS } from './step.js';
import type { UnitCosts } from './unit-costs.js';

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
  /** What landing on each square costs. It knows the blocked squares too. Only the questions about costs read it. */
  readonly costs?: UnitCosts;
  readonly traits: Traits;
}

/** What a method may rely on. A trait that is false or undefined promises nothing. */
export interface Traits {
  /** Each rule is just a step, a range and the squares passed. A method that reads those itself needs this. */
  readonly plainRules: boolean;
  /** Each move here is one of these steps, whatever it passes. */
  readonly leaps: Leaps | undefined;
  /** The moves are among these steps, which is all of them on an empty board. The rules are plain. */
  readonly openLeaps: Leaps | undefined;
  /** Its open leaps are short enough for the arithmetic of their convex hull to be exact in doubles. */
  readonly shortSteps: boolean;
  /** The piece rides too far for its moves to be listed. It has no legs, and one rule each way along each of its lines. */
  readonly simpleRides: boolean;
  /** Its leaps are an (a, b)-leaper's. */
  readonly leaper: Leaps['leaper'];
  /** Its moves here are just the knight's. So are the horse's, where there is nothing to block its legs. */
  readonly knightMoves: boolean;
  /** Each move can be undone by one move. */
  readonly symmetric: boolean;
  /** The squares can be given two colours so that every move changes colour. */
  readonly changesColour: boolean;
  /** No square is blocked. */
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
  /** The piece is a game's usual unit, which steps in eight directions and cuts no corner. The grid has room for them all. */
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
  if (!grid && leaps && !leaps.leaper && leaps.reach > LONGEST_OPEN_STEP) {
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
  // A grid of costs is padded for single steps, so a ride taken as one leap would cross from edge to edge.
  const leaps = piece.onlyLeaps || (!obstacles && !costs) ? openLeaps : undefined;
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
    empty: !obstacles && !costs,
    infinite: board === 'infinite',
    rectangle: typeof board === 'string' ? undefined : board,
    grid,
    fitsBitboard: grid !== undefined && grid[0] <= 8 && grid[1] <= 8,
    equalMoves: piece.rules.every(({ cost }) => cost === undefined),
    eightWays: costs?.board.fits([1, 1]) ? eightWaysOf(piece) : undefined,
    costs,
  };
  return { board, piece, obstacles, maxVisited, costs, traits };
}

/** Other pieces than leapers have a lower limit, since some methods take sums and differences of their steps. */
function hasShortSteps({ leaper, reach }: Leaps): boolean {
  return reach <= (leaper ? LONGEST_HULL_STEP : LONGEST_OPEN_STEP);
}

function hasSimpleRides({ rules, hasPlainRules, isSymmetric }: Piece): boolean {
  if (!hasPlainRules || !isSymmetric || rules.some(({ via }) => via.length > 0)) return false;
  const steps = rules.map(({ step }) => step);
  // Each step is parallel to itself and to its opposite.
  return steps.every((step) => steps.filter((other) => cross(step, other) === 0).length === 2);
}

/** Whether the knight's formula, its certificates, its code and its tours all hold. They do for the horse too, which nothing blocks. */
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

/** A problem in which no distance is longer, and each is arithmetic: no obstacles, and edges only for a knight's steps. */
export function relaxed(problem: Problem): Problem {
  return emptied(problem, problem.traits.openLeaps?.steps === KNIGHT_STEPS ? problem.board : 'infinite');
}

export function isFree({ board, obstacles }: Pick<Problem, 'board' | 'obstacles'>, point: Point): boolean {
  return isOnBoard(board, point) && !obstacles?.has(point);
}
