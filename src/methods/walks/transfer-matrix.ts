// Counts walks on the graph of the squares that they can use, in the cheapest of the ways in plans.ts.
import { isKnownPrime } from '../../math/primes.js';
import { graphOf } from '../../search/walk-graph.js';
import { squaresInReach } from '../general/foresight.js';
import { Declined, defineMethod } from '../method.js';
import { plansFor, type CountingPlan } from './plans.js';

/** A prime that users often count modulo. It stands for any prime, in judging whether a refusal should advise one. */
const USUAL_PRIME = 1_000_000_007n;

/** Listing this many moves takes as long as visiting a square. Only which questions are refused rests on it. */
const EDGES_PER_SQUARE = 8;

export const transferMatrix = defineMethod({
  name: 'Transfer matrix',
  needs: ['grid'],
  answers: ['countWalks'],
  prepare: (problem, pathfinder) => ({
    countWalks({ starts, to, moves, arithmetic }, budget) {
      const { modulus } = arithmetic;
      const plans = plansFor(moves, modulus);
      // The graph is given up as soon as counting on the part that is listed would cost more than the budget.
      let meanEdges = 0;
      const graph = graphOf(problem, starts, Number(moves), pathfinder.budget(), (squares, edges, listed) => {
        meanEdges = edges / listed;
        return edges > 0 && leastCost(plans, squares, edges) > budget.left;
      });
      if (!graph) {
        const squares = squaresInReach(problem, starts, moves);
        const needOf = (ways: CountingPlan[]): number => leastCost(ways, squares, meanEdges * squares);
        const hasPrime = modulus !== undefined && isKnownPrime(modulus);
        const wouldNeedModulo = hasPrime ? undefined : needOf(plansFor(moves, USUAL_PRIME));
        return new Declined({ wouldNeed: needOf(plans), wouldNeedModulo });
      }

      const end = to && graph.squares.find(Number(to[0]), Number(to[1]));
      const edges = graph.moves.to.length;
      const isTargetOutOfReach = end === -1;
      if (isTargetOutOfReach || edges === 0) return 0n;
      const costs = plans.map((plan) => plan.cost(graph.squares.size, edges));
      const cheapest = plans[costs.indexOf(Math.min(...costs))];
      return arithmetic.reduce(cheapest.count(graph, end));
    },
  }),
});

/** What it takes to list a graph, and then to count on it. */
function leastCost(plans: readonly CountingPlan[], squares: number, edges: number): number {
  return squares + edges / EDGES_PER_SQUARE + Math.min(...plans.map((plan) => plan.cost(squares, edges)));
}
