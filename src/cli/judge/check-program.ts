// Asks the questions, marks the answers and prints the report.
import { badInput } from '../../model/errors.js';
import { EXIT, print } from '../print/output.js';
import { answerKey, REFUSED, refuseIfNone, solverFor, unlessRefused, type Case } from './answer-key.js';
import { mark, type Findings, type Trial } from './marking.js';
import { narrowCrash } from './narrow.js';
import { askOneByOne } from './one-by-one.js';
import { readPlan, type JudgeOptions, type Plan } from './plan.js';
import { chooseQuestions, countPossible, isFew } from './pairs.js';
import { reportAsJson, reportAsText } from './report.js';
import { runProgram, type Run } from './run-program.js';
import { about, askable, essentialsOf, isOneTask, sampleOf } from './sample.js';
import type { Question } from './tasks.js';
import { answerText, inputText } from './writing.js';

/** The output may be longer than the right answers by this much, and by this much more for each of them. */
const SPARE_BYTES = 1 << 20;
const SPARE_BYTES_AN_ANSWER = 32;

export async function checkProgram(command: readonly string[], options: JudgeOptions): Promise<void> {
  if (!command[0]) {
    throw badInput('Give the program to test after "--", as in "knightpath check-program -- python3 solution.py".');
  }
  const plan = await readPlan(options);
  const { format } = plan;
  const questions = questionsOf(plan);
  const cases = answerKey(questions);
  refuseIfNone(questions.length, cases.length);

  const outputBytes = cases.reduce(
    (sum, each, i) => sum + Buffer.byteLength(answerText(format, each, i, each.distance)) + SPARE_BYTES_AN_ANSWER,
    SPARE_BYTES,
  );
  const run: Run<Case> = (asked, seconds) => runProgram(command, inputText(format, asked), { seconds, outputBytes });
  const trial = await (plan.onePerRun ? askOneByOne(plan, questions, cases, run) : askAtOnce(plan, cases, run));

  const smallest = trial.wrong.at(0);
  const route = smallest && unlessRefused(() => solverFor(smallest).route(smallest.from, smallest.to));
  const leftOut = questions.length - cases.length;
  const isAllChosen = !plan.onePerRun && isFew(plan) && leftOut === 0;
  const findings: Findings = {
    ...trial,
    plan,
    leftOut,
    exhaustive: isOneTask(plan) && (isAllChosen || countPossible(plan) === BigInt(trial.asked)),
    route: route === REFUSED ? undefined : route,
  };
  if (trial.faults.length > 0) process.exitCode = EXIT.negative;
  print(options.json ? reportAsJson(findings) : reportAsText(findings));
}

/** Hardest traps first. */
export function questionsOf(plan: Plan): Question[] {
  if (isOneTask(plan) && !plan.onePerRun) {
    return askable(plan, [...about(plan, chooseQuestions(plan)), ...essentialsOf(plan, [plan])]);
  }
  const { small, traps, overflow, random } = sampleOf(plan);
  return askable(plan, [...traps, ...overflow, ...small, ...random]);
}

async function askAtOnce({ format, seconds }: Plan, cases: readonly Case[], run: Run<Case>): Promise<Trial> {
  const outcome = await run(cases, seconds);
  const marks = mark(format, cases, outcome);
  const crashedEarly = outcome.ending === 'crashed' && marks.lines < marks.linesDue;
  const culprit = crashedEarly ? await narrowCrash(cases, seconds, run) : undefined;
  return { ...marks, cases, outcome, culprit, asked: cases.length, rightInAll: marks.right };
}
