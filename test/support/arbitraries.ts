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

const isMove = ([dx, dy]) => dx !== 0 || dy !== 0;
const stepWithin = (most) => squareWithin(-most, most).filter(isMove);

function intoBoxOf(step, square) {
  return square.map((entry, axis) => Math.sign(step[axis]) * (Math.abs(entry) % (Math.abs(step[axis]) + 1)) + 0);
}

/** The squares that a rule passes lie in the box of its step, or if it `strays` anywhere near its start. */
function ruleWith(range, strays) {
  const step = fc.oneof(
    { arbitrary: stepWithin(2), weight: 6 },
    { arbitrary: stepWithin(3), weight: 2 },
    stepWithin(13),
  );
  const via = fc.oneof(fc.constant([]), fc.array(stepWithin(2), { maxLength: 2 }));
  return fc.tuple(step, range, via).map(([step, range, via]) => ({
    step,
    range,
    via: via.map((square) => (strays ? square : intoBoxOf(step, square))).filter(isMove),
  }));
}

function bothWays({ step, range, via }) {
  const viaBack = via.map(([x, y]) => [x - step[0], y - step[1]]).filter(isMove);
  return [
    { step, range, via },
    { step: step.map((entry) => 0 - entry), range, via: viaBack },
  ];
}

/** Pieces as rules with these ranges: one-way, two-way and mirrored, some with two rules for one step or one line. */
export function ruledPiece(ranges) {
  const range = fc.constantFrom(...ranges);
  return fc.constantFrom(false, false, true).chain((strays) => {
    const rule = ruleWith(range, strays);
    const upTo = (maxLength) => fc.array(rule, { minLength: 1, maxLength });
    const withTwin = fc
      .tuple(upTo(4), range, fc.constantFrom(1, 1, 2))
      .map(([rules, range, times]) => [
        ...rules,
        { step: rules[0].step.map((entry) => times * entry), range, via: [] },
      ]);
    return fc.oneof(
      fc.oneof(withTwin, upTo(7)).map((rules) => ({ rules })),
      fc.oneof(withTwin, upTo(3)).map((rules) => ({ rules: rules.flatMap(bothWays) })),
      upTo(3).map((rules) => ({ rules: rules.flatMap((each) => bothWays({ ...each, via: [] })) })),
      upTo(2).map((rules) => ({ rules, mirrored: true })),
    );
  });
}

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

const SIGNS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/** Eight directions, with no cutting of corners. */
export function walker(straight, diagonal) {
  const rules = SIGNS.flatMap(([x, y]) => [
    { step: x === y ? [x, 0] : [0, y], range: 1, via: [], cost: straight },
    {
      step: [x, y],
      range: 1,
      via: [
        [x, 0],
        [0, y],
      ],
      cost: diagonal,
    },
  ]);
  return { rules };
}
