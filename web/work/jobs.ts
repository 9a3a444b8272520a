// The work that may take long, and so runs in a worker. Arguments and results are plain data.
import { createSolver, KnightpathError, type Route, type SolverOptions } from '../../src/index.js';
import { readPiece } from '../../src/model/piece.js';
import type { Run } from '../../src/model/run.js';
import type { Point } from '../../src/model/square.js';
import { tour } from '../tour/search.js';
import { heat } from './heat.js';

export interface RouteQuestion {
  readonly options: SolverOptions;
  readonly from: Point;
  readonly to: Point;
}

interface ListingQuestion extends RouteQuestion {
  /** Two questions with the same key have the same routes. */
  readonly key: string;
  /** Which of the shortest routes is wanted, counted from 1. */
  readonly index: number;
}

export interface FoundRoute {
  readonly from: Point;
  readonly to: Point;
  /** Undefined if there is no route to show. */
  readonly runs?: readonly Run[];
  /** The distance, where that is known but no route can be listed. */
  readonly movesOnly?: bigint;
  /** Which route this is. It is the last one, if there are fewer than were asked for. */
  readonly index: number;
}

/** The number of shortest routes. */
export interface Count {
  /** The digits, cut to the first `MOST_DIGITS_SENT`. */
  readonly digits: string;
  /** How many digits the whole number has. */
  readonly length: number;
}

/** This is more digits than the page ever shows of a count. */
const MOST_DIGITS_SENT = 40;

export interface PracticeResult {
  /** The first move that led no nearer, and a square that would have. Undefined for a shortest route. */
  readonly astray?: { readonly move: number; readonly better: Point };
  /** Why the walk is not a legal route, if it is not. */
  readonly problem?: string;
}

/** The routes listed so far for the last question, so that the next route does not cost all those before it again. */
let listed: { key: string; routes: Route<bigint>[]; rest: Iterator<Route<bigint>> } | undefined;

function route(question: ListingQuestion): FoundRoute {
  const { options, from, to, index } = question;
  try {
    return listedRoute(question);
  } catch (error) {
    // A ride may be too long for a route, and yet have a distance.
    const mayHaveDistance = error instanceof KnightpathError && index <= 1 && !readPiece(options.piece).onEmptyBoard;
    if (!mayHaveDistance) throw error;
    return { from, to, index, movesOnly: createSolver(options).distance(from, to) };
  }
}

function listedRoute({ options, from, to, key, index }: ListingQuestion): FoundRoute {
  const known = listed?.key === key ? listed : { key, routes: [], rest: createSolver(options).routes(from, to) };
  // The list is kept only if this succeeds, since an iterator that has thrown would look finished.
  listed = undefined;
  while (known.routes.length < index) {
    const next = known.rest.next();
    if (next.done) break;
    known.routes.push(next.value);
  }
  listed = known;
  const reached = Math.min(index, known.routes.length);
  const runs = known.routes[reached - 1]?.legs.map(({ steps, times }) => ({
    steps: steps.map(([dx, dy]) => [Number(dx), Number(dy)] as const),
    times,
  }));
  return { from, to, runs, index: reached };
}

function count({ options, from, to }: RouteQuestion): Count {
  const digits = String(createSolver(options).countRoutes(from, to));
  return { digits: digits.slice(0, MOST_DIGITS_SENT), length: digits.length };
}

function judge({ options, to, walk }: RouteQuestion & { walk: readonly Point[] }): PracticeResult {
  const solver = createSolver(options);
  const { legal, shortest, problem } = solver.checkRoute(walk);
  if (!legal) return { problem };
  if (shortest) return {};
  const fewest = solver.distance(walk[0], to) as bigint;
  const move = walk.findIndex((square, made) => solver.distance(square, to) !== fewest - BigInt(made));
  const better = solver.route(walk[move - 1], to)?.squareAt(1) ?? to;
  return { astray: { move, better } };
}

export const JOBS = { route, count, judge, heat, tour };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Failure {
  readonly isLimit: boolean;
  /** The message names none of the library's options, since the page has other names for them. */
  readonly message: string;
  readonly mayNeedLargerBudget?: boolean;
}

export type JobResult<T> =
  { readonly value: T; readonly failure?: undefined } | { readonly value?: undefined; readonly failure: Failure };
