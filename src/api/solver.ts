// Reads a caller's squares, asks the pathfinder in bigints, and answers in the caller's kind of integer.
import { badInput } from '../model/errors.js';
import { readPlace } from '../model/board.js';
import { otherRoutes } from '../queries/routes.js';
import { Arithmetic, type CountOptions } from '../methods/count/arithmetic.js';
import { NO_SQUARES } from '../methods/formula/knight-numbers.js';
import { askInNumbers, askOther } from './in-numbers.js';
import type { InNumbers, Trip } from '../methods/method.js';
import { pathfinderOf } from '../methods/select.js';
import { inKind, readAtLeast, type Integer, type Kind, type Like } from '../model/integer.js';
import { checkOptions, isIterable, itemsOf, readFlag, refuseOptions } from '../model/options.js';
import { checkRoute, type RouteCheck } from '../queries/check-route.js';
import { countWalks } from '../queries/count-walks.js';
import { field, type Field, type FieldOptions } from '../queries/field.js';
import { visitAll, visitInOrder } from '../queries/visit.js';
import { reachesIn, reachesInEven } from '../queries/walks.js';
import { movesFrom } from '../model/moves.js';
import { RouteOfRuns, type Route } from '../model/route.js';
import { kindOf, pointInKind, type Place, type Point } from '../model/square.js';
import { readProblem, type Problem, type SolverOptions } from '../model/problem.js';

/** Answers questions about one board, piece and set of obstacles. Immutable: prepare it once and ask often. */
export interface Solver {
  /** The fewest moves, or undefined if there is no route. */
  distance<T extends Integer = number>(from: Place<T>, to: Place<T>): Like<T> | undefined;
  /** A shortest route, the same on each run, or undefined if there is none. */
  route<T extends Integer = number>(from: Place<T>, to: Place<T>): Route<Like<T>> | undefined;
  /** The shortest route from any start to any target, or undefined if there is none. */
  nearest<T extends Integer = number>(
    starts: Iterable<Place<T>>,
    targets: Iterable<Place<T>>,
  ): Route<Like<T>> | undefined;
  /** Where one move can land. There is none from a blocked square. */
  movesFrom<T extends Integer = number>(square: Place<T>): [x: Like<T>, y: Like<T>][];
  /** Whether some walk, shortest or not, has an even number of moves. */
  reachesInEven<T extends Integer = number>(from: Place<T>, to: Place<T>): boolean;
  /** Whether some walk has exactly that many moves. */
  reachesIn<T extends Integer = number>(from: Place<T>, to: Place<T>, moves: Integer): boolean;
  /** Whether these squares, both ends included, are a legal route and a shortest one. */
  checkRoute<T extends Integer = number>(squares: Iterable<Place<T>>): RouteCheck;
  /** The distance to every square of the board, of a window, or within `maxMoves`, from the nearest start. */
  field<T extends Integer = number>(from: Place<T> | Iterable<Place<T>>, options?: FieldOptions<T>): Field<Like<T>>;
  /** The shortest route through up to 18 targets in any order, or any number if `ordered`, and back to `from` if `closed`. */
  visitAll<T extends Integer = number>(
    from: Place<T>,
    targets: Iterable<Place<T>>,
    options?: { readonly closed?: boolean; readonly ordered?: boolean },
  ): Route<Like<T>> | undefined;
  /** The number of shortest routes, or 0n if there is none. */
  countRoutes<T extends Integer = number>(from: Place<T>, to: Place<T>, options?: CountOptions): bigint;
  /** Every shortest route, once, in the same order on each run. Each is built only when it is asked for. */
  routes<T extends Integer = number>(from: Place<T>, to: Place<T>): IterableIterator<Route<Like<T>>>;
  /** The number of squares at most that many moves away, `from` included. */
  countWithin<T extends Integer = number>(from: Place<T>, moves: Integer, options?: CountOptions): bigint;
  /** The number of walks of exactly that many moves, from one square or any of a list. */
  countWalks<T extends Integer = number>(
    from: Place<T> | Iterable<Place<T>>,
    moves: Integer,
    options?: CountOptions & { readonly to?: Place<T> },
  ): bigint;
}

/** Unlike an import, a constant needs no check on each call. */
const inNumbers = askInNumbers;

const LONGEST_LIST = 5_000_000;

/** The squares of an argument that is one square or a list of them. */
function oneOrMany(squares: unknown, name: string): unknown[] {
  const isOne = !isIterable(squares) || (Array.isArray(squares) && ['number', 'bigint'].includes(typeof squares[0]));
  return isOne ? [squares] : [...itemsOf(squares, name, LONGEST_LIST)];
}

export function createSolver(options: SolverOptions = {}): Solver {
  return solverOf(readProblem(options));
}

/** `show` spells squares in messages. By default they are spelled as the caller gave them. */
export function solverOf(problem: Problem, show?: (point: Point) => string): Solver {
  const pathfinder = pathfinderOf(problem);
  const place = (square: unknown): Point => readPlace(problem.board, square);
  const ends = (from: unknown, to: unknown): [Point, Point, Kind] => [place(from), place(to), kindOf([from, to])];
  const asRoute = (trip: Trip | undefined, kind: Kind): Route<Integer> | undefined =>
    trip && new RouteOfRuns(trip.from, trip.to, trip.runs, kind);

  let bounds = NO_SQUARES;
  let other: InNumbers | false | undefined;
  const distanceInBigints = (from: unknown, to: unknown): Integer | undefined => {
    const [start, end, kind] = ends(from, to);
    const moves = pathfinder.distance(start, end);
    if (moves === undefined) return undefined;
    // Only now, so that no method is prepared before a question needs it.
    bounds = pathfinder.numberBounds() || bounds;
    return inKind(moves, kind);
  };
  // Apart from `distance`, which must stay short enough for the engine to inline the knight's formula.
  const otherDistance = (from: unknown, to: unknown): Integer | undefined => {
    other ??= pathfinder.inNumbers();
    const moves = other ? askOther(other, from, to) : -1;
    return moves === -1 ? distanceInBigints(from, to) : moves;
  };

  const solver = {
    distance(from: unknown, to: unknown, extra?: unknown): Integer | undefined {
      if (extra !== undefined) refuseOptions(extra, 'distance');
      const moves = inNumbers(bounds, from, to);
      return moves >= 0 ? moves : otherDistance(from, to);
    },
    route(from: unknown, to: unknown, extra?: unknown): Route<Integer> | undefined {
      refuseOptions(extra, 'route');
      const [start, end, kind] = ends(from, to);
      const runs = pathfinder.route(start, end);
      return runs && new RouteOfRuns(start, end, runs, kind);
    },
    nearest(starts: unknown, targets: unknown, extra?: unknown): Route<Integer> | undefined {
      refuseOptions(extra, 'nearest');
      const lists = [oneOrMany(starts, 'The starts'), oneOrMany(targets, 'The targets')];
      const [from, to] = lists.map((list) => list.map(place).filter((point) => !problem.obstacles?.has(point)));
      const kind = kindOf(lists.flat());
      const trip = from.length > 0 && to.length > 0 && pathfinder.ask('nearest', from, to, pathfinder.budget());
      return asRoute(typeof trip === 'object' ? trip : undefined, kind);
    },
    movesFrom(square: unknown, extra?: unknown): [Integer, Integer][] {
      refuseOptions(extra, 'movesFrom');
      const [start, kind] = [place(square), kindOf([square])];
      return movesFrom(problem, start, pathfinder.budget()).map((point) => pointInKind(point, kind));
    },
    reachesInEven(from: unknown, to: unknown, extra?: unknown): boolean {
      refuseOptions(extra, 'reachesInEven');
      const [start, end] = ends(from, to);
      return reachesInEven(pathfinder, start, end);
    },
    reachesIn(from: unknown, to: unknown, moves: unknown, extra?: unknown): boolean {
      refuseOptions(extra, 'reachesIn');
      const [start, end] = ends(from, to);
      return reachesIn(pathfinder, start, end, readAtLeast(0n, moves, 'moves', 'invalid-input'));
    },
    checkRoute(route: unknown, extra?: unknown): RouteCheck {
      refuseOptions(extra, 'checkRoute');
      return checkRoute(pathfinder, itemsOf(route, 'A route', LONGEST_LIST), show);
    },
    field(from: unknown, options: FieldOptions<Integer> = {}): Field<Integer> {
      const squares = oneOrMany(from, 'The starts');
      if (squares.length === 0) throw badInput('A field needs at least one start.');
      const [starts, kind] = [squares.map(place), kindOf([...squares, options?.window?.corner])];
      const found = field(pathfinder, starts, options);
      return { ...found, corner: pointInKind(found.corner, kind) };
    },
    visitAll(from: unknown, targets: unknown, options: Record<string, unknown> = {}): Route<Integer> | undefined {
      checkOptions(options, ['closed', 'ordered']);
      const squares = [from, ...itemsOf(targets, 'The targets', LONGEST_LIST)];
      const [start, ...points] = squares.map(place);
      const [kind, closed] = [kindOf(squares), readFlag(options.closed, 'closed')];
      if (!readFlag(options.ordered, 'ordered')) return asRoute(visitAll(pathfinder, start, points, closed), kind);
      return asRoute(visitInOrder(pathfinder, [start, ...points, ...(closed ? [start] : [])]), kind);
    },
    countRoutes(from: unknown, to: unknown, options: CountOptions = {}): bigint {
      const [start, end] = ends(from, to);
      const [arithmetic, moves] = [new Arithmetic(options), pathfinder.distance(start, end)];
      if (moves === undefined) return 0n;
      return moves <= 1n ? arithmetic.reduce(1n) : pathfinder.ask('countRoutes', start, end, moves, arithmetic);
    },
    routes(from: unknown, to: unknown, extra?: unknown): IterableIterator<Route<Integer>> {
      refuseOptions(extra, 'routes');
      // Outside the generator, so that bad squares throw at the call.
      const [start, end, kind] = ends(from, to);
      const runs = pathfinder.route(start, end);
      const first = runs && new RouteOfRuns(start, end, runs, kind);
      return (function* () {
        if (!first) return;
        yield first;
        for (const other of otherRoutes(pathfinder, start, end, runs)) yield new RouteOfRuns(start, end, other, kind);
      })();
    },
    countWithin(from: unknown, moves: unknown, options: CountOptions = {}): bigint {
      const arithmetic = new Arithmetic(options);
      const [start, most] = [place(from), readAtLeast(0n, moves, 'moves', 'invalid-input')];
      if (problem.obstacles?.has(start)) return 0n;
      return arithmetic.reduce(most === 0n ? 1n : pathfinder.ask('countWithin', start, most, pathfinder.budget()));
    },
    countWalks(from: unknown, moves: unknown, options: CountOptions & { readonly to?: unknown } = {}): bigint {
      checkOptions(options, ['to', 'modulo']);
      const [starts, to] = [
        oneOrMany(from, 'The starts').map(place),
        options.to === undefined ? undefined : place(options.to),
      ];
      const length = readAtLeast(0n, moves, 'moves', 'invalid-input');
      return countWalks(pathfinder, starts, to, length, new Arithmetic({ modulo: options.modulo }));
    },
  };
  return Object.freeze(solver) as Solver;
}
