import { max, min } from '../math/bigint.js';
import type { Integer } from './integer.js';
import type { Point } from './square.js';

/** A rectangle of squares. `corner` is its lower left square. A box that is held in an array has numbers for sides. */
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
    const high = values.reduce(max) + margin;
    return [low, high - low + 1n];
  });
  return { corner: [x, y], width, height };
}

/** The upper right square. */
export function farCorner({ corner: [x, y], width, height }: Box): Point {
  return [x + width - 1n, y + height - 1n];
}

/** If the boxes do not meet, the result has a side of 0 or less. */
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

/** A square's index in an array that holds the box row by row, or -1 for a square outside the box. */
export function indexIn({ corner, width, height }: Box<Integer>, [x, y]: Point): number {
  const column = x - corner[0];
  const row = y - corner[1];
  const isInside = column >= 0n && row >= 0n && column < width && row < height;
  return isInside ? Number(row) * Number(width) + Number(column) : -1;
}
