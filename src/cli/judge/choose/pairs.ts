// Chooses pairs of squares on one board: every pair if there are few, and otherwise pairs from the places where
// solutions go wrong. Those places are near the start, at the edges, next to powers of two, and far away.
import { abs, bitLength, max, min } from '../../../math/bigint.js';
import { areaOf, farCorner, type Box } from '../../../model/box.js';
import { overLimit, shorten } from '../../../model/errors.js';
import type { Point } from '../../../model/square.js';
import { around, cornersOf, eachAxis, middleOf, nearestIn, squaresIn, type Axis } from './boxes.js';
import { seeded, tossCoin, type Draw } from './random.js';

export interface SquarePair {
  readonly from: Point;
  readonly to: Point;
}

/** Where pairs may lie, and how many are wanted. */
export interface Scope {
  /** No question leaves this box. */
  readonly box: Box;
  /** The start of every question if the start is fixed, and otherwise the origin. Small questions lie near it. */
  readonly home: Point;
  /** Whether every question starts at `home`. */
  readonly fixedStart: boolean;
  /** Every target this near home is asked about. */
  readonly radius: bigint;
  /** How many far pairs are drawn. */
  readonly samples: number;
  readonly seed: bigint;
}

/** This many questions are always few enough to ask in full: every pair on a 10x10 board. */
const FEW_PAIRS = 10_000;
/** The most squares that --radius may take in. */
const MOST_NEAR = 500_000n;

// These radii trade the number of questions against how much is covered.
const RADIUS_AT_OTHER_STARTS = 16n;
const RADIUS_OF_ALL_PAIRS = { home: 2n, corner: 3n, middleOfEdge: 2n, betweenCorners: 1n };

/**
 * Two more starts, one of each colour and with unequal coordinates, for solutions that are right only from the origin.
 */
const SECOND_START: Point = [-7n, 4n];
const THIRD_START: Point = [19n, 21n];

/** The slopes along which a knight's formula changes its case: an axis, the midline y = x/2, and the diagonal. */
export const LINES: readonly (readonly [run: bigint, rise: bigint])[] = [
  [1n, 0n],
  [2n, 1n],
  [1n, 1n],
];

/** The powers of two at which a short, a float, an int, a double and a long, or a sum of two, stop being exact. */
const OVERFLOW_POWERS = [15n, 16n, 24n, 30n, 31n, 32n, 53n, 62n, 63n, 64n].map((bits) => 1n << bits);

/** The least order of magnitude of a far pair, in bits. Shorter pairs are left to the questions near home. */
const FEWEST_FAR_BITS = 5n;
/** The largest run of a simple slope, such as 5/6. */
const LONGEST_SIMPLE_RUN = 6n;
/** A far pair lies up to this many squares to either side of its line. */
const MOST_OFF_LINE = 4n;

/** How many different questions there are. */
export function countPossible({ box, fixedStart }: Scope): bigint {
  return areaOf(box) ** (fixedStart ? 1n : 2n);
}

/** Whether there are so few pairs that all are asked. */
export function hasFewPairs(scope: Scope): boolean {
  return countPossible(scope) <= Math.max(FEW_PAIRS, scope.samples);
}

export function everyPair(scope: Scope): SquarePair[] {
  return [...allAmong(scope, squaresIn(scope.box))];
}

/** The same scope gives the same pairs, none of them twice. */
export function choosePairs(scope: Scope): SquarePair[] {
  if (hasFewPairs(scope)) return everyPair(scope);
  const draw = seeded(scope.seed);
  const chosen = new Map<string, SquarePair>();
  for (const family of [nearStarts(scope), atTheEdges(scope), nearOverflow(scope, draw), farPairs(scope, draw)]) {
    for (const pair of family) chosen.set(`${pair.from} ${pair.to}`, pair);
  }
  return [...chosen.values()];
}

/** Every pair of these squares, or with a fixed start, each square as a target. */
function* allAmong({ home, fixedStart }: Scope, squares: readonly Point[]): Iterable<SquarePair> {
  const starts = fixedStart ? [home] : squares;
  for (const from of starts) for (const to of squares) yield { from, to };
}

function allAround(scope: Scope, middle: Point, radius: bigint): Iterable<SquarePair> {
  return allAmong(scope, squaresIn(around(scope.box, middle, radius)));
}

/** From home to each square within the radius. */
export function nearHome({ box, home, radius }: Scope): SquarePair[] {
  const inReach = around(box, home, radius);
  if (areaOf(inReach) > MOST_NEAR) {
    throw overLimit(
      `--radius ${shorten(String(radius))} takes in more than the limit of ${MOST_NEAR} squares. Use 353 or less.`,
    );
  }
  return squaresIn(inReach).map((to) => ({ from: home, to }));
}

/** The short pairs from home, and if the start may vary, from some other starts. */
export function* nearStarts(scope: Scope): Iterable<SquarePair> {
  const { box, home, fixedStart, radius } = scope;
  yield* nearHome(scope);
  if (fixedStart) return;
  yield* allAround(scope, home, min(radius, RADIUS_OF_ALL_PAIRS.home));

  const second = nearestIn(box, SECOND_START);
  // This start keeps away from the edges, so that it has targets in all four quadrants where the board has room.
  const third = eachAxis((axis) => min(farCorner(box)[axis] / 2n, THIRD_START[axis]));
  for (const from of [second, third]) {
    for (const to of squaresIn(around(box, from, min(radius, RADIUS_AT_OTHER_STARTS)))) yield { from, to };
  }
}

/** Edges lengthen short routes, and opposite corners are where differences and their sums are largest. */
export function* atTheEdges(scope: Scope): Iterable<SquarePair> {
  const { box } = scope;
  const corners = cornersOf(box);
  for (const corner of corners) yield* allAround(scope, corner, RADIUS_OF_ALL_PAIRS.corner);

  const [middleX, middleY] = middleOf(box);
  for (const [edgeX, edgeY] of [box.corner, farCorner(box)]) {
    yield* allAround(scope, [middleX, edgeY], RADIUS_OF_ALL_PAIRS.middleOfEdge);
    yield* allAround(scope, [edgeX, middleY], RADIUS_OF_ALL_PAIRS.middleOfEdge);
  }
  const nearCorners = corners.flatMap((corner) => squaresIn(around(box, corner, RADIUS_OF_ALL_PAIRS.betweenCorners)));
  yield* allAmong(scope, [scope.home, ...nearCorners]);
}

/** Pairs whose difference is next to a power of two at which some type of number fails, or next to the largest one. */
export function* nearOverflow(scope: Scope, draw: Draw): Iterable<SquarePair> {
  const reach = reachOf(scope);
  for (const limit of [...OVERFLOW_POWERS.filter((power) => power < reach), reach]) {
    for (const [run, rise] of LINES) {
      // Six lengths in a row give every remainder, as formulas divide by 2 and by 3.
      for (let length = limit - 3n; length < limit + 3n; length++) {
        yield pairApart(scope, draw, [length, (length * rise) / run]);
      }
    }
  }
}

function* farPairs(scope: Scope, draw: Draw): Iterable<SquarePair> {
  for (let i = 0; i < scope.samples; i++) yield farPair(scope, draw, i);
}

/** The `i`th random pair. Its kind of length and its kind of slope each take turns as `i` grows. */
export function farPair(scope: Scope, draw: Draw, i: number): SquarePair {
  const reach = reachOf(scope);
  const length = drawLength(reach, draw, i);
  const [run, rise] = drawSlope(reach, draw, i);
  const across = (length * rise) / run + draw(-MOST_OFF_LINE, MOST_OFF_LINE);
  return pairApart(scope, draw, [length, across]);
}

/**
 * A third of the lengths are uniform, which makes them nearly all huge. The rest are uniform in their number of bits.
 */
function drawLength(reach: bigint, draw: Draw, i: number): bigint {
  if (i % 3 === 0) return draw(0n, reach);
  const mostBits = BigInt(bitLength(reach));
  const bits = draw(min(FEWEST_FAR_BITS, mostBits), mostBits);
  const most = min(reach, 1n << bits);
  return draw(most / 2n, most);
}

/**
 * Of five slopes, three are the knight's lines, one is simple, as the lines of other pieces are, and one is any at all.
 */
function drawSlope(reach: bigint, draw: Draw, i: number): readonly [run: bigint, rise: bigint] {
  const turn = i % (LINES.length + 2);
  if (turn < LINES.length) return LINES[turn];
  const run = turn === LINES.length ? draw(1n, LONGEST_SIMPLE_RUN) : max(1n, reach);
  return [run, draw(0n, run)];
}

/** The largest difference that a question can have along an axis. */
function reachOf({ box, home, fixedStart }: Scope): bigint {
  const low = box.corner;
  const high = farCorner(box);
  const reachAlong = (axis: Axis): bigint =>
    fixedStart ? max(high[axis] - home[axis], home[axis] - low[axis]) : high[axis] - low[axis];
  return max(reachAlong(0), reachAlong(1));
}

/** Two squares that are this far apart, or as nearly as the box allows, in any of the eight orientations. */
function pairApart(scope: Scope, draw: Draw, difference: Point): SquarePair {
  const { box } = scope;
  const gap = drawGap(box, draw, difference);
  const from = drawStart(scope, draw, gap);
  const to = eachAxis((axis) => {
    const step = tossCoin(draw) ? gap[axis] : -gap[axis];
    const ahead = from[axis] + step;
    const isInBox = ahead >= box.corner[axis] && ahead <= farCorner(box)[axis];
    return isInBox ? ahead : from[axis] - step;
  });
  return { from, to: nearestIn(box, to) };
}

/** Lays a difference along x or along y. A part that is too long for the box is drawn anew. */
function drawGap(box: Box, draw: Draw, [along, across]: Point): Point {
  const span: Point = [box.width - 1n, box.height - 1n];
  // On a strip, a long difference has to run along the strip.
  const isForced = along > min(...span) && span[0] !== span[1];
  const isUpright = isForced ? span[1] > span[0] : tossCoin(draw);
  const wanted = isUpright ? [across, along] : [along, across];
  return eachAxis((axis) => (abs(wanted[axis]) <= span[axis] ? abs(wanted[axis]) : draw(0n, span[axis])));
}

/**
 * Of eight starts, four are at home, which keeps a wrong case easy to read. One is on the left or right edge, one is on
 * the bottom or top edge, and two are anywhere that leaves room for the gap.
 */
function drawStart({ box, home, fixedStart }: Scope, draw: Draw, gap: Point): Point {
  if (fixedStart) return home;
  const lot = Number(draw(0n, 7n));
  if (lot < 4) return home;
  const low = box.corner;
  const high = farCorner(box);
  return eachAxis((axis) => {
    const isOnEdge = lot === 4 + axis;
    if (isOnEdge) return tossCoin(draw) ? low[axis] : high[axis];
    return tossCoin(draw) ? draw(low[axis], high[axis] - gap[axis]) : draw(low[axis] + gap[axis], high[axis]);
  });
}
