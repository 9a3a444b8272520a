// The knight on the infinite board: single queries, columns of queries, routes, and the command's start-up.
import { distance, distances, route, type Square } from 'knightpath';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { BARE_NODE, closedForm, duration, race, seededRandom, times, type Result } from './harness.js';
import { runNative } from './native.js';

const random = seededRandom(1);
const coordinate = (): number => Math.floor(random() * 2e9 - 1e9) | 0;

function singleQueries(): Result {
  // Enough queries that the processor cannot learn their branches, and few enough to stay in its cache.
  const count = 100_000;
  const squares = Array.from({ length: count + 1 }, (): Square => [coordinate(), coordinate()]);
  const [ours, theirs] = [new Float64Array(count), new Float64Array(count)];
  const [fast, baseline] = race(
    [
      () => {
        for (let i = 0; i < count; i++) ours[i] = distance(squares[i], squares[i + 1]);
      },
      () => {
        for (let i = 0; i < count; i++) {
          theirs[i] = closedForm(squares[i + 1][0] - squares[i][0], squares[i + 1][1] - squares[i][1]);
        }
      },
    ],
    101,
    20,
  );
  assert.deepEqual(ours, theirs);
  return {
    work: '`distance`, validated, within ±1e9',
    measured: `${times(baseline / fast)} the closed form`,
    detail: `${duration(fast / count)} against ${duration(baseline / count)}`,
  };
}

function columns(): Result {
  const count = 1_000_000;
  const all = Int32Array.from({ length: 4 * count }, coordinate);
  const [x1, y1, x2, y2] = [0, 1, 2, 3].map((i) => all.subarray(i * count, (i + 1) * count));
  const [ours, theirs] = [new Uint32Array(count), new Uint32Array(count)];
  const [fast, baseline] = race(
    [
      () => distances(x1, y1, x2, y2, ours),
      () => {
        for (let i = 0; i < count; i++) theirs[i] = closedForm(x2[i] - x1[i], y2[i] - y1[i]);
      },
    ],
    31,
    10,
  );
  assert.deepEqual(ours, theirs);
  const native = runNative('distances.c', [count], new Uint8Array(all.buffer));
  if (native)
    assert.equal(
      native[1],
      ours.reduce((sum, moves) => sum + moves, 0),
    );
  return {
    work: '`distances`, 1e6 queries, copies included',
    measured: `${times(baseline / fast)} the closed form; ${native ? `${times(native[0] / fast)} gcc -O3` : 'no gcc'}`,
    detail: `${duration(fast)} against ${duration(baseline)}${native ? ` and ${duration(native[0])}` : ''}`,
  };
}

function routes(): Result {
  const count = 10_000;
  const [near, far] = race(
    [1e3, 1e18].map((span) => {
      const big = (): bigint => BigInt(Math.floor(random() * span)) + BigInt(Math.floor(random() * 12));
      const targets = Array.from({ length: count }, (): Square<bigint> => [big(), big()]);
      for (const to of targets) assert.equal(route([0n, 0n], to).distance, distance([0n, 0n], to));
      return () => targets.map((to) => route([0n, 0n], to).distance);
    }),
  );
  return {
    work: '`route` at 1e18',
    measured: `${times(far / near)} its time at 1e3`,
    detail: `${duration(far / count)} against ${duration(near / count)}`,
  };
}

function startUp(): Result {
  const node = (...args: string[]): string => execFileSync(process.execPath, args, BARE_NODE);
  const [ours, bare] = race(
    [() => assert.equal(node('dist/cli/main.js', 'distance', 'a1', 'h8'), '6\n'), () => node('-e', '0')],
    21,
  );
  return {
    work: '`knightpath distance a1 h8`, whole process',
    measured: `${times(ours / bare)} the time of \`node -e 0\``,
    detail: `${duration(ours)} against ${duration(bare)}`,
  };
}

export function open(): Result[] {
  return [singleQueries(), columns(), routes(), startUp()];
}
