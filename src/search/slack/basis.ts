// Coordinates in which a facet's two steps go right and up, and in which empty stretches are shrunk to fit doubles.
import { bigDot, cross, dot, type Facet } from '../../math/hull.js';
import { compare } from '../../math/bigint.js';
import type { Step } from '../../model/step.js';
import type { Point } from '../../model/square.js';

export class Basis {
  /** u is (unit, 0) and v is (0, unit), so that every square has whole coordinates. */
  readonly unit: number;
  /** Where each anchor lies. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** Squares at most this far from an anchor, on the real board, keep their true order and remainders by `unit`. */
  readonly range: number;
  readonly #normals: readonly Step[];

  constructor([u, v]: Facet, anchors: readonly Point[]) {
    const sign = Math.sign(cross(u, v));
    this.unit = sign * cross(u, v);
    this.#normals = [
      [sign * v[1], -sign * v[0]],
      [-sign * u[1], sign * u[0]],
    ];
    const stretch = Math.max(...this.#normals.map(([x, y]) => Math.abs(x) + Math.abs(y)));
    // Gaps are no wider than a search needs, since small integers are faster than doubles.
    const widestGap = Math.min(2 ** 18 * stretch ** 2, Math.floor(2 ** 50 / anchors.length));
    this.range = widestGap / 4 / stretch;
    [this.xs, this.ys] = this.#normals.map((normal) =>
      shrink(
        anchors.map((anchor) => bigDot(normal, anchor)),
        BigInt(widestGap),
        BigInt(this.unit),
      ),
    );
  }

  vector(step: Step): Step {
    return [dot(this.#normals[0], step) | 0, dot(this.#normals[1], step) | 0];
  }

  /** Squares have the same class just if whole numbers of u and v lead from one to the other. */
  classOf(x: number, y: number): number {
    const { unit } = this;
    return (x - Math.floor(x / unit) * unit) * unit + (y - Math.floor(y / unit) * unit);
  }

  /** How many of u and of v make a real offset between two squares of one class. */
  counts(offset: Point): bigint[] {
    return this.#normals.map((normal) => bigDot(normal, offset) / BigInt(this.unit));
  }
}

/** Narrows each gap between values to about `widest`, by a multiple of `unit`. */
function shrink(values: readonly bigint[], widest: bigint, unit: bigint): number[] {
  const order = values.map((_, i) => i).sort((i, j) => compare(values[i], values[j]));
  const shrunk = values.map(() => 0);
  for (let k = 1; k < order.length; k++) {
    const gap = values[order[k]] - values[order[k - 1]];
    shrunk[order[k]] = shrunk[order[k - 1]] + Number(gap > widest ? widest + ((gap - widest) % unit) : gap);
  }
  return shrunk;
}
