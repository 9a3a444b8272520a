import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chessboard, createSolver } from '../../src/index.js';
import { timesPower } from '../../src/math/matrix.js';
import { shortestRecurrence, termAt } from '../../src/math/recurrence.js';
import { generalSearch } from '../../src/methods/fallback.js';
import { pathfinderOf } from '../../src/methods/select.js';
import { Arithmetic } from '../../src/methods/count/arithmetic.js';
import { graphOf } from '../../src/search/walk-graph.js';
import { plansFor } from '../../src/methods/walks/plans.js';
import { Budget } from '../../src/model/budget.js';
import { readProblem } from '../../src/model/problem.js';
import { formatFraction } from '../../src/notation/fraction.js';
import { anyPiece, squareWithin } from '../support/arbitraries.js';
import { knightpath } from '../support/cli.js';
import { codeOf, overLimit, refusalOf } from '../support/errors.js';
import { countWalks, squaresOf } from '../support/oracle.js';

const PRIMES = [2n, 3n, 1_000_000_007n, 2n ** 61n - 1n];
const modulus = fc.constantFrom(...PRIMES, 1n, 12n, 10n ** 9n, 2n ** 33n, 2n ** 64n, 10n ** 40n);
const square = squareWithin(0, 4);
const inBetza = (...pieces) => fc.constantFrom(...pieces.map((betza) => ({ betza })));
const pieceOrRider = fc.oneof(anyPiece, inBetza('nN', 'nA', 'Q', 'NN', 'R2nND'));
const question = fc.record({
  blocked: fc.array(square, { maxLength: 5 }),
  starts: fc.array(square, { minLength: 1, maxLength: 3 }),
  to: fc.option(square, { nil: undefined }),
  modulo: fc.option(modulus, { nil: undefined, freq: 2 }),
});
const reduced = (count, modulo) => (modulo ? count % modulo : count);

test('short walks on any board are those of the naive count', () => {
  const setting = fc.oneof(
    fc.record({ board: fc.constantFrom([5, 5], [9, 6]), piece: pieceOrRider }),
    fc.record({
      board: fc.constantFrom('infinite', 'half-plane', 'quadrant', [1e12, 5]),
      piece: fc.oneof(anyPiece, inBetza('nN', 'R2nND')),
    }),
  );
  fc.assert(
    fc.property(setting, question, fc.nat(5), (setting, { blocked, starts, to, modulo }, moves) => {
      const count = countWalks({ ...setting, blocked }, starts, moves, to);
      expect(createSolver({ ...setting, blocked }).countWalks(starts, moves, { to, modulo })).toBe(
        reduced(count, modulo),
      );
    }),
    { numRuns: 400 },
  );
});

test('every way of counting long walks on a grid agrees with the naive count', () => {
  fc.assert(
    fc.property(
      pieceOrRider,
      question,
      fc.integer({ min: 1, max: 70 }),
      (piece, { blocked, starts, to, modulo }, k) => {
        const [from] = starts;
        const moves = BigInt(k);
        fc.pre(![from, to].some((end) => blocked.map(String).includes(String(end))));
        const setting = { board: [5, 5], piece, blocked };
        const problem = readProblem(setting);
        const count = reduced(countWalks(setting, [from], k, to), modulo);
        const asked = {
          starts: [from.map(BigInt)],
          to: to?.map(BigInt),
          moves,
          arithmetic: new Arithmetic({ modulo }),
        };
        expect(pathfinderOf(problem, [generalSearch]).ask('countWalks', asked)).toBe(count);

        const graph = graphOf(problem, asked.starts, k, new Budget(), () => false);
        const end = to && graph.squares.find(...to);
        for (const plan of plansFor(moves, modulo)) {
          expect(end === -1 ? 0n : reduced(plan.count(graph, end), modulo)).toBe(count);
        }
      },
    ),
  );
});

test('a power of a matrix, and the recurrence of its entries, agree with repeated products', () => {
  const row = fc.array(fc.bigInt(0n, 2n ** 70n), { minLength: 4, maxLength: 4 });
  const rows = fc.array(row, { minLength: 4, maxLength: 4 });
  // These two moduli lie on either side of the largest for which a 4x4 product is exact in doubles.
  const modulusOrBorder = fc.oneof(modulus, fc.constantFrom(47_453_132n, 47_453_133n));
  fc.assert(
    fc.property(row, rows, fc.nat(40), modulusOrBorder, (vector, matrix, exponent, m) => {
      const powers = [vector.map((entry) => entry % m)];
      for (let n = 0; n < 40; n++) {
        powers.push(vector.map((_, j) => powers[n].reduce((sum, entry, i) => sum + entry * matrix[i][j], 0n) % m));
      }
      expect(timesPower(vector, matrix, BigInt(exponent), m)).toEqual(powers[exponent]);
      if (!PRIMES.includes(m)) return;
      const terms = powers.slice(0, 8).map(([first]) => first);
      expect(termAt(terms, shortestRecurrence(terms, m), BigInt(exponent), m)).toBe(powers[exponent][0]);
    }),
  );
});

test('the knight dialer', () => {
  const keypad = createSolver({ board: [3, 4], blocked: ['a1', 'c1'] });
  expect([0, 1, 2, 3].map((moves) => keypad.countWalks(squaresOf([3, 4]), moves))).toEqual([10n, 20n, 46n, 104n]);
});

test('1e18 moves give the same remainder by a recurrence as by a matrix power', () => {
  const moves = 10n ** 18n;
  const prime = 1_000_000_007n;
  const count = (modulo) => chessboard.countWalks('a1', moves, { to: 'h8', modulo });
  expect(count(prime * 2n ** 64n) % prime).toBe(count(prime));
  expect(count(1009n * 1013n) % 1009n).toBe(count(1009n));
  // Each square of the ring on 3x3 has two moves, as the open plane has eight.
  const ring = createSolver({ board: [3, 3] }).countWalks('a1', 3n * moves, { modulo: prime });
  expect(ring).toBe(createSolver().countWalks([0, 0], moves, { modulo: prime }));
});

test('few walks are counted however long or far they are', () => {
  const downhill = createSolver({
    board: [300, 300],
    piece: {
      steps: [
        [1, 0],
        [0, 1],
      ],
    },
  });
  expect(downhill.countWalks([0, 0], 10n ** 18n)).toBe(0n);
  expect(chessboard.countWalks('a1', 10n ** 18n + 1n, { to: 'a1' })).toBe(0n);
  expect(createSolver({ board: [3, 3] }).countWalks('b2', 10n ** 400n)).toBe(0n);
  expect(createSolver({ board: [3000, 3000] }).countWalks([0, 0], 1400, { to: [2800, 1400] })).toBe(1n);
  expect(createSolver().countWalks([10n ** 30n, 0n], 4, { to: [10n ** 30n, 0n] })).toBe(168n);
  expect(createSolver({ piece: 'rook' }).countWalks([0, 0], 1, { to: [1e15, 0] })).toBe(1n);
});

test.each([
  [{ board: [100, 100] }, 1e5, { modulo: 1e9 + 7 }, ['larger budget']],
  [{ board: [100, 100], piece: 'horse', blocked: [[5, 5]] }, 1e5, { modulo: 1e9 }, ['modulo', 'larger budget']],
  [{ board: [8, 8] }, 10n ** 400n, {}, ['modulo']],
  [{ board: 'quadrant' }, 1e9, {}, []],
  [{}, 1e9, { to: [0, 0] }, []],
  [{}, 1e9, {}, ['modulo']],
  [{ piece: 'rook' }, 1, {}, []],
])('%j is over the limit (%#)', (setting, moves, options, remedies) => {
  expect(refusalOf(() => createSolver(setting).countWalks([0, 0], moves, options))).toEqual(overLimit(...remedies));
});

test.each([
  [-1, {}, 'invalid-input'],
  [1.5, {}, 'invalid-input'],
  [2, { to: 'j9' }, 'off-board'],
  [2, { modulo: 0 }, 'invalid-option'],
  [2, { mod: 7 }, 'invalid-option'],
])('%d moves with %j are refused', (moves, options, code) => {
  expect(codeOf(() => chessboard.countWalks('a1', moves, options))).toBe(code);
});

test.each([
  [0n, 8n, '0'],
  [8n, 8n, '1'],
  [1n, 10n, '0.1'],
  [2n, 3n, '0.666666666666667'],
  [10n ** 20n - 1n, 10n ** 20n, '1'],
  [10n ** 20n - 1n, 10n ** 22n, '0.01'],
  [10n ** 5000n, 16n * 10n ** 5000n, '0.0625'],
  [1n, 8n * 10n ** 5000n, '1.25e-5001'],
  [1n, 10n ** 22n, '1e-22'],
])('fraction %# is printed as a decimal', (numerator, denominator, text) => {
  expect(formatFraction(numerator, denominator)).toBe(text);
});

describe('the command', () => {
  test('gives a chance that is too small for a double', () => {
    // On 3x3 it is 4^-k, and 4^-2000 is 7.5860787034673785...e-1205.
    expect(knightpath('walks 0,0 2000 --board 3x3 --chance').stdout).toBe('7.58607870346738e-1205\n');
  });

  test('does not advise a modulus for a chance that is over the limit', () => {
    const { status, stderr } = knightpath('walks a1 1e9 --chance');
    expect(status).toBe(3);
    expect(stderr).not.toContain('--modulo');
  });

  test('prints JSON', () => {
    expect(JSON.parse(knightpath('walks a1 6 --to a1 --modulo 100 --json').stdout)).toMatchObject({
      to: ['0', '0'],
      moves: '6',
      count: '64',
      modulo: '100',
    });
    expect(JSON.parse(knightpath('reaches a1 h8 8 --json').stdout)).toMatchObject({ moves: '8', reaches: true });
  });

  test.each([
    ['walks a1 2 --chance --modulo 7', /--chance cannot be used with --modulo/],
    ['walks a1 2 --chance --piece rook', /a rider/],
    ['walks a1 2 --to a1;b2', /--to/],
  ])('%s is refused', (args, cause) => {
    expect(knightpath(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  });
});
