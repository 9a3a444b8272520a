// Shows from one finite flood that distances repeat for ever along each cone, and then counts squares by arithmetic.
//
// A cone is the squares z = α u + β v with α, β >= 0, measured from an apex that all cones share. Its rays u and v are
// offsets that the piece can repeat without waste, in moves(u) and moves(v) moves. d(z) is the distance from the start.
// The core A is a whole number such that the start and the obstacles have α, β < A in each cone that holds them. No
// step changes α or β by more than M.
//
//        β
//        │ checked
//  A + 1 ├───────┬───┐             The certificate is that, for α, β < A + 1 + 2M,
//        │ by v  │u,v│
//      A ├───────┼───┤                 d(z) = d(z - u) + moves(u)  where α >= A + 1,
//        │ once  │by │                 d(z) = d(z - v) + moves(v)  where β >= A + 1,
//        │       │ u │ checked
//        └───────┴───┴──── α       with unreachable matching unreachable.
//                A  A + 1
//
// Why that is enough. Extend d to the whole board by those two rules. The true distances are the only solution of this
// equation: d is 0 at the start, and on any other free square it is 1 more than the least d one step before.
//
// - Where α, β < A + 1 + M, all squares one step before were checked, so there the extension is the flood. The equation
//   holds because it holds in the flood.
// - Where α >= A + 1 + M, the squares round z are like those round z - u, and each is moves(u) further off. That is so
//   even across the ray u, since either the next cone shares that ray or an edge runs along it. So the equation holds
//   at z by induction. The same goes for β.
//
// How squares are counted. A square in the part marked "once" stands for itself alone. A square in the part "by u"
// stands for z, z + u, z + 2u and so on, and likewise "by v". A square in the part "u,v" repeats along both rays. Say
// that a square of the part "by u" is 5 moves away, and that moves(u) is 2. Its copies are 5, 7, 9... moves away, so 48
// of them are within 100 moves.
import type { Vector } from '../../math/hull.js';
import { everySquare, sharesOf, type Cone, type Ray } from './cones.js';

/** The distance that a flood found to the square at (x, y) from the apex, or -1 if it did not reach that square. */
export type MovesAt = (x: number, y: number) => number;

/** The squares of one of the four parts of the diagram. */
interface ConePart {
  /** The moves of each ray along which the squares repeat. There are two such rays, one or none. */
  readonly periods: readonly bigint[];
  /** How many of the squares have each distance. */
  readonly squaresAtDistance: Map<number, number>;
}

/** The least A such that these squares have α, β < A in each cone that holds them. */
export function leastCore(cones: readonly Cone[], squares: readonly Vector[]): number {
  let core = 1;
  for (const cone of cones) {
    for (const square of squares) {
      const [α, β] = sharesOf(cone, square);
      if (α >= 0 && β >= 0) core = Math.max(core, Math.floor(Math.max(α, β)) + 1);
    }
  }
  return core;
}

/** 1 + 2M: how far past A the certificate looks. */
export function marginOf(cones: readonly Cone[], steps: readonly Vector[]): number {
  const shares = cones.flatMap((cone) => steps.flatMap((step) => sharesOf(cone, step)));
  const largestShare = shares.reduce((most, share) => Math.max(most, Math.abs(share)), 0);
  return 1 + 2 * Math.ceil(largestShare);
}

/**
 * Gives a function that counts the squares within any number of moves,
 * or undefined if the certificate fails for A = `core`.
 */
export function certify(
  cones: readonly Cone[],
  core: number,
  margin: number,
  movesAt: MovesAt,
): ((moves: bigint) => bigint) | undefined {
  function repeats(x: number, y: number, { offset, moves }: Ray): boolean {
    const before = movesAt(x - offset[0], y - offset[1]);
    return movesAt(x, y) === (before < 0 ? before : before + moves);
  }
  function holdsIn(cone: Cone): boolean {
    const [u, v] = cone;
    return everySquare(cone, core + margin, (x, y, α, β) => {
      if (α >= core + 1 && !repeats(x, y, u)) return false;
      return β < core + 1 || repeats(x, y, v);
    });
  }
  if (!cones.every(holdsIn)) return undefined;

  const parts = cones.flatMap((cone) => partsOf(cone, cones, core, movesAt));
  return (moves) => {
    let count = 0n;
    for (const { periods, squaresAtDistance } of parts) {
      for (const [distance, squares] of squaresAtDistance) {
        if (distance <= moves) count += BigInt(squares) * copiesWithin(moves - BigInt(distance), periods);
      }
    }
    return count;
  };
}

/** The four parts of the diagram, in the order "once", "by u", "by v" and "u,v". */
function partsOf(cone: Cone, cones: readonly Cone[], core: number, movesAt: MovesAt): ConePart[] {
  const [movesOfU, movesOfV] = cone.map(({ moves }) => BigInt(moves));
  const periodsOfParts = [[], [movesOfU], [movesOfV], [movesOfU, movesOfV]];
  const parts = periodsOfParts.map((periods): ConePart => ({ periods, squaresAtDistance: new Map() }));
  // No square may be counted twice. A shared ray belongs to the cone whose u it is, and the apex to the first cone.
  const ownsRayV = !cones.some(([u]) => String(u.offset) === String(cone[1].offset));
  const ownsApex = cone === cones[0];
  everySquare(cone, core + 1, (x, y, α, β) => {
    const distance = movesAt(x, y);
    const isOwned = α > 0 || (β > 0 ? ownsRayV : ownsApex);
    if (distance >= 0 && isOwned) {
      const part = (α >= core ? 1 : 0) + (β >= core ? 2 : 0);
      const { squaresAtDistance } = parts[part];
      squaresAtDistance.set(distance, (squaresAtDistance.get(distance) ?? 0) + 1);
    }
    return true;
  });
  return parts;
}

/** The ways to take each period any number of times, in at most `spare` moves. */
function copiesWithin(spare: bigint, periods: readonly bigint[]): bigint {
  if (periods.length === 0) return 1n;
  const [p, q] = periods;
  if (periods.length === 1) return spare / p + 1n;
  // This counts the pairs i, j >= 0 with i p + j q <= spare. Raising i by q lowers the greatest j by just p, so the i
  // that have one residue modulo q give an arithmetic series.
  let copies = 0n;
  for (let residue = 0n; residue < q && residue * p <= spare; residue++) {
    const greatestJ = (spare - residue * p) / q;
    const terms = greatestJ / p + 1n;
    copies += terms * (greatestJ + 1n) - (p * terms * (terms - 1n)) / 2n;
  }
  return copies;
}
