// The knight without obstacles: single queries, columns of queries, routes, and the command's start-up.
import {
  canReach,
  chessboard,
  createColumns,
  createSolver,
  distance,
  distances,
  formatSquare,
  route,
  type BoardOption,
  type Integer,
  type Place,
  type Square,
} from 'knightpath';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { BARE_NODE, closedForm, duration, percent, race, seededRandom, times, type Result } from './harness.js';
import { runNative } from './native.js';

const random = seededRandom(1);
const coordinate = (): number => Math.floor(random() * 2e9 - 1e9) | 0;
const below = (side: number) => (): number => Math.floor(random() * side) | 0;

/** Enough queries that the processor cannot learn their branches, and few enough to stay in its cache. */
const QUERIES = 100_000;

/** Each row compiles a text of its own, because the engine would tune a shared loop to the first call that it met. */
function loopOf(
  call: string,
  subject: unknown,
  squares: readonly Place<Integer>[],
  answers: ArrayLike<unknown>,
): () => void {
  const loop = `for (let i = 0; i < ${QUERIES}; i++) { const from = squares[i], to = squares[i + 1]; answers[i] = ${call}; }`;
  return new Function('subject', 'squares', 'answers', `return () => { ${loop} };`)(
    subject,
    squares,
    answers,
  ) as () => void;
}

/** `exact` turns the closed form's answer into the one that is expected. */
function singleQueries(
  work: string,
  subject: object,
  pick: () => number,
  exact: (moves: number, from: Square, to: Square) => number = (moves) => moves,
  spell = (square: Square): Place => square,
): Result {
  const squares = Array.from({ length: QUERIES + 1 }, (): Square => [pick(), pick()]);
  const [ours, theirs] = [new Float64Array(QUERIES), new Float64Array(QUERIES)];
  const call = typeof subject === 'function' ? '+subject(from, to)' : 'subject.distance(from, to)';
  const [fast, baseline] = race(
    [
      loopOf(`${call} /* ${work} */`, subject, squares.map(spell), ours),
      loopOf(`subject(to[0] - from[0], to[1] - from[1]) /* ${work} */`, closedForm, squares, theirs),
    ],
    101,
    20,
  );
  assert.deepEqual(
    ours,
    theirs.map((moves, i) => exact(moves, squares[i], squares[i + 1])),
  );
  return {
    work,
    measured: `${times(baseline / fast)} the closed form`,
    detail: `${duration(fast / QUERIES)} against ${duration(baseline / QUERIES)}`,
  };
}

/** What no validating `distance` can beat: it checks the two squares, and does next to no arithmetic. */
function validation(): Result {
  const [{ isArray }, { isSafeInteger }] = [Array, Number];
  const checked = (from: Square, to: Square): number => {
    if (!isArray(from) || !isArray(to) || from.length !== 2 || to.length !== 2) return NaN;
    const areSafe = isSafeInteger(from[0]) && isSafeInteger(from[1]) && isSafeInteger(to[0]) && isSafeInteger(to[1]);
    return areSafe ? (from[0] ^ from[1] ^ to[0] ^ to[1]) & 1 : NaN;
  };
  return singleQueries('Checking two squares, with no distance', checked, coordinate, (moves) => moves % 2);
}

/** The zebra, giraffe and antelope do the same work, and no named leaper does more. */
function leaper(): Result {
  const inBigints = createSolver({ piece: 'antelope' });
  const exact = (_: number, from: Square, to: Square): number =>
    Number(inBigints.distance([BigInt(from[0]), BigInt(from[1])], [BigInt(to[0]), BigInt(to[1])]));
  return singleQueries("The antelope's `distance`", createSolver({ piece: 'antelope' }), coordinate, exact);
}

function onBoards(): Result[] {
  const isCorner = (square: Square): boolean => square.every((value) => value % 7 === 0);
  const withCorners = (moves: number, from: Square, to: Square): number =>
    from.every((value, axis) => Math.abs(value - to[axis]) === 1) && [from, to].some(isCorner) ? 4 : moves;
  return [
    singleQueries('`canReach`', canReach, below(8), (moves) => 1 - (moves % 2)),
    singleQueries('`chessboard.distance`', chessboard, below(8), withCorners),
    singleQueries('`chessboard.distance`, with names', chessboard, below(8), withCorners, formatSquare),
    singleQueries("A solver's `distance`, quadrant", createSolver({ board: 'quadrant' }), below(1e9)),
    singleQueries("A solver's `distance`, half-plane", createSolver({ board: 'half-plane' }), below(1e9)),
    singleQueries("A solver's `distance`, 1e9 x 1e9", createSolver({ board: [1e9, 1e9] }), below(1e9)),
  ];
}

/** A new copy of the function that `knightpath code javascript` prints, which the engine tunes to one row alone. */
function printed(work: string, board: string): unknown {
  const code = execFileSync(process.execPath, ['dist/cli/main.js', 'code', 'javascript', '--board', board], BARE_NODE);
  return new Function(`${code} return knightDistance; /* ${work} */`)();
}

function bigintBelow(side: bigint): bigint {
  const words = Array.from({ length: 4 }, () => BigInt(random() * 2 ** 32));
  return words.reduce((high, low) => (high << 32n) | low) % side;
}

/** Without a board it times the free function. On a board with no end, coordinates are less than `span` in size. */
function bigintQueries(work: string, span: bigint, board?: BoardOption): Result {
  const sides = Array.isArray(board) ? (board as bigint[]) : undefined;
  const name = sides ? 'rectangle' : String(board ?? 'infinite');
  const pick = (axis: number): bigint => {
    const isSigned = name === 'infinite' || (name === 'half-plane' && axis === 0);
    return isSigned ? bigintBelow(2n * span) - span : bigintBelow(sides?.[axis] ?? span);
  };
  const squares = Array.from({ length: QUERIES + 1 }, (): Square<bigint> => [pick(0), pick(1)]);
  // Keeping 100,000 bigints would time the garbage collector, so each is cut to the 64 bits that this array holds.
  const ours = new BigInt64Array(QUERIES);
  const theirs = new BigInt64Array(QUERIES);
  const call = board ? 'subject.distance(from, to) ?? -1n' : 'subject(from, to)';
  const given = [...(sides ?? []).map((side) => `${side}n`), 'from[0], from[1], to[0], to[1]'];
  const [fast, baseline] = race(
    [
      loopOf(`${call} /* ${work} */`, board ? createSolver({ board }) : distance, squares, ours),
      loopOf(`subject(${given}) /* ${work} */`, printed(work, name), squares, theirs),
    ],
    31,
    10,
  );
  assert.deepEqual(ours, theirs);
  return {
    work,
    measured: `${times(baseline / fast)} the printed function`,
    detail: `${duration(fast / QUERIES)} against ${duration(baseline / QUERIES)}`,
  };
}

/** The engine tunes the library to all that it has been given, so each row here also bears the rows before it. */
function largeCoordinates(): Result[] {
  const side = 10n ** 18n;
  const vast = 10n ** 30n;
  const quadrant = createSolver({ board: 'quadrant' });
  const safe = (): number => Number(bigintBelow(2n ** 53n));
  return [
    bigintQueries('`distance`, bigints within ±1e18', side),
    bigintQueries('`distance`, bigints within ±8', 8n),
    bigintQueries("A solver's `distance`, bigints, infinite board", side, 'infinite'),
    bigintQueries("A solver's `distance`, bigints, half-plane", side, 'half-plane'),
    bigintQueries("A solver's `distance`, bigints, quadrant", side, 'quadrant'),
    bigintQueries("A solver's `distance`, bigints, 1e18 x 1e18", side, [side, side]),
    bigintQueries("A solver's `distance`, bigints, 1e18 x 2", side, [side, 2n]),
    bigintQueries("A solver's `distance`, bigints, 8x8", side, [8n, 8n]),
    singleQueries("A solver's `distance`, quadrant, numbers up to 2⁵³", quadrant, safe),
    singleQueries("A solver's `distance`, quadrant, after all those kinds", quadrant, below(1e9)),
    bigintQueries('`distance`, bigints within ±1e30', vast),
    bigintQueries("A solver's `distance`, bigints, 1e30 x 1e30", vast, [vast, vast]),
  ];
}

function columns(): Result[] {
  const count = 1_000_000;
  const all = Int32Array.from({ length: 4 * count }, coordinate);
  const [x1, y1, x2, y2] = [0, 1, 2, 3].map((i) => all.subarray(i * count, (i + 1) * count));
  const [ours, theirs] = [new Uint32Array(count), new Uint32Array(count)];
  const own = createColumns(count);
  [own.x1, own.y1, own.x2, own.y2].forEach((column, i) => column.set([x1, y1, x2, y2][i]));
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
  // Alone and again and again, as the C program times itself.
  const [inPlace] = race([() => distances(own.x1, own.y1, own.x2, own.y2, own.out)], 31, 10);
  assert.deepEqual([ours, own.out], [theirs, theirs]);
  const native = runNative('distances.c', [count], new Uint8Array(all.buffer));
  if (native)
    assert.equal(
      native[1],
      ours.reduce((sum, moves) => sum + moves, 0),
    );
  return [
    {
      work: '`distances`, 1e6 queries, copies included',
      measured: `${times(baseline / fast)} the closed form`,
      detail: `${duration(fast)} against ${duration(baseline)}`,
    },
    {
      work: '`distances`, 1e6 queries, on `createColumns`',
      measured: `${native ? `${times(native[0] / inPlace)} gcc -O3` : 'no gcc'}; ${times(baseline / inPlace)} the closed form`,
      detail: `${duration(inPlace)}${native ? ` against ${duration(native[0])}` : ''}`,
    },
  ];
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
    measured: `${percent(far / near)} of its time at 1e3`,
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
    measured: `${percent(ours / bare)} of the time of \`node -e 0\``,
    detail: `${duration(ours)} against ${duration(bare)}`,
  };
}

export function open(): Result[] {
  return [
    singleQueries('`distance`, validated, within ±1e9', distance, coordinate),
    validation(),
    ...onBoards(),
    leaper(),
    ...columns(),
    routes(),
    ...largeCoordinates(),
    startUp(),
  ];
}
