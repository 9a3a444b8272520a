import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { Declined } from '../../src/methods/method.js';
import { thinBoard } from '../../src/methods/periodic/thin.js';
import { repeatingCones } from '../../src/methods/periodic/within.js';
import { Budget } from '../../src/model/budget.js';
import { LEAPERS } from '../../src/model/piece.js';
import { readProblem } from '../../src/model/problem.js';
import { KING, layout, squareWithin, stepSet } from '../support/arbitraries.js';
import { overLimit, refusalOf } from '../support/errors.js';
import { freeIn, search, stepsOf } from '../support/oracle.js';

const FAR = 10n ** 18n;
const maxVisited = 300_000;

/** The oracle's counts for 0, 1, ... moves. */
function countsOf(setting, from, maxMoves) {
  const counts = Array(maxMoves + 1).fill(0n);
  for (const { moves } of search(setting, from, { maxMoves }).values()) counts[moves]++;
  for (let moves = 1; moves <= maxMoves; moves++) counts[moves] += counts[moves - 1];
  return counts;
}

/** The value at n of the quadratic whose values at 0, 1 and 2 are a, b and c, by Newton's forward differences. */
function quadraticThrough([a, b, c], n) {
  return a + n * (b - a) + ((n * (n - 1n)) / 2n) * (c - 2n * b + a);
}

describe('a certificate made for 1e18 moves gives every short count, and is never refused', () => {
  const leaper = fc.constantFrom(...Object.values(LEAPERS), [2, 4]);
  const everyWay = stepSet.map(({ steps }) => ({ steps: [...steps, [2, 1], [-1, 1], [0, -1]] }));
  const edged = fc.constantFrom('half-plane', 'quadrant');
  const blocked = fc.oneof(fc.constant([]), fc.array(squareWithin(0, 6)), layout);

  test.each([
    ['leapers', fc.constant('infinite'), leaper],
    ['leapers by an edge', edged, leaper],
    ['any steps', fc.constant('infinite'), stepSet],
    ['steps that go every way, by an edge', edged, fc.oneof(fc.constant(KING), everyWay)],
  ])('%s', (_, board, piece) => {
    const cases = fc.tuple(fc.record({ board, piece, blocked }), squareWithin(0, 7));
    for (const [setting, from] of fc.sample(cases, Number(process.env.RUNS ?? 8))) {
      if (!freeIn(setting)(from)) continue;
      const { countWithin } = repeatingCones.prepare(readProblem(setting));
      const count = (moves, budget) => countWithin({ from: from.map(BigInt), moves }, budget);
      assert.ok(!(count(FAR, new Budget()) instanceof Declined), JSON.stringify([setting, from]));
      // With no budget, only the certificate can answer.
      const expected = countsOf(setting, from, 28);
      const counts = expected.map((_, moves) => count(BigInt(moves), new Budget(0)));
      assert.deepEqual(counts, expected, JSON.stringify([setting, from]));
    }
  });
});

test('one solver stays right as edges and obstacles come into reach', () => {
  const side = 1e9;
  const piece = fc.oneof(fc.constantFrom([1, 2], [1, 3], [2, 2], [0, 1], KING), stepSet);
  const cases = fc.tuple(piece, squareWithin(0, 40), fc.array(squareWithin(0, 50)), fc.boolean(), fc.boolean());
  for (const [piece, near, squares, flipX, flipY] of fc.sample(cases, Number(process.env.RUNS ?? 10))) {
    const place = ([x, y]) => [flipX ? side - 1 - x : x, flipY ? side - 1 - y : y];
    const setting = { board: [side, side], piece, blocked: squares.map(place) };
    const from = place(near);
    const solver = createSolver(setting);
    const expected = countsOf(setting, from, 30);
    expect(expected.map((_, moves) => solver.countWithin(from, moves))).toEqual(expected);
  }
});

describe('at 1e18 moves, within 300,000 squares', () => {
  const octagon = (k) => 14n * k * k - 6n * k + 5n;

  test.each([
    ['camel', 'infinite', octagon(FAR)],
    [[1000, 2000], 'infinite', octagon(FAR)],
    ['king', 'infinite', (2n * FAR + 1n) ** 2n],
    ['king', 'half-plane', (2n * FAR + 1n) * (FAR + 1n)],
    ['king', 'quadrant', (FAR + 1n) ** 2n],
    ['wazir', 'quadrant', ((FAR + 1n) * (FAR + 2n)) / 2n],
    ['king', [10n * FAR, 10n * FAR], (FAR + 1n) ** 2n],
  ])('%s on %s', (piece, board, count) => {
    expect(createSolver({ piece, board, maxVisited }).countWithin([0, 0], FAR)).toBe(count);
  });

  test.each(Object.entries(LEAPERS))('the %s follows the quadratic of its even counts', (_, piece) => {
    for (const board of ['half-plane', 'quadrant']) {
      const setting = { piece, board, blocked: [piece] };
      const counts = countsOf(setting, [0, 0], 32);
      const expected = quadraticThrough([counts[24], counts[28], counts[32]], (FAR - 24n) / 4n);
      expect(createSolver({ ...setting, maxVisited }).countWithin([0, 0], FAR)).toBe(expected);
    }
  });

  test('Codeforces 57E: obstacles near the start', () => {
    const ring = stepsOf({});
    expect(createSolver({ blocked: ring, maxVisited }).countWithin([0, 0], FAR)).toBe(1n);
    const setting = { blocked: ring.slice(1) };
    const countsFrom40 = countsOf(setting, [0, 0], 42).slice(40);
    for (const moves of [700n, FAR]) {
      const expected = quadraticThrough(countsFrom40, moves - 40n);
      expect(createSolver({ ...setting, maxVisited }).countWithin([0, 0], moves)).toBe(expected);
    }
  });

  test('a start well away from the edge', () => {
    const solver = createSolver({ piece: 'king', board: 'half-plane', maxVisited });
    expect(solver.countWithin([0, 300], FAR)).toBe((2n * FAR + 1n) * (FAR + 301n));
  });

  test('obstacles that are too far, or on the other colour, do not matter', () => {
    const blocked = [
      [3n * FAR, 3n * FAR],
      [10n ** 9n, 1n],
    ];
    expect(createSolver({ piece: 'camel', blocked, maxVisited }).countWithin([0, 0], FAR)).toBe(octagon(FAR));
  });
});

describe('on a thin board', () => {
  test('the count is that of the oracle, before and after the far end is in reach', () => {
    const symmetric = stepSet.map(({ steps }) => ({ steps: [...steps, ...steps.map(([x, y]) => [0 - x, 0 - y])] }));
    const piece = fc.oneof(fc.constantFrom(...Object.values(LEAPERS), KING), symmetric);
    const square = fc.tuple(fc.constantFrom(0, 1000, 2380), fc.nat(15), fc.nat(5));
    const cases = fc.tuple(piece, fc.integer({ min: 1, max: 6 }), fc.array(square, { minLength: 1 }), fc.boolean());
    for (const [piece, thickness, marks, upright] of fc.sample(cases, Number(process.env.RUNS ?? 30))) {
      const turn = ([x, y]) => (upright ? [y, x] : [x, y]);
      const [from, ...blocked] = marks.map(([x, dx, y]) => turn([x + dx, y % thickness]));
      const setting = { board: turn([2400, thickness]), piece, blocked };
      if (!freeIn(setting)(from)) continue;
      const problem = readProblem(setting);
      const { countWithin } = thinBoard.prepare(problem);
      const count = (moves) => countWithin({ from: from.map(BigInt), moves }, new Budget());
      const expected = countsOf(setting, from, 15_000);
      assert.equal(count(FAR), expected.at(-1), JSON.stringify([setting, from]));
      for (let moves = 1; moves < 2500; moves += 1 + (moves >> 4)) {
        // It may decline where fewer squares are in reach than it would flood.
        const answer = count(BigInt(moves));
        if (moves < 300 && answer instanceof Declined) continue;
        assert.equal(answer, expected[moves], JSON.stringify([setting, from, moves]));
      }
    }
  });

  test.each([
    ['knight', [1, 2]],
    ['zebra', [2, 3]],
  ])('the %s is counted however long the board is', (_, piece) => {
    // Once the front has settled, each 12 moves add the same number of squares.
    const counts = countsOf({ piece, board: [1000, 8] }, [0, 0], 124);
    const gain = counts[112] - counts[100];
    expect(counts[124] - counts[112]).toBe(gain);
    const solver = createSolver({ piece, board: [FAR, 8n], maxVisited });
    for (const periods of [10n ** 7n, 10n ** 16n]) {
      expect(solver.countWithin([0, 0], 100n + 12n * periods)).toBe(counts[100] + periods * gain);
    }
    expect(search({ piece, board: [100, 8] }, [0, 0]).size).toBe(800);
    expect(solver.countWithin([0, 0], FAR)).toBe(8n * FAR);
  });
});

test('on a grid a count has no default budget, and a given one counts every square that is flooded', () => {
  // The board has more squares than the default budget, and the wazir reaches them all.
  const setting = { board: [2300, 2300], piece: 'wazir' };
  expect(createSolver(setting).countWithin([0, 0], FAR)).toBe(2300n * 2300n);
  const bounded = createSolver({ board: [200, 200], piece: 'wazir', maxVisited: 20_000 });
  expect(refusalOf(() => bounded.countWithin([0, 0], FAR))).toEqual(overLimit('larger budget'));
});

test('what is unsolved is refused without the whole budget, and with true advice', () => {
  const ask = (options, from) => () => createSolver({ maxVisited: 1e12, ...options }).countWithin(from, FAR);
  expect(refusalOf(ask({ blocked: [[1e9, 0]] }, [0, 0]))).toEqual(overLimit());
  expect(refusalOf(ask({ board: 'half-plane' }, [0, 1e9]))).toEqual(overLimit());
  expect(refusalOf(ask({ board: [1e9, 1e9], piece: 'zebra' }, [0, 0]))).toEqual(overLimit());
  expect(refusalOf(ask({ piece: [15, 44], maxVisited: undefined }, [0, 0]))).toEqual(overLimit());
  expect(refusalOf(ask({ blocked: [[200, 0]], maxVisited: 1000 }, [0, 0]))).toEqual(overLimit('larger budget'));
  expect(ask({ blocked: [...stepsOf({}), [1e9, 0]] }, [0, 0])()).toBe(1n);
});
