// 1,000 obstacles on the infinite board, between ends that are very far apart.
import { createSolver, type Square } from 'knightpath';
import assert from 'node:assert/strict';
import { duration, percent, race, seededRandom, type Result } from './harness.js';

type Far = Square<bigint>;
type Offset = readonly [number, number];

const COUNT = 1000;
const START: Far = [0n, 0n];

function beside([x, y]: Far, offsets: readonly Offset[]): Far[] {
  return offsets.map(([dx, dy]) => [x + BigInt(dx), y + BigInt(dy)]);
}

function repeat<T>(count: number, item: (i: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => item(i));
}

/** Anywhere between the ends. With `inTheWay`, two of them take the start's best moves, so that a search is needed. */
function scattered(to: Far, inTheWay: boolean): Far[] {
  const random = seededRandom(2);
  const part = (whole: bigint): bigint => (whole * BigInt(Math.floor(random() * 2 ** 29) + 1)) / (2n ** 29n + 2n);
  const first = beside(
    START,
    inTheWay
      ? [
          [2, 1],
          [2, -1],
        ]
      : [],
  );
  return [...first, ...repeat(COUNT - first.length, (): Far => [part(to[0]), part(to[1])])];
}

/** Two squares thick, which a knight cannot jump. */
function wall(count: number, x: number, lean: number): Offset[] {
  const thickness = lean === 0 ? 2 : 3;
  return repeat(count, (i) => {
    const y = Math.floor(i / thickness) - Math.floor(count / thickness / 2);
    return [x + (i % thickness) + lean * y, y];
  });
}

/** A square ring round an end, with one gap on the side of `way`. */
function ring(count: number, way: number): Offset[] {
  const radius = Math.floor(count / 16);
  const side = 2 * radius + 3;
  return repeat(side * side, (i): Offset => [(i % side) - radius - 1, Math.floor(i / side) - radius - 1]).filter(
    ([x, y]) => Math.max(Math.abs(x), Math.abs(y)) >= radius && !(y === 0 && x * way > 0),
  );
}

function cloud(count: number, seed: number): Offset[] {
  const random = seededRandom(seed);
  return repeat(count, (): Offset => [Math.floor(random() * 27) - 13, Math.floor(random() * 27) - 13]).filter(
    ([x, y]) => x || y,
  );
}

const LAYOUTS: Record<string, (to: Far) => Far[]> = {
  'clouds round both ends': (to) => [...beside(START, cloud(COUNT / 2, 3)), ...beside(to, cloud(COUNT / 2, 4))],
  'a wall before the start': () => beside(START, wall(COUNT, 3, 0)),
  'a wall before the target': (to) => beside(to, wall(COUNT, -4, 0)),
  'a wall before each end': (to) => [...beside(START, wall(COUNT / 2, 3, 0)), ...beside(to, wall(COUNT / 2, -4, 0))],
  'a slanting wall': (to) => beside(to, wall(COUNT, -6, -1)),
  'a ring open at the back': (to) => beside(to, ring(COUNT, 1)),
  'a closed ring': (to) => beside(to, ring(COUNT, 0)),
};

function contender(blocked: Far[], to: Far): () => unknown {
  const solver = createSolver({ blocked });
  const found = solver.route(START, to);
  assert.equal(found?.distance, solver.distance(to, START));
  return () => solver.route(START, to);
}

export function sparse(): Result[] {
  const target = (span: bigint): Far => [span, span / 5n];
  const [near, far] = [10n ** 9n, 10n ** 18n].map(target);
  const [atNear, atFar, unhindered, ...others] = race(
    [
      contender(scattered(near, true), near),
      contender(scattered(far, true), far),
      contender(scattered(far, false), far),
      ...Object.values(LAYOUTS).map((layout) => contender(layout(far), far)),
    ],
    9,
  );
  const worst = Math.max(...others);
  return [
    {
      work: '1,000 scattered obstacles, span 1e18',
      measured: `${percent(atFar / atNear)} of the time at span 1e9`,
      detail: `${duration(atFar)} against ${duration(atNear)}; ${duration(unhindered)} if none is in the way`,
    },
    {
      work: `1,000 obstacles, the worst of ${others.length} layouts: ${Object.keys(LAYOUTS)[others.indexOf(worst)]}`,
      measured: `${percent(worst / atFar)} of the time when scattered`,
      detail: `${duration(worst)} against ${duration(atFar)}`,
    },
  ];
}
