import fc from 'fast-check';
import { squaresOf } from './oracle.js';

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

export function squareWithin(low, high) {
  return fc.tuple(fc.integer({ min: low, max: high }), fc.integer({ min: low, max: high }));
}

export const stepSet = fc
  .array(
    squareWithin(-3, 3).filter(([dx, dy]) => dx !== 0 || dy !== 0),
    { minLength: 1, maxLength: 7 },
  )
  .map((steps) => ({ steps }));

export const KING = {
  steps: [
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
  ],
};

export const anyPiece = fc.oneof(
  fc.constant([1, 2]),
  fc.constantFrom([0, 1], [1, 1], [1, 3], [2, 3], [1, 4], KING),
  stepSet,
  stepSet.map(({ steps }) => ({ steps: [...steps, ...steps.map(([dx, dy]) => [0 - dx, 0 - dy])] })),
);

/** Obstacles within 0..11 in x and y: clouds, walls, and rings with or without a gap. */
export const layout = fc
  .array(
    fc.oneof(
      fc.array(squareWithin(0, 11), { maxLength: 60, size: 'max' }),
      fc
        .tuple(fc.nat(10), fc.nat(11), fc.boolean())
        .map(([at, gap, upright]) =>
          squaresOf([12, 12]).filter(([x, y]) => (upright ? x - at : y - at) >>> 0 < 2 && (upright ? y : x) !== gap),
        ),
      fc.tuple(squareWithin(3, 8), fc.nat(60)).map(([[centreX, centreY], gap]) =>
        squaresOf([12, 12])
          .filter(([x, y]) => [2, 3].includes(Math.max(Math.abs(x - centreX), Math.abs(y - centreY))))
          .filter((_, i) => i !== gap),
      ),
    ),
    { minLength: 1, maxLength: 2 },
  )
  .map((parts) => parts.flat());
