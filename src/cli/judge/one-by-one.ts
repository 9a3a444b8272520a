// Runs a program once for each question.
import type { Case } from './answer-key.js';
import { mark, type Trial } from './marking.js';
import type { Plan } from './plan.js';
import type { Run } from './run-program.js';
import type { Question } from './tasks.js';
import { questionText } from './writing.js';

/**
 * Asks in the order of `questions`, and after a fault only those that come earlier in `cases`, which are smaller.
 * The result is the smallest run that failed, if one did.
 */
export async function askOneByOne(
  { format, seconds }: Plan,
  questions: readonly Question[],
  cases: readonly Case[],
  run: Run<Case>,
): Promise<Trial> {
  const ranks = new Map(cases.map((each, rank) => [questionText(format, each), rank]));
  const order = questions.flatMap((question) => ranks.get(questionText(format, question)) ?? []);
  const runs: Omit<Trial, 'asked' | 'rightInAll'>[] = [];
  let smallestFailed = Infinity;
  try {
    for (const [i, rank] of order.entries()) {
      if (rank > smallestFailed) continue;
      showProgress(
        `Question ${i + 1} of ${order.length}${smallestFailed < Infinity ? ', seeking a smaller fault' : ''}`,
      );
      const outcome = await run([cases[rank]], seconds);
      const marks = mark(format, [cases[rank]], outcome);
      runs.push({ ...marks, cases: [cases[rank]], outcome, culprit: undefined });
      if (marks.faults.length > 0) smallestFailed = rank;
      // Each further hang would cost the whole time limit.
      if (outcome.ending === 'hung') break;
    }
  } finally {
    showProgress('');
  }
  const failed = runs.filter(({ faults }) => faults.length > 0);
  const totals = { asked: runs.length, rightInAll: runs.length - failed.length };
  return { ...(failed.at(-1) ?? { ...runs[0], lines: runs.reduce((sum, { lines }) => sum + lines, 0) }), ...totals };
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}
