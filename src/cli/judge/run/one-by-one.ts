// Runs a program once for each question.
import type { Solved } from '../answer-key.js';
import type { Draft } from '../draft.js';
import { mark } from '../mark/marking.js';
import type { TestPlan } from '../plan.js';
import { questionText } from '../writing.js';
import type { RunProgram } from './run-program.js';
import type { MarkedRun, Trial } from './trial.js';

/**
 * `questions` has the likeliest failures first, and `cases` has the same questions from the smallest to the largest.
 * They are asked in the order of `questions`, but after a fault only the smaller ones are. The result is the smallest
 * run that failed, if any did.
 */
export async function askOneByOne(
  plan: TestPlan,
  questions: readonly Draft[],
  cases: readonly Solved[],
  run: RunProgram<Solved>,
): Promise<Trial> {
  const { format, seconds } = plan;
  // A question's rank is its place by size.
  const ranks = new Map(cases.map((each, rank) => [questionText(format, each), rank]));
  const order = questions.flatMap((question) => ranks.get(questionText(format, question)) ?? []);
  const runs: MarkedRun[] = [];
  let smallestFailed = Infinity;
  try {
    for (const [i, rank] of order.entries()) {
      if (rank > smallestFailed) continue;
      const aim = smallestFailed < Infinity ? ', seeking a smaller fault' : '';
      showProgress(`Question ${i + 1} of ${order.length}${aim}`);
      const marked = await askAlone(plan, cases[rank], seconds, run);
      runs.push(marked);
      if (marked.faults.length > 0) smallestFailed = rank;
      // Each further hang would cost the whole time limit.
      if (marked.outcome.ending === 'hung') break;
    }
  } finally {
    showProgress('');
  }
  const failed = runs.filter(({ faults }) => faults.length > 0);
  const linesInAll = runs.reduce((sum, { lines }) => sum + lines, 0);
  const reported = failed.at(-1) ?? { ...runs[0], lines: linesInAll };
  return {
    ...reported,
    isAlone: true,
    culprit: undefined,
    asked: runs.length,
    rightInAll: runs.length - failed.length,
    wrongInAll: failed.flatMap(({ wrong }) => wrong),
  };
}

/** Asks one question alone. Undefined once the time is up. */
export type Ask = (solved: Solved) => Promise<MarkedRun | undefined>;

export async function askAlone(
  plan: TestPlan,
  solved: Solved,
  seconds: number,
  run: RunProgram<Solved>,
): Promise<MarkedRun> {
  const outcome = await run([solved], seconds);
  return { ...mark(plan, [solved], outcome), cases: [solved], outcome };
}

export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}
