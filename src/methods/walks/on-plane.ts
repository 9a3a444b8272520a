// On the empty infinite board the order of moves is free, so a question about walks is one about distances for other steps.
import { hullOf } from '../../math/hull.js';
import { afterRun, lengthOf } from '../../model/run.js';
import { offsetOf, samePoint, type Point } from '../../model/square.js';
import { distinctSteps, type Step } from '../../model/step.js';
import type { Budget } from '../../model/budget.js';
import { stepSetRuns } from '../far/step-set.js';
import { Declined, defineMethod } from '../method.js';
import { hasEdgeOrObstacle } from '../suits.js';

export const exchangedSteps = defineMethod({
  name: 'Exchanged steps',
  needs: ['leaps', 'shortSteps', 'empty', 'infinite'],
  answers: ['reachesIn', 'reachesInEven'],
  prepare({ traits }) {
    const { steps } = traits.leaps;
    return {
      reachesIn: ({ from, to, moves }, budget) => reachesOnPlane(steps, offsetOf(from, to), moves, budget),
      reachesInEven({ from, to }, budget) {
        // A piece that can go every way has a way back to its square in an odd number of moves, unless it has two colours.
        if (hullOf(steps).walls.length === 0) return !traits.changesColour;
        const pairs = steps.flatMap(([x, y]) => steps.map(([dx, dy]): Step => [x + dx, y + dy]));
        return stepSetRuns(distinctSteps(pairs))(offsetOf(from, to), budget) !== undefined;
      },
    };
  },
});

/** Edges and obstacles only take walks away, so a walk that the open plane lacks is not there either. */
export const openPlaneFirst = defineMethod({
  name: 'Open plane first',
  needs: ['openLeaps', 'shortSteps'],
  suits: { when: 'The board has an edge or an obstacle', test: hasEdgeOrObstacle },
  allowance: { ofBudget: 1 / 2, ofGrid: 1 },
  answers: ['reachesIn'],
  prepare: ({ traits }) => ({
    reachesIn: ({ from, to, moves }, budget) =>
      reachesOnPlane(traits.openLeaps.steps, offsetOf(from, to), moves, budget) && new Declined(),
  }),
});

/** Take the first step every time, and then exchange at most `moves` of them for others. */
function reachesOnPlane([first, ...others]: readonly Step[], offset: Point, moves: bigint, budget: Budget): boolean {
  const rest = afterRun(offset, { steps: [first], times: -moves });
  if (others.length === 0) return samePoint(rest, [0n, 0n]);
  const exchanges = stepSetRuns(others.map(([dx, dy]) => [dx - first[0], dy - first[1]]))(rest, budget);
  return exchanges !== undefined && lengthOf(exchanges) <= moves;
}
