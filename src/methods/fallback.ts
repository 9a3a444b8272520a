// The general search takes whatever the other methods decline. It needs only the model's moves, so it is right for
// every kind of rule. Traits merely guide it, or tell it early that its budget cannot be enough.
import { movesFrom } from '../model/moves.js';
import { finish } from '../search/interleave.js';
import { countRoutesByLayers, countWalksByLayers } from './general/counts.js';
import { fieldByFlood, floodFrom } from './general/floods.js';
import { routeBySearch, searchToAny } from './general/route.js';
import { searchExactly, searchParity } from './general/walks.js';
import { countWithinByFlood } from './general/within.js';
import { defineMethod, routeAndDistance } from './method.js';
import { routesByFlood } from './routes/by-flood.js';

export const generalSearch = defineMethod({
  name: 'General search',
  needs: [],
  answers: [
    'distance',
    'route',
    'nearest',
    'routes',
    'movesFrom',
    'field',
    'flood',
    'reachesIn',
    'reachesInEven',
    'countWithin',
    'countRoutes',
    'countWalks',
  ],
  prepare: (problem, pathfinder) => ({
    ...routeAndDistance((ends, budget, atLeast) => routeBySearch(problem, ends, budget, atLeast)),
    nearest: ({ starts, targets }, budget) => finish(searchToAny(problem, starts, targets, budget)),
    routes: (first, budget) => routesByFlood(pathfinder, first, budget),
    movesFrom: ({ from }, budget) => movesFrom(problem, from, budget),
    field: (asked, budget) => fieldByFlood(problem, asked, budget),
    flood: (asked, budget) => floodFrom(problem, asked, budget),
    reachesIn: (asked, budget) => searchExactly(pathfinder, asked, budget),
    reachesInEven: (ends, budget) => searchParity(pathfinder, ends, Infinity, budget),
    countWithin: (asked, budget) => countWithinByFlood(pathfinder, asked, budget),
    // This gets a fresh budget. Inclusion-exclusion may have spent a whole one on a count that is cheap by layers.
    countRoutes: (asked) => countRoutesByLayers(pathfinder, asked, pathfinder.budget()),
    countWalks: (asked, budget) => countWalksByLayers(problem, asked, budget),
  }),
});
