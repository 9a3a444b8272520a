// No route is shorter than one that ignores the obstacles, and perhaps the edges. So if the moves of that open route
// can be put in an order that keeps to free squares, it is a shortest route.
import { relaxed } from '../../model/problem.js';
import { lengthOf } from '../../model/run.js';
import { Declined, defineMethod, routeAndDistance } from '../method.js';
import { hasEdgeOrObstacle, isLarge, isPlaneQuicker } from '../suits.js';
import { reorderRoute } from './reorder.js';

export const openRoute = defineMethod({
  name: 'Open route',
  needs: ['openLeaps'],
  suits: {
    when: 'The board is large, with an edge or an obstacle, and the plane is quicker, unless the piece leaps obstacles on a grid',
    test(problem) {
      const { grid, leaps, empty } = problem.traits;
      // On a grid, A* goes round an obstacle in less time than it takes to try another order of the moves.
      const leapsObstaclesOnGrid = grid && leaps && !empty;
      return isLarge(problem) && hasEdgeOrObstacle(problem) && isPlaneQuicker(problem) && !leapsObstaclesOnGrid;
    },
  },
  allowance: { ofBudget: 1, ofGrid: 1 / 64 },
  answers: ['distance', 'route'],
  prepare(problem, pathfinder) {
    const open = pathfinder.of(relaxed(problem));
    return routeAndDistance(({ from, to }, budget) => {
      const runs = open.route(from, to, budget);
      if (!runs) return 'unreachable';
      return reorderRoute(problem, from, runs) ?? new Declined({ atLeast: lengthOf(runs) });
    });
  },
});
