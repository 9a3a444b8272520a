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
import { askInNumbers, askShortcuts } from './in-numbers.js';

/**
 * Answers questions about one board, piece and set of obstacles. A solver is immutable: create it once and ask it often.
 *
 * A square is `[x, y]` or a name such as `'e4'`. Numbers give numbers, and bigints give bigints. A blocked square is
 * unreachable. Methods throw `invalid-square` for a malformed square, `off-board` for a square outside the board, and
 * `limit-exceeded` if a search would pass its budget, `maxVisited`.
 */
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
  /** The squares on which one move can land. A blocked square has no moves. */
  movesFrom<T extends Integer = number>(square: Place<T>): [x: Like<T>, y: Like<T>][];
  /** Whether some walk has an even number of moves. A walk need not be shortest, and may repeat squares. */
  reachesInEven<T extends Integer = number>(from: Place<T>, to: Place<T>): boolean;
  /** Whether some walk has exactly that many moves. */
  reachesIn<T extends Integer = number>(from: Place<T>, to: Place<T>, moves: Integer): boolean;
  /**
   * Whether these squares, both ends included, are a legal route and a shortest one. A square off the board makes the
   * route illegal, and does not throw.
   */
  checkRoute<T extends Integer = number>(squares: Iterable<Place<T>>): RouteCheck;
  /**
   * The distances from one square, or from the nearest of a list, to a whole rectangle of squares. The rectangle is the
   * board, unless the options choose another. It may have up to 2^27 squares.
   */
  field<T extends Integer = number>(from: Place<T> | Iterable<Place<T>>, options?: FieldOptions<T>): Field<Like<T>>;
  /**
   * The shortest route that visits every target, or undefined if there is none. With `closed`, it ends back on `from`.
   *
   * It finds the best order for up to 18 targets, and its time doubles with each target. With `ordered`, it visits up to
   * 5,000,000 targets in the order given. More targets throw `limit-exceeded`.
   */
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
  /** The number of walks of exactly that many moves, from one square or any of a list. They end on `to`, or anywhere. */
  countWalks<T extends Integer = number>(
    from: Place<T> | Iterable<Place<T>>,
    moves: Integer,
    options?: CountOptions & { readonly to?: Place<T> },
  ): bigint;
}

/** This is copied into a constant for speed. The engine checks an import on each call, but not a constant. */
const inNumbers = askInNumbers;

/** The most squares in a list of starts, of targets or of a route to check. */
const LONGEST_LIST = 5_000_000;

/** The squares of an argument that is one square or a list of them. */
function oneOrMany(squares: unknown, name: string): unknown[] {
  const isOne = !isIterable(squares) || (Array.isArray(squares) && ['number', 'bigint'].includes(typeof squares[0]));
  return isOne ? [squares] : [...itemsOf(squares, name, LONGEST_LIST)];
}

/**
 * Creates a solver for a board, a piece and blocked squares. The default is the knight on the empty infinite board.
 * It copies the blocked squares, in O(obstacles) or O(squares) for a mask, and searches nothing until it is asked.
 *
 * It throws `invalid-option` for an unknown option or a bad value, `invalid-square` or `off-board` for a bad blocked
 * square, and `limit-exceeded` for a piece or a list of obstacles that is too large.
 */
export function createSolver(options: SolverOptions = {}): Solver {
  return solverOf(readProblem(options));
}

/** What a program that talks to a user adds to a solver. */
export interface Display {
  /** Spells squares in messages. By default they are spelled as the caller gave them. */
  readonly show?: (point: Point) => string;
  readonly progress?: Progress;
}

/** A solver that may use every method of the table. */
export function solverOf(problem: Problem, display?: Display): Solver {
  return solverOver(pathfinderOf(problem, METHODS), display);
}

/** A solver that uses only the methods of this pathfinder. */
export function solverOver(pathfinder: Pathfinder, display?: Display): Solver {
  const { problem } = pathfinder;
  const readSquare = (square: unknown): Point => readPlace(problem.board, square);
  const isUnblocked = (point: Point): boolean => !problem.obstacles?.has(point);
  const readPair = (from: unknown, to: unknown): [Point, Point, IntegerKind] => [
    readSquare(from),
    readSquare(to),
    kindOf([from, to]),
  ];
  const asRoute = (trip: Trip | undefined, kind: IntegerKind): Route<Integer> | undefined =>
    trip && new RouteOfRuns(trip.from, trip.to, trip.runs, kind);

  // A distance is tried in three ways, quickest first: the knight's formula within `bounds`, a method's shortcuts, and the
  // table of methods. The first call sets these two variables, so that no method is prepared before a question needs it.
  let shortcuts: Shortcuts | undefined;
  let bounds = NO_SQUARES;

  /** Gives -1 if no shortcut answers. */
  function distanceByShortcut(from: unknown, to: unknown): Integer | undefined {
    if (!shortcuts) {
      shortcuts = pathfinder.shortcuts();
      bounds = shortcuts.numberBounds ?? bounds;
    }
    return askShortcuts(shortcuts, from, to);
  }

  // This stands apart from `distance`, which must stay short enough for the engine to inline the knight's formula.
  function distanceWithoutFormula(from: unknown, to: unknown): Integer | undefined {
    const moves = distanceByShortcut(from, to);
    return moves === -1 ? distanceByTable(from, to) : moves;
  }

  function distanceByTable(from: unknown, to: unknown): Integer | undefined {
    const [start, end, kind] = readPair(from, to);
    const moves = pathfinder.distance(start, end);
    return moves === undefined ? undefined : inKind(moves, kind);
  }

  function reachesInEvenWithoutFormula(from: unknown, to: unknown): boolean {
    // If every move changes colour, all walks have the parity of the distance.
    const moves = problem.traits.changesColour ? distanceByShortcut(from, to) : -1;
    if (moves !== -1) return moves !== undefined && isEven(moves);
    const [start, end] = readPair(from, to);
    return reachesInEven(pathfinder, start, end);
  }

  const solver = {
    distance(from: unknown, to: unknown, extra?: unknown): Integer | undefined {
      if (extra !== undefined) refuseOptions(extra, 'distance');
      const moves = inNumbers(bounds, from, to);
      return moves >= 0 ? moves : distanceWithoutFormula(from, to);
    },
    route(from: unknown, to: unknown, extra?: unknown): Route<Integer> | undefined {
      refuseOptions(extra, 'route');
      const [start, end, kind] = readPair(from, to);
      const runs = pathfinder.route(start, end);
      return runs && new RouteOfRuns(start, end, runs, kind);
    },
    nearest(starts: unknown, targets: unknown, extra?: unknown): Route<Integer> | undefined {
      refuseOptions(extra, 'nearest');
      const givenStarts = oneOrMany(starts, 'The starts');
      const givenTargets = oneOrMany(targets, 'The targets');
      const asked = {
        starts: givenStarts.map(readSquare).filter(isUnblocked),
        targets: givenTargets.map(readSquare).filter(isUnblocked),
      };
      const kind = kindOf([...givenStarts, ...givenTargets]);
      if (asked.starts.length === 0 || asked.targets.length === 0) return undefined;
      const trip = pathfinder.ask('nearest', asked);
      return trip === 'unreachable' ? undefined : asRoute(trip, kind);
    },
    movesFrom(square: unknown, extra?: unknown): [Integer, Integer][] {
      refuseOptions(extra, 'movesFrom');
      const from = readSquare(square);
      const kind = kindOf([square]);
      return pathfinder.ask('movesFrom', { from }).map((point) => pointInKind(point, kind));
    },
    reachesInEven(from: unknown, to: unknown, extra?: unknown): boolean {
      if (extra !== undefined) refuseOptions(extra, 'reachesInEven');
      const moves = inNumbers(bounds, from, to);
      // Only the knight has bounds, and each of its moves changes colour.
      return moves >= 0 ? (moves & 1) === 0 : reachesInEvenWithoutFormula(from, to);
    },
    reachesIn(from: unknown, to: unknown, moves: unknown, extra?: unknown): boolean {
      refuseOptions(extra, 'reachesIn');
      const [start, end] = readPair(from, to);
      return reachesIn(pathfinder, start, end, readAtLeast(0n, moves, 'moves', 'invalid-input'));
    },
    checkRoute(route: unknown, extra?: unknown): RouteCheck {
      refuseOptions(extra, 'checkRoute');
      return checkRoute(pathfinder, itemsOf(route, 'A route', LONGEST_LIST), display?.show);
    },
    field(from: unknown, options: FieldOptions<Integer> = {}): Field<Integer> {
      const squares = oneOrMany(from, 'The starts');
      if (squares.length === 0) throw badInput('A field needs at least one start.');
      const starts = squares.map(readSquare);
      const kind = kindOf([...squares, options?.window?.corner]);
      const found = field(pathfinder, starts, options);
      return { ...found, corner: pointInKind(found.corner, kind) };
    },
    visitAll(from: unknown, targets: unknown, options: Record<string, unknown> = {}): Route<Integer> | undefined {
      checkOptions(options, ['closed', 'ordered']);
      const squares = [from, ...itemsOf(targets, 'The targets', LONGEST_LIST)];
      const [start, ...stops] = squares.map(readSquare);
      const kind = kindOf(squares);
      const closed = readFlag(options.closed, 'closed');
      try {
        const trip = readFlag(options.ordered, 'ordered')
          ? visitInOrder(pathfinder, [start, ...stops, ...(closed ? [start] : [])], display?.progress)
          : visitAll(pathfinder, start, stops, closed, display?.progress);
        return asRoute(trip, kind);
      } finally {
        // Whether the visit succeeds, finds no route or throws, its progress is reported as complete.
        display?.progress?.(1, 1);
      }
    },
    countRoutes(start: unknown, target: unknown, options: CountOptions = {}): bigint {
      const [from, to] = readPair(start, target);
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
      // The squares are read outside the generator, so that a bad one throws at the call and not at the first `next`.
      const [from, to, kind] = readPair(start, target);
      const runs = pathfinder.route(from, to);
      const first = runs && new RouteOfRuns(from, to, runs, kind);
      return (function* () {
        if (!first) return;
        yield first;
        if (lengthOf(runs) <= 1n) return;
        for (const other of pathfinder.otherRoutes({ from, to, runs })) yield new RouteOfRuns(from, to, other, kind);
      })();
    },
    countWithin(start: unknown, maxMoves: unknown, options: CountOptions = {}): bigint {
      const arithmetic = new Arithmetic(options);
      const from = readSquare(start);
      const moves = readAtLeast(0n, maxMoves, 'moves', 'invalid-input');
      if (!isUnblocked(from)) return 0n;
      return arithmetic.reduce(moves === 0n ? 1n : pathfinder.ask('countWithin', { from, moves }));
    },
    countWalks(from: unknown, moves: unknown, options: CountOptions & { readonly to?: unknown } = {}): bigint {
      checkOptions(options, ['to', 'modulo']);
      const starts = oneOrMany(from, 'The starts').map(readSquare);
      const to = options.to === undefined ? undefined : readSquare(options.to);
      const length = readAtLeast(0n, moves, 'moves', 'invalid-input');
      return countWalks(pathfinder, starts, to, length, new Arithmetic({ modulo: options.modulo }));
    },
  };
  return Object.freeze(solver) as Solver;
}
