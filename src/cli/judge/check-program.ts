// The command `check-program`, which tests another program as a contest's judge would. The work has these steps:
//
//   plan.ts        reads the options into a plan, which says what may be asked and in which format.
//   choose/        chooses questions within the plan. A question that has no answer yet is a draft (draft.ts).
//   answer-key.ts  gives each draft its right answer, and sorts the resulting cases, smallest first.
//   writing.ts     writes the cases as the program's input.
//   run/           runs the program. After a fault it runs the program again, to find a smaller question that fails.
//   mark/          cuts the program's output into answers and judges each one.
//   report/        words the result, with hints at the cause.
//
// The command `tests` (test-files.ts) takes the first four steps, and writes files instead of running a program.
import { badInput } from '../../model/errors.js';
import { EXIT, print } from '../print/output.js';
import { answerKey, answerText, refuseIfNone, type Solved } from './answer-key.js';
import { isEverything, questionsOf } from './choose/sample.js';
import { hasLists } from './mark/answer-form.js';
import { mark } from './mark/marking.js';
import type { JudgeOptions } from './options.js';
import { readPlan, type TestPlan } from './plan.js';
import { findingsOf } from './report/findings.js';
import { reportAsJson } from './report/json.js';
import { reportAsText } from './report/report.js';
import { narrowCrash } from './run/narrow.js';
import { askOneByOne } from './run/one-by-one.js';
import { runProgram, type RunProgram } from './run/run-program.js';
import { shrinkFailure } from './run/shrink.js';
import type { Trial } from './run/trial.js';
import { inputText } from './writing.js';

/** The output may be longer than the right answers by this much in all, and by this much more for each answer. */
const SPARE_BYTES = 1 << 20;
const SPARE_BYTES_PER_ANSWER = 32;

/** Padding, brackets and arrows may make a list or a grid this many times as long. */
const ROOM_FOR_LISTS = 8;

export async function checkProgram(command: readonly string[], options: JudgeOptions): Promise<void> {
  if (!command[0]) {
    throw badInput('Give the program to test after "--", as in "knightpath check-program -- python3 solution.py".');
  }
  const plan = await readPlan(options);
  const questions = questionsOf(plan);
  const cases = answerKey(plan, questions);
  refuseIfNone(plan, questions.length, cases.length);

  const outputBytes = outputLimit(plan, cases);
  const run: RunProgram<Solved> = (asked, seconds) =>
    runProgram(command, inputText(plan.format, asked), { seconds, outputBytes });
  const firstTrial = await (plan.onePerRun ? askOneByOne(plan, questions, cases, run) : askAtOnce(plan, cases, run));
  // The pairs for a formula include all the small ones, so there is nothing to shrink.
  const trial = plan.suitsFormula ? firstTrial : await shrinkFailure(plan, firstTrial, run);

  const leftOut = questions.length - cases.length;
  const exhaustive = isEverything(plan, trial.asked, leftOut);
  const findings = findingsOf(plan, cases, trial, { leftOut, exhaustive });
  if (trial.faults.length > 0) process.exitCode = EXIT.negative;
  print(options.json ? reportAsJson(findings) : reportAsText(findings));
}

/** How many bytes the program may print before it is stopped. */
function outputLimit(plan: TestPlan, cases: readonly Solved[]): number {
  const room = hasLists(plan.statement) ? ROOM_FOR_LISTS : 1;
  let bytes = SPARE_BYTES;
  for (const [index, solved] of cases.entries()) {
    bytes += room * Buffer.byteLength(answerText(solved, index)) + SPARE_BYTES_PER_ANSWER;
  }
  return bytes;
}

/** Asks all the questions in one run. */
async function askAtOnce(plan: TestPlan, cases: readonly Solved[], run: RunProgram<Solved>): Promise<Trial> {
  const outcome = await run(cases, plan.seconds);
  const marks = mark(plan, cases, outcome);
  const crashedEarly = outcome.ending === 'crashed' && marks.lines < marks.linesDue;
  const culprit = crashedEarly ? await narrowCrash(cases, plan.seconds, run) : undefined;
  const totals = { asked: cases.length, rightInAll: marks.right, wrongInAll: marks.wrong };
  return { ...marks, ...totals, cases, outcome, culprit, isAlone: false };
}
