// How much a search may do, and what it leaves behind when it gives up.

/** Squares that one question may visit, unless the caller says otherwise: a few seconds and a few hundred MB. */
export const DEFAULT_BUDGET = 5_000_000;

/** A square of a grid is about this many times cheaper than a square in a hash table. Only speed rests on it. */
export const GRID_DISCOUNT = 16;

/** What stops a search, however large its budget is. */
export type BeyondSearch = 'endless ride' | 'long step' | 'far starts';

/** What a method learned about a question that it did not answer. */
export interface Learned {
  /** No route between the question's ends has fewer moves. */
  readonly atLeast?: bigint;
  /** About the budget with which the method could answer. Undefined if the budget is not what it lacks. */
  readonly wouldNeed?: number;
  /** The same for counting modulo a prime, if that is not what was asked. */
  readonly wouldNeedModulo?: number;
  readonly hindrance?: BeyondSearch;
}

/** Ends a search from deep in its loops. It is never shown to a user: whoever started the search catches it. */
export class GaveUp extends Error {
  readonly learned: Learned;

  constructor(learned: Learned) {
    super('A search gave up.');
    this.learned = learned;
  }
}

/** Counts the squares that a search has visited. */
export class Budget {
  readonly limit: number;
  spent = 0;

  constructor(limit = DEFAULT_BUDGET) {
    this.limit = limit;
  }

  get left(): number {
    return this.limit - this.spent;
  }

  /** Throws `GaveUp` once the limit is passed. A search that knows no better may have been about halfway. */
  spend(squares: number): void {
    this.spent += squares;
    if (this.spent > this.limit) throw new GaveUp({ wouldNeed: 2 * this.spent });
  }
}

/** The time that trying many steps takes over a square, counted in squares. The knight's eight steps count as one. */
export function costOfTrying(rules: readonly unknown[]): number {
  return rules.length >> 3;
}
