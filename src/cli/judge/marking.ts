// Compares a program's output with the right answers.
import type { Route } from '../../model/route.js';
import type { Case } from './answer-key.js';
import type { Culprit } from './narrow.js';
import type { Plan } from './plan.js';
import type { ProgramRun } from './run-program.js';

export type Fault = 'crash' | 'hang' | 'surplus-output' | 'unreadable-output' | 'short-output' | 'wrong-answer';

export interface Reply extends Case {
  readonly answer: string;
}

export interface Marks {
  /** A fault that may be the cause of another comes before it. */
  readonly faults: readonly Fault[];
  /** The lines of output that are not blank. */
  readonly lines: number;
  readonly right: number;
  readonly wrong: readonly Reply[];
  readonly unreadable: readonly Reply[];
  readonly firstSurplus: string | undefined;
}

/** All that a check has learnt about a program. */
export interface Findings extends Marks {
  readonly plan: Plan;
  readonly cases: readonly Case[];
  readonly outcome: ProgramRun;
  readonly leftOut: number;
  readonly culprit: Culprit | undefined;
  /** A shortest route for the smallest wrong case. */
  readonly route: Route<bigint> | undefined;
}

/** Judges compare text, so 3.0, 03 and -0 are not answers. */
const ANSWER = /^(0|-?[1-9]\d*)$/;

export function mark(cases: readonly Case[], { ending, stdout }: ProgramRun): Marks {
  const rightAnswer = (i: number): string => String(cases[i]?.distance ?? -1);
  const lines = Array.from(stdout.matchAll(/\S[^\n]*/g), ([line]) => line.trimEnd());
  // A program that is cut off may have written half of a number.
  const cutShort = ending !== 'finished' && /\S/.test(stdout.slice(-1));
  if (cutShort && /^-?\d*$/.test(lines[lines.length - 1]) && lines.at(-1) !== rightAnswer(lines.length - 1)) {
    lines.pop();
  }

  const wrong: Reply[] = [];
  const unreadable: Reply[] = [];
  let right = 0;
  for (const [i, answer] of lines.slice(0, cases.length).entries()) {
    if (answer === rightAnswer(i)) right++;
    else (ANSWER.test(answer) ? wrong : unreadable).push({ ...cases[i], answer });
    // After a stray line, there is no telling which question a number belongs to.
    if (unreadable.length > 0 && lines.length !== cases.length) break;
  }

  const found: Record<Fault, boolean> = {
    crash: ending === 'crashed',
    hang: ending === 'hung',
    'unreadable-output': unreadable.length > 0,
    'surplus-output': ending === 'flooded' || lines.length > cases.length,
    'short-output': ending === 'finished' && lines.length < cases.length,
    'wrong-answer': wrong.length > 0,
  };
  const faults = (Object.keys(found) as Fault[]).filter((fault) => found[fault]);
  return { faults, lines: lines.length, right, wrong, unreadable, firstSurplus: lines[cases.length] };
}
