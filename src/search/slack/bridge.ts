// The fewest moves from any of some squares to any of some far ones, on the empty infinite board.
//
// The two steps u and v of the facet toward the target waste nothing, and far ends need plenty of both. So squares that
// differ by whole u and v are one node, and Dijkstra's search finds the least slack between nodes. This is Gomory's
// group relaxation: a lower bound, which is exact if the counts of u and v come out non-negative. If the count of v
// does not, the target lies nearly along u, and the search is repeated with only u free.
//
//        β                                                    A square is αu + βv. With only u free, a node is
//        │ · · · · · · · · · · · · · · · ·  far β + stray     a level of β with a remainder of α. There are
//        │                       entries                      endlessly many levels, and the search keeps to
//        │   exits                                            those between the dotted lines. `strayOf` says
//        └────────────────────────────────── α                why that loses no route.
//          · · · · · · · · · · · · · · · ·  -stray
//
// For a knight from (0, 0) to (101, 50), u is (2, 1) and v is (2, -1). Whole u and v keep x even, so they need one other
// step. (1, 2) and (1, -2) each waste half a move. If the search takes (1, -2), that leaves (100, 52), which is 51 u
// and -1 v. So it is repeated with only u free, and finds (1, 2), one v and 49 u, which is 51 moves.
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
  // Of the facet's two steps, u is the one that the offset has more of.
  const shares = along(facet, offset);
  const isSwapped = shares[1] > shares[0];
  const [u, v] = isSwapped ? facet.toReversed() : facet;
  const [farAlpha, farBeta] = isSwapped ? shares.toReversed() : shares;
  const unit = cross(...facet);
  const sign = isSwapped ? -1 : 1;
  const inBasis = (step: Step): Step => [sign * cross(step, v), sign * cross(u, step)];
  const remainder = (value: number): number => value - unit * Math.floor(value / unit);
  const vectors = steps.map(inBasis);

  /** Slack is counted from the first end, or with a `way` of -1 to the second. */
  const labelsOf = (squares: readonly Exit[], way: number): Label[] =>
    squares.map((exit) => {
      const [alpha, beta] = inBasis(exit.offset);
      return { alpha, beta, slack: exit.moves * unit - way * (alpha + beta), exit };
    });
  const sources = labelsOf(exits, 1);
  const goals = labelsOf(entries, -1);
  const stray = strayOf([...sources, ...goals], vectors);

  function search(isVFree: boolean): Bridge | 'unreachable' | 'declined' {
    const shiftAlpha = Number(farAlpha % BigInt(unit));
    const shiftBeta = Number(isVFree ? farBeta % BigInt(unit) : farBeta);
    const nodeOf = (alpha: number, beta: number): number =>
      remainder(alpha) + unit * (isVFree ? remainder(beta) : beta);

    const labels = new Map<number, Label>();
    const wanted = new Map<number, Label>();
    for (const label of sources) keepBetter(labels, nodeOf(label.alpha, label.beta), label);
    for (const label of goals) keepBetter(wanted, nodeOf(label.alpha + shiftAlpha, label.beta + shiftBeta), label);
    const queue = new BucketQueue<Label>();
    for (const label of labels.values()) queue.push(label.slack, label);

    let best: { label: Label; goal: Label; slack: number } | undefined;
    for (let label = queue.pop(); label; label = queue.pop()) {
      const node = nodeOf(label.alpha, label.beta);
      if (labels.get(node) !== label) continue;
      budget.spend(1);
      const goal = wanted.get(node);
      if (goal && label.slack + goal.slack < (best?.slack ?? Infinity)) {
        best = { label, goal, slack: label.slack + goal.slack };
      }
      for (const [i, vector] of vectors.entries()) {
        const alpha = label.alpha + vector[0];
        const beta = label.beta + vector[1];
        const slack = label.slack + unit - vector[0] - vector[1];
        const hasStrayed = !isVFree && (beta < -stray || beta > shiftBeta + stray);
        if (hasStrayed || slack >= (labels.get(nodeOf(alpha, beta))?.slack ?? Infinity)) continue;
        const next: Label = { alpha, beta, slack, exit: label.exit, last: [label, steps[i]] };
        labels.set(nodeOf(alpha, beta), next);
        queue.push(slack, next);
      }
    }
    if (!best) return 'unreachable';

    const { label, goal } = best;
    const countOfU = (farAlpha + BigInt(goal.alpha - label.alpha)) / BigInt(unit);
    const countOfV = (farBeta + BigInt(goal.beta - label.beta)) / BigInt(unit);
    if (countOfV < 0n && isVFree) return search(false);
    if (countOfU < 0n) return 'declined';
    const counts = new Map([
      [u, countOfU],
      [v, countOfV],
    ]);
    for (let at = label.last; at; at = at[0].last) counts.set(at[1], (counts.get(at[1]) ?? 0n) + 1n);
    const runs = tidy(Array.from(counts, ([step, times]) => ({ steps: [step], times })));
    return { exit: label.exit, entry: goal.exit, runs };
  }
  return search(true);
}

/**
 * How far β may go below 0, and above the far end's. Exactness rests on it.
 *
 * Let no exit or entry be more than W from its own end in β, and let no step change β by more than M. Take the steps of
 * any route from an exit to an entry. On the empty board they may come in any order, with the same slack, so take them
 * in this one. While β is at or below the entry's, take a step that raises it. While it is above, take one that lowers
 * it. If no such step is left, the others sum to 0 and all have one sign, so none of them changes β.
 *
 * A step up then ends at most M above the entry, and a step down ends less than M below it. So β never leaves the range
 * from the exit to the entry by more than M. The far end's β is not negative, so that range lies within W of the range
 * from 0 to the far end.
 */
function strayOf(exitsAndEntries: readonly Label[], vectors: readonly Step[]): number {
  const widest = exitsAndEntries.reduce((most, { beta }) => Math.max(most, Math.abs(beta)), 0);
  const longestStep = Math.max(...vectors.map(([, beta]) => Math.abs(beta)));
  return widest + longestStep;
}

/** Of labels with equal slack, those furthest toward the other end have left the most obstacles behind. */
function keepBetter(labels: Map<number, Label>, node: number, label: Label): void {
  const known = labels.get(node);
  if (!known || (label.slack - known.slack || known.exit.moves - label.exit.moves) < 0) labels.set(node, label);
}
