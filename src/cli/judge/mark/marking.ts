// Compares a program's output with the right answers.
import type { Solved } from '../answer-key.js';
import type { TestPlan } from '../plan.js';
import type { ProgramRun } from '../run/run-program.js';
import { AnswerForm, hasLists, linesOf } from './answer-form.js';
import { AnswerReader, type MarkedAnswer } from './answers.js';

export type Fault = 'crash' | 'hang' | 'surplus-output' | 'unreadable-output' | 'short-output' | 'wrong-answer';

export interface Reply extends Solved, MarkedAnswer {
  /** Its question's place in the input. */
  readonly index: number;
  /** All of the right answer. */
  readonly expected: string;
}

export interface Marks {
  /** A fault that may be the cause of another comes before it. */
  readonly faults: readonly Fault[];
  /** The lines of output that are not blank. */
  readonly lines: number;
  /** For lists and grids, as many as the program took for its right answers. */
  readonly linesDue: number;
  /** How many questions those lines reach to. */
  readonly answered: number;
  readonly right: number;
  readonly wrong: readonly Reply[];
  readonly unreadable: readonly Reply[];
  readonly firstSurplus: string | undefined;
  /** The first line of words above a right list. */
  readonly title: string | undefined;
}

export function mark({ statement }: TestPlan, cases: readonly Solved[], { ending, stdout }: ProgramRun): Marks {
  const forms = cases.map((each, index) => new AnswerForm(each, index));
  const due = forms.flatMap((form) => form.lines);
  const lines = linesOf(stdout);
  const isCutOff = ending !== 'finished';
  // A program that is cut off may have written half of a line.
  if (isCutOff && /\S/.test(stdout.slice(-1))) {
    const last = lines[lines.length - 1];
    const whole = due.at(lines.length - 1) ?? '';
    if (last !== whole && (/^-?\d*$/.test(last) || whole.startsWith(last))) lines.pop();
  }

  const isOfLists = hasLists(statement);
  const answers = new AnswerReader(lines, isCutOff);
  const wrong: Reply[] = [];
  const unreadable: Reply[] = [];
  let right = 0;
  let title: string | undefined;
  let linesDue = due.length;
  for (const [index, form] of forms.entries()) {
    const start = answers.linesRead;
    const found = isOfLists ? answers.nextList(form, index === forms.length - 1) : answers.next(form);
    if (!found) break;
    linesDue += answers.linesRead - start - form.lines.length;
    title ??= found.title;
    if (found.verdict === 'right') right++;
    else {
      (found.verdict === 'wrong' ? wrong : unreadable).push({
        ...cases[index],
        ...found,
        index,
        expected: form.expected,
      });
    }
    // After a wrong list or a stray line, there is no telling which question an answer belongs to.
    if (isOfLists && found.verdict !== 'right') {
      linesDue = lines.length;
      break;
    }
    if (unreadable.length > 0 && lines.length !== linesDue) break;
  }

  const isFound: Record<Fault, boolean> = {
    crash: ending === 'crashed',
    hang: ending === 'hung',
    'unreadable-output': unreadable.length > 0,
    'surplus-output': ending === 'flooded' || (lines.length > linesDue && (!isOfLists || right === cases.length)),
    'short-output': ending === 'finished' && lines.length < linesDue,
    'wrong-answer': wrong.length > 0,
  };
  const faults = (Object.keys(isFound) as Fault[]).filter((fault) => isFound[fault]);
  const answered = right + wrong.length + unreadable.length;
  const firstSurplus = lines.at(linesDue);
  return { faults, lines: lines.length, linesDue, answered, right, wrong, unreadable, firstSurplus, title };
}
