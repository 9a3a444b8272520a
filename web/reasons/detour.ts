// What the obstacles cost, told by a shortest route of the board without them.
import type { Route } from '../../src/index.js';
import { isFree, readProblem } from '../../src/model/problem.js';
import { countOf } from '../../src/notation/count.js';
import { withShortNumbers } from '../numbers.js';
import { nameOf, whyBlocked, type PageScene } from '../state/scene.js';
import { hindranceOf } from './hindrances.js';
import { describeHindrance, type Explanation } from './explanation.js';

/** A longer route is not written out square by square. */
const MOST_LISTED_MOVES = 8n;

/** A route is searched for its obstacle only this far, since this runs between two frames. */
const MOST_SEARCHED_MOVES = 5000;

export function whyDetour(scene: PageScene, distance: bigint, openRoute: Route<bigint>): Explanation {
  const moves = withShortNumbers(countOf(openRoute.distance, 'move'));
  if (openRoute.distance === distance) {
    return { text: `The board without obstacles needs ${moves} too, and obstacles never shorten a route.` };
  }
  const isListed = openRoute.distance <= MOST_LISTED_MOVES;
  const squares = isListed ? `, as in ${Array.from(openRoute, (square) => nameOf(scene, square)).join(' → ')}` : '';
  const without = `Without obstacles, ${moves} would do${squares}.`;
  const stop = firstStop(scene, openRoute);
  if (!stop) return { text: without };
  const but = isListed ? 'But' : 'But on one such route,';
  return { ...stop, text: `${without} ${but} ${stop.text}.` };
}

/** Describes the first obstacle that stops the route. */
function firstStop(scene: PageScene, route: Route<bigint>): Explanation | undefined {
  const problem = readProblem(scene.options);
  let from = route.from;
  let searched = 0;
  for (const to of route) {
    if (++searched > MOST_SEARCHED_MOVES) break;
    if (!isFree(problem, to)) return { text: `${nameOf(scene, to)} ${whyBlocked(scene, to)}` };
    const hindrance = hindranceOf(problem, from, to);
    if (hindrance) return { text: describeHindrance(scene, hindrance), hindrances: [hindrance] };
    from = to;
  }
  return undefined;
}
