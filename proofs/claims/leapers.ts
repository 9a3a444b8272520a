// leaperDistance is the distance of each named leaper on the infinite board, and its twin in numbers agrees.
import { abs, max, min } from '../../dist/math/bigint.js';
import {
  leaperInNumbers,
  leaperMoves,
  movesNear,
  numberLeaper,
  octantMoves,
} from '../../dist/methods/formula/leaper-numbers.js';
import {
  belowOptimum,
  fewestInOctant,
  fewestNear,
  shortestNear,
  freeCounts,
  freeDistance,
  freeOffset,
  leaperDistance,
  leaperOf,
  movesIn,
  octantCounts,
  withRoundTrips,
  type Counts,
  type FreeLeaper,
  type Leaper,
} from '../../dist/methods/formula/leaper.js';
import { LEAPERS } from '../../dist/model/piece.js';
import {
  byOctant,
  everywhere,
  hasDownhillMove,
  inCases,
  inOctant,
  MIRRORS,
  movesChangeByOne,
  neverNegative,
  type Parts,
} from '../conditions.js';

const NAMED = [
  LEAPERS.wazir,
  LEAPERS.ferz,
  LEAPERS.dabbaba,
  LEAPERS.alfil,
  LEAPERS.camel,
  LEAPERS.zebra,
  LEAPERS.giraffe,
  LEAPERS.antelope,
];

function leaper(piece: number): Leaper {
  return leaperOf(NAMED[piece]);
}

function free(piece: number): FreeLeaper {
  return leaper(piece).free;
}

function endOf({ a, b }: FreeLeaper, [p, q, r, s]: Counts): readonly [bigint, bigint] {
  return [a * (p + q) + b * (r + s), b * (p - q) + a * (r - s)];
}

/** The route leads to (x, y) in that many moves. */
function isRoute(piece: number, counts: Counts, x: bigint, y: bigint, moves: bigint): boolean[] {
  const [u, v] = endOf(free(piece), counts);
  return [u === x && v === y, movesIn(...counts) === moves];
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

/** What `belowOptimum` promises. */
function isBelowOptimum(leaper: FreeLeaper, p: bigint, q: bigint, r: bigint, s: bigint): boolean {
  const { a, b } = leaper;
  const [x, y] = endOf(leaper, [p, q, r, s]);
  const [best, spread] = [max(0n, b * y - a * x), b * b - a * a];
  const isWithin = (low: bigint, gap: bigint): boolean => low * spread <= best && best < (low + gap) * spread;
  return inOctant([x, y]) && isWithin(p + q, 2n * b) && isWithin(p - q, 2n * a);
}

/**
 * for each named leaper, no number of round trips beats the seven candidates
 * @each 8
 */
export function candidates(piece: number, p: bigint, q: bigint, r: bigint, s: bigint, i: bigint, j: bigint): Parts {
  if (free(piece).a === 0n || !isBelowOptimum(free(piece), p, q, r, s)) return true;
  const holds = fewestNear(free(piece), p, q, r, s) <= movesIn(...withRoundTrips(free(piece), [p, q, r, s], i, j));
  return inCases([i < 0n, i === 0n, i === 1n, i === 2n], holds);
}

/**
 * belowOptimum leads to its square, and lies just below the best real solution
 * @each 8
 */
export function below(piece: number, x: bigint, y: bigint): Parts {
  if (free(piece).a === 0n || !inOctant([x, y])) return true;
  const counts = belowOptimum(free(piece), x, y);
  const [u, v] = endOf(free(piece), counts);
  return u === x && v === y && isBelowOptimum(free(piece), ...counts);
}

/**
 * no route to a square with 0 <= y <= x is shorter than fewestInOctant
 * @each 8
 * @opaque fewestNear isBelowOptimum
 */
export function shortestInOctant(piece: number, p: bigint, q: bigint, r: bigint, s: bigint): Parts {
  const { a, b } = free(piece);
  const [x, y] = endOf(free(piece), [p, q, r, s]);
  if (a > 0n) {
    const [t, u, v, w] = belowOptimum(free(piece), x, y);
    below(piece, x, y);
    candidates(piece, t, u, v, w, (p + q - t - u) / (2n * b), (p - q - t + u) / (2n * a));
  }
  return !inOctant([x, y]) || fewestInOctant(free(piece), x, y) <= movesIn(p, q, r, s);
}

/**
 * freeDistance is fewestInOctant of the mirror image with 0 <= y <= x
 * @each 8
 * @opaque fewestInOctant
 */
export function leapersSymmetric(piece: number, x: bigint, y: bigint): Parts {
  return MIRRORS.every(
    (mirror) =>
      !inOctant(mirror(x, y)) || freeDistance(free(piece), x, y) === fewestInOctant(free(piece), ...mirror(x, y)),
  );
}

/**
 * no route to any square is shorter than freeDistance
 * @each 8
 * @opaque freeDistance fewestInOctant
 */
export function shortest(piece: number, p: bigint, q: bigint, r: bigint, s: bigint): Parts {
  const [x, y] = endOf(free(piece), [p, q, r, s]);
  leapersSymmetric(piece, x, y);
  mirrored([p, q, r, s]).forEach((counts) => shortestInOctant(piece, ...counts));
  return byOctant(x, y, freeDistance(free(piece), x, y) <= movesIn(p, q, r, s));
}

/**
 * shortestNear leads to the same square, in fewestNear moves
 * @each 8
 * @opaque movesIn
 */
export function arrivesNear(piece: number, p: bigint, q: bigint, r: bigint, s: bigint): Parts {
  const [x, y] = endOf(free(piece), [p, q, r, s]);
  return isRoute(piece, shortestNear(free(piece), p, q, r, s), x, y, fewestNear(free(piece), p, q, r, s));
}

/**
 * octantCounts leads to its square, in fewestInOctant moves
 * @each 8
 * @opaque shortestNear fewestNear
 */
export function arrivesInOctant(piece: number, x: bigint, y: bigint): Parts {
  if (free(piece).a > 0n) arrivesNear(piece, ...belowOptimum(free(piece), x, y));
  return !inOctant([x, y]) || isRoute(piece, octantCounts(free(piece), x, y), x, y, fewestInOctant(free(piece), x, y));
}

/**
 * freeCounts leads to its square, in freeDistance moves
 * @each 8
 * @opaque octantCounts fewestInOctant
 */
export function arrives(piece: number, x: bigint, y: bigint): Parts {
  arrivesInOctant(piece, max(abs(x), abs(y)), min(abs(x), abs(y)));
  const [isThere, isAsLong] = isRoute(piece, freeCounts(free(piece), x, y), x, y, freeDistance(free(piece), x, y));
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
 * @each 8
 * @opaque freeDistance
 */
export function slopesAtEnd(piece: number, p: bigint, q: bigint, r: bigint, s: bigint): Parts {
  const [x, y] = endOf(free(piece), [p, q, r, s]);
  SINGLES.forEach(([t, u, v, w]) => shortest(piece, p + t, q + u, r + v, s + w));
  return freeDistance(free(piece), x, y) !== movesIn(p, q, r, s) || slopesAt(free(piece), x, y);
}

/**
 * freeDistance is never negative, rises by at most 1 with a move, and falls with one from every square but the origin
 * @each 8
 * @opaque freeCounts freeDistance slopesAt
 */
export function slopes(piece: number, x: bigint, y: bigint): Parts {
  arrives(piece, x, y);
  slopesAtEnd(piece, ...freeCounts(free(piece), x, y));
  return slopesAt(free(piece), x, y).every((holds) => holds);
}

/**
 * freeDistance is even exactly when x + y is
 * @each 8
 * @opaque freeCounts freeDistance
 */
export function colour(piece: number, x: bigint, y: bigint): Parts {
  arrives(piece, x, y);
  return (freeDistance(free(piece), x, y) + x + y) % 2n === 0n;
}

/**
 * freeDistance changes by exactly 1 with every move
 * @each 8
 * @opaque freeDistance
 */
export function freeSteps(piece: number, x: bigint, y: bigint): Parts {
  slopes(piece, x, y);
  colour(piece, x, y);
  around(free(piece), x, y).forEach((square) => [slopes(piece, ...square), colour(piece, ...square)]);
  return around(free(piece), x, y).map(
    (square) => abs(freeDistance(free(piece), ...square) - freeDistance(free(piece), x, y)) === 1n,
  );
}

/**
 * leaperDistance is 0 at the origin for each named leaper
 * @each 8
 */
export function leapersStartAtZero(piece: number): Parts {
  return leaperDistance(leaper(piece), 0n, 0n) === 0n;
}

/**
 * leaperDistance meets the other three conditions on every square for each named leaper
 * @each 8
 * @opaque freeDistance
 */
export function leapers(piece: number, x: bigint, y: bigint): Parts {
  const [across, up] = freeOffset(leaper(piece), x, y);
  slopes(piece, across, up);
  freeSteps(piece, across, up);
  const d = (u: bigint, v: bigint): bigint | undefined => leaperDistance(leaper(piece), u, v);
  const moves = MIRRORS.map((mirror) => mirror(BigInt(NAMED[piece][0]), BigInt(NAMED[piece][1])));
  return [
    neverNegative(d, x, y),
    movesChangeByOne(d, everywhere, x, y, moves),
    (x === 0n && y === 0n) || hasDownhillMove(d, everywhere, x, y, moves),
  ];
}

const REACH = 549_755_813_888;
const MOST_MOVES = 64 * REACH;

/**
 * movesNear is exact, and equals fewestNear for counts up to 2^45
 * @each 8
 */
export function nearInNumbers(piece: number, p: number, q: number, r: number, s: number): Parts {
  if ([p, q, r, s].some((count) => Math.abs(count) > MOST_MOVES)) return true;
  // This changes none of them, but tells the translator their bounds.
  const [t, u, v, w] = [p, q, r, s].map((count) => Math.max(-MOST_MOVES, Math.min(count, MOST_MOVES)));
  return (
    BigInt(movesNear(numberLeaper(leaper(piece)), t, u, v, w)) ===
    fewestNear(free(piece), BigInt(t), BigInt(u), BigInt(v), BigInt(w))
  );
}

/**
 * octantMoves is exact, and equals fewestInOctant up to 2^39
 * @each 8
 * @opaque movesNear fewestNear
 */
export function octantInNumbers(piece: number, x: number, y: number): Parts {
  if (!inOctant([BigInt(x), BigInt(y)]) || x > REACH) return true;
  if (free(piece).a > 0n) {
    const [p, q, r, s] = belowOptimum(free(piece), BigInt(x), BigInt(y));
    nearInNumbers(piece, Number(p), Number(q), Number(r), Number(s));
  }
  return BigInt(octantMoves(numberLeaper(leaper(piece)), x, y)) === fewestInOctant(free(piece), BigInt(x), BigInt(y));
}

function equals(moves: number | undefined, exact: bigint | undefined): boolean {
  return (moves === undefined ? undefined : BigInt(moves)) === exact;
}

/**
 * leaperMoves is exact, and equals leaperDistance for offsets up to 2^39
 * @each 8
 * @opaque octantMoves fewestInOctant
 */
export function offsetInNumbers(piece: number, dx: number, dy: number): Parts {
  if (Math.max(Math.abs(dx), Math.abs(dy)) > REACH) return true;
  const [x, y] = freeOffset(leaper(piece), BigInt(dx), BigInt(dy));
  octantInNumbers(piece, Number(max(abs(x), abs(y))), Number(min(abs(x), abs(y))));
  return equals(
    leaperMoves(numberLeaper(leaper(piece)), dx, dy),
    leaperDistance(leaper(piece), BigInt(dx), BigInt(dy)),
  );
}

/**
 * where leaperInNumbers answers, it equals leaperDistance for each named leaper
 * @each 8
 * @opaque leaperMoves leaperDistance
 */
export function leapersInNumbers(piece: number, x1: number, y1: number, x2: number, y2: number): Parts {
  const moves = leaperInNumbers(numberLeaper(leaper(piece)), x1, y1, x2, y2);
  if (moves === -1) return true;
  const [dx, dy] = [BigInt(x2) - BigInt(x1), BigInt(y2) - BigInt(y1)];
  offsetInNumbers(piece, Number(dx), Number(dy));
  return equals(moves, leaperDistance(leaper(piece), dx, dy));
}
