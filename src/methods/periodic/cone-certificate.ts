// Shows from one finite flood that distances repeat for ever along each cone, and then counts squares by arithmetic.
//
//        β
//        │ checked                 In each cone, the start and the obstacles have α, β < A.
//  A + 1 ├───────┬───┐             No step changes α or β by more than M.
//        │ by v  │u,v│
//      A ├───────┼───┤             The certificate is that, for α, β < A + 1 + 2M,
//        │ once  │by │                 d(z) = d(z - u) + moves(u)  where α >= A + 1,
//        │       │ u │ checked         d(z) = d(z - v) + moves(v)  where β >= A + 1,
//        └───────┴───┴──── α       with unreachable matching unreachable.
//                A  A + 1
//
// Extend d to the whole board by those two rules. True distances are the only solution of "0 at the start, and on any
// other free square 1 more than the least one step before". Where α, β < A + 1 + M that holds because it does in the
// flood: all squares one step before were checked, so there the extension is the flood. A square with α >= A + 1 + M has
// the same surroundings as z - u, each moves(u) further off, even those across the ray u, since the next cone shares
// that ray and an edge runs along it. So it holds there by induction, and likewise for β.
import type { Vector } from '../../math/hull.js';
import { everySquare, sharesOf, type Cone, type Ray } from './cones.js';

/** The distance that a flood found to a square, measured from the apex, or -1. */
export type MovesAt = (x: number, y: number) => number;

/** Squares that repeat alike: along two rays, one or none, of so many moves each. `atDistance` counts them. */
interface Repeating {
  readonly periods: readonly bigint[];
  readonly atDistance: Map<number, number>;
}

/** The least A that has these squares inside it. */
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
  return 1 + 2 * Math.ceil(shares.reduce((most, share) => Math.max(most, Math.abs(share)), 0));
}

/** Gives the squares within any number of moves, or undefined if the certificate fails for A = `core`. */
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
  const holdsIn = ([u, v]: Cone): boolean =>
    everySquare(
      [u, v],
      core + margin,
      (x, y, α, β) => (α < core + 1 || repeats(x, y, u)) && (β < core + 1 || repeats(x, y, v)),
    );
  if (!cones.every(holdsIn)) return undefined;

  const groups = cones.flatMap((cone) => groupsIn(cone, cones, core, movesAt));
  return (moves) => {
    let count = 0n;
    for (const { periods, atDistance } of groups) {
      for (const [distance, squares] of atDistance) {
        if (distance <= moves) count += BigInt(squares) * copiesWithin(moves - BigInt(distance), periods);
      }
    }
    return count;
  };
}

/** The four parts of the diagram. */
function groupsIn(cone: Cone, cones: readonly Cone[], core: number, movesAt: MovesAt): Repeating[] {
  const [p, q] = cone.map(({ moves }) => BigInt(moves));
  const groups = [[], [p], [q], [p, q]].map((periods): Repeating => ({ periods, atDistance: new Map() }));
  // A shared ray is counted by the cone that starts with it, and the apex by the first cone.
  const ownsV = !cones.some(([u]) => String(u.offset) === String(cone[1].offset));
  const ownsApex = cone === cones[0];
  everySquare(cone, core + 1, (x, y, α, β) => {
    const distance = movesAt(x, y);
    if (distance >= 0 && (α > 0 || (β > 0 ? ownsV : ownsApex))) {
      const { atDistance } = groups[(α >= core ? 1 : 0) + (β >= core ? 2 : 0)];
      atDistance.set(distance, (atDistance.get(distance) ?? 0) + 1);
    }
    return true;
  });
  return groups;
}

/** The ways to take each period any number of times, in at most `spare` moves. */
function copiesWithin(spare: bigint, periods: readonly bigint[]): bigint {
  const [p, q] = periods;
  if (periods.length < 2) return periods.length === 0 ? 1n : spare / p + 1n;
  // Each q more of the first leave room for p fewer of the second, so each residue gives an arithmetic series.
  let copies = 0n;
  for (let residue = 0n; residue < q && residue * p <= spare; residue++) {
    const most = (spare - residue * p) / q;
    const terms = most / p + 1n;
    copies += terms * (most + 1n) - (p * terms * (terms - 1n)) / 2n;
  }
  return copies;
}
