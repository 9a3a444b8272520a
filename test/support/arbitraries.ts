import fc from 'fast-check';

const MAX = BigInt(Number.MAX_SAFE_INTEGER);

/** Integers that crowd round the places where a number type gives out. */
export const edgyBigint = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(0n, 2n ** 30n, 2n ** 31n, 2n ** 32n, 2n ** 52n, 2n ** 53n, 10n ** 30n),
      fc.bigInt(0n, 2n ** 32n),
      fc.bigInt(0n, MAX),
    ),
    fc.bigInt(-9n, 9n),
    fc.constantFrom(1n, -1n),
  )
  .map(([edge, offset, sign]) => sign * (edge + offset));

export const edgySafeInteger = edgyBigint.filter((value) => value >= -MAX && value <= MAX).map(Number);
