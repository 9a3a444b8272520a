// n! modulo a large prime, in time and memory of about the square root of n.
//
// The factors are cut into blocks of `size` numbers. Block x is the product (size * x + 1) ... (size * x + size), which
// is a polynomial in x of degree `size`. So the first size + 1 blocks determine all later ones, by Lagrange
// interpolation. Multiplying neighbours in pairs then gives the blocks of twice the size:
//
//     size 1    1, 2      extends to 1, 2, 3, 4, 5, 6
//     size 2    1 * 2, 3 * 4, 5 * 6
//
// The size is doubled until the blocks reach n. Then n! is some whole blocks, times fewer than `size` single factors.
import { pack, slotFor, unpack } from './packed.js';
import { invert } from './primes.js';

/** The largest n that callers should ask for. Its blocks take about a second, and only time rests on the limit. */
export const LARGEST_FACTORIAL = 2n ** 32n;

/** Gives a function from n to n! that keeps its blocks between calls. Needs 16 <= n < prime, and prime >= 100. */
export function factorialModulo(prime: bigint): (n: bigint) => bigint {
  let blocks = [1n, 2n];
  /** Entry x is (size * x)!. */
  let checkpoints: bigint[] = [];
  return (n) => {
    let size = BigInt(blocks.length - 1);
    for (; size * size < n; size *= 2n) {
      const halves = extrapolate(blocks, prime);
      blocks = Array.from({ length: halves.length / 2 }, (_, x) => (halves[2 * x] * halves[2 * x + 1]) % prime);
      checkpoints = runningProducts(blocks, prime);
    }
    let result = checkpoints[Number(n / size)];
    for (let factor = n - (n % size) + 1n; factor <= n; factor++) result = (result * factor) % prime;
    return result;
  };
}

/**
 * Takes the values of a polynomial f at 0 to its degree d, and gives its values at 0 to 4d + 1. For x > d, Lagrange's
 * formula is a convolution:
 *
 *     f(x) = x! / (x - d - 1)! * sum of weight(i) / (x - i)      weight(i) = (-1)^(d - i) f(i) / (i! (d - i)!)
 */
function extrapolate(values: readonly bigint[], prime: bigint): bigint[] {
  const degree = values.length - 1;
  const length = 4 * degree + 2;
  const factorials = runningProducts(
    Array.from({ length: length - 1 }, (_, i) => BigInt(i + 1)),
    prime,
  );
  const inverseFactorials = factorials.slice();
  inverseFactorials[length - 1] = invert(factorials[length - 1], prime);
  for (let i = length - 1; i > 0; i--) inverseFactorials[i - 1] = (inverseFactorials[i] * BigInt(i)) % prime;

  const weights = values.map((value, i) => {
    const signed = (degree - i) % 2 === 0 ? value : prime - value;
    return (signed * inverseFactorials[i] * inverseFactorials[degree - i]) % prime;
  });
  // 1 / i is (i - 1)! / i!.
  const reciprocals = inverseFactorials.map((inverse, i) => (i === 0 ? 0n : (inverse * factorials[i - 1]) % prime));
  return convolve(weights, reciprocals, prime).map((sum, x) => {
    if (x <= degree) return values[x];
    return (sum * factorials[x] * inverseFactorials[x - degree - 1]) % prime;
  });
}

/** Entry i is the product of the first i factors, so entry 0 is 1. */
function runningProducts(factors: readonly bigint[], prime: bigint): bigint[] {
  const products = [1n];
  for (const factor of factors) products.push((products[products.length - 1] * factor) % prime);
  return products;
}

/** The first b.length terms of the convolution, by one multiplication of bigints. */
function convolve(a: readonly bigint[], b: readonly bigint[], prime: bigint): bigint[] {
  const slot = slotFor(a.length, prime);
  return unpack(pack(a, slot) * pack(b, slot), slot, b.length, prime);
}
