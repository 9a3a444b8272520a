// Chooses the questions: everything if that is little, and otherwise the places where solutions go wrong.
import { createHash } from 'node:crypto';
import { overLimit, shorten } from '../../../model/errors.js';
import { abs, max, min } from '../../../math/bigint.js';
import type { Point } from '../../../model/square.js';
import { areaOf, boxAround, farCorner, intersection, type Box } from '../../../model/box.js';

export interface SquarePair {
  readonly from: Point;
  readonly to: Point;
}

export interface Scope {
  /** No question leaves this box. */
  readonly box: Box;
  readonly home: Point;
  /** Whether every question starts at `home`. */
  readonly fixedStart: boolean;
  readonly radius: bigint;
  readonly samples: number;
  readonly seed: bigint;
}

/** Draws a whole number from `least` to `most`. */
export type Draw = (least: bigint, most: bigint) => bigint;

/** This many questions are always few enough to ask in full: every pair on a 10x10 board. */
const FEW = 10_000;
const MOST_NEAR = 500_000n;
const RADIUS_AT_OTHER_STARTS = 16n;

/** An axis, the midline, where a knight's formula changes its case, and the diagonal. */
export const LINES: readonly Point[] = [
  [1n, 0n],
  [2n, 1n],
  [1n, 1n],
];

/** The powers of two at which a short, a float, an int, a double and a long, or a sum of two, stop being exact. */
const BRINKS = [15n, 16n, 24n, 30n, 31n, 32n, 53n, 62n, 63n, 64n].map((bits) => 1n << bits);

/** How many different questions there are. */
export function countPossible({ box, fixedStart }: Scope): bigint {
  return areaOf(box) ** (fixedStart ? 1n : 2n);
}

export function isFew(scope: Scope): boolean {
  return countPossible(scope) <= Math.max(FEW, scope.samples);
}

export function everyPair(scope: Scope): SquarePair[] {
  return [...allAmong(scope, squaresIn(scope.box))];
}

/** The same scope gives the same questions, none of them twice. */
export function chooseQuestions(scope: Scope): SquarePair[] {
  if (isFew(scope)) return everyPair(scope);
  const draw = seeded(scope.seed);
  const chosen = new Map<string, SquarePair>();
  for (const family of [near(scope), atTheRim(scope), atTheBrinks(scope, draw), far(scope, draw)]) {
    for (const pair of family) chosen.set(`${pair.from} ${pair.to}`, pair);
  }
  return [...chosen.values()];
}

function* allAmong({ home, fixedStart }: Scope, squares: readonly Point[]): Iterable<SquarePair> {
  for (const from of fixedStart ? [home] : squares) for (const to of squares) yield { from, to };
}

export function nearHome({ box, home, radius }: Scope): SquarePair[] {
  const inReach = around(box, home, radius);
  if (areaOf(inReach) > MOST_NEAR) {
    throw overLimit(
      `--radius ${shorten(String(radius))} takes in more than the limit of ${MOST_NEAR} squares. Use 353 or less.`,
    );
  }
  return squaresIn(inReach).map((to) => ({ from: home, to }));
}

export function* near(scope: Scope): Iterable<SquarePair> {
  const { box, home, fixedStart, radius } = scope;
  yield* nearHome(scope);
  if (fixedStart) return;
  yield* allAmong(scope, squaresIn(around(box, home, min(radius, 2n))));

  // Starts of both colours, with unequal coordinates. The second has all four quadrants where the board has room.
  const otherStarts = [nearestIn(box, [-7n, 4n]), eachAxis((axis) => min(farCorner(box)[axis] / 2n, axis ? 21n : 19n))];
  for (const from of otherStarts) {
    for (const to of squaresIn(around(box, from, min(radius, RADIUS_AT_OTHER_STARTS)))) yield { from, to };
  }
}

/** Walls lengthen short routes, and opposite corners are where differences and their sums are largest. */
export function* atTheRim(scope: Scope): Iterable<SquarePair> {
  const { box } = scope;
  const [low, high] = [box.corner, farCorner(box)];
  const corners = cornersOf(box);
  for (const corner of corners) yield* allAmong(scope, squaresIn(around(box, corner, 3n)));

  const [x, y] = eachAxis((axis) => (low[axis] + high[axis]) / 2n);
  for (const [cornerX, cornerY] of [low, high]) {
    yield* allAmong(scope, squaresIn(around(box, [x, cornerY], 2n)));
    yield* allAmong(scope, squaresIn(around(box, [cornerX, y], 2n)));
  }
  yield* allAmong(scope, [scope.home, ...corners.flatMap((corner) => squaresIn(around(box, corner, 1n)))]);
}

export function* atTheBrinks(scope: Scope, draw: Draw): Iterable<SquarePair> {
  const reach = reachOf(scope);
  for (const brink of [...BRINKS.filter((power) => power < reach), reach]) {
    for (const line of LINES) {
      // Six in a row, because formulas divide by 2 and by 3.
      for (let length = brink - 3n; length < brink + 3n; length++) {
        yield pairApart(scope, draw, [length, (length * line[1]) / line[0]]);
      }
    }
  }
}

function* far(scope: Scope, draw: Draw): Iterable<SquarePair> {
  for (let i = 0; i < scope.samples; i++) yield farPair(scope, draw, i);
}

/** The kind of pair goes round with `i`. */
export function farPair(scope: Scope, draw: Draw, i: number): SquarePair {
  const reach = reachOf(scope);
  const bits = BigInt(reach.toString(2).length);
  // A third spread evenly, which makes them nearly all huge, and the rest evenly over the orders of magnitude.
  const most = i % 3 === 0 ? reach : min(reach, 1n << draw(min(5n, bits), bits));
  const length = draw(i % 3 === 0 ? 0n : most / 2n, most);
  // Other pieces change their case on other lines of simple slope. The last line has any slope at all.
  const [run, rise] = LINES[i % 5] ?? [i % 5 === 3 ? draw(1n, 6n) : max(1n, reach), undefined];
  const across = (length * (rise ?? draw(0n, run))) / run;
  return pairApart(scope, draw, [length, across + draw(-4n, 4n)]);
}

/** The largest difference that a question can have along an axis. */
function reachOf({ box, home, fixedStart }: Scope): bigint {
  const [low, high] = [box.corner, farCorner(box)];
  return max(
    ...eachAxis((axis) => (fixedStart ? max(high[axis] - home[axis], home[axis] - low[axis]) : high[axis] - low[axis])),
  );
}

/** Two squares that are this far apart, or as nearly as the box allows, in any of the eight orientations. */
function pairApart({ box, home, fixedStart }: Scope, draw: Draw, [along, across]: Point): SquarePair {
  const [low, high] = [box.corner, farCorner(box)];
  const span = eachAxis((axis) => high[axis] - low[axis]);
  // On a strip, a long difference has to run along it.
  const upright = along > min(...span) && span[0] !== span[1] ? span[1] > span[0] : draw(0n, 1n) === 1n;
  const wanted = upright ? [across, along] : [along, across];
  const gap = eachAxis((axis) => (abs(wanted[axis]) <= span[axis] ? abs(wanted[axis]) : draw(0n, span[axis])));

  const fits = (axis: 0 | 1, coordinate: bigint): boolean => coordinate >= low[axis] && coordinate <= high[axis];
  const anywhere = (axis: 0 | 1): bigint =>
    draw(0n, 1n) ? draw(low[axis], high[axis] - gap[axis]) : draw(low[axis] + gap[axis], high[axis]);
  // Half start at home, which keeps a wrong case easy to read. Some of the others start on an edge.
  const kind = fixedStart ? 0n : draw(0n, 7n);
  const onEdge = (axis: 0 | 1): bigint => (draw(0n, 1n) ? low : high)[axis];
  const from = kind < 4n ? home : eachAxis((axis) => (kind === BigInt(4 + axis) ? onEdge : anywhere)(axis));
  const to = eachAxis((axis) => {
    const step = draw(0n, 1n) ? gap[axis] : -gap[axis];
    return fits(axis, from[axis] + step) ? from[axis] + step : from[axis] - step;
  });
  return { from, to: nearestIn(box, to) };
}

/** The lower two from left to right, and then the upper two. */
export function cornersOf(box: Box): Point[] {
  const [low, high] = [box.corner, farCorner(box)];
  return [low, [high[0], low[1]], [low[0], high[1]], high];
}

export function eachAxis(coordinate: (axis: 0 | 1) => bigint): Point {
  return [coordinate(0), coordinate(1)];
}

export function nearestIn(box: Box, square: Point): Point {
  return eachAxis((axis) => max(box.corner[axis], min(farCorner(box)[axis], square[axis])));
}

export function around(box: Box, square: Point, radius: bigint): Box {
  return intersection(box, boxAround([square], radius));
}

export function squaresIn({ corner: [left, bottom], width, height }: Box): Point[] {
  const squares: Point[] = [];
  for (let y = 0n; y < height; y++) for (let x = 0n; x < width; x++) squares.push([left + x, bottom + y]);
  return squares;
}

/** Hashes a counter: 512 bits a draw, which is far more than the widest range. */
export function seeded(seed: bigint): Draw {
  let count = 0;
  return (least, most) =>
    least + (BigInt(`0x${createHash('sha512').update(`${seed} ${count++}`).digest('hex')}`) % (most - least + 1n));
}
