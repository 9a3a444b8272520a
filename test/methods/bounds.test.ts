// Some answers are exact only because a bound in the code is wide enough. Each case here goes wrong if its bound is
// narrowed, and is held to the naive search.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { facetToward, hullOf } from '../../src/math/hull.js';
import { endFloods } from '../../src/methods/far/end-floods.js';
import { Declined } from '../../src/methods/method.js';
import { Budget } from '../../src/model/budget.js';
import { readProblem } from '../../src/model/problem.js';
import { lengthOf } from '../../src/model/run.js';
import { bridge } from '../../src/search/slack/bridge.js';
import { squareWithin } from '../support/arbitraries.js';
import { search, squaresOf, stepsOf, walk } from '../support/oracle.js';

const big = (square) => square.map(BigInt);
const pairsIn = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));

/** The naive search, kept within `margin` squares of the line between the ends, and of the ends themselves. */
function searchAlong(setting, from, to, margin) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const offLine = ([x, y]) => Math.abs((x - from[0]) * (to[1] - from[1]) - (y - from[1]) * (to[0] - from[0])) / length;
  const inside = (square) =>
    offLine(square) <= margin && Math.max(apart(square, from), apart(square, to)) <= length + margin;
  return search(setting, from, { inside });
}

describe('how far a route between two floods may stray', () => {
  test('is enough for the antelope that must go round its obstacles', () => {
    const setting = { piece: [3, 4], blocked: pairsIn('-1,2 1,-2 4,3 1,-1 2,-1') };
    const { moves } = searchAlong(setting, [0, 0], [401, 299], 40).get('401,299');
    expect(moves).toBe(102);
    expect(createSolver(setting).distance([0, 0], [401, 299])).toBe(moves);
  });

  // With one exit and one entry only the length of a step allows straying, and with many their spread does too.
  test.each([
    ['one square', fc.constant([[0, 0]])],
    ['many squares', fc.array(squareWithin(-12, 12), { minLength: 1, maxLength: 3 })],
  ])('is enough with %s at each end', (_, ends) => {
    for (const piece of [
      [1, 2],
      [2, 3],
      [3, 4],
      [1, 4],
    ]) {
      const steps = stepsOf({ piece });
      const along = [60 * piece[1], 60 * piece[0]];
      const plane = searchAlong({ piece }, [0, 0], along, 70);
      fc.assert(
        fc.property(squareWithin(-3, 3), ends, ends, ([dx, dy], exits, entries) => {
          const to = [along[0] + dx, along[1] + dy];
          const between = ([x1, y1], [x2, y2]) => plane.get(`${to[0] + x2 - x1},${to[1] + y2 - y1}`).moves;
          // The moves to an exit are at least those of the empty board, as a flood's are.
          const asExit = (offset) => ({ offset, moves: plane.get(String(offset)).moves });
          const costs = exits.flatMap((exit) =>
            entries.map((entry) => asExit(exit).moves + between(exit, entry) + asExit(entry).moves),
          );
          const found = bridge(
            steps,
            facetToward(hullOf(steps), big(to)),
            big(to),
            exits.map(asExit),
            entries.map(asExit),
            new Budget(),
          );
          expect(found.exit.moves + Number(lengthOf(found.runs)) + found.entry.moves).toBe(Math.min(...costs));
        }),
      );
    }
  });
});

test("the rim of an end's flood is a whole step deep", () => {
  const setting = { board: 'quadrant', piece: [1, 2], blocked: pairsIn('9,8 6,3') };
  expect(createSolver(setting).distance([0, 0], [64, 28])).toBe(
    searchAlong(setting, [0, 0], [64, 28], 20).get('64,28').moves,
  );
});

test('the floods of two ends are joined only when they are apart', () => {
  const setting = { piece: [1, 2], board: [1e9, 3] };
  const reached = search(setting, [2, 2], { maxMoves: 40 });
  const { distance } = endFloods.prepare(readProblem(setting));
  const targets = squaresOf([60, 3]);
  const answers = targets.map((to) => [to, distance({ from: [2n, 2n], to: big(to) }, new Budget(), 0n)]);
  const answered = answers.filter(([, moves]) => !(moves instanceof Declined));
  expect(answered).toEqual(answered.map(([to]) => [to, BigInt(reached.get(String(to)).moves)]));
  expect(answered.length).toBeGreaterThan(30);
});

describe('a window', () => {
  test('is not given a long way inside its box, where a shorter one leaves the box', () => {
    // A wall stands between the start and the window. The way round its foot is lengthened by a spur.
    for (const [top, spur] of squaresOf([8, 9]).map(([height, length]) => [12 + height, length])) {
      const wall = Array.from({ length: top + 13 }, (_, i) => [1, i - 12]);
      const setting = { piece: [0, 1], blocked: [...wall, ...Array.from({ length: spur }, (_, i) => [-i, -12])] };
      const { moves } = createSolver(setting).field([0, 0], { window: { corner: [2, 0], width: 1, height: 1 } });
      expect(moves[0]).toBe(search(setting, [0, 0], { maxMoves: 44 }).get('2,0').moves);
    }
  });

  test('has a rim that is a whole step deep', () => {
    // A camel's distances repeat: (3, 1) and (1, 3) together add two moves.
    const near = search({ piece: [1, 3] }, [0, 0], { maxMoves: 26 });
    const { moves } = createSolver({ piece: [1, 3] }).field([0, 0], {
      window: { corner: [9030, 9030], width: 12, height: 12 },
    });
    const expected = squaresOf([12, 12]).map(([x, y]) => near.get(`${30 + x},${30 + y}`)?.moves);
    expect([...moves]).toEqual(expected.map((each) => (each === undefined ? -1 : each + 4500)));
  });
});

test('the windows that show a thin board to repeat are two steps wide', () => {
  const piece = { steps: pairsIn('3,2 0,2 -1,1 3,-1 3,1') };
  const { moves } = search({ board: [3100, 3], piece }, [0, 1]).get('3025,0');
  expect(createSolver({ board: [1e7, 3], piece, maxVisited: 3000 }).distance([0, 1], [3025, 0])).toBe(moves);
});

test('the band that shows cones to repeat is wide enough', () => {
  // From some number of moves on, a leaper's count is a quadratic in it.
  const [a, b, c] = [20, 21, 22].map((maxMoves) => BigInt(search({ piece: [3, 4] }, [0, 0], { maxMoves }).size));
  const more = 1_000_000n - 20n;
  const count = a + more * (b - a) + ((more * (more - 1n)) / 2n) * (c - 2n * b + a);
  expect(createSolver({ piece: [3, 4] }).countWithin([0, 0], 1_000_000)).toBe(count);
});

test('the search by slack goes on long enough before it says that there is no route', () => {
  const setting = { piece: { steps: pairsIn('-1,0 3,-3 -2,2 3,2') } };
  expect(createSolver(setting).distance([0, 0], [0, 1])).toBe(
    search(setting, [0, 0], { maxMoves: 9 }).get('0,1').moves,
  );
});

test('a count forbids every line on which a step off the board can land', () => {
  const setting = { board: 'quadrant', piece: [1, 2] };
  expect(createSolver(setting).countRoutes([1, 0], [82, 44])).toBe(
    search(setting, [1, 0], { maxMoves: 43 }).get('82,44').routes,
  );
});

test("the knight's field has all its exceptions, and its route stops short of them", () => {
  const small = search({ board: [4, 5] }, [0, 0]);
  expect([...createSolver({ board: [4, 5] }).field([0, 0]).moves]).toEqual(
    squaresOf([4, 5]).map((square) => small.get(String(square)).moves),
  );
  const route = createSolver({ board: [9, 8] }).route([0, 1], [3, 5]);
  walk({ board: [9, 8] }, route, [0, 1], [3, 5]);
  expect(route.distance).toBe(search({ board: [9, 8] }, [0, 1]).get('3,5').moves);
});
