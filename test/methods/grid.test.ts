import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test, vi } from 'vitest';
import { createSolver } from '../../src/index.js';
import { int32Distance } from '../../src/methods/formula/plane.js';
import { RouteOfRuns } from '../../src/model/route.js';
import { afterRun } from '../../src/model/run.js';
import { shortSearch } from '../../src/methods/grid/short-search.js';
import { pathfinderOf } from '../../src/methods/select.js';
import { readProblem } from '../../src/model/problem.js';
import { AStar } from '../../src/search/grid/a-star.js';
import { lowerBounds } from '../../src/search/grid/lower-bound.js';
import { QueueFlood } from '../../src/search/grid/queue-flood.js';
import { TileFlood } from '../../src/search/grid/tile-flood.js';
import { codeOf, lowerBoundOf } from '../support/errors.js';
import { checkLegs, search, squaresOf, stepsOf, walk } from '../support/oracle.js';

const KNIGHT = [1, 2];
/** The number of the square ring round a centre on which a square lies, which is a king's distance. */
const ring = ([x, y], [centreX, centreY]) => Math.max(Math.abs(x - centreX), Math.abs(y - centreY));

/** Each tells whether a square is blocked, from the ends, a size from 1 to 9, and a seeded number in [0, 1). */
const LAYOUTS = {
  empty: () => false,
  scattered: (square, ends, size, chance) => chance < size / 14,
  rings: (square, ends, size, chance) => ends.some((end) => ring(square, end) >> 1 === size) && chance < 0.97,
  sealedTarget: (square, ends, size) => ring(square, ends[1]) >> 1 === size,
  clouds: (square, ends, size, chance) => ends.some((end) => ring(square, end) <= size) && chance < 0.65,
  walls: ([x, y], ends, size, chance) => x % (4 * size + 3) < 2 && y % 37 > 2 && chance < 0.99,
  corridor: ([x, y], ends, size) => y % 5 > 2 && (y % 10 > 5 ? x > 2 : x < 3 * size + 4 || x > 3 * size + 6),
};

function settingOf(board, piece, ends, isBlocked) {
  const blocked = squaresOf(board).filter(
    (square) => isBlocked(square) && !ends.some((end) => ring(square, end) === 0),
  );
  const mask = blocked.length > 0 ? new Uint8Array(board[0] * board[1]) : undefined;
  for (const [x, y] of blocked) mask[y * board[0] + x] = 1 + ((37 * x + y) % 255);
  return { board, piece, blocked, mask, ends };
}

function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const stepSets = (entry) =>
  fc
    .uniqueArray(
      fc.tuple(entry, entry).filter(([dx, dy]) => dx || dy),
      { minLength: 1, maxLength: 12, selector: String },
    )
    .map((steps) => ({ steps }));
const otherPieces = fc.oneof(
  fc.tuple(between(0, 4), between(1, 5)),
  stepSets(between(-3, 3)),
  stepSets(
    fc.oneof(between(-2, 2), between(-2, 2), between(-50, 50), fc.constantFrom(1e15, -1e15, 2 ** 32, 1 - 2 ** 32)),
  ),
);
const boardsFrom = (least) =>
  fc.oneof(
    fc.tuple(between(least, 12), between(least, 12)),
    fc.tuple(between(20, 60), between(20, 60)),
    fc.tuple(between(least, 5), between(50, 300)),
    fc.tuple(between(50, 300), between(least, 5)),
  );
const settings = (pieces, boards = boardsFrom(1)) =>
  fc
    .tuple(boards, pieces, fc.constantFrom(...Object.keys(LAYOUTS)), between(1, 9), between(0, 1e9))
    .map(([board, piece, name, size, seed]) => {
      const random = seeded(seed);
      const ends = [0, 1].map(() => board.map((side) => Math.floor(random() * side)));
      return settingOf(board, piece, ends, (square) => LAYOUTS[name](square, ends, size, random()));
    });
const anySetting = settings(fc.oneof(fc.constant(KNIGHT), otherPieces));

const solverOf = ({ board, piece, mask }, maxVisited?) => createSolver({ board, piece, blocked: mask, maxVisited });
const fieldOf = (setting, reached) =>
  Int32Array.from(squaresOf(setting.board), (square) => reached.get(String(square))?.moves ?? -1);

function checkRoute(setting, route, from, to, moves) {
  assert.equal(route?.distance, moves);
  if (route) walk(setting, route, from, to);
}

function checkGrid(setting) {
  const solver = solverOf(setting);
  const [from, to] = setting.ends;
  const reached = search(setting, from);
  const route = solver.route(from, to);
  checkRoute(setting, route, from, to, reached.get(String(to))?.moves);
  assert.deepEqual(solver.field(from).moves, fieldOf(setting, reached));
  assert.equal(solver.distance(from, to), reached.get(String(to))?.moves);
  solver.route(to, from);
  assert.deepEqual(solver.route(from, to)?.legs, route?.legs);
}

describe('a grid agrees with the oracle, whatever it was asked before', () => {
  test('for the knight', () => fc.assert(fc.property(settings(fc.constant(KNIGHT)), (setting) => checkGrid(setting))));
  test('for other pieces', () => fc.assert(fc.property(settings(otherPieces), (setting) => checkGrid(setting))));

  test('for a piece of 1,000 steps', () => {
    const steps = squaresOf([40, 25]).map(([x, y]) => [2 * x - 9, 3 * y - 20]);
    checkGrid(
      settingOf(
        [25, 40],
        { steps },
        [
          [24, 39],
          [1, 0],
        ],
        ([x, y]) => (x * y) % 7 === 3,
      ),
    );
  });

  test('within maxMoves, in an array that the caller keeps', () => {
    fc.assert(
      fc.property(anySetting, between(0, 9), (setting, maxMoves) => {
        const solver = solverOf(setting);
        const fields = setting.ends.map((end) => solver.field(end, { maxMoves }).moves);
        assert.deepEqual(
          fields,
          setting.ends.map((end) => fieldOf(setting, search(setting, end, { maxMoves }))),
        );
      }),
    );
  });
});

describe('each search alone, from either end, is right or gives up', () => {
  const fitting = otherPieces.filter((piece) =>
    stepsOf({ piece })
      .flat()
      .every((entry) => Math.abs(entry) < 6),
  );
  const knights = settings(fc.constant(KNIGHT), boardsFrom(3));
  const others = settings(fitting, fc.tuple(between(6, 40), between(6, 40)));
  const aStar = (layout, bound) => {
    const searcher = new AStar(layout);
    return { find: (ends, allowance) => searcher.find(ends, bound, allowance) };
  };

  test.each([
    ['A* for the knight', knights, (layout) => aStar(layout, int32Distance)],
    ['A* for other pieces', others, (layout, offset) => aStar(layout, lowerBounds(layout.steps)(...offset))],
    ['the flood by tiles', knights, (layout) => new TileFlood(layout)],
    ['the flood by queue', others, (layout) => new QueueFlood(layout)],
  ])('%s', (name, cases, prepare) => {
    fc.assert(
      fc.property(cases, between(1, 200), between(-6, 3), (setting, small, spare) => {
        const {
          board,
          mask,
          ends: [from, to],
        } = setting;
        fc.pre(ring(from, to) > 0);
        const steps = stepsOf(setting);
        const moves = search(setting, from).get(String(to))?.moves;
        const searcher = prepare({ width: board[0], height: board[1], steps, mask }, [
          to[0] - from[0],
          to[1] - from[1],
        ]);
        for (const [[x, y], [goalX, goalY], sign] of [
          [from, to, 1],
          [to, from, -1],
        ]) {
          for (const [allowance, mostMoves] of [
            [small, Infinity],
            [1e5, (moves ?? 20) + spare],
            [1e5, Infinity],
          ]) {
            const outcome = searcher.find({ x, y, goalX, goalY, sign }, allowance, mostMoves);
            if (outcome === 'unsettled') assert.ok(allowance === small || mostMoves < (moves ?? Infinity));
            else if (outcome === 'unreachable') assert.equal(moves, undefined);
            else {
              const runs = Array.from(sign > 0 ? outcome : outcome.reverse(), (step) => ({
                steps: [steps[step]],
                times: 1n,
              }));
              checkRoute(setting, new RouteOfRuns(from.map(BigInt), to.map(BigInt), runs, 'number'), from, to, moves);
            }
          }
        }
      }),
    );
  });
});

describe('a route costs few squares where little is in the way', () => {
  const from = [80, 100];
  const to = [130, 100];
  const wall =
    (half) =>
    ([x, y]) =>
      x >= 104 && x < 107 && Math.abs(y - 100) < half;
  const sealed = (end, radius) => (square) => ring(square, end) >= radius && ring(square, end) < radius + 3;

  /** The squares that all the searches of a grid visit for one question. */
  function visitedBy(ask) {
    let visited = 0;
    const spies = [AStar, TileFlood, QueueFlood].map(({ prototype }) => {
      const { find } = prototype;
      return vi.spyOn(prototype, 'find').mockImplementation(function (...asked) {
        const result = find.apply(this, asked);
        visited += this.visited;
        return result;
      });
    });
    try {
      ask();
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
    return visited;
  }

  // The board has 42,000 squares. maxVisited bounds each search alone, so it cannot show what they cost together.
  test.each([
    ['a post', KNIGHT, wall(1), 60],
    ['a post', [2, 3], wall(1), 60],
    ['a sealed start', KNIGHT, sealed(from, 3), 30],
    ['a sealed target', KNIGHT, sealed(to, 3), 250],
    ['a sealed target', [2, 3], sealed(to, 3), 250],
    ['a short wall', KNIGHT, wall(19), 3000],
    ['a longer wall', KNIGHT, wall(30), 8000],
    ['a target in a pocket', [2, 3], sealed(to, 12), 1200],
    ['a start in a pocket', [2, 3], sealed(from, 12), 2400],
    ['a wall right across', KNIGHT, wall(90), 50_000],
    ['a wall right across', [2, 3], wall(90), 50_000],
  ])('%s, for %j', (name, piece, isBlocked, most) => {
    const setting = settingOf([210, 200], piece, [from, to], isBlocked);
    const moves = search(setting, from).get(String(to))?.moves;
    const visited = visitedBy(() => checkRoute(setting, solverOf(setting).route(from, to), from, to, moves));
    expect(visited).toBeGreaterThan(0);
    expect(visited).toBeLessThan(most);
    checkRoute(setting, solverOf(setting, most).route(from, to), from, to, moves);
  });

  test('a sealed target is found though the start is in more room than the budget', () => {
    const setting = settingOf([210, 200], [2, 3], [from, to], sealed(to, 25));
    expect(solverOf(setting, 3000).distance(from, to)).toBeUndefined();
  });

  test.each([[[1, 2]], [[2, 3]], [[1, 4]], [[3, 4]], [[0, 1]]])('%j across a large board', (piece) => {
    // One obstacle in a corner keeps the formulas from answering.
    const solver = createSolver({ board: [4000, 4000], piece, blocked: [[0, 0]] });
    const random = seeded(1);
    for (let i = 0; i < 30; i++) {
      const ends = [10, 3960 + i].map((x) => [x, 10 + Math.floor(3980 * random())]);
      const moves = createSolver({ piece }).distance(...ends);
      const visited = visitedBy(() => expect(solver.distance(...ends)).toBe(moves));
      expect(visited).toBeGreaterThan(0);
      expect(visited).toBeLessThan(10 * moves);
    }
  });
});

test('the knight among obstacles on boards up to 8x8 agrees with the oracle', () => {
  fc.assert(
    fc.property(
      settings(fc.constant(KNIGHT), fc.tuple(between(3, 8), between(3, 8))),
      ({ board, blocked, ends: [from] }) => {
        const solver = createSolver({ board, blocked });
        const reached = search({ board, blocked }, from);
        for (const to of squaresOf(board)) assert.equal(solver.distance(from, to), reached.get(String(to))?.moves);
      },
    ),
  );
});

describe('maxVisited', () => {
  test('gives the right answer or a refusal, and is enough once it covers the board', () => {
    fc.assert(
      fc.property(anySetting, between(1, 300), (setting, maxVisited) => {
        const solver = solverOf(setting, maxVisited);
        const [from, to] = setting.ends;
        const reached = search(setting, from);
        const moves = reached.get(String(to))?.moves;
        const routeCode = codeOf(() => checkRoute(setting, solver.route(from, to), from, to, moves));
        const fieldCode = codeOf(() => assert.deepEqual(solver.field(from).moves, fieldOf(setting, reached)));
        if (reached.size <= maxVisited) assert.deepEqual([routeCode, fieldCode], [undefined, undefined]);
        assert.equal(routeCode ?? 'limit-exceeded', 'limit-exceeded');
        // The knight on an empty board needs no search.
        const needsFlood = setting.mask || !stepsOf(setting).every(([dx, dy]) => Math.abs(dx * dy) === 2);
        // A flood is stopped between moves, so it may pass its limit by what one more move finds.
        const isOverLimit = reached.size > maxVisited * (1 + stepsOf(setting).length);
        if (needsFlood && isOverLimit) assert.equal(fieldCode, 'limit-exceeded');
        const near = fieldOf(setting, search(setting, to, { maxMoves: 1 }));
        assert.deepEqual(solver.field(to, { maxMoves: 1 }).moves, near);
      }),
    );
  });

  test('does not make a flood of a few moves lay out a large grid', () => {
    const setting = { board: [3000, 3000], piece: { betza: 'nC' }, blocked: [[0, 0]] };
    const withoutGrid = pathfinderOf(readProblem({ ...setting, maxVisited: 1000 }), [shortSearch]);
    const flood = withoutGrid.ask('flood', { from: [1n, 0n], maxMoves: 9n });
    expect(flood.size()).toBe(search(setting, [1, 0], { maxMoves: 9 }).size);
  });

  test('refuses with what is known, and still answers what is near', () => {
    const wall = squaresOf([2, 400]).map(([x, y]) => [x + 200, y]);
    const solver = createSolver({ board: [500, 500], blocked: wall, maxVisited: 50 });
    expect(lowerBoundOf(() => solver.route([0, 0], [400, 0]))).toBeGreaterThanOrEqual(200n);
    expect(solver.distance([0, 0], [40, 0])).toBe(20);
  });
});

test.each([[[2_000_001, 3]], [[3, 2_000_001]]])('a route of a million moves along %j is held in few legs', (board) => {
  const solver = createSolver({ board, blocked: [[1, 1]] });
  const end = board.map((side) => (side > 3 ? side - 1 : 0));
  const route = solver.route([0n, 0n], end.map(BigInt));
  expect(route.legs.length).toBeLessThan(10);
  checkLegs({ board, blocked: [[1, 1]] }, route, [0n, 0n], end.map(BigInt));
  expect([solver.distance([0, 0], end), solver.field([0, 0]).moves[end[1] * board[0] + end[0]]]).toEqual([1e6, 1e6]);
});

test('a pattern of huge steps is summed exactly', () => {
  const steps = Array(11).fill([1e15 - 1, 1 - 1e15]);
  expect(afterRun([0n, 0n], { steps, times: 3n })).toEqual([33n * (10n ** 15n - 1n), 33n * (1n - 10n ** 15n)]);
});

test('a caller who changes a leg changes nothing else', () => {
  const random = seeded(5);
  const blocked = new Uint8Array(300 * 300).map((_, i) => +(random() < 0.2 && i % 300 > 4 && i % 300 < 295));
  const solver = createSolver({ board: [300, 300], blocked });
  const route = solver.route([0, 150], [299, 150]);
  const [legs, squares] = structuredClone([route.legs, [...route]]);
  for (const leg of route.legs) for (const step of leg.steps) step[0] += 10;
  expect(route.legs.map((leg) => leg.steps[0][0])).toEqual(legs.map((leg) => leg.steps[0][0] + 10));
  expect([solver.route([0, 150], [299, 150]).legs, [...route]]).toEqual([legs, squares]);
});
