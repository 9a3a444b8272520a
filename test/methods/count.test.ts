import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { countByExclusion } from '../../src/methods/count/exclusion.js';
import { Arithmetic } from '../../src/methods/count/arithmetic.js';
import { pathfinderOf } from '../../src/methods/select.js';
import { METHODS } from '../../src/methods/table.js';
import { Budget } from '../../src/model/budget.js';
import { chessboard, countRoutes, createSolver } from '../../src/index.js';
import { readProblem } from '../../src/model/problem.js';
import { anyPiece as piece, KING, layout, squareWithin } from '../support/arbitraries.js';
import { codeOf, overLimit, refusalOf } from '../support/errors.js';
import { checkLegs, search, stepsOf, walk } from '../support/oracle.js';

const FORWARD = {
  steps: [
    [1, 2],
    [2, 1],
  ],
};
const FAR = 10n ** 18n;
const ORIGIN = [0n, 0n];

const anyBoard = fc.constantFrom('infinite', 'half-plane', 'quadrant', [12, 12], [14, 1e9], [1e9, 1e9], [60, 70]);

const fewBlocked = fc.array(squareWithin(0, 11), { maxLength: 8 });

/** A setting, a start, and one of the squares that the oracle reaches from it, the later ones more often. */
function questions(blocked, maxMoves) {
  return fc
    .tuple(fc.record({ board: anyBoard, piece, blocked }), squareWithin(0, 11), fc.nat(500))
    .map(([setting, from, pick]) => {
      const reached = [...search(setting, from, { maxMoves }).values()];
      return { setting, from, size: reached.length, end: reached.at(-1 - ((pick * pick) % reached.length)) };
    });
}

function take(routes, most) {
  const taken = [];
  for (const route of routes) if (taken.push(route) === most) break;
  return taken;
}

function binomial(n, k) {
  let result = 1n;
  for (let i = 1n; i <= k; i++) result = (result * (n - k + i)) / i;
  return result;
}

describe('countRoutes', () => {
  test('gives the known counts', () => {
    expect(
      [
        [0, 0],
        [1, 0],
        [2, 2],
        [7, 7],
      ].map((to) => countRoutes([0, 0], to)),
    ).toEqual([1n, 12n, 54n, 240n]);
    expect(chessboard.countRoutes('a1', 'h8')).toBe(108n);
    expect(String(countRoutes([0, 0], [1e6, 1e5 + 1]))).toHaveLength(146_152);
  });

  test('matches the oracle for the knight within 25 moves', () => {
    for (const { square, routes } of search({}, [0, 0], { maxMoves: 25 }).values()) {
      assert.equal(countRoutes([0, 0], square), routes);
    }
  });

  test('matches the oracle for every leaper up to 12, with and without edges', () => {
    for (let b = 1; b <= 12; b++) {
      for (let a = 0; a <= b; a++) {
        for (const board of ['infinite', 'quadrant', [25, 26]]) {
          const setting = { board, piece: [a, b] };
          const solver = createSolver(setting);
          const reached = [...search(setting, [1, 0], { maxMoves: 6 }).values()];
          for (let i = reached.length - 1; i >= 0; i -= 1 + (reached.length >> 3)) {
            assert.equal(solver.countRoutes([1, 0], reached[i].square), reached[i].routes, `${a},${b} on ${board}`);
          }
        }
      }
    }
  });

  test('a long leaper has as many routes as its first moves have between them', () => {
    const setting = { piece: [29, 30] };
    const solver = createSolver(setting);
    const nearer = stepsOf(setting).filter((step) => solver.distance(step, [1, 0]) < solver.distance([0, 0], [1, 0]));
    const sum = nearer.reduce((total, step) => total + solver.countRoutes(step, [1, 0]), 0n);
    expect(sum).toBeGreaterThan(0n);
    expect(solver.countRoutes([0, 0], [1, 0])).toBe(sum);
  });

  test('matches the oracle on any board, with any piece and obstacles', () => {
    fc.assert(
      fc.property(questions(fc.oneof(fewBlocked, layout), 8), fc.integer({ min: 1, max: 30 }), (question, modulo) => {
        const { setting, from, end, size } = question;
        const solver = createSolver(setting);
        expect(solver.countWithin(from, 8)).toBe(BigInt(size));
        expect(solver.countRoutes(from, end?.square ?? from)).toBe(end?.routes ?? 0n);
        expect(solver.countRoutes(from, end?.square ?? from, { modulo })).toBe((end?.routes ?? 0n) % BigInt(modulo));
      }),
    );
  });

  test('by exclusion alone, matches the oracle at edges and on detours', () => {
    fc.assert(
      fc.property(questions(fc.oneof(fewBlocked, layout), 6), ({ setting, from, end }) => {
        fc.pre(end?.moves > 0);
        const asked = {
          from: from.map(BigInt),
          to: end.square.map(BigInt),
          distance: BigInt(end.moves),
          arithmetic: new Arithmetic({}),
        };
        const open = pathfinderOf(readProblem({ piece: setting.piece }), METHODS);
        const count = countByExclusion(readProblem(setting), open, asked, new Budget(), 150);
        fc.pre(count !== undefined);
        expect(count).toBe(end.routes);
      }),
    );
  });

  test.each([
    { board: [100, 100], to: [99, 99] },
    { board: [101, 101], to: [100, 100] },
    { board: [102, 102], to: [101, 101] },
    { board: 'quadrant', to: [90, 11] },
    { board: 'quadrant', to: [60, 45], piece: KING },
  ])('matches the oracle far from a corner: %j', ({ to, ...setting }) => {
    const reached = search(setting, [0, 0], { inside: ([x, y]) => x < 110 && y < 110 });
    expect(createSolver(setting).countRoutes([0, 0], to)).toBe(reached.get(String(to)).routes);
  });

  test('builds a small count however far the square', () => {
    expect(countRoutes(ORIGIN, [2n * FAR, FAR])).toBe(1n);
    expect(countRoutes(ORIGIN, [2n * FAR, FAR - 6n])).toBe(binomial(FAR, 3n));
    expect(createSolver({ piece: KING }).countRoutes(ORIGIN, [FAR, FAR - 2n])).toBe(binomial(FAR, 2n) + FAR);
    expect(createSolver({ board: 'quadrant' }).countRoutes(ORIGIN, [2n * FAR, FAR - 2n])).toBe(FAR - 1n);
  });

  test('counts past rocks on a huge board, and tells a blockade from a remainder of 0', () => {
    const n = 10_007 * 3000;
    const past = (blocked, options) =>
      createSolver({ board: [1e8, 1e8], piece: FORWARD, blocked }).countRoutes([0, 0], [2 * n - 1, n + 1], options);
    expect(past([])).toBe(BigInt(n));
    expect(past([[1, 2]], { modulo: 10_007 })).toBe(10_006n);
    expect(past([[20, 10]])).toBe(10n);
    expect(past(FORWARD.steps)).toBe(0n);
    expect(past([[2 * 10_007, 10_007]], { modulo: 10_007 })).toBe(0n);
  });

  test('gives the worked cases of the multisets and of inclusion-exclusion', () => {
    expect(countRoutes([0, 0], [4, 1])).toBe(search({}, [0, 0], { maxMoves: 3 }).get('4,1').routes);
    expect(countRoutes([0, 0], [4, 1])).toBe(6n);
    const blocked = [
      [2, 1],
      [4, 0],
    ];
    const asked = { from: ORIGIN, to: [8n, 0n], distance: 4n, arithmetic: new Arithmetic({}) };
    const open = pathfinderOf(readProblem({}), METHODS);
    expect(countByExclusion(readProblem({ blocked }), open, asked, new Budget(), 150)).toBe(1n);
    expect(search({ blocked }, [0, 0], { maxMoves: 4 }).get('8,0').routes).toBe(1n);
  });

  test('counts the detour when every open route is blocked', () => {
    const setting = { blocked: [[4, 2]] };
    const reached = search(setting, [0, 0], { inside: ([x, y]) => Math.abs(x - 2 * y) < 20 && Math.abs(x) < 420 });
    expect(reached.get('400,200').moves).toBe(202);
    expect(createSolver(setting).countRoutes([0, 0], [400, 200])).toBe(reached.get('400,200').routes);
    const far = createSolver(setting).countRoutes(ORIGIN, [2n * FAR, FAR]);
    expect(far).toBeGreaterThan(FAR);
    expect(createSolver(setting).countRoutes([2n * FAR, FAR], ORIGIN)).toBe(far);
  });

  test('refuses what it cannot build, and says how large it is', () => {
    const king = createSolver({ piece: KING });
    const thin = createSolver({ board: [1e9, 3] });
    expect(() => countRoutes(ORIGIN, [FAR, 0n])).toThrow('1.51e17');
    expect(() => countRoutes(ORIGIN, [10n ** 400n, 0n])).toThrow('1e298');
    expect(refusalOf(() => countRoutes(ORIGIN, [FAR, 0n]))).toEqual(overLimit('modulo'));
    expect(refusalOf(() => countRoutes(ORIGIN, [FAR, 0n], { modulo: 2n ** 64n }))).toEqual(overLimit());
    expect(refusalOf(() => king.countRoutes(ORIGIN, [FAR, 0n]))).toEqual(overLimit());
    expect(refusalOf(() => thin.countRoutes([0, 0], [1e8, 0]))).toEqual(overLimit('modulo'));
  });

  test('checks its options, also where there is no route', () => {
    for (const options of [{ modulo: 0 }, { modulo: -7 }, { modulo: 1.5 }, { modulo: '7' }, { mod: 7 }, 7, null]) {
      expect(codeOf(() => countRoutes([0, 0], [1, 1], options))).toBe('invalid-option');
      expect(codeOf(() => createSolver({ board: [2, 2] }).countRoutes('a1', 'b2', options))).toBe('invalid-option');
    }
    expect(codeOf(() => countRoutes('a1', 'h8'))).toBe('invalid-square');
  });
});

describe('a remainder', () => {
  const moduli = [1n, 2n, 4n, 8n, 9n, 12n, 10_007n, 10n ** 9n, 10n ** 9n + 7n, 2n ** 61n - 1n, 2n ** 64n];
  // Numbers that pass weaker tests for primes, and one that is not factored.
  const awkward = [561n, 3_215_031_751n, 998_244_353n * 1_000_000_007n];

  test('is that of the exact count', () => {
    const modulus = fc.oneof(fc.constantFrom(...moduli, ...awkward), fc.bigInt(1n, 5000n));
    fc.assert(
      fc.property(fc.constantFrom([1, 2], [2, 3], KING), squareWithin(-4000, 4000), modulus, (piece, to, modulo) => {
        const solver = createSolver({ piece });
        expect(solver.countRoutes([0, 0], to, { modulo })).toBe(solver.countRoutes([0, 0], to) % modulo);
      }),
      { numRuns: 150 },
    );
  });

  test.each([65_539n, 998_244_353n, 2n ** 61n - 1n])('is right where factorials go by blocks: %s', (modulo) => {
    const to = [262_150, 1001];
    expect(countRoutes([0, 0], to, { modulo })).toBe(countRoutes([0, 0], to) % modulo);
  });

  test.each([10_007n, 1_000_000_007n])("follows Lucas' theorem far away: %s", (p) => {
    // p - 1 choose k is (-1)^k, so the digits (p - 1, 6) and (an odd number, 2) give -15.
    const n = (p - 1n) * p + 6n;
    const k = ((p / 3n) | 1n) * p + 2n;
    expect(countRoutes(ORIGIN, [2n * n, n - 2n * k], { modulo: p })).toBe(p - 15n);
  });
});

describe('routes', () => {
  test('lists each shortest route once', () => {
    fc.assert(
      fc.property(questions(fc.oneof(fc.constant([]), fewBlocked, layout), 5), ({ setting, from, end }) => {
        fc.pre(!end || end.routes < 400n);
        const routes = [...createSolver(setting).routes(from, end?.square ?? from)];
        for (const route of routes) walk(setting, route, from, end.square);
        expect(routes.every(({ distance }) => distance === end.moves)).toBe(true);
        expect(new Set(routes.map((route) => String([...route]))).size).toBe(routes.length);
        expect(BigInt(routes.length)).toBe(end?.routes ?? 0n);
      }),
    );
  });

  test.each([
    { to: [140, 66] },
    {
      to: [140, 66],
      board: 'quadrant',
      blocked: [
        [70, 35],
        [20, 8],
      ],
    },
    { to: [140, 66], board: [300, 300], blocked: [[70, 35]] },
    { to: [210, 132], piece: [2, 3], board: 'half-plane' },
    { to: [70, 68], piece: KING, board: 'quadrant' },
    { to: [24, 0], board: [25, 3] },
  ])('lists as many long routes as are counted: %j', ({ to, ...setting }) => {
    const solver = createSolver(setting);
    const routes = [...solver.routes([0, 0], to)];
    for (const route of routes.filter((_, i) => i % 20 === 0)) walk(setting, route, [0, 0], to);
    expect(new Set(routes.map((route) => String([...route]))).size).toBe(routes.length);
    expect(BigInt(routes.length)).toBe(solver.countRoutes([0, 0], to));
  });

  test.each([{}, { board: 'quadrant' }, { piece: [2, 3] }, { piece: KING }, { blocked: [[2, 1]] }])(
    'starts at once between far ends, in the same order each time: %j',
    (setting) => {
      const to = [FAR, 7n];
      const [routes, again] = [0, 1].map(() => take(createSolver(setting).routes(ORIGIN, to), 50));
      for (const route of routes) checkLegs(setting, route, ORIGIN, to);
      expect(new Set(routes.map(({ distance }) => distance)).size).toBe(1);
      expect(routes).toHaveLength(50);
      expect(routes.map(({ legs }) => legs)).toEqual(again.map(({ legs }) => legs));
    },
  );

  test('ends after the only route to a far square', () => {
    expect([...createSolver().routes(ORIGIN, [2n * FAR, FAR])]).toHaveLength(1);
  });

  test('throws at the call, before any route is asked for', () => {
    expect(codeOf(() => chessboard.routes('a1', 'i9'))).toBe('off-board');
  });
});

describe('countWithin', () => {
  test('matches the oracle for the knight, with and without an edge in reach', () => {
    for (const board of ['infinite', 'quadrant']) {
      for (let moves = 0; moves <= 12; moves++) {
        const { size } = search({ board }, [10, 11], { maxMoves: moves });
        expect(createSolver({ board }).countWithin([10, 11], moves)).toBe(BigInt(size));
      }
    }
    expect(createSolver().countWithin([0, 0], FAR)).toBe(14n * FAR * FAR - 6n * FAR + 5n);
  });

  test('takes any number of moves on a finite board', () => {
    for (let width = 1; width <= 7; width++) {
      for (let height = 1; height <= 7; height++) {
        const board = [width, height];
        for (const moves of [width + height, FAR]) {
          const { size } = search({ board }, [0, 0], { maxMoves: Number(moves) });
          expect(createSolver({ board }).countWithin([0, 0], moves)).toBe(BigInt(size));
        }
      }
    }
    expect(createSolver({ board: [1e9, 1e9] }).countWithin([0, 0], FAR)).toBe(FAR);
    expect(createSolver({ board: [8, 8], piece: 'camel' }).countWithin('a1', 10n ** 400n)).toBe(32n);
  });

  test('gives 0 from a blocked square, and refuses bad or endless moves', () => {
    expect(createSolver({ blocked: [[0, 0]] }).countWithin([0, 0], 3)).toBe(0n);
    expect(codeOf(() => chessboard.countWithin('a1', -1))).toBe('invalid-input');
    expect(codeOf(() => createSolver({ piece: 'zebra', blocked: [[1e9, 0]] }).countWithin([0, 0], FAR))).toBe(
      'limit-exceeded',
    );
  });
});
