import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { anyPiece, layout, squareWithin } from '../support/arbitraries.js';
import { knightpath } from '../support/cli.js';
import { codeOf, overLimit, refusalOf } from '../support/errors.js';
import { freeIn, movesIn, search, squaresOf, walk } from '../support/oracle.js';

const term = fc.tuple(
  fc.constantFrom('', '', 'n'),
  fc.constantFrom(...'WFDNAHCLZJGKRBQ', 'NN', 'DD'),
  fc.constantFrom('', '', '2', '3'),
);
const betza = fc
  .uniqueArray(term, { minLength: 1, maxLength: 3, selector: ([, atom]) => atom[0] })
  .map((terms) => ({ betza: terms.flat().join('') }));
const square = squareWithin(0, 11);
const squares = fc.array(square, { minLength: 1, maxLength: 5 });
const blocked = fc.oneof(fc.constant([]), layout);
const fewestOf = (lengths) => lengths.filter((moves) => moves !== undefined).sort((a, b) => a - b)[0];

test('every Betza piece agrees with the oracle on a grid', () => {
  fc.assert(
    fc.property(betza, blocked, square, square, (piece, blocked, from, to) => {
      const setting = { board: [12, 13], piece, blocked };
      const solver = createSolver(setting);
      const reached = search(setting, from);
      const { moves, routes = 0n } = reached.get(String(to)) ?? {};
      assert.deepEqual(solver.movesFrom(from).sort(), reached.size > 0 ? movesIn(setting)(from).sort() : []);
      assert.deepEqual([solver.distance(from, to), solver.countRoutes(from, to)], [moves, routes]);
      if (moves !== undefined) walk(setting, solver.route(from, to), from, to);
      assert.deepEqual(
        [...solver.field(from).moves],
        squaresOf([12, 13]).map((at) => reached.get(String(at))?.moves ?? -1),
      );
      assert.equal(solver.countWithin(from, 2, { modulo: 7 }), BigInt(search(setting, from, { maxMoves: 2 }).size % 7));
    }),
    { numRuns: 150 },
  );
});

test('nearest, fields from many starts and ordered stops agree with single distances', () => {
  const piece = fc.oneof(fc.constant([1, 2]), anyPiece, fc.constantFrom({ betza: 'nN' }, { betza: 'R2' }));
  const board = fc.constantFrom([12, 12], [40, 40], 'quadrant', 'infinite');
  let asked = 0;
  let refused = 0;
  fc.assert(
    fc.property(board, piece, blocked, squares, squares, (board, piece, blocked, starts, targets) => {
      const setting = { board, piece, blocked, maxVisited: 30_000 };
      const solver = createSolver(setting);
      asked++;
      const code = codeOf(() => {
        const route = solver.nearest(starts, targets);
        assert.equal(
          route?.distance,
          fewestOf(starts.flatMap((from) => targets.map((to) => solver.distance(from, to)))),
        );
        if (route)
          walk(
            setting,
            route,
            starts.find((at) => `${at}` === `${route.from}`),
            targets.find((at) => `${at}` === `${route.to}`),
          );

        const floods = starts.map((from) => search(setting, from, { maxMoves: 3 }));
        const { moves } = solver.field(starts, { window: { corner: [0, 0], width: 12, height: 12 }, maxMoves: 3 });
        assert.deepEqual(
          [...moves],
          squaresOf([12, 12]).map((at) => fewestOf(floods.map((each) => each.get(String(at))?.moves)) ?? -1),
        );

        const stops = [starts[0], ...targets, starts[0]];
        const total = targets
          .concat([starts[0]])
          .reduce((sum, to, i) => sum + (solver.distance(stops[i], to) ?? NaN), 0);
        assert.equal(solver.visitAll(starts[0], targets, { ordered: true, closed: true })?.distance ?? NaN, total);
      });
      if (code) refused += 1;
      if (code) assert.ok(code === 'limit-exceeded' && !Array.isArray(board));
    }),
    { numRuns: 150 },
  );
  expect(refused).toBeLessThan(asked / 10);
});

describe('on boards larger than a grid', () => {
  test('riders are right, and seldom refused', () => {
    let asked = 0;
    let refused = 0;
    const riders = fc.constantFrom('R', 'B', 'Q', 'RN', 'QN', 'NN').map((betza) => ({ betza }));
    fc.assert(
      fc.property(riders, fc.array(square, { maxLength: 12 }), square, square, (piece, blocked, from, to) => {
        const setting = { board: 'quadrant', piece, blocked };
        asked++;
        const code = codeOf(() => {
          const route = createSolver(setting).route(from, to);
          assert.equal(route?.distance, createSolver({ ...setting, board: [300, 300] }).distance(from, to));
          if (route && freeIn(setting)(to)) walk(setting, route, from, to);
        });
        if (code) refused++;
      }),
    );
    expect(refused).toBeLessThan(asked / 10);
  });

  test('far ends are answered', () => {
    const far = [10n ** 18n, 7n];
    const distance = (piece, blocked) => createSolver({ piece, blocked }).distance([0n, 0n], far);
    expect(['rook', 'bishop', 'queen', 'king', 'horse'].map((piece) => distance(piece))).toEqual([
      2n,
      undefined,
      2n,
      far[0],
      far[0] / 2n + 1n,
    ]);
    expect(
      distance('rook', [
        [5, 0],
        [0, 5],
      ]),
    ).toBe(3n);
    expect(distance('horse', [[50, 3]])).toBe(far[0] / 2n + 1n);
    const horse = createSolver({ piece: 'horse', blocked: [[1, 0]] });
    expect(refusalOf(() => horse.countWithin([0, 0], 1e9))).toEqual(overLimit());
    const rook = createSolver({ piece: 'rook' });
    expect([
      rook.reachesInEven([0, 0], [1, 0]),
      rook.reachesIn([0, 0], [5, 0], 2),
      rook.reachesIn([0, 0], [1, 0], 4),
    ]).toEqual([true, true, true]);
    // The second target is down a corridor, where no method settles it.
    const corridors = Array.from({ length: 30 }, (_, i) => [
      [i, 1],
      [i, -1],
      [1000 - i, 99],
      [1000 - i, 101],
    ]).flat();
    expect(
      createSolver({ piece: 'rook', blocked: [[-1, 0], [1001, 100], ...corridors] }).nearest(
        [[0, 0]],
        [
          [1000, 100],
          [5, 0],
        ],
      ).to,
    ).toEqual([5, 0]);
    expect(refusalOf(() => createSolver({ piece: 'rook' }).movesFrom([0, 0]))).toEqual(overLimit());
    const { moves } = createSolver({ piece: 'bishop' }).field([0, 0], {
      window: { corner: [0, 1], width: 4, height: 1 },
    });
    expect([...moves]).toEqual([-1, 1, -1, 2]);
  });

  test('nearest is arithmetic for long lists', () => {
    const starts = Array.from({ length: 5000 }, (_, i) => [1e9 * i, 0]);
    const targets = starts.map(([x], i) => [x + 2, i === 4321 ? 1 : 1000]);
    expect([...createSolver().nearest(starts, targets)]).toEqual([
      [4321e9, 0],
      [4321e9 + 2, 1],
    ]);
    const { moves } = createSolver().field(
      [
        [0, 0],
        [1e15, 0],
      ],
      { window: { corner: [1e15 - 5, -5], width: 11, height: 11 } },
    );
    expect(moves).toEqual(createSolver().field([5, 5], { window: { corner: [0, 0], width: 11, height: 11 } }).moves);
  });
});

test.each([
  ['route a1 c2 --piece horse --block b1', /^3 moves/],
  ['distance a1 h8 --piece BN', /^1\n/],
  ['check-route a1 a8 --piece Rook --block a4', /passes a blocked square/],
  ['field a1 c1 --board 3x2 --piece W', /^1 2 1\n0 1 0\n$/],
  ['visit a1 h8 b3 --ordered', /^11 moves/],
  ['visit a1 h8 c5 --nearest', /^2 moves\na1 b3 c5/],
  ['within a1 9 --modulo 10', /^4\n/],
])('knightpath %s', (args, output) => expect(knightpath(args).stdout).toMatch(output));
