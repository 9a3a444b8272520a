// Estimates what a question costs a plain search, so that a solution that is right but plain passes in time.
import { max } from '../../../math/bigint.js';
import { apart } from '../answer-key.js';
import type { Draft } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { SEARCHABLE_SIDE } from '../ranges.js';

/**
 * The squares that each kind of question may take to search: about a second in Python, and room for every pair on 8x8.
 */
const EFFORT_PER_KIND = 300_000;
const FEWEST_PER_KIND = 2;

/** No plain search visits more squares than this in time. A solution that is asked more must have a quicker method. */
const MOST_SEARCHED = Number(SEARCHABLE_SIDE ** 2n);
/** Each kind has room for this many questions that are beyond a plain search. */
const UNSEARCHED_PER_KIND = 20;

/** About how many squares a plain solution visits. */
function effortOf({ statement }: TestPlan, { from, to, targets = [to], moves: ownMoves, task }: Draft): number {
  const { asked } = statement;
  const { board } = task.setting;
  const farthest = Number(targets.reduce((most, target) => max(most, apart(from, target)), 0n));
  // A knight goes 3 squares along a diagonal in 2 moves, and a near square may take a few more.
  const movesToFarthest = (2 * farthest) / 3 + 3;
  const moves = Number(ownMoves ?? statement.moves ?? movesToFarthest);
  // k moves reach about 7k² squares.
  const squaresInReach = 7 * moves ** 2 + 1;
  const searchesWholeBoard = typeof board !== 'string' && max(...board) <= SEARCHABLE_SIDE;
  const squares = searchesWholeBoard ? Number(board[0] * board[1]) : squaresInReach;
  // A count of walks passes over the squares once for each move.
  if (asked.has('walks')) return squares * (moves + 1);
  // A visit takes a search from each of its squares, and then a table over the subsets of its targets.
  if (asked.has('visit')) return (squares + 2 ** targets.length) * (targets.length + 1);
  return squares;
}

export function isBeyondSearch(plan: TestPlan, draft: Draft): boolean {
  return effortOf(plan, draft) > MOST_SEARCHED;
}

/** As many of the drafts as a plain search has time for. Earlier drafts are preferred. */
export function affordable(plan: TestPlan, drafts: readonly Draft[]): Draft[] {
  const kept: Draft[] = [];
  let spent = 0;
  for (const draft of drafts) {
    const effort = isBeyondSearch(plan, draft) ? EFFORT_PER_KIND / UNSEARCHED_PER_KIND : effortOf(plan, draft);
    if (spent + effort > EFFORT_PER_KIND && kept.length >= FEWEST_PER_KIND) continue;
    kept.push(draft);
    spent += effort;
  }
  return kept;
}
