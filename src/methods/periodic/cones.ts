// Cuts the board into cones, between the directions in which a piece travels fastest.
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
 * The cones that cover all that the piece can reach, or undefined for one that has an edge and cannot go every way.
 * `normals` point into the board from its edges, which are at most two and meet at the cones' apex.
 */
export function conesOf({ facets, walls }: Hull, normals: readonly Vector[]): Cone[] | undefined {
  const single = (offset: Vector): Ray => ({ offset, moves: 1 });
  if (normals.length === 0) return facets.map(([u, v]) => [single(u), single(v)]);
  if (walls.length > 0) return undefined;

  const angle = ({ offset: [x, y] }: Ray): number => Math.atan2(y, x);
  const rays = facets
    .flatMap((facet) => [single(facet[0]), ...normals.flatMap((normal) => zigzag(facet, normal) ?? [])])
    .filter(({ offset }) => normals.every((normal) => dot(normal, offset) >= 0))
    .sort((a, b) => angle(a) - angle(b));
  return rays.map((u, i): Cone => [u, rays[(i + 1) % rays.length]]).filter(([u, v]) => cross(u.offset, v.offset) > 0);
}

/** If one of two steps heads for an edge and the other away, the least mix of them that runs along it. */
function zigzag([u, v]: Facet, normal: Vector): Ray | undefined {
  if (dot(normal, u) * dot(normal, v) >= 0) return undefined;
  const [riseOfU, riseOfV] = [u, v].map((step) => Math.abs(dot(normal, step)));
  const common = Number(bezout(BigInt(riseOfU), BigInt(riseOfV))[0]);
  const [us, vs] = [riseOfV / common, riseOfU / common];
  return { offset: [us * u[0] + vs * v[0], us * u[1] + vs * v[1]], moves: us + vs };
}

/** α and β of a square. */
export function sharesOf([{ offset: u }, { offset: v }]: Cone, square: Vector): [number, number] {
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
  const [[ux, uy], [vx, vy]] = [cone[0].offset, cone[1].offset];
  const area = ux * vy - uy * vx;
  const end = size * area;
  const ys = cornersOf(cone, size).map(([, y]) => y);
  for (let y = Math.min(...ys), top = Math.max(...ys); y <= top; y++) {
    // A row meets the parallelogram where it is between both pairs of sides. Those that are level bound no x.
    const [first, second] = [
      vy === 0 ? [-Infinity, Infinity] : [(y * vx) / vy, (y * vx + end) / vy],
      uy === 0 ? [-Infinity, Infinity] : [(y * ux) / uy, (y * ux - end) / uy],
    ];
    const left = Math.ceil(Math.max(Math.min(...first), Math.min(...second)));
    const right = Math.floor(Math.min(Math.max(...first), Math.max(...second)));
    for (let x = left | 0; x <= right; x++) {
      const α = (x * vy - y * vx) / area;
      const β = (ux * y - uy * x) / area;
      if (α >= 0 && β >= 0 && α < size && β < size && !holds(x, y, α, β)) return false;
    }
  }
  return true;
}
