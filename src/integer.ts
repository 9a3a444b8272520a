// Numbers or bigints is decided once, at the door: the methods work in bigints, and results go back in the caller's kind.
import { KnightpathError, quote, shorten, type ErrorCode } from './errors.js';

export type Integer = number | bigint;

/** The type of a result for arguments of type T: numbers in, number out; bigints in, bigint out. */
export type Like<T extends Integer> = T extends bigint ? bigint : number;

export type Kind = 'number' | 'bigint';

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

/** A caller's integer as a bigint, or undefined if it is no integer. A number that may have been rounded throws. */
export function toBigint(value: unknown): bigint | undefined {
  if (typeof value === 'bigint') return value;
  if (Number.isSafeInteger(value)) return BigInt(value as number);
  if (!Number.isInteger(value)) return undefined;
  throw new KnightpathError(
    'unsafe-integer',
    `${quote(value)} is beyond 2^53 - 1, where numbers are rounded. Pass bigints.`,
  );
}

export function readAtLeast(least: bigint, value: unknown, name: string, code: ErrorCode = 'invalid-option'): bigint {
  const integer = toBigint(value);
  if (integer !== undefined && integer >= least) return integer;
  throw new KnightpathError(code, `${name} must be a whole number of at least ${least}, not ${quote(value)}.`);
}

export function inKind(value: bigint, kind: Kind): Integer {
  if (kind === 'bigint') return value;
  const rounded = Number(value);
  if (Number.isSafeInteger(rounded)) return rounded;
  throw new KnightpathError(
    'unsafe-integer',
    `The result ${shorten(String(value))} is more than a number holds exactly. Pass bigints.`,
  );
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
