// Routes, their number and the squares in reach on a long, thin board, at a cost that does not depend on its length.
import { max, min } from '../../math/bigint.js';
import { timesPower } from '../../math/matrix.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import { tidy, type Run } from '../../model/run.js';
import { samePoint, type Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { Declined, defineMethod } from '../method.js';
import { isLongAndThin } from '../suits.js';
import { thinField, type Strip, type ThinField } from './thin-field.js';
import { stretchesTo, type RepeatedLayers } from './thin-routes.js';

// Only speed, and which questions are declined, rest on these numbers.

/** Thicker boards have other methods, so their copy gets a smaller share of the budget. */
const THIN = 64;
const SHARE_IF_THIN = 0.8;
const SHARE_IF_THICKER = 0.25;

/** Each obstacle keeps about this many columns in the copy, so more of them would leave nothing to shorten. */
const COLUMNS_AN_OBSTACLE = 64;

/** Products of remainders that take as long as visiting a square. */
const PRODUCTS_A_SQUARE = 1000;

export const thinBoard = defineMethod({
  name: 'Thin board',
  needs: ['leaps', 'rectangle'],
  suits: {
    when: 'The board is long and thin, and most of its length has no obstacle',
    test(problem) {
      const { rectangle, grid } = problem.traits;
      if (!rectangle || !isLongAndThin(problem)) return false;
      return !grid || COLUMNS_AN_OBSTACLE * (problem.obstacles?.count ?? 0) <= max(...rectangle);
    },
  },
  allowance: { ofBudget: 1, ofGrid: 1 / GRID_DISCOUNT },
  answers: ['distance', 'route', 'countRoutes', 'countWithin'],
  prepare({ obstacles, traits: { leaps, rectangle } }) {
    const isUpright = rectangle[0] < rectangle[1];
    /** Between the board's own axes and those of the strip, which is long in x. */
    const turned = <T>([x, y]: readonly [T, T]): [T, T] => (isUpright ? [y, x] : [x, y]);
    const squareOf = (point: Point): [bigint, number] => [turned(point)[0], Number(turned(point)[1])];
    const thickness = Number(min(...rectangle));
    const steps = leaps.steps.map((step) => turned(step)).filter(([, dy]) => Math.abs(dy) < thickness);
    const strip: Strip = {
      length: max(...rectangle),
      thickness,
      steps,
      reach: Math.max(1, ...steps.map(([dx]) => Math.abs(dx))),
      obstacles: obstacles?.list().map((point) => turned(point)) ?? [],
      period: leaps.leaper ? 2 * leaps.leaper[1] : 1,
    };

    /** The last field is kept, as windows and lists ask again and again from one start. */
    let last: { from: Point; field: ThinField; cost: number } | undefined;
    function fieldFrom(from: Point, budget: Budget, most = Infinity): ThinField | Declined {
      const allowance = Math.min(most, budget.left * (thickness > THIN ? SHARE_IF_THICKER : SHARE_IF_THIN));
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
        const runs = [...stretchesTo(field, steps, squareOf(to), true, budget)].flatMap(({ layers, times }): Run[] => {
          const pattern = layers.map(([{ step }]): Step => turned(step));
          if (times > 1n) return [{ steps: pattern.reverse(), times }];
          return pattern.map((step) => ({ steps: [step], times }));
        });
        return tidy(runs.reverse());
      },
      countRoutes({ from, to, arithmetic: { modulus } }, budget) {
        if (modulus === undefined) return new Declined({ wouldNeedModulo: thickness > THIN ? undefined : budget.left });
        const field = fieldFrom(from, budget);
        if (field instanceof Declined) return field;
        let counts = [1n];
        for (const stretch of stretchesTo(field, steps, squareOf(to), false, budget)) {
          counts = countBack(counts, stretch, modulus, budget);
        }
        return counts[0];
      },
      countWithin({ from, moves }, budget) {
        // The copy is not worth flooding if it is larger than all that is in reach.
        const inReach = Number(moves) * strip.reach * thickness;
        const field = fieldFrom(from, budget, inReach / GRID_DISCOUNT);
        return field instanceof Declined ? field : field.countWithin(moves);
      },
    };
  },
});

/** From the routes on from each square after a stretch, those from each square before it. A cycle is one matrix. */
function countBack(counts: bigint[], { layers, times }: RepeatedLayers, modulus: bigint, budget: Budget): bigint[] {
  const once = (after: bigint[]): bigint[] =>
    layers.reduce((later, links) => {
      const sums: bigint[] = [];
      for (const link of links) sums[link.earlier] = ((sums[link.earlier] ?? 0n) + later[link.later]) % modulus;
      return sums;
    }, after);
  if (times === 1n) return once(counts);
  budget.spend((counts.length ** 3 * times.toString(2).length) / PRODUCTS_A_SQUARE);
  const matrix = counts.map((_, i) => once(counts.map((_, j) => (i === j ? 1n : 0n))));
  return timesPower(counts, matrix, times, modulus);
}
