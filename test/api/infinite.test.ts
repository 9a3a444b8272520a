import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, route } from '../../src/index.js';
import { midlineRuns } from '../../src/methods/formula/midline.js';
import { lengthOf } from '../../src/model/run.js';
import { edgyBigint, edgySafeInteger } from '../support/arbitraries.js';
import { codeOf } from '../support/errors.js';
import { checkLegs, search, walk } from '../support/oracle.js';

const MAX = Number.MAX_SAFE_INTEGER;

test('distance and route match the search on every square within 40 moves', () => {
  for (const { square, moves } of search({}, [3, -5], { maxMoves: 40 }).values()) {
    const found = route([3, -5], square);
    if (distance([3, -5], square) !== moves || found.distance !== moves) expect.fail(`${square} takes ${moves}`);
    walk({}, found, [3, -5], square);
  }
});

test('numbers give what the midline method gives in bigints, at the edges of int32 and of doubles', () => {
  const square = fc.tuple(edgySafeInteger, edgySafeInteger);
  fc.assert(
    fc.property(square, square, (from, to) => {
      const exact = lengthOf(midlineRuns(BigInt(to[0]) - BigInt(from[0]), BigInt(to[1]) - BigInt(from[1])));
      expect(distance(from.map(BigInt), to.map(BigInt))).toBe(exact);
      if (exact <= MAX) expect(distance(from, to)).toBe(Number(exact));
      else expect(codeOf(() => distance(from, to))).toBe('unsafe-integer');
    }),
    { numRuns: 20_000 },
  );
});

test.each([
  [[0, 0], [9007199254740984, 9007199254740983], 6004799503160657],
  [[-2, 0], [MAX, 0], 4503599627370497],
  [[-(2 ** 31), -(2 ** 31)], [2 ** 31 - 1, 2 ** 31 - 1], 2863311530],
  [[-0, 0], [0, -0], 0],
])('%j to %j is %d', (from, to, moves) => expect(distance(from, to)).toBe(moves));

describe('a far route', () => {
  const square = fc.tuple(edgyBigint, edgyBigint);

  test('is legal, shortest and has few legs', () => {
    fc.assert(
      fc.property(square, square, (from, to) => {
        const found = route(from, to);
        checkLegs({}, found, from, to);
        expect(found.distance).toBe(distance(from, to));
        expect(found.legs.length).toBeLessThanOrEqual(7);
        expect(found.squareAt(found.distance)).toEqual(to);
      }),
    );
  });

  test('is iterated lazily', () => {
    const [first, second] = route([0n, 0n], [2n * 10n ** 30n, 10n ** 30n]);
    expect([first, second]).toEqual([
      [0n, 0n],
      [2n, 1n],
    ]);
  });
});

test('squareAt agrees with iteration, and is undefined outside the route', () => {
  const found = route([5, 5], [-30, 9]);
  expect([...found].map((_, move) => found.squareAt(move))).toEqual([...found]);
  expect([found.squareAt(-1), found.squareAt(found.distance + 1)]).toEqual([undefined, undefined]);
  expect(codeOf(() => found.squareAt(1.5))).toBe('invalid-input');
});

test.each([
  [[0, 0.5], 'invalid-square'],
  [[0, NaN], 'invalid-square'],
  [[0, Infinity], 'invalid-square'],
  [['1', '2'], 'invalid-square'],
  [[1, 2n], 'invalid-square'],
  [[1n, 2n], 'invalid-square'],
  [[1, 2, 3], 'invalid-square'],
  [null, 'invalid-square'],
  [[2 ** 53, 0], 'unsafe-integer'],
])('the square %s is refused as %s', (square, code) => {
  expect(codeOf(() => distance([0, 0], square))).toBe(code);
  expect(codeOf(() => route(square, [0, 0]))).toBe(code);
});

test('a name is refused with a pointer to the chessboard', () => {
  expect(() => distance('a1', 'b2')).toThrow(/chessboard/);
});
