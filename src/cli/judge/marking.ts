// Compares a program's output with the right answers.
import type { Route } from '../../model/route.js';
import type { Case } from './answer-key.js';
import type { Culprit } from './narrow.js';
import type { JudgeFormat, Plan } from './plan.js';
import type { ProgramRun } from './run-program.js';
import { WHOLE_NUMBER } from './value.js';
import { answerText } from './writing.js';

export type Fault = 'crash' | 'hang' | 'surplus-output' | 'unreadable-output' | 'short-output' | 'wrong-answer';

export interface Reply extends Case {
  /** What stood for the distance, or if that cannot be told, all of the answer. */
  readonly answer: string;
  /** All of the right answer. */
  readonly expected: string;
}

export interface Marks {
  /** A fault that may be the cause of another comes before it. */
  readonly faults: readonly Fault[];
  /** The lines of output that are not blank. */
  readonly lines: number;
  readonly linesDue: number;
  /** How many questions those lines reach to. */
  readonly answered: number;
  readonly right: number;
  readonly wrong: readonly Reply[];
  readonly unreadable: readonly Reply[];
  readonly firstSurplus: string | undefined;
}

/** The run that is reported: the only one, or with one question a run, the smallest that failed. */
export interface Trial extends Marks {
  readonly cases: readonly Case[];
  readonly outcome: ProgramRun;
  readonly culprit: Culprit | undefined;
  /** The questions of all runs. */
  readonly asked: number;
  readonly rightInAll: number;
}

/** All that a check has learnt about a program. */
export interface Findings extends Trial {
  readonly plan: Plan;
  readonly leftOut: number;
  readonly exhaustive: boolean;
  /** A shortest route for the smallest wrong case. */
  readonly route: Route<bigint> | undefined;
}

/** Holds the place of the distance. No argument can have this character, so no template does. */
const GAP = '\0';

export function mark(format: JudgeFormat, cases: readonly Case[], { ending, stdout }: ProgramRun): Marks {
  const linesFor = (i: number, distance: bigint | string | undefined): string[] =>
    linesOf(answerText(format, cases[i], i, distance));
  const key = cases.map(({ distance }, i) => linesFor(i, distance));
  const due = key.flat();
  const lines = linesOf(stdout);
  // A program that is cut off may have written half of a line.
  if (ending !== 'finished' && /\S/.test(stdout.slice(-1))) {
    const [last, whole = ''] = [lines[lines.length - 1], due.at(lines.length - 1)];
    if (last !== whole && (/^-?\d*$/.test(last) || whole.startsWith(last))) lines.pop();
  }

  const wrong: Reply[] = [];
  const unreadable: Reply[] = [];
  let [right, answered, at, linesDue] = [0, 0, 0, due.length];
  const next = ({ length }: readonly string[]): string => lines.slice(at, at + length).join('\n');
  for (const [i, rightLines] of key.entries()) {
    const expected = rightLines.join('\n');
    let taken = rightLines;
    if (next(rightLines) === expected) right++;
    else {
      // The text for no route may have more or fewer lines than a number.
      const [withGap, noRoute] = [linesFor(i, GAP), linesFor(i, undefined)];
      const saysNoRoute = noRoute.length > 0 && next(noRoute) === noRoute.join('\n');
      const answer = saysNoRoute ? format.unreachable : numberIn(next(withGap), withGap.join('\n').split(GAP));
      if (answer !== undefined) taken = saysNoRoute ? noRoute : withGap;
      if (at + taken.length > lines.length) break;
      (answer === undefined ? unreadable : wrong).push({ ...cases[i], answer: answer ?? next(taken), expected });
    }
    answered++;
    at += taken.length;
    linesDue += taken.length - rightLines.length;
    // After a stray line, there is no telling which question a number belongs to.
    if (unreadable.length > 0 && lines.length !== linesDue) break;
  }

  const found: Record<Fault, boolean> = {
    crash: ending === 'crashed',
    hang: ending === 'hung',
    'unreadable-output': unreadable.length > 0,
    'surplus-output': ending === 'flooded' || lines.length > linesDue,
    'short-output': ending === 'finished' && lines.length < linesDue,
    'wrong-answer': wrong.length > 0,
  };
  const faults = (Object.keys(found) as Fault[]).filter((fault) => found[fault]);
  return { faults, lines: lines.length, linesDue, answered, right, wrong, unreadable, firstSurplus: lines[linesDue] };
}

/** Like a judge, this overlooks empty lines and the blanks around a line. */
function linesOf(text: string): string[] {
  return Array.from(text.matchAll(/\S[^\n]*/g), ([line]) => line.trimEnd());
}

/** The number that gives `text` when it is put between the pieces. */
function numberIn(text: string, pieces: readonly string[]): string | undefined {
  const length = (text.length - pieces.join('').length) / (pieces.length - 1);
  const number = text.slice(pieces[0].length, pieces[0].length + length);
  return WHOLE_NUMBER.test(number) && pieces.join(number) === text ? number : undefined;
}
