// What JavaScript's operators do to bigints, and to numbers that hold safe integers, in terms of whole numbers.
// The 32-bit operators are written with whole numbers too: z3 is far slower on bit-vectors that divide.
import { max, min } from '../src/math/bigint.js';
import {
  add,
  and,
  equal,
  floorDivide,
  ifElse,
  isConstant,
  less,
  modulo,
  multiples,
  multiply,
  not,
  subtract,
  within,
} from './terms.js';
import type { Bool, Int } from './terms.js';

/** A number. Its bounds hold for every input, and spare z3 the overflows that cannot happen. */
export interface Double {
  readonly kind: 'number';
  readonly term: Int;
  readonly low: bigint;
  readonly high: bigint;
  /** The result of a bitwise operator knows its bits, so that `(a ^ b) & 1` need not work out all 32. */
  readonly bit?: (place: bigint) => Bool;
}

export const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const WORD = 2n ** 32n;
const SIGN = 2n ** 31n;

export function double(term: Int, low: bigint, high: bigint): Double {
  return isConstant(term) ? { kind: 'number', term, low: term, high: term } : { kind: 'number', term, low, high };
}

export function constant(value: bigint): Double {
  return double(value, value, value);
}

/** A bigint's `/`, which rounds towards 0. The divisor is positive. */
export function truncate(term: Int, divisor: Int): Int {
  const parts = multiples(term);
  // z3 is slow to see that a sum of multiples leaves nothing over.
  if (isConstant(divisor) && parts.every(([, factor]) => factor % divisor === 0n)) {
    return parts.reduce<Int>((sum, [part, factor]) => add(sum, multiply(factor / divisor, part)), 0n);
  }
  return floorDivide(add(term, ifElse(less(term, 0n), subtract(divisor, 1n), 0n)), divisor);
}

/** `%`, which keeps the sign of the dividend. */
export function remainder(term: Int, divisor: Int): Int {
  return subtract(term, multiply(divisor, truncate(term, divisor)));
}

export function plus(a: Double, b: Double): Double {
  return double(add(a.term, b.term), a.low + b.low, a.high + b.high);
}

export function minus(a: Double, b: Double): Double {
  return double(subtract(a.term, b.term), a.low - b.high, a.high - b.low);
}

export function times(a: Double, b: Double): Double {
  const corners = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high];
  return double(multiply(a.term, b.term), corners.reduce(min), corners.reduce(max));
}

export function floored({ term, low, high }: Double, divisor: Int): Double {
  if (!isConstant(divisor)) return double(floorDivide(term, divisor), min(low, 0n), max(high, 0n));
  return double(floorDivide(term, divisor), floorDivide(low, divisor) as bigint, floorDivide(high, divisor) as bigint);
}

export function truncated(a: Double, divisor: Int): Double {
  if (!isConstant(divisor)) return double(truncate(a.term, divisor), min(a.low, 0n), max(a.high, 0n));
  return a.low >= 0n ? floored(a, divisor) : double(truncate(a.term, divisor), a.low / divisor, a.high / divisor);
}

export function either(condition: Bool, a: Double, b: Double): Double {
  return double(ifElse(condition, a.term, b.term), min(a.low, b.low), max(a.high, b.high));
}

export function greater(a: Double, b: Double): Double {
  return double(ifElse(less(a.term, b.term), b.term, a.term), max(a.low, b.low), max(a.high, b.high));
}

export function lesser(a: Double, b: Double): Double {
  return double(ifElse(less(a.term, b.term), a.term, b.term), min(a.low, b.low), min(a.high, b.high));
}

export function magnitude({ term, low, high }: Double): Double {
  return double(ifElse(less(term, 0n), subtract(0n, term), term), 0n, max(-low, high));
}

/** The value that equals `a` modulo 2^32, among the 2^32 from `low` up. */
function wrap(a: Double, low: bigint): Double {
  const high = low + WORD - 1n;
  if (a.low >= low && a.high <= high) return a;
  const near = a.low >= low - WORD && a.high <= high + WORD;
  const wrapped = near
    ? add(a.term, ifElse(less(a.term, low), WORD, -WORD))
    : add(modulo(subtract(a.term, low), WORD), low);
  return double(ifElse(within(a.term, low, high), a.term, wrapped), low, high);
}

export function toInt32(a: Double): Double {
  return wrap(a, -SIGN);
}

function bitOf(a: Double, place: bigint): Bool {
  return a.bit?.(place) ?? equal(modulo(floorDivide(a.term, 2n ** place), 2n), 1n);
}

/** `a & b` for two int32 values. Only the last case is slow to reason about. */
function common(a: Double, b: Double): Double {
  for (const [value, mask] of [
    [a, b],
    [b, a],
  ]) {
    if (mask.low >= -1n && mask.high <= 0n) return either(equal(mask.term, 0n), constant(0n), value);
    if (mask.low >= 0n && mask.high <= 1n) return either(bitOf(value, 0n), mask, constant(0n));
    if (!isConstant(mask.term) || value.bit) continue;
    const [ones, zeros] = [mask.term, ~mask.term];
    if (ones > 0n && (ones & (ones + 1n)) === 0n) return double(modulo(value.term, ones + 1n), 0n, ones);
    if (zeros > 0n && (zeros & (zeros + 1n)) === 0n) return times(floored(value, zeros + 1n), constant(zeros + 1n));
  }
  let sum = constant(0n);
  for (let place = 0n; place < 32n; place++) {
    const weight = constant(BigInt.asIntN(32, 2n ** place));
    const both = and(bitOf(a, place), bitOf(b, place));
    if (both !== false) sum = plus(sum, either(both, weight, constant(0n)));
  }
  return sum;
}

export function bitwise(operator: '&' | '|' | '^', left: Double, right: Double): Double {
  const [a, b] = [toInt32(left), toInt32(right)];
  if (operator === '&') return common(a, b);
  if (b.term === 0n) return a;
  // a + b counts the common bits twice, a | b once and a ^ b not at all.
  const term = subtract(add(a.term, b.term), multiply(operator === '|' ? 1n : 2n, common(a, b).term));
  const bit = (place: bigint): Bool => {
    const [p, q] = [bitOf(a, place), bitOf(b, place)];
    return not(operator === '|' ? and(not(p), not(q)) : equal(p, q));
  };
  return { ...double(term, -SIGN, SIGN - 1n), bit };
}

export function shift(operator: '<<' | '>>' | '>>>', a: Double, count: bigint): Double {
  const scale = 2n ** (count & 31n);
  if (operator === '<<') return toInt32(times(toInt32(a), constant(scale)));
  if (scale !== SIGN) return floored(wrap(a, operator === '>>' ? -SIGN : 0n), scale);
  return either(less(toInt32(a).term, 0n), constant(operator === '>>' ? -1n : 1n), constant(0n));
}
