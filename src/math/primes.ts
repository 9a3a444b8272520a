// Arithmetic modulo a number, and its prime factors.
import { bezout } from './bigint.js';

/** Up to this number, the Miller-Rabin test with `BASES` is never wrong (Sorenson and Webster). Exactness rests on it. */
const LARGEST_TESTED = 3_317_044_064_679_887_385_961_980n;
const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];

/** Trial division stops at this divisor, 2^21. The limit trades time against the moduli that can be factored. */
const LARGEST_TRIED = 2_097_152n;

/** `power` is the number itself and not the exponent, so 8 is [2n, 8n]. */
export type PrimePower = readonly [prime: bigint, power: bigint];

/** Modular exponentiation. */
export function raise(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n) {
    if (exponent & 1n) result = (result * base) % modulus;
    base = (base * base) % modulus;
  }
  return result;
}

/** The modular inverse. Needs a value that shares no factor with the modulus. */
export function invert(value: bigint, modulus: bigint): bigint {
  return (bezout(value, modulus)[1] + modulus) % modulus;
}

/**
 * Factors a modulus. It gives undefined if the modulus is too large to test, or has two factors beyond trial division.
 */
export function primePowersOf(modulus: bigint): PrimePower[] | undefined {
  if (modulus > LARGEST_TESTED) return undefined;
  const powers: PrimePower[] = [];
  let rest = modulus;
  let divisor = 2n;
  while (rest > 1n) {
    if (isPrime(rest)) divisor = rest;
    // All smaller primes have been divided out, so the next divisor of the rest is a prime.
    while (rest % divisor !== 0n) {
      divisor++;
      if (divisor > LARGEST_TRIED) return undefined;
    }
    let power = 1n;
    for (; rest % divisor === 0n; rest /= divisor) power *= divisor;
    powers.push([divisor, power]);
  }
  return powers;
}

/** Whether a value is a prime that is small enough to test. */
export function isKnownPrime(value: bigint): boolean {
  return value > 1n && value <= LARGEST_TESTED && isPrime(value);
}

/** The Miller-Rabin test. Needs 1 < value <= LARGEST_TESTED. */
function isPrime(value: bigint): boolean {
  if (BASES.some((base) => value % base === 0n)) return BASES.includes(value);
  return BASES.every((base) => {
    // Modulo a prime, base^(value - 1) is 1, and the only square roots of 1 are 1 and -1. So as the exponent is halved,
    // the first result that is not 1 must be -1.
    for (let exponent = value - 1n; ; exponent /= 2n) {
      const result = raise(base, exponent, value);
      if (result !== 1n) return result === value - 1n && exponent < value - 1n;
      if (exponent & 1n) return true;
    }
  });
}
