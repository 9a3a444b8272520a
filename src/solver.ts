// The door: reads a caller's squares, asks the engine in bigints, and answers in the caller's kind of integer.
import { readPlace } from './board.js';
import { countRoutes } from './count/count.js';
import { otherRoutes } from './count/routes.js';
import { Tally, type CountOptions } from './count/tally.js';
import { countWithin } from './count/within.js';
import { Engine } from './engine.js';
import { inKind, readAtLeast, type Integer, type Kind, type Like } from './integer.js';
import { pointOf, showLike } from './names.js';
import { checkOptions, readFlag, readList } from './options.js';
import { checkRoute, type RouteCheck } from './questions/check-route.js';
import { field, type Field, type FieldOptions } from './questions/field.js';
import { visitAll } from './questions/visit.js';
import { reachesIn, reachesInEven } from './questions/walks.js';
import { RouteOfRuns, type Route } from './route.js';
import { checkOneKind, kindOf, pointInKind, type Place, type Point } from './square.js';
import { readWorld, type SolverOptions } from './world.js';

/** Answers questions about one board, piece and set of obstacles. Immutable: prepare it once and ask often. */
export interface Solver {
  /** The fewest moves, or undefined if there is no route. */
  distance<T extends Integer = number>(from: Place<T>, to: Place<T>): Like<T> | undefined;
  /** A shortest route, the same on each run, or undefined if there is none. */
  route<T extends Integer = number>(from: Place<T>, to: Place<T>): Route<Like<T>> | undefined;
  /** Whether some walk, shortest or not, has an even number of moves. */
  reachesInEven<T extends Integer = number>(from: Place<T>, to: Place<T>): boolean;
  /** Whether some walk has exactly that many moves. */
  reachesIn<T extends Integer = number>(from: Place<T>, to: Place<T>, moves: Integer): boolean;
  /** Whether these squares, both ends included, are a legal route and a shortest one. */
  checkRoute<T extends Integer = number>(squares: Iterable<Place<T>>): RouteCheck;
  /** The distance to every square of the board, of a window, or within `maxMoves`. */
  field<T extends Integer = number>(from: Place<T>, options?: FieldOptions<T>): Field<Like<T>>;
  /** The shortest route through up to 18 targets in any order, and back to `from` if `closed`. */
  visitAll<T extends Integer = number>(
    from: Place<T>,
    targets: Iterable<Place<T>>,
    options?: { readonly closed?: boolean },
  ): Route<Like<T>> | undefined;
  /** The number of shortest routes, or 0n if there is none. */
  countRoutes<T extends Integer = number>(from: Place<T>, to: Place<T>, options?: CountOptions): bigint;
  /** Every shortest route, once, in the same order on each run. Each is built only when it is asked for. */
  routes<T extends Integer = number>(from: Place<T>, to: Place<T>): IterableIterator<Route<Like<T>>>;
  /** The number of squares at most that many moves away, `from` included. */
  countWithin<T extends Integer = number>(from: Place<T>, moves: Integer): bigint;
}

const LONGEST_LIST = 5_000_000;

export function createSolver(options: SolverOptions = {}): Solver {
  return solverOf(new Engine(readWorld(options)));
}

/** `show` spells squares in messages. By default they are spelled as the caller gave them. */
export function solverOf(engine: Engine, show?: (point: Point) => string): Solver {
  const { world } = engine;
  const ends = (from: unknown, to: unknown): [Point, Point, Kind] => [
    readPlace(world.board, from),
    readPlace(world.board, to),
    kindOf([from, to]),
  ];

  const solver = {
    distance(from: unknown, to: unknown): Integer | undefined {
      const [start, end, kind] = ends(from, to);
      const moves = engine.distance(start, end);
      return moves === undefined ? undefined : inKind(moves, kind);
    },
    route(from: unknown, to: unknown): Route<Integer> | undefined {
      const [start, end, kind] = ends(from, to);
      const runs = engine.runs(start, end);
      return runs && new RouteOfRuns(start, end, runs, kind);
    },
    reachesInEven(from: unknown, to: unknown): boolean {
      const [start, end] = ends(from, to);
      return reachesInEven(engine, start, end);
    },
    reachesIn(from: unknown, to: unknown, moves: unknown): boolean {
      const [start, end] = ends(from, to);
      return reachesIn(engine, start, end, readAtLeast(0n, moves, 'moves', 'invalid-input'));
    },
    checkRoute(route: unknown): RouteCheck {
      const squares = readList(route, 'A route', LONGEST_LIST);
      const points = squares.map(pointOf);
      checkOneKind(squares);
      return checkRoute(engine, points, show ?? showLike(squares[0]));
    },
    field(from: unknown, options: FieldOptions<Integer> = {}): Field<Integer> {
      const [start, kind] = [readPlace(world.board, from), kindOf([from, options?.window?.corner])];
      const found = field(engine, start, options);
      return { ...found, corner: pointInKind(found.corner, kind) };
    },
    visitAll(from: unknown, targets: unknown, options: { readonly closed?: unknown } = {}): Route<Integer> | undefined {
      checkOptions(options, ['closed']);
      const squares = [from, ...readList(targets, 'The targets', LONGEST_LIST)];
      const [start, ...points] = squares.map((square) => readPlace(world.board, square));
      const kind = kindOf(squares);
      const tour = visitAll(engine, start, points, readFlag(options.closed, 'closed'));
      return tour && new RouteOfRuns(start, tour.end, tour.runs, kind);
    },
    countRoutes(from: unknown, to: unknown, options: CountOptions = {}): bigint {
      const [start, end] = ends(from, to);
      return countRoutes(engine, start, end, new Tally(options));
    },
    routes(from: unknown, to: unknown): IterableIterator<Route<Integer>> {
      // Outside the generator, so that bad squares throw at the call.
      const [start, end, kind] = ends(from, to);
      const runs = engine.runs(start, end);
      const first = runs && new RouteOfRuns(start, end, runs, kind);
      return (function* () {
        if (!first) return;
        yield first;
        for (const other of otherRoutes(engine, start, end, runs)) yield new RouteOfRuns(start, end, other, kind);
      })();
    },
    countWithin(from: unknown, moves: unknown): bigint {
      return countWithin(engine, readPlace(world.board, from), readAtLeast(0n, moves, 'moves', 'invalid-input'));
    },
  };
  return Object.freeze(solver) as Solver;
}
