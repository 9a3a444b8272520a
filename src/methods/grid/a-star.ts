// A short A* from each end. Where little is in the way, it looks at little but the route itself.
import { AStar } from '../../search/grid/a-star.js';
import { lowerBounds, type LowerBound } from '../../search/grid/lower-bound.js';
import { hasKnightSteps, leapGridOf } from '../../search/grid/search.js';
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
    const leapGrid = leapGridOf(...traits.grid, traits.leaps.steps, obstacles?.mask);
    const aStar = new AStar(leapGrid);
    const boundFor = hasKnightSteps(leapGrid) ? (): LowerBound => int32Distance : lowerBounds(leapGrid.steps);

    return answersByPath(leapGrid, ({ forward, backward }) => {
      const dx = forward.goalX - forward.x;
      const dy = forward.goalY - forward.y;
      const bound = boundFor(dx, dy);
      const leastMoves = bound(dx, dy);
      // No shortest route visits a square twice.
      if (leastMoves >= leapGrid.width * leapGrid.height) return 'unreachable';
      const allowance = Math.min(shortAllowance(leapGrid, leastMoves), maxVisited) | 0;
      function* attempts(): Generator<Attempt> {
        for (const ends of [forward, backward]) yield [ends, aStar.find(ends, bound, allowance)];
      }
      return firstSettled(attempts()) ?? new Declined({ atLeast: BigInt(leastMoves) });
    });
  },
});
