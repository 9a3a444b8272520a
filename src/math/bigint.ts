export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function min(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function max(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** A comparator that sorts in ascending order. */
export function compare(a: bigint, b: bigint): number {
  if (a < b) return -1;
  return a > b ? 1 : 0;
}

/** The quotient rounded down, whereas `/` rounds toward zero. Needs divisor > 0. */
export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  return (dividend < 0n ? dividend - divisor + 1n : dividend) / divisor;
}

/** The extended Euclidean algorithm. It gives [gcd, u, v] with a * u + b * v = gcd. Needs a, b >= 0. */
export function bezout(a: bigint, b: bigint): [bigint, bigint, bigint] {
  // Each row is [remainder, u, v] with a * u + b * v = remainder.
  let row = [a, 1n, 0n];
  let next = [b, 0n, 1n];
  while (next[0] !== 0n) {
    const quotient = row[0] / next[0];
    const reduced = row.map((entry, i) => entry - quotient * next[i]);
    row = next;
    next = reduced;
  }
  return row as [bigint, bigint, bigint];
}

/** Needs value >= 0. */
export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}
