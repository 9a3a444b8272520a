// The arithmetic of one count: exact, or modulo a number.
import { overLimit, Refusal, shorten } from '../../model/errors.js';
import { readAtLeast, type Integer } from '../../model/integer.js';
import { checkOptions } from '../../model/options.js';

export interface CountOptions {
  /** Gives the remainder of the count, which reaches much further than the count itself. */
  readonly modulo?: Integer;
}

/** Building and printing this many takes some seconds. */
const MOST_COUNT_DIGITS = 5_000_000;

export class Arithmetic {
  readonly modulus: bigint | undefined;

  constructor(options: CountOptions) {
    checkOptions(options, ['modulo']);
    this.modulus = options.modulo === undefined ? undefined : readAtLeast(1n, options.modulo, 'modulo');
  }

  reduce(count: bigint): bigint {
    if (this.modulus === undefined) return count;
    const remainder = count % this.modulus;
    return remainder < 0n ? remainder + this.modulus : remainder;
  }

  /** Refuses to build a count of about that many digits, if they are too many. */
  checkSize(digits: number): void {
    if (digits <= MOST_COUNT_DIGITS) return;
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
