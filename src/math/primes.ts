// Arithmetic modulo a number, and its prime factors.
import { bezout } from './bigint.js';

/** Below this, Miller and Rabin's test with these bases is never wrong (Sorenson and Webster). */
const LARGEST_TESTED = 3_317_044_064_679_887_385_961_980n;
const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const LARGEST_TRIED = 2_097_152n;

export type PrimePower = readonly [prime: bigint, power: bigint];

export function raise(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % modulus) {
    if (exponent & 1n) result = (result * base) % modulus;
  }
  return result;
}

/** Needs a value that shares no factor with the modulus. */
export function invert(value: bigint, modulus: bigint): bigint {
  return (bezout(value, modulus)[1] + modulus) % modulus;
}

/** Undefined if the modulus is too large to test, or has two prime factors that are too large to try. */
export function primePowersOf(modulus: bigint): PrimePower[] | undefined {
  if (modulus > LARGEST_TESTED) return undefined;
  const powers: PrimePower[] = [];
  for (let [rest, prime] = [modulus, 2n]; rest > 1n;) {
    if (isPrime(rest)) prime = rest;
    while (rest % prime !== 0n) if (++prime > LARGEST_TRIED) return undefined;
    let power = 1n;
    for (; rest % prime === 0n; rest /= prime) power *= prime;
    powers.push([prime, power]);
  }
  return powers;
}

/** False also for a prime that is too large to test. */
export function isKnownPrime(value: bigint): boolean {
  return value > 1n && value <= LARGEST_TESTED && isPrime(value);
}

function isPrime(value: bigint): boolean {
  if (BASES.some((base) => value % base === 0n)) return BASES.includes(value);
  return BASES.every((base) => {
    // Modulo a prime, the only square roots of 1 are 1 and -1.
    for (let exponent = value - 1n; ; exponent /= 2n) {
      const result = raise(base, exponent, value);
      if (result !== 1n) return result === value - 1n && exponent < value - 1n;
      if (exponent & 1n) return true;
    }
  });
}
