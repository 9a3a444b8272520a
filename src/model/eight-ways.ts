import type { Piece } from './piece.js';
import type { Rule } from './rule.js';

/** What the straight and the diagonal moves of a game's usual unit cost. */
export interface EightWays {
  readonly straight: number;
  readonly diagonal: number;
}

/**
 * The costs, if the piece steps to its eight neighbours and cuts no corner, and a diagonal move costs more than one
 * straight move and no more than two.
 */
export function eightWaysOf({ rules, hasPlainRules }: Piece): EightWays | undefined {
  const directions = new Set(rules.map(({ step }) => String(step)));
  if (!hasPlainRules || rules.length !== 8 || directions.size !== 8) return undefined;
  const straight = commonCostOf(rules.filter((rule) => isStep(rule, 1, 0)));
  // The squares that a plain diagonal rule can pass are the two corners.
  const diagonal = commonCostOf(rules.filter((rule) => isStep(rule, 2, 2)));
  return straight < diagonal && diagonal <= 2 * straight ? { straight, diagonal } : undefined;
}

function isStep({ step: [dx, dy], range, via }: Rule, squaredLength: number, passed: number): boolean {
  return range === 1 && dx * dx + dy * dy === squaredLength && via.length === passed;
}

/** NaN unless there are four rules, with one cost. */
function commonCostOf(rules: readonly Rule[]): number {
  const costs = rules.map(({ cost = 1 }) => cost);
  return costs.length === 4 && new Set(costs).size === 1 ? costs[0] : NaN;
}
