// A king can go along a rank as quickly by zigzags as by going straight. This tries only the steps that point most
// nearly at the target, and takes their route if it is as short as any on the empty board.
import { bigDot, cross } from '../../math/hull.js';
import { Budget } from '../../model/budget.js';
import { emptied } from '../../model/problem.js';
import { lengthOf, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { Declined, defineMethod, type Ends } from '../method.js';
import { attempt } from '../select.js';
import { reorderRoute } from './reorder.js';
import { stepSetRuns } from './step-set.js';

/** A straight route is only a preference, so it has a budget of its own and never costs a question its answer. */
const OWN_BUDGET = 20_000;

export const straightestSteps = defineMethod({
  name: 'Straightest steps',
  needs: ['openLeaps', 'shortSteps'],
  suits: { when: 'The piece is no leaper', test: ({ traits }) => !traits.openLeaps?.leaper },
  answers: ['route'],
  prepare(problem, pathfinder) {
    const empty = problem.traits.empty ? pathfinder : pathfinder.of(emptied(problem, problem.board));
    function straightRoute({ from, to }: Ends, budget: Budget): Run[] | Declined {
      const offset = offsetOf(from, to);
      const steps = stepsToward(problem.traits.openLeaps.steps, offset);
      const runs = steps.length > 0 && stepSetRuns(steps)(offset, budget);
      const route = runs && reorderRoute(problem, from, runs);
      return route && lengthOf(route) === empty.distance(from, to, budget) ? route : new Declined();
    }
    return {
      route(ends) {
        const route = attempt<'route'>(straightRoute, ends, new Budget(OWN_BUDGET), 0n);
        // What it lacked says nothing about the question's budget.
        return route instanceof Declined ? new Declined() : route;
      },
    };
  },
});

/** The steps that point along an offset. If none does, those of the nearest direction on each side of it. */
function stepsToward(steps: readonly Step[], offset: Point): Step[] {
  const turnTo = ([dx, dy]: Step): bigint => bigDot([dy, -dx], offset);
  const straight = steps.filter((step) => turnTo(step) === 0n && bigDot(step, offset) > 0n);
  if (straight.length > 0) return straight;
  const left = steps.filter((step) => turnTo(step) > 0n);
  const right = steps.filter((step) => turnTo(step) < 0n);
  return [
    ...left.filter((step) => left.every((other) => cross(step, other) >= 0)),
    ...right.filter((step) => right.every((other) => cross(step, other) <= 0)),
  ];
}
