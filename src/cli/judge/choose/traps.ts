// A trap is a question that is aimed at one thing that solutions often get wrong. Here are the traps among pairs of
// squares: the exceptions of the knight's formula, corners and narrow boards. The traps with obstacles are in walls.ts.
import { abs, min } from '../../../math/bigint.js';
import { isOnBoard } from '../../../model/board.js';
import { contains, type Box } from '../../../model/box.js';
import { samePoint, type Point } from '../../../model/square.js';
import { around, cornersOf, eachAxis, middleOf, nearestIn } from './boxes.js';
import { LINES, type SquarePair } from './pairs.js';
import type { Task } from './tasks.js';

/** The two offsets at which the knight's formula does not hold. */
const EXCEPTIONS: readonly Point[] = [
  [1n, 0n],
  [2n, 2n],
];

/** Mirror images of the exceptions, and then offsets with each remainder of the formula's divisions, and each sign. */
// prettier-ignore
const OTHER_OFFSETS: readonly Point[] = [
  [0n, -1n], [-2n, -2n], [1n, 1n], [-2n, 2n], [-3n, 3n], [4n, -4n], [-5n, -4n],
  [3n, 0n], [0n, -5n], [-1n, 2n], [-7n, 1n], [2n, -6n], [7n, 7n],
];

/**
 * The offsets are taken from the middle of the squares that are this near home, so that the start has room around it.
 */
const ROOM_RADIUS = 8n;

/** The exceptions are also asked from a second start, which lies at this offset from the first. */
const SECOND_START: Point = [-3n, 1n];

/** Gives the square that is x and y squares inwards from a corner. */
type FromCorner = (x: bigint, y: bigint) => Point;

/** The traps that catch the most solutions come first, since a caller may have time for only the first few. */
export function traps(task: Task): SquarePair[] {
  const { box, home, fixedStart } = task;
  const corners = realCornersOf(task);
  const onNarrowBoard = corners.length > 0 ? narrowTraps(box, corners[0]) : [];
  // The diagonal step out of a corner takes 4 moves, and not the usual 2.
  const outOfCorners = corners.map((at) => ({ from: at(0n, 0n), to: at(1n, 1n) }));
  const outOfFirstCorner = outOfCorners.slice(0, 1);
  const intoFourthCorner = outOfCorners.slice(3).map(backwards);

  const middle = fixedStart ? home : middleOf(around(box, home, ROOM_RADIUS));
  const fromMiddle = (offset: Point): SquarePair => {
    const ahead = plus(middle, offset);
    return { from: middle, to: contains(box, ahead) ? ahead : minus(middle, offset) };
  };
  const secondStart = nearestIn(box, plus(middle, SECOND_START));

  const all = [
    ...onNarrowBoard,
    ...outOfFirstCorner,
    ...intoFourthCorner,
    ...EXCEPTIONS.map(fromMiddle),
    { from: middle, to: middle },
    ...outOfCorners.flatMap((pair) => [pair, backwards(pair)]),
    ...OTHER_OFFSETS.map(fromMiddle),
    ...EXCEPTIONS.map((offset) => ({ from: secondStart, to: plus(secondStart, offset) })),
  ];
  const mayStartAt = (from: Point): boolean => (fixedStart ? samePoint(from, home) : contains(box, from));
  return all.filter(({ from, to }) => mayStartAt(from) && contains(box, to));
}

/** The corners of the box that are corners of the board too, and not merely where --max cuts it. */
function realCornersOf({ box, setting: { board } }: Task): FromCorner[] {
  return cornersOf(box).flatMap((corner, i) => {
    const isLeft = i % 2 === 0;
    const isBottom = i < 2;
    const at: FromCorner = (x, y) => plus(corner, [isLeft ? x : -x, isBottom ? y : -y]);
    const boardGoesOn = isOnBoard(board, at(-1n, 0n)) || isOnBoard(board, at(0n, -1n));
    return boardGoesOn ? [] : [at];
  });
}

/** A side of 4 or less takes away the room to turn, which gives the formula further exceptions. */
function narrowTraps(box: Box, at: FromCorner): SquarePair[] {
  return [box.width, box.height].flatMap((side, axis) => {
    const onStrip = (along: bigint, across: bigint): Point => (axis === 0 ? at(across, along) : at(along, across));
    if (side > 4n) return [];
    if (side === 4n) return [{ from: at(0n, 0n), to: onStrip(0n, 3n) }];
    if (side === 3n) return [{ from: onStrip(0n, 1n), to: onStrip(2n, 1n) }];
    return [4n, 2n].map((along) => ({ from: at(0n, 0n), to: onStrip(along, side - 1n) }));
  });
}

/**
 * Pairs that cross the whole box along each of the knight's lines.
 * They differ in their last digits, which a float loses.
 */
export function longestPairs({ box, home, fixedStart }: Task): SquarePair[] {
  const corners = cornersOf(box);
  return [0n, 1n, 2n, 3n].flatMap((shortfall) =>
    LINES.toReversed().map(([run, rise], line) => {
      // The corners take turns as the start.
      const turn = (Number(shortfall) + line) % 4;
      const from = fixedStart ? home : corners[turn];
      const far = farCornerFrom(from, corners[3 - turn], corners);
      const [dx, dy] = minus(far, from);
      const x = dx < 0n ? far[0] + shortfall : far[0] - shortfall;
      const y = from[1] + (dy * rise) / run;
      return { from, to: nearestIn(box, [x, y]) };
    }),
  );
}

/** The `preferred` corner, unless another leaves clearly more room along the shorter axis. */
function farCornerFrom(from: Point, preferred: Point, corners: readonly Point[]): Point {
  const roomTo = ([x, y]: Point): bigint => min(abs(x - from[0]), abs(y - from[1]));
  return corners.reduce((best, corner) => (roomTo(corner) > roomTo(best) + 2n ? corner : best), preferred);
}

function plus(square: Point, offset: Point): Point {
  return eachAxis((axis) => square[axis] + offset[axis]);
}

function minus(square: Point, offset: Point): Point {
  return eachAxis((axis) => square[axis] - offset[axis]);
}

function backwards({ from, to }: SquarePair): SquarePair {
  return { from: to, to: from };
}
