// What a question costs a plain search, so that a right one passes in time.
import { max } from '../../../math/bigint.js';
import { apart } from '../answer-key.js';
import type { Draft } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { SEARCHABLE_SIDE } from '../ranges.js';

/** The squares visited for each kind of question: about a second in Python, and room for every pair on 8x8. */
const EFFORT_A_KIND = 300_000;
const FEWEST_A_KIND = 2;

/** A solution that is asked more than this does not search, and so may be asked this many such questions of a kind. */
const MOST_SEARCHED = Number(SEARCHABLE_SIDE ** 2n);
const UNSEARCHED_A_KIND = 20;

/** About how many squares a plain solution visits. */
function effortOf({ statement }: TestPlan, { from, to, targets = [to], moves: own, task }: Draft): number {
  const { asked } = statement;
  const { board } = task.setting;
  const farthest = Number(targets.reduce((most, target) => max(most, apart(from, target)), 0n));
  // A knight goes 3 squares along a diagonal in 2 moves, and k moves reach about 7k² squares.
  const moves = Number(own ?? statement.moves ?? (2 * farthest) / 3 + 3);
  const isWhole = typeof board !== 'string' && max(...board) <= SEARCHABLE_SIDE;
  const squares = isWhole ? Number(board[0] * board[1]) : 7 * moves ** 2 + 1;
  if (asked.has('walks')) return squares * (moves + 1);
  return asked.has('visit') ? (squares + 2 ** targets.length) * (targets.length + 1) : squares;
}

export function isBeyondSearch(plan: TestPlan, draft: Draft): boolean {
  return effortOf(plan, draft) > MOST_SEARCHED;
}

/** As many as there is time for, taken from the front. */
export function affordable(plan: TestPlan, drafts: readonly Draft[]): Draft[] {
  const kept: Draft[] = [];
  let spent = 0;
  for (const draft of drafts) {
    const effort = isBeyondSearch(plan, draft) ? EFFORT_A_KIND / UNSEARCHED_A_KIND : effortOf(plan, draft);
    if (spent + effort > EFFORT_A_KIND && kept.length >= FEWEST_A_KIND) continue;
    kept.push(draft);
    spent += effort;
  }
  return kept;
}
