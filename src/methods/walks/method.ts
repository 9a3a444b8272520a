import { isKnownPrime, raise } from '../../math/primes.js';
import { LARGEST_USEFUL, type Budget } from '../../model/budget.js';
import { shorten, type KnightpathError } from '../../model/errors.js';
import type { Rule } from '../../model/step.js';
import type { Method } from '../method.js';
import { graphOf } from './graph.js';
import { plansFor } from './plans.js';

/** With nothing in the way and no target, every choice of steps is a walk. */
export const openWalks: Method<'leaps' | 'empty' | 'infinite'> = {
  name: 'Open walks',
  needs: ['leaps', 'empty', 'infinite'],
  prepare: ({ traits }) => ({
    countWalks(starts, to, moves, arithmetic) {
      if (to) return 'declined';
      const [choices, { modulus }] = [traits.leaps.steps.length, arithmetic];
      if (modulus !== undefined) {
        return arithmetic.reduce(BigInt(starts.length) * raise(BigInt(choices), moves, modulus));
      }
      if (choices === 1) return BigInt(starts.length);
      arithmetic.checkSize(Math.ceil(Number(moves) * Math.log10(choices)), 'about');
      return BigInt(starts.length) * BigInt(choices) ** moves;
    },
  }),
};

export const transferMatrix: Method<'grid'> = {
  name: 'Transfer matrix',
  needs: ['grid'],
  prepare: (problem, pathfinder) => ({
    countWalks(starts, to, moves, arithmetic, budget) {
      const plans = plansFor(moves, arithmetic.modulus);
      const costsOf = (squares: number, edges: number): number[] => plans.map((plan) => plan.cost(squares, edges));
      const isTooLarge = (squares: number, edges: number): boolean =>
        edges > 0 && squares + edges / 8 + Math.min(...costsOf(squares, edges)) > budget.left;
      const graph = graphOf(problem, starts, Number(moves), pathfinder.budget(), isTooLarge);
      if (!graph) {
        // Layers hold only the squares in use. They are few if walks cannot turn back, or have no time to.
        const [width, height] = problem.traits.grid;
        if (goesOneWay(problem.piece.rules) || (to && moves <= width + height)) return 'declined';
        throw tooManyWalks(moves, arithmetic.modulus, budget);
      }
      const end = to && graph.squares.find(Number(to[0]), Number(to[1]));
      if (end === -1 || graph.landings.length === 0) return 0n;
      const costs = costsOf(graph.squares.size, graph.landings.length);
      return arithmetic.reduce(plans[costs.indexOf(Math.min(...costs))].count(graph, end));
    },
  }),
};

/** Whether all steps are less than half a turn anticlockwise from one of them, so that no walk comes back. */
function goesOneWay(rules: readonly Rule[]): boolean {
  return rules.some(({ step: [x, y] }) =>
    rules.every(({ step: [dx, dy] }) => (x * dy - y * dx || x * dx + y * dy) > 0),
  );
}

function tooManyWalks(moves: bigint, modulus: bigint | undefined, budget: Budget): KnightpathError {
  const prime = 'a prime modulo (--modulo), such as 1000000007, which reaches further';
  const advice = modulus !== undefined && isKnownPrime(modulus) ? 'fewer moves or squares' : prime;
  // Without a shortcut each move takes a square at least.
  const raise = moves <= LARGEST_USEFUL || modulus !== undefined ? ', or raise maxVisited (--max-visited)' : '';
  return budget.refusal(
    `Counting walks of ${shorten(String(moves))} moves on this board is over the limit of ${budget.limit} squares. ` +
      `Ask with ${advice}${raise}.`,
  );
}
