// Draws k, the number of moves, for a format in which each question gives its own.
import { unlessRefused } from '../answer-key.js';
import type { Draft } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { clampTo } from '../ranges.js';
import { asksTarget } from './fair.js';
import type { Draw } from './random.js';

/** Where in its ranges a question is drawn: near their low ends, anywhere, or at their high ends. */
export type QuestionSize = 'small' | 'any' | 'large';

/** The knight's counts settle into their polynomial at 5 moves, so small questions go a little further. */
const MOST_SMALL_MOVES = 7n;

export function drawMoves(plan: TestPlan, draft: Draft, size: QuestionSize, draw: Draw): bigint | undefined {
  const range = plan.moves;
  if (!range) return undefined;
  const [least, most] = range;
  if (size === 'large') return clampTo(range, most - draw(0n, 1n));
  if (size === 'any') return draw(least, most);
  const distance = openDistance(plan, draft);
  if (distance === undefined) return clampTo(range, least + draw(0n, MOST_SMALL_MOVES));
  // The answer changes when k reaches the distance, and again with each further move.
  return clampTo(range, distance + draw(-1n, 3n));
}

/** The distance if the question's own obstacles are ignored. Undefined if there is no target or no route. */
export function openDistance(plan: TestPlan, { from, to, task }: Draft): bigint | undefined {
  if (!asksTarget(plan)) return undefined;
  return unlessRefused(() => task.setting.sceneFor(from, [to]).solver.distance(from, to));
}
