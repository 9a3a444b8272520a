// The search by slack among obstacles and edges, from both ends, on a board too large for a grid.
import { max } from '../../math/bigint.js';
import { facetToward, hullOf, LONGEST_HULL_STEP } from '../../math/hull.js';
import type { Budget } from '../../model/budget.js';
import { reversed } from '../../model/problem.js';
import { lengthOf, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { advance, either, PAUSE_EVERY, undone, type Search } from '../interleave.js';
import type { Method, ProblemWith } from '../method.js';
import { halfPlanesAround } from './half-planes.js';
import { reorderParts } from './reorder.js';
import { preparationCost, searchBySlack } from './slack.js';

export const slackAmongObstacles: Method<'leaps'> = {
  name: 'Search by slack',
  needs: ['leaps'],
  prepare: (problem) => ({
    route(from, to, budget) {
      const { leaps, infinite, empty } = problem.traits;
      const back = reversed(problem) as ProblemWith<'leaps'>;
      const preparation = preparationCost({ obstacles: problem.obstacles?.list() ?? [], steps: leaps.steps });
      if (leaps.reach > LONGEST_HULL_STEP) return 'declined';
      const { fellShort } = budget;
      for (const swapped of infinite ? [false] : [false, true]) {
        budget.fellShort = true;
        if (3 * preparation > budget.left) break;
        const [forward, backward] = [
          bySlack(problem, from, to, swapped, budget),
          bySlack(back, to, from, swapped, budget),
        ];
        const both = either(forward, undone(backward), (4 * preparation) / PAUSE_EVERY + 1);
        const result = advance(both, budget, budget.left * 0.7);
        // Without obstacles it runs out only where edges hem it in, and more would not end that.
        budget.fellShort = fellShort || (!result.done && !empty);
        if (!result.done) break;
        if (result.value !== 'declined') return result.value;
      }
      return 'declined';
    },
  }),
};

/** The search by slack may ignore some edges. `swapped` exchanges u and v, and so which edges those are. */
function* bySlack(
  problem: ProblemWith<'leaps'>,
  from: Point,
  to: Point,
  swapped: boolean,
  budget: Budget,
): Search<Run[] | 'unreachable' | 'declined'> {
  const { steps } = problem.traits.leaps;
  const hull = hullOf(steps);
  const toward = facetToward(hull, offsetOf(from, to));
  if (!toward) return 'unreachable';
  const facet = swapped ? ([toward[1], toward[0]] as const) : toward;
  const [obstacles, halfPlanes] = [problem.obstacles?.list() ?? [], halfPlanesAround(problem.board, hull, to)];
  const parts = yield* searchBySlack({ from, to, steps, facet, obstacles, halfPlanes }, budget);
  if (!Array.isArray(parts)) return parts ?? 'unreachable';
  budget.lowerBound = max(budget.lowerBound ?? 0n, lengthOf(parts.flat()));
  return reorderParts(problem, from, parts, true) ?? 'declined';
}
