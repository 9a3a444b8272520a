// Reads a caller's squares, asks the pathfinder in bigints, and answers in the caller's kind of integer.
import { Arithmetic, type CountOptions } from '../methods/count/arithmetic.js';
import { NO_SQUARES } from '../methods/formula/knight-numbers.js';
import type { Pathfinder, Shortcuts, Trip } from '../methods/method.js';
import { infinitelyManyRoutes } from '../methods/refusal.js';
import { pathfinderOf } from '../methods/select.js';
import { METHODS } from '../methods/table.js';
import { readPlace } from '../model/board.js';
import { badInput } from '../model/errors.js';
import { inKind, isEven, readAtLeast, type Integer, type IntegerKind, type Like } from '../model/integer.js';
import { checkOptions, isIterable, itemsOf, readFlag, refuseOptions } from '../model/options.js';
import { readProblem, type Problem, type SolverOptions } from '../model/problem.js';
import { RouteOfRuns, type Route } from '../model/route.js';
import { lengthOf } from '../model/run.js';
import { kindOf, pointInKind, type Place, type Point } from '../model/square.js';
import { checkRoute, type RouteCheck } from '../queries/check-route.js';
import { field, type Field, type FieldOptions } from '../queries/field.js';
import { visitAll, visitInOrder, type Progress } from '../queries/visit.js';
import { countWalks, reachesIn, reachesInEven } from '../queries/walks.js';
import { askInNumbers, askOther } from './in-numbers.js';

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

/** What a program that talks to a user adds to a solver. */
export interface Display {
  /** Spells squares in messages. By default they are spelled as the caller gave them. */
  readonly show?: (point: Point) => string;
  readonly progress?: Progress;
}

export function solverOf(problem: Problem, display?: Display): Solver {
  return solverOver(pathfinderOf(problem, METHODS), display);
}

export function solverOver(pathfinder: Pathfinder, display?: Display): Solver {
  const { problem } = pathfinder;
  const place = (square: unknown): Point => readPlace(problem.board, square);
  const isUnblocked = (point: Point): boolean => !problem.obstacles?.has(point);
  const ends = (from: unknown, to: unknown): [Point, Point, IntegerKind] => [
    place(from),
    place(to),
    kindOf([from, to]),
  ];
  const asRoute = (trip: Trip | undefined, kind: IntegerKind): Route<Integer> | undefined =>
    trip && new RouteOfRuns(trip.from, trip.to, trip.runs, kind);

  // These are set by the first distance, so that no method is prepared before a question needs it.
  let shortcuts: Shortcuts | undefined;
  let bounds = NO_SQUARES;

  /** It gives -1 for what it leaves to the table of methods. */
  function byShortcut(from: unknown, to: unknown): Integer | undefined {
    if (!shortcuts) {
      shortcuts = pathfinder.shortcuts();
      bounds = shortcuts.numberBounds ?? bounds;
    }
    return askOther(shortcuts, from, to);
  }

  // This stands apart from `distance`, which must stay short enough for the engine to inline the knight's formula.
  function otherDistance(from: unknown, to: unknown): Integer | undefined {
    const quick = byShortcut(from, to);
    return quick === -1 ? byTable(from, to) : quick;
  }

  function byTable(from: unknown, to: unknown): Integer | undefined {
    const [start, end, kind] = ends(from, to);
    const moves = pathfinder.distance(start, end);
    return moves === undefined ? undefined : inKind(moves, kind);
  }

  function otherReachesInEven(from: unknown, to: unknown): boolean {
    // If every move changes colour, all walks have the parity of the distance.
    const moves = problem.traits.changesColour ? byShortcut(from, to) : -1;
    if (moves !== -1) return moves !== undefined && isEven(moves);
    const [start, end] = ends(from, to);
    return reachesInEven(pathfinder, start, end);
  }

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
      const givenStarts = oneOrMany(starts, 'The starts');
      const givenTargets = oneOrMany(targets, 'The targets');
      const asked = {
        starts: givenStarts.map(place).filter(isUnblocked),
        targets: givenTargets.map(place).filter(isUnblocked),
      };
      const kind = kindOf([...givenStarts, ...givenTargets]);
      if (asked.starts.length === 0 || asked.targets.length === 0) return undefined;
      const trip = pathfinder.ask('nearest', asked);
      return trip === 'unreachable' ? undefined : asRoute(trip, kind);
    },
    movesFrom(square: unknown, extra?: unknown): [Integer, Integer][] {
      refuseOptions(extra, 'movesFrom');
      const from = place(square);
      const kind = kindOf([square]);
      return pathfinder.ask('movesFrom', { from }).map((point) => pointInKind(point, kind));
    },
    reachesInEven(from: unknown, to: unknown, extra?: unknown): boolean {
      if (extra !== undefined) refuseOptions(extra, 'reachesInEven');
      const moves = inNumbers(bounds, from, to);
      // Only the knight has bounds, and each of its moves changes colour.
      return moves >= 0 ? (moves & 1) === 0 : otherReachesInEven(from, to);
    },
    reachesIn(from: unknown, to: unknown, moves: unknown, extra?: unknown): boolean {
      refuseOptions(extra, 'reachesIn');
      const [start, end] = ends(from, to);
      return reachesIn(pathfinder, start, end, readAtLeast(0n, moves, 'moves', 'invalid-input'));
    },
    checkRoute(route: unknown, extra?: unknown): RouteCheck {
      refuseOptions(extra, 'checkRoute');
      return checkRoute(pathfinder, itemsOf(route, 'A route', LONGEST_LIST), display?.show);
    },
    field(from: unknown, options: FieldOptions<Integer> = {}): Field<Integer> {
      const squares = oneOrMany(from, 'The starts');
      if (squares.length === 0) throw badInput('A field needs at least one start.');
      const starts = squares.map(place);
      const kind = kindOf([...squares, options?.window?.corner]);
      const found = field(pathfinder, starts, options);
      return { ...found, corner: pointInKind(found.corner, kind) };
    },
    visitAll(from: unknown, targets: unknown, options: Record<string, unknown> = {}): Route<Integer> | undefined {
      checkOptions(options, ['closed', 'ordered']);
      const squares = [from, ...itemsOf(targets, 'The targets', LONGEST_LIST)];
      const [start, ...stops] = squares.map(place);
      const kind = kindOf(squares);
      const closed = readFlag(options.closed, 'closed');
      try {
        const trip = readFlag(options.ordered, 'ordered')
          ? visitInOrder(pathfinder, [start, ...stops, ...(closed ? [start] : [])], display?.progress)
          : visitAll(pathfinder, start, stops, closed, display?.progress);
        return asRoute(trip, kind);
      } finally {
        // However it ends, no search is left to make.
        display?.progress?.(1, 1);
      }
    },
    countRoutes(start: unknown, target: unknown, options: CountOptions = {}): bigint {
      const [from, to] = ends(start, target);
      const arithmetic = new Arithmetic(options);
      const distance = pathfinder.distance(from, to);
      if (distance === undefined) return 0n;
      if (distance <= 1n) return arithmetic.reduce(1n);
      const count = pathfinder.ask('countRoutes', { from, to, distance, arithmetic });
      if (count === 'infinite') throw infinitelyManyRoutes();
      return count;
    },
    routes(start: unknown, target: unknown, extra?: unknown): IterableIterator<Route<Integer>> {
      refuseOptions(extra, 'routes');
      // This is outside the generator, so that bad squares throw at the call.
      const [from, to, kind] = ends(start, target);
      const runs = pathfinder.route(from, to);
      const first = runs && new RouteOfRuns(from, to, runs, kind);
      return (function* () {
        if (!first) return;
        yield first;
        if (lengthOf(runs) <= 1n) return;
        for (const other of pathfinder.otherRoutes({ from, to, runs })) yield new RouteOfRuns(from, to, other, kind);
      })();
    },
    countWithin(start: unknown, most: unknown, options: CountOptions = {}): bigint {
      const arithmetic = new Arithmetic(options);
      const from = place(start);
      const moves = readAtLeast(0n, most, 'moves', 'invalid-input');
      if (!isUnblocked(from)) return 0n;
      return arithmetic.reduce(moves === 0n ? 1n : pathfinder.ask('countWithin', { from, moves }));
    },
    countWalks(from: unknown, moves: unknown, options: CountOptions & { readonly to?: unknown } = {}): bigint {
      checkOptions(options, ['to', 'modulo']);
      const starts = oneOrMany(from, 'The starts').map(place);
      const to = options.to === undefined ? undefined : place(options.to);
      const length = readAtLeast(0n, moves, 'moves', 'invalid-input');
      return countWalks(pathfinder, starts, to, length, new Arithmetic({ modulo: options.modulo }));
    },
  };
  return Object.freeze(solver) as Solver;
}
