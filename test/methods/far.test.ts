import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { Arithmetic } from '../../src/methods/count/arithmetic.js';
import { leaperMoves, numberLeaper } from '../../src/methods/formula/leaper-numbers.js';
import { leaperOf, leaperRuns } from '../../src/methods/formula/leaper.js';
import { thinBoard } from '../../src/methods/periodic/thin.js';
import { thinField } from '../../src/methods/periodic/thin-field.js';
import { layersBackFrom } from '../../src/methods/periodic/thin-routes.js';
import { endFloods } from '../../src/methods/far/end-floods.js';
import { Budget } from '../../src/model/budget.js';
import { readProblem } from '../../src/model/problem.js';
import { RouteOfRuns } from '../../src/model/route.js';
import { lengthOf } from '../../src/model/run.js';
import { squareWithin, stepSet } from '../support/arbitraries.js';
import { overLimit, refusalOf } from '../support/errors.js';
import { checkLegs, freeIn, search, squaresOf, stepsOf, walk } from '../support/oracle.js';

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

describe('over distances that the oracle can judge, no method declines', () => {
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
          const answers = thinBoard.prepare(readProblem(setting));
          const ends = { from: big(from), to: big(to) };
          const { moves, routes } = search(setting, from).get(String(to)) ?? {};
          checkRoute(setting, answers.route(ends, new Budget()), from, to, moves);
          if (!(moves > 1)) return;
          const asked = { ...ends, distance: BigInt(moves), arithmetic: new Arithmetic({ modulo: 1e9 }) };
          assert.equal(answers.countRoutes(asked, new Budget()), routes % 10n ** 9n);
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
          const to = moved(near);
          const setting = { board: 'quadrant', piece, blocked: [...first, ...second.map(moved)] };
          fc.pre([from, to].every(freeIn(setting)));
          const answer = endFloods.prepare(readProblem(setting)).route({ from: big(from), to: big(to) }, new Budget());
          const inside = ([x, y]) => x < 330 && Math.abs(y - (x * rise) / 300) < 24;
          checkRoute(setting, answer, from, to, search(setting, from, { inside }).get(String(to))?.moves);
        },
      ),
      runs(0.2),
    );
  });
});

describe('asked at 1e18, within 300,000 squares, nothing is refused', () => {
  /** No oracle reaches this far. The route must be legal, and as long as the one that is found from the other end. */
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

/**
 * The oracle's distance over a gap that is too long to search. `searchOver` gives it for a shorter gap, and each `period` more
 * squares must add the same number of moves, which is checked three times over.
 */
function stretched(searchOver, gap, period) {
  const short = 240n + ((gap - 240n) % period);
  const [first, ...later] = [0n, 1n, 2n, 3n].map((times) => BigInt(searchOver(Number(short + times * period))));
  const gain = later[0] - first;
  assert.deepEqual(later, [first + gain, first + 2n * gain, first + 3n * gain]);
  return first + ((gap - short) / period) * gain;
}

const movesBetween = (setting, from, to, inside) => search(setting, from, { inside }).get(String(to)).moves;

describe('a far route is as long as the period of shorter ones says, and has few legs', () => {
  function check(setting, from, to, distance) {
    const route = createSolver({ ...setting, maxVisited }).route(big(from), big(to));
    expect(route.distance).toBe(distance);
    expect(route.legs.length).toBeLessThan(20);
    checkLegs(setting, route, big(from), big(to));
  }

  test('for the knight along an edge, past an obstacle', () => {
    const setting = { board: 'half-plane', blocked: [[2, 1]] };
    const over = (gap) => movesBetween(setting, [0, 0], [gap, 1], ([x, y]) => x > -20 && x < gap + 20 && y < 20);
    check(setting, [0, 0], [1_000_000_002, 1], stretched(over, 1_000_000_002n, 4n));
  });

  test('for the giraffe along a thin board', () => {
    const over = (gap) => movesBetween({ board: [gap + 1, 8], piece: [1, 4] }, [0, 0], [gap, 7]);
    check({ board: [1e9, 8], piece: [1, 4] }, [0, 0], [999_999_999, 7], stretched(over, 999_999_999n, 8n));
  });

  test('for a long leaper between two corners', () => {
    const piece = [4, 11];
    const over = (gap) => movesBetween({ board: [60, gap + 3], piece }, [3, gap], [1, 0]);
    check({ board: [E18, E18], piece }, [3n, E18 - 3n], [1, 0], stretched(over, E18 - 3n, 22n));
  });
});

/** A power of a matrix, by plain squaring. */
function powerOf(matrix, exponent, modulus) {
  const times = (a, b) =>
    a.map((row) => b[0].map((_, j) => row.reduce((sum, entry, k) => sum + entry * b[k][j], 0n) % modulus));
  if (exponent === 1n) return matrix;
  const half = powerOf(times(matrix, matrix), exponent / 2n, modulus);
  return exponent % 2n === 0n ? half : times(half, matrix);
}

/**
 * The knight's shortest routes from corner to corner along 8 ranks, for a length that is a multiple of 4. They have
 * length / 2 + 1 moves, so they fall 3 files short of gaining 2 with each. A state is a rank and the files lost so far.
 * The one move back that loses all 3 is off the board if it comes first or last, which the two vectors leave out.
 */
function routesAlongEightRanks(length, modulus) {
  const states = squaresOf([8, 4]);
  const isMove = ([rank, lost], [nextRank, nextLost]) =>
    stepsOf({}).some(([dx, dy]) => rank + dy === nextRank && lost + 2 - dx === nextLost);
  const isForward = (state, next) => isMove(state, next) && next[1] - state[1] < 3;
  const first = states.map((next) => BigInt(isForward([0, 0], next)));
  const last = states.map((state) => BigInt(isForward(state, [0, 3])));
  const matrix = states.map((state) => states.map((next) => BigInt(isMove(state, next))));
  const between = powerOf(matrix, length / 2n - 1n, modulus);
  return (
    between.flatMap((row, i) => row.map((count, j) => first[i] * count * last[j])).reduce((a, b) => a + b) % modulus
  );
}

test.each([1_000_000_007n, 2n ** 70n])('routes along a thin board are counted modulo %s', (modulo) => {
  for (const length of [40, 204]) {
    const { routes } = search({ board: [length, 8] }, [0, 0]).get(`${length - 1},0`);
    expect(routesAlongEightRanks(BigInt(length), modulo)).toBe(routes % modulo);
  }
  const solver = createSolver({ board: [E18, 8], maxVisited });
  expect(solver.countRoutes([0n, 0n], [E18 - 1n, 0n], { modulo })).toBe(routesAlongEightRanks(E18, modulo));
});

test('the worked case of the routes on a thin board', () => {
  const steps = stepsOf({});
  const strip = { length: 10_001n, thickness: 3, steps, reach: 2, obstacles: [], period: 4 };
  const field = thinField(strip, [0n, 0n], new Budget(), Infinity);
  expect(field.periodicRangeHolding(996n, 998n)).toMatchObject({ first: 18n, omitted: { period: 4n, gain: 2n } });
  const parts = [...layersBackFrom(field, steps, [1000n, 0], false, new Budget())];
  expect(parts.map(({ layers, times }) => `${layers.length} x ${times}`)).toEqual(['1 x 1', '2 x 245', '9 x 1']);

  const reached = search({ board: [10_001, 3] }, [0, 0], { maxMoves: 500 });
  expect(reached.get('18,1')).toMatchObject({ moves: 9, routes: 16n });
  expect(reached.get('1000,0')).toMatchObject({ moves: 500, routes: 16n * 2n ** 245n });
});

test('a wall of 5,000 obstacles costs what the way round its end costs', () => {
  const wall = Array.from({ length: 5000 }, (_, i) => [3 + (i % 2), 10 + (i >> 1)]);
  // The way round the top is the shorter. Beyond the wall it fans out, and the oracle follows one strip of the fan.
  const inside = ([x, y]) =>
    x < 30 ? x > -30 && y > 1230 && y < 2540 : x < 4030 && Math.abs(y - Math.max(1260, 2510 - x / 2)) < 15;
  const moves = movesBetween({ blocked: wall }, [0, 1260], [4000, 1260], inside);
  const route = createSolver({ blocked: wall }).route([0n, 1260n], [E18 + 4000n, 1260n]);
  expect(route.distance).toBe(BigInt(moves) + E18 / 2n);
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
  for (const maxVisited of [2000, undefined]) {
    const solver = createSolver({ board: [1e9, 4], piece, maxVisited });
    expect(refusalOf(() => solver.distance([0, 1], [9e8, 1]))).toEqual(overLimit());
  }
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
  expect(refusalOf(() => solver.countRoutes([0, 0], [2e5, 0], { modulo: 7 }))).toEqual(overLimit());
});

test('lone obstacles near the start cost little, however often it is asked about', () => {
  const lone = [8, 20, 45, 95, 190, 380, 760, 1500, 3000].map((x) => [-x, 0]);
  const blocked = [[2, 1], [1, 2], [2, -1], [-1, 2], ...lone];
  const window = { corner: [1e6, 7e5], width: 20, height: 20 };
  const { moves } = createSolver({ blocked, maxVisited: 50_000 }).field([0, 0], { window });
  // The corner is 100,000 times (10, 7) away, and three times that is a sum of moves that waste nothing.
  const over = (gap) => {
    const inside = ([x, y]) => x > -12 && x < gap + 12 && Math.abs(y - 0.7 * x) < 15;
    return movesBetween({ blocked }, [0, 0], [gap, (7 * gap) / 10], inside);
  };
  expect(BigInt(moves[0])).toBe(stretched(over, 1_000_000n, 30n));
});
