import { dot } from '../math/hull.js';
import type { Piece } from './piece.js';
import type { Rule } from './rule.js';

/** What the straight and the diagonal moves of a game's usual unit cost. */
export interface EightWays {
  readonly straight: number;
  readonly diagonal: number;
}

/**
 * Gives the two costs if the piece is a game's usual unit, and otherwise undefined. Such a unit steps to its eight
 * neighbours and cuts no corner. Its diagonal move costs more than one straight move, and no more than two.
 */
export function eightWaysOf({ rules, hasPlainRules }: Piece): EightWays | undefined {
  const directions = new Set(rules.map(({ step }) => String(step)));
  if (!hasPlainRules || rules.length !== 8 || directions.size !== 8) return undefined;
  const singleSteps = rules.filter(({ range }) => range === 1);
  const straight = commonCostOf(singleSteps.filter(({ step, via }) => dot(step, step) === 1 && via.length === 0));
  // A plain diagonal rule can pass only the two corners, so with two squares in `via` it cuts neither.
  const diagonal = commonCostOf(singleSteps.filter(({ step, via }) => dot(step, step) === 2 && via.length === 2));
  return straight < diagonal && diagonal <= 2 * straight ? { straight, diagonal } : undefined;
}

/** The cost that four rules share. For any other rules it is NaN, which fails every comparison. */
function commonCostOf(rules: readonly Rule[]): number {
  const costs = rules.map(({ cost = 1 }) => cost);
  return costs.length === 4 && new Set(costs).size === 1 ? costs[0] : NaN;
}
