// Any leaper on the infinite board, at a cost that does not depend on the distance.
//
// Every leaper is an (a, b)-leaper that reaches all squares, enlarged and perhaps turned by 45 degrees: the camel is a
// knight, and the ferz, dabbaba and alfil are wazirs. Up to direction it has four moves: (a, b), (a, -b), (b, a) and
// (b, -a). A route is a count of each, where a negative count means the opposite move. Two routes to one square differ by
// multiples of two round trips, and the length is convex in those, so the shortest lies near the best real solution.
import { abs, bezout, floorDivide, max, min } from '../../math/bigint.js';
import { opposite, type Step } from '../../model/step.js';
import { tidy, type Run } from '../../model/run.js';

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
  /** If so, the free leaper's axes are x + y and x - y. */
  readonly isTurned: boolean;
  /** The length of one of its squares along those axes. */
  readonly unit: bigint;
}

/** What `FreeLeaper` promises. Its equation rules out a common factor. */
export function isFree({ a, b, e, f }: FreeLeaper): boolean {
  const isWazir = a === 0n && b === 1n;
  const isOrdered = isWazir || (0n < a && a < b);
  return isOrdered && (a + b) % 2n === 1n && a * (2n * e + a) + b * (2n * f + b) === 1n;
}

/** Whether this is the leaper with the step (short, long). The proof of its distance assumes nothing else. */
export function hasStep({ free, isTurned, unit }: Leaper, short: bigint, long: bigint): boolean {
  const [x, y] = isTurned ? [long - short, long + short] : [short, long];
  const isEnlarged = unit > 0n && x === free.a * unit && y === free.b * unit;
  return isFree(free) && isEnlarged;
}

/** Needs a step with 0 <= short <= long. */
export function leaperOf(step: Step): Leaper {
  const [short, long] = [BigInt(step[0]), BigInt(step[1])];
  const [scale] = bezout(short, long);
  const isTurned = ((short + long) / scale) % 2n === 0n;
  const unit = isTurned ? 2n * scale : scale;
  const [a, b] = isTurned ? [(long - short) / unit, (long + short) / unit] : [short / unit, long / unit];
  // The equation in `isFree` says that a e + b f is this sum. The remainder keeps e and f small.
  const sum = (1n - a * a - b * b) / 2n;
  const [, inverseOfA] = bezout(a, b);
  const e = (sum * inverseOfA) % b;
  const leaper = { free: { a, b, e, f: (sum - a * e) / b }, isTurned, unit };
  // The proof cannot read Euclid's algorithm, so it rests on this check of the result.
  if (!hasStep(leaper, short, long)) throw new Error(`The leaper's formula cannot take the step ${short},${long}.`);
  return leaper;
}

export function movesIn(p: bigint, q: bigint, r: bigint, s: bigint): bigint {
  return abs(p) + abs(q) + abs(r) + abs(s);
}

/** The same square, reached with i more of one round trip and j more of the other. */
export function withRoundTrips({ a, b }: FreeLeaper, [p, q, r, s]: Counts, i: bigint, j: bigint): Counts {
  return [p + b * i + a * j, q + b * i - a * j, r - a * i - b * j, s - a * i + b * j];
}

/** The route to (x, y) whose sum and difference of the first two counts are just below the best real solution's. */
export function belowOptimum(free: FreeLeaper, x: bigint, y: bigint): Counts {
  const { a, b, e, f } = free;
  const [p, q, r, s] = [(e + a) * x + (f + b) * y, e * x - f * y, f * x + e * y, (f + b) * x - (e + a) * y];
  // With fractions allowed, the shortest route has this many moves (a, b), and none (a, -b).
  const best = max(0n, b * y - a * x) / (b * b - a * a);
  return withRoundTrips(free, [p, q, r, s], floorDivide(best - p - q, 2n * b), floorDivide(best - p + q, 2n * a));
}

/** The round trips to try from there, besides none. The four nearest candidates are too few. */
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

export function fewestNear(free: FreeLeaper, p: bigint, q: bigint, r: bigint, s: bigint): bigint {
  return othersNear(free, [p, q, r, s]).reduce((fewest, other) => min(fewest, movesIn(...other)), movesIn(p, q, r, s));
}

/** Needs 0 <= y <= x. */
export function fewestInOctant(free: FreeLeaper, x: bigint, y: bigint): bigint {
  return free.a === 0n ? x + y : fewestNear(free, ...belowOptimum(free, x, y));
}

export function freeDistance(free: FreeLeaper, x: bigint, y: bigint): bigint {
  return fewestInOctant(free, max(abs(x), abs(y)), min(abs(x), abs(y)));
}

/** The first candidate that is that short. */
export function shortestNear(free: FreeLeaper, p: bigint, q: bigint, r: bigint, s: bigint): Counts {
  const fewest = fewestNear(free, p, q, r, s);
  const keep = ([t, u, v, w]: Counts, other: Counts): Counts => (movesIn(t, u, v, w) === fewest ? [t, u, v, w] : other);
  const [t, u, v, w] = othersNear(free, [p, q, r, s]).reduce(keep, [p, q, r, s]);
  return [t, u, v, w];
}

export function octantCounts(free: FreeLeaper, x: bigint, y: bigint): Counts {
  const [p, q, r, s] = free.a === 0n ? [y, 0n, x, 0n] : shortestNear(free, ...belowOptimum(free, x, y));
  return [p, q, r, s];
}

/** A shortest route, mirrored out of the first octant. */
export function freeCounts(free: FreeLeaper, x: bigint, y: bigint): Counts {
  const [across, up] = [abs(x), abs(y)];
  const counts = octantCounts(free, max(across, up), min(across, up));
  const [p, q, r, s] = across < up ? [counts[2], -counts[3], counts[0], -counts[1]] : counts;
  const [t, u, v, w] = x < 0n === y < 0n ? [p, q, r, s] : [q, p, s, r];
  const signed = (count: bigint): bigint => (x < 0n ? -count : count);
  return [signed(t), signed(u), signed(v), signed(w)];
}

/** An offset as the free leaper sees it, and whether it falls on one of its squares. */
export function freeOffset({ isTurned, unit }: Leaper, dx: bigint, dy: bigint): [bigint, bigint, boolean] {
  const [x, y] = isTurned ? [dx + dy, dx - dy] : [dx, dy];
  return [x / unit, y / unit, x % unit === 0n && y % unit === 0n];
}

export function leaperDistance(leaper: Leaper, dx: bigint, dy: bigint): bigint | undefined {
  const [x, y, isWhole] = freeOffset(leaper, dx, dy);
  return isWhole ? freeDistance(leaper.free, x, y) : undefined;
}

/** A shortest route, or undefined if there is none. */
export function leaperRuns(leaper: Leaper, dx: bigint, dy: bigint): Run[] | undefined {
  const [across, up, isWhole] = freeOffset(leaper, dx, dy);
  if (!isWhole) return undefined;
  const { free, isTurned, unit } = leaper;
  const stepOf = (x: bigint, y: bigint): Step =>
    isTurned ? [Number(((x + y) * unit) / 2n), Number(((x - y) * unit) / 2n)] : [Number(x * unit), Number(y * unit)];
  const { a, b } = free;
  const moves = [stepOf(a, b), stepOf(a, -b), stepOf(b, a), stepOf(b, -a)];
  return tidy(
    freeCounts(free, across, up).map((count, i) => ({
      steps: [count < 0n ? opposite(moves[i]) : moves[i]],
      times: abs(count),
    })),
  );
}
