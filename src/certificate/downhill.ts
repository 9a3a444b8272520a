import { badInput, KnightpathError, shorten } from '../model/errors.js';
import { readEnds } from '../api/infinite.js';
import { toBigint, type Integer, type Like } from '../model/integer.js';
import { planeDistance } from '../methods/formula/plane.js';
import { checkFunction, refuseOptions } from '../model/options.js';
import { KNIGHT_STEPS } from '../model/step.js';
import { afterStep } from '../model/run.js';
import { pointInKind, showPoint, type Point, type Square } from '../model/square.js';

/**
 * The squares from `from` to the origin, lazily, each one move nearer by `distance` (by default the true one).
 * Arriving shows that so many moves suffice, and not that fewer cannot. Throws where the function leads nowhere.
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
  const fits = (point: Point): boolean => kind === 'bigint' || point.map(Number).every(Number.isSafeInteger);
  const heightOf = (point: Point): bigint | undefined =>
    distance ? toBigint(distance(...inKind(point))) : planeDistance(...point);

  return (function* () {
    for (let [point, height] = [start, heightOf(start)]; ; height--) {
      yield inKind(point);
      if (height === 0n && point[0] === 0n && point[1] === 0n) return;
      if (height === undefined || height <= 0n) throw stuck(point, height);
      const lower = height - 1n;
      const next = KNIGHT_STEPS.map((step) => afterStep(point, step)).find(
        (each) => fits(each) && heightOf(each) === lower,
      );
      if (!next) throw stuck(point, height);
      point = next;
    }
  })();
}

function stuck(point: Point, height: bigint | undefined): KnightpathError {
  const value = height === undefined ? 'no whole number' : shorten(String(height));
  return badInput(
    `The function gives ${value} at ${showPoint(point)}, and no way downhill to the origin. It is not the distance.`,
  );
}
