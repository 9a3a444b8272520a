import fc from 'fast-check';
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../src/index.js';
import { repeatingCones } from '../src/methods/periodic/within.js';
import { pathfinderOf } from '../src/methods/select.js';
import { Budget } from '../src/model/budget.js';
import { LEAPERS } from '../src/model/piece.js';
import { readProblem } from '../src/model/problem.js';
import { KING, layout, squareWithin, stepSet } from './support/arbitraries.js';
import { freeIn, search, stepsOf } from './support/oracle.js';

const FAR = 10n ** 18n;
const maxVisited = 300_000;

/** The oracle's counts for 0, 1, ... moves. */
function countsOf(setting, from, maxMoves) {
  const counts = Array(maxMoves + 1).fill(0n);
  for (const { moves } of search(setting, from, { maxMoves }).values()) counts[moves]++;
  for (let moves = 1; moves <= maxMoves; moves++) counts[moves] += counts[moves - 1];
  return counts;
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
      const problem = readProblem(setting);
      const { countWithin } = repeatingCones.prepare(problem, pathfinderOf(problem));
      const start = from.map(BigInt);
      assert.notEqual(countWithin(start, FAR, new Budget()), 'declined', JSON.stringify([setting, from]));
      // With no budget, only the certificate can answer.
      const expected = countsOf(setting, from, 28);
      const counts = expected.map((_, moves) => countWithin(start, BigInt(moves), new Budget(0)));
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
    const [setting, from] = [{ board: [side, side], piece, blocked: squares.map(place) }, place(near)];
    const [solver, expected] = [createSolver(setting), countsOf(setting, from, 30)];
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
      const [a, b, c, n] = [counts[24], counts[28], counts[32], (FAR - 24n) / 4n];
      expect(createSolver({ ...setting, maxVisited }).countWithin([0, 0], FAR)).toBe(
        a + n * (b - a) + ((n * (n - 1n)) / 2n) * (c - 2n * b + a),
      );
    }
  });

  test('Codeforces 57E: obstacles near the start', () => {
    const ring = stepsOf({});
    expect(createSolver({ blocked: ring, maxVisited }).countWithin([0, 0], FAR)).toBe(1n);
    const setting = { blocked: ring.slice(1) };
    const [a, b, c] = countsOf(setting, [0, 0], 42).slice(40);
    for (const moves of [700n, FAR]) {
      const n = moves - 40n;
      expect(createSolver({ ...setting, maxVisited }).countWithin([0, 0], moves)).toBe(
        a + n * (b - a) + ((n * (n - 1n)) / 2n) * (c - 2n * b + a),
      );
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

test('what is unsolved is refused without the whole budget, and with true advice', () => {
  const ask = (options, from) => () => createSolver({ maxVisited: 1e12, ...options }).countWithin(from, FAR);
  expect(ask({ blocked: [[1e9, 0]] }, [0, 0])).toThrow(/No budget/);
  expect(ask({ board: 'half-plane' }, [0, 1e9])).toThrow(/No budget/);
  expect(ask({ board: [1e9, 1e9], piece: 'zebra' }, [0, 0])).toThrow(/No budget/);
  expect(ask({ board: [FAR, 8], piece: 'zebra' }, [0, 0])).toThrow(/No budget/);
  expect(ask({ piece: [15, 44], maxVisited: undefined }, [0, 0])).toThrow(/No budget/);
  expect(ask({ blocked: [[200, 0]], maxVisited: 1000 }, [0, 0])).toThrow(/Raise maxVisited/);
  expect(ask({ blocked: [...stepsOf({}), [1e9, 0]] }, [0, 0])()).toBe(1n);
});
