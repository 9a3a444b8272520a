// The best order in which to visit some targets, by the Held-Karp algorithm. It takes O(2^t · t²) for t targets.
// A set of targets is a bit mask, with bit i for target i.
import { overLimit } from '../model/errors.js';
import type { Integer } from '../model/integer.js';

/** Bounds the table's memory where distances are huge. It allows 18 targets with distances of 100 digits. */
const MOST_TABLE_DIGITS = 100 * 18 * 2 ** 18;

/**
 * The order of the targets on the shortest round trip, or undefined if there is no round trip. `distances[i][j]` is the
 * distance from stop i to stop j, or undefined if no route leads there.
 * The last stop is the start, and the others are the targets.
 */
export function heldKarp(distances: readonly (bigint | undefined)[][]): number[] | undefined {
  const count = distances.length - 1;
  const start = count;
  // This length stands in for a missing route. It is more than the length of any real round trip.
  const noRoute = distances.flat().reduce((sum: bigint, distance) => sum + (distance ?? 0n), 1n);
  const digits = String(noRoute).length;
  if (digits * count * 2 ** count > MOST_TABLE_DIGITS) {
    throw overLimit(
      `Distances of ${digits} digits are too long for ${count} targets. Give fewer targets, or nearer ones.`,
    );
  }
  const fitsDoubles = noRoute * BigInt(count + 1) <= Number.MAX_SAFE_INTEGER;
  // Bigints are typed as numbers from here on. The code only adds and compares lengths, so it serves both kinds.
  const lengths = distances.map((row) =>
    row.map((distance = noRoute): Integer => (fitsDoubles ? Number(distance) : distance)),
  ) as number[][];
  const size = count << count;
  // Entry visited * count + last is the fewest moves that visit the set `visited` and end on its target `last`.
  const table = fitsDoubles ? new Float64Array(size) : new Array<number>(size);

  /** The second result of `bestBefore`: the fewest moves that visit the set and then go to `next`. */
  let fewestMoves = lengths[start][start];
  /** The target of `visited` that is best left for last before going to `next`. For the empty set it is the start. */
  function bestBefore(visited: number, next: number): number {
    let best = start;
    fewestMoves = lengths[start][next];
    // Each turn takes the lowest bit of `rest`, and then clears it.
    for (let rest = visited; rest !== 0; rest &= rest - 1) {
      const last = 31 - Math.clz32(rest & -rest);
      const moves = table[visited * count + last] + lengths[last][next];
      if (best === start || moves < fewestMoves) {
        best = last;
        fewestMoves = moves;
      }
    }
    return best;
  }

  const allTargets = (1 << count) - 1;
  for (let visited = 0; visited < allTargets; visited++) {
    for (let next = 0; next < count; next++) {
      if (visited & (1 << next)) continue;
      bestBefore(visited, next);
      table[(visited | (1 << next)) * count + next] = fewestMoves;
    }
  }
  bestBefore(allTargets, start);
  if (fewestMoves >= noRoute) return undefined;

  // The order is read backwards, from the return to the start.
  const order: number[] = [];
  let stop = start;
  for (let visited = allTargets; visited !== 0; visited ^= 1 << stop) {
    stop = bestBefore(visited, stop);
    order.unshift(stop);
  }
  return order;
}
