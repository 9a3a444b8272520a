// knightpath/tour: every free square exactly once.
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

export interface TourOptions<T extends Integer = number> extends Omit<SolverOptions, 'board'> {
  /** Results are bigints if the sides are. */
  readonly board: readonly [width: T, height: T];
  /** By default, any square that has a tour. */
  readonly from?: Place<Integer>;
  /** Demands a tour whose last square is a move from its first. Otherwise either kind will do. */
  readonly closed?: boolean;
}

/** A tour, the same on each run, or undefined if there is none. The knight on an empty board needs no budget. */
export function findTour<T extends Integer = number>(options: TourOptions<T>): Tour<Like<T>> | undefined;
export function findTour(options: TourOptions<Integer>, extra?: unknown): Tour<Integer> | undefined {
  refuseOptions(extra, 'findTour');
  const tour = tourOrReason(options);
  return typeof tour === 'string' ? undefined : tour;
}

/** One sentence on why there is no tour, or undefined if there is one. */
export function whyNoTour(options: TourOptions<Integer>): string | undefined;
export function whyNoTour(options: TourOptions<Integer>, extra?: unknown): string | undefined {
  refuseOptions(extra, 'whyNoTour');
  const reason = tourOrReason(options);
  return typeof reason === 'string' ? reason : undefined;
}

/** Whether these squares, in order, are a tour. A closed tour does not repeat its start. */
export function checkTour(
  squares: Iterable<Place<Integer>>,
  options: Pick<TourOptions<Integer>, 'board' | 'piece' | 'blocked'>,
): TourCheck;
export function checkTour(squares: unknown, options: SolverOptions, extra?: unknown): TourCheck {
  refuseOptions(extra, 'checkTour');
  checkOptions(options, ['board', 'piece', 'blocked']);
  const problem = readRectangleProblem(options);
  const { grid } = problem.traits;
  let first: unknown, firstPair: unknown;
  function* points(): Generator<Point> {
    for (const square of itemsOf(squares, 'A tour', SPARE_SQUARES + (grid ? grid[0] * grid[1] : 0))) {
      const point = pointOf(square);
      if (Array.isArray(square)) checkOneKind([(firstPair ??= square), square]);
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
  const demand = {
    from: from === undefined ? undefined : readPlace(problem.board, from),
    closed: readFlag(closed, 'closed'),
  };
  const hasBigints = Array.from(options.board).some((side) => typeof side === 'bigint');
  return tourOf(problem, { ...demand, show: showLike(from) }, hasBigints ? 'bigint' : 'number');
}

function readRectangleProblem(options: SolverOptions): Problem {
  if (options.board === undefined) throw badOption('A tour needs a board, such as { board: [8, 8] }.');
  return readProblem(options);
}
