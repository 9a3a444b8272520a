import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSolver, distance } from '../../src/index.js';
import { leaperOf, leaperRuns } from '../../src/methods/formula/leaper.js';
import { lengthOf } from '../../src/model/run.js';
import { anyPiece, edgyBigint, KING, layout, squareWithin, stepSet } from '../support/arbitraries.js';
import { codeOf } from '../support/errors.js';
import { checkLegs, search, squaresOf, stepsOf, walk, walkEnds } from '../support/oracle.js';

const LEAPERS = squaresOf([13, 13]).filter(([a, b]) => a <= b && b > 0);
const within = (radius) => (square) => square.every((value) => Math.abs(value) <= radius);

test('every leaper up to (12, 12) matches the search on the infinite board', () => {
  for (const piece of LEAPERS) {
    const solver = createSolver({ piece });
    const reached = search({ piece }, [0, 0], { inside: within(26 + 3 * piece[1]) });
    for (const [x, y] of squaresOf([27, 27]).filter(([x, y]) => y <= x)) {
      // One square of each octant in turn.
      const to = [
        [x, y],
        [0 - y, x],
        [0 - x, 0 - y],
        [y, 0 - x],
        [y, x],
        [0 - x, y],
        [0 - y, 0 - x],
        [x, 0 - y],
      ][(x + 3 * y) % 8];
      const route = solver.route([0, 0], to);
      if (route?.distance !== reached.get(String(to))?.moves) expect.fail(`${piece} to ${to}`);
      if (route) walk({ piece }, route, [0, 0], to);
    }
  }
});

test('far away, a leaper meets the local conditions, and the (1, 2)-leaper is the knight', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LEAPERS, [99, 100], [1e15 - 1, 1e15]), edgyBigint, edgyBigint, (piece, x, y) => {
      expect(lengthOf(leaperRuns(leaperOf([1, 2]), x, y))).toBe(distance([0n, 0n], [x, y]));
      const solver = createSolver({ piece });
      const route = solver.route([0n, 0n], [x, y]);
      const around = stepsOf({ piece }).map(([dx, dy]) => solver.distance([0n, 0n], [x + BigInt(dx), y + BigInt(dy)]));
      if (!route) return void expect(around).toEqual(around.map(() => undefined));
      checkLegs({ piece }, route, [0n, 0n], [x, y]);
      expect(around.every((moves) => (moves - route.distance) ** 2n === 1n)).toBe(true);
    }),
  );
});

test('any leaper meets the local conditions, from next to the start to beyond the square of its leap', () => {
  const side = fc.oneof(...[40, 1000, 1e15].map((max) => fc.integer({ min: 1, max })));
  // Nearly equal sides need the candidates that are furthest out.
  const leaper = fc.oneof(
    fc.tuple(side, side),
    fc.tuple(side, fc.integer({ min: 1, max: 5 })).map(([b, gap]) => [Math.abs(b - gap), b]),
  );
  const share = fc.noBias(fc.bigInt(-(10n ** 40n), 10n ** 40n));
  fc.assert(
    fc.property(leaper, fc.constantFrom(1n, 2n), share, share, (piece, power, u, v) => {
      const [x, y] = [u, v].map((part) => (part * 5n * BigInt(Math.max(...piece)) ** power) / 10n ** 40n);
      const solver = createSolver({ piece });
      const here = solver.distance([0n, 0n], [x, y]);
      const around = stepsOf({ piece }).map(([dx, dy]) => solver.distance([0n, 0n], [x + BigInt(dx), y + BigInt(dy)]));
      if (here === undefined) return void expect(around).toEqual(around.map(() => undefined));
      expect(new Set(around.map((moves) => (moves - here) ** 2n))).toEqual(new Set([1n]));
      expect(here === 0n || around.includes(here - 1n)).toBe(true);
      const route = solver.route([0n, 0n], [x, y]);
      expect(route.distance).toBe(here);
      checkLegs({ piece }, route, [0n, 0n], [x, y]);
    }),
    { numRuns: 1500 },
  );
});

test.each([...LEAPERS.filter(([, b]) => b <= 4), [999, 1000], [1, 999], [1, 1e6]])(
  'the (%d, %d)-leaper answers numbers as it does bigints, and still refuses bad squares',
  (...piece) => {
    const solver = createSolver({ piece });
    const near = (middle) => fc.integer({ min: middle - 20, max: middle + 20 });
    const value = fc.oneof(fc.integer(), ...[0, 2 ** 38, -(2 ** 38), 2 ** 45].map(near));
    fc.assert(
      fc.property(fc.tuple(value, value), fc.tuple(value, value), (from, to) => {
        const exact = solver.distance(from.map(BigInt), to.map(BigInt));
        expect(solver.distance(from, to)).toBe(exact === undefined ? undefined : Number(exact));
      }),
    );
    expect(solver.distance([0, -0], [-0, 0])).toBe(0);
    for (const bad of [[0.5, 0], [0, NaN], ['1', 2], [1, 2, 3], [1], [2 ** 53, 0], null]) {
      const code = codeOf(() => createSolver({ piece }).distance([0, 0], bad));
      expect(code).toBeDefined();
      expect([codeOf(() => solver.distance([0, 0], bad)), codeOf(() => solver.distance(bad, [0, 0]))]).toEqual([
        code,
        code,
      ]);
    }
  },
);

test('random step sets match the search on the infinite board', () => {
  fc.assert(
    fc.property(stepSet, fc.array(squareWithin(-14, 14), { minLength: 25, maxLength: 25 }), (piece, targets) => {
      const solver = createSolver({ piece });
      const reached = search({ piece }, [0, 0], { inside: within(28) });
      for (const to of targets) {
        const route = solver.route([0, 0], to);
        expect(route?.distance).toBe(reached.get(String(to))?.moves);
        if (route) walk({ piece }, route, [0, 0], to);
      }
    }),
  );
});

test('a step set reaches far squares', () => {
  const far = 10n ** 30n;
  expect(createSolver({ piece: KING }).distance([0n, 0n], [far, 12345n])).toBe(far);
  const shogi = createSolver({
    piece: {
      steps: [
        [1, 2],
        [-1, 2],
      ],
    },
  });
  expect(
    [
      [2n, 2n * far],
      [1n, 2n * far],
      [0n, -4n],
    ].map((to) => shogi.distance([0n, 0n], to)),
  ).toEqual([far, undefined, undefined]);
  const gappy = createSolver({
    piece: {
      steps: [
        [1, 0],
        [-1, 0],
        [0, 2],
        [0, 3],
      ],
    },
  });
  expect([1n, 5n].map((y) => gappy.distance([0n, 0n], [far, y]))).toEqual([undefined, far + 2n]);
});

/**
 * No route to (x, y), with 0 <= y <= x, is shorter than this (Gomory's group relaxation). Write squares in the basis of
 * the two steps beside the target's direction, times the determinant. A step then gains at most the determinant in the sum
 * of the coordinates, and a route must lose enough on its other steps to put both remainders right.
 */
function lowerBound([a, b], [x, y]) {
  const cross = (p, q) => BigInt(p[0]) * BigInt(q[1]) - BigInt(p[1]) * BigInt(q[0]);
  const [u, v] =
    cross([b, a], [x, y]) <= 0n
      ? [
          [b, -a],
          [b, a],
        ]
      : [
          [b, a],
          [a, b],
        ];
  const determinant = cross(u, v);
  const inBasis = (square) => [cross(square, v), cross(u, square)];
  const remainders = (pair) => String(pair.map((value) => ((value % determinant) + determinant) % determinant));
  const steps = stepsOf({ piece: [a, b] }).map(inBasis);
  const least = new Map();
  const queue = [[0n, 0n, 0n]];
  for (const [p, q, loss] of queue) {
    if (least.get(remainders([p, q])) <= loss) continue;
    least.set(remainders([p, q]), loss);
    for (const [dp, dq] of steps) queue.push([p + dp, q + dq, loss + determinant - dp - dq]);
  }
  const [p, q] = inBasis([x, y]);
  const loss = least.get(remainders([p, q]));
  return loss === undefined ? undefined : (p + q + loss) / determinant;
}

test.each(LEAPERS.filter(([a, b]) => b <= 6 && a > 0))(
  'the (%d, %d)-leaper crosses huge boards from corner to corner, in the fewest moves',
  (a, b) => {
    for (const board of [
      [10n ** 9n, 10n ** 9n],
      [10n ** 9n + 1n, 10n ** 8n + 3n],
      [10n ** 18n + 1n, 201n],
    ]) {
      const setting = { board, piece: [a, b] };
      const to = board.map((side) => side - 1n);
      const route = createSolver(setting).route([0n, 0n], to);
      expect(route?.distance).toBe(lowerBound([a, b], to));
      if (route) checkLegs(setting, route, [0n, 0n], to);
    }
  },
);

test('leapers match the search where a route is laid on a middling board', () => {
  for (const piece of [
    [1, 3],
    [2, 3],
    [3, 4],
    [5, 12],
  ]) {
    const setting = { board: [70, 40], piece };
    const solver = createSolver(setting);
    const reached = search(setting, [0, 1]);
    for (const to of squaresOf(setting.board).filter((_, i) => i % 3 === 0)) {
      expect(solver.distance([0, 1], to)).toBe(reached.get(String(to))?.moves);
    }
  }
});

test('walks of exact length match the search, for any piece, board and obstacles', () => {
  const board = fc.constantFrom('infinite', 'quadrant', [12, 12]);
  const blocked = fc.oneof(fc.constant([]), layout);
  let asked = 0;
  let refused = 0;
  fc.assert(
    fc.property(anyPiece, board, blocked, squareWithin(3, 8), squareWithin(3, 8), (piece, board, blocked, from, to) => {
      const solver = createSolver({ board, piece, blocked, maxVisited: 20_000 });
      const ends = walkEnds({ board, piece, blocked }, from, 7);
      ends.forEach((layer, moves) => {
        const code = codeOf(() => expect(solver.reachesIn(from, to, moves)).toBe(layer.has(String(to))));
        asked++;
        if (!code) return;
        refused++;
        // Only "there is no route" may be left open, and only where edges or obstacles leave a search endless room.
        expect(code).toBe('limit-exceeded');
        expect(ends.some((squares) => squares.has(String(to)))).toBe(false);
        expect(board === 'quadrant' || (board === 'infinite' && blocked.length > 0)).toBe(true);
      });
    }),
  );
  expect(refused / asked).toBeLessThan(0.01);
});

test('parity, and walks of huge length, match the search on a small board', () => {
  fc.assert(
    fc.property(
      anyPiece,
      fc.array(squareWithin(0, 3), { maxLength: 3 }),
      squareWithin(0, 3),
      squareWithin(0, 3),
      (piece, blocked, from, to) => {
        const setting = { board: [4, 4], piece, blocked };
        const solver = createSolver(setting);
        const all = walkEnds(setting, from, 240);
        expect(solver.reachesInEven(from, to)).toBe(
          all.some((layer, moves) => moves % 2 === 0 && layer.has(String(to))),
        );
        // By then the layers repeat, with a period that divides this number.
        const cycles = 720720n * 10n ** 12n;
        for (const moves of [238, 239, 240])
          expect(solver.reachesIn(from, to, cycles + BigInt(moves))).toBe(all[moves].has(String(to)));
      },
    ),
    { numRuns: 120 },
  );
});

test.each([
  [KING, [1, 0], true],
  [
    {
      steps: [
        [1, 0],
        [2, 0],
      ],
    },
    [1, 0],
    false,
  ],
  [
    {
      steps: [
        [1, 0],
        [2, 0],
      ],
    },
    [1e15 + 2, 0],
    true,
  ],
  [
    {
      steps: [
        [2, 0],
        [3, 0],
      ],
    },
    [3, 0],
    false,
  ],
  [[1, 3], [1, 3], false],
])('for %j, an even walk to %j: %s', (piece, to, even) => {
  expect(createSolver({ piece }).reachesInEven([0, 0], to)).toBe(even);
});

test('a king among obstacles can lose a move, however far the target', () => {
  const solver = createSolver({ board: 'quadrant', piece: KING, blocked: [[1, 1]] });
  expect([solver.reachesInEven([0, 0], [1e15 + 1, 0]), solver.reachesIn([0, 0], [1e15, 0], 1e15 + 1)]).toEqual([
    true,
    true,
  ]);
});

test('named pieces are their leapers', () => {
  const named = {
    wazir: [0, 1],
    ferz: [1, 1],
    dabbaba: [0, 2],
    alfil: [2, 2],
    camel: [1, 3],
    zebra: [2, 3],
    giraffe: [1, 4],
    antelope: [3, 4],
  };
  for (const [piece, step] of Object.entries(named)) expect(createSolver({ piece }).distance([0, 0], step)).toBe(1);
});

test.each([
  ['dragon', 'invalid-option'],
  ['toString', 'invalid-option'],
  [[0, 0], 'invalid-option'],
  [[1, 2.5], 'invalid-option'],
  [{ steps: [] }, 'invalid-option'],
  [{ step: [[1, 2]] }, 'invalid-option'],
  [{ steps: [[1, 101]] }, 'limit-exceeded'],
])('the piece %j is refused as %s', (piece, code) => expect(codeOf(() => createSolver({ piece }))).toBe(code));
