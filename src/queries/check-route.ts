import type { Pathfinder } from '../methods/method.js';
import { badInput } from '../model/errors.js';
import { RouteOfRuns } from '../model/route.js';
import { lengthOf, type Run } from '../model/run.js';
import { pointOf, showLike } from '../model/names.js';
import { checkOneKind, type Point } from '../model/square.js';
import { faultFinder } from './move-fault.js';

export interface RouteCheck {
  readonly legal: boolean;
  readonly shortest: boolean;
  /** The first bad move, or a shorter route. */
  readonly problem?: string;
}

/** A longer route is cut short in a message. */
const MOST_SHOWN = 200;

/** Holds no more of the route than its ends. By default, messages spell squares as the first was given. */
export function checkRoute(
  pathfinder: Pathfinder,
  squares: Iterable<unknown>,
  spell?: (point: Point) => string,
): RouteCheck {
  const faultOf = faultFinder(pathfinder.problem);

  let from: Point | undefined, to: Point | undefined, fault: string | undefined, firstPair: unknown;
  let [moves, show] = [-1, spell];
  // A bad square after a bad move is still an error, so the whole route is read.
  for (const square of squares) {
    const [last, point] = [to, pointOf(square)];
    if (Array.isArray(square)) checkOneKind([(firstPair ??= square), square]);
    [from, to, moves] = [from ?? point, point, moves + 1];
    show ??= showLike(square);
    const cause = fault ? undefined : faultOf(last, point);
    if (cause) {
      fault = `${last ? `Move ${moves}, from ${show(last)} to ${show(point)}` : `The start, ${show(point)}`}, ${cause}.`;
    }
  }
  if (!from || !to || !show) throw badInput('A route has at least one square.');
  if (fault) return { legal: false, shortest: false, problem: fault };

  const runs = pathfinder.route(from, to) as Run[];
  const fewest = Number(lengthOf(runs));
  if (fewest === moves) return { legal: true, shortest: true };
  const shorter = new RouteOfRuns(from, to, runs, 'bigint');
  const shown = Array.from({ length: Math.min(fewest + 1, MOST_SHOWN) }, (_, move) =>
    show(shorter.squareAt(move) as Point),
  );
  const problem = `The route takes ${moves} moves, but it can be done in ${fewest}: ${shown.join(' ')}${fewest < MOST_SHOWN ? '' : ' …'}`;
  return { legal: true, shortest: false, problem };
}
