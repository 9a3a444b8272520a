// All that the proof knows of products and quotients of variables. Only the first claim asks z3 to multiply.
import { abs } from '../../dist/math/bigint.js';
import { outweighs, type Parts } from '../conditions.js';

/**
 * the sign of a product is the product of the signs
 * @products
 */
export function signs(u: bigint, v: bigint): Parts {
  const isZero = u === 0n || v === 0n;
  return isZero ? u * v === 0n : u > 0n === v > 0n ? u * v > 0n : u * v < 0n;
}

/** if a u = b v and 0 < a < b, then u has the sign of v and is no smaller in size */
export function proportion(a: bigint, b: bigint, u: bigint, v: bigint): Parts {
  signs(a, u);
  signs(b, v);
  signs(b - a, v);
  signs(a, u - v);
  return !(0n < a && a < b && a * u === b * v) || outweighs(u, v);
}

/** bounds on the sizes of two factors bound their product */
export function productSize(u: bigint, v: bigint, mostU: bigint, mostV: bigint): Parts {
  signs(mostU - u, mostV - v);
  signs(mostU - u, mostV + v);
  signs(mostU + u, mostV - v);
  signs(mostU + u, mostV + v);
  return abs(u) > mostU || abs(v) > mostV || abs(u * v) <= mostU * mostV;
}

/** a multiple of the divisor leaves nothing over */
export function exactQuotient(dividend: bigint, divisor: bigint, quotient: bigint): Parts {
  if (divisor <= 0n || dividend !== quotient * divisor) return true;
  [-1n, 0n, 1n].forEach((error) => signs(divisor, dividend / divisor - quotient - error));
  return dividend / divisor === quotient && dividend % divisor === 0n;
}

/** adding k divisors to a multiple adds k to its quotient, and makes nothing else a multiple */
export function shiftedQuotient(before: bigint, after: bigint, divisor: bigint, k: bigint): Parts {
  if (divisor <= 0n || after !== before + k * divisor) return true;
  exactQuotient(after, divisor, before / divisor + k);
  exactQuotient(before, divisor, after / divisor - k);
  if (before % divisor !== 0n) return after % divisor !== 0n;
  return after % divisor === 0n && after / divisor === before / divisor + k;
}
