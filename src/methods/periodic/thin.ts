// Routes and their number on a long, thin board, at a cost that does not depend on its length.
import { timesPower } from '../../math/matrix.js';
import type { Rectangle } from '../../model/board.js';
import type { Budget } from '../../model/budget.js';
import { overLimit } from '../../model/errors.js';
import { tidy, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import type { Answers, Method, Pathfinder, ProblemWith } from '../method.js';
import { thinField, type Strip, type ThinField } from './thin-field.js';
import { stretchesTo, type Stretch } from './thin-routes.js';

/** Thicker boards have other methods, so they get only part of the budget here. */
const THIN = 64;
const THICKEST = 10_000n;

/** A shorter board is as quickly searched whole. */
const SHORTEST = 2000n;

/** Products of remainders that take as long as visiting a square. */
const PRODUCTS_A_SQUARE = 1000;

export const thinBoard: Method<'leaps'> = {
  name: 'Thin board',
  needs: ['leaps'],
  prepare(problem, pathfinder) {
    const { board, obstacles, traits } = problem;
    if (typeof board === 'string') return {};
    const [thickness, length] = board[0] < board[1] ? board : [board[1], board[0]];
    if (thickness > THICKEST || length < SHORTEST || length < 64n * thickness) return {};
    const answers = thinAnswers(problem, board, pathfinder);
    if (!traits.grid || !obstacles) return answers;
    // Among obstacles the grid finds routes sooner, and listing many of them would take longer than a flood.
    const isCrowded = (): boolean =>
      64 * (obstacles.mask?.reduce((count, entry) => count + Math.sign(entry), 0) ?? 0) > length;
    return { countRoutes: (...asked) => (isCrowded() ? 'declined' : answers.countRoutes(...asked)) };
  },
};

export function thinAnswers(
  problem: ProblemWith<'leaps'>,
  board: Rectangle,
  pathfinder: Pathfinder,
): Required<Pick<Answers, 'distance' | 'route' | 'countRoutes'>> {
  const { steps: given, leaper } = problem.traits.leaps;
  const turned = <T>([x, y]: readonly [T, T]): [T, T] => (board[0] < board[1] ? [y, x] : [x, y]);
  const [length, thickness] = [turned(board)[0], Number(turned(board)[1])];
  const steps = given.map((step) => turned(step)).filter(([, dy]) => Math.abs(dy) < thickness);
  const reach = steps.reduce((most, [dx]) => Math.max(most, Math.abs(dx)), 1);

  /** The last field is kept, as windows and lists ask again and again from one start. */
  let last: { key: string; field: ThinField; cost: number } | undefined;
  function fieldFrom(from: Point, budget: Budget): ThinField | undefined {
    const allowance = budget.left / (thickness > THIN ? 4 : 1.25);
    if (last?.key === String(from) && last.cost <= allowance) return last.field;
    const obstacles = problem.obstacles?.list().map((point) => turned(point)) ?? [];
    const strip: Strip = { length, thickness, steps, reach, obstacles, period: leaper ? 2 * leaper[1] : 1 };
    const before = budget.spent;
    const field = thinField(strip, turned(from), budget, allowance);
    last = field && { key: String(from), field, cost: budget.spent - before };
    return field;
  }
  const squareOf = (point: Point): [bigint, number] => [turned(point)[0], Number(turned(point)[1])];

  return {
    distance(from, to, budget) {
      const field = fieldFrom(from, budget);
      return field ? (field.movesTo(...squareOf(to)) ?? 'unreachable') : 'declined';
    },
    route(from, to, budget) {
      const field = fieldFrom(from, budget);
      if (!field) return 'declined';
      if (field.movesTo(...squareOf(to)) === undefined) return 'unreachable';
      const runs = [...stretchesTo(field, steps, squareOf(to), true, budget)].flatMap(({ layers, times }): Run[] => {
        const pattern = layers.map(([{ step }]): Step => turned(step));
        return times > 1n ? [{ steps: pattern.reverse(), times }] : pattern.map((step) => ({ steps: [step], times }));
      });
      return tidy(runs.reverse());
    },
    countRoutes(from, to, distance, { modulus }) {
      const budget = pathfinder.budget();
      if (!modulus && distance > budget.left && thickness <= THIN) {
        throw overLimit(
          'Routes this long on a thin board are counted only as a remainder. Give modulo (--modulo), such as 1000000007.',
        );
      }
      const field = modulus && fieldFrom(from, budget);
      if (!modulus || !field) return 'declined';
      let counts = [1n];
      for (const stretch of stretchesTo(field, steps, squareOf(to), false, budget)) {
        counts = countBack(counts, stretch, modulus, budget);
      }
      return counts[0];
    },
  };
}

/** From the routes on from each square after a stretch, those from each square before it. A cycle is one matrix. */
function countBack(counts: bigint[], { layers, times }: Stretch, modulus: bigint, budget: Budget): bigint[] {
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
