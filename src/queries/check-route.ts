import type { Pathfinder } from '../methods/method.js';
import { badInput } from '../model/errors.js';
import { RouteOfRuns } from '../model/route.js';
import { lengthOf, type Run } from '../model/run.js';
import { pointOf, showLike } from '../model/names.js';
import { checkOneKind, type Point } from '../model/square.js';
import { faultFinder } from './move-fault.js';

/** What `checkRoute` found out about a list of squares. */
export interface RouteCheck {
  /** Whether each square is free, and one move of the piece from the square before it. */
  readonly legal: boolean;
  /** Whether the route is legal, and no route between its ends has fewer moves. */
  readonly shortest: boolean;
  /** A sentence that names the first bad move, or gives a shorter route. It is absent if the route is a shortest one. */
  readonly problem?: string;
}

/** A message lists at most this many squares of a shorter route. */
const MOST_SHOWN = 200;

/**
 * Reads the squares one by one, and keeps only the route's ends. Without `spell`, messages spell squares as the caller
 * spelled the first square.
 */
export function checkRoute(
  pathfinder: Pathfinder,
  squares: Iterable<unknown>,
  spell?: (point: Point) => string,
): RouteCheck {
  const faultOf = faultFinder(pathfinder.problem);

  let start: Point | undefined;
  let last: Point | undefined;
  let fault: string | undefined;
  let firstCoordinates: unknown;
  let show = spell;
  let moves = 0;
  // A malformed square must throw even if it comes after a bad move, so the whole route is read.
  for (const square of squares) {
    const point = pointOf(square);
    if (Array.isArray(square)) {
      firstCoordinates ??= square;
      checkOneKind([firstCoordinates, square]);
    }
    start ??= point;
    show ??= showLike(square);
    if (last) moves++;
    const cause = fault ? undefined : faultOf(last, point);
    if (cause) {
      const subject = last ? `Move ${moves}, from ${show(last)} to ${show(point)}` : `The start, ${show(point)}`;
      fault = `${subject}, ${cause}.`;
    }
    last = point;
  }
  if (!start || !last || !show) throw badInput('A route has at least one square.');
  if (fault) return { legal: false, shortest: false, problem: fault };

  // The given route is legal, so there is a shortest one.
  const runs = pathfinder.route(start, last) as Run[];
  const fewest = Number(lengthOf(runs));
  if (fewest === moves) return { legal: true, shortest: true };
  const shorter = new RouteOfRuns(start, last, runs, 'bigint');
  const shown = Array.from({ length: Math.min(fewest + 1, MOST_SHOWN) }, (_, move) =>
    show(shorter.squareAt(move) as Point),
  );
  if (fewest >= MOST_SHOWN) shown.push('…');
  const problem = `The route takes ${moves} moves, but it can be done in ${fewest}: ${shown.join(' ')}`;
  return { legal: true, shortest: false, problem };
}
