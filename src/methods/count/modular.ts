// The orders of some multisets modulo a number, without building them. This is Lucas' theorem in the form that also suits
// prime powers: a factorial is a power of the prime times a part that can be divided by.
import type { Budget } from '../../model/budget.js';
import { factorialModulo, LARGEST_FACTORIAL } from '../../math/factorial.js';
import { movesIn, ratioOf, type Multiset } from './multisets.js';
import { invert, primePowersOf, raise, type PrimePower } from '../../math/primes.js';

/** For a prime, blocks take over from the table early. For its higher powers the table is all there is. */
const PRIME_TABLE = 65_536n;
const POWER_TABLE = 2_097_152n;

/** Needs at least one multiset. Undefined if the modulus does not suit a walk that long. */
type Orders = (multisets: readonly Multiset[], budget?: Budget) => bigint | undefined;

export function ordersModulo(modulus: bigint): Orders {
  const parts = primePowersOf(modulus)?.map((primePower) => {
    const rest = modulus / primePower[1];
    // The weights of the Chinese remainder theorem: 1 modulo this power, and 0 modulo the others.
    return { orders: ordersModuloPower(primePower), weight: rest * invert(rest % primePower[1], primePower[1]) };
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
  const table = [1n];
  const byBlocks = factorialModulo(prime);
  // The product of a whole period, by Gauss's form of Wilson's theorem.
  const period = prime === 2n && power > 4n ? 1n : power - 1n;

  /** The product of the numbers up to n that the prime does not divide. */
  function coprimeProduct(n: bigint, budget?: Budget): bigint | undefined {
    const [sign, rest] = [(n / power) & 1n ? period : 1n, n % power];
    if (rest > (prime === power ? LARGEST_FACTORIAL : POWER_TABLE)) return undefined;
    const isTabled = prime !== power || rest <= PRIME_TABLE;
    budget?.spend(isTabled ? 1 : Math.sqrt(Number(rest)) >> 5);
    if (!isTabled) return sign * byBlocks(rest);
    for (let next = BigInt(table.length); next <= rest; next++) {
      table.push((table[table.length - 1] * (next % prime === 0n ? 1n : next)) % power);
    }
    return sign * table[Number(rest)];
  }

  return (multisets, budget) => {
    // One multiset's orders are prime^exponent * line[0] / line[1], and those of all so far are sum / line[1].
    const line = [1n, 1n];
    let [exponent, sum] = [0n, 0n];
    for (const [i, count] of [movesIn(multisets[0]), ...multisets[0]].entries()) {
      const side = i === 0 ? 0 : 1;
      for (let n = count; n > 0n; n /= prime) {
        const factor = coprimeProduct(n, budget);
        if (factor === undefined) return undefined;
        line[side] = (line[side] * factor) % power;
        exponent += side === 0 ? n / prime : -(n / prime);
      }
    }
    multisets.forEach((multiset, i) => {
      ratioOf(multisets[Math.max(0, i - 1)], multiset).forEach((factors, side) => {
        for (let factor of factors) {
          for (; factor % prime === 0n; factor /= prime) exponent += side === 0 ? 1n : -1n;
          line[side] = (line[side] * factor) % power;
          if (side === 1) sum = (sum * factor) % power;
        }
      });
      sum = (sum + line[0] * raise(prime, exponent, power)) % power;
    });
    return (sum * invert(line[1], power)) % power;
  };
}
