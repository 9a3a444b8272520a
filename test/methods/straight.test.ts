// Among equal routes on an open board, a piece that can go straight does.
import { expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { KING } from '../support/arbitraries.js';
import { squaresOf, walk } from '../support/oracle.js';

const DIRECTIONS = KING.steps;
const PIECES = [KING, ...['K', 'K2', 'Q3', 'R2F', 'WFD', 'Q'].map((betza) => ({ betza }))];

/** Whether all of a route's moves go one way. */
function isStraight({ legs }, [dx, dy]) {
  const goesAlong = ([x, y]) => x * dy === y * dx && x * dx + y * dy > 0;
  return legs.every(({ steps }) => steps.every(goesAlong));
}

test('the king goes from a1 to h1 along the first rank', () => {
  expect([...createSolver({ board: [8, 8], piece: 'king' }).route('a1', 'h1')]).toEqual(squaresOf([8, 1]));
});

test.each([[[15, 15]], [[100, 100]], [[3000, 3000]], [[1e9, 15]], [[1e9, 1e9]], ['quadrant'], ['infinite']])(
  'so do its kin, along every rank, file and diagonal of %j',
  (board) => {
    for (const piece of PIECES) {
      const solver = createSolver({ board, piece });
      for (const direction of DIRECTIONS) {
        for (const length of [2, 5, 7]) {
          const to = direction.map((entry) => 7 + length * entry);
          const route = solver.route([7, 7], to);
          walk({ board, piece }, route, [7, 7], to);
          expect(route.distance).toBe(solver.distance([7, 7], to));
          expect(isStraight(route, direction), `${JSON.stringify(piece)} to ${to}`).toBe(true);
        }
      }
    }
  },
);

test('the king goes straight however far, whatever its budget, and past obstacles that are not in its way', () => {
  for (const options of [{}, { maxVisited: 10 }, { blocked: [[3, 1]] }, { board: [8, 8], blocked: [[3, 1]] }]) {
    const to = options.board ? [7, 0] : [1e15, 0];
    expect(isStraight(createSolver({ piece: 'king', ...options }).route([0, 0], to), [1, 0])).toBe(true);
  }
});

test('it goes straight in a visit, to the nearest target, and first of all its routes', () => {
  for (const board of [[8, 8], [100, 100], 'infinite']) {
    const king = createSolver({ board, piece: 'king' });
    const [first] = king.routes([0, 0], [7, 0]);
    const routes = [
      first,
      king.visitAll(
        [0, 0],
        [
          [7, 0],
          [4, 0],
        ],
      ),
      king.nearest(
        [[0, 0]],
        [
          [6, 0],
          [7, 7],
        ],
      ),
    ];
    expect(
      routes.map((route) => isStraight(route, [1, 0])),
      String(board),
    ).toEqual([true, true, true]);
  }
});

test('a straight route is not taken where another is shorter', () => {
  expect(createSolver({ board: [8, 8], piece: { betza: 'WN' } }).route('a1', 'e1').distance).toBe(2);
});
