// The number of moves of a question that gives its own.
import { unlessRefused } from '../answer-key.js';
import type { Draft } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { clampTo } from '../ranges.js';
import { asksTarget } from './fair.js';
import type { Draw } from './pairs.js';

export type QuestionSize = 'small' | 'any' | 'large';

/** The knight's counts settle into their polynomial at 5 moves, so small questions go a little further. */
const MOST_SMALL_MOVES = 7n;

export function drawMoves(plan: TestPlan, draft: Draft, size: QuestionSize, draw: Draw): bigint | undefined {
  const range = plan.moves;
  if (!range) return undefined;
  const [least, most] = range;
  if (size === 'large') return clampTo(range, most - draw(0n, 1n));
  if (size === 'any') return draw(least, most);
  // The answer changes at the distance, and with each move after it.
  const distance = openDistance(plan, draft);
  return clampTo(range, distance === undefined ? least + draw(0n, MOST_SMALL_MOVES) : distance + draw(-1n, 3n));
}

/** Without the question's own obstacles. Undefined if it has no target or no route. */
export function openDistance(plan: TestPlan, { from, to, task }: Draft): bigint | undefined {
  return asksTarget(plan)
    ? unlessRefused(() => task.setting.sceneFor(from, [to]).solver.distance(from, to))
    : undefined;
}
