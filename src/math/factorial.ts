// n! modulo a large prime, in time and memory of about the square root of n.
//
// The product of the block of `size` numbers that follows size * x is a polynomial in x. So the first size + 1 blocks
// determine all later ones, by Lagrange's formula, and joining them in pairs gives the blocks of twice the size.
import { invert } from './primes.js';

/** Blocks for this take about a second. */
export const LARGEST_FACTORIAL = 2n ** 32n;

/** The function needs 16 <= n < prime, and a prime of at least 100. */
export function factorialModulo(prime: bigint): (n: bigint) => bigint {
  let blocks = [1n, 2n];
  let checkpoints: bigint[] = [];
  return (n) => {
    let size = BigInt(blocks.length - 1);
    for (; size * size < n; size *= 2n) {
      const more = extended(blocks, prime);
      blocks = Array.from({ length: more.length / 2 }, (_, x) => (more[2 * x] * more[2 * x + 1]) % prime);
      checkpoints = runningProducts(blocks, prime);
    }
    let result = checkpoints[Number(n / size)];
    for (let factor = n - (n % size) + 1n; factor <= n; factor++) result = (result * factor) % prime;
    return result;
  };
}

/** From a polynomial's values at 0 to its degree, its values at 0 to 4 * degree + 1. */
function extended(values: readonly bigint[], prime: bigint): bigint[] {
  const degree = values.length - 1;
  const length = 4 * degree + 2;
  const factorials = runningProducts(
    Array.from({ length: length - 1 }, (_, i) => BigInt(i + 1)),
    prime,
  );
  const inverses = factorials.slice();
  inverses[length - 1] = invert(factorials[length - 1], prime);
  for (let i = length - 1; i > 0; i--) inverses[i - 1] = (inverses[i] * BigInt(i)) % prime;

  const weights = values.map(
    (value, i) => (((degree - i) % 2 ? prime - value : value) * inverses[i] * inverses[degree - i]) % prime,
  );
  const reciprocals = inverses.map((inverse, i) => (i === 0 ? 0n : (inverse * factorials[i - 1]) % prime));
  const sums = convolve(weights, reciprocals, prime);
  return sums.map((sum, x) => (x <= degree ? values[x] : (sum * factorials[x] * inverses[x - degree - 1]) % prime));
}

/** Starts with the empty product. */
function runningProducts(factors: readonly bigint[], prime: bigint): bigint[] {
  let product = 1n;
  return [1n, ...factors.map((factor) => (product = (product * factor) % prime))];
}

/** The first b.length terms, by one multiplication of bigints in which each term has room for its sum. */
function convolve(a: readonly bigint[], b: readonly bigint[], bound: bigint): bigint[] {
  const width = (bound * bound * BigInt(a.length)).toString(16).length;
  const [left, right] = [a, b].map((terms) => {
    const fields = terms.map((term) => term.toString(16).padStart(width, '0'));
    return BigInt(`0x${fields.reverse().join('')}`);
  });
  const text = (left * right).toString(16).padStart(width * b.length, '0');
  return b.map((_, i) => BigInt(`0x${text.slice(text.length - (i + 1) * width, text.length - i * width)}`));
}
