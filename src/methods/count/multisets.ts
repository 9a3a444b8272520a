// On the empty infinite board the order of a walk's moves is free, so walks are counted by how often they use each step.
//
// Toward the target two steps, u and v, waste nothing, and every other step has a known slack. The walk's length fixes
// the total slack. So it is enough to try the few ways in which the others can use that up, and to solve for u and v.
import { along, cross, facetToward, hullOf, type Facet } from '../../math/hull.js';
import { abs, compare, min } from '../../math/bigint.js';
import type { Step } from '../../model/step.js';
import type { Point } from '../../model/square.js';

/** How often a walk uses each step. Its orders number (sum of all)! / (product of each!). */
export type Multiset = readonly bigint[];

/** Counts tried, plus factors by which one multiset's orders differ from the last's, in one question: a few seconds. */
const MOST_WORK = 4_000_000;

/** A step is (alongU * u + alongV * v) / unit, and falls short of them by slack / unit moves. */
interface SlackStep {
  readonly alongU: bigint;
  readonly alongV: bigint;
  readonly slack: bigint;
  /** The index of the move that undoes it, or -1. */
  readonly undo: number;
}

interface Enumeration {
  /** The moves whose counts are tried, the most wasteful first. */
  readonly others: readonly SlackStep[];
  /** Whether the opposites of u and v are solved for too, as negative counts of u and v. */
  readonly isSigned: boolean;
}

/** The multisets of the walks that make an offset in just that many moves, or undefined if there are too many to list. */
export type MultisetLister = (offset: Point, moves: bigint) => Multiset[] | undefined;

/** `shortest` promises that no walk asked for could be made shorter, so that none has both a step and its opposite. */
export function multisetLister(steps: readonly Step[], shortest: boolean, allowance = Infinity): MultisetLister {
  const mostWork = Math.min(MOST_WORK, allowance);
  const hull = hullOf(steps);
  const plans = new Map<Facet, Enumeration>();
  let work = 0;

  return (offset, moves) => {
    const facet = facetToward(hull, offset);
    if (!facet) return [];
    const plan = plans.get(facet) ?? planFor(facet, steps, shortest);
    plans.set(facet, plan);
    const { others, isSigned } = plan;
    const unit = unitOf(facet);
    const words = Math.ceil(moves.toString(16).length / 16);
    const multisets: Multiset[] = [];
    const counts = others.map(() => 0n);

    function extend(i: number, alongU: bigint, alongV: bigint, slack: bigint): void {
      work += words;
      const move = others.at(i);
      if (!move?.slack) {
        // A step against u or v wastes two moves.
        const against = min(alongU, 0n) + min(alongV, 0n);
        if (slack !== -2n * against || (against < 0n && !isSigned)) return;
      }
      if (!move) {
        if (alongU % unit !== 0n || alongV % unit !== 0n) return;
        const [multiset, last] = [[...counts, abs(alongU) / unit, abs(alongV) / unit], multisets.at(-1)];
        last?.forEach((count, j) => (work += words * (Number(abs(count - multiset[j])) || 1 / 8)));
        multisets.push(multiset);
        return;
      }
      // A step without slack lies between u and v, so it takes from both.
      let most = move.slack ? slack / move.slack : min(alongU / move.alongU, alongV / move.alongV);
      const least = !isSigned && move.slack && !others.at(i + 1)?.slack ? most : 0n;
      // Nor can it be used more often than there are moves left.
      most = min(most, (alongU + alongV + slack) / unit);
      if (shortest && counts[move.undo] > 0n) most = 0n;
      if (most - least > mostWork) work = Infinity;
      for (let count = least; count <= most && work <= mostWork; count++) {
        counts[i] = count;
        extend(i + 1, alongU - count * move.alongU, alongV - count * move.alongV, slack - count * move.slack);
      }
      counts[i] = 0n;
    }

    const [alongU, alongV] = along(facet, offset);
    const slack = moves * unit - alongU - alongV;
    if (slack >= 0n) extend(0, alongU, alongV, slack);
    return work <= mostWork ? multisets : undefined;
  };
}

function planFor(facet: Facet, steps: readonly Step[], shortest: boolean): Enumeration {
  const unit = unitOf(facet);
  const all = steps
    .filter((step) => !facet.includes(step))
    .map(([dx, dy]) => along(facet, [BigInt(dx), BigInt(dy)]))
    .map(([alongU, alongV]) => ({ alongU, alongV, slack: unit - alongU - alongV }))
    .sort((a, b) => compare(b.slack, a.slack));
  const unopposed = all.filter(({ alongU, alongV, slack }) => slack !== 2n * unit || alongU * alongV !== 0n);
  const isSigned = shortest && unopposed.length === all.length - 2 && all.every(({ slack }) => slack > 0n);
  const others = (isSigned ? unopposed : all).map((move, _, moves) => ({
    ...move,
    undo: moves.findIndex(({ alongU, alongV }) => alongU === -move.alongU && alongV === -move.alongV),
  }));
  return { others, isSigned };
}

function unitOf([u, v]: Facet): bigint {
  return BigInt(cross(u, v));
}

export function movesIn(multiset: Multiset): bigint {
  return multiset.reduce((sum, count) => sum + count);
}

/** The orders of `next`, divided by the orders of `multiset`: factors above and below the line. Both have as many moves. */
export function ratioOf(multiset: Multiset, next: Multiset): [above: bigint[], below: bigint[]] {
  const [above, below]: bigint[][] = [[], []];
  multiset.forEach((count, i) => {
    for (let factor = count; factor > next[i]; factor--) above.push(factor);
    for (let factor = next[i]; factor > count; factor--) below.push(factor);
  });
  return [above, below];
}
