// The orders of some multisets modulo a number, without building the number of orders itself.
//
// The modulus is split into prime powers, and the Chinese remainder theorem joins their results. Modulo a power of p, a
// factorial is written as p^e times a part that p does not divide. That part has an inverse, so factorials can be
// divided. Where the power is p itself, this is Lucas' theorem.
//
// For example, take 10! / (3! 7!) modulo 9. The factorials are 3^4 * 44800, 3 * 2 and 3^2 * 560. That leaves 3^1 times
// 44800 / (2 * 560), which is 3 * 7 / 4 = 3 * 4 = 3 modulo 9. The count itself is 120.
import type { Budget } from '../../model/budget.js';
import { factorialModulo, LARGEST_FACTORIAL } from '../../math/factorial.js';
import { movesIn, ratioOf, type Multiset } from './multisets.js';
import { invert, primePowersOf, raise, type PrimePower } from '../../math/primes.js';

/**
 * Modulo a prime, factorials up to this come from a table, and larger ones from `factorialModulo`.
 * Only speed rests on it.
 */
const LONGEST_PRIME_TABLE = 65_536n;

/**
 * Modulo a higher power of a prime there is only the table. Its length trades memory against the moduli that are taken.
 */
const LONGEST_POWER_TABLE = 2_097_152n;

/** `factorialModulo` takes about √n operations, and is charged one square of the budget for this many. */
const OPERATIONS_PER_SQUARE = 32;

/** Needs at least one multiset. Undefined if the modulus cannot be factored, or needs a factorial that is too large. */
type Orders = (multisets: readonly Multiset[], budget?: Budget) => bigint | undefined;

export function ordersModulo(modulus: bigint): Orders {
  const parts = primePowersOf(modulus)?.map((primePower) => {
    const [, power] = primePower;
    const otherPowers = modulus / power;
    // The weight of the Chinese remainder theorem is 1 modulo this power, and 0 modulo the others.
    const weight = otherPowers * invert(otherPowers % power, power);
    return { orders: ordersModuloPower(primePower), weight };
  });
  return (multisets, budget) => {
    if (!parts) return undefined;
    let sum = 0n;
    for (const { orders, weight } of parts) {
      const residue = orders(multisets, budget);
      if (residue === undefined) return undefined;
      sum += residue * weight;
    }
    return sum % modulus;
  };
}

function ordersModuloPower([prime, power]: PrimePower): Orders {
  const coprimeProduct = coprimeProducts([prime, power]);

  /** n! as prime^exponent * coprimePart, with that part reduced. Undefined if the part is beyond the limits above. */
  function splitFactorial(n: bigint, budget?: Budget): { exponent: bigint; coprimePart: bigint } | undefined {
    let exponent = 0n;
    let coprimePart = 1n;
    // The multiples of the prime up to n multiply to prime^(n / prime) * (n / prime)!, which is split in turn.
    for (; n > 0n; n /= prime) {
      const factor = coprimeProduct(n, budget);
      if (factor === undefined) return undefined;
      coprimePart = (coprimePart * factor) % power;
      exponent += n / prime;
    }
    return { exponent, coprimePart };
  }

  return (multisets, budget) => {
    // The multiset in hand has prime^exponent * numerator / denominator orders. The prime divides neither of those two.
    const ofAllMoves = splitFactorial(movesIn(multisets[0]), budget);
    if (!ofAllMoves) return undefined;
    let { exponent, coprimePart: numerator } = ofAllMoves;
    let denominator = 1n;
    for (const count of multisets[0]) {
      const ofCount = splitFactorial(count, budget);
      if (!ofCount) return undefined;
      exponent -= ofCount.exponent;
      denominator = (denominator * ofCount.coprimePart) % power;
    }

    // The multisets so far have sum / denominator orders, so that only one inverse is needed, at the end.
    let sum = 0n;
    let previous = multisets[0];
    for (const multiset of multisets) {
      const { above, below } = ratioOf(previous, multiset);
      for (let factor of above) {
        for (; factor % prime === 0n; factor /= prime) exponent++;
        numerator = (numerator * factor) % power;
      }
      for (let factor of below) {
        for (; factor % prime === 0n; factor /= prime) exponent--;
        denominator = (denominator * factor) % power;
        sum = (sum * factor) % power;
      }
      sum = (sum + numerator * raise(prime, exponent, power)) % power;
      previous = multiset;
    }
    return (sum * invert(denominator, power)) % power;
  };
}

/** Gives a function from n to the product, modulo the power, of the numbers up to n that the prime does not divide. */
function coprimeProducts([prime, power]: PrimePower): (n: bigint, budget?: Budget) => bigint | undefined {
  const isPrime = prime === power;
  const table = [1n];
  const largeFactorial = factorialModulo(prime);
  // The factors repeat with the power as their period. By Gauss's form of Wilson's theorem, a period multiplies to ±1.
  const productOfPeriod = prime === 2n && power > 4n ? 1n : power - 1n;

  return (n, budget) => {
    const wholePeriods = n / power;
    const sign = wholePeriods & 1n ? productOfPeriod : 1n;
    const rest = n % power;
    if (rest > (isPrime ? LARGEST_FACTORIAL : LONGEST_POWER_TABLE)) return undefined;
    if (isPrime && rest > LONGEST_PRIME_TABLE) {
      budget?.spend(Math.floor(Math.sqrt(Number(rest)) / OPERATIONS_PER_SQUARE));
      return sign * largeFactorial(rest);
    }
    budget?.spend(1);
    for (let next = BigInt(table.length); next <= rest; next++) {
      const factor = next % prime === 0n ? 1n : next;
      table.push((table[table.length - 1] * factor) % power);
    }
    return sign * table[Number(rest)];
  };
}
