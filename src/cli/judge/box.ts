import { max, min } from '../../math/bigint.js';
import type { Point } from '../../model/square.js';

/** A rectangle of squares, both corners included. */
export interface Box {
  readonly low: Point;
  readonly high: Point;
}

export function eachAxis(coordinate: (axis: 0 | 1) => bigint): Point {
  return [coordinate(0), coordinate(1)];
}

export function holds({ low, high }: Box, [x, y]: Point): boolean {
  return x >= low[0] && x <= high[0] && y >= low[1] && y <= high[1];
}

export function nearestIn({ low, high }: Box, square: Point): Point {
  return eachAxis((axis) => max(low[axis], min(high[axis], square[axis])));
}

/** The part of a box that is at most `radius` from one of its squares, along each axis. */
export function around(box: Box, [x, y]: Point, radius: bigint): Box {
  return { low: nearestIn(box, [x - radius, y - radius]), high: nearestIn(box, [x + radius, y + radius]) };
}

export function areaOf({ low, high }: Box): bigint {
  return (high[0] - low[0] + 1n) * (high[1] - low[1] + 1n);
}

export function cornersOf({ low, high }: Box): Point[] {
  return [low, [high[0], low[1]], [low[0], high[1]], high];
}

export function squaresIn({ low, high }: Box): Point[] {
  const squares: Point[] = [];
  for (let y = low[1]; y <= high[1]; y++) for (let x = low[0]; x <= high[0]; x++) squares.push([x, y]);
  return squares;
}
