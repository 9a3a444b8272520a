// Any leaper on the infinite board, at a cost that does not depend on the distance.
//
// A free leaper is one that reaches all squares. Every leaper is a free one, enlarged and perhaps turned by 45 degrees:
// the camel is a knight, and the ferz, dabbaba and alfil are wazirs.
//
// Up to direction, the free leaper (a, b) has four moves: (a, b), (a, -b), (b, a) and (b, -a). The order of moves does
// not matter, so a route is a count p, q, r, s of each, where a negative count means the opposite move.
//
// Two sets of counts lead back to their start: (b, b, -a, -a) and (a, -a, -b, b). These are the round trips, and any
// two routes to one square differ by whole numbers of them. The length of a route is convex in those two numbers, so
// the shortest route lies near the optimum, which is the shortest route if counts may be fractions. The formula takes
// any route to the square, adds round trips until it is just below the optimum, and compares seven candidates there.
// docs/proof.md has a worked case, and the proof that seven are enough.
import { abs, bezout, floorDivide, max, min } from '../../math/bigint.js';
import { opposite, type Step } from '../../model/step.js';
import { tidy, type Run } from '../../model/run.js';

/** A route, as its counts p, q, r and s of the four moves. */
export type Counts = readonly [bigint, bigint, bigint, bigint];

/** A leaper that reaches every square: a < b, with no common factor and an odd sum. */
export interface FreeLeaper {
  readonly a: bigint;
  readonly b: bigint;
  /** The counts (e + a, e, f, f + b) lead to (1, 0). */
  readonly e: bigint;
  readonly f: bigint;
}

export interface Leaper {
  readonly free: FreeLeaper;
  /** Whether the free leaper is turned by 45 degrees. Its axes are then x + y and x - y, in place of x and y. */
  readonly isTurned: boolean;
  /** The length of one of the free leaper's squares along those axes. The camel is turned, and has the unit 2. */
  readonly unit: bigint;
}

/**
 * Checks what `FreeLeaper` promises. A common factor of a and b would divide the 1 in the equation, so there is none.
 */
export function isFree({ a, b, e, f }: FreeLeaper): boolean {
  const isWazir = a === 0n && b === 1n;
  const isOrdered = isWazir || (0n < a && a < b);
  const hasOddSum = (a + b) % 2n === 1n;
  const reachesNeighbour = a * (2n * e + a) + b * (2n * f + b) === 1n;
  return isOrdered && hasOddSum && reachesNeighbour;
}

/** Whether this is the leaper with the step (short, long). The proof of its distance assumes nothing else. */
export function hasStep({ free, isTurned, unit }: Leaper, short: bigint, long: bigint): boolean {
  const [x, y] = isTurned ? [long - short, long + short] : [short, long];
  const isEnlarged = unit > 0n && x === free.a * unit && y === free.b * unit;
  return isFree(free) && isEnlarged;
}

/** Finds the free leaper behind a step (short, long), with 0 <= short <= long. */
export function leaperOf(step: Step): Leaper {
  const [short, long] = step.map(BigInt);
  const [commonFactor] = bezout(short, long);
  // A step that keeps to one colour, once its common factor is divided out, is the step of a turned leaper.
  const isTurned = ((short + long) / commonFactor) % 2n === 0n;
  const unit = isTurned ? 2n * commonFactor : commonFactor;
  const [a, b] = isTurned ? [(long - short) / unit, (long + short) / unit] : [short / unit, long / unit];
  // The equation in `isFree` says that a e + b f is this sum. Taking e modulo b keeps e and f small.
  const sum = (1n - a * a - b * b) / 2n;
  const [, inverseOfA] = bezout(a, b);
  const e = (sum * inverseOfA) % b;
  const f = (sum - a * e) / b;
  const leaper = { free: { a, b, e, f }, isTurned, unit };
  // The proof cannot read Euclid's algorithm, so it rests on this check of the result.
  if (!hasStep(leaper, short, long)) throw new Error(`The leaper's formula cannot take the step ${short},${long}.`);
  return leaper;
}

export function movesIn(p: bigint, q: bigint, r: bigint, s: bigint): bigint {
  return abs(p) + abs(q) + abs(r) + abs(s);
}

/** Another route to the same square, with i more of the first round trip and j more of the second. */
export function withRoundTrips({ a, b }: FreeLeaper, [p, q, r, s]: Counts, i: bigint, j: bigint): Counts {
  return [p + b * i + a * j, q + b * i - a * j, r - a * i - b * j, s - a * i + b * j];
}

/**
 * The route to (x, y) in which p + q and p - q are each at most their value at the optimum, by less than one round
 * trip. Needs 0 <= y <= x, and a > 0.
 */
export function belowOptimum(free: FreeLeaper, x: bigint, y: bigint): Counts {
  const { a, b, e, f } = free;
  // One route, far from the shortest, is x times a route to (1, 0) and y times its mirror image to (0, 1).
  const p = (e + a) * x + (f + b) * y;
  const q = e * x - f * y;
  const r = f * x + e * y;
  const s = (f + b) * x - (e + a) * y;
  // The optimum has this many moves (a, b), rounded down, and no move (a, -b). So its p + q and p - q are both this.
  const best = max(0n, b * y - a * x) / (b * b - a * a);
  // The first round trip adds 2b to p + q, and the second adds 2a to p - q.
  const i = floorDivide(best - p - q, 2n * b);
  const j = floorDivide(best - p + q, 2n * a);
  return withRoundTrips(free, [p, q, r, s], i, j);
}

/**
 * The route of `belowOptimum` is the first candidate. Each of the other six adds these numbers of the two round trips
 * to it. Exactness rests on this list: the four candidates nearest to the optimum are too few.
 */
const ROUND_TRIPS = [
  [0n, 1n],
  [1n, 0n],
  [1n, 1n],
  [1n, 2n],
  [2n, 0n],
  [2n, 1n],
];

function othersNear(free: FreeLeaper, counts: Counts): Counts[] {
  return ROUND_TRIPS.map(([i, j]) => withRoundTrips(free, counts, i, j));
}

/** The length of the shortest of the seven candidates, given the counts of the first. */
export function fewestNear(free: FreeLeaper, p: bigint, q: bigint, r: bigint, s: bigint): bigint {
  return othersNear(free, [p, q, r, s]).reduce((fewest, other) => min(fewest, movesIn(...other)), movesIn(p, q, r, s));
}

/** The free leaper's distance, for 0 <= y <= x. The wazir, with a = 0, needs no candidates. */
export function fewestInOctant(free: FreeLeaper, x: bigint, y: bigint): bigint {
  return free.a === 0n ? x + y : fewestNear(free, ...belowOptimum(free, x, y));
}

export function freeDistance(free: FreeLeaper, x: bigint, y: bigint): bigint {
  return fewestInOctant(free, max(abs(x), abs(y)), min(abs(x), abs(y)));
}

// The next three functions take each chosen route apart and put it together again. The prover needs that: it can pass
// on an array of four chosen counts, but not a choice between two arrays.

/** The first of the seven candidates whose length is `fewestNear`. */
export function shortestNear(free: FreeLeaper, p: bigint, q: bigint, r: bigint, s: bigint): Counts {
  const fewest = fewestNear(free, p, q, r, s);
  const keepIfShortest = ([t, u, v, w]: Counts, next: Counts): Counts =>
    movesIn(t, u, v, w) === fewest ? [t, u, v, w] : next;
  const [t, u, v, w] = othersNear(free, [p, q, r, s]).reduce(keepIfShortest, [p, q, r, s]);
  return [t, u, v, w];
}

/** A shortest route of the free leaper, for 0 <= y <= x. */
export function octantCounts(free: FreeLeaper, x: bigint, y: bigint): Counts {
  const [p, q, r, s] = free.a === 0n ? [y, 0n, x, 0n] : shortestNear(free, ...belowOptimum(free, x, y));
  return [p, q, r, s];
}

/** A shortest route of the free leaper to any square. It is the route of `octantCounts`, mirrored. */
export function freeCounts(free: FreeLeaper, x: bigint, y: bigint): Counts {
  const across = abs(x);
  const up = abs(y);
  const inOctant = octantCounts(free, max(across, up), min(across, up));
  const inQuadrant = across < up ? mirroredInDiagonal(inOctant) : inOctant;
  const signsAgree = x < 0n === y < 0n;
  const onRight = signsAgree ? inQuadrant : mirroredInXAxis(inQuadrant);
  const [p, q, r, s] = x < 0n ? turnedHalfway(onRight) : onRight;
  return [p, q, r, s];
}

function mirroredInDiagonal([p, q, r, s]: Counts): Counts {
  return [r, -s, p, -q];
}

function mirroredInXAxis([p, q, r, s]: Counts): Counts {
  return [q, p, s, r];
}

function turnedHalfway([p, q, r, s]: Counts): Counts {
  return [-p, -q, -r, -s];
}

/** An offset in the free leaper's squares, and whether it is a whole number of them. */
export function freeOffset({ isTurned, unit }: Leaper, dx: bigint, dy: bigint): [bigint, bigint, boolean] {
  const [x, y] = isTurned ? [dx + dy, dx - dy] : [dx, dy];
  return [x / unit, y / unit, x % unit === 0n && y % unit === 0n];
}

/** The distance, or undefined if there is no route. */
export function leaperDistance(leaper: Leaper, dx: bigint, dy: bigint): bigint | undefined {
  const [x, y, isWhole] = freeOffset(leaper, dx, dy);
  return isWhole ? freeDistance(leaper.free, x, y) : undefined;
}

/** A shortest route, or undefined if there is none. */
export function leaperRuns(leaper: Leaper, dx: bigint, dy: bigint): Run[] | undefined {
  const [across, up, isWhole] = freeOffset(leaper, dx, dy);
  if (!isWhole) return undefined;
  const { free, isTurned, unit } = leaper;
  // This turns a move of the free leaper back into a step on the real board.
  const stepOf = (x: bigint, y: bigint): Step =>
    isTurned ? [Number(((x + y) * unit) / 2n), Number(((x - y) * unit) / 2n)] : [Number(x * unit), Number(y * unit)];
  const { a, b } = free;
  const moves = [stepOf(a, b), stepOf(a, -b), stepOf(b, a), stepOf(b, -a)];
  const runs = freeCounts(free, across, up).map((count, i) => ({
    steps: [count < 0n ? opposite(moves[i]) : moves[i]],
    times: abs(count),
  }));
  return tidy(runs);
}
