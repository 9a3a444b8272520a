// The number of walks that have one of some multisets of steps, exactly or as a remainder.
import type { Budget } from '../../model/budget.js';
import type { Arithmetic } from './arithmetic.js';
import { digitsOf, exactOrders } from './exact.js';
import { ordersModulo } from './modular.js';
import type { Multiset } from './multisets.js';

/** Up to this many digits, building the count is quicker than preparing a modulus. */
const FEW_DIGITS = 200;

/** A caller that asks again and again passes its budget. */
export type OrderCounter = (multisets: readonly Multiset[], budget?: Budget) => bigint;

export function orderCounter(arithmetic: Arithmetic): OrderCounter {
  const { modulus } = arithmetic;
  let modular: ReturnType<typeof ordersModulo> | undefined;
  return (multisets, budget) => {
    if (multisets.length === 0) return 0n;
    budget?.spend(16 + 4 * multisets.length);
    const digits = digitsOf(multisets);
    if (modulus !== undefined && digits > FEW_DIGITS) {
      modular ??= ordersModulo(modulus);
      const remainder = modular(multisets, budget);
      if (remainder !== undefined) return remainder;
    }
    arithmetic.checkSize(digits);
    budget?.spend(digits >> 2);
    return arithmetic.reduce(exactOrders(multisets));
  };
}
