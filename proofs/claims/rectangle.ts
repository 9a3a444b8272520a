// rectangleDistance is the knight's distance on every rectangle. In these claims the target is (x, y), and the start is
// (x + dx, y + dy).
import { abs, max, min } from '../../dist/math/bigint.js';
import { openKnight } from '../../dist/methods/formula/knight.js';
import { planeDistance } from '../../dist/methods/formula/plane.js';
import { rectangleDistance } from '../../dist/methods/formula/rectangle.js';
import { SPARE } from '../../src/notation/code-sizes.js';
import { hasDownhillMove, inCases, MOVES, movesChangeByOne, NEAR, neverNegative, type Parts } from '../conditions.js';
import { falls, startsAtZero, steps, symmetric } from './plane.js';

function isOn(width: bigint, height: bigint, x: bigint, y: bigint): boolean {
  return 0n <= x && x < width && 0n <= y && y < height;
}

function conditions(width: bigint, height: bigint, x: bigint, y: bigint, dx: bigint, dy: bigint): boolean[] {
  const on = (u: bigint, v: bigint): boolean => isOn(width, height, x + u, y + v);
  const d = (u: bigint, v: bigint): bigint | undefined => rectangleDistance(width, height, x + u, y + v, x, y);
  return [
    d(0n, 0n) === 0n,
    neverNegative(d, dx, dy),
    ...movesChangeByOne(d, on, dx, dy, MOVES),
    (dx === 0n && dy === 0n) || hasDownhillMove(d, on, dx, dy, MOVES),
  ].map((holds) => !on(0n, 0n) || !on(dx, dy) || holds);
}

function meetsConditions(width: bigint, height: bigint, x: bigint, y: bigint, dx: bigint, dy: bigint): boolean {
  return conditions(width, height, x, y, dx, dy).every((holds) => holds);
}

/** rectangleDistance meets the four conditions near the target */
export function near(width: bigint, height: bigint, x: bigint, y: bigint, dx: bigint, dy: bigint): Parts {
  return NEAR.map((a) => NEAR.map((b) => dx !== a || dy !== b || meetsConditions(width, height, x, y, a, b)));
}

/**
 * rectangleDistance meets them on boards with a side of 1 or 2
 * @opaque planeDistance
 */
export function narrow(width: bigint, height: bigint, x: bigint, y: bigint, dx: bigint, dy: bigint): Parts {
  if (min(width, height) > 2n) return true;
  return conditions(width, height, x, y, dx, dy).map((holds) => inCases([width === 2n, height === 2n], holds));
}

/**
 * rectangleDistance equals planeDistance on all other boards, from 4 files or ranks apart
 * @opaque planeDistance
 */
export function likePlane(width: bigint, height: bigint, x: bigint, y: bigint, dx: bigint, dy: bigint): Parts {
  if (min(width, height) <= 2n || max(abs(dx), abs(dy)) < 4n) return true;
  if (!isOn(width, height, x, y) || !isOn(width, height, x + dx, y + dy)) return true;
  symmetric(dx, dy);
  return rectangleDistance(width, height, x + dx, y + dy, x, y) === planeDistance(dx, dy);
}

/**
 * rectangleDistance meets the four conditions on those boards, far from the target
 * @opaque planeDistance
 */
export function far(width: bigint, height: bigint, x: bigint, y: bigint, dx: bigint, dy: bigint): Parts {
  if (min(width, height) <= 2n || max(abs(dx), abs(dy)) <= 5n) return true;
  startsAtZero(dx, dy);
  steps(dx, dy);
  falls(dx, dy);
  likePlane(width, height, x, y, dx, dy);
  MOVES.forEach(([a, b]) => likePlane(width, height, x, y, dx + a, dy + b));
  return conditions(width, height, x, y, dx, dy);
}

/**
 * rectangleDistance meets the four conditions for every pair of squares on every board
 * @opaque conditions
 */
export function everyRectangle(width: bigint, height: bigint, x: bigint, y: bigint, dx: bigint, dy: bigint): Parts {
  near(width, height, x, y, dx, dy);
  narrow(width, height, x, y, dx, dy);
  far(width, height, x, y, dx, dy);
  return meetsConditions(width, height, x, y, dx, dy);
}

/**
 * the quadrant's distance is that of every large rectangle in its corner
 * @opaque octantDistance
 */
export function quadrant(width: bigint, height: bigint, x: bigint, y: bigint, dx: bigint, dy: bigint): Parts {
  const isInside = (u: bigint, v: bigint): boolean => isOn(width - SPARE, height - SPARE, u, v);
  if (!isInside(x, y) || !isInside(x + dx, y + dy)) return true;
  return (
    openKnight('quadrant').distance([x + dx, y + dy], [x, y]) === rectangleDistance(width, height, x + dx, y + dy, x, y)
  );
}

/**
 * the half-plane's distance is that of every large rectangle on its edge
 * @opaque octantDistance
 */
export function halfPlane(
  left: bigint,
  width: bigint,
  height: bigint,
  x: bigint,
  y: bigint,
  dx: bigint,
  dy: bigint,
): Parts {
  const isInside = (u: bigint, v: bigint): boolean => isOn(width - 2n * SPARE, height - SPARE, u - SPARE, v);
  if (!isInside(x, y) || !isInside(x + dx, y + dy)) return true;
  const given = openKnight('half-plane').distance([left + x + dx, y + dy], [left + x, y]);
  return given === rectangleDistance(width, height, x + dx, y + dy, x, y);
}

/**
 * an edge that is well clear of both squares can be moved further off
 * @opaque octantDistance
 */
export function farEdges(
  width: bigint,
  height: bigint,
  moreX: bigint,
  moreY: bigint,
  x: bigint,
  y: bigint,
  dx: bigint,
  dy: bigint,
): Parts {
  const usableWidth = moreX > 0n ? width - SPARE : width;
  const usableHeight = moreY > 0n ? height - SPARE : height;
  const isInside = (u: bigint, v: bigint): boolean => isOn(usableWidth, usableHeight, u, v);
  if (moreX < 0n || moreY < 0n || !isInside(x, y) || !isInside(x + dx, y + dy)) return true;
  const further = rectangleDistance(width + moreX, height + moreY, x + dx, y + dy, x, y);
  return further === rectangleDistance(width, height, x + dx, y + dy, x, y);
}
