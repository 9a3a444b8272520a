import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canReach, chessboard, createSolver, distance, formatSquare, parseSquare } from '../../src/index.js';
import { codeOf } from '../support/errors.js';
import { checkLegs, search, squaresOf, walk } from '../support/oracle.js';

function checkPairs(board, starts, targets, options) {
  const solver = createSolver({ board });
  for (const from of starts) {
    const reached = search({ board }, from, options);
    for (const to of targets) {
      const moves = reached.get(String(to))?.moves;
      const route = solver.route(from, to);
      const right =
        solver.distance(from, to) === moves &&
        route?.distance === moves &&
        solver.reachesInEven(from, to) === (moves % 2 === 0);
      if (!right) expect.fail(`${from} to ${to} on ${board} takes ${moves}`);
      if (route) walk({ board }, route, from, to);
    }
  }
}

test.each(squaresOf([12, 1]).map(([x]) => x + 1))('every pair on boards %d wide and up to 12 high', (width) => {
  for (let height = 1; height <= 12; height++) {
    const squares = squaresOf([width, height]);
    checkPairs([width, height], squares, squares);
  }
});

test.each([[[40, 2]], [[3, 40]], [[40, 4]]])('every pair on the long board %j', (board) => {
  checkPairs(board, squaresOf(board), squaresOf(board));
});

test('pairs near the edges of the quadrant and the half-plane', () => {
  const squares = squaresOf([9, 9]);
  checkPairs('quadrant', squares, squares, { maxMoves: 9 });
  const shifted = squares.map(([x, y]) => [x - 4, y]);
  checkPairs('half-plane', shifted, shifted, { maxMoves: 9 });
});

test('routes on huge boards keep to the board, in few legs', () => {
  const side = fc.oneof(fc.bigInt(2n, 6n), fc.constant(10n ** 30n), fc.bigInt(7n, 10n ** 18n));
  const along = (size) =>
    fc.oneof(
      fc.bigInt(0n, size - 1n),
      fc.bigInt(0n, 5n).map((gap) => gap % size),
      fc.bigInt(0n, 5n).map((gap) => size - 1n - (gap % size)),
    );
  const question = fc.tuple(side, side).chain((board) => {
    const square = fc.tuple(along(board[0]), along(board[1]));
    return fc.tuple(fc.constant(board), square, square);
  });
  fc.assert(
    fc.property(question, ([board, from, to]) => {
      const solver = createSolver({ board });
      const route = solver.route(from, to);
      expect(route?.distance).toBe(solver.distance(from, to));
      if (!route) return;
      checkLegs({ board }, route, from, to);
      expect(route.legs.length).toBeLessThanOrEqual(8);
      if (route.distance > 5n) expect(route.distance).toBe(distance(from, to));
    }),
    { numRuns: 3000 },
  );
});

test('canReach asks for an even number of moves on 8x8', () => {
  expect([canReach([1, 1], [2, 2]), canReach([4, 5], [6, 6]), canReach('e4', 'E4')]).toEqual([true, false, true]);
  expect(codeOf(() => canReach([0, 0], [8, 0]))).toBe('off-board');
});

test('reachesIn allows spare moves in pairs, if the knight can move at all', () => {
  const possible = [0, 1, 2, 3, 4, 5, 6].filter((moves) => chessboard.reachesIn('a1', 'b2', moves));
  expect(possible).toEqual([4, 6]);
  expect(chessboard.reachesIn('a1', 'b2', 10n ** 30n)).toBe(true);
  const cramped = createSolver({ board: [3, 3] });
  expect([0, 2].map((moves) => cramped.reachesIn('b2', 'b2', moves))).toEqual([true, false]);
  expect(codeOf(() => chessboard.reachesIn('a1', 'b2', -1))).toBe('invalid-input');
});

test.each([[{ bord: [8, 8] }], [{ board: '8x8' }], [{ board: [0, 8] }], [{ board: [8, 1.5] }], [[8, 8]], [null]])(
  'the options %j are refused',
  (options) => expect(codeOf(() => createSolver(options))).toBe('invalid-option'),
);

test('names go on past z, and read back', () => {
  expect([formatSquare([4, 3]), formatSquare([26, 0]), formatSquare([702, 9])]).toEqual(['e4', 'aa1', 'aaa10']);
  fc.assert(
    fc.property(fc.tuple(fc.nat(), fc.nat()), (square) => {
      expect(parseSquare(formatSquare(square).toUpperCase())).toEqual(square);
    }),
  );
  for (const name of ['', 'e', 'e0', '4e', 'e4 ']) expect(codeOf(() => parseSquare(name))).toBe('invalid-square');
});
