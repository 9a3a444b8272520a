// Lower bounds on the moves that any piece needs for an offset, from how far a step can gain in each of 8 directions.
// Gain alone is a few moves short for most leapers, which would cost A* a whole region for each move. So in the
// direction that binds, the bound adds the gain that must be given up to land on the right x and y modulo a period.
import type { Step } from '../../model/step.js';

/** At most the moves for an offset, and at most 1 more than its value after any step. Infinity if none would do. */
export type LowerBound = (dx: number, dy: number) => number;

/** The sides of every leaper's octagon face these ways. */
const FACING_X = [1, 1, 0, -1, -1, -1, 0, 1];
const FACING_Y = [0, 1, 1, 1, 0, -1, -1, -1];

/** The most remainders, times steps, that a table of losses is built for. */
const LARGEST_TABLE = 2 ** 16;

/** Gives, for the offset between the ends of a route, the bound that is sharpest along it. */
export function lowerBounds(steps: readonly Step[]): (dx: number, dy: number) => LowerBound {
  const gain = (side: number, dx: number, dy: number): number => FACING_X[side] * dx + FACING_Y[side] * dy;
  const best = FACING_X.map((_, side) => steps.reduce((most, step) => Math.max(most, gain(side, ...step)), 0));
  const bounds: LowerBound[] = [];

  function boundFacing(main: number): LowerBound {
    const lossOf = (step: Step): number => best[main] - gain(main, ...step);
    // Two steps that lose nothing can, between them, shift x or y alone by their determinant.
    const [first, second] = steps.filter((step) => lossOf(step) === 0);
    const determinant = second ? Math.abs(first[0] * second[1] - first[1] * second[0]) : 0;
    const period = determinant > 0 && determinant ** 2 * steps.length <= LARGEST_TABLE ? determinant : 2;
    const losses = leastLosses(steps, lossOf, period);
    return (dx, dy) => {
      const loss = losses[remainderOf(dx, dy, period)];
      let moves = 0;
      for (let side = 0; side < best.length; side++) {
        const needed = gain(side, dx, dy) + (side === main ? loss : 0);
        if (needed > best[side] * moves) moves = Math.ceil(needed / best[side]);
      }
      return moves;
    };
  }

  return (dx, dy) => {
    const needs = best.map((most, side) => (most > 0 ? gain(side, dx, dy) / most : 0));
    const main = needs.indexOf(Math.max(...needs));
    return (bounds[main] ??= boundFacing(main));
  };
}

function remainderOf(dx: number, dy: number, period: number): number {
  return (dy - period * Math.floor(dy / period)) * period + dx - period * Math.floor(dx / period);
}

/** For each remainder of an offset, the least total loss of any steps that add up to it. */
function leastLosses(steps: readonly Step[], lossOf: (step: Step) => number, period: number): Float64Array {
  const losses = new Float64Array(period * period).fill(Infinity);
  losses[0] = 0;
  const improved = new Set([0]);
  for (const at of improved) {
    improved.delete(at);
    for (const step of steps) {
      const next = remainderOf((at % period) + step[0], Math.floor(at / period) + step[1], period);
      if (losses[at] + lossOf(step) >= losses[next]) continue;
      losses[next] = losses[at] + lossOf(step);
      improved.add(next);
    }
  }
  return losses;
}
