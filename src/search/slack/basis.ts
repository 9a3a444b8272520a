// Coordinates in which a facet's two steps, u and v, go right and up.
//
// The anchors are the squares that a search must tell apart: its two ends and the obstacles. They may be any distance
// from one another, but the search only compares their coordinates and takes remainders. So wide gaps between anchors
// are narrowed until all coordinates fit in doubles.
import { bigDot, cross, dot, type Facet } from '../../math/hull.js';
import { compare } from '../../math/bigint.js';
import type { Step } from '../../model/step.js';
import type { Point } from '../../model/square.js';

/**
 * Wider gaps let a search go further from an anchor, and narrower ones keep coordinates to small integers, which are
 * faster than doubles. A search that goes too far declines, so only speed,
 * and which questions are declined, rest on this.
 */
const GAP_SCALE = 2 ** 18;

/** The gaps add up to about this much at most, so that coordinates stay exact in doubles. Exactness rests on it. */
const LARGEST_COORDINATE = 2 ** 50;

export class Basis {
  /** u is (unit, 0) and v is (0, unit), so that every square has whole coordinates. */
  readonly unit: number;
  /** Where each anchor lies. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** Squares at most this far from an anchor, on the real board, keep their true order and remainders by `unit`. */
  readonly range: number;
  /** The dot products of an offset with these two give its x and y in the basis. */
  readonly #normals: readonly Step[];

  constructor([u, v]: Facet, anchors: readonly Point[]) {
    const sign = Math.sign(cross(u, v));
    this.unit = sign * cross(u, v);
    this.#normals = [
      [sign * v[1], -sign * v[0]],
      [-sign * u[1], sign * u[0]],
    ];
    // Going one square on the real board changes a coordinate by at most this much.
    const stretch = Math.max(...this.#normals.map(([x, y]) => Math.abs(x) + Math.abs(y)));
    const widestGap = Math.min(GAP_SCALE * stretch ** 2, Math.floor(LARGEST_COORDINATE / anchors.length));
    // Squares that keep within a quarter of a narrowed gap from either side of it cannot pass each other.
    this.range = widestGap / 4 / stretch;
    const coordinatesAlong = (normal: Step): number[] => {
      const exact = anchors.map((anchor) => bigDot(normal, anchor));
      return shrink(exact, BigInt(widestGap), BigInt(this.unit));
    };
    this.xs = coordinatesAlong(this.#normals[0]);
    this.ys = coordinatesAlong(this.#normals[1]);
  }

  /** A step in these coordinates. */
  vector(step: Step): Step {
    return [dot(this.#normals[0], step) | 0, dot(this.#normals[1], step) | 0];
  }

  /** The number of a point's coset. Two points share it just if whole numbers of u and v lead from one to the other. */
  cosetOf(x: number, y: number): number {
    const { unit } = this;
    const remainderX = x - Math.floor(x / unit) * unit;
    const remainderY = y - Math.floor(y / unit) * unit;
    return remainderX * unit + remainderY;
  }

  /** How many of u and of v make a real offset between two squares of one coset. */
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
    const narrowed = gap > widest ? widest + ((gap - widest) % unit) : gap;
    shrunk[order[k]] = shrunk[order[k - 1]] + Number(narrowed);
  }
  return shrunk;
}
