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

/**
 * A straight route is only a preference, so it has a budget of its own and never costs a question its answer. Only
 * looks rest on it.
 */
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
      if (!runs) return new Declined();
      const route = reorderRoute(problem, from, tidy(runs));
      if (!route) return new Declined();
      const isShortest = lengthOf(route) === pathfinder.distance(from, to, budget);
      return isShortest ? route : new Declined();
    }

    return {
      route(ends) {
        const route = attempt<'route'>(straightRoute, ends, new Budget(OWN_BUDGET), 0n);
        // What was learned under this budget says nothing about the question's own, so it is dropped.
        return route instanceof Declined ? new Declined() : route;
      },
    };
  },
});

/**
 * Makes the offset from the steps that point straight at it, or else from the nearest step on each side of it.
 * Undefined if no whole numbers of those steps make it. Needs the longest steps first.
 */
function straightestRuns(steps: readonly Step[], offset: Point): Run[] | undefined {
  const ahead = steps.filter((step) => bigDot(step, offset) > 0n);
  // A step's turn is positive if it points to the left of the offset, and negative if it points to the right.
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

/** The fewest moves that make the offset from the first of some parallel steps, which is the longest, and one other. */
function runsAlongLine(steps: readonly Step[], offset: Point): Run[] | undefined {
  const [longest] = steps;
  // Lengths are measured by the dot product with the longest step, which keeps them whole.
  const lengthAlong = (step: Step): bigint => bigDot(longest, [BigInt(step[0]), BigInt(step[1])]);
  const wholeLength = bigDot(longest, offset);
  const ways: Run[][] = [];
  for (const other of steps) {
    // With more repeats than this, some of them could be exchanged for fewer of the longest step.
    for (let times = 0n; times < reachOf([longest]); times++) {
      const rest = wholeLength - times * lengthAlong(other);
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
