// The entry knightpath/tour, which finds and checks tours. A tour visits every free square exactly once.
import { readPlace } from '../model/board.js';
import { badOption } from '../model/errors.js';
import type { Integer, Like } from '../model/integer.js';
import { pointOf, showLike } from '../model/names.js';
import { checkOptions, itemsOf, readFlag, refuseOptions } from '../model/options.js';
import { readProblem, type Problem, type SolverOptions } from '../model/problem.js';
import { checkOneKind, type Place, type Point } from '../model/square.js';
import { checkSquares, type TourCheck } from './check.js';
import { tourOf, type Tour } from './tour.js';

export type { Tour, TourCheck };

/** The tour that is asked for. `piece`, `blocked` and `maxVisited` mean what they do for `createSolver`. */
export interface TourOptions<T extends Integer = number> extends Omit<SolverOptions, 'board'> {
  /** The sides of the board. Results are bigints if the sides are. */
  readonly board: readonly [width: T, height: T];
  /** The first square of the tour. By default, it is any square from which there is a tour. */
  readonly from?: Place<Integer>;
  /** Demands a tour whose last square is a move from its first. Otherwise either kind will do. */
  readonly closed?: boolean;
}

/**
 * Finds a tour, or returns undefined if there is none. The same options give the same tour on each run.
 *
 * For the knight on an empty board it takes O(1) arithmetic at any size. Other pieces and blocked squares need a
 * search, which throws `limit-exceeded` if it passes `maxVisited` or the board has over 2^22 squares.
 */
export function findTour<T extends Integer = number>(options: TourOptions<T>): Tour<Like<T>> | undefined;
export function findTour(options: TourOptions<Integer>, extra?: unknown): Tour<Integer> | undefined {
  refuseOptions(extra, 'findTour');
  const tour = tourOrReason(options);
  return typeof tour === 'string' ? undefined : tour;
}

/**
 * Says in one sentence why there is no tour, or returns undefined if there is one.
 * It costs and throws as `findTour` does.
 */
export function whyNoTour(options: TourOptions<Integer>): string | undefined;
export function whyNoTour(options: TourOptions<Integer>, extra?: unknown): string | undefined {
  refuseOptions(extra, 'whyNoTour');
  const reason = tourOrReason(options);
  return typeof reason === 'string' ? reason : undefined;
}

/**
 * Checks whether these squares, in order, are a tour, in time linear in their number. A closed tour must not repeat its
 * start. A wrong tour gives `valid: false`, but an empty list or a malformed square throws.
 */
export function checkTour(
  squares: Iterable<Place<Integer>>,
  options: Pick<TourOptions<Integer>, 'board' | 'piece' | 'blocked'>,
): TourCheck;
export function checkTour(squares: unknown, options: SolverOptions, extra?: unknown): TourCheck {
  refuseOptions(extra, 'checkTour');
  checkOptions(options, ['board', 'piece', 'blocked']);
  const problem = readRectangleProblem(options);
  const { grid } = problem.traits;
  const mostSquares = SPARE_SQUARES + (grid ? grid[0] * grid[1] : 0);
  /** Messages spell every square as the first is spelled. */
  let first: unknown;
  /** Every pair must hold the same kind of integer as the first pair. */
  let firstPair: unknown;
  function* points(): Generator<Point> {
    for (const square of itemsOf(squares, 'A tour', mostSquares)) {
      const point = pointOf(square);
      if (Array.isArray(square)) {
        firstPair ??= square;
        checkOneKind([firstPair, square]);
      }
      first ??= square;
      yield point;
    }
  }
  return checkSquares(problem, points(), (point) => showLike(first)(point));
}

/** How far a list may run past the squares of a grid, so that an endless one is refused. */
const SPARE_SQUARES = 1_000_000;

function tourOrReason(options: TourOptions<Integer>): Tour<Integer> | string {
  checkOptions(options, ['board', 'from', 'closed', 'piece', 'blocked', 'maxVisited']);
  const { from, closed, ...setting } = options;
  const problem = readRectangleProblem(setting);
  const request = {
    from: from === undefined ? undefined : readPlace(problem.board, from),
    closed: readFlag(closed, 'closed'),
    show: showLike(from),
  };
  const hasBigints = Array.from(options.board).some((side) => typeof side === 'bigint');
  return tourOf(problem, request, hasBigints ? 'bigint' : 'number');
}

function readRectangleProblem(options: SolverOptions): Problem {
  if (options.board === undefined) throw badOption('A tour needs a board, such as { board: [8, 8] }.');
  return readProblem(options);
}
