import { badInput, KnightpathError, shorten } from '../model/errors.js';
import { readEnds } from '../api/infinite.js';
import { toBigint, type Integer, type Like } from '../model/integer.js';
import { planeDistance } from '../methods/formula/plane.js';
import { checkFunction, refuseOptions } from '../model/options.js';
import { KNIGHT_STEPS } from '../model/step.js';
import { afterStep } from '../model/run.js';
import { pointInKind, showPoint, type Point, type Square } from '../model/square.js';

/**
 * Lists the squares from `from` to the origin of the infinite board, lazily. Each is a knight's move from the one before,
 * and 1 lower by the function `distance`, which is the true distance by default.
 * A move calls the function at most 8 times.
 *
 * Reaching the origin shows that so many moves are enough, and not that fewer are too few. The iterator throws
 * `invalid-input` at a square from which the function leads no further.
 */
export function walkDownhill<T extends Integer = number>(
  from: Square<T>,
  distance?: (x: Like<T>, y: Like<T>) => Integer | undefined,
): IterableIterator<[x: Like<T>, y: Like<T>]>;
export function walkDownhill<T extends Integer = number>(
  from: Square<T>,
  distance?: (x: Like<T>, y: Like<T>) => Integer | undefined,
  extra?: unknown,
): IterableIterator<[x: Like<T>, y: Like<T>]> {
  refuseOptions(extra ?? distance, 'walkDownhill');
  const [start, , kind] = readEnds(from, from);
  if (distance !== undefined) checkFunction(distance);
  const inKind = (point: Point): [Like<T>, Like<T>] => pointInKind(point, kind) as [Like<T>, Like<T>];
  const fitsKind = (point: Point): boolean => kind === 'bigint' || point.map(Number).every(Number.isSafeInteger);
  const heightOf = (point: Point): bigint | undefined =>
    distance ? toBigint(distance(...inKind(point))) : planeDistance(...point);

  function neighbourAt(height: bigint, point: Point): Point | undefined {
    const neighbours = KNIGHT_STEPS.map((step) => afterStep(point, step));
    return neighbours.find((neighbour) => fitsKind(neighbour) && heightOf(neighbour) === height);
  }

  // The walk is an inner generator, so that bad arguments throw at the call and not at the first square.
  function* walk(): IterableIterator<[Like<T>, Like<T>]> {
    let point = start;
    for (let height = heightOf(start); ; height--) {
      yield inKind(point);
      const isOrigin = point[0] === 0n && point[1] === 0n;
      if (isOrigin && height === 0n) return;
      if (height === undefined || height <= 0n) throw stuck(point, height);
      const next = neighbourAt(height - 1n, point);
      if (!next) throw stuck(point, height);
      point = next;
    }
  }
  return walk();
}

function stuck(point: Point, height: bigint | undefined): KnightpathError {
  const value = height === undefined ? 'no whole number' : shorten(String(height));
  return badInput(
    `The function gives ${value} at ${showPoint(point)}, and no way downhill to the origin. It is not the distance.`,
  );
}
