import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../src/index.js';
import { Arithmetic } from '../src/methods/count/arithmetic.js';
import { leaperMoves, numberLeaper } from '../src/methods/formula/leaper-numbers.js';
import { leaperOf, leaperRuns } from '../src/methods/formula/leaper.js';
import { thinAnswers } from '../src/methods/periodic/thin.js';
import { pathfinderOf } from '../src/methods/select.js';
import { endFloods } from '../src/methods/far/end-floods.js';
import { Budget } from '../src/model/budget.js';
import { readProblem } from '../src/model/problem.js';
import { RouteOfRuns } from '../src/model/route.js';
import { lengthOf } from '../src/model/run.js';
import { squareWithin, stepSet } from './support/arbitraries.js';
import { checkLegs, freeIn, search, walk } from './support/oracle.js';

const E18 = 10n ** 18n;
const maxVisited = 300_000;
const big = (square) => square.map(BigInt);
const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const leaper = (longest) => fc.tuple(between(0, longest), between(1, longest));
const runs = (share) => ({ numRuns: Math.ceil(share * fc.readConfigureGlobal().numRuns) });

function checkRoute(setting, answer, from, to, moves) {
  if (moves === undefined) return assert.equal(answer, 'unreachable');
  const route = new RouteOfRuns(big(from), big(to), answer, 'number');
  assert.equal(route.distance, moves);
  walk(setting, route, from, to);
}

describe('asked short, where the oracle can judge, no method declines', () => {
  test('a thin board with its gaps shortened', () => {
    const symmetric = stepSet.map(({ steps }) => ({ steps: [...steps, ...steps.map(([x, y]) => [0 - x, 0 - y])] }));
    const square = fc.tuple(fc.constantFrom(0, 700, 1480), between(0, 15), between(0, 7));
    fc.assert(
      fc.property(
        fc.oneof(leaper(3), leaper(3), symmetric),
        between(1, 5),
        between(1500, 1530),
        fc.array(square, { minLength: 2 }),
        fc.boolean(),
        (piece, thickness, length, marks, upright) => {
          const turn = ([x, y]) => (upright ? [y, x] : [x, y]);
          const [from, to, ...others] = marks.map(([x, dx, y]) => turn([x + dx, y % thickness]));
          const setting = { board: turn([length, thickness]), piece, blocked: others };
          fc.pre([from, to].every(freeIn(setting)));
          const problem = readProblem(setting);
          const answers = thinAnswers(problem, problem.board, pathfinderOf(problem));
          const { moves, routes } = search(setting, from).get(String(to)) ?? {};
          checkRoute(setting, answers.route(big(from), big(to), new Budget()), from, to, moves);
          if (moves > 1)
            assert.equal(
              answers.countRoutes(big(from), big(to), BigInt(moves), new Arithmetic({ modulo: 1e9 })),
              routes % 10n ** 9n,
            );
        },
      ),
      runs(0.4),
    );
  });

  test('floods round both ends, along an edge and out of a corner', () => {
    const cloud = fc.array(squareWithin(0, 5), { maxLength: 10 });
    const piece = fc.constantFrom([1, 2], [1, 2], [2, 3], [1, 3]);
    fc.assert(
      fc.property(
        piece,
        squareWithin(0, 4),
        squareWithin(0, 4),
        cloud,
        cloud,
        fc.constantFrom(0, 0, 150, 300),
        (piece, from, near, first, second, rise) => {
          const moved = ([x, y]) => [x + 300, y + rise];
          const [to, setting] = [moved(near), { board: 'quadrant', piece, blocked: [...first, ...second.map(moved)] }];
          fc.pre([from, to].every(freeIn(setting)));
          const problem = readProblem(setting);
          const answer = endFloods.prepare(problem, pathfinderOf(problem)).route(big(from), big(to), new Budget());
          const inside = ([x, y]) => x < 330 && Math.abs(y - (x * rise) / 300) < 24;
          checkRoute(setting, answer, from, to, search(setting, from, { inside }).get(String(to))?.moves);
        },
      ),
      runs(0.2),
    );
  });
});

describe('asked at 1e18, within 300,000 squares, nothing is refused', () => {
  /** The route is legal, and as long as the one that is found from the other end. */
  function check(setting, from, to) {
    fc.pre([from, to].every(freeIn(setting)));
    const solver = createSolver({ ...setting, maxVisited });
    const route = solver.route(from, to);
    assert.equal(route?.distance, solver.distance(to, from));
    if (route) checkLegs(setting, route, from, to);
  }
  const near = (most) => fc.array(fc.tuple(fc.boolean(), squareWithin(0, most)), { maxLength: 20, size: 'max' });
  const placed = (marks) => marks.map(([isFar, [x, y]]) => [isFar ? E18 - 1n - BigInt(x) : BigInt(x), BigInt(y)]);

  test('the knight along an edge, with obstacles near the ends', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('half-plane', 'quadrant', [E18, E18], [E18, 1000n]),
        squareWithin(0, 3),
        squareWithin(0, 3),
        near(6),
        (board, from, to, marks) =>
          check(
            { board, blocked: placed(marks) },
            ...placed([
              [false, from],
              [true, to],
            ]),
          ),
      ),
    );
  });

  test('leapers on boards up to 64 thick', () => {
    fc.assert(
      fc.property(
        leaper(12),
        between(1, 64),
        squareWithin(0, 63),
        squareWithin(0, 63),
        near(63),
        (piece, thickness, from, to, marks) => {
          const [start, end, ...blocked] = placed([[false, from], [true, to], ...marks]).map(([x, y]) => [
            x,
            y % BigInt(thickness),
          ]);
          check({ board: [E18, BigInt(thickness)], piece, blocked }, start, end);
        },
      ),
      runs(0.3),
    );
  });

  test('long leapers between corners', () => {
    const corner = fc
      .tuple(fc.boolean(), fc.boolean(), squareWithin(0, 30))
      .map(([right, top, square]) => big(square).map((value, axis) => ([right, top][axis] ? E18 - 1n - value : value)));
    fc.assert(
      fc.property(leaper(30), corner, corner, (piece, from, to) => check({ board: [E18, E18], piece }, from, to)),
      runs(0.3),
    );
  });
});

test.each([
  [{ board: 'half-plane', blocked: [[2, 1]] }, [0, 0], [1000000002, 1], 500000003n],
  [{ board: [1e9, 8], piece: 'giraffe' }, [0, 0], [999999999, 7], 250000002n],
  [
    { board: [E18, E18], piece: [4, 11] },
    [3, E18 - 3n],
    [1, 0],
    createSolver({ piece: [4, 11] }).distance([3n, E18 - 3n], [1n, 0n]),
  ],
])('%o is answered in a few legs', (setting, from, to, distance) => {
  const route = createSolver({ ...setting, maxVisited }).route(big(from), big(to));
  expect(route.distance).toBe(distance);
  expect(route.legs.length).toBeLessThan(20);
});

test('routes along a thin board are counted for any modulus', () => {
  const count = (modulo) =>
    createSolver({ board: [E18, 8], maxVisited }).countRoutes([0n, 0n], [E18 - 1n, 0n], { modulo });
  const both = count(1_000_000_007n * 2n ** 70n);
  expect([count(1_000_000_007n), count(2n ** 70n)]).toEqual([both % 1_000_000_007n, both % 2n ** 70n]);
  expect(both % 1_000_000_007n).toBe(119794666n);
});

test('a wall of 5,000 obstacles costs what it costs on a grid', () => {
  const wall = Array.from({ length: 5000 }, (_, i) => [3 + (i % 2), 10 + (i >> 1)]);
  const onGrid = createSolver({ board: [4001, 2520], blocked: wall }).distance([0, 1260], [4000, 1260]);
  const route = createSolver({ blocked: wall }).route([0n, 1260n], [E18 + 4000n, 1260n]);
  expect(route.distance).toBe(BigInt(onGrid) + E18 / 2n);
  checkLegs({ blocked: wall }, route, [0n, 1260n], [E18 + 4000n, 1260n]);
});

test('rows that advance at different speeds are refused', () => {
  const piece = {
    steps: [
      [1, 0],
      [2, 3],
      [2, -3],
      [0, 2],
    ],
  };
  expect(() => createSolver({ board: [1e9, 4], piece }).distance([0, 1], [9e8, 1])).toThrow(/No budget/);
});

test("a leaper's distance in numbers is that in bigints", () => {
  const offset = fc.oneof(between(-60, 60), between(-(2 ** 39), 2 ** 39));
  fc.assert(
    fc.property(fc.oneof(leaper(12), leaper(1000)), offset, offset, (numbers, dx, dy) => {
      const piece = leaperOf(numbers.toSorted((a, b) => a - b));
      const found = leaperRuns(piece, BigInt(dx), BigInt(dy));
      assert.equal(leaperMoves(numberLeaper(piece), dx, dy), found && Number(lengthOf(found)));
    }),
    runs(10),
  );
});

test('the one route along two ranks is listed, and a count along an edge is refused before any search', () => {
  expect([...createSolver({ board: [1e9, 2] }).routes([0, 0], [8e8, 0])]).toHaveLength(1);
  const solver = createSolver({ board: 'quadrant', maxVisited: 6e7 });
  expect(() => solver.countRoutes([0, 0], [2e5, 0], { modulo: 7 })).toThrow(/No budget/);
});

test('lone obstacles near the start cost little, however often it is asked about', () => {
  const lone = [8, 20, 45, 95, 190, 380, 760, 1500, 3000].map((x) => [-x, 0]);
  const solver = createSolver({ blocked: [[2, 1], [1, 2], [2, -1], [-1, 2], ...lone], maxVisited: 50_000 });
  const { moves } = solver.field([0, 0], { window: { corner: [1e6, 7e5], width: 20, height: 20 } });
  expect(moves[0]).toBe(566668);
});
