import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { solverOf } from '../src/api/solver.js';
import { createSolver } from '../src/index.js';
import { Arithmetic } from '../src/methods/count/arithmetic.js';
import { METHODS, pathfinderOf } from '../src/methods/select.js';
import { Budget } from '../src/model/budget.js';
import { pieceOf } from '../src/model/piece.js';
import { problemOf, readProblem } from '../src/model/problem.js';
import { RouteOfRuns } from '../src/model/route.js';
import { lengthOf } from '../src/model/run.js';
import { anyPiece, layout, squareWithin } from './support/arbitraries.js';
import { countWalks, freeIn, movesIn, search, squaresOf, walk } from './support/oracle.js';

const big = (square) => square.map(BigInt);

test('the manual has the rows of the table, in order', () => {
  const page = readFileSync('docs/methods.md', 'utf8');
  const rows = page.slice(page.indexOf('| Method')).split('\n\n')[0].split('\n').slice(2);
  expect(rows.map((row) => row.split(/ *\| */).slice(1, 3))).toEqual(
    METHODS.map(({ name, needs }) => [name, needs.join(', ') || 'nothing']),
  );
});

describe('each method, asked alone, is right or declines', () => {
  const settings = fc.record({
    board: fc.constantFrom('infinite', 'infinite', 'quadrant', [12, 12], [60, 60], [1e9, 12]),
    piece: fc.oneof(
      fc.constant([1, 2]),
      anyPiece,
      anyPiece,
      fc.constantFrom('nN', 'Q', 'R2').map((betza) => ({ betza })),
    ),
    blocked: fc.oneof(fc.constant([]), layout),
  });
  const cases = fc
    .sample(fc.tuple(settings, squareWithin(0, 11), squareWithin(0, 11)), 150)
    .flatMap(([drawn, from, to]) => {
      const setting = drawn.piece.betza === 'Q' ? { ...drawn, board: [12, 12] } : drawn;
      const reached = search(setting, from, { maxMoves: 8 });
      return reached.size > 0 && freeIn(setting)(to) ? [{ setting, from, to, reached }] : [];
    });

  // Some methods take only a chessboard, and some only far ends.
  for (const blocked of [[[2, 1]], [[1, 2]], [[38, 1]]]) {
    const small = { board: [8, 8], piece: [1, 2], blocked: blocked.map(([x, y]) => [x % 8, y]) };
    cases.push({ setting: small, from: [0, 0], to: [7, 7], reached: search(small, [0, 0]) });
    const setting = { board: 'quadrant', piece: [1, 2], blocked };
    cases.push({
      setting,
      from: [0, 0],
      to: [40, 2],
      reached: search(setting, [0, 0], { maxMoves: 8 }),
      far: search(setting, [0, 0], { maxMoves: 30 }),
    });
  }

  test.each(METHODS)('$name', ({ needs, prepare }) => {
    let answered = 0;
    for (const { setting, from, to, reached, far = reached } of cases) {
      const problem = readProblem(setting);
      if (!needs.every((need) => problem.traits[need])) continue;
      const answers = prepare(problem, pathfinderOf(problem));
      const check = (name, asked, judge) => {
        const answer =
          answers[name]?.(['field', 'nearest'].includes(name) ? [big(from)] : big(from), ...asked) ?? 'declined';
        if (answer === 'declined') return;
        answered++;
        judge(answer);
      };
      const box = { corner: [0n, 0n], width: 8n, height: 8n };
      const field = Int32Array.from(squaresOf([8, 8]), (square) => reached.get(String(square))?.moves ?? -1);
      check('field', [box, 8, new Budget()], (moves) => assert.deepEqual(moves, field));
      check('countWithin', [8n, new Budget()], (count) => assert.equal(count, BigInt(reached.size)));
      const walks = answers.countWalks?.([big(from)], undefined, 3n, new Arithmetic({}), new Budget()) ?? 'declined';
      if (walks !== 'declined') {
        answered++;
        assert.equal(walks, countWalks(setting, [from], 3));
      }

      const { moves, routes } = far.get(String(to)) ?? {};
      if (!(moves >= 2)) continue;
      check('distance', [big(to), new Budget()], (distance) => assert.equal(distance, BigInt(moves)));
      check('nearest', [[big(to)], new Budget()], ({ runs }) => assert.equal(lengthOf(runs), BigInt(moves)));
      check('countRoutes', [big(to), BigInt(moves), new Arithmetic({})], (count) => assert.equal(count, routes));
      check('route', [big(to), new Budget()], (runs) => {
        const route = new RouteOfRuns(big(from), big(to), runs, 'number');
        assert.equal(route.distance, moves);
        walk(setting, route, from, to);
      });
    }
    expect(answered).toBeGreaterThan(2);
  });
});

describe('a piece given only as rules', () => {
  const rule = fc
    .tuple(
      squareWithin(-2, 2).filter(([dx, dy]) => dx || dy),
      fc.constantFrom(1, 1, 2, Infinity),
      fc.boolean(),
    )
    .map(([step, range, lame]) => {
      const leg = step.map((entry) => Math.trunc(entry / 2) + 0);
      return { step, range, via: lame && (leg[0] || leg[1]) ? [leg] : [] };
    });
  const solverFor = ({ piece, ...options }) =>
    solverOf(problemOf({ ...readProblem(options), piece: pieceOf(piece.rules) }));

  test('is answered rightly, whatever is asked', () => {
    const square = squareWithin(0, 5);
    const rules = fc.array(rule, { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(rules, fc.array(square), square, square, fc.nat(7), (rules, blocked, from, to, spare) => {
        const setting = { board: [6, 6], piece: { rules }, blocked };
        const [solver, reached] = [solverFor(setting), search(setting, from)];
        const { moves, routes = 0n } = reached.get(String(to)) ?? {};
        assert.equal(solver.distance(from, to), moves);
        assert.equal(solver.countRoutes(from, to), routes);
        const all = [...solver.routes(from, to)];
        assert.equal(new Set(all.map((route) => [...route].join(' '))).size, Number(routes));
        for (const route of all.slice(0, 9)) {
          walk(setting, route, from, to);
          assert.deepEqual(solver.checkRoute(route), { legal: true, shortest: true });
        }
        assert.deepEqual(
          [...solver.field(from).moves],
          squaresOf([6, 6]).map((at) => reached.get(String(at))?.moves ?? -1),
        );
        assert.equal(solver.countWithin(from, 2), BigInt(search(setting, from, { maxMoves: 2 }).size));
        assert.equal(solver.checkRoute([from, to]).legal, moves === 1);

        let layer = reached.size > 0 ? [from] : [];
        for (let made = 0; made < spare; made++) {
          layer = [...new Map(layer.flatMap(movesIn(setting)).map((at) => [String(at), at])).values()];
        }
        assert.equal(solver.reachesIn(from, to, spare), layer.map(String).includes(String(to)));
      }),
    );
  });

  test("is not given the knight's formula if an obstacle can stop its leg", () => {
    const rules = readProblem({}).piece.rules.map(({ step }) => ({
      step,
      range: 1,
      via: [step.map((entry) => Math.trunc(entry / 2))],
    }));
    expect(solverFor({ piece: { rules }, blocked: [[1, 0]] }).distance([0, 0], [2, 1])).toBe(3);
    expect(solverFor({ piece: { rules } }).distance([0, 0], [2e15, 1e15])).toBe(1e15);
  });
});

test('the worked case of the search by slack', () => {
  const distance = (...blocked) => createSolver({ blocked }).distance([0, 0], [9, 9]);
  expect([distance([6, 3]), distance([7, 8], [8, 7])]).toEqual([6, 8]);
});

test('on a grid, visitAll has a budget for each search', () => {
  const stops = [
    [99, 0],
    [99, 99],
    [0, 99],
  ];
  const grid = createSolver({ board: [100, 100], blocked: [[50, 50]], maxVisited: 100 });
  expect(grid.visitAll([0, 0], stops, { closed: true }).distance).toBe(204);
});
