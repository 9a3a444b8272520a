// Asks the questions, marks the answers and prints the report.
import { badInput, overLimit } from '../../model/errors.js';
import type { Solver } from '../../api/solver.js';
import type { Point } from '../../model/square.js';
import { EXIT, print } from '../output.js';
import { answerKey, REFUSED, unlessRefused, type Case } from './answer-key.js';
import { mark, type Findings } from './marking.js';
import { narrowCrash } from './narrow.js';
import { readPlan, type JudgeOptions } from './plan.js';
import { chooseQuestions } from './questions.js';
import { reportAsJson, reportAsText } from './report.js';
import { runProgram, type ProgramRun } from './run-program.js';

/** The output may be longer than the right answers by this much, and by this much more for each line. */
const SPARE_BYTES = 1 << 20;
const SPARE_BYTES_A_LINE = 32;

export async function checkProgram(command: readonly string[], options: JudgeOptions): Promise<void> {
  if (!command[0]) {
    throw badInput('Give the program to test after "--", as in "knightpath check-program -- python3 solution.py".');
  }
  const plan = await readPlan(options);
  const solverFor = (from: Point, to: Point): Solver => plan.setting.sceneFor(from, [to]).solver;
  const questions = chooseQuestions(plan);
  const cases = answerKey({ distance: (from, to) => solverFor(from, to).distance(from, to) }, questions, plan.home);
  if (cases.length === 0) {
    throw overLimit(
      'The right answers are beyond the search budget, so nothing was tested. Lower --max, or raise --max-visited.',
    );
  }

  const outputBytes = cases.reduce((sum, { distance }) => sum + `${distance}`.length + SPARE_BYTES_A_LINE, SPARE_BYTES);
  const run = (asked: readonly Case[], seconds: number): Promise<ProgramRun> => {
    const input = `${plan.countLine ? `${asked.length}\n` : ''}${asked.map(plan.row).join('\n')}\n`;
    return runProgram(command, input, { seconds, outputBytes });
  };
  const outcome = await run(cases, plan.seconds);
  const marks = mark(cases, outcome);

  const crashedEarly = outcome.ending === 'crashed' && marks.lines < cases.length;
  const smallest = marks.wrong.at(0);
  const route =
    smallest && unlessRefused(() => solverFor(smallest.from, smallest.to).route(smallest.from, smallest.to));
  const findings: Findings = {
    ...marks,
    plan,
    cases,
    outcome,
    leftOut: questions.length - cases.length,
    culprit: crashedEarly ? await narrowCrash(cases, plan.seconds, run) : undefined,
    route: route === REFUSED ? undefined : route,
  };
  if (marks.faults.length > 0) process.exitCode = EXIT.negative;
  print(options.json ? reportAsJson(findings) : reportAsText(findings));
}
