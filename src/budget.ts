import { KnightpathError, shorten } from './errors.js';

/** Squares that one question may visit, unless the caller says otherwise: a few seconds and a few hundred MB. */
export const DEFAULT_BUDGET = 5_000_000;

/** What is left of one question's search budget. */
export class Budget {
  spent = 0;
  /** What the search has established so far: no route has fewer moves. It goes into the refusal. */
  lowerBound: bigint | undefined;
  readonly #limit: number;

  constructor(limit = DEFAULT_BUDGET) {
    this.#limit = limit;
  }

  get left(): number {
    return this.#limit - this.spent;
  }

  spend(squares: number): void {
    if ((this.spent += squares) <= this.#limit) return;
    throw this.refusal(
      `The search needs more than its limit of ${this.#limit} squares. Raise maxVisited (--max-visited).`,
    );
  }

  refusal(cause: string): KnightpathError {
    const { lowerBound } = this;
    const known = lowerBound === undefined ? '' : ` Any route takes at least ${shorten(String(lowerBound))} moves.`;
    return new KnightpathError('limit-exceeded', cause + known);
  }
}
