// Counts and lists a rider's shortest routes where they have two or three moves, on a board of any size.
import type { Budget } from '../../model/budget.js';
import { moveChecker } from '../../model/moves.js';
import { isFree } from '../../model/problem.js';
import { lengthOf, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import { Declined, defineMethod, type Ends } from '../method.js';
import { LARGE } from '../suits.js';
import { familiesOf, type Family } from './ride-families.js';
import { runsThrough } from './riders.js';

type FiniteFamily = Family & { readonly first: bigint; readonly last: bigint };

/** Checking a route takes about as long as visiting this many squares. Exactness does not rest on it. */
const COST_OF_CHECKING = 16;

export const riderRoutes = defineMethod({
  name: 'Families of rides',
  needs: ['simpleRides'],
  suits: LARGE,
  answers: ['countRoutes', 'routes'],
  prepare(problem, pathfinder) {
    const { board, piece, traits } = problem;
    // Each line has one rule each way. The rule that points right, or straight up, stands for both.
    const lines = piece.rules.filter(({ step: [dx, dy] }) => dx > 0 || (dx === 0 && dy > 0));
    const checkMove = moveChecker(problem);

    /**
     * The families that hold all shortest routes. On an empty board they hold nothing else: a route with a ride of
     * length 0 would be shorter than the distance, so there is none.
     */
    function shortestFamilies(ends: Ends, distance: bigint, budget: Budget): FiniteFamily[] | 'infinite' | Declined {
      const rides = Number(distance);
      if (rides !== 2 && rides !== 3) return new Declined();
      const families = familiesOf(board, lines, ends, rides, budget);
      if (!families) return new Declined();
      if (families.every(isFinite)) return families;
      // Obstacles may stop all but a few routes of an endless family.
      return traits.empty ? 'infinite' : new Declined();
    }

    /** The routes of the families that meet no obstacle. The search for each next route has a budget of its own. */
    function* clearRoutes(families: readonly FiniteFamily[]): Generator<Point[]> {
      let budget = pathfinder.budget();
      for (const { first, last, stopsAt } of families) {
        for (let t = first; t <= last; t++) {
          const stops = stopsAt(t);
          if (!traits.empty && !isClear(stops, budget)) continue;
          yield stops;
          budget = pathfinder.budget();
        }
      }
    }

    function isClear(stops: readonly Point[], budget: Budget): boolean {
      budget.spend(COST_OF_CHECKING);
      if (!stops.every((stop) => isFree(problem, stop))) return false;
      return stops.slice(1).every((landing, ride) => checkMove(stops[ride], landing) === 'legal');
    }

    return {
      countRoutes({ from, to, distance, arithmetic }, budget) {
        const families = shortestFamilies({ from, to }, distance, budget);
        if (!Array.isArray(families)) return families;
        const onEmptyBoard = families.reduce((sum, { first, last }) => sum + last - first + 1n, 0n);
        if (traits.empty) return arithmetic.reduce(onEmptyBoard);
        const wouldNeed = COST_OF_CHECKING * Number(onEmptyBoard);
        if (wouldNeed > budget.left) return new Declined({ wouldNeed });
        return arithmetic.reduce(BigInt([...clearRoutes(families)].length));
      },
      routes({ from, to, runs }, budget) {
        const families = shortestFamilies({ from, to }, lengthOf(runs), budget);
        return Array.isArray(families) ? routesOtherThan(runs, clearRoutes(families)) : families;
      },
    };
  },
});

function* routesOtherThan(known: readonly Run[], routes: Iterable<Point[]>): Generator<Run[]> {
  for (const stops of routes) {
    const runs = runsThrough(stops);
    if (movesAsText(runs) !== movesAsText(known)) yield runs;
  }
}

/** One route has one text, however its moves are grouped into runs. */
function movesAsText(runs: readonly Run[]): string {
  return String(runs.flatMap(({ steps, times }) => Array<unknown>(Number(times)).fill(steps)));
}

function isFinite(family: Family): family is FiniteFamily {
  return family.first !== undefined && family.last !== undefined;
}
