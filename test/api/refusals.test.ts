// A refusal advises only what helps, and claims only what is true.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { anyPiece, layout, squareWithin } from '../support/arbitraries.js';
import { codeOf, lowerBoundOf, overLimit, refusalOf } from '../support/errors.js';
import { search, squaresOf } from '../support/oracle.js';

const PRIME = 1_000_000_007;
const ORIGIN = [0, 0];
const CLOUD = squaresOf([8, 8])
  .map(([x, y]) => [x + 2, y + 1])
  .filter((_, i) => i % 3 > 0);

/** Does what each refusal advises, modulo first, until there is an answer. Gives the remedies that it took. */
function followAdvice(setting, ask) {
  const taken = [];
  let { maxVisited } = setting;
  let modulo;
  for (;;) {
    const refusal = refusalOf(() => ask(createSolver({ ...setting, maxVisited }), { modulo }));
    if (!refusal) return taken;
    assert.equal(refusal.code, 'limit-exceeded');
    const [remedy] = refusal.remedies;
    if (!remedy && taken.length === 0) return taken;
    assert.ok(remedy, `After ${taken.join(', ')}, nothing is advised.`);
    assert.ok(remedy === 'modulo' ? !modulo : maxVisited < 1e7, `${remedy} is advised after ${taken.join(', ')}.`);
    taken.push(remedy);
    if (remedy === 'modulo') modulo = PRIME;
    else maxVisited *= 10;
  }
}

describe('advice leads to an answer', () => {
  const SETTINGS = [
    { board: [40, 40], blocked: CLOUD },
    { board: [300, 300], piece: 'horse', blocked: CLOUD },
    { board: [40, 40], piece: 'rook', blocked: CLOUD },
    { board: [1e9, 10], piece: 'zebra' },
    { board: 'quadrant', blocked: CLOUD },
    { board: 'half-plane', piece: 'king', blocked: CLOUD },
    { piece: 'zebra', blocked: CLOUD },
    { piece: 'horse', blocked: [[1, 0]] },
  ];
  const QUESTIONS = {
    route: (solver, to) => solver.route(ORIGIN, to),
    nearest: (solver, to) => solver.nearest([ORIGIN, [0, 1]], [to, [to[0], 0]]),
    visitAll: (solver, to) => solver.visitAll(ORIGIN, [to, [10, 9], [20, 0]]),
    field: (solver, to) => solver.field(ORIGIN, { window: { corner: to, width: 2, height: 1 } }),
    reachesIn: (solver, to) => solver.reachesIn(ORIGIN, to, to[0] + 1),
    countWithin: (solver, to) => solver.countWithin(ORIGIN, to[0]),
    countRoutes: (solver, to, options) => solver.countRoutes(ORIGIN, to, options),
    countWalks: (solver, to, options) => solver.countWalks(ORIGIN, to[0] - 20, options),
  };

  test.each(Object.keys(QUESTIONS))('for %s', (name) => {
    let advised = 0;
    for (const setting of SETTINGS) {
      const isLong = !Array.isArray(setting.board) || setting.board[0] === 1e9;
      for (const to of [[35, 8], ...(isLong ? [[1e9 - 2, 8]] : [])]) {
        // A count starts from the distance. Until that is found, nothing is known of what the count would need.
        const maxVisited = name === 'countRoutes' && to[0] > 1000 ? 20_000 : 20;
        try {
          const ask = (solver, options) => QUESTIONS[name](solver, to, options);
          if (followAdvice({ ...setting, maxVisited }, ask).length > 0) advised++;
        } catch (cause) {
          throw new Error(`${setting.piece} on ${setting.board} to ${to}`, { cause });
        }
      }
    }
    expect(advised).toBeGreaterThanOrEqual(3);
  });

  test.each([
    ['routes on the plane', {}, (solver, options) => solver.countRoutes(ORIGIN, [1e9, 0], options)],
    ['routes on a thin board', { board: [1e9, 3] }, (solver, options) => solver.countRoutes(ORIGIN, [1e8, 0], options)],
    ['walks on the plane', {}, (solver, options) => solver.countWalks(ORIGIN, 1e9, options)],
    ['walks on a chessboard', { board: [8, 8] }, (solver, options) => solver.countWalks(ORIGIN, 10n ** 18n, options)],
  ])('for %s, by a modulus alone', (_, setting, ask) => {
    expect(followAdvice(setting, ask)).toEqual(['modulo']);
  });
});

test.each([
  [{ board: [1000, 1000] }, (solver) => solver.countWalks(ORIGIN, 10n ** 18n, { modulo: 1e9 })],
  [{ board: [1e9, 1e9], piece: 'rook' }, (solver) => solver.countWithin(ORIGIN, 1)],
])('nothing is advised where nothing can help: %j', (setting, ask) => {
  expect(refusalOf(() => ask(createSolver(setting)))).toEqual(overLimit());
});

describe('a refused route or distance carries a true lower bound', () => {
  test('for a rook with a budget of 3', () => {
    const rook = (blocked) => createSolver({ board: [8, 8], piece: 'rook', blocked, maxVisited: 3 });
    expect(rook(['c3']).route('a1', 'h8').distance).toBe(2);
    // Here it needs more moves than crossing its lines can find.
    const blocked = [
      [0, 1],
      [2, 0],
      [7, 6],
      [5, 7],
      [1, 3],
      [6, 4],
      [3, 1],
      [4, 2],
    ];
    const { moves } = search({ board: [8, 8], piece: { betza: 'R' }, blocked }, ORIGIN).get('7,7');
    const ask = () => rook(blocked).route('a1', 'h8');
    expect(refusalOf(ask)).toEqual(overLimit('larger budget'));
    expect(lowerBoundOf(ask)).toBeGreaterThanOrEqual(3n);
    expect(lowerBoundOf(ask)).toBeLessThanOrEqual(moves);
  });

  test('for any piece and board', () => {
    const inBetza = (...pieces) => fc.constantFrom(...pieces.map((betza) => ({ betza })));
    const settings = fc.oneof(
      fc.record({ board: fc.constantFrom([12, 12], [14, 13]), piece: inBetza('R', 'B', 'NN', 'nN'), blocked: layout }),
      fc.record({
        board: fc.constantFrom([12, 12], [60, 60], [1e9, 12], 'quadrant', 'infinite'),
        piece: fc.oneof(anyPiece, inBetza('nN', 'R2')),
        blocked: layout,
      }),
    );
    const inside = (square) => square.every((value) => value >= -16 && value <= 27);
    const end = squareWithin(0, 11);
    let refused = 0;
    for (const [setting, from, to, maxVisited] of fc.sample(
      fc.tuple(settings, end, end, fc.constantFrom(1, 5, 20, 60)),
      300,
    )) {
      const solver = createSolver({ ...setting, maxVisited });
      const refusals = [() => solver.route(from, to), () => solver.distance(from, to)].filter(codeOf);
      if (refusals.length === 0) continue;
      refused++;
      const moves = search(setting, from, { inside }).get(String(to))?.moves ?? Infinity;
      for (const bound of refusals.map(lowerBoundOf)) {
        assert.ok(
          bound >= 1n && bound <= moves,
          JSON.stringify({ bound: String(bound), moves, from, to, maxVisited, setting }),
        );
      }
    }
    expect(refused).toBeGreaterThan(40);
  });
});

describe('a small budget is enough for a question that takes few squares', () => {
  const reachedFrom = (setting, from) => search(setting, from, { maxMoves: 12 });
  const stepsIn = (text) => ({ steps: text.split(' ').map((step) => step.split(',').map(Number)) });

  test('the nearest target on a small, empty grid', () => {
    const setting = { board: [16, 16] };
    const { distance } = createSolver({ ...setting, maxVisited: 30 }).nearest([[11, 4]], [[0, 10]]);
    expect(distance).toBe(reachedFrom(setting, [11, 4]).get('0,10').moves);
  });

  test("a king's visit, which tries straight routes first", () => {
    const king = createSolver({ board: 'quadrant', piece: 'king', maxVisited: 30 });
    expect(
      king.visitAll(
        [0, 6],
        [
          [5, 0],
          [0, 1],
        ],
        { closed: true },
      ).distance,
    ).toBe(6 + 5 + 5);
  });

  test('a count of few routes, after other methods have spent their share', () => {
    const setting = { board: [1e9, 4], piece: stepsIn('-3,2 2,0 0,-2') };
    const count = createSolver({ ...setting, maxVisited: 30 }).countRoutes([4, 0], [0, 2], { modulo: 1000 });
    expect(count).toBe(reachedFrom(setting, [4, 0]).get('0,2').routes);
  });

  test('a field that reaches few squares of its box', () => {
    const setting = { board: 'half-plane', piece: [4, 11] };
    const { moves } = createSolver({ ...setting, maxVisited: 300 }).field([1, 0], { maxMoves: 5 });
    expect(moves.filter((entry) => entry >= 0)).toHaveLength(search(setting, [1, 0], { maxMoves: 5 }).size);
  });
});
