import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTerrain } from '../../src/terrain/index.js';
import { anyPiece } from '../support/arbitraries.js';
import { cheapestFrom, movesIn, squaresOf } from '../support/oracle.js';

const otherPiece = fc
  .constantFrom('nN', 'nA', 'R', 'B', 'Q', 'NN', 'R3', 'B2N', 'nNN', 'WnD', 'RDD', 'KN', 'nC2F', 'Q4', 'L', 'nJ', 'JJW')
  .map((betza) => ({ betza }));

const game = fc
  .tuple(
    fc.integer({ min: 1, max: 13 }),
    fc.integer({ min: 1, max: 13 }),
    fc.constantFrom([1], [0], [0, 1], [1, 2], [1, 2, 3, 4], [1, 2, 3, 9], [0, 1, 1, 2, 5], [1, 32768, 65534, 65535]),
  )
  .chain(([width, height, prices]) => {
    const [square, cost] = [fc.tuple(fc.nat(width - 1), fc.nat(height - 1)), fc.constantFrom(...prices)];
    const squares = fc.array(square, { minLength: 1, maxLength: 3 });
    return fc.record({
      board: fc.constant([width, height]),
      piece: fc.oneof(anyPiece, otherPiece),
      costs: fc.array(cost, { minLength: width * height, maxLength: width * height }),
      blocked: fc.array(square, { maxLength: (width * height) >> 2, size: 'max' }),
      turns: fc.array(
        fc.record({ square, change: fc.oneof(cost, fc.boolean(), fc.nat(3)), starts: squares, targets: squares }),
        { minLength: 2, maxLength: 5 },
      ),
    });
  });

function expectCheapest(setting, route, starts, targets) {
  const reached = cheapestFrom(setting, starts);
  const [best] = targets
    .flatMap((square) => reached.get(String(square)) ?? [])
    .sort((a, b) => a.cost - b.cost || a.moves - b.moves);
  expect(route && [route.cost, route.distance]).toEqual(best && [best.cost, best.moves]);
  if (!route) return;
  const [first, ...rest] = route;
  expect(starts).toContainEqual(first);
  expect(targets).toContainEqual(route.to);
  expect([first, rest.at(-1) ?? first, rest.length]).toEqual([route.from, route.to, route.distance]);
  rest.forEach((square, i) => expect(movesIn(setting)(rest[i - 1] ?? first)).toContainEqual(square));
  expect(rest.reduce((sum, [x, y]) => sum + setting.costs[y * setting.board[0] + x], 0)).toBe(route.cost);
}

test('every answer is the oracle’s, for any piece, as the terrain changes', () => {
  fc.assert(
    fc.property(game, fc.nat(12), ({ turns, ...options }, budget) => {
      const terrain = createTerrain(options);
      const { board } = options;
      const setting = { ...options, costs: [...options.costs] };
      for (const { square, change, starts, targets } of turns) {
        if (typeof change === 'number') {
          terrain.setCost(square, change);
          setting.costs[square[1] * board[0] + square[0]] = change;
        } else {
          terrain.setBlocked(square, change);
          const others = setting.blocked.filter((other) => String(other) !== String(square));
          setting.blocked = change ? [...others, square] : others;
        }
        const [from] = starts;
        expectCheapest(setting, terrain.route(from, targets[0]), [from], [targets[0]]);
        expectCheapest(setting, terrain.nearest(starts, targets), starts, targets);
        expect(terrain.movesFrom(from).sort()).toEqual(movesIn(setting)(from).sort());

        const all = [...cheapestFrom(setting, [from]).values()];
        for (const maxCost of [budget, Infinity]) {
          const reach = terrain.reach(from, maxCost);
          const listed = (entries) => entries.map(({ square, cost }) => `${square} ${cost}`).sort();
          expect(listed(reach)).toEqual(listed(all.filter(({ cost }) => cost <= maxCost)));
          expect(reach[0]).toEqual({ square: from, cost: 0 });
          expect(reach.every(({ cost }, i) => i === 0 || reach[i - 1].cost <= cost)).toBe(true);
        }
      }
    }),
  );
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
});

test('costs and masks are copied, and squares may be names', () => {
  const [costs, blocked] = [new Uint8Array(64).fill(2), new Uint8Array(64)];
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
    [{ costs: [1, 1, -1, 1] }, 'costs[2], for [0, 1], must be a whole number from 0 to 65535, not -1'],
    [{ costs: Float32Array.of(1, 0.5, 1, 1) }, 'not 0.5'],
    [{ costs: [1, 1, 1, Infinity] }, 'block it'],
    [{ costs: [[1, 1]] }, 'one flat array'],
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
    ['reach', ['a1', -1], 'maxCost must be'],
    ['reach', ['a1', { maxCost: 3 }], 'maxCost must be'],
  ])('%s refuses, and leaves the terrain as it was (%#)', (method, args, message) => {
    const options = { board: [8, 8], costs: squaresOf([8, 8]).map(([x]) => x) };
    const terrain = createTerrain(options);
    expect(() => terrain[method](...args)).toThrow(message);
    expect(terrain.reach('a1', Infinity)).toEqual(createTerrain(options).reach('a1', Infinity));
  });
});
