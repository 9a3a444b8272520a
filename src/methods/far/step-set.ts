// Shortest routes on the empty infinite board for any finite set of steps, which need not be symmetric.
import { GaveUp, type Budget } from '../../model/budget.js';
import { facetToward, hullOf } from '../../math/hull.js';
import { latticeOf } from '../../math/lattice.js';
import { reachOf, type Step } from '../../model/step.js';
import { tidy, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { defineMethod, routeAndDistance } from '../method.js';
import { finish } from '../../search/interleave.js';
import { halfPlanesAround } from '../../search/slack/half-planes.js';
import { searchBySlack } from '../../search/slack/slack.js';

export const slackOnPlane = defineMethod({
  name: 'Slack on the open plane',
  needs: ['leaps', 'shortSteps', 'empty', 'infinite'],
  answers: ['distance', 'route'],
  prepare({ traits }) {
    const runsFor = stepSetRuns(traits.leaps.steps);
    return routeAndDistance(({ from, to }, budget) => runsFor(offsetOf(from, to), budget) ?? 'unreachable');
  },
});

/** Gives a function from an offset to a shortest route, with one run for each step that it uses. */
export function stepSetRuns(steps: readonly Step[]): (offset: Point, budget: Budget) => Run[] | undefined {
  const hull = hullOf(steps);
  const isOnLattice = latticeOf(steps);
  // If an integer program in two equations can be solved at all, it can within this many moves of its real optimum
  // (Eisenbrand and Weismantel). That ends the search where a piece can go left and right for ever but never back down.
  // Exactness rests on this bound.
  const mostSlack = 2 * (4 * reachOf(steps) + 1) ** 2;

  return (offset, budget) => {
    if (offset[0] === 0n && offset[1] === 0n) return [];
    const facet = isOnLattice(offset) ? facetToward(hull, offset) : undefined;
    if (!facet) return undefined;
    const halfPlanes = halfPlanesAround('infinite', hull, offset);
    const parts = finish(
      searchBySlack({ from: [0n, 0n], to: offset, steps, facet, obstacles: [], halfPlanes, mostSlack }, budget),
    );
    if (parts === 'declined') throw new GaveUp({});
    if (!parts) return undefined;
    const counts = new Map(steps.map((step) => [step, 0n]));
    for (const run of parts.flat()) counts.set(run.steps[0], (counts.get(run.steps[0]) ?? 0n) + run.times);
    return tidy(Array.from(counts, ([step, times]) => ({ steps: [step], times })));
  };
}
