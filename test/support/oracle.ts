// The one naive search that every method is held to. It imports nothing from src/, and works in small numbers.
// A setting is { board, piece, blocked }, as createSolver takes it, with the piece as [a, b], { steps }, { betza } or
// { rules, mirrored }. A kind of rule that it does not know is given as the setting's own `movesFrom`.
import assert from 'node:assert/strict';

export function stepsOf({ piece = [1, 2] }) {
  assert.ok(typeof piece !== 'string', 'The oracle knows no names. Give the steps or the rules.');
  const [a, b] = piece.steps ? [] : piece;
  const all =
    piece.steps ??
    [1, -1].flatMap((p) =>
      [1, -1].flatMap((q) => [
        [p * a + 0, q * b + 0],
        [p * b + 0, q * a + 0],
      ]),
    );
  return [...new Map(all.map((step) => [String(step), step])).values()];
}

const ATOMS = { W: [0, 1], F: [1, 1], D: [0, 2], N: [1, 2], A: [2, 2], H: [0, 3], C: [1, 3], Z: [2, 3], G: [3, 3] };
// The camel and the zebra each have an older letter too.
ATOMS.L = ATOMS.C;
ATOMS.J = ATOMS.Z;

/** The squares short of a lame leap's end, found backwards from it: diagonally until in line, and then straight. */
function crossedBy([x, y]) {
  const next = [x - Math.sign(x), y - Math.sign(y)];
  return next[0] === 0 && next[1] === 0 ? [] : [next, ...crossedBy(next)];
}

/** The eight images of a square, by the hour of a clock at which each lies if the square is [1, 2]. */
function imagesOf([x, y]) {
  const images = { 1: [x, y], 2: [y, x], 4: [y, -x], 5: [x, -y], 7: [-x, -y], 8: [-y, -x], 10: [-y, x], 11: [-x, y] };
  return Object.fromEntries(Object.entries(images).map(([hour, image]) => [hour, image.map((entry) => entry + 0)]));
}

/** The hours that each of Betza's directions picks. */
// prettier-ignore
const HOURS = {
  f: [11, 1], r: [2, 4], b: [5, 7], l: [8, 10], v: [11, 1, 5, 7], s: [2, 4, 8, 10],
  rf: [1], fr: [2], br: [4], rb: [5], lb: [7], bl: [8], fl: [10], lf: [11],
  fs: [10, 2], bs: [4, 8], rv: [1, 5], lv: [7, 11],
  fh: [10, 11, 1, 2], rh: [1, 2, 4, 5], bh: [4, 5, 7, 8], lh: [7, 8, 10, 11],
  hr: [1, 4, 7, 10], hl: [2, 5, 8, 11],
};

function hoursOf(modifiers, letter) {
  if ('WDHR'.includes(letter)) return [...modifiers].flatMap((modifier) => HOURS[modifier] ?? []);
  if (modifiers === '') return [];
  const isDoubled = modifiers[0] === modifiers[1];
  const pair = HOURS[modifiers.slice(0, 2)];
  return [...(pair ?? HOURS[modifiers[0]] ?? []), ...hoursOf(modifiers.slice(pair || isDoubled ? 2 : 1), letter)];
}

/** Needs a string that is right. */
function betzaRules(betza) {
  return [...betza.matchAll(/([a-z]*)([A-Z])(\2?)(\d*)/g)].flatMap(([, modifiers, letter, doubled, digits]) => {
    if (modifiers.includes('c') && !modifiers.includes('m')) return [];
    const rides = doubled || 'RBQ'.includes(letter);
    const range = digits ? Number(digits) || Infinity : rides ? Infinity : 1;
    const hours = hoursOf(modifiers, letter);
    const steps = [...({ K: 'WF', Q: 'WF', R: 'W', B: 'F' }[letter] ?? letter)].flatMap((atom) => {
      const picked = hours.map((hour) => imagesOf(ATOMS[atom])[hour]);
      return stepsOf({ piece: picked.length > 0 ? { steps: picked } : ATOMS[atom] });
    });
    return steps.map((step) => ({ step, range, via: modifiers.includes('n') ? crossedBy(step) : [] }));
  });
}

function withImages(rule) {
  const via = rule.via.map(imagesOf);
  return Object.entries(imagesOf(rule.step)).map(([hour, step]) => ({
    ...rule,
    step,
    via: via.map((images) => images[hour]),
  }));
}

/** Each rule has its step, range, via and cost. A rule may be listed more than once. */
export function rulesOf({ piece }) {
  const given = piece?.betza ? betzaRules(piece.betza) : (piece?.rules ?? stepsOf({ piece }).map((step) => ({ step })));
  const rules = given.map((rule) => ({ range: 1, via: [], cost: 1, ...rule }));
  return piece?.mirrored ? rules.flatMap(withImages) : rules;
}

/** Gives the squares one move from a square, each once. A via square off the board is not free. A ride is cut off after 100 steps. */
export function movesIn(setting) {
  if (setting.movesFrom) return setting.movesFrom;
  const [rules, isFree] = [rulesOf(setting), freeIn(setting)];
  const after = ([x, y], [dx, dy]) => (typeof x === 'bigint' ? [x + BigInt(dx), y + BigInt(dy)] : [x + dx, y + dy]);
  const mayRepeat = setting.piece?.betza || setting.piece?.rules;
  return (from) => {
    const found = [];
    for (const { step, range, via } of rules) {
      for (let [at, times] = [from, 0]; times < Math.min(range, 100); times++) {
        if (!via.every((passed) => isFree(after(at, passed))) || !isFree((at = after(at, step)))) break;
        if (!mayRepeat || !found.some((other) => other[0] === at[0] && other[1] === at[1])) found.push(at);
      }
    }
    return found;
  };
}

/** Tells whether a square, in numbers or bigints, is on the board and not blocked. */
export function freeIn({ board = 'infinite', blocked = [] }) {
  const taken = new Set(blocked.map(String));
  const onBoard = ([x, y]) =>
    Array.isArray(board)
      ? x >= 0 && y >= 0 && x < board[0] && y < board[1]
      : board === 'infinite' || (y >= 0 && (board === 'half-plane' || x >= 0));
  return (square) => onBoard(square) && (taken.size === 0 || !taken.has(`${square[0]},${square[1]}`));
}

/** Maps "x,y" to { moves, routes } for each square within `maxMoves` whose routes may keep to `inside`. */
export function search(setting, from, { maxMoves = Infinity, inside = () => true } = {}) {
  const [movesFrom, isFree] = [movesIn(setting), freeIn(setting)];
  const reached = new Map(isFree(from) ? [[String(from), { square: from, moves: 0, routes: 1n }]] : []);
  for (const { square, moves, routes } of reached.values()) {
    if (moves === maxMoves) break;
    for (const next of movesFrom(square)) {
      const known = reached.get(String(next));
      if (known?.moves === moves + 1) known.routes += routes;
      if (!known && inside(next)) reached.set(String(next), { square: next, moves: moves + 1, routes });
    }
  }
  return reached;
}

/** For 0 to `maxMoves` moves, the set of "x,y" on which a walk of exactly that length can end. */
export function walkEnds(setting, from, maxMoves) {
  const movesFrom = movesIn(setting);
  const layers = [new Map(freeIn(setting)(from) ? [[String(from), from]] : [])];
  while (layers.length <= maxMoves) {
    const next = [...layers.at(-1).values()].flatMap((square) => movesFrom(square));
    layers.push(new Map(next.map((square) => [String(square), square])));
  }
  return layers.map((layer) => new Set(layer.keys()));
}

/** The set of "x,y" on which a walk of an even number of moves can end, if it keeps to `inside`. */
export function evenWalkEnds(setting, from, inside = () => true) {
  const movesFrom = movesIn(setting);
  const seen = [new Set([String(from)]), new Set()];
  const queue = [{ square: from, parity: 0 }];
  for (const { square, parity } of queue) {
    for (const next of movesFrom(square)) {
      if (!inside(next) || seen[1 - parity].has(String(next))) continue;
      seen[1 - parity].add(String(next));
      queue.push({ square: next, parity: 1 - parity });
    }
  }
  return seen[0];
}

/** The walks of exactly that many moves from any of `starts`, to `to` or anywhere. */
export function countWalks(setting, starts, moves, to) {
  const movesFrom = movesIn(setting);
  let layer = new Map(starts.filter(freeIn(setting)).map((square) => [String(square), [square, 1n]]));
  for (let made = 0; made < moves; made++) {
    const next = new Map();
    for (const [square, count] of layer.values()) {
      for (const at of movesFrom(square)) next.set(String(at), [at, count + (next.get(String(at))?.[1] ?? 0n)]);
    }
    layer = next;
  }
  return [...layer].reduce((sum, [key, [, count]]) => (!to || key === String(to) ? sum + count : sum), 0n);
}

/** Gives { square, price } for each move from a square, once for each rule that makes it. */
export function pricedMovesIn(setting) {
  const rules = setting.movesFrom ? [undefined] : rulesOf(setting);
  const movers = rules.map((rule) => movesIn(rule ? { ...setting, piece: { rules: [rule] } } : setting));
  const costOf = ([x, y]) => setting.costs[y * setting.board[0] + x];
  return (from) =>
    movers.flatMap((movesFrom, i) =>
      movesFrom(from).map((square) => ({ square, price: (rules[i]?.cost ?? 1) * costOf(square) })),
    );
}

/**
 * Maps "x,y" to { cost, moves } for the cheapest way, and then the shortest, from any of `starts`, which may be blocked.
 * The setting has `costs`, indexed y * width + x. Every move is tried again until none improves anything.
 */
export function cheapestFrom(setting, starts) {
  const movesFrom = pricedMovesIn(setting);
  const best = new Map(starts.map((square) => [String(square), { square, cost: 0, moves: 0 }]));
  for (const improved = [...best.values()]; improved.length > 0;) {
    const from = improved.shift();
    for (const { square, price } of movesFrom(from.square)) {
      const cost = from.cost + price;
      const moves = from.moves + 1;
      const known = best.get(String(square));
      if (known && (known.cost < cost || (known.cost === cost && known.moves <= moves))) continue;
      best.set(String(square), { square, cost, moves });
      improved.push({ square, cost, moves });
    }
  }
  return best;
}

export function squaresOf([width, height]) {
  return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
}

/** Walks a route move by move, and throws unless it is legal and as long as it says. */
export function walk(setting, route, from, to) {
  const [movesFrom, isFree] = [movesIn(setting), freeIn(setting)];
  const squares = [...route];
  const shown = () => `${squares.slice(0, 40).join(' ')} on ${setting.board}`;
  assert.equal(squares.length, Number(route.distance) + 1);
  assert.deepEqual([squares[0], squares.at(-1)].map(String), [from, to].map(String));
  squares.forEach(([x, y], i) => {
    const legal = i === 0 ? isFree([x, y]) : movesFrom(squares[i - 1]).some((next) => next[0] === x && next[1] === y);
    if (!legal) assert.fail(`Move ${i} is illegal in ${shown()}`);
  });
}

/** Checks a route of any length, in bigints, leg by leg: its steps, its ends, and that it keeps to free squares. */
export function checkLegs(setting, route, from, to) {
  const [steps, isFree] = [new Set(stepsOf(setting).map(String)), freeIn(setting)];
  let [x, y, moves] = [...from, 0n];
  for (const { steps: pattern, times } of route.legs) {
    const [sumX, sumY] = pattern.reduce((sum, step) => [sum[0] + step[0], sum[1] + step[1]]);
    assert.ok(times > 0n);
    let [atX, atY] = [x, y];
    for (const step of pattern) {
      assert.ok(steps.has(String(step)));
      [atX, atY] = [atX + step[0], atY + step[1]];
      // Each step of the pattern lands on evenly spaced squares of one line. Boards are convex, so its ends suffice.
      assert.ok(isFree([atX, atY]) && isFree([atX + sumX * (times - 1n), atY + sumY * (times - 1n)]));
      for (const [blockX, blockY] of setting.blocked ?? []) {
        const [dx, dy] = [BigInt(blockX) - atX, BigInt(blockY) - atY];
        const repeat = sumX !== 0n ? dx / sumX : sumY !== 0n ? dy / sumY : 0n;
        assert.ok(
          !(repeat >= 0n && repeat < times && dx === repeat * sumX && dy === repeat * sumY),
          'hits an obstacle',
        );
      }
    }
    [x, y, moves] = [x + sumX * times, y + sumY * times, moves + BigInt(pattern.length) * times];
  }
  assert.deepEqual([x, y, moves], [...to, route.distance]);
}
