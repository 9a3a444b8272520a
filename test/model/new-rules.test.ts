// A new kind of rule is slow, never wrong. Rules here have fields that only rule.ts and successors.ts are taught, as
// whoever adds a kind of rule would teach them. A method that read `step`, `range` and `via` itself would ignore them.
//
//   fromRank, toRank   The move must start, or end, on a rank of that parity. This takes moves away.
//   orLeap             The piece may make this leap in place of the step. This adds moves.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { expect, test, vi } from 'vitest';
import { createSolver } from '../../src/index.js';
import { createTerrain } from '../../src/terrain/index.js';
import { checkTour, findTour } from '../../src/tour/index.js';
import { squareWithin } from '../support/arbitraries.js';
import { codeOf } from '../support/errors.js';
import { cheapestFrom, freeIn, movesIn, rulesOf, squaresOf, walk } from '../support/oracle.js';
import { checksOf, sorted } from '../support/solver-checks.js';

// This mock lets the tests pass rules with new fields to the public functions, as the option `betza`.
vi.mock('../../src/model/betza.js', () => ({
  betzaRules: (rules) => rules.map((rule) => ({ ...rule, cost: undefined })),
}));

vi.mock('../../src/model/rule.js', async (importOriginal) => {
  const model = await importOriginal();
  const reverse = (rule) => ({
    ...model.reverse(rule),
    fromRank: rule.toRank,
    toRank: rule.fromRank,
    orLeap: rule.orLeap?.map((entry) => 0 - entry),
  });
  return { ...model, reverse };
});

vi.mock('../../src/model/successors.js', async (importOriginal) => {
  const model = await importOriginal();
  function successorsAround(problem, origin, budget) {
    const alone = (rule) => model.successorsAround({ ...problem, piece: { rules: [rule] } }, origin, budget);
    const isOnRank = (y, parity) => parity === undefined || ((y + Number(origin[1] % 2n)) & 1) === parity;
    const ways = problem.piece.rules.flatMap((rule) => [
      { rule, follow: alone(rule) },
      ...(rule.orLeap ? [{ rule, follow: alone({ step: rule.orLeap, range: 1, via: [] }) }] : []),
    ]);
    return (fromX, fromY, visit) => {
      const landings = new Map();
      for (const { rule, follow } of ways) {
        if (!isOnRank(fromY, rule.fromRank)) continue;
        follow(fromX, fromY, (x, y) => isOnRank(y, rule.toRank) && landings.set(`${x},${y}`, [x, y]));
      }
      for (const [x, y] of landings.values()) visit(x, y);
    };
  }
  return { ...model, successorsAround };
});

/** The oracle's setting, with its own reading of the new fields. */
function settingOf(board, rules, blocked) {
  const readings = rules.map((rule) => {
    const leap = rule.orLeap ? [{ step: rule.orLeap, range: 1, via: [] }] : [];
    return { ...rule, landingsFrom: movesIn({ board, blocked, piece: { rules: [rule, ...leap] } }) };
  });
  const allows = (parity, [, y]) => parity === undefined || Math.abs(y % 2) === parity;
  function movesFrom(from) {
    const landings = readings
      .filter(({ fromRank }) => allows(fromRank, from))
      .flatMap(({ toRank, landingsFrom }) => landingsFrom(from).filter((to) => allows(toRank, to)));
    return [...new Map(landings.map((to) => [String(to), to])).values()];
  }
  return { board, blocked, movesFrom };
}

/** Each changes the rules of a known piece. The first two leave it symmetric, if its steps keep or change rank alike. */
const CHANGES = [
  (rule) => (rule.step[1] === 0 || Math.abs(rule.step[1]) === 2 ? { ...rule, fromRank: 0, toRank: 0 } : rule),
  (rule) =>
    rule.step[0] * rule.step[1] >= 0
      ? { ...rule, orLeap: [3 * Math.sign(rule.step[0]), 2 * Math.sign(rule.step[1])] }
      : rule,
  (rule) => (rule.step[0] > 0 ? { ...rule, fromRank: 1 } : rule),
  (rule, i) => (i === 0 ? { ...rule, orLeap: [3, 3] } : rule),
];

const changed = (...pieces) =>
  fc
    .tuple(fc.constantFrom(...pieces), fc.constantFrom(...CHANGES))
    .map(([betza, change]) => rulesOf({ piece: { betza } }).map(change))
    .filter((rules) => rules.some((rule) => Object.keys(rule).length > 4));
const shortMovers = changed('N', 'N', 'nN', 'K', 'W', 'Z', 'R2');
const riders = changed('R', 'B', 'Q', 'NN');
const square = squareWithin(0, 5);
const blocked = fc.oneof(fc.constant([]), fc.array(square, { maxLength: 6 }));

test.each([
  [
    'short moves on small boards',
    shortMovers,
    [
      [6, 6],
      [8, 8],
      [12, 6],
    ],
    Infinity,
  ],
  [
    'riders on small boards',
    riders,
    [
      [6, 6],
      [8, 8],
    ],
    Infinity,
  ],
  [
    'short moves on large boards',
    shortMovers,
    [
      [60, 60],
      [3000, 3000],
      [1e9, 6],
      [1e9, 1e9],
    ],
    4,
  ],
  ['short moves on open boards', shortMovers, ['infinite', 'half-plane', 'quadrant'], 4],
  ['riders on a large board', changed('R', 'B'), [[51, 50]], 2],
])('a solver respects the new fields, and refuses nothing: %s', (_, pieces, boards, maxMoves) => {
  const cases = fc.tuple(fc.constantFrom(...boards), pieces, blocked, square, square);
  fc.assert(
    fc.property(cases, ([board, rules, blocked, from, to]) => {
      const setting = settingOf(board, rules, blocked);
      fc.pre(freeIn(setting)(from));
      const solver = createSolver({ board, piece: { betza: rules }, blocked });
      for (const check of checksOf(solver, setting, from, to, maxMoves)) check();
    }),
    { numRuns: maxMoves === 2 ? 8 : 40 },
  );
});

test('a piece that the new fields hold still cannot spend moves going to and fro', () => {
  const piece = { betza: rulesOf({ piece: { betza: 'DD' } }).map(CHANGES[0]) };
  const solver = createSolver({ board: [8, 8], piece });
  const comesBack = (square) => [2, 3].map((moves) => solver.reachesIn(square, square, moves));
  expect([comesBack([0, 0]), comesBack([0, 1])]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('what only a quick method could answer is refused, and not answered for the plain piece', () => {
  const solverFor = (betza, board) =>
    createSolver({ board, piece: { betza: rulesOf({ piece: { betza } }).map(CHANGES[2]) }, maxVisited: 3000 });
  for (const board of ['infinite', 'quadrant', [1e9, 1e9], [1e9, 8], [3000, 3000]]) {
    for (const betza of ['N', 'Z', 'K', 'nN']) {
      const solver = solverFor(betza, board);
      const questions = [
        () => solver.distance([2, 3], [2900, 5]),
        () => solver.nearest([[2, 3]], [[2900, 5]]),
        () => solver.countWithin([2, 3], 1e6),
        () => solver.countWalks([2, 3], 1e6, { modulo: 7 }),
        () => solver.field([2, 3], { window: { corner: [2900, 5], width: 2, height: 2 } }),
      ];
      expect(questions.map(codeOf), `${betza} on ${board}`).toEqual(questions.map(() => 'limit-exceeded'));
    }
  }
  // A plain rook gets there in one move, which this one may not make from an even rank.
  for (const board of ['infinite', [1e9, 1e9]]) {
    const rook = solverFor('R', board);
    expect(codeOf(() => rook.distance([0, 0], [5, 0]))).toBe('limit-exceeded');
    expect(
      codeOf(() =>
        rook.checkRoute([
          [0, 0],
          [5, 0],
        ]),
      ),
    ).toBe('limit-exceeded');
  }
});

test('a terrain respects the new fields', () => {
  const board = [7, 6];
  const costs = fc
    .constantFrom([1], [1, 2, 9], [0, 1, 5])
    .chain((prices) => fc.array(fc.constantFrom(...prices), { minLength: 42, maxLength: 42 }));
  fc.assert(
    fc.property(fc.oneof(shortMovers, riders), blocked, costs, square, square, (rules, blocked, costs, from, to) => {
      const terrain = createTerrain({ board, piece: { betza: rules }, blocked, costs });
      const setting = { ...settingOf(board, rules, blocked), costs };
      const best = cheapestFrom(setting, [from]);
      const { cost, moves } = best.get(String(to)) ?? {};
      for (const route of [terrain.route(from, to), terrain.nearest([from], [to])]) {
        assert.deepEqual([route?.cost, route?.distance], [cost, moves]);
        if (route && freeIn(setting)(from)) walk(setting, route, from, to);
      }
      assert.deepEqual(sorted(terrain.movesFrom(from)), sorted(setting.movesFrom(from)));
      const listed = (entries) => sorted(entries.map(({ square, cost }) => [square, cost]));
      assert.deepEqual(listed(terrain.reach(from, 6)), listed([...best.values()].filter((way) => way.cost <= 6)));
    }),
    { numRuns: 100 },
  );
});

test('a tour respects the new fields', () => {
  const board = [6, 6];
  const king = rulesOf({ piece: { betza: 'K' } }).map(CHANGES[2]);
  const squares = [...findTour({ board, piece: { betza: king } })];
  expect(sorted(squares)).toEqual(sorted(squaresOf(board)));
  walk(settingOf(board, king, []), Object.assign(squares, { distance: 35 }), squares[0], squares.at(-1));

  // A plain knight's tour moves right from even ranks too.
  const knight = rulesOf({ piece: { betza: 'N' } }).map(CHANGES[2]);
  expect(checkTour(findTour({ board }), { board, piece: { betza: knight } }).valid).toBe(false);
});
