import { SMALL_GRID } from '../../model/board.js';
import { relaxed } from '../../model/problem.js';
import { lengthOf } from '../../model/run.js';
import type { Method } from '../method.js';
import { reorderRoute } from './reorder.js';

/** No route is shorter than one that ignores the obstacles, and perhaps the edges. So if that fits, it is shortest. */
export const openRoute: Method<'openLeaps'> = {
  name: 'Open route',
  needs: ['openLeaps'],
  prepare(problem, pathfinder) {
    const { grid, empty, leaper } = problem.traits;
    if (grid && !(empty && leaper && grid[0] * grid[1] > SMALL_GRID)) return {};
    const open = pathfinder.of(relaxed(problem));
    return {
      route(from, to, budget) {
        const runs = open.route(from, to, budget);
        if (!runs) return 'unreachable';
        budget.lowerBound = lengthOf(runs);
        return reorderRoute(problem, from, runs) ?? 'declined';
      },
    };
  },
};
