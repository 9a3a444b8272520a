// Runs the search by slack (search/slack/slack.ts) among obstacles and edges. It runs from both ends in turn, so that
// it also ends if the target is sealed in. That search ignores some edges, so its route is a lower bound until its
// moves have been put in an order that keeps to the board.
import { abs, max } from '../../math/bigint.js';
import { facetToward, hullOf } from '../../math/hull.js';
import type { Budget } from '../../model/budget.js';
import { reversed } from '../../model/problem.js';
import { lengthOf, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { either, finishWithin, PAUSE_EVERY, undone, type PausingSearch } from '../../search/interleave.js';
import { halfPlanesAround } from '../../search/slack/half-planes.js';
import { preparationCost, searchBySlack } from '../../search/slack/slack.js';
import { Declined, defineMethod, routeAndDistance, type ProblemWith } from '../method.js';
import { canFlood, hasEdgeOrObstacle, isPlaneQuicker, SPARSE } from '../suits.js';
import { reorderParts } from './reorder.js';

// Only speed, and which questions are declined, rest on these numbers.
// A preparation is the cost of setting up one search.

/**
 * The search is started only if the budget allows a preparation for each end,
 * and half of one more for the search itself.
 */
const PREPARATIONS_NEEDED = 2.5;

/**
 * The search from the target starts once the search from the start has cost this many preparations. Most end sooner.
 */
const HEAD_START = 4;

/** On a grid, a flood is the quicker way to join ends that are fewer squares apart than this. */
const NEAR_ON_GRID = 64n;

export const slackAmongObstacles = defineMethod({
  name: 'Search by slack',
  needs: ['leaps', 'shortSteps'],
  suits: {
    when: `${SPARSE.when}, with an edge or an obstacle, and the plane is quicker`,
    test: (problem) => hasEdgeOrObstacle(problem) && SPARSE.test(problem) && isPlaneQuicker(problem),
  },
  // The rest of the budget is left for the general search.
  allowance: { ofBudget: 0.8, ofGrid: 1 / 256 },
  answers: ['distance', 'route'],
  prepare(problem) {
    const { leaps, infinite, empty } = problem.traits;
    const backward = reversed(problem) as ProblemWith<'leaps'>;
    const preparation = preparationCost(problem.obstacles?.count ?? 0, leaps.steps);
    const turnsOfHeadStart = (HEAD_START * preparation) / PAUSE_EVERY + 1;

    return routeAndDistance(({ from, to }, budget) => {
      const isNear = offsetOf(from, to).every((part) => abs(part) < NEAR_ON_GRID);
      if (isNear && canFlood(problem)) return new Declined();
      let atLeast = 0n;
      // Which edges the search ignores depends on which of its two free steps comes first, so both orders are tried.
      for (const isSwapped of infinite ? [false] : [false, true]) {
        const wouldNeed = budget.spent + PREPARATIONS_NEEDED * preparation;
        if (wouldNeed > budget.limit) return new Declined({ atLeast, wouldNeed });
        const fromStart = bySlack(problem, from, to, isSwapped, budget);
        const fromTarget = undone(bySlack(backward, to, from, isSwapped, budget));
        const result = finishWithin(either(fromStart, fromTarget, turnsOfHeadStart), budget);
        // Without obstacles the search runs out only where edges hem it in, and a larger budget would not help there.
        if (!result) return new Declined({ atLeast, wouldNeed: empty ? undefined : 2 * budget.limit });
        if (!(result instanceof Declined)) return result;
        atLeast = max(atLeast, result.learned.atLeast ?? 0n);
      }
      return new Declined({ atLeast });
    });
  },
});

/**
 * One search, from `from`. If no order of its route's moves keeps to the board, it declines with that route's length.
 */
function* bySlack(
  problem: ProblemWith<'leaps'>,
  from: Point,
  to: Point,
  isSwapped: boolean,
  budget: Budget,
): PausingSearch<Run[] | 'unreachable' | Declined> {
  const { steps } = problem.traits.leaps;
  const hull = hullOf(steps);
  const toward = facetToward(hull, offsetOf(from, to));
  if (!toward) return 'unreachable';
  const facet = isSwapped ? ([toward[1], toward[0]] as const) : toward;
  const obstacles = problem.obstacles?.list() ?? [];
  const halfPlanes = halfPlanesAround(problem.board, hull, to);
  const parts = yield* searchBySlack({ from, to, steps, facet, obstacles, halfPlanes }, budget);
  if (!parts) return 'unreachable';
  if (parts === 'declined') return new Declined();
  return reorderParts(problem, from, parts, true) ?? new Declined({ atLeast: lengthOf(parts.flat()) });
}
