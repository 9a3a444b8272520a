// What the tests of tours judge by: the oracle's moves, and trying every path.
import { expect } from 'vitest';
import { checkTour, findTour, whyNoTour } from '../../src/tour/index.js';
import { freeIn, movesIn, squaresOf } from '../support/oracle.js';

export const range = (least, most) => Array.from({ length: most - least + 1 }, (_, i) => least + i);

/** Plain depth-first search, which remembers the positions that failed. Needs at most 30 free squares. */
export function existsByTrial(setting, from, closed) {
  const squares = squaresOf(setting.board).filter(freeIn(setting));
  const names = squares.map(String);
  const moves = squares.map(movesIn(setting)).map((list) => list.map((square) => names.indexOf(String(square))));
  return range(0, squares.length - 1).some((start) => {
    if (from && names[start] !== String(from)) return false;
    const failed = new Set();
    function goesOn(at, seen) {
      if (seen === 2 ** squares.length - 1) return !closed || moves[at].includes(start);
      if (failed.has(seen * 32 + at)) return false;
      failed.add(seen * 32 + at);
      return moves[at].some((next) => !(seen & (1 << next)) && goesOn(next, seen | (1 << next)));
    }
    return goesOn(start, 1 << start);
  });
}

/** Holds every view of a tour to the oracle's moves. */
export function expectTour(tour, { from, closed, ...setting }) {
  const squares = [...tour];
  const movesFrom = movesIn(setting);
  const numbers = tour.numbers();
  const joins = (a, b) => movesFrom(a).map(String).includes(String(b));
  const all = squaresOf(setting.board);
  expect(squares.map(String).sort()).toEqual(all.filter(freeIn(setting)).map(String).sort());
  expect(squares.findIndex((square, i) => i > 0 && !joins(squares[i - 1], square))).toBe(-1);
  expect([tour.size, tour.closed]).toEqual([squares.length, joins(squares.at(-1), squares[0])]);
  if (from) expect(squares[0]).toEqual(from);
  if (closed) expect(tour.closed).toBe(true);
  const moves = new Map(squares.map((square, move) => [String(square), move]));
  expect(all.map((square) => tour.moveAt(square)).join()).toBe(all.map((square) => moves.get(String(square))).join());
  expect(numbers.join()).toBe(all.map((square) => moves.get(String(square)) ?? -1).join());
  expect(checkTour(squares, setting)).toEqual({ valid: true, closed: tour.closed });
}

export function expectRightAnswer(options) {
  const tour = findTour(options);
  expect(tour !== undefined, JSON.stringify(options)).toBe(existsByTrial(options, options.from, options.closed));
  if (tour) expectTour(tour, options);
  expect(whyNoTour(options) === undefined).toBe(tour !== undefined);
  return tour !== undefined;
}
