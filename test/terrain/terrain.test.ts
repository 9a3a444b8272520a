import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createTerrain } from '../../src/terrain/index.js';
import { walker } from '../support/arbitraries.js';
import { squaresOf } from '../support/oracle.js';
import { checkQuestions, play, smallGame } from './games.js';

test('every answer is the oracle’s, for any units, as the map changes', () => {
  fc.assert(fc.property(smallGame, play));
});

test.each([
  ['king', { betza: 'K' }],
  ['knight', [1, 2]],
  ['walker', walker(10, 14)],
])('on a map large enough to guide the search of a %s, answers are the oracle’s', (_, piece) => {
  const board = [64, 48];
  const squares = fc.sample(fc.noBias(fc.tuple(fc.nat(63), fc.nat(47))), { numRuns: 500, seed: 1 });
  const rough = new Set(squares.slice(250).map(String));
  const costs = squaresOf(board).map((square) => (rough.has(String(square)) ? 5 : 2));
  const setting = { board, piece, costs, blocked: squares.slice(50, 250) };
  const terrain = createTerrain(setting);
  for (const [i, [x, y]] of squares.slice(0, 2).entries()) {
    const near = [Math.abs(x - 5), Math.abs(y - 3)];
    const targets = i === 0 ? [near, [near[0] + 1, near[1]]] : [squares[10], near];
    checkQuestions(terrain, setting, { starts: [[x, y]], targets, others: {}, budget: 20 });
  }
});

// Where the open squares all cost the same, the search jumps, and a jump pauses after 64 squares.
test.each([
  [[150, 6], 0, walker(10, 14)],
  [[150, 9], 12, walker(408, 577)],
  [[7, 150], 40, walker(2, 3)],
  [[30, 30], 150, walker(1, 2)],
  [[30, 30], 330, walker(10, 14)],
])(
  'on an even map of %j with %i walls, a unit with eight directions gets the oracle’s answers',
  (board, walls, piece) => {
    const square = fc.noBias(fc.tuple(fc.nat(board[0] - 1), fc.nat(board[1] - 1)));
    const squares = fc.sample(square, { numRuns: walls + 12, seed: walls });
    const setting = { board, piece, costs: squaresOf(board).map(() => 3), blocked: squares.slice(12) };
    const terrain = createTerrain(setting);
    for (let first = 0; first < 12; first += 4) {
      const starts = squares.slice(first, first + 2);
      const targets = squares.slice(first + 2, first + 4);
      checkQuestions(terrain, setting, { starts, targets, others: {}, budget: 100 });
    }
    const farCorner = [board[0] - 1, board[1] - 1];
    checkQuestions(terrain, setting, { starts: [[0, 0]], targets: [farCorner], others: {}, budget: 100 });
  },
);

test('mirrored rules make a unit that pays more for a diagonal and cuts no corner', () => {
  const diagonal = { step: [1, 1], cost: 14 };
  const corners = [
    [1, 0],
    [0, 1],
  ];
  const costs = [
    [1, 1, 1],
    [1, Infinity, 1],
    [1, 1, 1],
  ];
  const pieceWith = (via) => ({
    mirrored: true,
    rules: [
      { step: [1, 0], cost: 10 },
      { ...diagonal, via },
    ],
  });
  expect(createTerrain({ costs, piece: pieceWith(corners) }).route('c3', 'a1').costs).toEqual([0, 10, 20, 30, 40]);
  expect(createTerrain({ costs, piece: pieceWith([]) }).route('c3', 'a1').costs).toEqual([0, 10, 24, 34]);
});

test('the ways toward a target stay as they were when the map changes or is laid out anew', () => {
  const terrain = createTerrain({ board: [9, 9], piece: 'wazir' });
  const ways = terrain.toward(['a1']);
  terrain.setBlocked('b1', true);
  terrain.forUnit({ piece: 'giraffe' }).toward(['i9']);
  expect([ways.cost('c1'), ways.next('c1')]).toEqual([2, [1, 0]]);
  expect(terrain.toward(['a1']).cost('c1')).toBe(4);
});

test('a saved terrain of version 1 opens whole, and is saved as it was', () => {
  const saved = JSON.parse(readFileSync(new URL('../stored/terrain-v1.json', import.meta.url), 'utf8'));
  const terrain = createTerrain({ ...saved, piece: 'wazir' });
  expect(squaresOf([4, 3]).map(terrain.costAt)).toEqual([1, 5, 5, 1, 1, Infinity, 0, 1, 2, 1, Infinity, 65_535]);
  expect(terrain.toJSON()).toEqual(saved);
  terrain.setBlocked('b2', false);
  expect(terrain.costAt('b2')).toBe(9);
});

test.each([
  ['rows', { costs: [[2, Infinity, 3], Float32Array.of(4, 5, Infinity)] }],
  ['one array', { board: [3, 2], costs: [2, Infinity, 3, 4, 5, Infinity] }],
])('Infinity is a blocked square in costs given as %s', (_, options) => {
  const terrain = createTerrain(options);
  expect(squaresOf([3, 2]).map(terrain.costAt)).toEqual([2, Infinity, 3, 4, 5, Infinity]);
  terrain.setBlocked('b1', false);
  expect(terrain.costAt('b1')).toBe(1);
});

test('the dearest moves that there are add up exactly', () => {
  const costs = new Uint16Array(70_000).fill(65_535);
  const terrain = createTerrain({ board: [70_000, 1], piece: walker(1000, 999), costs });
  expect(terrain.route([0, 0], [69_999, 0]).cost).toBe(69_999 * 65_535_000);
  expect(terrain.toward([[0, 0]]).cost([69_999, 0])).toBe(69_999 * 65_535_000);
});

test.each(['wazir', { betza: 'WnN' }])('a total past 2^32 is exact for %j', (piece) => {
  const terrain = createTerrain({ board: [70_000, 1], piece, costs: new Uint16Array(70_000).fill(65_535) });
  expect(terrain.route([0, 0], [69_999, 0]).cost).toBe(69_999 * 65_535);
  expect(terrain.reach([0, 0], 2 ** 32).at(-1)).toEqual({ square: [65_537, 0], cost: 2 ** 32 - 1 });
});

test.each([
  ['rook', 1],
  [{ betza: 'R250000' }, 2],
])('a rider does not ride a line again from each of its squares: %j', (piece, moves) => {
  // Each square is dearer than the last, so all are left in turn. That would be 4e10 steps.
  const costs = Uint16Array.from({ length: 300_000 }, (_, x) => x >> 3);
  const terrain = createTerrain({ board: [300_000, 1], piece, costs });
  expect(terrain.route([0, 0], [250_005, 0])).toMatchObject({ cost: 250_005 >> 3, distance: moves });
  expect(terrain.reach([0, 0], Infinity).length).toBe(300_000);
  expect(terrain.toward([[0, 0]]).cost([250_005, 0])).toBe(0);
});

test('costs and masks are copied, and squares may be names', () => {
  const costs = new Uint8Array(64).fill(2);
  const blocked = new Uint8Array(64);
  const terrain = createTerrain({ board: [8, 8], costs, blocked });
  costs.fill(9);
  blocked.fill(1);
  expect(terrain.route('a1', 'h8')).toMatchObject({ cost: 12, distance: 6, to: [7, 7] });
  expect(terrain.nearest([], ['a1'])).toBeUndefined();
  expect(terrain.nearest(['a1'], [])).toBeUndefined();
});

describe('bad input is named', () => {
  test.each([
    [{ costs: [1, 1, 1] }, 'costs has 3 entries, and the 2x2 board needs 4'],
    [{ costs: [1, 1, -1, 1] }, 'costs[2], for [0, 1]'],
    [{ costs: Float32Array.of(1, 0.5, 1, 1) }, 'not 0.5'],
    [{ costs: [1, 1, 1, null] }, 'toJSON'],
    [{ costs: [[1, 1]] }, 'the board is [2, 1]'],
    [{ costs: [[1, 1], [1]] }, 'costs[1] has 1'],
    [{ costs: [[1, 1], 1] }, 'costs[1] must be a row'],
    [{ costs: [Int8Array.of(1, 1), [1, 70_000]] }, 'costs[1][1]'],
    [{ board: undefined }, 'needs a board'],
    [{ piece: { rules: [{ step: [1, 0] }, { step: [1, 1], cost: 1.4 }] } }, 'rules[1]'],
    [{ costs: '1111' }, 'an array or a typed array'],
    [{ cost: [] }, 'Unknown option "cost"'],
    [{ board: 'infinite' }, 'must be [width, height], not "infinite"'],
    [{ board: [1e6, 1e6] }, 'limited to about 134217728 squares'],
    [{ board: [6000, 6000], piece: 'queen' }, 'limited to 33554432 squares'],
  ])('%j', (options, message) => {
    expect(() => createTerrain({ board: [2, 2], ...options })).toThrow(message);
  });

  test.each([
    ...[-1, 1.5, 65_536, 2 ** 32, NaN, '3', 3n].map((cost) => ['setCost', ['b3', cost], 'from 0 to 65535']),
    ['setCost', [[8, 0], 3], 'off the 8x8 board'],
    ['setCost', ['b3', 3, { blocked: true }], 'takes no options'],
    ['setBlocked', ['b3'], 'true or false, not undefined'],
    ['setBlocked', [[1n, 2n], true], 'numbers and names'],
    ['route', ['a1', 'b3', { costs: [] }], 'option of createTerrain'],
    ['nearest', [[0, 0], ['b3']], 'The starts must be a list of squares'],
    ['nearest', [['a1'], 'b3'], 'The targets must be a list of squares'],
    ['setCost', ['b3', Infinity], 'setBlocked'],
    ['route', ['a1', 'b3', { blocked: ['c2', 'z9'] }], '"z9" is off'],
    ['route', ['a1', 'b3', { blocked: ['c2'], closest: 1 }], 'closest must be'],
    ['route', ['a1', 'b3', ['c2']], 'Options are an object'],
    ['nearest', [['a1'], ['b3'], { closest: true }], 'Unknown option "closest"'],
    ['reach', ['a1', 3, { blocked: ['c2'], occupied: [1, 2] }], 'occupied must be a list of squares'],
    ['toward', [['a1'], { occupied: ['c2'] }], 'Unknown option "occupied"'],
    ['forUnit', [{ costs: { 1: 0.5 } }], 'costs[1]'],
    ['forUnit', [{ costs: { swamp: 2 } }], '"swamp"'],
    ['forUnit', [{ costs: { Infinity: 1 } }], 'blocked for every unit'],
    ['forUnit', [{ costs: [1, 2] }], 'must be an object'],
    ['forUnit', [{ piece: { rules: [{ step: [0, 0] }] } }], 'rules[0]'],
    ['reach', ['a1', -1], 'maxCost must be'],
    ['reach', ['a1', { maxCost: 3 }], 'maxCost must be'],
  ])('%s refuses, and leaves the terrain as it was (%#)', (method, args, message) => {
    const options = { board: [8, 8], costs: squaresOf([8, 8]).map(([x]) => x) };
    const terrain = createTerrain(options);
    expect(() => terrain[method](...args)).toThrow(message);
    expect(terrain.reach('a1', Infinity)).toEqual(createTerrain(options).reach('a1', Infinity));
  });
});
