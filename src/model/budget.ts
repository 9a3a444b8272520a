// How much a search may do, and what it leaves behind when it gives up.

/** How many squares one question may visit without a `maxVisited`. They take a few seconds and a few hundred MB. */
export const DEFAULT_BUDGET = 5_000_000;

/**
 * Visiting a square in an array is about this many times cheaper than visiting one in a hash table, so some methods
 * charge the budget that much less for it. It affects which method answers and what is refused, but never an answer.
 */
export const GRID_DISCOUNT = 16;

/** What stops a search, however large its budget is. */
export type BeyondSearch = 'endless ride' | 'long step' | 'far starts';

/** What a method learned about a question that it did not answer. */
export interface Learned {
  /** No route between the question's ends has fewer moves. */
  readonly atLeast?: bigint;
  /** About the budget with which the method could answer. Undefined if the budget is not what it lacks. */
  readonly wouldNeed?: number;
  /** About the budget with which it could give a count modulo a prime. Undefined if a prime modulus was given already. */
  readonly wouldNeedModulo?: number;
  /** What would stop the method even with a larger budget. */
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

  /**
   * Throws `GaveUp` once the limit is passed. For lack of a better estimate, it guesses that the search was half done.
   */
  spend(squares: number): void {
    this.spent += squares;
    if (this.spent > this.limit) throw new GaveUp({ wouldNeed: 2 * this.spent });
  }
}

/** What to charge the budget for trying all these rules on one square. Eight rules, as the knight has, cost 1. */
export function costOfTrying(rules: readonly unknown[]): number {
  return rules.length >> 3;
}
