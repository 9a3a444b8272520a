// Asks the questions, marks the answers and prints the report.
import { badInput } from '../../model/errors.js';
import { EXIT, print } from '../print/output.js';
import { answerKey, answerText, refuseIfNone, type Solved } from './answer-key.js';
import { isEverything, questionsOf } from './choose/sample.js';
import { hasLists } from './mark/answer-form.js';
import { mark } from './mark/marking.js';
import type { JudgeOptions } from './options.js';
import { readPlan, type TestPlan } from './plan.js';
import { findingsOf } from './report/findings.js';
import { reportAsJson, reportAsText } from './report/report.js';
import { narrowCrash } from './run/narrow.js';
import { askOneByOne } from './run/one-by-one.js';
import { runProgram, type RunProgram } from './run/run-program.js';
import { shrinkFailure } from './run/shrink.js';
import type { Trial } from './run/trial.js';
import { inputText } from './writing.js';

/** The output may be longer than the right answers by this much, and by this much more for each of them. */
const SPARE_BYTES = 1 << 20;
const SPARE_BYTES_AN_ANSWER = 32;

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

  const room = hasLists(plan.statement) ? ROOM_FOR_LISTS : 1;
  const outputBytes = cases.reduce(
    (sum, each, i) => sum + room * Buffer.byteLength(answerText(each, i)) + SPARE_BYTES_AN_ANSWER,
    SPARE_BYTES,
  );
  const run: RunProgram<Solved> = (asked, seconds) =>
    runProgram(command, inputText(plan.format, asked), { seconds, outputBytes });
  const first = await (plan.onePerRun ? askOneByOne(plan, questions, cases, run) : askAtOnce(plan, cases, run));
  // The pairs for a formula include all the small ones, so there is nothing to shrink.
  const trial = plan.suitsFormula ? first : await shrinkFailure(plan, first, run);

  const leftOut = questions.length - cases.length;
  const findings = findingsOf(plan, cases, trial, { leftOut, exhaustive: isEverything(plan, trial.asked, leftOut) });
  if (trial.faults.length > 0) process.exitCode = EXIT.negative;
  print(options.json ? reportAsJson(findings) : reportAsText(findings));
}

async function askAtOnce(plan: TestPlan, cases: readonly Solved[], run: RunProgram<Solved>): Promise<Trial> {
  const outcome = await run(cases, plan.seconds);
  const marks = mark(plan, cases, outcome);
  const crashedEarly = outcome.ending === 'crashed' && marks.lines < marks.linesDue;
  const culprit = crashedEarly ? await narrowCrash(cases, plan.seconds, run) : undefined;
  const totals = { asked: cases.length, rightInAll: marks.right, wrongInAll: marks.wrong };
  return { ...marks, ...totals, cases, outcome, culprit, isAlone: false };
}
