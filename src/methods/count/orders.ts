// The number of walks that have one of some multisets of steps, exactly or as a remainder.
import type { Budget } from '../../model/budget.js';
import type { Arithmetic } from './arithmetic.js';
import { digitsOf, exactOrders } from './exact.js';
import { ordersModulo } from './modular.js';
import type { Multiset } from './multisets.js';

/** Up to this many digits, building the count is quicker than preparing a modulus. Only speed rests on it. */
const FEW_DIGITS = 200;

// What a count is charged, in squares of the budget. Only how soon a question is declined rests on these numbers.
const COST_OF_COUNT = 16;
const COST_OF_MULTISET = 4;
const DIGITS_PER_SQUARE = 4;

/** Sums the orders of the multisets. A caller that needs many such sums passes a budget, to bound them all together. */
export type OrderCounter = (multisets: readonly Multiset[], budget?: Budget) => bigint;

export function orderCounter(arithmetic: Arithmetic): OrderCounter {
  const { modulus } = arithmetic;
  let modular: ReturnType<typeof ordersModulo> | undefined;
  return (multisets, budget) => {
    if (multisets.length === 0) return 0n;
    budget?.spend(COST_OF_COUNT + COST_OF_MULTISET * multisets.length);
    const digits = digitsOf(multisets);
    if (modulus !== undefined && digits > FEW_DIGITS) {
      modular ??= ordersModulo(modulus);
      const remainder = modular(multisets, budget);
      if (remainder !== undefined) return remainder;
    }
    // A modulus that gives no short cut still gives a remainder, if the exact count is small enough to build.
    arithmetic.checkSize(digits);
    budget?.spend(Math.trunc(digits / DIGITS_PER_SQUARE));
    return arithmetic.reduce(exactOrders(multisets));
  };
}
