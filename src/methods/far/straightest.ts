// A king can go along a rank as quickly by zigzags as by going straight. This tries only the steps that point most
// nearly at the target, and takes their route if it is as short as any on the empty board.
import { bigDot, cross } from '../../math/hull.js';
import { emptied } from '../../model/problem.js';
import { lengthOf } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { Declined, defineMethod } from '../method.js';
import { reorderRoute } from './reorder.js';
import { stepSetRuns } from './step-set.js';

export const straightestSteps = defineMethod({
  name: 'Straightest steps',
  needs: ['openLeaps', 'shortSteps'],
  suits: { when: 'The piece is no leaper', test: ({ traits }) => !traits.openLeaps?.leaper },
  allowance: { ofBudget: 1 / 16, ofGrid: 1 },
  answers: ['route'],
  prepare(problem, pathfinder) {
    const empty = problem.traits.empty ? pathfinder : pathfinder.of(emptied(problem, problem.board));
    return {
      route({ from, to }, budget) {
        const offset = offsetOf(from, to);
        const steps = stepsToward(problem.traits.openLeaps.steps, offset);
        const runs = steps.length > 0 && stepSetRuns(steps)(offset, budget);
        const route = runs && reorderRoute(problem, from, runs);
        return route && lengthOf(route) === empty.distance(from, to, budget) ? route : new Declined();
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
