// The nearest pair of a start and a target, by branch and bound. No pair is nearer than it is on an open board, so that
// distance is the bound. The pair with the least bound is tried first, and then each pair whose bound could beat it.
import { compare } from '../../math/bigint.js';
import { relaxed } from '../../model/problem.js';
import { lengthOf } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import { Clusters } from '../../search/clusters.js';
import { defineMethod, type Trip } from '../method.js';
import { LARGE } from '../suits.js';

/** On a grid, this many routes cost about as much as one flood from all the starts. Only speed rests on it. */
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

        /**
         * The pairs whose bound is under a limit. The limit may fall while they are listed, and undefined is no limit.
         */
        function* candidatesUnder(limit: () => bigint | undefined): Generator<CandidatePair> {
          for (const [from, to] of clusters.pairsUnder(limit, budget)) {
            const bound = open.distance(from, to, budget);
            if (bound !== undefined && bound < (limit() ?? Infinity)) yield { from, to, bound };
          }
        }

        // Each candidate lowers the limit, so the last one has the least bound.
        let likeliest: CandidatePair | undefined;
        for (const candidate of candidatesUnder(() => likeliest?.bound)) likeliest = candidate;
        if (!likeliest) return 'unreachable';

        let best: Trip | undefined;
        let fewestMoves: bigint | undefined;
        function consider({ from, to, bound }: CandidatePair): void {
          if (bound >= (fewestMoves ?? Infinity)) return;
          // Floods of a grid charge the budget nothing, so this is what makes the method give way after a few routes.
          if (problem.traits.grid) budget.spend(budget.limit / (ROUTES_ON_GRID + 1));
          const runs = pathfinder.route(from, to, budget);
          if (!runs || lengthOf(runs) >= (fewestMoves ?? Infinity)) return;
          best = { from, to, runs };
          fewestMoves = lengthOf(runs);
        }

        consider(likeliest);
        if (fewestMoves === likeliest.bound) return best as Trip;
        const { from, to } = likeliest;
        const others = [...candidatesUnder(() => fewestMoves)].filter(
          (other) => other.from !== from || other.to !== to,
        );
        others.sort((a, b) => compare(a.bound, b.bound)).forEach(consider);
        return best ?? 'unreachable';
      },
    };
  },
});
