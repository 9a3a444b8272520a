// The arithmetic of one count: exact, or modulo a number.
import { overLimit, Refusal, shorten } from '../../model/errors.js';
import { readAtLeast, type Integer } from '../../model/integer.js';
import { checkOptions } from '../../model/options.js';

/** The options of `countRoutes`, `countWithin` and `countWalks`. An unknown option throws `invalid-option`. */
export interface CountOptions {
  /**
   * Gives the count's remainder modulo this number, which can be found for far larger questions than the count itself.
   * A result of 0 may then be a remainder. Anything but a whole number of at least 1 throws `invalid-option`.
   */
  readonly modulo?: Integer;
}

/** Building and printing a count of this many digits takes some seconds. Only what is refused rests on it. */
const MOST_COUNT_DIGITS = 5_000_000;

export class Arithmetic {
  readonly modulus: bigint | undefined;

  constructor(options: CountOptions) {
    checkOptions(options, ['modulo']);
    this.modulus = options.modulo === undefined ? undefined : readAtLeast(1n, options.modulo, 'modulo');
  }

  /** The count itself, or with a modulus its remainder, which is never negative. */
  reduce(count: bigint): bigint {
    if (this.modulus === undefined) return count;
    const remainder = count % this.modulus;
    return remainder < 0n ? remainder + this.modulus : remainder;
  }

  /** Throws `limit-exceeded` if a count of about that many digits is too large to build. */
  checkSize(digits: number): void {
    if (digits <= MOST_COUNT_DIGITS) return;
    // The digits are given to three figures, as in 6020000 or 1.51e17.
    const rounded = digits < 1e15 ? Number(digits.toPrecision(3)) : digits.toPrecision(3).replace('+', '');
    const size = digits === Infinity ? 'over 1e298' : `about ${rounded}`;
    const reason = `The count has ${size} digits, over the limit of ${MOST_COUNT_DIGITS}.`;
    if (this.modulus === undefined) throw new Refusal(reason, ['modulo']);
    throw overLimit(
      `${reason} The modulus ${shorten(String(this.modulus))} gives no way round that. ` +
        'Use a prime below 2^32, or a number whose prime powers are below 2^21.',
    );
  }
}
