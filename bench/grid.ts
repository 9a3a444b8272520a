// Boards with obstacles: routes and fields from a prepared solver, and how time and memory grow with the board.
import { createSolver, type Solver, type Square } from 'knightpath';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { leaps, ngraphSearch, plainSearch } from './grid-rivals.js';
import { apart, BARE_NODE, duration, percent, race, seededRandom, times, type Result } from './harness.js';
import { runNative } from './native.js';

const SIDE = 1000;
const PAIRS = 21;

type Pair = [from: number, to: number];

const squareOf = (at: number, side = SIDE): Square => [at % side, Math.floor(at / side)];
const sum = (values: number[]): number => values.reduce((a, b) => a + b);
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

function scattered(share: number, side = SIDE): Uint8Array {
  const random = seededRandom(7);
  return new Uint8Array(side * side).map(() => +(random() < share));
}

/** Free squares anywhere along opposite sides and within 20 of them: left and right, or bottom and top, in turn. */
function farPairs(mask: Uint8Array, count: number, side = SIDE, upright = true): Pair[] {
  const random = seededRandom(11);
  const pairs: Pair[] = [];
  while (pairs.length < count) {
    const pair = [0, side - 20].map((edge) => {
      const [depth, along] = [edge + Math.floor(random() * 20), Math.floor(random() * side)];
      return upright && pairs.length % 2 ? depth * side + along : along * side + depth;
    });
    if (!mask[pair[0]] && !mask[pair[1]]) pairs.push(pair as Pair);
  }
  return pairs;
}

/** Times each pair apart, so that the typical pair can be told from the total, which the hardest pairs rule. */
function routes(
  work: string,
  solver: Solver,
  side: number,
  pairs: Pair[],
  rivals: Record<string, (...pair: Pair) => number | undefined>,
): Result {
  const ours = (from: number, to: number): number | undefined =>
    solver.route(squareOf(from, side), squareOf(to, side))?.distance;
  const answers = pairs.map((pair) => ours(...pair));
  for (const until = performance.now() + 300; performance.now() < until;) for (const pair of pairs) ours(...pair);
  // Each runs through all the pairs before it repeats one, so none is timed with its last answer fresh in the cache.
  const [fast, ...slow] = [ours, ...Object.values(rivals)].map((find) =>
    race(
      pairs.map((pair, i) => () => assert.equal(find(...pair), answers[i])),
      find === ours ? 15 : 1,
      0,
    ),
  );
  const ratios = Object.keys(rivals).map((name, i) => {
    const typical = median(slow[i].map((time, pair) => time / fast[pair]));
    return `${times(typical)} ${name} (${times(sum(slow[i]) / sum(fast))} in total)`;
  });
  const [mine, ...theirs] = [fast, ...slow].map((each) => duration(median(each)));
  return {
    work: `${work}, median of ${pairs.length} pairs`,
    measured: ratios.join('; '),
    detail: `${mine} against ${theirs.join(' and ')}`,
  };
}

function byPlainSearch(...setting: Parameters<typeof plainSearch>): (...pair: Pair) => number | undefined {
  const search = plainSearch(...setting);
  return (from, to) => {
    const moves = search(from, to)[to];
    return moves < 0 ? undefined : moves;
  };
}

const knightOn = (mask: Uint8Array, side = SIDE): Solver => createSolver({ board: [side, side], blocked: mask });

function amongScattered(percent: number): Result {
  const mask = scattered(percent / 100);
  const rivals = { 'ngraph.path': ngraphSearch(SIDE, mask), BFS: byPlainSearch(SIDE, mask) };
  return routes(`\`route\`, 1000x1000, ${percent}% blocked`, knightOn(mask), SIDE, farPairs(mask, PAIRS), rivals);
}

/** Walls two squares thick, which a knight cannot jump. Each has a gap at the other end from the last, or none. */
function behindWalls(work: string, columns: number[], gap: number): Result {
  const mask = scattered(0.1);
  columns.forEach((x, i) => {
    for (let y = i % 2 ? gap : 0; y < (i % 2 ? SIDE : SIDE - gap); y++) mask.fill(1, y * SIDE + x, y * SIDE + x + 2);
  });
  return routes(work, knightOn(mask), SIDE, farPairs(mask, 9, SIDE, false), { BFS: byPlainSearch(SIDE, mask) });
}

function zebra(): Result {
  const [side, mask] = [4000, scattered(0.0001, 4000)];
  const solver = createSolver({ board: [side, side], piece: 'zebra', blocked: mask });
  return routes('`route`, zebra, 4000x4000, 0.01% blocked', solver, side, farPairs(mask, 5, side), {
    BFS: byPlainSearch(side, mask, leaps(2, 3)),
  });
}

function field(): Result {
  const mask = scattered(0.3);
  const [solver, search] = [knightOn(mask), plainSearch(SIDE, mask)];
  const starts = farPairs(mask, 5).map(([from]) => from);
  const natives = starts.map((from) => {
    const { moves } = solver.field(squareOf(from));
    assert.deepEqual(moves, search(from));
    const native = runNative('grid.c', [SIDE, SIDE, ...squareOf(from)], mask);
    if (native)
      assert.equal(
        native[1],
        moves.reduce((a, b) => a + b),
      );
    return native?.[0] ?? NaN;
  });
  const [fast, plain] = race([
    () => starts.forEach((from) => solver.field(squareOf(from))),
    () => starts.forEach((from) => search(from)),
  ]);
  const native = sum(natives);
  const perField = (time: number): string => duration(time / starts.length);
  return {
    work: '`field`, 1000x1000, 30% blocked',
    measured: `${times(plain / fast)} BFS; ${native ? `${times(native / fast)} BFS in C at gcc -O3` : 'no gcc'}`,
    detail: `${perField(fast)} against ${[plain, native].filter(Boolean).map(perField).join(' and ')}`,
  };
}

function queenField(): Result {
  const mask = scattered(0.005);
  const [queen, search] = [
    createSolver({ board: [SIDE, SIDE], piece: 'queen', blocked: mask }),
    plainSearch(SIDE, mask),
  ];
  const pairs = farPairs(mask, 5);
  for (const [from, to] of pairs)
    assert.equal(queen.field(squareOf(from)).moves[to], queen.distance(squareOf(to), squareOf(from)));
  const [ours, plain] = race(
    [() => pairs.forEach(([from]) => queen.field(squareOf(from))), () => pairs.forEach(([from]) => search(from))],
    7,
  );
  return {
    work: "A queen's `field`, 1000x1000, 0.5% blocked",
    measured: `${percent(ours / plain)} of the time of the knight's BFS`,
    detail: `${duration(ours / pairs.length)} against ${duration(plain / pairs.length)}`,
  };
}

/** The peak memory that a new process gains from a mask, its solver, a route and a field, in bytes a square. */
function bytesASquare(side: number): number {
  const script = `
    import { createSolver } from 'knightpath';
    const side = ${side}, before = process.memoryUsage.rss();
    const blocked = new Uint8Array(side * side);
    for (let i = 0; i < 0.36 * blocked.length; i++) blocked[Math.floor(random() * blocked.length)] = 1;
    for (let i = 0; i < 5; i++) blocked.fill(0, i * side, i * side + 5).fill(0, (side - i) * side - 5, (side - i) * side);
    const solver = createSolver({ board: [side, side], blocked });
    if (solver.route([0, 0], [side - 1, side - 1]).distance !== solver.field([0, 0]).moves.at(-1)) process.exit(1);
    console.log((1024 * process.resourceUsage().maxRSS - before) / blocked.length);`;
  const source = `const random = (${seededRandom})(7);${script}`;
  return Number(execFileSync(...apart(['--input-type=module', '-e', source]), BARE_NODE));
}

function growth(): Result[] {
  const sides = [SIDE, 3163];
  const jobs = sides.map((side) => {
    const mask = scattered(0.3, side);
    const [solver, pairs] = [knightOn(mask, side), farPairs(mask, 9, side)];
    return [
      () => pairs.forEach(([from, to]) => solver.route(squareOf(from, side), squareOf(to, side))),
      () => pairs.forEach(([from]) => solver.field(squareOf(from, side))),
    ];
  });
  const timed = ['route', 'field'].map((name, i) => {
    const [small, large] = race([jobs[0][i], jobs[1][i]], 5, 1);
    return {
      work: `\`${name}\`, 30% blocked, ten times the squares`,
      measured: `${percent(large / small)} of the time at 1000x1000`,
      detail: `${duration(large / 9)} against ${duration(small / 9)}`,
    };
  });
  const [large, largest] = [sides[1], 8192].map((side) => bytesASquare(side).toFixed(1));
  return [
    ...timed,
    {
      work: 'Peak memory of mask, solver, route and field, 8192x8192',
      measured: `${largest} bytes a square`,
      detail: `${large} bytes a square on 3163x3163`,
    },
  ];
}

export function grid(): Result[] {
  return [
    ...[10, 30, 50].map(amongScattered),
    behindWalls('`route` behind four long walls', [200, 400, 600, 800], 10),
    behindWalls('`route` to a sealed-off half', [500], 0),
    behindWalls('`route` to a sealed-off strip', [975], 0),
    zebra(),
    field(),
    queenField(),
    ...growth(),
  ];
}
