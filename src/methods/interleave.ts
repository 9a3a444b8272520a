// Searches that may never end are generators, which pause now and then, so that they can take turns.
import type { Budget } from '../model/budget.js';
import type { Run } from '../model/run.js';
import { opposite } from '../model/step.js';

export type Search<T> = Generator<void, T, void>;

/** Squares that a search visits between pauses. */
export const PAUSE_EVERY = 128;

/** Two searches for one answer take turns, and the first to finish gives it. `second` starts `delay` turns late. */
export function* either<T>(first: Search<T>, second: Search<T>, delay = 0): Search<T> {
  for (let turn = 0; ; turn++) {
    for (const search of turn < delay ? [first] : [first, second]) {
      const result = search.next();
      if (result.done) return result.value;
    }
    yield;
  }
}

/** Runs a search until it finishes or has spent about that many squares. It can be taken up again. */
export function advance<T>(search: Search<T>, budget: Budget, squares: number): IteratorResult<void, T> {
  for (const stop = budget.spent + squares; ;) {
    const result = search.next();
    if (result.done || budget.spent >= stop) return result;
  }
}

/** Runs a search until it finishes or its budget throws. */
export function finish<T>(search: Search<T>): T {
  for (;;) {
    const result = search.next();
    if (result.done) return result.value;
  }
}

/** Turns a search from the target, with every step reversed, into one from the start. */
export function* undone<T>(search: Search<Run[] | T>): Search<Run[] | T> {
  const found = yield* search;
  return Array.isArray(found)
    ? found.map(({ steps, times }) => ({ steps: steps.map(opposite).reverse(), times })).reverse()
    : found;
}
