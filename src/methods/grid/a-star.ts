// A short A* from each end. Where little is in the way, it looks at little but the route itself.
import { AStar } from '../../search/grid/a-star.js';
import { lowerBounds, type LowerBound } from '../../search/grid/lower-bound.js';
import { hasKnightSteps, layoutOf } from '../../search/grid/search.js';
import { int32Distance } from '../formula/plane.js';
import { Declined, defineMethod } from '../method.js';
import { isLongAndThin } from '../suits.js';
import { answersByPath, FEW_LEAPS, firstSettled, hasFewLeaps, shortAllowance, type Attempt } from './attempts.js';

export const gridAStar = defineMethod({
  name: 'Grid A*',
  needs: ['leaps', 'grid'],
  suits: {
    when: `${FEW_LEAPS.when}, and the board is not both empty and thin`,
    test: (problem) => hasFewLeaps(problem) && !(problem.traits.empty && isLongAndThin(problem)),
  },
  answers: ['distance', 'route'],
  prepare({ obstacles, maxVisited = Infinity, traits }) {
    const layout = layoutOf(...traits.grid, traits.leaps.steps, obstacles?.mask);
    const aStar = new AStar(layout);
    const boundFor = hasKnightSteps(layout) ? (): LowerBound => int32Distance : lowerBounds(layout.steps);

    return answersByPath(layout, ({ forward, backward }) => {
      const dx = forward.goalX - forward.x;
      const dy = forward.goalY - forward.y;
      const bound = boundFor(dx, dy);
      const least = bound(dx, dy);
      // No shortest route visits a square twice.
      if (least >= layout.width * layout.height) return 'unreachable';
      const allowance = Math.min(shortAllowance(layout, least), maxVisited) | 0;
      function* attempts(): Generator<Attempt> {
        for (const ends of [forward, backward]) yield [ends, aStar.find(ends, bound, allowance)];
      }
      return firstSettled(attempts()) ?? new Declined({ atLeast: BigInt(least) });
    });
  },
});
