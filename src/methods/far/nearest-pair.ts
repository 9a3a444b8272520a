// The nearest pair of a start and a target, by branch and bound. No pair is nearer than it is on an open board.
import { compare } from '../../math/bigint.js';
import { relaxed } from '../../model/problem.js';
import { lengthOf } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import { Clusters } from '../../search/clusters.js';
import { defineMethod, type Trip } from '../method.js';
import { LARGE } from '../suits.js';

/** On a grid each route may take a flood, and one flood from all the starts costs about as much as this many. */
const ROUTES_ON_GRID = 4;

interface CandidatePair {
  readonly from: Point;
  readonly to: Point;
  /** Their distance on the open board. */
  readonly bound: bigint;
}

export const nearestPair = defineMethod({
  name: 'Nearest pair',
  needs: ['openLeaps'],
  suits: LARGE,
  allowance: { ofBudget: 1, ofGrid: 1 / 64 },
  answers: ['nearest'],
  prepare(problem, pathfinder) {
    const open = pathfinder.of(relaxed(problem));
    return {
      nearest({ starts, targets }, budget) {
        const clusters = new Clusters(starts, targets, problem.traits.openLeaps.steps);

        /** The pairs whose bound is under a limit, which may fall meanwhile. */
        function* candidatesUnder(limit: () => bigint | undefined): Generator<CandidatePair> {
          for (const [from, to] of clusters.pairsUnder(limit, budget)) {
            const bound = open.distance(from, to, budget);
            if (bound !== undefined && bound < (limit() ?? Infinity)) yield { from, to, bound };
          }
        }

        let likeliest: CandidatePair | undefined;
        for (const candidate of candidatesUnder(() => likeliest?.bound)) likeliest = candidate;
        if (!likeliest) return 'unreachable';

        let best: Trip | undefined;
        let fewest: bigint | undefined;
        function consider({ from, to, bound }: CandidatePair): void {
          if (bound >= (fewest ?? Infinity)) return;
          if (problem.traits.grid) budget.spend(budget.limit / (ROUTES_ON_GRID + 1));
          const runs = pathfinder.route(from, to, budget);
          if (!runs || lengthOf(runs) >= (fewest ?? Infinity)) return;
          best = { from, to, runs };
          fewest = lengthOf(runs);
        }

        consider(likeliest);
        if (fewest === likeliest.bound) return best as Trip;
        const { from, to } = likeliest;
        const others = [...candidatesUnder(() => fewest)].filter((other) => other.from !== from || other.to !== to);
        others.sort((a, b) => compare(a.bound, b.bound)).forEach(consider);
        return best ?? 'unreachable';
      },
    };
  },
});
