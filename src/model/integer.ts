// A caller may pass numbers or bigints. That kind of integer is noted once, where the arguments are read. The methods
// work in bigints, and results are turned back into the caller's kind.
import { KnightpathError, quote, shorten, type ErrorCode } from './errors.js';

/** A whole number. A `number` must be a safe integer, within ±(2^53 - 1), and a `bigint` may have any size. */
export type Integer = number | bigint;

/** The type of a result for arguments of type T: numbers in, number out; bigints in, bigint out. */
export type Like<T extends Integer> = T extends bigint ? bigint : number;

export type IntegerKind = 'number' | 'bigint';

/**
 * A caller's integer as a bigint, or undefined for any other value. It throws for a number that may have been rounded.
 */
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

/** A result in the caller's kind of integer. It throws if a number cannot hold the result exactly. */
export function inKind(value: bigint, kind: IntegerKind): Integer {
  if (kind === 'bigint') return value;
  const rounded = Number(value);
  if (Number.isSafeInteger(rounded)) return rounded;
  throw new KnightpathError(
    'unsafe-integer',
    `The result ${shorten(String(value))} is more than a number holds exactly. Pass bigints.`,
  );
}

export function isEven(value: Integer): boolean {
  return typeof value === 'bigint' ? value % 2n === 0n : (value & 1) === 0;
}
