import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Budget, GaveUp } from '../../src/model/budget.js';
import { readProblem } from '../../src/model/problem.js';
import { graphOf } from '../../src/tour/graph.js';
import { findTour, whyNoTour } from '../../src/tour/index.js';
import { refute } from '../../src/tour/refute.js';
import { WAYS } from '../../src/tour/ways.js';
import { codeOf } from '../support/errors.js';
import { freeIn, movesIn, squaresOf } from '../support/oracle.js';
import { existsByTrial, range } from './trial.js';

/** Holds a list of squares to the oracle's moves, quickly enough for large boards. */
function isTour(squares, { from, closed, ...setting }) {
  const movesFrom = movesIn(setting);
  const joins = (a, b) => movesFrom(a).some(([x, y]) => x === b[0] && y === b[1]);
  const free = squaresOf(setting.board).filter(freeIn(setting));
  const visited = new Set(squares.map(String));
  return (
    squares.length === free.length &&
    free.every((square) => visited.has(String(square))) &&
    squares.every((square, i) => i === 0 || joins(squares[i - 1], square)) &&
    (!from || String(from) === String(squares[0])) &&
    (!closed || joins(squares.at(-1), squares[0]))
  );
}

/** What each way says when it is asked alone, so that an earlier one cannot hide its faults. */
function answersOfWays({ from, closed, ...setting }) {
  const graph = graphOf(readProblem(setting), new Budget());
  const squares = squaresOf(setting.board)
    .filter(freeIn(setting))
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const start = from && squares.map(String).indexOf(String(from));
  const task = refute(graph, { start, closed, show: String });
  if (typeof task === 'string') return [];
  return WAYS.map((way) => {
    const search = way.begin(task, new Budget(1000));
    if (!search) return 'unsuited';
    try {
      let step = search.next();
      while (!step.done) step = search.next();
      if (!step.value) return way.whyNone?.(task, '') ? 'none' : 'unsettled';
      const order = Array.from(step.value, (square) => squares[square]);
      return isTour(order, { ...setting, from, closed }) ? 'tour' : 'wrong tour';
    } catch (error) {
      if (error instanceof GaveUp) return 'unsettled';
      throw error;
    }
  });
}

function everyOneOrTwoHoles(board) {
  const squares = squaresOf(board);
  return squares.flatMap((hole, i) => [[hole], ...squares.slice(0, i).map((other) => [other, hole])]);
}

const ONE_WAY = {
  steps: [
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 1],
  ],
};

describe('small boards with every one or two holes agree with trying every path', () => {
  test.each([
    ['knight', { betza: 'N' }, ['3x3', '3x4', '3x5', '3x6', '3x7', '4x4', '4x5']],
    ['horse', { betza: 'nN' }, ['3x4', '4x5']],
    ['wazir', { betza: 'W' }, ['1x4', '2x2', '2x5', '3x4', '4x4', '4x5']],
    ['king', { betza: 'K' }, ['1x4', '2x5', '3x4']],
    ['piece that moves one way', ONE_WAY, ['3x4', '4x4']],
  ])('the %s', (_, piece, sizes) => {
    let tours = 0;
    let foundByCycles = 0;
    for (const board of sizes.map((size) => size.split('x').map(Number))) {
      everyOneOrTwoHoles(board).forEach((blocked, i) => {
        const free = squaresOf(board).filter(freeIn({ board, blocked }));
        const from = free[i % free.length];
        for (const demand of [{ closed: true }, { closed: true, from }, { closed: false }, { closed: false, from }]) {
          const options = { board, piece, blocked, ...demand };
          // A closed tour passes every square, so one start stands for all.
          const exists = existsByTrial(options, demand.closed ? from : demand.from, demand.closed);
          const tour = findTour(options);
          const isRight = exists ? tour !== undefined && isTour([...tour], options) : tour === undefined;
          const answers = answersOfWays(options);
          const isWayWrong = answers.includes('wrong tour') || answers.includes(exists ? 'none' : 'tour');
          if (!isRight || isWayWrong) expect.fail(`${answers} for ${JSON.stringify(options)}`);
          if (exists) tours++;
          if (answers[0] === 'tour' || answers[2] === 'tour') foundByCycles++;
        }
      });
    }
    expect(tours).toBeGreaterThan(20);
    expect(foundByCycles).toBeGreaterThan(0.95 * tours);
  });
});

describe('larger boards', () => {
  const otherColour = (side) => squaresOf([side, side]).filter(([x, y]) => (x + y) % 2 === 1);

  test.each([
    ['201x201 without a corner', { board: [201, 201], blocked: [[0, 0]], closed: true }],
    ['300x300 with a hole, from anywhere', { board: [300, 300], blocked: [[7, 9]] }],
    ['unequal colours, from a start', { board: [150, 150], blocked: [[7, 9]], from: [70, 71] }],
    ['equal colours, from a start', { board: [151, 151], blocked: [[7, 9]], from: [70, 71] }],
    ['three lines', { board: [3, 5001], blocked: [[0, 0]], closed: true }],
    ['the giraffe on 9x10', { board: [9, 10], piece: [1, 4], closed: true }],
    ['the (5, 6) leaper on 22x22', { board: [22, 22], piece: [5, 6], closed: true }],
    ['the camel on its colour', { board: [80, 80], piece: [1, 3], blocked: otherColour(80), closed: true }],
    ['the horse', { board: [101, 101], piece: { betza: 'nN' }, blocked: [[50, 50]], closed: true }],
    ['the king', { board: [100, 100], piece: { betza: 'K' }, blocked: [[50, 50]], closed: true, maxVisited: 1e5 }],
  ])('finds a tour: %s', (_, options) => expect(isTour([...findTour(options)], options)).toBe(true));

  test('the antelope has no closed tour of 20x20', () => {
    expect(findTour({ board: [20, 20], piece: 'antelope', closed: true })).toBeUndefined();
    expect(whyNoTour({ board: [20, 20], piece: 'antelope', closed: true })).toMatch(/cycles cover/);
  });

  test('a tour that needs shakes is the same each time, whatever was asked between', () => {
    const options = { board: [13, 14], piece: [1, 6], closed: true };
    const first = findTour(options).numbers();
    findTour({ board: [9, 10], piece: 'giraffe', closed: true });
    expect(findTour(options).numbers()).toEqual(first);
  });

  test('a board that cycles cover and no tour does is refused, or has a true "none"', () => {
    const topRow = (length) => range(0, 3).map((x) => [x, length - 1]);
    const ask = (length) => () =>
      findTour({ board: [4, length], blocked: topRow(length), closed: true, maxVisited: 50_000 });
    // By Schwenk's theorem, no board of four lines has a closed tour.
    expect(ask(6)()).toBeUndefined();
    expect(codeOf(ask(41))).toBe('limit-exceeded');
  });

  test('at most 2% of random cases are refused, on a fiftieth of the default budget', () => {
    const side = fc.integer({ min: 12, max: 40 });
    const cell = fc.noBias(fc.nat());
    const piece = fc.constantFrom('N', 'N', 'Z', 'nN', 'W', 'K').map((betza) => ({ betza }));
    const holes = fc.array(cell, { minLength: 1, maxLength: 30, size: 'max' });
    const cases = fc.tuple(side, side, piece, holes, fc.option(cell, { freq: 2 }), fc.boolean());
    const counts = { tour: 0, none: 0, refused: 0 };
    for (const [width, height, piece, holes, start, closed] of fc.sample(cases, { numRuns: 300, seed: 1 })) {
      // Holes and starts fall on the colours in turn, or a count of colours would settle nearly every case.
      const colours = [0, 1].map((colour) => squaresOf([width, height]).filter(([x, y]) => (x + y) % 2 === colour));
      const at = (cell, turn) => colours[turn % 2][cell % colours[turn % 2].length];
      const from = start === null ? undefined : at(start, holes.length);
      const options = { board: [width, height], piece, blocked: holes.map(at), from, closed, maxVisited: 100_000 };
      try {
        const tour = findTour(options);
        if (tour) expect(isTour([...tour], options)).toBe(true);
        counts[tour ? 'tour' : 'none']++;
      } catch (error) {
        if (error.code !== 'limit-exceeded') throw error;
        counts.refused++;
      }
    }
    expect(counts.refused).toBeLessThanOrEqual(6);
    expect(counts.tour).toBeGreaterThan(120);
  });
});

// The squares are numbered 0 1 2 along the bottom row, and 3 4 5 along the top.
test.each([
  ['has a step that is no move', [0, 1, 2, 3, 4, 5], {}],
  ['misses a square', [0, 1, 2, 5, 4], {}],
  ['starts elsewhere', [0, 1, 2, 5, 4, 3], { from: 'b1' }],
  ['is not closed', [0, 3, 4, 1, 2, 5], { closed: true }],
])('what a faulty search finds is not returned if it %s', (_, order, demand) => {
  const faulty = vi.spyOn(WAYS[0], 'begin').mockImplementation(function* () {
    yield;
    return Int32Array.from(order);
  });
  onTestFinished(() => faulty.mockRestore());
  expect(() => findTour({ board: [3, 2], piece: { betza: 'W' }, ...demand })).toThrow(/bug/);
});
