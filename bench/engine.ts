// A new position at each node, as a chess engine asks: make a solver, and ask it once.
import { createSolver, type Square } from 'knightpath';
import assert from 'node:assert/strict';
import { leaps } from './grid-rivals.js';
import { duration, race, seededRandom, times, type Result } from './harness.js';

const [POSITIONS, PIECES] = [5000, 16];
const [DX, DY] = leaps(1, 2);

/** Takes the same arguments, checks none of them, and stops at the target. */
function plainSearch(blocked: readonly Square[], from: Square, to: Square): number | undefined {
  const moves = new Int8Array(64).fill(-1);
  for (const [x, y] of blocked) moves[8 * y + x] = -2;
  const [start, target] = [8 * from[1] + from[0], 8 * to[1] + to[0]];
  const queue = [start];
  moves[start] = 0;
  for (const at of queue) {
    if (at === target) return moves[at];
    for (let step = 0; step < 8; step++) {
      const x = (at & 7) + DX[step];
      const y = (at >> 3) + DY[step];
      if (x < 0 || y < 0 || x > 7 || y > 7 || moves[8 * y + x] !== -1) continue;
      moves[8 * y + x] = moves[at] + 1;
      queue.push(8 * y + x);
    }
  }
  return undefined;
}

export function engine(): Result[] {
  const random = seededRandom(3);
  const positions = Array.from({ length: POSITIONS }, () => {
    const shuffled = Array.from({ length: 64 }, (_, at) => ({ at, key: random() })).sort((a, b) => a.key - b.key);
    const [from, to, ...blocked] = shuffled.slice(0, PIECES + 2).map(({ at }): Square => [at & 7, at >> 3]);
    return { from, to, blocked };
  });
  const ours = (): unknown =>
    positions.map(({ from, to, blocked }) => createSolver({ board: [8, 8], blocked }).distance(from, to));
  const theirs = (): unknown => positions.map(({ from, to, blocked }) => plainSearch(blocked, from, to));
  assert.deepEqual(ours(), theirs());
  const [fast, plain] = race([ours, theirs], 41, 10);
  return [
    {
      work: '`createSolver` and one `distance`, 8x8 with 16 obstacles',
      measured: `${times(plain / fast)} BFS`,
      detail: `${duration(fast / POSITIONS)} against ${duration(plain / POSITIONS)}`,
    },
  ];
}
