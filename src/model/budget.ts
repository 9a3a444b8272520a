import { overLimit, shorten, type KnightpathError } from './errors.js';

/** Squares that one question may visit, unless the caller says otherwise: a few seconds and a few hundred MB. */
export const DEFAULT_BUDGET = 5_000_000;

/** A search of more squares than this would not fit in memory. */
export const LARGEST_USEFUL = 100_000_000n;

/** A square of a grid is about this many times cheaper than a square in a hash table. */
export const GRID_DISCOUNT = 16;

/** What is left of one question's search budget. */
export class Budget {
  spent = 0;
  /** What the search has established so far: no route between its ends has fewer moves. */
  lowerBound: bigint | undefined;
  /** The squares that the search under way would have to visit to succeed, at least. */
  needed = 0n;
  /** Whether a method that does not depend on the span gave up for lack of budget. */
  fellShort = false;
  readonly limit: number;
  readonly #isShared: boolean;

  /** A refusal gives the lower bound, unless the budget is shared by pairs of squares that the caller never named. */
  constructor(limit = DEFAULT_BUDGET, isShared = false) {
    this.limit = limit;
    this.#isShared = isShared;
  }

  get left(): number {
    return this.limit - this.spent;
  }

  spend(squares: number): void {
    this.spent += squares;
    if (this.spent > this.limit) throw this.exhausted();
  }

  exhausted(cause = 'The search needs more than its'): KnightpathError {
    const canHelp = this.fellShort || this.needed <= LARGEST_USEFUL;
    const advice = canHelp
      ? 'Raise maxVisited (--max-visited).'
      : 'No budget that fits in memory would do. Ask about nearer squares.';
    return this.refusal(`${cause} limit of ${this.limit} squares. ${advice}`);
  }

  refusal(cause: string): KnightpathError {
    const lowerBound = this.#isShared ? undefined : this.lowerBound;
    const known = lowerBound === undefined ? '' : ` Any route takes at least ${shorten(String(lowerBound))} moves.`;
    return overLimit(cause + known);
  }
}

/** A piece with many steps takes longer over a square, though it finds no more new ones. This is that time, in squares. */
export function costOfTrying(rules: readonly unknown[]): number {
  return rules.length >> 3;
}
