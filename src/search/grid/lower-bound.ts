// Lower bounds on the moves that a leaping piece needs for an offset, to guide A*.
//
// A step's gain in a direction is how far it goes that way, and its loss is how much less that is than the best step's
// gain. In each of 8 directions, the offset's gain divided by the best gain bounds the moves. For most leapers that is
// a few moves short, and each missing move would cost A* a whole region. So in the main direction, which gives the
// highest bound, it adds the least loss of any steps that land on the right x and y modulo a period.
//
// For the knight and the offset (8, 1), the best gain along x is 2, which gives 4 moves. But steps that add up to (0,
// 1) modulo 4 lose at least 2, so the bound is (8 + 2) / 2 = 5 moves.
import type { Step } from '../../model/step.js';

/** No route for the offset has fewer moves, and no step lowers the bound by more than 1. Infinity means no route. */
export type LowerBound = (dx: number, dy: number) => number;

/** The sides of every leaper's octagon face these ways. */
const FACING_X = [1, 1, 0, -1, -1, -1, 0, 1];
const FACING_Y = [0, 1, 1, 1, 0, -1, -1, -1];

/**
 * The most remainders, times steps, for which a table of losses is built. Beyond it the period is 2, which gives a
 * weaker bound from a table that is quick to build. Only speed rests on it.
 */
const LARGEST_TABLE = 2 ** 16;

/**
 * Returns a function that takes the offset between the ends of a route, and picks the bound that is sharpest along it.
 */
export function lowerBounds(steps: readonly Step[]): (dx: number, dy: number) => LowerBound {
  const gain = (side: number, dx: number, dy: number): number => FACING_X[side] * dx + FACING_Y[side] * dy;
  const bestGains = FACING_X.map((_, side) => steps.reduce((most, step) => Math.max(most, gain(side, ...step)), 0));
  const bounds: LowerBound[] = [];

  function boundFacing(main: number): LowerBound {
    const lossOf = (step: Step): number => bestGains[main] - gain(main, ...step);
    // Two steps that lose nothing can, between them, shift x or y alone by their determinant.
    const [first, second] = steps.filter((step) => lossOf(step) === 0);
    const determinant = second ? Math.abs(first[0] * second[1] - first[1] * second[0]) : 0;
    const fitsTable = determinant > 0 && determinant ** 2 * steps.length <= LARGEST_TABLE;
    const period = fitsTable ? determinant : 2;
    const losses = leastLosses(steps, lossOf, period);
    return (dx, dy) => {
      const loss = losses[remainderOf(dx, dy, period)];
      let moves = 0;
      for (let side = 0; side < bestGains.length; side++) {
        const needed = gain(side, dx, dy) + (side === main ? loss : 0);
        if (needed > bestGains[side] * moves) moves = Math.ceil(needed / bestGains[side]);
      }
      return moves;
    };
  }

  return (dx, dy) => {
    const movesBySide = bestGains.map((best, side) => (best > 0 ? gain(side, dx, dy) / best : 0));
    const main = movesBySide.indexOf(Math.max(...movesBySide));
    bounds[main] ??= boundFacing(main);
    return bounds[main];
  };
}

/** The remainders of dx and dy as one index: period * (dy mod period) + (dx mod period). */
function remainderOf(dx: number, dy: number, period: number): number {
  return (dy - period * Math.floor(dy / period)) * period + dx - period * Math.floor(dx / period);
}

/** For each remainder of an offset, the least total loss of any steps that add up to it. */
function leastLosses(steps: readonly Step[], lossOf: (step: Step) => number, period: number): Float64Array {
  const losses = new Float64Array(period * period).fill(Infinity);
  losses[0] = 0;
  // This is the Bellman-Ford algorithm.
  // The set is its queue, since a loop over a set also visits what is added meanwhile.
  const improved = new Set([0]);
  for (const at of improved) {
    improved.delete(at);
    for (const step of steps) {
      const next = remainderOf((at % period) + step[0], Math.floor(at / period) + step[1], period);
      const loss = losses[at] + lossOf(step);
      if (loss >= losses[next]) continue;
      losses[next] = loss;
      improved.add(next);
    }
  }
  return losses;
}
