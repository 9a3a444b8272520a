// The convex hull of some steps and the origin: how fast they can travel in each direction.

export type Vector = readonly [x: number, y: number];
export type BigVector = readonly [x: bigint, y: bigint];

/** Up to this size of step, the products that the hull's users form are exact in doubles. */
export const LONGEST_HULL_STEP = 1000;

/**
 * A side of the hull, from step u to step v. Write an offset as α u + β v: no move adds more than 1 to α + β, and u and
 * v add just 1. So between their directions they are the moves that waste nothing.
 */
export type Facet = readonly [u: Vector, v: Vector];

export interface Hull {
  /** Anticlockwise. If all steps lie on one line, v is no step, but points off that line, where `walls` forbid going. */
  readonly facets: readonly Facet[];
  /** For steps that cannot go every way, normals n with n · step >= 0 for all of them. */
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

export function hullOf(steps: readonly Vector[]): Hull {
  const sorted = [...steps, [0, 0] as const].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const corners = [...halfHull(sorted), ...halfHull(sorted.reverse())];
  const sides = corners.map((corner, i): Facet => [corner, corners[(i + 1) % corners.length]]);
  const facets =
    corners.length > 2
      ? sides.filter(([u, v]) => cross(u, v) > 0)
      : corners.filter((u) => dot(u, u) > 0).map((u): Facet => [u, [-u[1], u[0]]]);
  return { facets, walls: sides.filter(([u, v]) => cross(u, v) === 0).map(([u, v]) => [u[1] - v[1], v[0] - u[0]]) };
}

function halfHull(sorted: readonly Vector[]): Vector[] {
  const chain: Vector[] = [];
  for (const point of sorted) {
    for (let n = chain.length; n >= 2; n--) {
      if (cross(chain[n - 2], chain[n - 1]) + cross(chain[n - 1], point) + cross(point, chain[n - 2]) > 0) break;
      chain.pop();
    }
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** An offset as α u + β v. Gives α and β, both times cross(u, v). */
export function along([u, v]: Facet, offset: BigVector): [bigint, bigint] {
  return [bigDot([v[1], -v[0]], offset), bigDot([-u[1], u[0]], offset)];
}

/** The facet that an offset points through, or undefined if the steps cannot travel that way. */
export function facetToward({ facets, walls }: Hull, offset: BigVector): Facet | undefined {
  if (walls.some((normal) => bigDot(normal, offset) < 0n)) return undefined;
  return facets.find((facet) => along(facet, offset).every((share) => share >= 0n));
}

/** A lower bound on the moves that make an offset of at most 2^40. No move lowers it by more than 1. */
export function fewestMoves({ facets, walls }: Hull, dx: number, dy: number): number {
  for (const normal of walls) if (normal[0] * dx + normal[1] * dy < 0) return Infinity;
  let most = 0;
  for (const [u, v] of facets) most = Math.max(most, ((v[1] - u[1]) * dx + (u[0] - v[0]) * dy) / cross(u, v));
  return Math.ceil(most);
}
