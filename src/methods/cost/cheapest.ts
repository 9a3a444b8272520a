// Cheapest routes on a grid whose squares have costs.
import { Dijkstra } from '../../search/cost/dijkstra.js';
import { LeapSearch, targetsOf } from '../../search/cost/leap-search.js';
import { Declined, defineMethod } from '../method.js';

export const cheapestLeaps = defineMethod({
  name: 'Leaps by cost',
  needs: ['costs', 'leaps'],
  answers: ['cheapest'],
  prepare({ traits: { costs, leaps } }) {
    const search = new LeapSearch(costs, leaps.steps);
    return {
      // Costs change between questions, so whether one is 0 is no trait.
      cheapest: ({ starts, targets }) =>
        costs.leastCost() === 0 ? new Declined() : (search.path(starts, targetsOf(costs, targets)) ?? 'unreachable'),
    };
  },
});

export const cheapestRides = defineMethod({
  name: 'Rules by cost',
  needs: ['costs', 'plainRules'],
  answers: ['cheapest', 'reach'],
  prepare({ piece, traits: { costs } }) {
    const search = new Dijkstra(costs, costs.board.gridRules(piece.rules));
    return {
      cheapest({ starts, targets }) {
        const { first, last, price } = targetsOf(costs, targets);
        let best = { cost: Infinity, moves: 0, entry: 0 };
        const isBetter = (cost: number, moves: number): boolean =>
          cost < best.cost || (cost === best.cost && moves < best.moves);
        search.run(starts, {
          arrive(cell, cost, moves, entry) {
            const isTarget = cell >= first && cell <= last && targets.has(cell);
            if (isTarget && isBetter(cost, moves)) best = { cost, moves, entry };
          },
          isMet: (cost, moves) => !isBetter(cost + price, moves + 1),
        });
        return best.entry === 0 ? 'unreachable' : search.pathTo(best.entry);
      },
      reach({ starts, maxCost, visit }) {
        const leastCost = costs.leastCost();
        search.run(starts, {
          arrive(cell, cost) {
            if (cost <= maxCost) visit(cell, cost);
          },
          isMet: (cost) => cost + leastCost > maxCost,
        });
        return 'done';
      },
    };
  },
});
