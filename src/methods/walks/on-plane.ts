// On the empty infinite board the order of moves is free,
// so a question about walks is one about distances for other steps.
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
        // A piece that can go every way has a round trip of an odd number of moves, unless every move changes colour.
        // That round trip makes the odd distance even.
        if (hullOf(steps).walls.length === 0) return !traits.changesColour;
        // A walk of an even number of moves is a route for a piece whose steps are the sums of two of these.
        const pairs = steps.flatMap(([x, y]) => steps.map(([dx, dy]): Step => [x + dx, y + dy]));
        return stepSetRuns(distinctSteps(pairs))(offsetOf(from, to), budget) !== undefined;
      },
    };
  },
});

/** Edges and obstacles only take walks away, so if the open plane has no such walk, no board has one. */
export const openPlaneFirst = defineMethod({
  name: 'Open plane first',
  needs: ['openLeaps', 'shortSteps'],
  suits: { when: 'The board has an edge or an obstacle', test: hasEdgeOrObstacle },
  allowance: { ofBudget: 1 / 2, ofGrid: 1 },
  answers: ['reachesIn'],
  prepare: ({ traits }) => ({
    reachesIn: ({ from, to, moves }, budget) =>
      reachesOnPlane(traits.openLeaps.steps, offsetOf(from, to), moves, budget) ? new Declined() : false,
  }),
});

/**
 * Whether exactly that many steps sum to the offset. Start with the walk that takes the first step every time.
 * Exchanging one of its moves for another step shifts its end by the difference of the two steps. So the walk exists
 * just if at most `moves` such differences make up the rest of the offset, which is a question about a distance.
 */
function reachesOnPlane([first, ...others]: readonly Step[], offset: Point, moves: bigint, budget: Budget): boolean {
  const rest = afterRun(offset, { steps: [first], times: -moves });
  if (others.length === 0) return samePoint(rest, [0n, 0n]);
  const differences = others.map(([dx, dy]): Step => [dx - first[0], dy - first[1]]);
  const exchanges = stepSetRuns(differences)(rest, budget);
  return exchanges !== undefined && lengthOf(exchanges) <= moves;
}
