import type { Point } from '../../../model/square.js';

/** Two coordinates below this make one small integer. Only speed rests on it. */
const SMALL = 1n << 15n;

/** A set of squares that is quick for those of a grid, which may have a million walls. */
export class SquareSet {
  readonly #keys = new Set<number | string>();

  constructor(squares: Iterable<Point>) {
    for (const square of squares) this.add(square);
  }

  add(square: Point): void {
    this.#keys.add(keyOf(square));
  }

  has(square: Point): boolean {
    return this.#keys.has(keyOf(square));
  }
}

function keyOf([x, y]: Point): number | string {
  const isSmall = x >= 0n && y >= 0n && x < SMALL && y < SMALL;
  return isSmall ? Number(y) * Number(SMALL) + Number(x) : `${x},${y}`;
}
