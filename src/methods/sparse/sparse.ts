// Routes on a board too large for a grid. Each attempt gives a shortest route, shows that there is none, or passes.
import type { Budget } from '../../model/budget.js';
import { facetToward, hullOf, LONGEST_HULL_STEP, type Facet } from '../../math/hull.js';
import { max } from '../../math/bigint.js';
import { opposite } from '../../model/piece.js';
import { lengthOf, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { reversed, type Problem } from '../../model/problem.js';
import { searchNearby } from '../general/route.js';
import { advance, either, finish, TURN, type Search } from '../interleave.js';
import { halfPlanesAround } from './half-planes.js';
import { reorderParts, reorderRoute } from './reorder.js';
import { preparationCost, searchBySlack } from './slack.js';
import { stripRuns } from './strip.js';

type Attempt = Search<Run[] | undefined | 'gave up'>;

/** `open` is a shortest route when some or all of the obstacles and edges are ignored. */
export function sparseRuns(problem: Problem, from: Point, to: Point, open: Run[], budget: Budget): Run[] | undefined {
  const laid = reorderRoute(problem, from, open);
  if (laid) return laid;
  budget.lowerBound = lengthOf(open);

  // Searching from both ends finds a sealed-in one, whichever it is.
  const back = reversed(problem);
  const nearby = either(searchNearby(problem, from, to, budget), undone(searchNearby(back, to, from, budget)));
  const preparation = preparationCost({ obstacles: problem.obstacles?.list() ?? [], steps: problem.piece.steps });
  if (budget.lowerBound < preparation) {
    const quick = advance(nearby, budget, Math.min(preparation, budget.left / 4));
    if (quick.done) return quick.value;
  }

  for (const swapped of problem.board === 'infinite' ? [false] : [false, true]) {
    if (problem.piece.reach > LONGEST_HULL_STEP || 3 * preparation > budget.left) break;
    const [forward, backward] = [bySlack(problem, from, to, swapped, budget), bySlack(back, to, from, swapped, budget)];
    const result = advance(either(forward, undone(backward), (4 * preparation) / TURN + 1), budget, budget.left * 0.7);
    if (!result.done) break;
    if (result.value !== 'gave up') return result.value;
  }

  const strip = stripRuns(problem, from, to, budget);
  return strip === 'gave up' ? finish(nearby) : strip;
}

/** The search by slack may ignore some edges. `swapped` exchanges u and v, and so which edges those are. */
function* bySlack(problem: Problem, from: Point, to: Point, swapped: boolean, budget: Budget): Attempt {
  const { steps } = problem.piece;
  const hull = hullOf(steps);
  const [u, v] = facetToward(hull, offsetOf(from, to)) as Facet;
  const [obstacles, halfPlanes] = [problem.obstacles?.list() ?? [], halfPlanesAround(problem.board, hull, to)];
  const parts = yield* searchBySlack(
    { from, to, steps, facet: swapped ? [v, u] : [u, v], obstacles, halfPlanes },
    budget,
  );
  if (!Array.isArray(parts)) return parts;
  budget.lowerBound = max(budget.lowerBound ?? 0n, lengthOf(parts.flat()));
  return reorderParts(problem, from, parts, true) ?? 'gave up';
}

/** Turns a search from the target, with every step reversed, into one from the start. */
function* undone<T>(search: Search<Run[] | T>): Search<Run[] | T> {
  const found = yield* search;
  return Array.isArray(found)
    ? found.map(({ steps, times }) => ({ steps: steps.map(opposite).reverse(), times })).reverse()
    : found;
}
