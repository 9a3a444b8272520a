// The certificate format, version 1. Users store certificates, so nothing here may change without a new version.

/** The most digits in any number of a certificate, and the most characters in its JSON. */
export const MOST_DIGITS = 50_000;
export const MOST_CHARACTERS = 1_000_000;

export type Pair = readonly [string, string];

/** Why no route is shorter, or why there is none. Integers are decimal strings. */
export type Reason =
  /**
   * The measure weights[0] * x + weights[1] * y must grow by `gap`, and a move adds at most `perMove` to it.
   * `colour` is true if that many moves would end on the wrong colour, so that one more is needed.
   */
  | {
      readonly kind: 'gain';
      readonly weights: Pair;
      readonly gap: string;
      readonly perMove: string;
      readonly colour: boolean;
    }
  /** Fewer moves reach `squares` squares in all, and the target is not among them. */
  | { readonly kind: 'search'; readonly squares: string }
  /** One end has no move at all. */
  | { readonly kind: 'stuck'; readonly end: 'from' | 'to' }
  /** On a board two squares thick, no move changes (along + 2 * across) mod 4. The two ends have these remainders. */
  | { readonly kind: 'strip'; readonly remainders: Pair };

/** A shortest route on an open board and the reason that none is shorter, as plain JSON. Squares count from 0. */
export interface Certificate {
  readonly version: 1;
  /** What the rest proves, in words. */
  readonly claim: string;
  readonly board: 'infinite' | 'half-plane' | 'quadrant' | Pair;
  readonly from: Pair;
  readonly to: Pair;
  /** Null if there is no route. */
  readonly distance: string | null;
  readonly legs: readonly { readonly steps: readonly Pair[]; readonly times: string }[];
  readonly reason: Reason;
}

export function claimOf({
  board,
  from,
  to,
  distance,
}: Pick<Certificate, 'board' | 'from' | 'to' | 'distance'>): string {
  const where = typeof board === 'string' ? board : board.join('x');
  return `The knight's distance from (${from}) to (${to}) on the ${where} board is ${distance ?? 'undefined: no route'}.`;
}
