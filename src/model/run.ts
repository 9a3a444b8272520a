// How the methods hand over a route: as runs, whose number does not grow with the route's length.
import { opposite, type Step } from './step.js';
import type { Point } from './square.js';

/** A pattern of steps, repeated. The public twin of a run is a `Leg`, which is in the caller's kind of integer. */
export interface Run {
  readonly steps: readonly Step[];
  readonly times: bigint;
}

/** The number of moves. */
export function lengthOf(runs: readonly Run[]): bigint {
  let length = 0n;
  for (const { steps, times } of runs) length += steps.length === 1 ? times : BigInt(steps.length) * times;
  return length;
}

export function afterRun([x, y]: Point, { steps, times }: Run): Point {
  // The steps are summed in bigints, because ten of the longest add up to more than a number holds exactly.
  const [dx, dy] = steps.reduce(afterStep, [0n, 0n]);
  return [x + dx * times, y + dy * times];
}

export function afterStep([x, y]: Point, [dx, dy]: Step): Point {
  return [x + BigInt(dx), y + BigInt(dy)];
}

export function runsOfSteps(steps: readonly Step[]): Run[] {
  return tidy(steps.map((step) => ({ steps: [step], times: 1n })));
}

/** The same route from its end to its start, with every step reversed. */
export function undo(runs: readonly Run[]): Run[] {
  return runs.map(({ steps, times }) => ({ steps: steps.map(opposite).reverse(), times })).reverse();
}

/** Drops empty runs and joins neighbours that repeat one step. */
export function tidy(runs: readonly Run[]): Run[] {
  const tidied: Run[] = [];
  for (const run of runs) {
    if (run.times === 0n) continue;
    const last = tidied.at(-1);
    if (last && repeatSameStep(last, run)) tidied[tidied.length - 1] = { ...last, times: last.times + run.times };
    else tidied.push(run);
  }
  return tidied;
}

function repeatSameStep({ steps }: Run, { steps: others }: Run): boolean {
  const areSingleSteps = steps.length === 1 && others.length === 1;
  return areSingleSteps && steps[0][0] === others[0][0] && steps[0][1] === others[0][1];
}
