// The exact number of orders of some multisets, which is a sum of multinomials. One multinomial is built from its
// primes, and each of the others follows from its ratio to the one before. For speed, big numbers are only ever
// multiplied by others of about their size.
import { max } from '../../math/bigint.js';
import { movesIn, ratioOf, type Multiset } from './multisets.js';

/**
 * Primes are sieved up to the number of moves only if 1 move in this many is not the commonest step.
 * Only speed rests on it.
 */
const MOVES_PER_OTHER_STEP = 16n;

/** Needs at least one multiset. */
export function exactOrders(multisets: readonly Multiset[]): bigint {
  const [first] = multisets;
  const moves = movesIn(first);
  const commonest = first.reduce(max);
  if (moves <= MOVES_PER_OTHER_STEP * (moves - commonest)) {
    const { sum, denominator } = sumOfRatios(multisets, 0, multisets.length);
    return (multinomial(first.map(Number), Number(moves)) * sum) / denominator;
  }
  // Nearly all moves are one step, and they may be too many to sieve. So start from that step alone, which has 1 order.
  const oneStepOnly = first.map((count) => (count === commonest ? moves : 0n));
  const { sum, denominator } = sumOfRatios([oneStepOnly, ...multisets], 1, multisets.length + 1);
  return sum / denominator;
}

/** The orders of a range of multisets, as fractions of the orders of the multiset before the range. */
interface RatioSum {
  /** The numerator for the last multiset of the range. */
  readonly last: bigint;
  /** The numerator for all the multisets of the range together. */
  readonly sum: bigint;
  readonly denominator: bigint;
}

/**
 * Sums the range from `start` up to `end` by binary splitting. A range that starts at 0 is measured against multiset 0.
 */
function sumOfRatios(multisets: readonly Multiset[], start: number, end: number): RatioSum {
  if (end - start === 1) {
    const { above, below } = ratioOf(multisets[Math.max(0, start - 1)], multisets[start]);
    const numerator = product(above);
    return { last: numerator, sum: numerator, denominator: product(below) };
  }
  const middle = (start + end) >> 1;
  const left = sumOfRatios(multisets, start, middle);
  const right = sumOfRatios(multisets, middle, end);
  return {
    last: left.last * right.last,
    sum: left.sum * right.denominator + left.last * right.sum,
    denominator: left.denominator * right.denominator,
  };
}

/**
 * total! / (product of each count!), from the exponents of its primes by Legendre's formula,
 * so that nothing big is divided.
 */
function multinomial(counts: readonly number[], total: number): bigint {
  const isComposite = new Uint8Array(total + 1);
  // Primes are multiplied together in a number, a word, for as long as that is exact.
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

/** If a count is this many times all the others, its logarithm and that of all the moves would cancel in doubles. */
const NEARLY_ALL = 1e9;

/** About how many digits the orders of these multisets have, by Stirling's formula. It errs upward, by a few digits. */
export function digitsOf(multisets: readonly Multiset[]): number {
  let most = 0;
  for (const multiset of multisets) {
    const moves = movesIn(multiset);
    let entropy = 0;
    for (const count of multiset) {
      if (count === 0n) continue;
      const otherMoves = Number(moves - count);
      // As the count nears all the moves, count * log(moves / count) tends to the number of other moves.
      if (count > NEARLY_ALL * otherMoves) entropy += otherMoves;
      else entropy += Number(count) * (logOf(moves) - logOf(count));
    }
    most = Math.max(most, Number.isNaN(entropy) ? Infinity : entropy);
  }
  return most / Math.LN10;
}

/** The natural logarithm. Of a value that is too large for a double, only about the top 64 bits are used. */
function logOf(value: bigint): number {
  const shift = Number(value) < Infinity ? 0 : 4 * value.toString(16).length - 64;
  return Math.log(Number(value >> BigInt(shift))) + shift * Math.LN2;
}
