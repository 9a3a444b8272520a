// Whether some walk has exactly so many moves. The moves beyond the distance are spare, and must be spent somehow. For
// most pieces it matters only whether their number is odd or even.
import { hasMove, hasRide, isRide } from '../../model/plain-moves.js';
import { afterStep } from '../../model/run.js';
import { searchParity } from '../general/walks.js';
import { Declined, defineMethod } from '../method.js';

/** If every move changes colour, all walks between two squares have the same parity. */
export const twoColours = /* @__PURE__ */ defineMethod({
  name: 'Two colours',
  needs: ['changesColour'],
  answers: ['reachesIn', 'reachesInEven'],
  prepare: () => ({
    reachesIn: ({ distance, moves }) => ((moves - distance) % 2n === 0n ? new Declined() : false),
    reachesInEven: () => false,
  }),
});

/**
 * A move and its undoing spend two spare moves. Riding two steps out in one move, and back in two moves, spends three.
 */
export const toAndFro = /* @__PURE__ */ defineMethod({
  name: 'To and fro',
  needs: ['plainRules', 'symmetric'],
  answers: ['reachesIn', 'reachesInEven'],
  prepare: (problem, pathfinder) => ({
    reachesIn({ from, to, distance, moves }) {
      const spare = moves - distance;
      if (spare % 2n === 0n) return hasMove(problem, from);
      if (spare >= 3n && hasRide(problem, from)) return true;
      // A ride on the way can be made as two moves, which spends one spare move.
      const canRide = problem.piece.rules.some(({ range }) => range > 1);
      const steps = canRide ? pathfinder.route(from, to)?.flatMap((run) => run.steps) : [];
      const ridesOnTheWay = steps?.some((step) => isRide(problem, afterStep([0n, 0n], step)));
      return ridesOnTheWay ? true : new Declined();
    },
    reachesInEven: ({ from }) => (hasRide(problem, from) ? true : new Declined()),
  }),
});

/**
 * To spend an odd number of spare moves, any walk will do that spends an odd number and no more. Going to and fro
 * spends the rest.
 */
export const parityFlood = /* @__PURE__ */ defineMethod({
  name: 'Flood by parity',
  needs: ['symmetric'],
  answers: ['reachesIn'],
  prepare: (_, pathfinder) => ({
    reachesIn(asked, budget) {
      const spare = asked.moves - asked.distance;
      return spare % 2n === 1n ? searchParity(pathfinder, asked, Number(spare), budget) : new Declined();
    },
  }),
});
