// Random games, and what the oracle says about each of their questions.
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { createTerrain } from '../../src/terrain/index.js';
import { anyPiece, walker } from '../support/arbitraries.js';
import { cheapestFrom, movesIn, pricedMovesIn, squaresOf } from '../support/oracle.js';

const namedPiece = fc
  .constantFrom('K', 'nN', 'nA', 'R', 'B', 'Q', 'NN', 'R3', 'B2N', 'nNN', 'WnD', 'RDD', 'KN', 'nC2F', 'Q4', 'nJ', 'JJW')
  .map((betza) => ({ betza }));

const offset = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 })).filter(([x, y]) => x || y);

/** With `mayStray`, a rule may need squares outside the box of its step, which only the general search takes. */
function ruledPiece(ranges, mayStray) {
  const rule = fc
    .record({
      step: offset,
      range: fc.constantFrom(...ranges),
      via: fc.array(offset, { maxLength: 3 }),
      cost: fc.constantFrom(1, 2, 3, 5, 7, 1000),
    })
    .map(({ step, via, ...others }) => {
      const isSpanned = (square) => square.every((value, i) => value * (value - step[i]) <= 0);
      return { step, via: mayStray ? via.slice(0, 1) : via.filter(isSpanned), ...others };
    });
  return fc.array(rule, { minLength: 1, maxLength: 12, size: 'max' }).map((rules) => ({ rules }));
}

const piece = fc.oneof(
  anyPiece,
  namedPiece,
  fc.constantFrom(walker(10, 14), walker(2, 3), walker(1, 2), walker(3, 1), walker(408, 577)),
  ruledPiece([1], false),
  ruledPiece([1, 2, 3, Infinity], false),
  ruledPiece([1, 1, 2, Infinity], true),
);

const PRICES = [[1], [0], [0, 1], [1, 2], [1, 2, 3, 4], [1, 2, 3, 9], [0, 1, 1, 2, 5], [1, 32768, 65534, 65535]];

export const smallGame = fc
  .tuple(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 10 }), fc.constantFrom(...PRICES))
  .chain(([width, height, prices]) => {
    const square = fc.noBias(fc.tuple(fc.nat(width - 1), fc.nat(height - 1)));
    const cost = fc.constantFrom(...prices);
    const few = (minLength) => fc.array(square, { minLength, maxLength: 3 });
    const ownCosts = fc.dictionary(cost.map(String), fc.constantFrom(0, 1, 2, 7, Infinity), { maxKeys: 2 });
    const turn = fc.record({
      newUnit: fc.option(fc.record({ piece, costs: ownCosts }, { requiredKeys: [] }), { nil: undefined, freq: 3 }),
      changer: fc.nat(),
      asker: fc.nat(),
      square,
      change: fc.oneof(cost, fc.boolean(), fc.nat(3)),
      starts: few(1),
      targets: few(1),
      others: fc.record({ blocked: few(0), occupied: few(0) }, { requiredKeys: [] }),
      budget: fc.nat(30),
    });
    return fc.record({
      board: fc.constant([width, height]),
      piece,
      costs: fc.array(cost, { minLength: width * height, maxLength: width * height }),
      blocked: fc.array(square, { maxLength: (width * height) >> 2, size: 'max' }),
      turns: fc.array(turn, { minLength: 2, maxLength: 5 }),
    });
  });

/** Plays the turns on a terrain and on plain lists, and holds every answer to the oracle. */
export function play({ turns, board, piece, costs, blocked }) {
  const map = { board, costs: [...costs], blocked };
  const units = [{ terrain: createTerrain({ board, piece, costs, blocked }), piece, costs: {} }];
  for (const turn of turns) {
    const parent = units[turn.asker % units.length];
    if (turn.newUnit) units.push({ ...parent, ...turn.newUnit, terrain: parent.terrain.forUnit(turn.newUnit) });
    change(units[turn.changer % units.length].terrain, map, turn);
    const unit = units[turn.asker % units.length];
    checkMap(unit, map, turn);
    checkQuestions(unit.terrain, settingOf(unit, map, turn.others.blocked), turn);
  }
}

function change(terrain, map, { square, change }) {
  if (typeof change === 'number') {
    terrain.setCost(square, change);
    map.costs[square[1] * map.board[0] + square[0]] = change;
  } else {
    terrain.setBlocked(square, change);
    const others = map.blocked.filter((other) => String(other) !== String(square));
    map.blocked = change ? [...others, square] : others;
  }
}

/** The map as one unit sees it during one question. */
function settingOf(unit, { board, costs, blocked }, alsoBlocked = []) {
  const ownCosts = costs.map((cost) => unit.costs[cost] ?? cost);
  const closed = squaresOf(board).filter((_, i) => ownCosts[i] === Infinity);
  return { board, piece: unit.piece, costs: ownCosts, blocked: [...blocked, ...closed, ...alsoBlocked] };
}

const has = (squares, square) => squares.some((other) => String(other) === String(square));
const byCostThenMoves = (a, b) => a.cost - b.cost || a.moves - b.moves;

function checkMap(unit, map, { starts: [from] }) {
  const setting = settingOf(unit, map);
  const squares = squaresOf(map.board);
  const expected = squares.map((square, i) => (has(setting.blocked, square) ? Infinity : setting.costs[i]));
  assert.deepEqual(squares.map(unit.terrain.costAt), expected);
  assert.deepEqual(unit.terrain.movesFrom(from).sort(), movesIn(setting)(from).sort());

  const saved = JSON.parse(JSON.stringify(unit.terrain));
  assert.deepEqual([saved.board, saved.costs.flat()], [map.board, map.costs]);
  assert.deepEqual(squares.map(createTerrain(saved).forUnit({ costs: unit.costs }).costAt), expected);
}

export function checkQuestions(terrain, setting, { starts, targets, others, budget }) {
  const [from] = starts;
  const [to] = targets;
  const canEnd = (origins) => (square) => has(origins, square) || !has(others.occupied ?? [], square);
  assert.deepEqual(terrain.movesFrom(from, others).sort(), movesIn(setting)(from).filter(canEnd([])).sort());
  checkRoute(setting, terrain.route(from, to, others), [from], [to].filter(canEnd([from])));
  checkRoute(setting, terrain.nearest(starts, targets, others), starts, targets.filter(canEnd(starts)));

  const ends = [...cheapestFrom(setting, [from]).values()].filter(({ square }) => canEnd([from])(square));
  const gap = ({ square }) => (square[0] - to[0]) ** 2 + (square[1] - to[1]) ** 2;
  const leastGap = Math.min(...ends.map(gap));
  const nearestEnds = ends.filter((end) => gap(end) === leastGap).map(({ square }) => square);
  checkRoute(setting, terrain.route(from, to, { ...others, closest: true }), [from], nearestEnds);

  for (const maxCost of [budget, Infinity]) {
    const reach = terrain.reach(from, maxCost, others);
    const listed = (entries) => entries.map(({ square, cost }) => `${square} ${cost}`).sort();
    assert.deepEqual(listed(reach), listed(ends.filter(({ cost }) => cost <= maxCost)));
    assert.deepEqual(reach[0], { square: from, cost: 0 });
    assert.ok(reach.every(({ cost }, i) => i === 0 || reach[i - 1].cost <= cost));
  }

  const ways = terrain.toward(targets, { blocked: others.blocked });
  for (const square of [...starts, to, ...setting.blocked.slice(-2)]) checkWay(setting, ways, square, targets);
}

function bestWay(setting, starts, targets) {
  const reached = cheapestFrom(setting, starts);
  return targets.flatMap((square) => reached.get(String(square)) ?? []).sort(byCostThenMoves)[0];
}

/** The cost so far at each square, by the cheapest rule for each move. It is Infinity after an illegal move. */
function costsAlong(setting, squares) {
  const movesFrom = pricedMovesIn(setting);
  const costs = [0];
  for (let i = 1; i < squares.length; i++) {
    const moves = movesFrom(squares[i - 1]).filter(({ square }) => String(square) === String(squares[i]));
    costs.push(costs[i - 1] + Math.min(...moves.map(({ price }) => price)));
  }
  return costs;
}

function checkRoute(setting, route, starts, targets) {
  const best = bestWay(setting, starts, targets);
  assert.deepEqual(route && [route.cost, route.distance], best && [best.cost, best.moves]);
  if (!route) return;
  const squares = [...route];
  assert.ok(has(starts, route.from) && has(targets, route.to));
  assert.deepEqual([squares[0], squares.at(-1), squares.length - 1], [route.from, route.to, route.distance]);
  assert.deepEqual(route.costs, costsAlong(setting, squares));
  assert.equal(route.costs.at(-1), route.cost);
}

function checkWay(setting, ways, from, targets) {
  const best = bestWay(setting, [from], targets);
  assert.equal(ways.cost(from), best?.cost);
  const squares = [from];
  for (let next = ways.next(from); next && squares.length <= setting.costs.length; next = ways.next(next)) {
    squares.push(next);
  }
  if (!best || best.moves === 0) return assert.deepEqual(squares, [from]);
  assert.ok(has(targets, squares.at(-1)));
  assert.equal(costsAlong(setting, squares).at(-1), best.cost);
}
