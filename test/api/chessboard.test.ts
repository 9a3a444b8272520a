// `chessboard` has only a few of the methods, to keep a bundle small. It must still answer as a full solver does.
import { expect, test } from 'vitest';
import { chessboard, createSolver } from '../../src/index.js';
import { refusalOf } from '../support/errors.js';
import { squaresOf, walk } from '../support/oracle.js';

const solver = createSolver({ board: [8, 8] });
const SQUARES = squaresOf([8, 8]);
const LENGTHS = [0, 1, 2, 3, 6, 7, 100, 1001, 10n ** 18n, 10n ** 18n + 1n];

/** Any shortest route will do. */
function lengthOfLegal(route) {
  walk({ board: [8, 8] }, route, route.from, route.to);
  return route.distance;
}

/** Each asks one solver about two squares and a number of moves. */
const QUESTIONS = {
  distance: (asked, from, to) => asked.distance(from, to),
  route: (asked, from, to) => asked.route(from, to).legs,
  nearest: (asked, from, to) => lengthOfLegal(asked.nearest([from, [7, 0]], [to, [0, 7]])),
  movesFrom: (asked, from) => asked.movesFrom(from),
  reachesInEven: (asked, from, to) => asked.reachesInEven(from, to),
  reachesIn: (asked, from, to, moves) => asked.reachesIn(from, to, moves),
  checkRoute: (asked, from, to) => [asked.checkRoute([from, to]), asked.checkRoute(solver.route(from, to))],
  field: (asked, from, to, maxMoves) => [
    asked.field(from),
    asked.field([from, to], { maxMoves }),
    asked.field(from, { window: { corner: to, width: 3, height: 4 }, maxMoves }),
  ],
  visitAll: (asked, from, to) =>
    [{}, { closed: true }, { ordered: true }].map(
      (options) => asked.visitAll(from, [to, [3, 3], [7, 1]], options).legs,
    ),
  countRoutes: (asked, from, to) => [asked.countRoutes(from, to), asked.countRoutes(from, to, { modulo: 7 })],
  routes: (asked, from, to) => Array.from(asked.routes(from, to), (route) => [...route].join(' ')).sort(),
  countWithin: (asked, from, _, moves) => asked.countWithin(from, moves),
  countWalks: (asked, from, to, moves) =>
    [{}, { to }, { to, modulo: 1_000_000_007 }].map((options) => {
      let count;
      return refusalOf(() => (count = asked.countWalks(from, moves, options))) ?? count;
    }),
};

test.each(Object.keys(solver))('chessboard.%s answers as a solver for 8x8 does', (name) => {
  SQUARES.forEach((from, i) => {
    for (const turn of [0, 1, 2]) {
      const asked = [from, SQUARES[(11 * i + 24 * turn) % 64], LENGTHS[(i + 3 * turn) % LENGTHS.length]];
      expect(QUESTIONS[name](chessboard, ...asked), asked.join(' ')).toEqual(QUESTIONS[name](solver, ...asked));
    }
  });
});
