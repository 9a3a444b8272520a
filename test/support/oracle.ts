// The one naive search that every method is held to. It imports nothing from src/, and works in small numbers.
// A setting is { board, piece, blocked }, as createSolver takes it, with the piece as [a, b] or { steps }.
import assert from 'node:assert/strict';

export function stepsOf({ piece = [1, 2] }) {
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

/** Tells whether a square, in numbers or bigints, is on the board and not blocked. */
export function freeIn({ board = 'infinite', blocked = [] }) {
  const taken = new Set(blocked.map(String));
  const onBoard = ([x, y]) =>
    Array.isArray(board)
      ? x >= 0 && y >= 0 && x < board[0] && y < board[1]
      : board === 'infinite' || (y >= 0 && (board === 'half-plane' || x >= 0));
  return (square) => onBoard(square) && !taken.has(String(square));
}

/** Maps "x,y" to { moves, routes } for each square within `maxMoves` whose routes may keep to `inside`. */
export function search(setting, from, { maxMoves = Infinity, inside = () => true } = {}) {
  const [steps, isFree] = [stepsOf(setting), freeIn(setting)];
  const reached = new Map(isFree(from) ? [[String(from), { square: from, moves: 0, routes: 1n }]] : []);
  for (const { square, moves, routes } of reached.values()) {
    if (moves === maxMoves) break;
    for (const [dx, dy] of steps) {
      const next = [square[0] + dx, square[1] + dy];
      const known = reached.get(String(next));
      if (known?.moves === moves + 1) known.routes += routes;
      if (!known && isFree(next) && inside(next)) reached.set(String(next), { square: next, moves: moves + 1, routes });
    }
  }
  return reached;
}

export function squaresOf([width, height]) {
  return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
}

/** Walks a route move by move, and throws unless it is legal and as long as it says. */
export function walk(setting, route, from, to) {
  const [steps, isFree] = [new Set(stepsOf(setting).map(String)), freeIn(setting)];
  const squares = [...route];
  const shown = () => `${squares.slice(0, 40).join(' ')} on ${setting.board}`;
  assert.equal(squares.length, Number(route.distance) + 1);
  assert.deepEqual([squares[0], squares.at(-1)].map(String), [from, to].map(String));
  squares.forEach(([x, y], i) => {
    const legal = isFree([x, y]) && (i === 0 || steps.has(`${x - squares[i - 1][0]},${y - squares[i - 1][1]}`));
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
