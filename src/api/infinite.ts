// The public functions for the knight on the infinite board. They need no solver, which keeps a bundle small.
import { refuseOptions } from '../model/options.js';
import { KnightpathError, quote } from '../model/errors.js';
import { inKind, type Integer, type IntegerKind, type Like } from '../model/integer.js';
import { midlineRuns } from '../methods/formula/midline.js';
import { bigintDistance, numberDistance, planeDistance } from '../methods/formula/plane.js';
import { RouteOfRuns, type Route } from '../model/route.js';
import { kindOf, readCoordinates, type Point, type Square } from '../model/square.js';

/** This is copied into a constant for speed. The engine checks an import on each call, but not a constant. */
const inNumbers = numberDistance;

/**
 * The fewest knight moves between two squares of the infinite board, in O(1). Squares are `[x, y]`, all in numbers or all
 * in bigints, and the result is of the same kind.
 *
 * It throws `invalid-square` for a name or a malformed square, and `unsafe-integer` for a number beyond 2^53 - 1.
 */
export function distance<T extends Integer>(from: Square<T>, to: Square<T>): Like<T>;
export function distance<T extends Integer>(from: Square<T>, to: Square<T>, extra?: unknown): Like<T> {
  if (extra !== undefined) refuseOptions(extra, 'distance');
  // This function is kept small and free of allocation, so that the engine inlines it into the caller's loop.
  if (Array.isArray(from) && Array.isArray(to) && from.length === 2 && to.length === 2) {
    const x1 = from[0] as number;
    const y1 = from[1] as number;
    const x2 = to[0] as number;
    const y2 = to[1] as number;
    if (Number.isSafeInteger(x1) && Number.isSafeInteger(y1) && Number.isSafeInteger(x2) && Number.isSafeInteger(y2)) {
      const dx = x2 - x1;
      const dy = y2 - y1;
      // A difference that was rounded is at least 2^53, so it is not safe either.
      if (Number.isSafeInteger(dx) && Number.isSafeInteger(dy)) return inNumbers(dx, dy) as Like<T>;
    } else if (typeof x1 === 'bigint' && typeof y1 === 'bigint' && typeof x2 === 'bigint' && typeof y2 === 'bigint') {
      return bigintDistance(x1, y1, x2, y2) as Like<T>;
    }
  }
  return distanceByLongWay(from, to) as Like<T>;
}

/**
 * Reads the squares in full. It throws for bad squares, and answers for numbers whose difference is not a safe integer.
 */
function distanceByLongWay(from: unknown, to: unknown): Integer {
  const [start, end, kind] = readEnds(from, to);
  return inKind(planeDistance(end[0] - start[0], end[1] - start[1]), kind);
}

/**
 * A shortest knight route on the infinite board, in O(1) time and size however long the route is. It takes the same
 * squares as `distance`, and throws the same errors.
 */
export function route<T extends Integer>(from: Square<T>, to: Square<T>): Route<Like<T>>;
export function route<T extends Integer>(from: Square<T>, to: Square<T>, extra?: unknown): Route<Like<T>> {
  refuseOptions(extra, 'route');
  const [start, end, kind] = readEnds(from, to);
  const runs = midlineRuns(end[0] - start[0], end[1] - start[1]);
  return new RouteOfRuns(start, end, runs, kind) as Route<Integer> as Route<Like<T>>;
}

/** Reads two squares of the infinite board. It refuses names, which suggest a board with edges. */
export function readEnds(from: unknown, to: unknown): [Point, Point, IntegerKind] {
  if (typeof from === 'string' || typeof to === 'string') {
    throw new KnightpathError(
      'invalid-square',
      `The infinite board takes [x, y], not ${quote(typeof from === 'string' ? from : to)}. ` +
        'For names use `chessboard`, where the edges count: a1 to b2 is 4 moves there and 2 here.',
    );
  }
  return [readCoordinates(from), readCoordinates(to), kindOf([from, to])];
}
