// Joins the surroundings of two far ends by the fewest moves on the empty infinite board. The time that it takes does
// not depend on how far apart the ends are.
//
// The caller has searched round each end. It gives the exits, which are the squares by which a route can leave the
// surroundings of the start, and the entries, by which it can come into those of the target. Each has its number of
// moves from its own end. The bridge is the exit,
// the entry and the steps between them that make the whole route shortest.
//
//   u and v   The two steps whose mixture goes fastest toward the target. They are the ends of a facet: the side of the
//             convex hull of all the steps through which that direction passes. u is the one that is needed more often.
//   α and β   The coordinates of an offset that is written αu + βv. They may be fractions.
//   slack     The part of a move that a step wastes, which is 1 - α - β. It is 0 for u and v, and never negative. A
//             route's length is the target's α + β plus the slack of its steps, so least slack means fewest moves.
//
// Since u and v cost no slack, squares that differ by whole numbers of them count as one node. That leaves few nodes,
// and Dijkstra's search finds the least slack from an exit's node to an entry's. Then u and v make up the rest of the
// way. This is Gomory's group relaxation.
// It gives a lower bound, which is exact if neither count of u or v is negative.
//
// If the count of v is negative, the target lies nearly along u. The search is then repeated with only u free, so that
// squares are one node only if they differ by whole numbers of u. There is no end to such nodes, since β may have any
// size, so the search keeps to the strip between the dotted lines. `strayOf` says why that loses no route. The
// count of v was negative, so the target's β is small, and the strip is narrow however far away the target is.
//
//        β
//        │ · · · · · · · · · · · · · · · · · ·   the target's β + stray
//        │                      e  T  e          S  the start     x  an exit
//        │  x                      e             T  the target    e  an entry
//        S─────x───────────────────────────── α
//           x
//          · · · · · · · · · · · · · · · · · ·   -stray
//
// A worked case. A knight goes from (0, 0), which is the only exit, to (101, -50), which is the only entry. Then u is
// (2, -1), v is (2, 1), and the target is 50.25u + 0.25v. Two steps have an α and a β that are 0.25 modulo 1 as
// well, and so lead to the target's node:
//
//     step      α       β       slack    what is left of the way
//     (1, 2)    -0.75   1.25    0.5      51u - 1v
//     (1, -2)   1.25    -0.75   0.5      49u + 1v
//
// The first search cannot tell the two apart, and keeps (1, 2), which it tries first. That would need -1 of v. The
// second search must bring β to exactly 0.25, and does so by (1, -2) and one v. With 49 of u that is 51 moves: 50.5
// plus the slack.
//
// In the code α, β and slack are all multiplied by `unit`, which makes them whole numbers. For this case it is 4.
import { BucketQueue } from '../../math/bucket-queue.js';
import { along, cross, type Facet } from '../../math/hull.js';
import type { Budget } from '../../model/budget.js';
import { tidy, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';

/** An exit or an entry: a square as its offset from its own end, with the moves between that end and the square. */
export interface Exit {
  readonly offset: Step;
  readonly moves: number;
}

interface Bridge {
  readonly exit: Exit;
  readonly entry: Exit;
  /** The steps from the exit to the entry, each with its count. They may be taken in any order. */
  readonly runs: Run[];
}

/** A way between an end and a square: the square's α and β, counted from that end, and the slack of the way. */
interface Label {
  readonly alpha: number;
  readonly beta: number;
  readonly slack: number;
  /** The exit through which the way leads. For a way to the target it is the entry. */
  readonly exit: Exit;
  /** The last step of the way, and the label before it. The label of an exit or an entry itself has none. */
  readonly last?: { readonly parent: Label; readonly step: Step };
}

/**
 * `offset` leads from the start to the target, and `facet` is the one that it points through. The result is
 * 'unreachable' if no steps join an exit to an entry.
 * It is 'declined' if the ends are so near that the count of u is negative.
 */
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
  const [u, v] = isSwapped ? facet.toReversed() : facet;
  const [targetAlpha, targetBeta] = isSwapped ? shares.toReversed() : shares;
  const unit = cross(...facet);
  const sign = isSwapped ? -1 : 1;
  /** The α and β of an offset, by Cramer's rule. */
  const inBasis = (step: Step): Step => [sign * cross(step, v), sign * cross(u, step)];
  const remainder = (value: number): number => value - unit * Math.floor(value / unit);
  const stepsInBasis = steps.map(inBasis);

  /** `direction` is 1 for exits and -1 for entries, since the way from an entry to its end goes against its offset. */
  const labelsOf = (squares: readonly Exit[], direction: number): Label[] =>
    squares.map((exit) => {
      const [alpha, beta] = inBasis(exit.offset);
      return { alpha, beta, slack: exit.moves * unit - direction * (alpha + beta), exit };
    });
  const exitLabels = labelsOf(exits, 1);
  const entryLabels = labelsOf(entries, -1);
  const stray = strayOf([...exitLabels, ...entryLabels], stepsInBasis);

  /**
   * Dijkstra's search. It gives the way from the start, and the entry on that way's node, with the least slack in all.
   */
  function leastSlack(free: 'u and v' | 'only u'): { way: Label; entry: Label } | undefined {
    const isVFree = free === 'u and v';
    // The target's place, less any whole number of free steps.
    const shiftAlpha = Number(targetAlpha % BigInt(unit));
    const shiftBeta = Number(isVFree ? targetBeta % BigInt(unit) : targetBeta);
    const nodeOf = (alpha: number, beta: number): number =>
      remainder(alpha) + unit * (isVFree ? remainder(beta) : beta);

    const wayTo = new Map<number, Label>();
    const entryOn = new Map<number, Label>();
    for (const exit of exitLabels) keepBetter(wayTo, nodeOf(exit.alpha, exit.beta), exit);
    for (const entry of entryLabels) {
      keepBetter(entryOn, nodeOf(entry.alpha + shiftAlpha, entry.beta + shiftBeta), entry);
    }
    const queue = new BucketQueue<Label>();
    for (const way of wayTo.values()) queue.push(way.slack, way);

    let best: { way: Label; entry: Label } | undefined;
    let bestSlack = Infinity;
    for (let way = queue.pop(); way; way = queue.pop()) {
      const node = nodeOf(way.alpha, way.beta);
      const isOutdated = wayTo.get(node) !== way;
      if (isOutdated) continue;
      budget.spend(1);
      const entry = entryOn.get(node);
      if (entry && way.slack + entry.slack < bestSlack) {
        best = { way, entry };
        bestSlack = way.slack + entry.slack;
      }
      for (const [i, vector] of stepsInBasis.entries()) {
        const alpha = way.alpha + vector[0];
        const beta = way.beta + vector[1];
        const slack = way.slack + unit - vector[0] - vector[1];
        const hasStrayed = !isVFree && (beta < -stray || beta > shiftBeta + stray);
        if (hasStrayed) continue;
        const nextNode = nodeOf(alpha, beta);
        const knownSlack = wayTo.get(nextNode)?.slack ?? Infinity;
        if (slack >= knownSlack) continue;
        const next: Label = { alpha, beta, slack, exit: way.exit, last: { parent: way, step: steps[i] } };
        wayTo.set(nextNode, next);
        queue.push(slack, next);
      }
    }
    return best;
  }

  function bridgeWith(free: 'u and v' | 'only u'): Bridge | 'unreachable' | 'declined' {
    const found = leastSlack(free);
    if (!found) return 'unreachable';
    const { way, entry } = found;
    const countOfU = (targetAlpha + BigInt(entry.alpha - way.alpha)) / BigInt(unit);
    const countOfV = (targetBeta + BigInt(entry.beta - way.beta)) / BigInt(unit);
    if (countOfV < 0n && free === 'u and v') return bridgeWith('only u');
    if (countOfU < 0n) return 'declined';

    const counts = new Map([
      [u, countOfU],
      [v, countOfV],
    ]);
    for (let last = way.last; last; last = last.parent.last) counts.set(last.step, (counts.get(last.step) ?? 0n) + 1n);
    const runs = tidy(Array.from(counts, ([step, times]) => ({ steps: [step], times })));
    return { exit: way.exit, entry: entry.exit, runs };
  }

  return bridgeWith('u and v');
}

/**
 * How far the second search lets β go below 0, and above the target's β. Exactness rests on it.
 *
 * Let no exit or entry be more than W from its own end in β, and let no step change β by more than M. Take the steps of
 * any route from an exit to an entry. On the empty board they may come in any order, with the same slack, so take them
 * in this one. While β is at or below the entry's, take a step that raises it. While it is above, take one that lowers
 * it. The steps that are left always add up to the gap to the entry's β. So if none of them goes the wanted way, that
 * gap is 0 and none of them changes β.
 *
 * A step up then ends at most M above the entry, and a step down ends less than M below it. So β never leaves the range
 * from the exit to the entry by more than M. The target's β is not negative, so that range lies within W of the range
 * from 0 to the target's β. A stray of W + M is therefore enough.
 */
function strayOf(exitsAndEntries: readonly Label[], stepsInBasis: readonly Step[]): number {
  const widest = exitsAndEntries.reduce((most, { beta }) => Math.max(most, Math.abs(beta)), 0);
  const longestStep = Math.max(...stepsInBasis.map(([, beta]) => Math.abs(beta)));
  return widest + longestStep;
}

/**
 * Keeps for a node the label with the least slack. Of two with equal slack it keeps the one with more moves, which is
 * further toward the other end. The caller must fit the bridge's moves round the obstacles near the ends, and a shorter
 * bridge is likelier to fit.
 */
function keepBetter(labels: Map<number, Label>, node: number, label: Label): void {
  const known = labels.get(node);
  const isBetter =
    !known || label.slack < known.slack || (label.slack === known.slack && label.exit.moves > known.exit.moves);
  if (isBetter) labels.set(node, label);
}
