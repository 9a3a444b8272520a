import { describeBoard, describeExtent, isOnBoard, readBoard, type Board, type BoardOption } from './board.js';
import { KnightpathError, quote } from './errors.js';
import { inKind, readAtLeast, type Integer, type Like } from './integer.js';
import type { Method } from './method.js';
import { pointOfName } from './names.js';
import { openKnight } from './open/knight.js';
import { checkOptions } from './options.js';
import { KNIGHT_STEPS } from './piece.js';
import { RouteOfRuns, type Route } from './route.js';
import { afterStep } from './run.js';
import { kindOf, readCoordinates, type Point, type Square } from './square.js';

export interface SolverOptions {
  /** The default is `'infinite'`. */
  readonly board?: BoardOption;
}

/** Coordinates, or a name such as `'e4'`. */
export type Place<T extends Integer = number> = Square<T> | string;

/** Answers questions about one board. Immutable: prepare it once and ask often. */
export interface Solver {
  /** The fewest moves, or undefined if there is no route. */
  distance<T extends Integer = number>(from: Place<T>, to: Place<T>): Like<T> | undefined;
  /** A shortest route, the same on each run, or undefined if there is none. */
  route<T extends Integer = number>(from: Place<T>, to: Place<T>): Route<Like<T>> | undefined;
  /** Whether some walk, shortest or not, has an even number of moves. */
  reachesInEven<T extends Integer = number>(from: Place<T>, to: Place<T>): boolean;
  /** Whether some walk has exactly that many moves. */
  reachesIn<T extends Integer = number>(from: Place<T>, to: Place<T>, moves: Integer): boolean;
}

export function createSolver(options: SolverOptions = {}): Solver {
  checkOptions(options, ['board']);
  const board = readBoard(options.board);
  const method: Method = openKnight(board);
  const place = (square: unknown): Point => readPlace(board, square);

  const solver = {
    distance(from: unknown, to: unknown): Integer | undefined {
      const [start, end, kind] = [place(from), place(to), kindOf([from, to])];
      const moves = method.distance(start, end);
      return moves === undefined ? undefined : inKind(moves, kind);
    },
    route(from: unknown, to: unknown): Route<Integer> | undefined {
      const [start, end, kind] = [place(from), place(to), kindOf([from, to])];
      const runs = method.runs(start, end);
      return runs && new RouteOfRuns(start, end, runs, kind);
    },
    reachesInEven(from: unknown, to: unknown): boolean {
      const [start, end] = [place(from), place(to), kindOf([from, to])];
      const fewest = method.distance(start, end);
      return fewest !== undefined && fewest % 2n === 0n;
    },
    reachesIn(from: unknown, to: unknown, moves: unknown): boolean {
      const [start, end] = [place(from), place(to), kindOf([from, to])];
      const wanted = readAtLeast(0n, moves, 'moves', 'invalid-input');
      const fewest = method.distance(start, end);
      if (fewest === undefined || wanted < fewest || (wanted - fewest) % 2n !== 0n) return false;
      // Spare moves are spent going to and fro, which needs one move to exist.
      return wanted === 0n || KNIGHT_STEPS.some((step) => isOnBoard(board, afterStep(start, step)));
    },
  };
  return Object.freeze(solver) as Solver;
}

function readPlace(board: Board, square: unknown): Point {
  const point = typeof square === 'string' ? pointOfName(square) : readCoordinates(square);
  if (isOnBoard(board, point)) return point;
  throw new KnightpathError(
    'off-board',
    `${quote(square)} is off ${describeBoard(board)}, which has ${describeExtent(board)}.`,
  );
}
