// Searches that may never end are generators, which pause now and then, so that they can take turns.
import { GaveUp, type Budget } from '../model/budget.js';
import { undo, type Run } from '../model/run.js';

export type PausingSearch<T> = Generator<void, T, void>;

/**
 * Squares that a search visits between pauses. Longer turns pause less often, but overshoot more.
 * No distance rests on it.
 */
export const PAUSE_EVERY = 128;

/** Two searches for one answer take turns, and the first to finish gives it. `second` starts `delay` turns late. */
export function* either<T>(first: PausingSearch<T>, second: PausingSearch<T>, delay = 0): PausingSearch<T> {
  for (let turn = 0; ; turn++) {
    for (const search of turn < delay ? [first] : [first, second]) {
      const result = search.next();
      if (result.done) return result.value;
    }
    yield;
  }
}

/** The result of a search, or undefined if it first gives up or spends about `squares` of the budget. */
export function finishWithin<T>(search: PausingSearch<T>, budget: Budget, squares = Infinity): T | undefined {
  const stop = budget.spent + squares;
  try {
    while (budget.spent < stop) {
      const result = search.next();
      if (result.done) return result.value;
    }
  } catch (error) {
    if (!(error instanceof GaveUp)) throw error;
  }
  return undefined;
}

/** Runs a search until it finishes or its budget throws. */
export function finish<T>(search: PausingSearch<T>): T {
  for (;;) {
    const result = search.next();
    if (result.done) return result.value;
  }
}

/** Turns a search from the target, with every step reversed, into one from the start. */
export function* undone<T>(search: PausingSearch<Run[] | T>): PausingSearch<Run[] | T> {
  const found = yield* search;
  return Array.isArray(found) ? undo(found) : found;
}
