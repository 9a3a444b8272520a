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

/** A long count is cut to its first digits. */
export interface Count {
  readonly digits: string;
  readonly length: number;
}

export interface PracticeResult {
  /** The first move that led no nearer, and a square that would have. Undefined for a shortest route. */
  readonly astray?: { readonly move: number; readonly better: Point };
  readonly problem?: string;
}

/** The routes of the last question, so that the next one costs one step and not all those before it. */
let listed: { key: string; routes: Route<bigint>[]; rest: Iterator<Route<bigint>> } | undefined;

function route(question: RouteQuestion & { key: string; index: number }): FoundRoute {
  const { options, from, to, index } = question;
  try {
    return listedRoute(question);
  } catch (error) {
    // A ride may be too long for a route, and yet have a distance.
    if (!(error instanceof KnightpathError) || index > 1 || readPiece(options.piece).onEmptyBoard) throw error;
    return { from, to, index, movesOnly: createSolver(options).distance(from, to) };
  }
}

function listedRoute({ options, from, to, key, index }: RouteQuestion & { key: string; index: number }): FoundRoute {
  const known = listed?.key === key ? listed : { key, routes: [], rest: createSolver(options).routes(from, to) };
  // An iterator that has thrown would look finished.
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
  return { digits: digits.slice(0, 40), length: digits.length };
}

function judge({ options, to, walk }: RouteQuestion & { walk: readonly Point[] }): PracticeResult {
  const solver = createSolver(options);
  const { legal, shortest, problem } = solver.checkRoute(walk);
  if (!legal) return { problem };
  if (shortest) return {};
  const fewest = solver.distance(walk[0], to) as bigint;
  const move = walk.findIndex((square, made) => solver.distance(square, to) !== fewest - BigInt(made));
  return { astray: { move, better: solver.route(walk[move - 1], to)?.squareAt(1) ?? to } };
}

export const JOBS = { route, count, judge, heat, tour };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Failure {
  readonly isLimit: boolean;
  /** It names none of the library's options, which the page has other names for. */
  readonly message: string;
  readonly mayNeedLargerBudget?: boolean;
}

export type JobResult<T> =
  { readonly value: T; readonly failure?: undefined } | { readonly value?: undefined; readonly failure: Failure };
