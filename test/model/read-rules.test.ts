import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { readPieceWithCosts } from '../../src/model/piece.js';
import { checkTour, findTour } from '../../src/tour/index.js';
import { ruledPiece, squareWithin } from '../support/arbitraries.js';
import { codeOf } from '../support/errors.js';
import { freeIn, movesIn, rulesOf, search, squaresOf } from '../support/oracle.js';
import { checksOf, sorted } from '../support/solver-checks.js';

const square = squareWithin(0, 5);
const blocked = fc.oneof(fc.constant([]), fc.array(square, { maxLength: 8 }));
const shortMover = ruledPiece([1, 1, 1, 2, 3]);
const anyMover = ruledPiece([1, 1, 2, 3, 60, 1e15, Infinity]);

// prettier-ignore
test.each([
  ['small boards', [[6, 6], [8, 8], [12, 6]], anyMover, Infinity],
  ['large boards', [[60, 60], [101, 90]], anyMover, 2],
  ['huge and thin boards', [[2000, 2000], [1e9, 6], [6, 1e9], [1e9, 1e9]], shortMover, 3],
  ['open boards', ['infinite', 'half-plane', 'quadrant'], shortMover, 3],
])('a solver follows any rules on %s', (_, boards, pieces, maxMoves) => {
  let asked = 0;
  let refused = 0;
  fc.assert(
    fc.property(fc.constantFrom(...boards), pieces, blocked, square, square, (board, piece, blocked, from, to) => {
      const setting = { board, piece, blocked };
      fc.pre(freeIn(setting)(from));
      const solver = createSolver({ ...setting, maxVisited: 200_000 });
      for (const check of checksOf(solver, setting, from, to, maxMoves)) {
        asked++;
        const code = codeOf(check);
        if (code) refused++;
        if (code) assert.equal(code, 'limit-exceeded');
      }
    }),
    { numRuns: maxMoves === Infinity ? 150 : 30 },
  );
  expect(refused).toBeLessThanOrEqual(maxMoves === Infinity ? 0 : asked / 20);
});

test('checkRoute takes just the moves that the oracle has', () => {
  fc.assert(
    fc.property(anyMover, blocked, square, (piece, blocked, from) => {
      const setting = { board: [6, 7], piece, blocked };
      fc.pre(freeIn(setting)(from));
      const solver = createSolver(setting);
      const legal = squaresOf([6, 7]).filter((to) => solver.checkRoute([from, to]).legal);
      assert.deepEqual(sorted(legal), sorted(movesIn(setting)(from)));
    }),
    { numRuns: 300 },
  );
});

test('a via square off the board stops a ride of any length', () => {
  const piece = { rules: [{ step: [1, 0], range: Infinity, via: [[2, 0]] }] };
  const solver = createSolver({ board: [1e12, 1], piece });
  const toTheEdge = [0, 1e12 - 1].map((x) => [x, 0]);
  expect(solver.checkRoute(toTheEdge).legal).toBe(false);
});

test('rides with huge steps are counted rightly or refused', () => {
  const countFor = (length) => {
    const setting = { piece: { rules: [{ step: [-length, 1000], range: 2 }], mirrored: true }, blocked: [[3, 4]] };
    const to = [1000 - 2 * length, 2000 - length];
    const { routes } = search(setting, [0, 0], { maxMoves: 2 }).get(String(to));
    return codeOf(() => assert.equal(createSolver(setting).countRoutes([0, 0], to), routes));
  };
  expect([999_999, 123_456_791].map(countFor)).toEqual([undefined, 'limit-exceeded']);
});

test('a step that is longer than the board takes no move away', () => {
  const rules = [
    { step: [1, 0], range: Infinity },
    { step: [1e15, 1], range: 2, via: [[1, 0]] },
  ];
  expect(createSolver({ board: [8, 8], piece: { rules, mirrored: true } }).countRoutes('a1', 'h8')).toBe(2n);
});

test('a tour is found just where there is one', () => {
  const isAmong = (squares, wanted) => sorted(squares).includes(String(wanted));
  let found = 0;
  const board = fc.constantFrom([1, 5], [2, 2], [2, 3], [3, 3], [4, 2]);
  fc.assert(
    fc.property(board, anyMover, fc.boolean(), fc.boolean(), (board, piece, hasHole, closed) => {
      const setting = { board, piece, blocked: hasHole ? [[0, 1]] : [] };
      const movesFrom = movesIn(setting);
      const size = squaresOf(board).filter(freeIn(setting)).length;
      const isClosed = (path) => isAmong(movesFrom(path.at(-1)), path[0]);
      const goesOn = (path) =>
        path.length === size
          ? !closed || isClosed(path)
          : movesFrom(path.at(-1)).some((next) => !isAmong(path, next) && goesOn([...path, next]));

      const tour = findTour({ ...setting, from: [0, 0], closed });
      assert.equal(tour !== undefined, goesOn([[0, 0]]));
      if (!tour) return;
      found++;
      const path = [...tour];
      assert.equal(new Set(sorted(path)).size, size);
      assert.ok(path.slice(1).every((next, move) => isAmong(movesFrom(path[move]), next)));
      assert.deepEqual(checkTour(path, setting), { valid: true, closed: isClosed(path) });
    }),
    { numRuns: 600 },
  );
  expect(found).toBeGreaterThan(20);
});

describe('costs', () => {
  const unit = { mirrored: true, rules: [{ step: [1, 0] }, { step: [1, 1], via: [[1, 0], [0, 1]], cost: 14 }] }; // prettier-ignore

  test('go with each mirror image', () => {
    const listed = (rules) => new Set(rules.map(({ step, via, cost = 1 }) => `${step} ${sorted(via)} ${cost}`));
    const { rules } = readPieceWithCosts(unit);
    expect(listed(rules)).toEqual(listed(rulesOf({ piece: unit })));
    expect(rules).toHaveLength(8);
  });

  test('are refused where moves are counted, unless they are 1', () => {
    const options = { board: [4, 4], piece: unit };
    for (const ask of [createSolver, findTour, (setting) => checkTour(['a1'], setting)]) {
      expect(() => ask(options)).toThrow(/\[1, 1\].*14/);
    }
    expect(createSolver({ piece: { rules: [{ step: [1, 0], cost: 1 }] } }).distance([0, 0], [5, 0])).toBe(5);
  });
});

test.each([
  [null, 'null'],
  [[1, 2], '[1, 2]'],
  [{}, 'step'],
  [{ step: [0, 0] }, '[0, 0]'],
  [{ step: [1.5, 0] }, '1.5'],
  [{ step: [1, 0], mirrored: true }, '"mirrored"'],
  [{ step: [1, 0], range: 0 }, 'range'],
  [{ step: [1, 0], range: 2.5 }, '2.5'],
  [{ step: [1, 0], range: null }, 'null'],
  [{ step: [1, 0], cost: 1.4 }, '1.4'],
  [{ step: [1, 0], cost: 1001 }, '1001'],
  [{ step: [2, 0], via: [1, 0] }, 'via'],
  [{ step: [2, 0], via: [[0, 0]] }, 'via[0]'],
  [{ step: [2, 0], via: [[1, 0], [1]] }, 'via[1]'],
])('the bad rule %j is named', (rule, named) => {
  const read = () => readPieceWithCosts({ rules: [{ step: [0, 1] }, rule] });
  expect(codeOf(read)).toBe('invalid-option');
  expect(read).toThrow('rules[1]');
  expect(read).toThrow(named);
});

test.each([
  [{ rules: [] }, 'invalid-option'],
  [{ rules: [{ step: [1, 0] }], mirrored: 'yes' }, 'invalid-option'],
  [{ rules: [{ step: [1, 0] }], betza: 'N' }, 'invalid-option'],
  [{ steps: [[1, 0]], mirrored: true }, 'invalid-option'],
  [{ rules: Array.from({ length: 126 }, (_, i) => ({ step: [1, i + 2] })), mirrored: true }, 'limit-exceeded'],
  [{ rules: [{ step: [1, 0], via: Array(101).fill([0, 1]) }] }, 'limit-exceeded'],
])('bad list %# is refused', (piece, code) => expect(codeOf(() => readPieceWithCosts(piece))).toBe(code));
