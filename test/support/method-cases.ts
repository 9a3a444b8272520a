// Every question that a method can be asked, over a spread of problems, each with a check of its answer by the oracle.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Arithmetic } from '../../src/methods/count/arithmetic.js';
import { CostMap, paddedFor } from '../../src/model/cost-map.js';
import { readPieceWithCosts } from '../../src/model/piece.js';
import { problemOf, readProblem } from '../../src/model/problem.js';
import { RouteOfRuns } from '../../src/model/route.js';
import { UnitCosts } from '../../src/model/unit-costs.js';
import { anyPiece, KING, layout, squareWithin, walker } from './arbitraries.js';
import {
  cheapestFrom,
  countWalks,
  evenWalkEnds,
  freeIn,
  movesIn,
  pricedMovesIn,
  search,
  squaresOf,
  walk,
  walkEnds,
} from './oracle.js';

export const MAX_VISITED = 30_000;

/** No shortest route of these pieces strays further than this from its ends and the obstacles. */
const MARGIN = 16;
const LONGEST_WALK = 7;
const MOST_LISTED = 150n;

const big = (square) => square.map(BigInt);
const keysOf = (squares) => squares.map(String).sort();
const equalTo = (expected) => (answer) => assert.deepEqual(answer, expected);

/** Each question is worked out when a method first needs it, and then serves them all. */
function once(compute) {
  let value;
  return () => (value ??= compute());
}

function caseOf({ setting, from, otherStart, to, prices }) {
  const isFree = freeIn(setting);
  const movesFrom = movesIn(setting);
  // Routes to a far target may fan out by half its distance.
  const fan = MARGIN + Math.max(0, to[0] - 11) / 2;
  const inside = ([x, y]) => x >= -MARGIN && x <= Math.max(11, to[0]) + MARGIN && y >= -fan && y <= 11 + fan;
  const reachedFrom = (start) => search(setting, start, { inside: isSmall(setting.board) ? undefined : inside });
  const reached = reachedFrom(from);
  const starts = [from, otherStart].filter((start, i) => isFree(start) && (i === 0 || String(start) !== String(from)));
  const searches = [reached, ...starts.slice(1).map(reachedFrom)];
  const movesTo = (square, count = 1) =>
    Math.min(...searches.slice(0, count).map((found) => found.get(String(square))?.moves ?? Infinity));

  // The targets are the start itself, a square one move away, one three away, the drawn one, and one out of reach.
  const around = squaresOf([12, 12]).filter(isFree);
  const atDistances = [0, 1, 3, Infinity].map((moves) => around.findLast((square) => movesTo(square) === moves));
  const targets = [...atDistances, to].filter((square) => square && isFree(square));
  const pairs = targets.map((target) => ({
    target,
    distance: movesTo(target),
    ends: { from: big(from), to: big(target) },
  }));
  const joined = pairs
    .filter(({ distance }) => distance < Infinity)
    .map((pair) => ({ ...pair, ends: { ...pair.ends, distance: BigInt(pair.distance) } }));
  const startCounts = starts.map((_, i) => i + 1);

  /** Gives the route's squares. */
  function checkRuns(runs, start, target, distance) {
    if (distance === Infinity) return assert.equal(runs, 'unreachable');
    const route = new RouteOfRuns(big(start), big(target), runs, 'number');
    assert.equal(route.distance, distance);
    walk(setting, route, start, target);
    return [...route].join(' ');
  }

  /** The squares of all shortest routes to a target, from the target back. */
  function squaresOnWayTo(target) {
    const onWay = new Map([[String(target), reached.get(String(target))]]);
    for (const entry of [...reached.values()].filter(({ moves }) => moves < movesTo(target)).reverse()) {
      const leadsOn = movesFrom(entry.square).some((next) => onWay.get(String(next))?.moves === entry.moves + 1);
      if (leadsOn) onWay.set(String(entry.square), entry);
    }
    return [...onWay.values()];
  }

  function someRunsTo(target) {
    const onWay = squaresOnWayTo(target);
    const runs = [];
    for (let at = from; runs.length < movesTo(target);) {
      const landings = keysOf(movesFrom(at));
      const { square } = onWay.find(
        ({ square, moves }) => moves === runs.length + 1 && landings.includes(String(square)),
      );
      runs.push({ steps: [[square[0] - at[0], square[1] - at[1]]], times: 1n });
      at = square;
    }
    return runs;
  }

  const piece = readPieceWithCosts(setting.piece);
  const problem = problemOf({ ...readProblem({ ...setting, piece: undefined, maxVisited: MAX_VISITED }), piece });
  const priced = isSmall(setting.board) ? withCosts(problem, setting.board, prices) : problem;
  const pricedMovesFrom = once(() => pricedMovesIn({ ...setting, costs: squaresOf(setting.board).map(costOf) }));
  const priceOf = (start, landing) =>
    Math.min(
      ...pricedMovesFrom()(start).flatMap(({ square, price }) => (String(square) === String(landing) ? price : [])),
    );
  const cellOf = (square) => priced.costs.board.cellOf(...square);
  const costOf = ([x, y]) => prices[(y * setting.board[0] + x) % prices.length];
  // The start of a question about costs may be blocked.
  const costStarts = priced.costs ? [[from], [otherStart, setting.blocked[0] ?? from]] : [];
  const cheapestWays = once(() => {
    const costs = costStarts.length > 0 && squaresOf(setting.board).map(costOf);
    return costStarts.map((squares) => ({ squares, best: cheapestFrom({ ...setting, costs }, squares) }));
  });

  const questions = {
    distance: () =>
      pairs.map(({ ends, distance }) => ({
        given: ends,
        distance,
        check: equalTo(distance < Infinity ? BigInt(distance) : 'unreachable'),
      })),

    route: () =>
      pairs.map(({ ends, target, distance }) => ({
        given: ends,
        distance,
        check: (runs) => checkRuns(runs, from, target, distance),
      })),

    nearest: () =>
      targets.map((_, first) => {
        const wanted = targets.slice(first, first + 2);
        const count = startCounts.at(first % 2 === 0 ? -1 : 0);
        const distance = Math.min(...wanted.map((target) => movesTo(target, count)));
        function check(trip) {
          if (distance === Infinity) return assert.equal(trip, 'unreachable');
          assert.ok(keysOf(starts.slice(0, count)).includes(String(trip.from)));
          assert.ok(keysOf(wanted).includes(String(trip.to)));
          checkRuns(trip.runs, trip.from, trip.to, distance);
        }
        return { given: { starts: starts.slice(0, count).map(big), targets: wanted.map(big) }, distance, check };
      }),

    routes: () =>
      joined
        .filter(({ target, distance }) => distance >= 2 && reached.get(String(target)).routes <= MOST_LISTED)
        .map(({ ends, target, distance }) => {
          const runs = someRunsTo(target);
          function check(others) {
            const listed = [runs, ...others].map((each) => checkRuns(each, from, target, distance));
            assert.equal(BigInt(listed.length), reached.get(String(target)).routes);
            assert.equal(new Set(listed).size, listed.length);
          }
          return { given: { from: ends.from, to: ends.to, runs }, check };
        }),

    movesFrom: () => [
      { given: { from: big(from) }, check: (squares) => assert.deepEqual(keysOf(squares), keysOf(movesFrom(from))) },
    ],

    field: () =>
      startCounts.flatMap((count) =>
        [0, 2, Infinity].map((maxMoves) => {
          const corner = to.map((value) => Math.max(0, value - 3));
          const sides = to.map((value, axis) => value - corner[axis] + 1);
          const box = { corner: big(corner), width: BigInt(sides[0]), height: BigInt(sides[1]) };
          const expected = Int32Array.from(squaresOf(sides), ([x, y]) => {
            const moves = movesTo([corner[0] + x, corner[1] + y], count);
            return moves < Infinity && moves <= maxMoves ? moves : -1;
          });
          return { given: { starts: starts.slice(0, count).map(big), box, maxMoves }, check: equalTo(expected) };
        }),
      ),

    flood: () => {
      const movesAt = (flood, [x, y]) => flood.movesAt(x - from[0], y - from[1]);
      const whole = [0, 1, 4].map((maxMoves) => {
        const within = search(setting, from, { maxMoves });
        function check(flood) {
          assert.equal(flood.size(), within.size);
          for (const [x, y] of squaresOf([16, 16])) {
            assert.equal(movesAt(flood, [x - 2, y - 2]), within.get(`${x - 2},${y - 2}`)?.moves ?? -1);
          }
        }
        return { given: { from: big(from), maxMoves: BigInt(maxMoves) }, check };
      });
      const toGoals = joined.map(({ ends, target }) => {
        const onWay = squaresOnWayTo(target);
        function check(flood) {
          for (const { square, moves } of onWay) assert.equal(movesAt(flood, square), moves);
          for (const square of around) assert.ok([-1, movesTo(square)].includes(movesAt(flood, square)));
        }
        return { given: { from: ends.from, maxMoves: ends.distance, goal: ends.to }, check };
      });
      return [...whole, ...toGoals];
    },

    reachesIn: () => {
      const layers = walkEnds(setting, from, LONGEST_WALK);
      return joined.flatMap(({ ends, target, distance }) =>
        [distance + 1, distance + 2, distance + 3]
          .filter((moves) => moves <= LONGEST_WALK)
          .map((moves) => ({
            given: { ...ends, moves: BigInt(moves) },
            check: equalTo(layers[moves].has(String(target))),
          })),
      );
    },

    reachesInEven: () => {
      const even = evenWalkEnds(setting, from, isSmall(setting.board) ? undefined : inside);
      return joined
        .filter(({ distance }) => distance % 2 === 1)
        .map(({ ends, target }) => ({ given: ends, check: equalTo(even.has(String(target))) }));
    },

    countWithin: () =>
      [1, 3, isSmall(setting.board) || isThin(setting.board) ? 200 : 13].map((moves) => ({
        given: { from: big(from), moves: BigInt(moves) },
        check: equalTo(BigInt(search(setting, from, { maxMoves: moves }).size)),
      })),

    countRoutes: () =>
      joined
        .filter(({ distance }) => distance >= 2)
        .flatMap(({ ends, target }) => inBothArithmetics(ends, reached.get(String(target)).routes)),

    countWalks: () => [
      ...inBothArithmetics({ starts: [big(from)], to: undefined, moves: 1n }, countWalks(setting, [from], 1)),
      ...[undefined, ...targets.slice(0, 3)].flatMap((target) =>
        inBothArithmetics(
          { starts: starts.map(big), to: target && big(target), moves: 3n },
          countWalks(setting, starts, 3, target),
        ),
      ),
    ],

    cheapest: () =>
      cheapestWays().flatMap(({ squares, best }) => {
        const others = targets.filter((target) => !keysOf(squares).includes(String(target)));
        return others.map((_, first) => {
          const wanted = others.slice(first, first + 2);
          const ways = wanted.flatMap((target) => best.get(String(target)) ?? []);
          const [least] = ways.sort((a, b) => a.cost - b.cost || a.moves - b.moves);
          function check(answer) {
            if (!least) return assert.equal(answer, 'unreachable');
            assert.equal(answer.costs.at(-1), least.cost);
            const path = answer.cells.map((cell) => priced.costs.board.squareAt(cell));
            const landings = path.slice(1);
            assert.ok(keysOf(squares).includes(String(path[0])) && keysOf(wanted).includes(String(path.at(-1))));
            assert.ok(landings.every((square, i) => keysOf(movesFrom(path[i])).includes(String(square))));
            assert.equal(landings.length, least.moves);
            assert.equal(
              landings.reduce((sum, square, i) => sum + priceOf(path[i], square), 0),
              least.cost,
            );
          }
          return { given: { starts: new Set(squares.map(cellOf)), targets: new Set(wanted.map(cellOf)) }, check };
        });
      }),

    reach: () =>
      cheapestWays().flatMap(({ squares, best }) =>
        [0, 5, Infinity].map((maxCost) => {
          const visited = [];
          const visit = (cell, cost) => visited.push([cell, cost]);
          const expected = [...best.values()].filter(({ cost }) => cost <= maxCost);
          // Emptying the list readies it for the next method.
          const check = () =>
            assert.deepEqual(
              keysOf(visited.splice(0)),
              keysOf(expected.map(({ square, cost }) => [cellOf(square), cost])),
            );
          return { given: { starts: new Set(squares.map(cellOf)), maxCost, visit }, check };
        }),
      ),

    toward: () =>
      cheapestWays().map(({ squares, best }) => {
        function check(ways) {
          const costs = squares.map((square) => ways.costs[cellOf(square)]);
          assert.equal(Math.min(...costs), Math.min(...targets.map((to) => best.get(String(to))?.cost ?? Infinity)));
        }
        return { given: { targets: new Set(targets.map(cellOf)) }, check };
      }),
  };
  const isAboutCosts = (question) => ['cheapest', 'reach', 'toward'].includes(question);
  const isAsked = (question) => problem.traits.equalMoves || isAboutCosts(question);
  const lazily = Object.entries(questions).map(([name, list]) => [name, isAsked(name) ? once(list) : () => []]);
  const problemFor = (question) => (isAboutCosts(question) ? priced : problem);
  return { setting, problemFor, questions: Object.fromEntries(lazily) };
}

function inBothArithmetics(asked, count) {
  return [undefined, 7n].map((modulo) => ({
    given: { ...asked, arithmetic: new Arithmetic({ modulo }) },
    check: equalTo(modulo ? count % modulo : count),
  }));
}

/** Whether the oracle can search all of a board. */
function isSmall(board) {
  return Array.isArray(board) && board[0] * board[1] <= 2000;
}

function isThin(board) {
  return Array.isArray(board) && board[1] <= 6;
}

/** The prices repeat along the rows as the costs of the squares. */
function withCosts(problem, board, prices) {
  const costs = squaresOf(board).map((_, i) => prices[i % prices.length]);
  const map = new CostMap(paddedFor(problem.board, problem.piece), problem.obstacles?.mask, costs);
  return problemOf({ ...problem, costs: new UnitCosts(map) });
}

const inBetza = (...pieces) => fc.constantFrom(...pieces.map((betza) => ({ betza })));
const knight = fc.constant([1, 2]);
const shortMover = fc.oneof(anyPiece, anyPiece, inBetza('nN', 'R2', 'WnD'));
const rider = inBetza('R', 'B', 'Q', 'NN', 'nNN', 'R200', 'RN', 'DDF');
const none = fc.constant([]);
const obstacles = fc.oneof(fc.array(squareWithin(0, 11), { minLength: 1 }), layout);
const maybeObstacles = fc.oneof(none, obstacles);
const small = fc.constantFrom([8, 8], [3, 3], [7, 2], [4, 3], [12, 12], [12, 5]);
const unbounded = fc.constantFrom('infinite', 'infinite', 'half-plane', 'quadrant', [1e9, 1e9], [1e9, 12]);
const long = fc.constantFrom('infinite', 'quadrant', [1e9, 6], [100, 12]);

/** Eight directions with no cutting of corners. Its moves have costs, so it is asked only about those. */
const WALKER = walker(2, 3);

/** Each family is there for the methods that need its traits. `gap` moves the drawn target to the right. */
const FAMILIES = [
  { count: 10, board: small, piece: knight, blocked: none },
  { count: 10, board: small, piece: knight, blocked: obstacles },
  { count: 24, board: small, piece: shortMover, blocked: maybeObstacles },
  { count: 20, board: small, piece: rider, blocked: maybeObstacles },
  { count: 5, board: unbounded, piece: knight, blocked: none },
  { count: 16, board: fc.constant('infinite'), piece: shortMover, blocked: none },
  { count: 24, board: unbounded, piece: shortMover, blocked: maybeObstacles },
  {
    count: 8,
    board: fc.constantFrom([1e9, 3], [1e9, 4], [1e9, 6]),
    piece: fc.constantFrom([1, 2], [2, 3], KING),
    blocked: maybeObstacles,
    gap: 400,
  },
  {
    count: 12,
    board: long,
    piece: fc.constantFrom([1, 2], [1, 3], [2, 3], KING, { betza: 'nN' }),
    blocked: obstacles,
    gap: 70,
  },
  { count: 16, board: small, piece: fc.constant(WALKER), blocked: maybeObstacles },
];

const square = fc.noBias(squareWithin(0, 11));
const prices = fc.constantFrom([1], [1, 2, 9, 1, 3, 1, 2], [0, 1, 5, 1, 0, 2, 1], [2, 65_535, 2, 3, 4]);

// The seed is fixed, because the shares that methods may decline are measured on just these cases.
export const CASES = FAMILIES.flatMap(({ count, gap = 0, ...parts }, seed) => {
  const drawn = fc.noBias(fc.record({ ...parts, from: square, otherStart: square, to: square, prices }));
  return fc.sample(drawn, { numRuns: count, seed }).map(({ board, piece, blocked, from, otherStart, to, prices }) => {
    const onBoard = (at) => (Array.isArray(board) ? at.map((value, axis) => value % board[axis]) : at);
    const start = onBoard(from);
    const others = blocked.filter((at) => freeIn({ board })(at) && String(at) !== String(start));
    const setting = { board, piece, blocked: others };
    return caseOf({ setting, from: start, otherStart: onBoard(otherStart), to: onBoard([to[0] + gap, to[1]]), prices });
  });
});
