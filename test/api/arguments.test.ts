import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { describeMidline } from '../../src/notation/midline.js';
import { Spelling } from '../../src/notation/spelling.js';
import { explain, verifyCertificate, walkDownhill } from '../../src/certificate/index.js';
import { squareWithin } from '../support/arbitraries.js';

const { canReach, chessboard, createSolver, distance, distances, formatSquare, parseSquare, route } = library;
const A = [0, 0];
const B = [1, 1];
const column = new Int32Array(1);

describe('options where none are taken', () => {
  const calls = [
    [distance, A, B],
    [route, A, B],
    [canReach, A, B],
    [parseSquare, 'a1'],
    [formatSquare, A],
    [distances, column, column, column, column],
    [distances, column, column, column, column, new Uint32Array(1)],
    [walkDownhill, B],
    [verifyCertificate, explain(A, B)],
    [(...rest) => route(A, B).squareAt(...rest), 1],
    [library.countRoutes, A, B],
    ...['distance', 'route', 'routes', 'reachesInEven', 'countRoutes'].map((name) => [chessboard[name], A, B]),
    [chessboard.reachesIn, A, B, 4],
    [chessboard.checkRoute, [A]],
    [chessboard.countWithin, A, 1],
    [chessboard.field, A],
    [chessboard.visitAll, A, [B]],
  ];

  test.each(calls)('are refused, with their place, in call %#', (call, ...rest) => {
    call(...rest);
    expect(() => call(...rest, { blocked: ['b3'] })).toThrow(
      expect.objectContaining({ code: 'invalid-option', message: expect.stringMatching(/"blocked".*createSolver/) }),
    );
  });

  test('do not include what map passes', () => {
    expect(['a1', 'b2'].map(parseSquare)).toEqual([A, B]);
    expect([A, B].map(formatSquare)).toEqual(['a1', 'b2']);
    expect([A, B].map(distance.bind(null, A))).toEqual([0, 2]);
    expect([A, B].map(chessboard.distance.bind(null, A))).toEqual([0, 4]);
  });
});

test.each([
  [Int8Array, -1],
  [Int32Array, 256],
  [Uint16Array, 512],
  [Float64Array, 0.5],
  [BigInt64Array, 1n << 40n],
])('a mask may be a %o', (Type, blocked) => {
  const mask = new Type(64);
  expect(createSolver({ board: [8, 8], blocked: mask }).distance('a1', 'c1')).toBe(2);
  mask[17] = blocked;
  expect(createSolver({ board: [8, 8], blocked: mask }).distance('a1', 'c1')).toBe(4);
});

test('the midline is told in the squares and directions of the route that is shown', () => {
  fc.assert(
    fc.property(squareWithin(-12, 12), squareWithin(-12, 12), (from, to) => {
      fc.pre(String(from) !== String(to));
      const text = describeMidline(from.map(BigInt), to.map(BigInt), new Spelling(false, false)).join(' ');
      const stepIn = (words) => {
        const [, across, right, up, upward] = /(\d) (left|right), (\d) (up|down)/.exec(words);
        return [right === 'right' ? +across : -across, upward === 'up' ? +up : -up];
      };
      const squares = [...route(from, to)];
      let made = 0;
      const follow = (times, words, end) => {
        for (const stop = made + Number(times); made < stop; made++) {
          expect(squares[made + 1].map((value, axis) => value - squares[made][axis])).toEqual(stepIn(words));
        }
        expect(String(squares[made])).toBe(end);
      };
      const toward = /The move "(.*?)".*After (\d+) such moves? the knight is on (\S+), /.exec(text);
      if (toward) follow(toward[2], toward[1], toward[3]);
      const along = /the line to (\S+), by (\d+) moves? of "(.*?)"/.exec(text);
      if (along) follow(along[2], along[3], along[1]);
      expect(made + Number(/finishes in (\d)/.exec(text)?.[1] ?? 0)).toBe(squares.length - 1);

      const [dx, dy] = stepIn(text);
      const x = from[0] - to[0];
      const y = from[1] - to[1];
      const sides = Math.abs(dx) > 1 ? ['below', 'on', 'above'] : ['to the left of', 'on', 'to the right of'];
      const gap = Math.abs(dx) > 1 ? y - (x * dy) / dx : x - (y * dx) / dy;
      expect(text).toContain(`starts on ${from}, ${sides[Math.sign(gap) + 1]} the midline`);
    }),
  );
});
