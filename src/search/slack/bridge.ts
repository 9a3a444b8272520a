// The fewest moves from any of some squares to any of some far ones, on the empty infinite board.
//
// The two steps u and v of the facet toward the target waste nothing, and far ends need plenty of both. So squares that
// differ by whole u and v are one node, and Dijkstra's search finds the least slack between nodes. This is Gomory's
// group relaxation: a lower bound, which is exact if the counts of u and v come out non-negative. If the count of v
// does not, the target lies nearly along u, and the search is repeated with only u free.
import { BucketQueue } from '../../math/bucket-queue.js';
import { along, cross, type Facet } from '../../math/hull.js';
import type { Budget } from '../../model/budget.js';
import { tidy, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';

/** A square, as its offset from an end, and the moves between the two. */
export interface Exit {
  readonly offset: Step;
  readonly moves: number;
}

interface Bridge {
  readonly exit: Exit;
  readonly entry: Exit;
  readonly runs: Run[];
}

/** A square as αu + βv, with α and β times the facet's determinant, and the slack of getting there. */
interface Label {
  readonly alpha: number;
  readonly beta: number;
  readonly slack: number;
  readonly exit: Exit;
  readonly last?: readonly [parent: Label, step: Step];
}

/** `offset` leads from the first end to the second. It declines if the ends are too near for the bound to be exact. */
export function bridge(
  steps: readonly Step[],
  facet: Facet,
  offset: Point,
  exits: readonly Exit[],
  entries: readonly Exit[],
  budget: Budget,
): Bridge | 'unreachable' | 'declined' {
  const shares = along(facet, offset);
  const isSwapped = shares[1] > shares[0];
  const [[u, v], [farAlpha, farBeta]] = isSwapped ? [facet.toReversed(), shares.toReversed()] : [facet, shares];
  const [unit, sign] = [cross(...facet), isSwapped ? -1 : 1];
  const inBasis = (step: Step): Step => [sign * cross(step, v), sign * cross(u, step)];
  const remainder = (value: number): number => value - unit * Math.floor(value / unit);
  const vectors = steps.map(inBasis);

  /** Slack is counted from the first end, or with a `way` of -1 to the second. */
  const labelsOf = (squares: readonly Exit[], way: number): Label[] =>
    squares.map((exit) => {
      const [alpha, beta] = inBasis(exit.offset);
      return { alpha, beta, slack: exit.moves * unit - way * (alpha + beta), exit };
    });
  const [sources, goals] = [labelsOf(exits, 1), labelsOf(entries, -1)];

  function search(isVFree: boolean): Bridge | 'unreachable' | 'declined' {
    const [shiftAlpha, shiftBeta] = [
      Number(farAlpha % BigInt(unit)),
      Number(isVFree ? farBeta % BigInt(unit) : farBeta),
    ];
    const nodeOf = (alpha: number, beta: number): number =>
      remainder(alpha) + unit * (isVFree ? remainder(beta) : beta);
    // Steps can be put in an order in which β never strays more than one step beyond its two ends.
    const widest = [...sources, ...goals].reduce((most, { beta }) => Math.max(most, Math.abs(beta)), 0);
    const stray = widest + Math.max(...vectors.map(([, beta]) => Math.abs(beta)));

    // Of equals, those furthest toward the other end have left the most obstacles behind.
    const keepBetter = (labels: Map<number, Label>, node: number, label: Label): void => {
      const known = labels.get(node);
      if (!known || (label.slack - known.slack || known.exit.moves - label.exit.moves) < 0) labels.set(node, label);
    };
    const [labels, wanted] = [new Map<number, Label>(), new Map<number, Label>()];
    for (const label of sources) keepBetter(labels, nodeOf(label.alpha, label.beta), label);
    for (const label of goals) keepBetter(wanted, nodeOf(label.alpha + shiftAlpha, label.beta + shiftBeta), label);
    const queue = new BucketQueue<Label>();
    for (const label of labels.values()) queue.push(label.slack, label);

    let best: [Label, Label] | undefined;
    for (let label = queue.pop(); label; label = queue.pop()) {
      const node = nodeOf(label.alpha, label.beta);
      if (labels.get(node) !== label) continue;
      budget.spend(1);
      const goal = wanted.get(node);
      if (goal && (!best || label.slack + goal.slack < best[0].slack + best[1].slack)) best = [label, goal];
      for (const [i, vector] of vectors.entries()) {
        const [alpha, beta] = [label.alpha + vector[0], label.beta + vector[1]];
        const slack = label.slack + unit - vector[0] - vector[1];
        const hasStrayed = !isVFree && (beta < -stray || beta > shiftBeta + stray);
        if (hasStrayed || slack >= (labels.get(nodeOf(alpha, beta))?.slack ?? Infinity)) continue;
        const next: Label = { alpha, beta, slack, exit: label.exit, last: [label, steps[i]] };
        labels.set(nodeOf(alpha, beta), next);
        queue.push(slack, next);
      }
    }
    if (!best) return 'unreachable';

    const [label, goal] = best;
    const [us, vs] = [farAlpha + BigInt(goal.alpha - label.alpha), farBeta + BigInt(goal.beta - label.beta)].map(
      (share) => share / BigInt(unit),
    );
    if (vs < 0n && isVFree) return search(false);
    if (us < 0n) return 'declined';
    const counts = new Map([
      [u, us],
      [v, vs],
    ]);
    for (let at = label.last; at; at = at[0].last) counts.set(at[1], (counts.get(at[1]) ?? 0n) + 1n);
    return {
      exit: label.exit,
      entry: goal.exit,
      runs: tidy(Array.from(counts, ([step, times]) => ({ steps: [step], times }))),
    };
  }
  return search(true);
}
