// On the empty infinite board the order of a walk's moves is free, so walks are counted by how often they use each step.
//
// Toward the target two steps, u and v, waste nothing. Any offset is α u + β v, and a step's slack is 1 - α - β: the
// part of a move that it wastes. A walk's length is the target's α + β plus the slack of its steps, so the length fixes
// the total slack. It is enough to try the few ways in which the other steps can use that up, and to solve for u and v.
//
// For example, take the knight's walks of 3 moves to (4, 1). Then u is (2, -1), v is (2, 1) and α + β is 2, which
// leaves a slack of 1. Only (1, 2) and (1, -2) waste no more than that, at half a move each. Two of the same leave a
// rest that u and v cannot make. One of each leaves (2, 1), which is one v.
// So there is one multiset, and it has 3! = 6 orders.
import { along, cross, facetToward, hullOf, type Facet } from '../../math/hull.js';
import { abs, compare, min } from '../../math/bigint.js';
import type { Step } from '../../model/step.js';
import type { Point } from '../../model/square.js';

/**
 * How often a walk uses each step. Its orders are the walks with just those counts: (sum of all)! / (product of each!).
 */
export type Multiset = readonly bigint[];

/**
 * The most work for one question, which takes a few seconds. A unit is one count that is tried, or one factor of the
 * ratio between two multisets' orders, for each 64 bits of the number of moves. Only what is declined rests on it.
 */
const MOST_WORK = 4_000_000;

/** A count that is the same in two neighbouring multisets adds no factor, but must still be stored and compared. */
const WORK_OF_SAME_COUNT = 1 / 8;

/** A step's α, β and slack. To keep them whole, each is multiplied by the unit, which is cross(u, v). */
interface SlackStep {
  readonly alongU: bigint;
  readonly alongV: bigint;
  readonly slack: bigint;
  /** The index of the opposite step among the enumeration's `others`, or -1. */
  readonly opposite: number;
}

/** How to list the multisets for the targets that lie between one pair of u and v. */
interface Enumeration {
  /** The steps whose counts are tried, the most wasteful first. */
  readonly others: readonly SlackStep[];
  /** Whether the opposites of u and v are solved for too, as negative counts of u and v. */
  readonly isSigned: boolean;
}

/** The multisets of the walks that make an offset in just that many moves, or undefined if there are too many to list. */
export type MultisetLister = (offset: Point, moves: bigint) => Multiset[] | undefined;

/**
 * `areShortest` promises that no walk asked for could be made shorter, so that none has both a step and its opposite.
 */
export function multisetLister(steps: readonly Step[], areShortest: boolean, allowance = Infinity): MultisetLister {
  const mostWork = Math.min(MOST_WORK, allowance);
  const hull = hullOf(steps);
  const enumerations = new Map<Facet, Enumeration>();
  let work = 0;

  return (offset, moves) => {
    const facet = facetToward(hull, offset);
    if (!facet) return [];
    const enumeration = enumerations.get(facet) ?? enumerationFor(facet, steps, areShortest);
    enumerations.set(facet, enumeration);
    const { others, isSigned } = enumeration;
    const unit = unitOf(facet);
    // A word of 64 bits has 16 hexadecimal digits.
    const words = Math.ceil(moves.toString(16).length / 16);
    const multisets: Multiset[] = [];
    const counts = others.map(() => 0n);

    /** Completes the counts with those of u and v, if what is left of the offset is a whole number of each. */
    function addMultiset(alongU: bigint, alongV: bigint): void {
      if (alongU % unit !== 0n || alongV % unit !== 0n) return;
      const multiset = [...counts, abs(alongU) / unit, abs(alongV) / unit];
      multisets.at(-1)?.forEach((previousCount, j) => {
        const factors = Number(abs(previousCount - multiset[j]));
        work += words * (factors === 0 ? WORK_OF_SAME_COUNT : factors);
      });
      multisets.push(multiset);
    }

    /**
     * Tries each count of `others[i]` and of the steps after it. The arguments are the offset and the slack still left.
     */
    function tryCounts(i: number, alongU: bigint, alongV: bigint, slack: bigint): void {
      work += words;
      const step = others.at(i);
      const wastesSlack = step !== undefined && step.slack > 0n;
      if (!wastesSlack) {
        // No later step has slack either. So what is left must go on the opposites of u and v, at two moves each.
        const backward = -(min(alongU, 0n) + min(alongV, 0n));
        if (backward > 0n && !isSigned) return;
        if (slack !== 2n * backward) return;
      }
      if (!step) return addMultiset(alongU, alongV);

      // A step without slack lies between u and v, so it takes from both.
      let most = wastesSlack ? slack / step.slack : min(alongU / step.alongU, alongV / step.alongV);
      const mustUseUpSlack = wastesSlack && !isSigned && !others.at(i + 1)?.slack;
      const least = mustUseUpSlack ? most : 0n;
      const movesLeft = (alongU + alongV + slack) / unit;
      most = min(most, movesLeft);
      if (areShortest && counts[step.opposite] > 0n) most = 0n;
      if (most - least > mostWork) work = Infinity;
      for (let count = least; count <= most && work <= mostWork; count++) {
        counts[i] = count;
        tryCounts(i + 1, alongU - count * step.alongU, alongV - count * step.alongV, slack - count * step.slack);
      }
      counts[i] = 0n;
    }

    const [alongU, alongV] = along(facet, offset);
    const slack = moves * unit - alongU - alongV;
    if (slack >= 0n) tryCounts(0, alongU, alongV, slack);
    return work <= mostWork ? multisets : undefined;
  };
}

function enumerationFor(facet: Facet, steps: readonly Step[], areShortest: boolean): Enumeration {
  const unit = unitOf(facet);
  const all = steps
    .filter((step) => !facet.includes(step))
    .map(([dx, dy]) => along(facet, [BigInt(dx), BigInt(dy)]))
    .map(([alongU, alongV]) => ({ alongU, alongV, slack: unit - alongU - alongV }))
    .sort((a, b) => compare(b.slack, a.slack));
  // The opposites of u and v are the steps that lie along one of the two and waste two moves.
  const withoutOpposites = all.filter(({ alongU, alongV, slack }) => slack !== 2n * unit || alongU * alongV !== 0n);
  const hasBothOpposites = withoutOpposites.length === all.length - 2;
  const isSigned = areShortest && hasBothOpposites && all.every(({ slack }) => slack > 0n);
  const tried = isSigned ? withoutOpposites : all;
  const others = tried.map((step) => ({
    ...step,
    opposite: tried.findIndex(({ alongU, alongV }) => alongU === -step.alongU && alongV === -step.alongV),
  }));
  return { others, isSigned };
}

function unitOf([u, v]: Facet): bigint {
  return BigInt(cross(u, v));
}

export function movesIn(multiset: Multiset): bigint {
  return multiset.reduce((sum, count) => sum + count);
}

/**
 * The orders of `next`, divided by the orders of `multiset`: the factors above and below the line.
 * Needs equally many moves.
 */
export function ratioOf(multiset: Multiset, next: Multiset): { above: bigint[]; below: bigint[] } {
  const above: bigint[] = [];
  const below: bigint[] = [];
  multiset.forEach((count, i) => {
    for (let factor = count; factor > next[i]; factor--) above.push(factor);
    for (let factor = next[i]; factor > count; factor--) below.push(factor);
  });
  return { above, below };
}
