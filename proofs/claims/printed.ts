// The functions that `knightpath code` prints give the proved distances, and mean the same in 64-bit integers.
import { abs, min } from '../../dist/math/bigint.js';
import { openKnight } from '../../dist/methods/formula/knight.js';
import { rectangleDistance } from '../../dist/methods/formula/rectangle.js';
import { isOnBoard, type Board } from '../../dist/model/board.js';
import { LARGEST, LONG_SIDE } from '../../src/notation/code-sizes.js';
import { inCases, type Parts } from '../conditions.js';
import { plane, quadrant, rectangle, SIZES } from '../printed/functions.generated.js';

function areOn(board: Board, x1: bigint, y1: bigint, x2: bigint, y2: bigint): boolean {
  return isOnBoard(board, [x1, y1]) && isOnBoard(board, [x2, y2]);
}

function inRange(values: readonly bigint[]): boolean {
  return values.every((value) => -LARGEST <= value && value <= LARGEST);
}

/** the printed function for the infinite board equals planeDistance */
export function printedPlane(x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  return plane(x1, y1, x2, y2) === openKnight('infinite').distance([x1, y1], [x2, y2]);
}

/** the printed function for the infinite board also gives the half-plane's distance */
export function printedHalfPlane(x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  if (!areOn('half-plane', x1, y1, x2, y2)) return true;
  return plane(x1, y1, x2, y2) === openKnight('half-plane').distance([x1, y1], [x2, y2]);
}

/** the printed function for the quadrant gives the quadrant's distance */
export function printedQuadrant(x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  if (!areOn('quadrant', x1, y1, x2, y2)) return true;
  return quadrant(x1, y1, x2, y2) === openKnight('quadrant').distance([x1, y1], [x2, y2]);
}

/** the printed function for any rectangle equals rectangleDistance, with -1 for no route */
export function printedRectangle(width: bigint, height: bigint, x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  if (!areOn([width, height], x1, y1, x2, y2)) return true;
  const distance = rectangleDistance(width, height, x1, y1, x2, y2);
  const agrees = rectangle(width, height, x1, y1, x2, y2) === (distance === undefined ? -1n : distance);
  return inCases([min(width, height) <= 2n, abs(x2 - x1) > 3n || abs(y2 - y1) > 3n], agrees);
}

/** with both sides 5 or more, and but for a diagonal step, the printed rectangle equals the printed infinite board */
export function roomyRectangle(width: bigint, height: bigint, x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  const isDiagonalStep = abs(x2 - x1) === 1n && abs(y2 - y1) === 1n;
  if (min(width, height) < 5n || isDiagonalStep || !areOn([width, height], x1, y1, x2, y2)) return true;
  return rectangle(width, height, x1, y1, x2, y2) === plane(x1, y1, x2, y2);
}

/** the printed function for each single size equals the one for any rectangle */
export function printedSizes(width: bigint, height: bigint, x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  if (!areOn([width, height], x1, y1, x2, y2)) return true;
  const isChosen = (w: bigint, h: bigint): boolean => min(width, LONG_SIDE) === w && min(height, LONG_SIDE) === h;
  const expected = rectangle(width, height, x1, y1, x2, y2);
  return [
    SIZES.some(({ w, h }) => isChosen(w, h)),
    SIZES.map(({ w, h, distance }) => !isChosen(w, h) || distance(width, height, x1, y1, x2, y2) === expected),
  ];
}

/**
 * on the unbounded boards, up to 1e18, the printed functions stay in 64 bits and divide nothing negative
 * @int64
 */
export function unboundedIn64Bits(x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  if (!inRange([x1, y1, x2, y2])) return true;
  plane(x1, y1, x2, y2);
  quadrant(x1, y1, x2, y2);
  return true;
}

/**
 * on rectangles with sides up to 1e18, the printed functions stay in 64 bits and divide nothing negative
 * @int64
 */
export function boundedIn64Bits(width: bigint, height: bigint, x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  if (!inRange([width, height]) || !areOn([width, height], x1, y1, x2, y2)) return true;
  rectangle(width, height, x1, y1, x2, y2);
  SIZES.forEach(({ distance }) => distance(width, height, x1, y1, x2, y2));
  return true;
}
