export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function min(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function max(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** Sorts upward. */
export function compare(a: bigint, b: bigint): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Rounds down, where `/` truncates. Needs divisor > 0. */
export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  return (dividend < 0n ? dividend - divisor + 1n : dividend) / divisor;
}

/** [g, u, v] with a * u + b * v = g, the greatest common divisor. Needs a, b >= 0. */
export function bezout(a: bigint, b: bigint): [bigint, bigint, bigint] {
  let [row, next] = [
    [a, 1n, 0n],
    [b, 0n, 1n],
  ];
  while (next[0] !== 0n) {
    const times = row[0] / next[0];
    [row, next] = [next, row.map((entry, i) => entry - times * next[i])];
  }
  return row as [bigint, bigint, bigint];
}

/** Needs value >= 0. */
export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}
