// leaperDistance is the distance of every leaper on the infinite board, and freeCounts is a route of that length.
import { abs, max, min } from '../../dist/math/bigint.js';
import {
  belowOptimum,
  fewestInOctant,
  fewestNear,
  freeCounts,
  freeDistance,
  freeOffset,
  hasStep,
  isFree,
  leaperDistance,
  movesIn,
  octantCounts,
  shortestNear,
  type Counts,
  type FreeLeaper,
  type Leaper,
} from '../../dist/methods/formula/leaper.js';
import {
  byOctant,
  everywhere,
  hasDownhillMove,
  inOctant,
  MIRRORS,
  movesChangeByOne,
  neverNegative,
  type Mirror,
  type Parts,
} from '../conditions.js';
import { alongAxes, endOf, leadsTo } from '../leaper-routes.js';
import { below, shortestInOctant } from './leaper-candidates.js';
import { exactQuotient, shiftedQuotient, signs } from './products.js';

/** The route leads to (x, y) in that many moves. */
function isRoute(free: FreeLeaper, counts: Counts, x: bigint, y: bigint, moves: bigint): boolean[] {
  return [leadsTo(free, counts, x, y), movesIn(...counts) === moves];
}

function mirrored([p, q, r, s]: Counts): Counts[] {
  return [
    [p, q, r, s],
    [q, p, s, r],
    [-p, -q, -r, -s],
    [-q, -p, -s, -r],
    [r, -s, p, -q],
    [-s, r, -q, p],
    [-r, s, -p, q],
    [s, -r, q, -p],
  ];
}

/** The eight routes of one move. */
const SINGLES = mirrored([1n, 0n, 0n, 0n]);

/**
 * freeDistance is fewestInOctant of the mirror image with 0 <= y <= x
 * @opaque fewestInOctant
 */
export function leapersSymmetric(a: bigint, b: bigint, e: bigint, f: bigint, x: bigint, y: bigint): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  return MIRRORS.every(
    (mirror) => !inOctant(mirror(x, y)) || freeDistance(free, x, y) === fewestInOctant(free, ...mirror(x, y)),
  );
}

/**
 * no route to any square is shorter than freeDistance
 * @opaque freeDistance fewestInOctant
 */
export function shortest(
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  const [x, y] = endOf(free, [p, q, r, s]);
  leapersSymmetric(a, b, e, f, x, y);
  mirrored([p, q, r, s]).forEach((counts) => shortestInOctant(a, b, e, f, ...counts));
  return byOctant(x, y, freeDistance(free, x, y) <= movesIn(p, q, r, s));
}

/**
 * shortestNear leads to the same square, in fewestNear moves
 * @opaque movesIn
 */
export function arrivesNear(
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  const [x, y] = endOf(free, [p, q, r, s]);
  return isRoute(free, shortestNear(free, p, q, r, s), x, y, fewestNear(free, p, q, r, s));
}

/**
 * octantCounts leads to its square, in fewestInOctant moves
 * @opaque shortestNear fewestNear belowOptimum isBelowOptimum
 */
export function arrivesInOctant(a: bigint, b: bigint, e: bigint, f: bigint, x: bigint, y: bigint): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  if (!inOctant([x, y])) return true;
  below(a, b, e, f, x, y);
  arrivesNear(a, b, e, f, ...belowOptimum(free, x, y));
  [x, y].forEach((count) => [signs(a, count), signs(b - 1n, count)]);
  return isRoute(free, octantCounts(free, x, y), x, y, fewestInOctant(free, x, y));
}

/**
 * freeCounts leads to its square, in freeDistance moves
 * @opaque octantCounts fewestInOctant
 */
export function arrives(a: bigint, b: bigint, e: bigint, f: bigint, x: bigint, y: bigint): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  arrivesInOctant(a, b, e, f, max(abs(x), abs(y)), min(abs(x), abs(y)));
  const [isThere, isAsLong] = isRoute(free, freeCounts(free, x, y), x, y, freeDistance(free, x, y));
  return [isThere, byOctant(x, y, isAsLong)];
}

function around({ a, b }: FreeLeaper, x: bigint, y: bigint): (readonly [bigint, bigint])[] {
  return MIRRORS.map((mirror) => mirror(a, b)).map(([u, v]) => [x + u, y + v]);
}

function slopesAt(leaper: FreeLeaper, x: bigint, y: bigint): boolean[] {
  const here = freeDistance(leaper, x, y);
  const next = around(leaper, x, y).map((square) => freeDistance(leaper, ...square));
  return [
    here >= 0n,
    next.every((moves) => moves <= here + 1n),
    (x === 0n && y === 0n) || next.some((moves) => moves < here),
  ];
}

/**
 * where a route is as short as freeDistance, no move raises it by more than 1, and taking back a move lowers it
 * @opaque freeDistance
 */
export function slopesAtEnd(
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  const [x, y] = endOf(free, [p, q, r, s]);
  [p, q, r, s].forEach((count) => [signs(a, count), signs(b, count)]);
  SINGLES.forEach(([t, u, v, w]) => shortest(a, b, e, f, p + t, q + u, r + v, s + w));
  return freeDistance(free, x, y) !== movesIn(p, q, r, s) || slopesAt(free, x, y);
}

/**
 * freeDistance is never negative, rises by at most 1 with a move, and falls with one from every square but the origin
 * @opaque freeCounts freeDistance slopesAt
 */
export function slopes(a: bigint, b: bigint, e: bigint, f: bigint, x: bigint, y: bigint): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  arrives(a, b, e, f, x, y);
  slopesAtEnd(a, b, e, f, ...freeCounts(free, x, y));
  return slopesAt(free, x, y).every((holds) => holds);
}

function isEven(value: bigint): boolean {
  return value % 2n === 0n;
}

/** twice a whole number is even */
export function doubled(half: bigint, value: bigint): Parts {
  return value !== 2n * half || isEven(value);
}

/**
 * where a + b is odd, a route to (x, y) is of even length exactly when x + y is even
 * @opaque isEven
 */
export function routeColour(a: bigint, b: bigint, p: bigint, q: bigint, r: bigint, s: bigint): Parts {
  const [x, y] = endOf({ a, b, e: 0n, f: 0n }, [p, q, r, s]);
  const half = (a + b) / 2n;
  const forward = [p, q, r, s].reduce((sum, count) => sum + max(count, 0n), 0n);
  signs(a + b - 2n * half - 1n, p + q + r + s);
  doubled(forward + half * (p + q + r + s) - b * q - a * s, movesIn(p, q, r, s) + x + y);
  return (a + b) % 2n !== 1n || isEven(movesIn(p, q, r, s) + x + y);
}

/**
 * freeDistance is even exactly when x + y is
 * @opaque freeCounts freeDistance isEven
 */
export function colour(a: bigint, b: bigint, e: bigint, f: bigint, x: bigint, y: bigint): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  arrives(a, b, e, f, x, y);
  routeColour(a, b, ...freeCounts(free, x, y));
  return isEven(freeDistance(free, x, y) + x + y);
}

/**
 * freeDistance changes by exactly 1 with every move
 * @opaque freeDistance
 */
export function freeSteps(a: bigint, b: bigint, e: bigint, f: bigint, x: bigint, y: bigint): Parts {
  const free = { a, b, e, f };
  if (!isFree(free)) return true;
  slopes(a, b, e, f, x, y);
  colour(a, b, e, f, x, y);
  around(free, x, y).forEach((square) => [slopes(a, b, e, f, ...square), colour(a, b, e, f, ...square)]);
  return around(free, x, y).map((square) => abs(freeDistance(free, ...square) - freeDistance(free, x, y)) === 1n);
}

/**
 * leaperDistance is 0 at the origin for every leaper
 * @each 2
 * @opaque freeDistance
 */
export function leapersStartAtZero(
  turns: number,
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  unit: bigint,
  short: bigint,
  long: bigint,
): Parts {
  const leaper = { free: { a, b, e, f }, isTurned: turns === 1, unit };
  if (!hasStep(leaper, short, long)) return true;
  exactQuotient(0n, unit, 0n);
  shortest(a, b, e, f, 0n, 0n, 0n, 0n);
  slopes(a, b, e, f, 0n, 0n);
  return leaperDistance(leaper, 0n, 0n) === 0n;
}

/** The free leaper's move that stands for one mirror image of the step. */
function freeMove({ free, isTurned }: Leaper, mirror: Mirror): readonly [bigint, bigint] {
  const { a, b } = free;
  if (!isTurned) return mirror(a, b);
  const [u, v] = mirror(b - a, b + a);
  return [(u + v) / 2n, (u - v) / 2n];
}

/**
 * leaperDistance meets the other three conditions on every square for every leaper
 * @each 2
 * @opaque freeDistance
 */
export function leapers(
  turns: number,
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  unit: bigint,
  short: bigint,
  long: bigint,
  x: bigint,
  y: bigint,
): Parts {
  const leaper = { free: { a, b, e, f }, isTurned: turns === 1, unit };
  if (!hasStep(leaper, short, long)) return true;
  const [across, up] = freeOffset(leaper, x, y);
  const before = alongAxes(leaper.isTurned, x, y);
  slopes(a, b, e, f, across, up);
  freeSteps(a, b, e, f, across, up);
  signs(unit, across);
  signs(unit, up);
  MIRRORS.forEach((mirror) => {
    const [u, v] = mirror(short, long);
    const after = alongAxes(leaper.isTurned, x + u, y + v);
    freeMove(leaper, mirror).forEach((k, axis) => shiftedQuotient(before[axis], after[axis], unit, k));
  });
  const d = (u: bigint, v: bigint): bigint | undefined => leaperDistance(leaper, u, v);
  const moves = MIRRORS.map((mirror) => mirror(short, long));
  return [
    neverNegative(d, x, y),
    movesChangeByOne(d, everywhere, x, y, moves),
    (x === 0n && y === 0n) || hasDownhillMove(d, everywhere, x, y, moves),
  ];
}
