// A question about a few moves does not pay for laying out every square of a large grid,
// so the general search goes first.
import { areaOf } from '../../model/box.js';
import { finish } from '../../search/interleave.js';
import { fieldByFlood, floodFrom } from '../general/floods.js';
import { searchBetween, searchToAny } from '../general/route.js';
import { Declined, defineMethod, routeAndDistance } from '../method.js';
import { LARGE } from '../suits.js';

// Only speed rests on these two numbers, since later methods take the questions that this one declines.

/** Even a search that meets no obstacle finds about this many squares for each move of its route. */
const SQUARES_PER_MOVE = 8n;

/** Searching this share of a grid takes about as long as laying out all of it. */
const SHARE_OF_GRID = 1 / 128;

export const shortSearch = defineMethod({
  name: 'Short search',
  needs: ['grid'],
  suits: LARGE,
  allowance: { ofBudget: 1, ofGrid: SHARE_OF_GRID },
  answers: ['distance', 'route', 'nearest', 'field', 'flood'],
  prepare: (problem) => ({
    ...routeAndDistance((ends, budget, atLeast) =>
      atLeast * SQUARES_PER_MOVE > budget.left ? new Declined() : finish(searchBetween(problem, ends, budget)),
    ),
    nearest: ({ starts, targets }, budget) =>
      starts.length + targets.length > budget.left
        ? new Declined()
        : finish(searchToAny(problem, starts, targets, budget)),
    field: (asked, budget) => (areaOf(asked.box) > budget.left ? new Declined() : fieldByFlood(problem, asked, budget)),
    flood(asked, budget) {
      // The flood stays within a square box of this side.
      const side = 2 * Number(asked.maxMoves) * (problem.traits.openLeaps?.reach ?? Infinity);
      const [width, height] = problem.traits.grid;
      return side * side > SHARE_OF_GRID * width * height ? new Declined() : floodFrom(problem, asked, budget);
    },
  }),
});
