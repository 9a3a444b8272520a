// Finds the pairs of a start and a target that may be near each other, without looking at all pairs.
//
// Each list is halved again and again, as in a k-d tree. No move gains more in a direction than the piece's best step
// does, so the gap between two clusters in that direction bounds the moves between any two of their squares.
import { compare, max, min } from '../math/bigint.js';
import { bigDot, dot } from '../math/hull.js';
import type { Budget } from '../model/budget.js';
import type { Point } from '../model/square.js';
import type { Step } from '../model/step.js';

/** The sides of every leaper's octagon face along these lines. */
const AXES: readonly Step[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** Comparing two clusters takes about this long, in squares of the budget. No answer rests on it. */
const COST_OF_COMPARING = 1 / 4;

class Cluster {
  readonly squares: readonly Point[];
  /** The least and greatest value along each axis. */
  readonly spans: readonly { readonly low: bigint; readonly high: bigint }[];
  #halves: readonly Cluster[] | undefined;

  constructor(squares: readonly Point[]) {
    this.squares = squares;
    this.spans = AXES.map((axis) => {
      const values = squares.map((square) => bigDot(axis, square));
      return { low: values.reduce(min), high: values.reduce(max) };
    });
  }

  /** The two parts of the cluster, cut across its longer side. They are made when they are first needed. */
  get halves(): readonly Cluster[] {
    if (this.#halves) return this.#halves;
    const [width, height] = this.spans.map(({ low, high }) => high - low);
    const axis = width >= height ? 0 : 1;
    const sorted = this.squares.toSorted((a, b) => compare(a[axis], b[axis]));
    const middle = sorted.length >> 1;
    this.#halves = [new Cluster(sorted.slice(0, middle)), new Cluster(sorted.slice(middle))];
    return this.#halves;
  }
}

interface ClusterPair {
  readonly starts: Cluster;
  readonly targets: Cluster;
  /** No start is fewer moves from any target. */
  readonly bound: bigint;
}

export class Clusters {
  readonly #starts: Cluster;
  readonly #targets: Cluster;
  /** The most that a step gains forward and backward along each axis. */
  readonly #gains: readonly { readonly forward: bigint; readonly backward: bigint }[];

  constructor(starts: readonly Point[], targets: readonly Point[], steps: readonly Step[]) {
    this.#starts = new Cluster(starts);
    this.#targets = new Cluster(targets);
    this.#gains = AXES.map((axis) => {
      const gains = steps.map((step) => dot(axis, step));
      return { forward: BigInt(Math.max(0, ...gains)), backward: -BigInt(Math.min(0, ...gains)) };
    });
  }

  /**
   * Yields every pair that is fewer than `limit()` moves apart, and perhaps others. The caller may lower the limit as
   * it goes. Nearer pairs tend to come first.
   */
  *pairsUnder(limit: () => bigint | undefined, budget: Budget): Generator<[from: Point, to: Point]> {
    const stack = this.#paired(this.#starts, this.#targets);
    for (let pair = stack.pop(); pair; pair = stack.pop()) {
      const { starts, targets, bound } = pair;
      budget.spend(COST_OF_COMPARING);
      if (bound >= (limit() ?? Infinity)) continue;
      if (starts.squares.length === 1 && targets.squares.length === 1) {
        yield [starts.squares[0], targets.squares[0]];
        continue;
      }
      const parts =
        starts.squares.length > targets.squares.length
          ? starts.halves.flatMap((half) => this.#paired(half, targets))
          : targets.halves.flatMap((half) => this.#paired(starts, half));
      stack.push(...parts.sort((a, b) => compare(b.bound, a.bound)));
    }
  }

  /** The pair of two clusters as a list of one. The list is empty if the piece cannot go in the targets' direction. */
  #paired(starts: Cluster, targets: Cluster): ClusterPair[] {
    let bound = 0n;
    for (let axis = 0; axis < AXES.length; axis++) {
      const ahead = targets.spans[axis].low - starts.spans[axis].high;
      const behind = starts.spans[axis].low - targets.spans[axis].high;
      const gap = max(ahead, behind);
      if (gap <= 0n) continue;
      const gain = ahead > 0n ? this.#gains[axis].forward : this.#gains[axis].backward;
      if (gain === 0n) return [];
      bound = max(bound, (gap + gain - 1n) / gain);
    }
    return [{ starts, targets, bound }];
  }
}
