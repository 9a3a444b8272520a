// Routes past a few obstacles and corners, at a cost that does not depend on the span: all walks of the right length on
// the empty infinite board, less those that meet a hazard, sorted by the first hazard they meet and the move on which.
import type { Budget } from '../budget.js';
import { openEngine } from '../engine.js';
import { compare } from '../integer.js';
import { offsetOf, type Point } from '../square.js';
import type { World } from '../world.js';
import { hazardsBetween } from './hazards.js';
import { mixer } from './mixes.js';
import type { Tally } from './tally.js';

/** A square, and the move on which a walk is there. */
interface Visit {
  readonly square: Point;
  readonly move: bigint;
}

/**
 * `moves` is the true distance, so that a detour is counted as well, and a remainder of 0 is never taken for a blockade.
 * Undefined if there are more than `mostHazards` visits to hazards, or too many mixes.
 */
export function countByExclusion(
  world: World,
  from: Point,
  to: Point,
  moves: bigint,
  tally: Tally,
  budget: Budget,
  mostHazards: number,
): bigint | undefined {
  const open = openEngine(world);
  const mixesOf = mixer(world.piece.steps, open.distance(from, to) === moves);
  const all = mixesOf(offsetOf(from, to), moves);
  const hazards = all && hazardsBetween(world, from, to, moves);
  if (!hazards) return undefined;

  const visits: Visit[] = [];
  for (const square of hazards) {
    const before = open.distance(from, square, budget);
    const after = before === undefined ? undefined : open.distance(square, to, budget);
    if (before === undefined || after === undefined) continue;
    for (let move = before; move + after <= moves; move++) {
      if (visits.push({ square, move }) > mostHazards) return undefined;
    }
  }
  if (visits.length === 0) return tally.orders(all);
  visits.sort((a, b) => compare(a.move, b.move));

  // First, so that a count too large to build is refused before any work is done.
  const total = tally.orders(all, budget);
  // For each visit, the walks that meet no hazard before it.
  const firsts: [Visit, bigint][] = [];
  const walksBetween = (a: Visit, b: Visit): bigint | undefined => {
    const mixes = mixesOf(offsetOf(a.square, b.square), b.move - a.move);
    return mixes && tally.orders(mixes, budget);
  };
  const lessSpoilt = (walks: bigint | undefined, end: Visit): bigint | undefined => {
    for (const [visit, before] of firsts) {
      const after = visit.move < end.move ? walksBetween(visit, end) : 0n;
      if (walks === undefined || after === undefined) return undefined;
      walks = tally.reduce(walks - before * after);
    }
    return walks;
  };
  for (const visit of visits) {
    const clear = lessSpoilt(walksBetween({ square: from, move: 0n }, visit), visit);
    if (clear === undefined) return undefined;
    if (clear !== 0n) firsts.push([visit, clear]);
  }
  return lessSpoilt(total, { square: to, move: moves });
}
