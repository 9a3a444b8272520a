// The shortcuts skip the table of methods. They must give the answers and the errors that the long way gives.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canReach, chessboard, createSolver, formatSquare } from '../../src/index.js';
import { edgySafeInteger } from '../support/arbitraries.js';
import { search, squaresOf } from '../support/oracle.js';

const big = (square) => square.map(BigInt);

function resultOf(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name} ${error.code}: ${error.message}`;
  }
}

test('all pairs on 8x8 match the search, in every spelling', () => {
  const spellings = [(square) => square, big, formatSquare, (square) => formatSquare(square).toUpperCase()];
  for (const from of squaresOf([8, 8])) {
    const reached = search({ board: [8, 8] }, from);
    const moves = squaresOf([8, 8]).map((to) => reached.get(String(to)).moves);
    for (const spell of spellings) {
      const targets = squaresOf([8, 8]).map((to) => spell(to));
      expect(targets.map((to) => Number(chessboard.distance(spell(from), to)))).toEqual(moves);
      expect(targets.map((to) => canReach(spell(from), to))).toEqual(moves.map((count) => count % 2 === 0));
    }
  }
});

test('odd squares get the answer or the error that a route gets', () => {
  const characters = [...'@AHIZ[`ahiz{/0189: \u0141\u0161\u0131'];
  const values = [-1, -0, 7, 8, 0.5, NaN, Infinity, 2 ** 32, 2 ** 53, 1n, -1n, 30n, '1', null, undefined];
  const squares = [
    ...characters.flatMap((file) => characters.map((rank) => file + rank)),
    ...values.flatMap((x) => values.map((y) => [x, y])),
    ...['', 'a', 'a10', 'aa1', [1], [1, 1, 1], Int32Array.of(1, 1), { 0: 1, 1: 1, length: 2 }, null, undefined, 11],
  ];
  const pairs = squares.flatMap((odd) =>
    ['c2', [2, 1], [2n, 1n]].flatMap((plain) => [
      [odd, plain],
      [plain, odd],
    ]),
  );
  const each = (ask) => pairs.map((pair) => resultOf(() => ask(...pair)));
  expect(each(canReach)).toEqual(each((from, to) => Number(chessboard.route(from, to).distance) % 2 === 0));
  for (const board of [[8, 8], [30, 30], [4, 3], 'quadrant', 'half-plane', 'infinite']) {
    const solver = createSolver({ board });
    expect(each(solver.distance)).toEqual(each((from, to) => solver.route(from, to).distance));
    expect(each(solver.reachesInEven)).toEqual(each((from, to) => Number(solver.route(from, to).distance) % 2 === 0));
  }
});

test('numbers agree with bigints where a number type gives out', () => {
  const board = fc.constantFrom('infinite', 'half-plane', 'quadrant', [2n ** 53n, 2n ** 53n], [10n ** 400n, 2n ** 53n]);
  const square = fc.tuple(edgySafeInteger, edgySafeInteger);
  fc.assert(
    fc.property(board, square, square, (board, ...ends) => {
      const [from, to] = board === 'infinite' ? ends : ends.map((end) => end.map(Math.abs));
      const solver = createSolver({ board });
      const moves = Number(solver.route(big(from), big(to)).distance);
      expect(solver.distance(big(from), big(to))).toBe(solver.route(big(from), big(to)).distance);
      expect(solver.reachesInEven(from, to)).toBe([...big(from), ...big(to)].reduce((a, b) => a + b) % 2n === 0n);
      if (Number.isSafeInteger(moves)) expect(solver.distance(from, to)).toBe(moves);
      else expect(() => solver.distance(from, to)).toThrow(/Pass bigints/);
    }),
  );
});

test('all pairs on small boards match the search, in numbers and in bigints', () => {
  const sides = [1, 2, 3, 4, 5, 7];
  for (const board of sides.flatMap((width) => sides.map((height) => [width, height]))) {
    const solver = createSolver({ board });
    const squares = squaresOf(board);
    for (const from of squares) {
      const reached = search({ board }, from);
      const moves = squares.map((to) => reached.get(String(to))?.moves);
      expect(squares.map((to) => solver.distance(from, to))).toEqual(moves);
      expect(squares.map((to) => solver.distance(big(from), big(to)))).toEqual(
        moves.map((count) => (count === undefined ? undefined : BigInt(count))),
      );
      const areEven = moves.map((count) => count % 2 === 0);
      expect(squares.map((to) => solver.reachesInEven(from, to))).toEqual(areEven);
      expect(squares.map((to) => solver.reachesInEven(big(from), big(to)))).toEqual(areEven);
    }
  }
});

test('a diagonal step takes 4 moves from a true corner, and 2 where only the numbers end', () => {
  for (const last of [2 ** 30 - 1, 2 ** 40, 2 ** 53 - 3, 2 ** 53 - 2, 2 ** 53 - 1]) {
    const stepOn = (board) => createSolver({ board }).distance([last, 0], [last - 1, 1]);
    expect([[BigInt(last) + 1n, 9n], [BigInt(last) + 2n, 9n], 'quadrant'].map(stepOn)).toEqual([4, 2, 2]);
  }
});
