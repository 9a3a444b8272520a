// The exact number of orders of some multisets. Big numbers are only ever multiplied by others of about their size.
import { max } from '../../math/bigint.js';
import { movesIn, ratioOf, type Multiset } from './multisets.js';

/** Needs at least one multiset. */
export function exactOrders(multisets: readonly Multiset[]): bigint {
  const [first] = multisets;
  const [moves, commonest] = [movesIn(first), first.reduce(max)];
  if (moves <= 16n * (moves - commonest)) {
    const [, below, sum] = series(multisets, 0, multisets.length);
    return (fromPrimes(first.map(Number), Number(moves)) * sum) / below;
  }
  // Nearly all moves are one step, and they may be too many to sieve. So start from that step alone, which has 1 order.
  const straight = first.map((count) => (count === commonest ? moves : 0n));
  const [, below, sum] = series([straight, ...multisets], 1, multisets.length + 1);
  return sum / below;
}

/**
 * Binary splitting. Relative to the orders of the multiset before `start`, the last multiset of the range has above / below
 * orders, and the whole range has sum / below.
 */
function series(
  multisets: readonly Multiset[],
  start: number,
  end: number,
): [above: bigint, below: bigint, sum: bigint] {
  if (end - start === 1) {
    const [above, below] = ratioOf(multisets[Math.max(0, start - 1)], multisets[start]).map((factors) =>
      product(factors),
    );
    return [above, below, above];
  }
  const middle = (start + end) >> 1;
  const [left, right] = [series(multisets, start, middle), series(multisets, middle, end)];
  return [left[0] * right[0], left[1] * right[1], left[2] * right[1] + left[0] * right[2]];
}

/** A multinomial from the exponents of its primes, by Legendre's formula, so that nothing big is divided. */
function fromPrimes(counts: readonly number[], total: number): bigint {
  const isComposite = new Uint8Array(total + 1);
  const words: bigint[] = [];
  let word = 1;
  for (let prime = 2; prime <= total; prime++) {
    if (isComposite[prime]) continue;
    for (let multiple = prime * prime; multiple <= total; multiple += prime) isComposite[multiple] = 1;
    let exponent = 0;
    for (let power = prime; power <= total; power *= prime) {
      exponent += Math.floor(total / power);
      for (const count of counts) exponent -= Math.floor(count / power);
    }
    for (; exponent > 0; exponent--) {
      if (word * prime > Number.MAX_SAFE_INTEGER) {
        words.push(BigInt(word));
        word = 1;
      }
      word *= prime;
    }
  }
  words.push(BigInt(word));
  return product(words);
}

function product(factors: readonly bigint[], start = 0, end = factors.length): bigint {
  if (end - start <= 1) return factors[start] ?? 1n;
  const middle = (start + end) >> 1;
  return product(factors, start, middle) * product(factors, middle, end);
}

/** About how many digits the orders of these multisets have, by Stirling's formula. It errs upward, by a few digits. */
export function digitsOf(multisets: readonly Multiset[]): number {
  let most = 0;
  for (const multiset of multisets) {
    const moves = movesIn(multiset);
    let entropy = 0;
    for (const count of multiset) {
      const rest = Number(moves - count);
      if (count === 0n) continue;
      // For a count that is nearly all the moves, the two logarithms would cancel.
      if (count > 1e9 * rest) entropy += rest;
      else entropy += Number(count) * (logOf(moves) - logOf(count));
    }
    most = Math.max(most, Number.isNaN(entropy) ? Infinity : entropy);
  }
  return most / Math.LN10;
}

function logOf(value: bigint): number {
  const shift = Number(value) < Infinity ? 0 : 4 * value.toString(16).length - 64;
  return Math.log(Number(value >> BigInt(shift))) + shift * Math.LN2;
}
