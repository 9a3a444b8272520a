// Routes, their number and the squares in reach on a long, thin board, at a cost that does not depend on its length.
// thin-field.ts finds the distances from a short copy of the board, and thin-routes.ts follows the routes through them.
import { bitLength, max, min } from '../../math/bigint.js';
import { timesPower } from '../../math/matrix.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import { tidy, type Run } from '../../model/run.js';
import { samePoint, type Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { Declined, defineMethod } from '../method.js';
import { isLongAndThin } from '../suits.js';
import { thinField, type Strip, type ThinField } from './thin-field.js';
import { layersBackFrom, type RepeatedLayers, type ThinSquare } from './thin-routes.js';

// Only speed, and which questions are declined, rest on these numbers.

/** A board more than THIN squares thick has other methods too, so its copy gets a smaller share of the budget. */
const THIN = 64;
const SHARE_IF_THIN = 0.8;
const SHARE_IF_THICKER = 0.25;

/** Each obstacle keeps about this many columns in the copy, so obstacles any denser would leave nothing to shorten. */
const COLUMNS_PER_OBSTACLE = 64;

/** This many products of two remainders take as long as visiting a square. */
const PRODUCTS_PER_SQUARE = 1000;

export const thinBoard = defineMethod({
  name: 'Thin board',
  needs: ['leaps', 'rectangle'],
  suits: {
    when: 'The board is long and thin, and most of its length has no obstacle',
    test(problem) {
      const { rectangle, grid } = problem.traits;
      if (!rectangle || !isLongAndThin(problem)) return false;
      const columnsKept = COLUMNS_PER_OBSTACLE * (problem.obstacles?.count ?? 0);
      return !grid || columnsKept <= max(...rectangle);
    },
  },
  allowance: { ofBudget: 1, ofGrid: 1 / GRID_DISCOUNT },
  answers: ['distance', 'route', 'countRoutes', 'countWithin'],
  prepare({ obstacles, traits: { leaps, rectangle } }) {
    const isUpright = rectangle[0] < rectangle[1];
    /** Converts either way between the board's own axes and those of the strip, which is long in x. */
    const turned = <T>([x, y]: readonly [T, T]): [T, T] => (isUpright ? [y, x] : [x, y]);
    const squareOf = (point: Point): ThinSquare => [turned(point)[0], Number(turned(point)[1])];
    const thickness = Number(min(...rectangle));
    const isThick = thickness > THIN;
    // A step that is too long to fit across the board can never be made.
    const steps = leaps.steps.map((step) => turned(step)).filter(([, dy]) => Math.abs(dy) < thickness);
    const strip: Strip = {
      length: max(...rectangle),
      thickness,
      steps,
      reach: Math.max(1, ...steps.map(([dx]) => Math.abs(dx))),
      obstacles: obstacles?.list().map((point) => turned(point)) ?? [],
      // An (a, b)-leaper zigzags along the board by (b, a) and (b, -a), which together advance 2b columns.
      period: leaps.leaper ? 2 * leaps.leaper[1] : 1,
    };

    /** The last field is kept, as windows and lists ask again and again from one start. */
    let last: { from: Point; field: ThinField; cost: number } | undefined;
    function fieldFrom(from: Point, budget: Budget, mostCost = Infinity): ThinField | Declined {
      const share = isThick ? SHARE_IF_THICKER : SHARE_IF_THIN;
      const allowance = Math.min(mostCost, budget.left * share);
      // A kept field must be affordable too, so that the answer does not depend on what was asked before.
      if (last && samePoint(last.from, from) && last.cost <= allowance) return last.field;
      const spentBefore = budget.spent;
      const field = thinField(strip, turned(from), budget, allowance);
      last = field instanceof Declined ? undefined : { from, field, cost: budget.spent - spentBefore };
      return field;
    }

    return {
      distance({ from, to }, budget) {
        const field = fieldFrom(from, budget);
        return field instanceof Declined ? field : (field.movesTo(...squareOf(to)) ?? 'unreachable');
      },
      route({ from, to }, budget) {
        const field = fieldFrom(from, budget);
        if (field instanceof Declined) return field;
        if (field.movesTo(...squareOf(to)) === undefined) return 'unreachable';
        const parts = [...layersBackFrom(field, steps, squareOf(to), true, budget)];
        const runsFromLast = parts.flatMap(({ layers, times }): Run[] => {
          const stepsFromLast = layers.map(([onlyMove]): Step => turned(onlyMove.step));
          if (times > 1n) return [{ steps: stepsFromLast.reverse(), times }];
          return stepsFromLast.map((step) => ({ steps: [step], times }));
        });
        return tidy(runsFromLast.reverse());
      },
      countRoutes({ from, to, arithmetic: { modulus } }, budget) {
        // The power of a matrix is taken only modulo a number.
        // On a board that is thin enough, a modulus is worth advising.
        if (modulus === undefined) return new Declined({ wouldNeedModulo: isThick ? undefined : budget.left });
        const field = fieldFrom(from, budget);
        if (field instanceof Declined) return field;
        let counts = [1n];
        for (const part of layersBackFrom(field, steps, squareOf(to), false, budget)) {
          counts = countBack(counts, part, modulus, budget);
        }
        return counts[0];
      },
      countWithin({ from, moves }, budget) {
        // The copy is not worth flooding if it is larger than all that is in reach.
        const squaresInReach = Number(moves) * strip.reach * thickness;
        const field = fieldFrom(from, budget, squaresInReach / GRID_DISCOUNT);
        return field instanceof Declined ? field : field.countWithin(moves);
      },
    };
  },
});

/**
 * Takes the number of routes to the target from each square of the layer on which a part ends, and gives the same for
 * the layer from which the part starts. That map is linear, so a part that repeats is a power of its matrix.
 */
function countBack(counts: bigint[], { layers, times }: RepeatedLayers, modulus: bigint, budget: Budget): bigint[] {
  function backOnce(countsAtEnd: bigint[]): bigint[] {
    let laterCounts = countsAtEnd;
    for (const moves of layers) {
      const earlierCounts: bigint[] = [];
      for (const { earlier, later } of moves) {
        earlierCounts[earlier] = ((earlierCounts[earlier] ?? 0n) + laterCounts[later]) % modulus;
      }
      laterCounts = earlierCounts;
    }
    return laterCounts;
  }
  if (times === 1n) return backOnce(counts);

  const squarings = bitLength(times);
  budget.spend((counts.length ** 3 * squarings) / PRODUCTS_PER_SQUARE);
  const unitVector = (i: number): bigint[] => counts.map((_, j) => (i === j ? 1n : 0n));
  const matrix = counts.map((_, i) => backOnce(unitVector(i)));
  return timesPower(counts, matrix, times, modulus);
}
