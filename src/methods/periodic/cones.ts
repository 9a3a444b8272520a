// Cuts the board into cones, between the directions in which a piece travels fastest. Those directions are the rays.
//
// On the infinite board the rays are the corners of the convex hull of the piece's steps, so the knight has eight rays
// and eight cones. An edge cuts off the rays that cross it, and runs along a ray of its own. For the knight above the
// edge y = 0, that ray is (2, 1) + (2, -1) = (4, 0), which takes two moves. All rays start at one square, the apex.
import { bezout } from '../../math/bigint.js';
import { cross, dot, type Facet, type Hull, type Vector } from '../../math/hull.js';

/** An offset that the piece can repeat for ever without waste, and the moves that it takes. */
export interface Ray {
  readonly offset: Vector;
  readonly moves: number;
}

/** The squares α u + β v with α, β >= 0. From u to v is anticlockwise. */
export type Cone = readonly [u: Ray, v: Ray];

/**
 * The cones that cover all that the piece can reach, or undefined if there is an edge and the piece cannot go every
 * way. `normals` point into the board from its edges, which are at most two and meet at the cones' apex.
 */
export function conesOf({ facets, walls }: Hull, normals: readonly Vector[]): Cone[] | undefined {
  const rayOfStep = (offset: Vector): Ray => ({ offset, moves: 1 });
  if (normals.length === 0) return facets.map(([u, v]) => [rayOfStep(u), rayOfStep(v)]);
  if (walls.length > 0) return undefined;

  const angleOf = ({ offset: [x, y] }: Ray): number => Math.atan2(y, x);
  const staysOnBoard = ({ offset }: Ray): boolean => normals.every((normal) => dot(normal, offset) >= 0);
  const raysAlongEdges = (facet: Facet): Ray[] => normals.flatMap((normal) => zigzag(facet, normal) ?? []);
  const rays = facets
    .flatMap((facet) => [rayOfStep(facet[0]), ...raysAlongEdges(facet)])
    .filter(staysOnBoard)
    .sort((a, b) => angleOf(a) - angleOf(b));
  const neighbours = rays.map((u, i): Cone => [u, rays[(i + 1) % rays.length]]);
  // One pair of neighbours has the outside of the board between them, which is half a turn or more.
  return neighbours.filter(([u, v]) => cross(u.offset, v.offset) > 0);
}

/** The shortest sum of u and v that runs along an edge. Undefined unless one heads for the edge and the other away. */
function zigzag([u, v]: Facet, normal: Vector): Ray | undefined {
  if (dot(normal, u) * dot(normal, v) >= 0) return undefined;
  const riseOfU = Math.abs(dot(normal, u));
  const riseOfV = Math.abs(dot(normal, v));
  const gcd = Number(bezout(BigInt(riseOfU), BigInt(riseOfV))[0]);
  const countOfU = riseOfV / gcd;
  const countOfV = riseOfU / gcd;
  return {
    offset: [countOfU * u[0] + countOfV * v[0], countOfU * u[1] + countOfV * v[1]],
    moves: countOfU + countOfV,
  };
}

/** Writes a square as α u + β v. Its shares α and β may be fractions, and one is negative if it is outside the cone. */
export function sharesOf([{ offset: u }, { offset: v }]: Cone, square: Vector): [α: number, β: number] {
  return [cross(square, v) / cross(u, v), cross(u, square) / cross(u, v)];
}

/** The corners of the part of a cone with α, β <= size. */
export function cornersOf([{ offset: u }, { offset: v }]: Cone, size: number): Vector[] {
  return [[0, 0], u, v, [u[0] + v[0], u[1] + v[1]]].map(([x, y]) => [size * x, size * y]);
}

/** Whether a test holds for each square of a cone with α, β < size. */
export function everySquare(
  cone: Cone,
  size: number,
  holds: (x: number, y: number, α: number, β: number) => boolean,
): boolean {
  const [ux, uy] = cone[0].offset;
  const [vx, vy] = cone[1].offset;
  const area = ux * vy - uy * vx;
  const end = size * area;
  const ys = cornersOf(cone, size).map(([, y]) => y);
  const top = Math.max(...ys);
  for (let y = Math.min(...ys); y <= top; y++) {
    // These are the x at which a share is 0 and at which it is `size`. Sides that are level bound no x.
    const boundsByα = vy === 0 ? [-Infinity, Infinity] : [(y * vx) / vy, (y * vx + end) / vy];
    const boundsByβ = uy === 0 ? [-Infinity, Infinity] : [(y * ux) / uy, (y * ux - end) / uy];
    const left = Math.ceil(Math.max(Math.min(...boundsByα), Math.min(...boundsByβ)));
    const right = Math.floor(Math.min(Math.max(...boundsByα), Math.max(...boundsByβ)));
    // Math.ceil may give -0, which `| 0` turns into the integer 0.
    for (let x = left | 0; x <= right; x++) {
      const α = (x * vy - y * vx) / area;
      const β = (ux * y - uy * x) / area;
      const isInside = α >= 0 && β >= 0 && α < size && β < size;
      if (isInside && !holds(x, y, α, β)) return false;
    }
  }
  return true;
}
