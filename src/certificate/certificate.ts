// The certificate format, version 1. Users store certificates, so nothing here may change without a new version.

/** The most digits in any number of a certificate. */
export const MOST_DIGITS = 50_000;
/** The most characters in a certificate's JSON text. */
export const MOST_CHARACTERS = 1_000_000;

export type Pair = readonly [string, string];

/** Why no route is shorter, or why there is none. Integers are decimal strings. */
export type Reason =
  /**
   * The measure weights[0] * x + weights[1] * y must grow by `gap`, and a move adds at most `perMove` to it. So a route
   * needs gap / perMove moves, rounded up. `colour` is true if that many moves would end on the wrong colour, so that
   * one more is needed.
   */
  | {
      readonly kind: 'gain';
      readonly weights: Pair;
      readonly gap: string;
      readonly perMove: string;
      readonly colour: boolean;
    }
  /** Routes with fewer moves than the distance reach `squares` squares in all, and the target is not among them. */
  | { readonly kind: 'search'; readonly squares: string }
  /** One end has no move at all. */
  | { readonly kind: 'stuck'; readonly end: 'from' | 'to' }
  /** On a board two squares thick, no move changes (along + 2 * across) mod 4. The two ends have these remainders. */
  | { readonly kind: 'strip'; readonly remainders: Pair };

/**
 * A shortest route of the knight on a board without obstacles, and the reason that none is shorter, as plain JSON.
 * Integers are decimal strings, and squares count from 0.
 */
export interface Certificate {
  /** The version of the format. Every later release reads version 1. */
  readonly version: 1;
  /** What the other fields prove, in words. */
  readonly claim: string;
  /** The name of an unbounded board, or the width and height of a rectangle. */
  readonly board: 'infinite' | 'half-plane' | 'quadrant' | Pair;
  /** The start, as x and y. */
  readonly from: Pair;
  /** The target, as x and y. */
  readonly to: Pair;
  /** The fewest moves from the start to the target. Null if there is no route. */
  readonly distance: string | null;
  /** The route. Each leg makes its `steps` in order, and does so `times` times. Empty if there is no route. */
  readonly legs: readonly { readonly steps: readonly Pair[]; readonly times: string }[];
  /** Why no route is shorter, or why there is none. */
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
