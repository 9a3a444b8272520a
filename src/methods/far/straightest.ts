// A king can go along a rank as quickly by zigzags as by going straight. This makes a route of the one or two steps that
// point most nearly at the target, and takes it if it is as short as any.
import { compare } from '../../math/bigint.js';
import { along, bigDot, cross } from '../../math/hull.js';
import { Budget } from '../../model/budget.js';
import { lengthOf, tidy, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { reachOf, type Step } from '../../model/step.js';
import { Declined, defineMethod, type Ends } from '../method.js';
import { attempt } from '../select.js';
import { reorderRoute } from './reorder.js';

/** A straight route is only a preference, so it has a budget of its own and never costs a question its answer. */
const OWN_BUDGET = 20_000;

export const straightestSteps = defineMethod({
  name: 'Straightest steps',
  needs: ['openLeaps', 'shortSteps'],
  suits: { when: 'The piece is no leaper', test: ({ traits }) => !traits.openLeaps?.leaper },
  answers: ['route'],
  prepare(problem, pathfinder) {
    const longestFirst = problem.traits.openLeaps.steps.toSorted((a, b) => reachOf([b]) - reachOf([a]));

    function straightRoute({ from, to }: Ends, budget: Budget): Run[] | Declined {
      const runs = straightestRuns(longestFirst, offsetOf(from, to));
      const route = runs && reorderRoute(problem, from, tidy(runs));
      return route && lengthOf(route) === pathfinder.distance(from, to, budget) ? route : new Declined();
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

function straightestRuns(steps: readonly Step[], offset: Point): Run[] | undefined {
  const ahead = steps.filter((step) => bigDot(step, offset) > 0n);
  const turns = ahead.map(([dx, dy]) => bigDot([dy, -dx], offset));
  const straight = ahead.filter((_, i) => turns[i] === 0n);
  if (straight.length > 0) return runsAlongLine(straight, offset);

  const left = ahead.filter((_, i) => turns[i] > 0n);
  const right = ahead.filter((_, i) => turns[i] < 0n);
  if (left.length === 0 || right.length === 0) return undefined;
  const nearestLeft = left.reduce((nearest, step) => (cross(nearest, step) < 0 ? step : nearest));
  const nearestRight = right.reduce((nearest, step) => (cross(nearest, step) > 0 ? step : nearest));
  const area = BigInt(cross(nearestRight, nearestLeft));
  const shares = along([nearestRight, nearestLeft], offset);
  if (shares.some((share) => share % area !== 0n)) return undefined;
  return [nearestRight, nearestLeft].map((step, i) => ({ steps: [step], times: shares[i] / area }));
}

/** The fewest moves with the longest of some parallel steps and one other. Lengths are measured by the dot product. */
function runsAlongLine(steps: readonly Step[], offset: Point): Run[] | undefined {
  const [longest] = steps;
  const lengthAlong = (step: Step): bigint => bigDot(longest, [BigInt(step[0]), BigInt(step[1])]);
  const whole = bigDot(longest, offset);
  const ways: Run[][] = [];
  for (const other of steps) {
    // With more repeats than this, some of them could be exchanged for fewer of the longest step.
    for (let times = 0n; times < reachOf([longest]); times++) {
      const rest = whole - times * lengthAlong(other);
      if (rest < 0n) break;
      if (rest % lengthAlong(longest) !== 0n) continue;
      ways.push([
        { steps: [longest], times: rest / lengthAlong(longest) },
        { steps: [other], times },
      ]);
    }
  }
  return ways.sort((a, b) => compare(lengthOf(a), lengthOf(b))).at(0);
}
