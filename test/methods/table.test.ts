import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { solverOf } from '../../src/api/solver.js';
import { createSolver } from '../../src/index.js';
import { Declined } from '../../src/methods/method.js';
import { attempt, pathfinderOf } from '../../src/methods/select.js';
import { METHODS } from '../../src/methods/table.js';
import { Budget } from '../../src/model/budget.js';
import { pieceOf } from '../../src/model/piece.js';
import { problemOf, readProblem } from '../../src/model/problem.js';
import { squareWithin } from '../support/arbitraries.js';
import { CASES, MAX_VISITED } from '../support/method-cases.js';
import { movesIn, search, squaresOf, walk } from '../support/oracle.js';

test('the manual has the rows of the table, in order', () => {
  const page = readFileSync('docs/methods.md', 'utf8');
  const [header, , ...rows] = page.slice(page.indexOf('| Method')).split('\n\n')[0].trim().split('\n');
  const cellsOf = (row) => row.split(/ *\| */).slice(1, 5);
  expect(cellsOf(header)).toEqual(['Method', 'Answers', 'Needs', 'Suits']);
  expect(rows.map(cellsOf)).toEqual(
    METHODS.map(({ name, answers, needs, suits }) => [
      name,
      answers.join(', '),
      needs.join(', ') || 'nothing',
      suits?.when ?? 'always',
    ]),
  );
});

/**
 * The greatest share of its questions that a method may decline, set a little over the share that it does decline. A
 * method that is not listed declines none. Many shares are high, since most of the cases are of a kind that the
 * method is not meant for.
 */
const MOST_DECLINED = {
  "Knight's formula": { field: 0.63, countWithin: 0.91 },
  "Knight's octagon": { countWithin: 0.85 },
  'Straightest steps': { route: 0.67 },
  'Open route': { distance: 0.11, route: 0.11 },
  'Crossing rides': { distance: 0.06, route: 0.06, nearest: 0.04, field: 0.04 },
  'Families of rides': { countRoutes: 0.23, routes: 0.23 },
  'End floods': { distance: 0.95, route: 0.95 },
  'Repeating cones': { countWithin: 0.81 },
  'Thin board': { distance: 0.84, route: 0.84, countRoutes: 0.92, countWithin: 0.97 },
  'Inclusion-exclusion': { countRoutes: 0.54 },
  'Near ends': { distance: 0.72, route: 0.72, nearest: 0.77 },
  'Search by slack': { distance: 0.52, route: 0.52 },
  'Window flood': { field: 0.43 },
  'Forks by legs': { routes: 0.56 },
  'Short search': { flood: 0.74 },
  'Flood by leaps': { field: 0.58 },
  'Two colours': { reachesIn: 0.45 },
  'To and fro': { reachesIn: 0.66, reachesInEven: 0.88 },
  'Open plane first': { reachesIn: 0.58 },
  'Flood by parity': { reachesIn: 0.45 },
  'Hopeless starts': { countWalks: 0.6 },
  'Open walks': { countWalks: 0.68 },
  'Jump points': { cheapest: 0.84, toward: 0.82 },
  'Brief A* by cost': { cheapest: 0.76 },
  'Leaps by cost': { cheapest: 0.41 },
  'General search': { distance: 0.04, route: 0.04, nearest: 0.05, field: 0.07, reachesInEven: 0.39 },
};

// Only speed may rest on `suits` and `allowance`, so they are ignored here.
describe.each(METHODS)('$name, asked alone, is right or declines', ({ name, needs, answers, prepare }) => {
  test.each(answers)('%s', (question) => {
    let asked = 0;
    let declined = 0;
    for (const { setting, problemFor, questions } of CASES) {
      const problem = problemFor(question);
      if (!needs.every((need) => problem.traits[need])) continue;
      const answerer = prepare(problem, pathfinderOf(problem, METHODS))[question];
      for (const { given, check, distance = Infinity } of questions[question]()) {
        // A method is told what those above it have learned, which is at best the distance itself.
        const atLeast = asked++ % 2 === 0 || distance === Infinity ? 0n : BigInt(distance);
        try {
          const answer = attempt(answerer, given, new Budget(MAX_VISITED), atLeast);
          if (answer instanceof Declined) {
            declined++;
            assert.ok((answer.learned.atLeast ?? 0n) <= distance, 'Its lower bound is too high.');
          } else check(answer);
        } catch (cause) {
          throw new Error(inspect({ given, setting }, { depth: 4, breakLength: Infinity }), { cause });
        }
      }
    }
    expect(asked - declined).toBeGreaterThanOrEqual(5);
    expect(declined / asked).toBeLessThanOrEqual(MOST_DECLINED[name]?.[question] ?? 0);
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
        const solver = solverFor(setting);
        const reached = search(setting, from);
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
