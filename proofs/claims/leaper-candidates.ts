// For every leaper, no route to a square with 0 <= y <= x is shorter than the best of the seven candidates.
// docs/proof.md follows the same steps in words.
//
// The best solution in fractions has p + q = p - q = m, r + s = high and r - s = low. The first claims take these to be
// whole numbers, and the claim `enlarged` removes that assumption.
//
// A citation of `signs` multiplies a known equation or inequality by a term, which z3 does not do for itself.
import { abs, max } from '../../dist/math/bigint.js';
import {
  belowOptimum,
  fewestInOctant,
  fewestNear,
  isFree,
  movesIn,
  withRoundTrips,
  type Counts,
  type FreeLeaper,
} from '../../dist/methods/formula/leaper.js';
import { inCases, inOctant, outweighs, type Parts } from '../conditions.js';
import { endOf, isBelowOptimum, isOblique, leadsTo } from '../leaper-routes.js';
import { proportion, signs } from './products.js';

type Optimum = readonly [m: bigint, high: bigint, low: bigint];

/** The numbers of each round trip that the candidates add. */
const CANDIDATES = [
  [0n, 0n],
  [0n, 1n],
  [1n, 0n],
  [1n, 1n],
  [1n, 2n],
  [2n, 0n],
  [2n, 1n],
];

/** The numbers of round trips that need telling apart: all below the first are alike, as are all above the last. */
const THRESHOLDS = [-1n, 0n, 1n, 2n];

const STEPS = [
  [-1n, -1n],
  [-1n, 0n],
  [-1n, 1n],
  [0n, -1n],
  [0n, 1n],
  [1n, -1n],
  [1n, 0n],
  [1n, 1n],
];

/** For claims that do not depend on e and f. */
function withSides(a: bigint, b: bigint): FreeLeaper {
  return { a, b, e: 0n, f: 0n };
}

function movesAfter(free: FreeLeaper, counts: Counts, i: bigint, j: bigint): bigint {
  return movesIn(...withRoundTrips(free, counts, i, j));
}

/** Whether some candidate is no longer than the route with i and j round trips. */
function isMatched(free: FreeLeaper, counts: Counts, i: bigint, j: bigint): boolean {
  return CANDIDATES.some(([k, l]) => movesAfter(free, counts, k, l) <= movesAfter(free, counts, i, j));
}

/** How far i and j are from the middle candidate. */
function remoteness(i: bigint, j: bigint): bigint {
  return abs(i - 1n) + abs(j - 1n);
}

function isOptimum([m, high, low]: Optimum): boolean {
  const isOrdered = 0n <= m && m <= low && low <= high;
  return isOrdered && (m === 0n || low === high);
}

/** Pairs that are in the ratio b : a, if the route leads where the optimum does. */
function gaps({ a, b }: FreeLeaper, [m, high, low]: Optimum, [p, q, r, s]: Counts): bigint[][] {
  const sumOver = p + q - m;
  const differenceOver = p - q - m;
  const highUnder = high - (r + s);
  const lowUnder = low - (r - s);
  return [
    ...THRESHOLDS.map((k) => [sumOver - 2n * k * b, highUnder - 2n * k * a]),
    ...THRESHOLDS.map((k) => [lowUnder - 2n * k * b, differenceOver - 2n * k * a]),
    [sumOver - lowUnder, highUnder - differenceOver],
  ];
}

/** Whether the route is as far above m as i and j round trips would take it from just below, up to the thresholds. */
function isAbove({ a, b }: FreeLeaper, m: bigint, [p, q]: Counts, i: bigint, j: bigint): boolean {
  return THRESHOLDS.every((k) => i <= k === p + q - m <= 2n * k * b && j <= k === p - q - m <= 2n * k * a);
}

/** Whether the route, enlarged by `scale`, leads where the optimum does and lies just below it. */
function liesBelow(free: FreeLeaper, optimum: Optimum, counts: Counts, scale: bigint): boolean {
  const { a, b } = free;
  const [m, high, low] = optimum;
  const [p, q] = counts;
  const [x, y] = endOf(free, counts);
  const isThere = a * m + b * high === scale * x && b * m + a * low === scale * y;
  const isWithin = (start: bigint, gap: bigint): boolean => scale * start <= m && m < scale * (start + gap);
  const isValid = 0n < a && a < b && scale > 0n && isOptimum(optimum);
  return isValid && isThere && isWithin(p + q, 2n * b) && isWithin(p - q, 2n * a);
}

/** for every leaper, fewestNear is no more than any of the seven candidates */
export function fewestOfSeven(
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
  if (!isOblique(free)) return true;
  return CANDIDATES.map(([i, j]) => fewestNear(free, p, q, r, s) <= movesAfter(free, [p, q, r, s], i, j));
}

/** from any route but a candidate, a step of round trips toward the middle candidate makes it no longer */
export function stepInward(
  a: bigint,
  b: bigint,
  m: bigint,
  high: bigint,
  low: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
  i: bigint,
  j: bigint,
): Parts {
  const free = withSides(a, b);
  const counts: Counts = [p, q, r, s];
  const isValid = 0n < a && a < b && isOptimum([m, high, low]);
  const isBalanced = gaps(free, [m, high, low], counts).every(([u, v]) => outweighs(u, v));
  const isCandidate = CANDIDATES.some(([k, l]) => i === k && j === l);
  if (!isValid || !isBalanced || !isAbove(free, m, counts, i, j) || isCandidate) return true;
  const holds = STEPS.some(
    ([k, l]) => remoteness(i + k, j + l) < remoteness(i, j) && movesAfter(free, counts, k, l) <= movesIn(...counts),
  );
  return inCases(
    THRESHOLDS.map((k) => i === k),
    holds,
  );
}

/**
 * where the optimum is whole, no number of round trips beats the seven candidates
 * @induction
 * @opaque movesIn outweighs
 */
export function descent(
  steps: bigint,
  a: bigint,
  b: bigint,
  m: bigint,
  high: bigint,
  low: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
  i: bigint,
  j: bigint,
): Parts {
  const free = withSides(a, b);
  const counts: Counts = [p, q, r, s];
  const route = withRoundTrips(free, counts, i, j);
  gaps(free, [m, high, low], route).forEach(([u, v]) => proportion(a, b, u, v));
  [...THRESHOLDS, 3n].forEach((k) => [signs(a, i - k), signs(b, i - k), signs(a, j - k), signs(b, j - k)]);
  stepInward(a, b, m, high, low, ...route, i, j);
  STEPS.forEach(([k, l]) => descent(steps - 1n, a, b, m, high, low, ...counts, i + k, j + l));
  return remoteness(i, j) > steps || !liesBelow(free, [m, high, low], counts, 1n) || isMatched(free, counts, i, j);
}

/** multiplying every count multiplies the length */
export function enlargedRoute(scale: bigint, p: bigint, q: bigint, r: bigint, s: bigint): Parts {
  [p, q, r, s].forEach((count) => signs(scale, count));
  return scale <= 0n || movesIn(scale * p, scale * q, scale * r, scale * s) === scale * movesIn(p, q, r, s);
}

/**
 * the same holds where the optimum is a fraction, since enlarging the leaper and the counts makes it whole
 * @opaque movesIn
 */
export function enlarged(
  scale: bigint,
  a: bigint,
  b: bigint,
  m: bigint,
  high: bigint,
  low: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
  i: bigint,
  j: bigint,
): Parts {
  const free = withSides(a, b);
  const counts: Counts = [p, q, r, s];
  const [x, y] = endOf(free, counts);
  [a, b - a, a * m + b * high - scale * x, b * m + a * low - scale * y].forEach((term) => signs(scale, term));
  descent(remoteness(i, j), scale * a, scale * b, m, high, low, scale * p, scale * q, scale * r, scale * s, i, j);
  [...CANDIDATES, [i, j]].forEach(([k, l]) => enlargedRoute(scale, ...withRoundTrips(free, counts, k, l)));
  CANDIDATES.forEach(([k, l]) => signs(scale, movesAfter(free, counts, k, l) - movesAfter(free, counts, i, j)));
  return !liesBelow(free, [m, high, low], counts, scale) || isMatched(free, counts, i, j);
}

/** A denominator for the optimum. */
function scaleOf({ a, b }: FreeLeaper): bigint {
  return a * b * (b * b - a * a);
}

/** The optimum's numerators. A square that is steeper than the move (b, a) needs moves (a, b) too. */
function optimumOf({ a, b }: FreeLeaper, x: bigint, y: bigint): Optimum {
  const isSteep = b * y > a * x;
  const shallowMoves = a * b * (b * x - a * y);
  return [
    isSteep ? a * b * (b * y - a * x) : 0n,
    isSteep ? shallowMoves : a * (b * b - a * a) * x,
    isSteep ? shallowMoves : b * (b * b - a * a) * y,
  ];
}

/** for 0 <= y <= x the best solution in fractions has 0 <= m <= low <= high, and m = 0 or low = high */
export function optimum(a: bigint, b: bigint, x: bigint, y: bigint): Parts {
  const spread = b * b - a * a;
  signs(a, b);
  signs(b - a, b + a);
  signs(a * b, spread);
  signs(a * b, b * y - a * x);
  signs(a * b, a + b);
  signs(a * b * (a + b), x - y);
  signs(spread, b * y - a * x);
  signs(b, spread);
  signs(b * spread, y);
  const free = withSides(a, b);
  return !(0n < a && a < b && inOctant([x, y])) || [scaleOf(free) > 0n, isOptimum(optimumOf(free, x, y))];
}

/**
 * for every leaper, no number of round trips from just below the optimum beats fewestNear
 * @opaque movesIn fewestNear
 */
export function candidates(
  a: bigint,
  b: bigint,
  e: bigint,
  f: bigint,
  x: bigint,
  y: bigint,
  p: bigint,
  q: bigint,
  r: bigint,
  s: bigint,
  i: bigint,
  j: bigint,
): Parts {
  const free = { a, b, e, f };
  const counts: Counts = [p, q, r, s];
  const [u, v] = endOf(free, counts);
  const [m, high, low] = optimumOf(free, x, y);
  optimum(a, b, x, y);
  signs(a, b);
  signs(a * b, b * y - a * x);
  signs(scaleOf(free), x - u);
  signs(scaleOf(free), y - v);
  [p + q, p + q + 2n * b, p - q, p - q + 2n * a].forEach((bound) =>
    signs(a * b, bound * (b * b - a * a) - max(0n, b * y - a * x)),
  );
  enlarged(scaleOf(free), a, b, m, high, low, ...counts, i, j);
  fewestOfSeven(a, b, e, f, ...counts);
  if (!isOblique(free) || !leadsTo(free, counts, x, y) || !isBelowOptimum(free, x, y, p, q)) return true;
  return fewestNear(free, ...counts) <= movesAfter(free, counts, i, j);
}

/** The equation in `isFree` holds exactly when this is 0. */
function defect({ a, b, e, f }: FreeLeaper): bigint {
  return a * (2n * e + a) + b * (2n * f + b) - 1n;
}

/** belowOptimum leads to its square, and lies just below the best solution in fractions */
export function below(a: bigint, b: bigint, e: bigint, f: bigint, x: bigint, y: bigint): Parts {
  const free = { a, b, e, f };
  if (!isOblique(free) || !inOctant([x, y])) return true;
  const [p, q, r, s] = belowOptimum(free, x, y);
  const spread = b * b - a * a;
  const best = max(0n, b * y - a * x) / spread;
  signs(b - a, b + a);
  signs(defect(free), x);
  signs(defect(free), y);
  [p + q, p + q + 2n * b - 1n, p - q, p - q + 2n * a - 1n].forEach((bound) => signs(spread, best - bound));
  return [leadsTo(free, [p, q, r, s], x, y), isBelowOptimum(free, x, y, p, q)];
}

/** Twice the numbers of round trips that make up a route back to the start. */
function doubledTripsIn({ a, b, e, f }: FreeLeaper, [p, q, r, s]: Counts): readonly [bigint, bigint] {
  // The equation in `isFree` is a g + b h = 1.
  const g = 2n * e + a;
  const h = 2n * f + b;
  return [h * (p + q) - g * (r + s), g * (p - q) - h * (r - s)];
}

/** Half of each number of `doubledTripsIn`, written without a division, which shows that they are whole. */
function roundTripsIn(free: FreeLeaper, p: bigint, q: bigint, r: bigint, s: bigint): readonly [bigint, bigint] {
  const { a, b, e, f } = free;
  const [u, v] = doubledTripsIn(free, [p, q, r, s]);
  const factor = a * e + b * f + a * a;
  return [factor * u + b * p + a * r, factor * v - a * p - b * r];
}

/** a route back to the start is made of whole round trips */
export function roundTrips(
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
  if (!isFree(free) || !leadsTo(free, [p, q, r, s], 0n, 0n)) return true;
  const [x, y] = endOf(free, [p, q, r, s]);
  const [u, v] = doubledTripsIn(free, [p, q, r, s]);
  const [i, j] = roundTripsIn(free, p, q, r, s);
  [p, q, r, s, u, v].forEach((term) => signs(defect(free), term));
  [2n * e + a, 2n * f + b].forEach((term) => [signs(x, term), signs(y, term)]);
  [2n * p - b * u - a * v, 2n * r + a * u + b * v, u - 2n * i, v - 2n * j].forEach((zero) => [
    signs(a, zero),
    signs(b, zero),
  ]);
  const made = withRoundTrips(free, [0n, 0n, 0n, 0n], i, j);
  return [p, q, r, s].map((count, k) => count === made[k]);
}

/** no route of the wazir to (x, y) is shorter than x + y */
export function wazir(a: bigint, b: bigint, p: bigint, q: bigint, r: bigint, s: bigint): Parts {
  [p, q, r, s].forEach((count) => [signs(a, count), signs(b - 1n, count)]);
  const [x, y] = endOf(withSides(a, b), [p, q, r, s]);
  return a !== 0n || b !== 1n || x + y <= movesIn(p, q, r, s);
}

/**
 * for every leaper, no route to a square with 0 <= y <= x is shorter than fewestInOctant
 * @opaque movesIn fewestNear belowOptimum isBelowOptimum roundTripsIn
 */
export function shortestInOctant(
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
  const [x, y] = endOf(free, [p, q, r, s]);
  if (!isFree(free) || !inOctant([x, y])) return true;
  const [t, u, v, w] = belowOptimum(free, x, y);
  const difference: Counts = [p - t, q - u, r - v, s - w];
  below(a, b, e, f, x, y);
  roundTrips(a, b, e, f, ...difference);
  candidates(a, b, e, f, x, y, t, u, v, w, ...roundTripsIn(free, ...difference));
  wazir(a, b, p, q, r, s);
  return fewestInOctant(free, x, y) <= movesIn(p, q, r, s);
}
