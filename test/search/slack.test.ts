import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/model/budget.js';
import { facetToward, hullOf } from '../../src/math/hull.js';
import { createSolver } from '../../src/index.js';
import { lengthOf } from '../../src/model/run.js';
import { halfPlanesAround } from '../../src/search/slack/half-planes.js';
import { searchBySlack } from '../../src/search/slack/slack.js';
import { finish } from '../../src/search/interleave.js';
import { readProblem } from '../../src/model/problem.js';
import { anyPiece, layout, squareWithin } from '../support/arbitraries.js';
import { codeOf, lowerBoundOf, overLimit, refusalOf } from '../support/errors.js';
import { checkLegs, search, squaresOf, stepsOf, walk } from '../support/oracle.js';

const big = (square) => square.map(BigInt);
const near = { inside: (square) => square.every((value) => value >= -22 && value <= 34) };
const end = squareWithin(0, 11);

test('the search by slack gives the distance, or a lower bound where it ignores an edge', () => {
  const board = fc.constantFrom('infinite', 'infinite', 'half-plane', 'quadrant', [12, 12]);
  let withEdges = 0;
  let tooShort = 0;
  fc.assert(
    fc.property(
      anyPiece,
      board,
      layout,
      end,
      fc.array(end, { minLength: 6 }),
      fc.boolean(),
      (piece, board, blocked, from, targets, swap) => {
        const setting = { board, piece, blocked };
        const problem = readProblem(setting);
        const reached = search(setting, from, near);
        const hull = hullOf(problem.traits.leaps.steps);
        for (const to of targets.filter((target) => reached.has(String(target)))) {
          const [u, v] = facetToward(hull, big([to[0] - from[0], to[1] - from[1]]));
          const parts = finish(
            searchBySlack(
              {
                from: big(from),
                to: big(to),
                steps: problem.traits.leaps.steps,
                facet: swap && hull.facets.length > 2 ? [v, u] : [u, v],
                obstacles: problem.obstacles?.list() ?? [],
                halfPlanes: halfPlanesAround(problem.board, hull, big(to)),
              },
              new Budget(1e6),
            ),
          );
          const found = lengthOf(parts.flat());
          const fewest = BigInt(reached.get(String(to)).moves);
          if (board !== 'infinite') withEdges++;
          if (found === fewest) continue;
          // It may fall short only by leaving the board, so never below the distance with no edges at all.
          tooShort++;
          expect(found).toBeLessThan(fewest);
          expect(found).toBeGreaterThanOrEqual(search({ piece, blocked }, from, near).get(String(to)).moves);
        }
      },
    ),
  );
  expect(tooShort / withEdges).toBeLessThan(0.06);
});

test('the solver matches the search on unbounded and huge boards', () => {
  const board = fc.constantFrom('infinite', 'half-plane', 'quadrant', [1e9, 1e9], [1e9, 12]);
  let asked = 0;
  let refused = 0;
  fc.assert(
    fc.property(
      anyPiece,
      board,
      layout,
      end,
      fc.array(end, { minLength: 6 }),
      (piece, board, blocked, from, targets) => {
        const setting = { board, piece, blocked };
        const solver = createSolver({ ...setting, maxVisited: 40_000 });
        const reached = search(setting, from, near);
        for (const to of targets) {
          const refusal = codeOf(() => {
            const route = solver.route(from, to);
            expect(route?.distance).toBe(reached.get(String(to))?.moves);
            if (route) walk(setting, route, from, to);
          });
          asked++;
          if (!refusal) continue;
          refused++;
          // Only "there is no route" may be left open, and not for the knight.
          expect(refusal).toBe('limit-exceeded');
          expect(reached.has(String(to))).toBe(false);
          expect(String(piece)).not.toBe('1,2');
        }
      },
    ),
  );
  expect(refused / asked).toBeLessThan(0.01);
});

describe('with ends far apart', () => {
  // Each direction is a sum of moves that waste nothing, so stretching a wide gap by it adds just that many moves.
  const DIRECTIONS = [
    [[4, 0], 2],
    [[2, 1], 1],
    [[3, 3], 2],
    [[6, 1], 3],
    [[4, 5], 3],
  ];

  test('clouds round both ends cost what they cost when the gap is narrow', () => {
    const board = fc.constantFrom('infinite', 'infinite', 'half-plane', 'quadrant');
    fc.assert(
      fc.property(
        board,
        fc.constantFrom(...DIRECTIONS),
        layout,
        layout,
        end,
        end,
        (board, [way, moves], first, second, from, target) => {
          const at = (times) => {
            const moved = (square) => square.map((value, axis) => BigInt(value) + times * BigInt(way[axis]));
            return { setting: { board, blocked: [...first.map(big), ...second.map(moved)] }, to: moved(target) };
          };
          const [short, long] = [100n, 10n ** 18n].map(at);
          // A grid with a wide margin stands in for the search, which would take too long here.
          const shift = ([x, y]) => [
            Number(x) + (board === 'quadrant' ? 0 : 30),
            Number(y) + (board === 'infinite' ? 30 : 0),
          ];
          const grid = createSolver({
            board: shift(short.to).map((value) => value + 40),
            blocked: short.setting.blocked.map(shift),
          });
          const expected = grid.distance(shift(from), shift(short.to));
          const refusal = codeOf(() => {
            const route = createSolver({ ...long.setting, maxVisited: 100_000 }).route(big(from), long.to);
            expect(route?.distance).toBe(expected && BigInt(expected) + BigInt(moves) * (10n ** 18n - 100n));
            if (route) checkLegs(long.setting, route, big(from), long.to);
          });
          expect(refusal).toBeUndefined();
        },
      ),
      { numRuns: 150 },
    );
  });

  test('a thin board costs what it costs when the gaps are narrow', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 7 }),
        layout,
        end,
        end,
        fc.boolean(),
        fc.boolean(),
        (height, cloud, from, target, upright, back) => {
          const thinned = cloud.filter((_, i) => i % 3 === 0);
          const at = (gap) => {
            const turn = (pair) => (upright ? pair.toReversed() : pair);
            const place =
              (part) =>
              ([x, y]) =>
                turn([x + part * gap, y % height]);
            const ends = [place(0)(from), place(2)(target)];
            if (back) ends.reverse();
            const setting = { board: turn([2 * gap + 12, height]), blocked: thinned.map(place(1)) };
            return { setting, from: ends[0], to: ends[1] };
          };
          const short = at(60);
          const long = at(1e12);
          const expected = search(short.setting, short.from).get(String(short.to))?.moves;
          const route = createSolver(long.setting).route(big(long.from), big(long.to));
          expect(route?.distance).toBe(expected && BigInt(expected + 1e12 - 60));
          if (route) checkLegs(long.setting, route, big(long.from), big(long.to));
        },
      ),
    );
  });

  test('a sealed-in start or target is unreachable, for any leaper', () => {
    const far = [10n ** 18n, 8n];
    for (const piece of [
      [1, 2],
      [2, 3],
      [0, 1],
    ]) {
      const blocked = stepsOf({ piece }).map(([dx, dy]) => [far[0] + BigInt(dx), far[1] + BigInt(dy)]);
      const solver = createSolver({ piece, blocked });
      expect([solver.distance([0n, 0n], far), solver.distance(far, [0n, 0n]), solver.distance(far, far)]).toEqual([
        undefined,
        undefined,
        0n,
      ]);
    }
  });

  test('a long wall is walked round', () => {
    const wall = squaresOf([2, 201]).map(([x, y]) => [x - 3, y - 100]);
    const moves = search({ blocked: wall }, [0, 0], {
      inside: ([x, y]) => x >= -400 && x < 9 && y > -9 && y < 110,
    }).get('-400,0').moves;
    expect(createSolver({ blocked: wall }).distance([-(10n ** 18n), 0n], [0n, 0n])).toBe(
      BigInt(moves) + (10n ** 18n - 400n) / 2n,
    );
  });
});

test('running out of budget throws, with the lower bound', () => {
  const solver = createSolver({ board: [1e9, 5], piece: [2, 3], blocked: [[500, 2]], maxVisited: 10 });
  const ask = () => solver.distance([0, 0], [999_999_999, 0]);
  expect(refusalOf(ask)).toEqual(overLimit('larger budget'));
  // A move gains at most 3 files.
  expect(lowerBoundOf(ask)).toBeGreaterThanOrEqual(333_333_333n);
  expect(lowerBoundOf(ask)).toBeLessThan(333_333_340n);
});

test('obstacles are copied, and checked', () => {
  const mask = new Uint8Array(64);
  const solver = createSolver({ board: [8, 8], blocked: mask.fill(7, 10, 11) });
  mask.fill(1);
  expect([solver.distance('a1', 'c2'), solver.distance('a1', 'b3')]).toEqual([undefined, 1]);
  expect(codeOf(() => createSolver({ board: [8, 8], blocked: [[8, 0]] }))).toBe('off-board');
  for (const blocked of [new Uint8Array(63), new Int32Array(65), 'e4', 5]) {
    expect(codeOf(() => createSolver({ board: [8, 8], blocked }))).toBe('invalid-option');
  }
});

test.each([
  [[0, 0, 1, 0], /or a mask in a typed array/],
  [[false, false, true, false], /or a mask in a typed array/],
])('the cells %j are refused with the way to give a mask', (blocked, fix) => {
  expect(() => createSolver({ board: [2, 2], blocked })).toThrow(fix);
});

test('the default budget passes 100,000 obstacles between far-apart ends', () => {
  // Both first moves that gain 2 are blocked, and parity makes the lost square cost two moves.
  const aside = Array.from({ length: 99_998 }, (_, i) => [7 * i, 1e6 + (i % 1000)]);
  const solver = createSolver({ blocked: [[2, 1], [2, -1], ...aside] });
  expect(solver.distance([0, 0], [4e14, 0])).toBe(2e14 + 2);
});

test('a start inside a ring of 2,400 obstacles is sealed in', () => {
  const blocked = [];
  for (let i = -150; i <= 150; i++) for (const d of [149, 150]) blocked.push([i, d], [i, -d], [d, i], [-d, i]);
  expect(createSolver({ blocked }).distance([0, 0], [1e9, 0])).toBeUndefined();
});
