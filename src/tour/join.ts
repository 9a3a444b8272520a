// Joins the cycles of a cover into one. Take a move p-q of one cycle and a move r-s of another. If p-s and q-r are moves
// too, they can take the place of p-q and r-s, and then the two cycles are one.
//
//     +---- p     s ----+                   +---- p --- s ----+
//     |     |     |     |      becomes      |                 |
//     +---- q     r ----+                   +---- q --- r ----+
//
// When no such join is left, the cover is shaken: a move between two cycles is forced into it, which changes the
// cycles nearby, and joins are looked for again. Shaking may go on for ever, so its failure proves nothing.
import type { Budget } from '../model/budget.js';
import { degreeOf, hasLink } from '../search/graph.js';
import { LINK_COST, type Cover } from './cover.js';
import { Cycles } from './cycles.js';
import { seededRandom } from './random.js';

/** A shake searches no more squares than this, since some moves are in no cover. Only speed rests on it. */
const SHAKE_REACH = 100_000;

/** How often a shake that leaves more cycles is kept, to get out of a dead end. Only speed rests on it. */
const CHANCE_OF_KEEPING_WORSE = 1 / 30;

/** A move that leads from one cycle to another. */
type Crossing = readonly [from: number, to: number];

/** Ends when the cover is one cycle. Pauses before each shake, so that it can take turns with other searches. */
export function* joinIntoOne(cover: Cover, budget: Budget): Generator<void, void> {
  const random = seededRandom(1);
  const cycles = new Cycles(cover);
  joinCycles(cover, cycles, budget);
  if (cycles.count === 1) return;

  const partnersBefore = new Int32Array(cover.partners.length);
  while (cycles.count > 1) {
    yield;
    const countBefore = cycles.count;
    partnersBefore.set(cover.partners);
    for (const [from, to] of randomCrossings(cover, cycles, random, budget)) {
      cover.forceTogether(from, to, SHAKE_REACH);
    }
    joinCycles(cover, cycles, budget);
    const isKept = cycles.count <= countBefore || random() < CHANCE_OF_KEEPING_WORSE;
    if (isKept) continue;
    cover.partners.set(partnersBefore);
    cycles.trace(budget);
  }
}

/** Makes the joins that one pass over the squares finds, and leaves `cycles` up to date. */
function joinCycles(cover: Cover, cycles: Cycles, budget: Budget): void {
  cycles.trace(budget);
  forEachCrossing(cover, cycles, budget, (p, s) => {
    if (join(cover, p, s, budget)) cycles.merge(cycles.of(p), cycles.of(s));
  });
}

/** Makes the join in the diagram, if p has a partner q and s has a partner r that are a move apart. */
function join(cover: Cover, p: number, s: number, budget: Budget): boolean {
  const { links } = cover.graph;
  for (let sideOfP = 0; sideOfP < 2; sideOfP++) {
    for (let sideOfS = 0; sideOfS < 2; sideOfS++) {
      const q = cover.partners[2 * p + sideOfP];
      const r = cover.partners[2 * s + sideOfS];
      // Links go both ways, so it is enough to look in the shorter of the two lists.
      const sparser = degreeOf(links, q) < degreeOf(links, r) ? q : r;
      const denser = sparser === q ? r : q;
      budget.spend(LINK_COST * degreeOf(links, sparser));
      if (!hasLink(links, sparser, denser)) continue;
      cover.cut(p, q);
      cover.cut(r, s);
      cover.pair(p, s);
      cover.pair(q, r);
      return true;
    }
  }
  return false;
}

/** For each cycle but the longest, one of the moves that leave it, by reservoir sampling. */
function randomCrossings(cover: Cover, cycles: Cycles, random: () => number, budget: Budget): Iterable<Crossing> {
  const counts = new Map<number, number>();
  const chosen = new Map<number, Crossing>();
  forEachCrossing(cover, cycles, budget, (from, to) => {
    const cycle = cycles.of(from);
    const count = (counts.get(cycle) ?? 0) + 1;
    counts.set(cycle, count);
    if (random() * count < 1) chosen.set(cycle, [from, to]);
  });
  return chosen.values();
}

/** Skips the longest cycle, which is soon most of the board. A move that leaves it is still met, from its other end. */
function forEachCrossing(
  cover: Cover,
  cycles: Cycles,
  budget: Budget,
  visit: (from: number, to: number) => void,
): void {
  const { first, to } = cover.graph.links;
  for (let square = 0; square < cover.size; square++) {
    if (cycles.isOnLongest(square)) continue;
    budget.spend((first[square + 1] - first[square]) * LINK_COST);
    for (let i = first[square]; i < first[square + 1]; i++) {
      if (cycles.of(square) !== cycles.of(to[i])) visit(square, to[i]);
    }
  }
}
