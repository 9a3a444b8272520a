// Works out the right answers, and sorts the questions from the smallest to the largest.
import { abs, compare, max } from '../../math/bigint.js';
import { badOption, KnightpathError, overLimit } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import { RightAnswer } from '../cases/answer.js';
import { isSingleMove } from './choose/single-moves.js';
import type { Draft } from './draft.js';
import type { TestPlan } from './plan.js';
import { rowFor } from './writing.js';

/** A question with its right answer. Such questions are also called cases. */
export interface Solved extends Draft {
  readonly right: RightAnswer;
}

/**
 * The solver refuses a question that is beyond its limits, and each refusal may cost a whole search budget. So after
 * this many refusals with no route found between them, the longer questions are not tried.
 */
const MOST_REFUSALS = 16;

/** The result of `ask`, or undefined if the solver refuses because of a limit. */
export function unlessRefused<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof KnightpathError && error.code === 'limit-exceeded') return undefined;
    throw error;
  }
}

/** Answers the draft as batch would. Undefined if the answer is beyond the solver's limits. */
export function solve(plan: TestPlan, draft: Draft): Solved | undefined {
  return unlessRefused(() => ({
    ...draft,
    right: new RightAnswer(plan.statement, plan.readCase(rowFor(plan.format, draft))),
  }));
}

/** The distance of a single move takes no search to tell. */
function solveSingleMove({ statement, format, suitsFormula, readCase }: TestPlan, draft: Draft): Solved | undefined {
  if (!suitsFormula || statement.asked.has('even') || !isSingleMove(draft)) return undefined;
  return { ...draft, right: new RightAnswer(statement, readCase(rowFor(format, draft)), { distance: 1n }) };
}

/** Leaves out the questions that are beyond the solver's limits, except for single moves. */
export function answerKey(plan: TestPlan, drafts: readonly Draft[]): Solved[] {
  const cases: Solved[] = [];
  let refusals = 0;
  const shortestFirst = sortedBy(drafts, ({ from, to, moves = 0n }) => [moves, apart(from, to)]);
  for (const draft of shortestFirst) {
    const hasGivenUp = refusals === MOST_REFUSALS;
    const searched = hasGivenUp ? undefined : solve(plan, draft);
    const solved = searched ?? solveSingleMove(plan, draft);
    if (solved) cases.push(solved);
    else if (!hasGivenUp) refusals++;
    if (searched && !searched.right.isMissing) refusals = 0;
  }
  return sortedBy(cases, sizeKeys);
}

/** What makes one question smaller than another, with the weightiest measure first. */
function sizeKeys(draft: Draft): bigint[] {
  const { from, to, task, moves = 0n, obstacles = [], targets = [] } = draft;
  const area = BigInt(task.values.w ?? 0) * BigInt(task.values.h ?? 0);
  const listed = BigInt(obstacles.length + targets.length);
  const manhattanDistance = abs(to[0] - from[0]) + abs(to[1] - from[1]);
  // Ties go to a start near home, then to ends that are close together, then to a target up and to the right.
  return [area, moves, listed, sizeOf(draft), apart(task.home, from), manhattanDistance, -to[0], -to[1]];
}

/** The answer to the question at `index` of its input. */
export function answerText({ right }: Solved, index: number): string {
  return [...right.pieces(index + 1)].join('');
}

/** Throws, with the likely cause, if no question was chosen or none could be answered. */
export function refuseIfNone(plan: TestPlan, questions: number, answered: number): void {
  if (questions === 0) {
    const causes: string[] = [];
    if (plan.format.end !== undefined) causes.push('would be taken for the --end line');
    if (plan.hasLayout) causes.push('has no room on its board for its marks and lists');
    if (!plan.suitsFormula) causes.push('starts or ends on a blocked square');
    throw badOption(`Every question ${causes.join(', or ')}. Check the options and their ranges.`);
  }
  if (answered > 0) return;
  throw overLimit(
    'The right answers are beyond the search budget, so nothing was tested. Lower --max, or raise --max-visited.',
  );
}

/** The farthest that a draft's ends are from home, or its targets from its start. */
export function sizeOf({ from, to, targets = [to], task: { home } }: Draft): bigint {
  const distances = targets.flatMap((target) => [apart(from, target), apart(home, target)]);
  return distances.reduce(max, apart(home, from));
}

/** The Chebyshev distance, which is the number of a king's moves. */
export function apart(a: Point, b: Point): bigint {
  return max(abs(a[0] - b[0]), abs(a[1] - b[1]));
}

/** Sorts by the first key, then by the second, and so on. */
export function sortedBy<T>(items: readonly T[], keysOf: (item: T) => bigint[]): T[] {
  return items
    .map((item) => ({ item, keys: keysOf(item) }))
    .sort((a, b) => {
      const i = a.keys.findIndex((key, at) => key !== b.keys[at]);
      return i < 0 ? 0 : compare(a.keys[i], b.keys[i]);
    })
    .map(({ item }) => item);
}
