// The convex hull of some steps and the origin. It tells how fast those steps can travel in each direction.

export type Vector = readonly [x: number, y: number];
export type BigVector = readonly [x: bigint, y: bigint];

/** Exactness rests on this limit: for steps up to this long, the products that callers form are exact in doubles. */
export const LONGEST_HULL_STEP = 1000;

/**
 * A side of the hull, from step u to step v. Write an offset as α u + β v: no move adds more than 1 to α + β, and u and
 * v each add exactly 1. So for a target between the directions of u and v, those two steps waste nothing.
 */
export type Facet = readonly [u: Vector, v: Vector];

export interface Hull {
  /**
   * The sides that do not pass through the origin, in anticlockwise order. If all steps lie on one line, a facet's v is
   * not a step. It is u turned by a right angle, and `walls` forbid going that way.
   */
  readonly facets: readonly Facet[];
  /**
   * The inward normals of the sides that pass through the origin. Every step has normal · step >= 0, so no route can
   * cross such a side. There are none if the steps can travel in every direction.
   */
  readonly walls: readonly Vector[];
}

export function cross(a: Vector, b: Vector): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function bigDot(normal: Vector, [x, y]: BigVector): bigint {
  return BigInt(normal[0]) * x + BigInt(normal[1]) * y;
}

/** Andrew's monotone chain algorithm. */
export function hullOf(steps: readonly Vector[]): Hull {
  const sorted = [...steps, [0, 0] as const].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const corners = [...halfHull(sorted), ...halfHull(sorted.reverse())];
  const sides = corners.map((corner, i): Facet => [corner, corners[(i + 1) % corners.length]]);
  const hasArea = corners.length > 2;
  const facets = hasArea
    ? sides.filter(([u, v]) => cross(u, v) > 0)
    : corners.filter((u) => dot(u, u) > 0).map((u): Facet => [u, [-u[1], u[0]]]);
  const sidesThroughOrigin = sides.filter(([u, v]) => cross(u, v) === 0);
  return { facets, walls: sidesThroughOrigin.map(([u, v]) => [u[1] - v[1], v[0] - u[0]]) };
}

/** The corners from the first point up to the last. The last point is left out, since the other half starts with it. */
function halfHull(sorted: readonly Vector[]): Vector[] {
  const chain: Vector[] = [];
  for (const point of sorted) {
    while (chain.length >= 2) {
      const before = chain[chain.length - 2];
      const last = chain[chain.length - 1];
      const turnsLeft = cross(before, last) + cross(last, point) + cross(point, before) > 0;
      if (turnsLeft) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** Writes an offset as α u + β v, and gives α and β. Both are multiplied by cross(u, v), which makes them whole. */
export function along([u, v]: Facet, offset: BigVector): [bigint, bigint] {
  return [bigDot([v[1], -v[0]], offset), bigDot([-u[1], u[0]], offset)];
}

/** The facet that an offset points through, or undefined if the steps cannot travel that way. */
export function facetToward({ facets, walls }: Hull, offset: BigVector): Facet | undefined {
  if (walls.some((normal) => bigDot(normal, offset) < 0n)) return undefined;
  return facets.find((facet) => along(facet, offset).every((share) => share >= 0n));
}

/** A lower bound on the moves that make an offset. No move lowers the bound by more than 1. Needs |dx|, |dy| <= 2^40. */
export function fewestMoves({ facets, walls }: Hull, dx: number, dy: number): number {
  for (const normal of walls) if (normal[0] * dx + normal[1] * dy < 0) return Infinity;
  let most = 0;
  for (const [u, v] of facets) {
    const alphaPlusBeta = ((v[1] - u[1]) * dx + (u[0] - v[0]) * dy) / cross(u, v);
    most = Math.max(most, alphaPlusBeta);
  }
  return Math.ceil(most);
}
