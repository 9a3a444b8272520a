import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTour, findTour, whyNoTour } from '../../src/tour/index.js';
import { codeOf } from '../support/errors.js';
import { squaresOf } from '../support/oracle.js';
import { expectRightAnswer, expectTour, range } from './trial.js';

const isKnightMove = ([x, y], [u, v]) => [2, -2].includes(Number((x - u) * (y - v)));

describe('the knight on an empty board', () => {
  test('every start on small boards agrees with trying every path', () => {
    const sizes = [...range(1, 10).flatMap((n) => [`1x${n}`, `2x${n}`]), '3x3', '3x4', '3x5', '3x6', '3x7', '3x8'];
    for (const size of [...sizes, '4x4', '4x5']) {
      const sides = size.split('x').map(Number);
      for (const board of [sides, sides.toReversed()]) {
        for (const from of [undefined, ...squaresOf(board)]) expectRightAnswer({ board, from });
        expectRightAnswer({ board, from: [0, 0], closed: true });
      }
    }
  });

  // A side of 18 to 25 is one unit and a core of 10 to 17. Longer sides add units, but no new core or start in one.
  test('every block is found: each start on each board up to 25x25 has a tour, unless a theorem forbids it', () => {
    let tours = 0;
    for (const board of squaresOf([23, 23]).map(([x, y]) => [x + 3, y + 3])) {
      const [width, height] = board;
      const area = width * height;
      if (area <= 24 && Math.min(width, height) === 3) continue;
      if (area === 16) continue;
      const xs = new Int32Array(area);
      const ys = new Int32Array(area);
      const canClose = area % 2 === 0 && !board.includes(4);
      expect(findTour({ board, closed: true })?.closed).toBe(canClose || undefined);
      // A closed tour is the same from every start.
      for (const from of canClose ? [[width >> 1, height - 1]] : squaresOf(board)) {
        const isInner = board.some((side, axis) => side === 4 && from[axis] % 3 !== 0);
        const isForbidden = isInner || (area % 2 === 1 && (from[0] + from[1]) % 2 === 1);
        const numbers = findTour({ board, from })?.numbers();
        if (isForbidden === (numbers !== undefined)) expect.fail(`Wrong answer on ${board} from ${from}`);
        if (!numbers) continue;
        xs.fill(-9);
        for (let i = 0; i < area; i++) {
          xs[numbers[i]] = i % width;
          ys[numbers[i]] = Math.floor(i / width);
        }
        let isTour = xs[0] === from[0] && ys[0] === from[1];
        for (let i = 1; i < area; i++) isTour &&= Math.abs((xs[i] - xs[i - 1]) * (ys[i] - ys[i - 1])) === 2;
        if (!isTour) expect.fail(`No tour on ${board} from ${from}`);
        tours++;
      }
    }
    expect(tours).toBeGreaterThan(14_000);
  });

  test('with several units on each side, every view of the tour agrees', () => {
    const side = fc.oneof(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 18, max: 60 }));
    fc.assert(
      fc.property(side, fc.integer({ min: 26, max: 60 }), fc.nat(), fc.nat(), fc.boolean(), (a, b, i, j, turn) => {
        const across = a === 4 ? 3 * (i % 2) : i % a;
        const along = 2 * (j % (b >> 1)) + (across % 2);
        const options = turn ? { board: [b, a], from: [along, across] } : { board: [a, b], from: [across, along] };
        expectTour(findTour(options), options);
      }),
      { numRuns: 40 },
    );
  });

  test('on huge boards, the squares round every seam lie between two knight moves', () => {
    const E = 10n ** 18n;
    const cases = [
      { board: [E, E], from: [E / 3n, 77n] },
      { board: [E + 1n, E + 7n], from: [E / 2n, E / 4n] },
      { board: [E + 3n, E + 5n], from: [E + 2n, E + 4n] },
      { board: [3n, E + 1n], from: [1n, E / 2n + 1n] },
      { board: [E, 3n], from: [5n, 1n] },
      { board: [E + 2n, 4n], from: [E / 7n, 3n] },
      { board: [4n, E], from: [0n, E / 7n] },
    ];
    for (const { board, from } of cases) {
      const tour = findTour({ board, from });
      expect([tour.size, tour.squareAt(0), tour.squareAt(tour.size)]).toEqual([board[0] * board[1], from, undefined]);
      expect(tour.closed).toBe(tour.size % 2n === 0n && !board.includes(4n));
      // Strips meet each other at the edges, and meet the core within 18 squares of the start.
      const [xs, ys] = board.map((side, axis) =>
        [...new Set([0n, from[axis], side].flatMap((at) => range(-20, 20).map((by) => at + BigInt(by))))].filter(
          (at) => at >= 0n && at < side,
        ),
      );
      const isSound = (square) => {
        const move = tour.moveAt(square);
        const around = [move - 1n, move + 1n].filter((other) => other >= 0n && other < tour.size);
        return (
          String(tour.squareAt(move)) === String(square) &&
          around.every((other) => isKnightMove(square, tour.squareAt(other)))
        );
      };
      expect(xs.flatMap((x) => ys.map((y) => [x, y])).filter((square) => !isSound(square))).toEqual([]);
    }
  });

  test.each([
    [{ board: [1, 5] }, /no move on the 1x5/],
    [{ board: [9, 2] }, /joins \(0, 0\) to \(1, 0\)/],
    [{ board: [3, 3], from: 'a1' }, /centre, b2/],
    [{ board: [5, 5], from: 'a2' }, /one square more.* a2 /],
    [{ board: [5, 5], closed: true }, /even number of squares/],
    [{ board: [4, 9], closed: true }, /outer files.* a closed tour/],
    [{ board: [3, 4], from: 'a2' }, /outer ranks.* from a2/],
    [{ board: [9, 4], from: 'a2' }, /outer ranks.* from a2/],
    [{ board: [3, 8], closed: true }, /every path.* no closed tour/],
  ])('the reason for %j', (options, reason) => expect(whyNoTour(options)).toMatch(reason));
});

describe('other pieces, and blocked squares', () => {
  test('small boards agree with trying every path, for leapers, riders, lame pieces and one-way steps', () => {
    const step = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 })).filter(([x, y]) => x || y);
    const piece = fc.oneof(
      fc
        .constantFrom('N', 'W', 'K', 'R', 'B', 'NN', 'nN', 'WnN', 'FnN', 'FnD', 'WnA', 'FR2')
        .map((betza) => ({ betza })),
      fc.array(step, { minLength: 3, maxLength: 10 }).map((steps) => ({ steps })),
    );
    const answers = { true: 0, false: 0 };
    const side = fc.integer({ min: 1, max: 4 });
    const cells = fc.array(fc.nat(), { maxLength: 3 });
    fc.assert(
      fc.property(side, side, piece, cells, fc.option(fc.nat()), fc.boolean(), (w, h, piece, holes, start, closed) => {
        const at = (cell) => [cell % w, Math.floor(cell / w) % h];
        const from = start === null ? undefined : at(start);
        answers[expectRightAnswer({ board: [w, h], piece, blocked: holes.map(at), from, closed })]++;
      }),
      { numRuns: Math.max(2000, fc.readConfigureGlobal().numRuns) },
    );
    expect(Math.min(answers.true, answers.false)).toBeGreaterThan(200);
  });

  test.each([
    { board: [10, 10], piece: [2, 3], closed: true },
    { board: [10, 10], piece: [1, 4], closed: true },
    { board: [8, 8], piece: { betza: 'Q' }, from: [3, 3], closed: true },
    { board: [8, 8], piece: { betza: 'nN' }, blocked: squaresOf([2, 1]) },
    { board: [9, 9], blocked: [[4, 4]], closed: true },
    { board: [60, 60], blocked: squaresOf([4, 4]), from: [30, 31], closed: true },
  ])('finds %j', (options) => expectTour(findTour(options), options));

  test.each([
    [{ board: [8, 8], piece: 'camel' }, 'No moves join (0, 0) and (1, 0).'],
    [{ board: [8, 8], blocked: ['a1', 'h8'] }, 'of 32 and 30'],
    [{ board: [8, 8], blocked: ['a1'], from: 'b2' }, 'b2 must be an end and is in the smaller'],
    [{ board: [8, 8], blocked: ['b3', 'd4'], closed: true }, '(0, 0) is joined to only one square'],
    [{ board: [8, 8], blocked: ['b3', 'g3', 'b6'] }, 'a tour has only two ends'],
    [{ board: [8, 8], blocked: ['b3'], from: 'b3' }, 'The start, b3, is blocked.'],
    [{ board: [5, 1], piece: { steps: [[1, 0]] }, from: 'b1' }, 'a tour must start on one'],
    [{ board: [5, 1], piece: { steps: [[1, 0]] }, from: 'e1' }, 'a1 cannot be reached from e1.'],
  ])('the reason for %j', (options, reason) => expect(whyNoTour(options)).toContain(reason));

  test('a spent budget or too large a board is a refusal, never "none"', () => {
    for (const ask of [findTour, whyNoTour]) {
      expect(codeOf(() => ask({ board: [10, 10], piece: 'zebra', maxVisited: 60 }))).toBe('limit-exceeded');
      expect(codeOf(() => ask({ board: [1e6, 1e6], blocked: ['a1'] }))).toBe('limit-exceeded');
    }
    expect(findTour({ board: [50, 50], maxVisited: 1 }).size).toBe(2500);
  });
});

describe('checkTour', () => {
  const board = [3, 4];
  const tour = 'a1 b3 c1 a2 b4 c2 a3 b1 c3 a4 b2 c4'.split(' ');

  test('accepts a tour', () => expect(checkTour(tour, { board })).toEqual({ valid: true, closed: false }));

  test.each([
    [tour.slice(0, -1), {}, 'c4 is never visited.'],
    [['a1', 'b3', 'b4'], {}, 'Move 2, from b3 to b4, is not a move of the knight.'],
    [['a1', 'b3', 'c1', 'b3'], {}, 'Move 3, from c1 to b3, repeats the square of move 1.'],
    [['a1', 'b3', 'a1'], {}, 'Move 2, from b3 to a1, returns to the start.'],
    [['a1', 'b3', 'd4'], {}, 'Move 2, from b3 to d4, lands off the board.'],
    [tour, { blocked: ['a1'] }, 'The start, a1, is on a blocked square.'],
    [tour, { blocked: ['a2'], piece: 'horse' }, 'Move 1, from a1 to b3, passes a blocked square.'],
    [[[0n, 0n]], { board: [10n ** 18n, 5n] }, '(1, 0) is never visited.'],
  ])('names the first fault, case %#', (squares, options, problem) =>
    expect(checkTour(squares, { board, ...options })).toEqual({ valid: false, closed: false, problem }),
  );
});

test('arguments and kinds of integer', () => {
  const board = [8, 8];
  const tour = findTour({ board, from: 'e4' });
  expect([tour.squareAt(0n), tour.squareAt(-1), tour.squareAt(64)]).toEqual([[4, 3], undefined, undefined]);
  expect([tour.moveAt('e4'), tour.moveAt([8, 0]), tour.moveAt([0, -1])]).toEqual([0, undefined, undefined]);
  const vast = findTour({ board: [1e9, 1e9] });
  expect(vast.moveAt(vast.squareAt(1e15))).toBe(1e15);
  const refusals = {
    'invalid-option': [
      () => findTour(),
      () => findTour({}),
      () => findTour({ board: 'quadrant' }),
      () => findTour({ board, start: 'a1' }),
      () => findTour({ board, closed: 'yes' }),
      () => findTour({ board }, { closed: true }),
      () => checkTour(['a1'], { board, closed: true }),
      () => tour.numbers({ from: 1 }),
    ],
    'off-board': [() => findTour({ board, from: 'i1' })],
    'invalid-input': [() => tour.squareAt(0.5), () => checkTour([], { board }), () => checkTour('a1', { board })],
    'invalid-square': [() => checkTour(['a1', 'a2', null], { board })],
    'unsafe-integer': [() => vast.size],
    'limit-exceeded': [() => vast.numbers()],
  };
  for (const [code, calls] of Object.entries(refusals)) expect(calls.map(codeOf)).toEqual(calls.map(() => code));
});
