// The arithmetic of one count: exact, or modulo a number.
import type { Budget } from '../../model/budget.js';
import { overLimit, shorten } from '../../model/errors.js';
import { readAtLeast, type Integer } from '../../model/integer.js';
import { checkOptions } from '../../model/options.js';
import { digitsOf, exactOrders } from './exact.js';
import type { Multiset } from './multisets.js';
import { ordersModulo } from './modular.js';

export interface CountOptions {
  /** Gives the remainder of the count, which reaches much further than the count itself. */
  readonly modulo?: Integer;
}

/** Building and printing this many takes some seconds. */
const MOST_COUNT_DIGITS = 5_000_000;

/** Up to here, building the count is quicker than preparing a modulus. */
const FEW_DIGITS = 200;

export class Arithmetic {
  readonly modulus: bigint | undefined;
  #modular: ReturnType<typeof ordersModulo> | undefined;

  constructor(options: CountOptions) {
    checkOptions(options, ['modulo']);
    this.modulus = options.modulo === undefined ? undefined : readAtLeast(1n, options.modulo, 'modulo');
  }

  reduce(count: bigint): bigint {
    if (this.modulus === undefined) return count;
    const remainder = count % this.modulus;
    return remainder < 0n ? remainder + this.modulus : remainder;
  }

  /** The number of walks that have one of these multisets. A caller that asks again and again passes its budget. */
  orders(multisets: readonly Multiset[], budget?: Budget): bigint {
    if (multisets.length === 0) return 0n;
    budget?.spend(16 + 4 * multisets.length);
    const digits = digitsOf(multisets);
    if (this.modulus !== undefined && digits > FEW_DIGITS) {
      const remainder = (this.#modular ??= ordersModulo(this.modulus))(multisets, budget);
      if (remainder !== undefined) return remainder;
    }
    this.checkSize(digits, 'about');
    budget?.spend(digits >> 2);
    return this.reduce(exactOrders(multisets));
  }

  checkSize(digits: number, nearness: 'about' | 'at least'): void {
    if (digits <= MOST_COUNT_DIGITS) return;
    const rounded = digits < 1e15 ? Number(digits.toPrecision(3)) : digits.toPrecision(3).replace('+', '');
    const size = digits === Infinity ? 'over 1e298' : `${nearness} ${rounded}`;
    const fix =
      this.modulus === undefined
        ? 'Ask for its remainder with modulo (--modulo), such as 1000000007.'
        : `The modulus ${shorten(String(this.modulus))} gives no way round that. ` +
          'Use a prime below 2^32, or a number whose prime powers are below 2^21.';
    throw overLimit(`The count has ${size} digits, over the limit of ${MOST_COUNT_DIGITS}. ${fix}`);
  }
}
