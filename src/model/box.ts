import { max, min } from '../math/bigint.js';
import type { Integer } from './integer.js';
import type { Point } from './square.js';

/** A rectangle of squares, from its lower left corner. Its sides are numbers where it is held in an array. */
export interface Box<Side extends Integer = bigint> {
  readonly corner: Point;
  readonly width: Side;
  readonly height: Side;
}

/** The smallest box that holds some squares, with `margin` more all round. */
export function boxAround(squares: readonly Point[], margin = 0n): Box {
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const values = squares.map((square) => square[axis]);
    const low = values.reduce(min) - margin;
    return [low, values.reduce(max) + margin + 1n - low];
  });
  return { corner: [x, y], width, height };
}

/** The upper right square. */
export function farCorner({ corner: [x, y], width, height }: Box): Point {
  return [x + width - 1n, y + height - 1n];
}

/** If the boxes do not meet, a side is 0 or less. */
export function intersection(a: Box, b: Box): Box {
  const [x, y] = [0, 1].map((axis) => max(a.corner[axis], b.corner[axis]));
  const [right, top] = [0, 1].map((axis) => min(farCorner(a)[axis], farCorner(b)[axis]));
  return { corner: [x, y], width: right - x + 1n, height: top - y + 1n };
}

export function areaOf({ width, height }: Box): bigint {
  return max(width, 0n) * max(height, 0n);
}

export function contains({ corner, width, height }: Box, [x, y]: Point): boolean {
  return x >= corner[0] && y >= corner[1] && x - corner[0] < width && y - corner[1] < height;
}

/** row * width + column, or -1 outside the box. */
export function indexIn({ corner, width, height }: Box<Integer>, [x, y]: Point): number {
  const [column, row] = [x - corner[0], y - corner[1]];
  const isInside = column >= 0n && row >= 0n && column < width && row < height;
  return isInside ? Number(row) * Number(width) + Number(column) : -1;
}
