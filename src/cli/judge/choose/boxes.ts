// The squares of a box, and the parts of it that questions are chosen from.
import { max, min } from '../../../math/bigint.js';
import { boxAround, farCorner, intersection, type Box } from '../../../model/box.js';
import type { Point } from '../../../model/square.js';

/** 0 stands for x, and 1 for y. */
export type Axis = 0 | 1;

/** Makes a point by working out x and then y in the same way. */
export function eachAxis(coordinate: (axis: Axis) => bigint): Point {
  return [coordinate(0), coordinate(1)];
}

/** The two lower corners from left to right, and then the two upper ones. So corner i is opposite corner 3 - i. */
export function cornersOf(box: Box): Point[] {
  const [left, bottom] = box.corner;
  const [right, top] = farCorner(box);
  return [
    [left, bottom],
    [right, bottom],
    [left, top],
    [right, top],
  ];
}

export function middleOf(box: Box): Point {
  return eachAxis((axis) => (box.corner[axis] + farCorner(box)[axis]) / 2n);
}

export function nearestIn(box: Box, square: Point): Point {
  return eachAxis((axis) => max(box.corner[axis], min(farCorner(box)[axis], square[axis])));
}

/** The part of the box that is within `radius` of the square along both axes. */
export function around(box: Box, square: Point, radius: bigint): Box {
  return intersection(box, boxAround([square], radius));
}

export function squaresIn({ corner: [left, bottom], width, height }: Box): Point[] {
  const squares: Point[] = [];
  for (let y = 0n; y < height; y++) for (let x = 0n; x < width; x++) squares.push([left + x, bottom + y]);
  return squares;
}
