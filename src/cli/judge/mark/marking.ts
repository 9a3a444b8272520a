// Compares a program's output with the right answers.
import type { Solved } from '../answer-key.js';
import type { TestPlan } from '../plan.js';
import type { ProgramRun } from '../run/run-program.js';
import { AnswerForm, hasLists, linesOf } from './answer-form.js';
import { AnswerReader, type MarkedAnswer } from './answers.js';

export type Fault = 'crash' | 'hang' | 'surplus-output' | 'unreadable-output' | 'short-output' | 'wrong-answer';

/** A question, with the answer that the program gave and the judgement of that answer. */
export interface Reply extends Solved, MarkedAnswer {
  /** The question's place in the input. */
  readonly index: number;
  /** The whole right answer. */
  readonly expected: string;
}

/** What the output of one run shows. */
export interface Marks {
  /** A fault that may be the cause of another comes before it. */
  readonly faults: readonly Fault[];
  /** How many lines of the output are not blank. */
  readonly lines: number;
  /** How many such lines there should be. A right list or grid counts as the lines that the program took for it. */
  readonly linesDue: number;
  /** How many questions got an answer, whether right, wrong or unreadable. */
  readonly answered: number;
  readonly right: number;
  readonly wrong: readonly Reply[];
  readonly unreadable: readonly Reply[];
  /** The first line after those that are due. */
  readonly firstSurplus: string | undefined;
  /** The first line of words above a right list. */
  readonly title: string | undefined;
}

export function mark({ statement }: TestPlan, cases: readonly Solved[], { ending, stdout }: ProgramRun): Marks {
  const forms = cases.map((each, index) => new AnswerForm(each, index));
  const rightLines = forms.flatMap((form) => form.lines);
  const isCutOff = ending !== 'finished';
  const lines = isCutOff ? finishedLinesOf(stdout, rightLines) : linesOf(stdout);

  const isOfLists = hasLists(statement);
  const answers = new AnswerReader(lines, isCutOff);
  const wrong: Reply[] = [];
  const unreadable: Reply[] = [];
  let right = 0;
  let title: string | undefined;
  let linesDue = rightLines.length;
  for (const [index, form] of forms.entries()) {
    const start = answers.linesRead;
    const marked = isOfLists ? answers.nextList(form, index === forms.length - 1) : answers.next(form);
    if (!marked) break;
    const linesTaken = answers.linesRead - start;
    linesDue += linesTaken - form.lines.length;
    title ??= marked.title;
    if (marked.verdict === 'right') {
      right++;
    } else {
      const replies = marked.verdict === 'wrong' ? wrong : unreadable;
      replies.push({ ...cases[index], ...marked, index, expected: form.expected });
    }
    // After a wrong list or a stray line, there is no telling which question an answer belongs to.
    if (isOfLists && marked.verdict !== 'right') {
      linesDue = lines.length;
      break;
    }
    const mayHaveStrayLine = unreadable.length > 0 && lines.length !== linesDue;
    if (mayHaveStrayLine) break;
  }

  const isLineCountKnown = !isOfLists || right === cases.length;
  // The faults are reported in this order.
  const isFound: Record<Fault, boolean> = {
    crash: ending === 'crashed',
    hang: ending === 'hung',
    'unreadable-output': unreadable.length > 0,
    'surplus-output': ending === 'flooded' || (isLineCountKnown && lines.length > linesDue),
    'short-output': ending === 'finished' && lines.length < linesDue,
    'wrong-answer': wrong.length > 0,
  };
  const faults = (Object.keys(isFound) as Fault[]).filter((fault) => isFound[fault]);
  const answered = right + wrong.length + unreadable.length;
  const firstSurplus = lines.at(linesDue);
  return { faults, lines: lines.length, linesDue, answered, right, wrong, unreadable, firstSurplus, title };
}

/** The lines of a program that was cut off, without a last line that it may have written only half of. */
function finishedLinesOf(stdout: string, rightLines: readonly string[]): string[] {
  const lines = linesOf(stdout);
  const endsInsideLine = /\S/.test(stdout.slice(-1));
  if (!endsInsideLine) return lines;
  const last = lines[lines.length - 1];
  const rightLine = rightLines.at(lines.length - 1) ?? '';
  const mayGoOn = /^-?\d*$/.test(last) || rightLine.startsWith(last);
  return mayGoOn && last !== rightLine ? lines.slice(0, -1) : lines;
}
