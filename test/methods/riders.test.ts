// Riders' shortest routes on boards too large to search, and lame pieces between far ends.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { squareWithin } from '../support/arbitraries.js';
import { overLimit, refusalOf } from '../support/errors.js';
import { freeIn, movesIn, search, walk } from '../support/oracle.js';

const E18 = 10n ** 18n;
const runs = (share) => ({ numRuns: Math.ceil(share * fc.readConfigureGlobal().numRuns) });

describe("a rider's shortest routes", () => {
  test('are those of the naive search, on a board where a flood is not allowed', () => {
    const piece = fc.constantFrom('R', 'B', 'Q', 'NN', 'RN', 'NNW', 'DDFF', 'CCZZ', 'R200').map((betza) => ({ betza }));
    const blocked = fc.oneof(fc.constant([]), fc.array(squareWithin(0, 12), { maxLength: 4 }));
    let refused = 0;
    fc.assert(
      fc.property(piece, blocked, squareWithin(0, 12), squareWithin(0, 12), (piece, blocked, from, to) => {
        const setting = { board: [45, 40], piece, blocked };
        const { moves, routes } = search(setting, from, { maxMoves: 3 }).get(String(to)) ?? {};
        fc.pre(moves >= 2);
        const solver = createSolver({ ...setting, maxVisited: 1700 });
        if (refusalOf(() => solver.countRoutes(from, to))) {
          refused++;
          return blocked.length > 0;
        }
        expect(solver.countRoutes(from, to)).toBe(routes);
        const all = [...solver.routes(from, to)];
        for (const route of all) walk(setting, route, from, to);
        expect([all.length, new Set(all.map((route) => [...route].join(' '))).size]).toEqual([
          Number(routes),
          Number(routes),
        ]);
      }),
      runs(0.25),
    );
    expect(refused).toBeLessThanOrEqual(0.15 * runs(0.25).numRuns);
  });

  test.each([
    ['R', 'infinite'],
    ['Q', 'infinite'],
    ['Q', 'half-plane'],
    ['Q', [1e9, 1e9]],
    ['B', [1e9, 8]],
  ])('of two moves are counted for %s on %j', (betza, board) => {
    const setting = { board, piece: { betza } };
    const movesFrom = movesIn(setting);
    const middles = movesFrom([0, 0]).filter((square) => movesFrom(square).some((next) => String(next) === '3,5'));
    const solver = createSolver(setting);
    expect(solver.countRoutes([0, 0], [3, 5])).toBe(BigInt(middles.length));
    expect(Array.from(solver.routes([0, 0], [3, 5]), (route) => String(route.squareAt(1))).sort()).toEqual(
      middles.map(String).sort(),
    );
  });

  test('are as many at 1e18 as near by, for the queen', () => {
    expect(createSolver({ piece: 'queen' }).countRoutes([0n, 0n], [3n * E18, 5n * E18])).toBe(12n);
  });

  test('of three moves grow with the board, and without edges are infinitely many', () => {
    // Every bound on a family moves by a whole number of its routes when the side grows by 60.
    const [smaller, larger] = [30, 90].map(
      (side) => search({ board: [side, side], piece: { betza: 'NN' } }, [0, 0], { maxMoves: 3 }).get('3,5').routes,
    );
    const side = 30n + 60n * E18;
    expect(larger).toBeGreaterThan(smaller);
    expect(createSolver({ board: [side, side], piece: 'nightrider' }).countRoutes([0, 0], [3, 5])).toBe(
      smaller + E18 * (larger - smaller),
    );
    for (const board of ['infinite', 'quadrant']) {
      const solver = createSolver({ board, piece: 'nightrider' });
      expect(refusalOf(() => solver.countRoutes([0, 0], [3, 5]))).toEqual(overLimit());
      expect(refusalOf(() => [...solver.routes([0, 0], [3, 5])])).toEqual(overLimit());
    }
  });

  test.each(['B', 'NN'])('of any length are found for %s along a thin board', (betza) => {
    const { moves, routes } = search({ board: [400, 6], piece: { betza } }, [0, 0]).get('301,3');
    const solver = createSolver({ board: [1e9, 6], piece: { betza } });
    expect([solver.distance([0, 0], [301, 3]), solver.countRoutes([0, 0], [301, 3])]).toEqual([moves, routes]);
  });
});

describe('a lame leaper, with obstacles near its ends', () => {
  const cloud = fc.array(squareWithin(-3, 3), { maxLength: 6 });
  const directions = fc.constantFrom([2, 1], [1, 0], [1, 1], [-3, 1], [1, -4]);

  test('is answered as far off as the naive search can go, and at 1e18 within the same budget', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('nN', 'nN', 'nA', 'nC'),
        directions,
        squareWithin(0, 3),
        cloud,
        cloud,
        (betza, [dx, dy], [x, y], first, second) => {
          // The squares of the second cloud are in the target's kind of integer, so those of the first must be too.
          const settingAt = (target, kind = Number) => ({
            piece: { betza },
            blocked: [
              ...first.map((square) => square.map(kind)),
              ...second.map((square) => square.map((part, axis) => target[axis] + kind(part))),
            ],
          });
          const to = [48 * dx + x, 48 * dy + y];
          const setting = settingAt(to);
          fc.pre([[0, 0], to].every(freeIn(setting)));
          const inside = ([u, v]) =>
            Math.abs(u * dy - v * dx) <= 24 * Math.hypot(dx, dy) &&
            u * dx + v * dy > -24 * Math.hypot(dx, dy) &&
            Math.hypot(u, v) < Math.hypot(...to) + 24;
          const moves = search(setting, [0, 0], { inside }).get(String(to))?.moves;
          const route = createSolver({ ...setting, maxVisited: 50_000 }).route([0, 0], to);
          expect(route?.distance).toBe(moves);
          if (route) walk(setting, route, [0, 0], to);

          // Far from both ends the board is empty, so 48 more of the direction cost what they cost on an empty board.
          const farTo = [48n * E18 * BigInt(dx) + BigInt(x), 48n * E18 * BigInt(dy) + BigInt(y)];
          const far = createSolver({ ...settingAt(farTo, BigInt), maxVisited: 50_000 }).distance([0n, 0n], farTo);
          const period = search({ piece: { betza } }, [0, 0], { inside }).get(`${48 * dx},${48 * dy}`).moves;
          expect(far).toBe(moves === undefined ? undefined : BigInt(moves) + (E18 - 1n) * BigInt(period));
        },
      ),
      runs(0.08),
    );
  });
});
