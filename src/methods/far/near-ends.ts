// Among many obstacles, the general search joins near ends in less time than it takes to prepare the search by slack.
// So it has a turn first, which may cost as much as that preparation.
import { finishWithin } from '../../search/interleave.js';
import { preparationCost } from '../../search/slack/slack.js';
import { searchBetween, searchToAny } from '../general/route.js';
import { Declined, defineMethod, routeAndDistance } from '../method.js';

/**
 * Of many pairs of a start and a target, about this many are searched by slack before the rest are ruled out. Only
 * speed rests on it.
 */
const PAIRS_SEARCHED = 64;

export const nearEnds = defineMethod({
  name: 'Near ends',
  needs: ['openLeaps'],
  suits: { when: 'The board is no grid, and has obstacles', test: ({ traits }) => !traits.grid && !traits.empty },
  allowance: { ofBudget: 1 / 4, ofGrid: 0 },
  answers: ['distance', 'route', 'nearest'],
  prepare(problem) {
    const preparation = preparationCost(problem.obstacles?.count ?? 0, problem.traits.openLeaps.steps);
    return {
      ...routeAndDistance((ends, budget, atLeast) => {
        // The search visits at least one square for each move of the route.
        if (atLeast >= preparation) return new Declined();
        return finishWithin(searchBetween(problem, ends, budget), budget, preparation) ?? new Declined();
      }),
      nearest({ starts, targets }, budget) {
        const otherPairs = Math.min(PAIRS_SEARCHED, starts.length * targets.length - 1);
        const search = searchToAny(problem, starts, targets, budget);
        return finishWithin(search, budget, preparation * otherPairs) ?? new Declined();
      },
    };
  },
});
