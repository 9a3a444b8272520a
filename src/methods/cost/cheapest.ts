// Cheapest routes on a grid whose squares have costs. Costs change between questions, so no fact about them is a trait.
// A method that relies on such a fact checks it at each question, and declines if it does not hold.
import type { EightWays } from '../../model/eight-ways.js';
import type { GridRule } from '../../model/padded-board.js';
import { reverse } from '../../model/rule.js';
import type { UnitCosts } from '../../model/unit-costs.js';
import { waysByDijkstra } from '../../search/cost/backwards.js';
import { waysByBands } from '../../search/cost/bands.js';
import { Dijkstra } from '../../search/cost/dijkstra.js';
import { FirstFoundSearch } from '../../search/cost/first-found.js';
import type { PricedPath } from '../../search/cost/frontier.js';
import { waysByJumps } from '../../search/cost/jump-flood.js';
import { routeByJumps } from '../../search/cost/jump-points.js';
import { LeapSearch } from '../../search/cost/leap-search.js';
import { gaugesOf, TowardTargets } from '../../search/cost/orders.js';
import { isRide } from '../../search/cost/rides.js';
import { targetsOf } from '../../search/cost/targets.js';
import { cheapestBySearch, reachBySearch, waysBySearch } from '../general/costs.js';
import { Declined, defineMethod, type Asked, type Method } from '../method.js';

const jumpPoints = defineMethod({
  name: 'Jump points',
  needs: ['costs', 'eightWays'],
  answers: ['cheapest', 'toward'],
  prepare({ piece, traits: { costs, eightWays } }) {
    const rules = costs.board.gridRules(piece.rules);
    const gauges = gaugesOf(rules);
    /** The costs of a straight and a diagonal move, if the open squares all have one cost and that cost is not 0. */
    function evenMoveCosts(): EightWays | undefined {
      const price = costs.least();
      const isEven = price > 0 && shareAtLeastCost(costs) === 1;
      return isEven ? { straight: price * eightWays.straight, diagonal: price * eightWays.diagonal } : undefined;
    }
    return {
      cheapest({ starts, targets: cells }) {
        const moveCosts = evenMoveCosts();
        if (!moveCosts) return new Declined();
        const targets = targetsOf(costs, cells);
        const order = new TowardTargets(costs.board, targets, gauges, costs.least());
        return routeByJumps(costs, moveCosts, { starts, targets, order });
      },
      toward({ targets }) {
        const moveCosts = evenMoveCosts();
        return moveCosts ? waysByJumps(costs, moveCosts, rules, targets) : new Declined();
      },
    };
  },
});

/** On a map of up to this many squares, a search with no guide is soon over. Only speed rests on it. */
const SMALL_MAP = 2500;

/**
 * A*'s estimate takes each square to have the least cost, so it guides well only if most do. Only speed rests on it.
 */
const SHARE_THAT_GUIDES = 1 / 2;

const briefAStar = defineMethod({
  name: 'Brief A* by cost',
  needs: ['costs', 'plainRules'],
  suits: {
    when: 'The map has more than 2,500 squares, and each rule costs 1 and does not ride',
    test({ piece, traits: { grid = [0, 0], equalMoves } }) {
      const [width, height] = grid;
      return width * height > SMALL_MAP && equalMoves && piece.rules.every(({ range }) => range === 1);
    },
  },
  // A* takes several times as long over a square as the next two methods, so it may visit only a small share of the
  // map. Only speed rests on that share.
  allowance: { ofBudget: 1, ofGrid: 1 / 64 },
  answers: ['cheapest'],
  prepare({ piece, traits: { costs } }) {
    const findRoute = aStar(costs, costs.board.gridRules(piece.rules));
    const isWellGuided = (): boolean => costs.least() > 0 && shareAtLeastCost(costs) > SHARE_THAT_GUIDES;
    return { cheapest: (asked, budget) => (isWellGuided() ? findRoute(asked, budget.left) : new Declined()) };
  },
});

const cheapestLeaps = defineMethod({
  name: 'Leaps by cost',
  needs: ['costs', 'leaps', 'equalMoves'],
  answers: ['cheapest'],
  prepare({ traits: { costs, leaps } }) {
    const search = new LeapSearch(costs, leaps.steps);
    return {
      cheapest: ({ starts, targets }) =>
        costs.least() === 0 ? new Declined() : search.route(starts, targetsOf(costs, targets)),
    };
  },
});

const firstFound = defineMethod({
  name: 'Equal moves by cost',
  needs: ['costs', 'plainRules', 'equalMoves'],
  answers: ['cheapest', 'reach'],
  prepare({ piece, traits: { costs } }) {
    const search = new FirstFoundSearch(costs, costs.board.gridRules(piece.rules));
    return {
      cheapest: ({ starts, targets }) => search.route(starts, targetsOf(costs, targets)),
      reach({ starts, maxCost, visit }) {
        search.reach(starts, maxCost, visit);
        return 'done';
      },
    };
  },
});

const cheapestByRules = defineMethod({
  name: 'Rules by cost',
  needs: ['costs', 'plainRules'],
  answers: ['cheapest', 'reach', 'toward'],
  prepare({ piece, traits: { costs } }) {
    const rules = costs.board.gridRules(piece.rules);
    const reversedRules = costs.board.gridRules(piece.rules.map(reverse));
    const findRoute = aStar(costs, rules);
    const search = new Dijkstra(costs, rules);
    const cheapestRule = Math.min(...piece.rules.map(({ cost = 1 }) => cost));
    return {
      cheapest: (asked) => findRoute(asked, Infinity),
      reach({ starts, maxCost, visit }) {
        search.reach(starts, maxCost, cheapestRule * costs.least(), visit);
        return 'done';
      },
      toward({ targets }) {
        const cheapestMove = cheapestRule * costs.least();
        const hasBands = cheapestMove > 0 && cheapestMove < Infinity && !rules.some(isRide);
        return hasBands
          ? waysByBands(costs, reversedRules, targets, cheapestMove)
          : waysByDijkstra(costs, reversedRules, targets);
      },
    };
  },
});

/** It needs only the model's moves, so it is right for every kind of rule. */
const generalByCost = defineMethod({
  name: 'General search by cost',
  needs: ['costs'],
  answers: ['cheapest', 'reach', 'toward'],
  prepare: (problem) => ({
    cheapest: (asked) => cheapestBySearch(problem, asked),
    reach: (asked) => reachBySearch(problem, asked),
    toward: (asked) => waysBySearch(problem, asked),
  }),
});

/** The rows that answer questions about costs, in order. A terrain needs no others, which keeps a game's bundle small. */
export const COST_METHODS: readonly Method[] = [
  jumpPoints,
  briefAStar,
  cheapestLeaps,
  firstFound,
  cheapestByRules,
  generalByCost,
];

type RouteFinder = (asked: Asked<'cheapest'>, mostSquares: number) => PricedPath | 'unreachable' | Declined;

function aStar(costs: UnitCosts, rules: readonly GridRule[]): RouteFinder {
  const search = new Dijkstra(costs, rules);
  const gauges = gaugesOf(rules);
  return ({ starts, targets }, mostSquares) => {
    const order = new TowardTargets(costs.board, targetsOf(costs, targets), gauges, costs.least());
    const answer = search.route(starts, targets, order, mostSquares);
    return answer === 'too far' ? new Declined() : answer;
  };
}

/** Of the squares that are open to the unit, the share that have its least cost. It is 0 if none is open. */
function shareAtLeastCost(costs: UnitCosts): number {
  const openSquares = costs.map.freeSquares - costs.countOf(Infinity);
  return openSquares === 0 ? 0 : costs.countOf(costs.least()) / openSquares;
}
