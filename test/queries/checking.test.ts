import { describe, expect, test } from 'vitest';
import { chessboard, createSolver, distance } from '../../src/index.js';
import { validate, walkDownhill } from '../../src/certificate/index.js';
import { knightpath } from '../support/cli.js';
import { codeOf } from '../support/errors.js';
import { walk } from '../support/oracle.js';

const right = (x, y) => distance([0, 0], [x, y]);
const wrongAt = (square, value) => (x, y) => (String([x, y]) === String(square) ? value : right(x, y));

describe('validate', () => {
  test('passes the true distance', () => {
    expect(validate(right, { radius: 60 })).toEqual({ valid: true });
    expect(knightpath('validate --radius 5').stdout).toMatch(/^valid on all 121 squares/);
  });

  test.each([
    [[0, 0], 2, /origin/],
    [[2, 2], 2, /no downhill neighbour/],
    [[-9, 17], 11, /exactly 1/],
    [[0, -12], NaN, /whole number/],
    [[20, 20], 15, /exactly 1/],
  ])('finds a fault at %j', (square, value, problem) => {
    expect(validate(wrongAt(square, value), { radius: 20 })).toEqual({
      valid: false,
      square,
      problem: expect.stringMatching(problem),
    });
  });

  test('catches a function that meets every condition but d >= 0', () => {
    const sloping = (x, y) => Math.ceil(x / 2) + ((Math.ceil(x / 2) + x + y) & 1);
    expect(validate(sloping, { radius: 9 }).problem).toMatch(/negative/);
  });

  test('refuses a radius past its limit', () =>
    expect(codeOf(() => validate(right, { radius: 1e9 }))).toBe('limit-exceeded'));
});

describe('walkDownhill', () => {
  test('gives a shortest route to the origin', () => {
    const squares = [...walkDownhill([-31, 8])];
    walk({}, Object.assign(squares, { distance: right(-31, 8) }), [-31, 8], [0, 0]);
  });

  test('is lazy, in bigints and at the edge of the safe integers', () => {
    const [, second] = walkDownhill([2n * 10n ** 30n, 10n ** 30n]);
    expect(second).toEqual([2n * 10n ** 30n - 2n, 10n ** 30n - 1n]);
    const [, next] = walkDownhill([Number.MAX_SAFE_INTEGER, 0], right);
    expect(right(...next)).toBe(right(Number.MAX_SAFE_INTEGER, 0) - 1);
  });

  test('throws where a function leads nowhere', () => {
    expect(() => [...walkDownhill([2, 2], wrongAt([2, 2], 2))]).toThrow(/2 at \(2, 2\)/);
    expect(() => [...walkDownhill([5, 5], () => 0)]).toThrow(/no way downhill/);
  });
});

describe('checkRoute', () => {
  test.each([
    [['a1', 'b3', 'd4'], { legal: true, shortest: true }],
    [['a1'], { legal: true, shortest: true }],
    [
      ['a1', 'b3', 'b4', 'b5'],
      { legal: false, shortest: false, problem: 'Move 2, from b3 to b4, is not a move of the knight.' },
    ],
    [
      [
        [0, 0],
        [2, -1],
        [1, 1],
      ],
      { legal: false, shortest: false, problem: 'Move 1, from (0, 0) to (2, -1), lands off the board.' },
    ],
    [
      ['a1', 'b3', 'd4', 'c2'],
      { legal: true, shortest: false, problem: 'The route takes 3 moves, but it can be done in 1: a1 c2' },
    ],
  ])('judges %j', (squares, verdict) => expect(chessboard.checkRoute(squares)).toEqual(verdict));

  test('knows obstacles, and takes a Route', () => {
    const solver = createSolver({ board: [8, 8], blocked: ['b3'] });
    expect(solver.checkRoute(['a1', 'b3']).problem).toMatch(/blocked/);
    expect(solver.checkRoute(solver.route('a1', 'h8')).shortest).toBe(true);
    expect(codeOf(() => solver.checkRoute([]))).toBe('invalid-input');
  });

  test('is a command, which takes a pasted list and counts as the user does', () => {
    expect(knightpath('check-route [[0,0],[2,1],[3,3]]')).toMatchObject({
      status: 0,
      stdout: 'legal and shortest: 2 moves\n',
    });
    expect(knightpath('check-route 1,1 3,2 2,0 --board 8x8 --one-based')).toMatchObject({
      status: 1,
      stdout: 'illegal: Move 2, from 3,2 to 2,0, lands off the board.\n',
    });
  });
});
