// What the runs of a program have shown.
import type { Solved } from '../answer-key.js';
import type { Marks, Reply } from '../mark/marking.js';
import type { Slip } from '../slips.js';
import type { Culprit } from './narrow.js';
import type { ProgramRun } from './run-program.js';

/** One run of the program on some questions, with its marks. */
export interface MarkedRun extends Marks {
  readonly cases: readonly Solved[];
  readonly outcome: ProgramRun;
}

export interface Diagnosis {
  readonly slip: Slip;
  /** How many of the questions asked would get a wrong answer under the slip. */
  readonly tried: number;
  /** To how many of those the program gave just that wrong answer. */
  readonly matches: number;
}

/**
 * A trial is the run that is reported, with what the other runs have added. That run is the one with all the questions,
 * or else the smallest run with one question that failed.
 */
export interface Trial extends MarkedRun {
  /** Whether the reported run had one question only. */
  readonly isAlone: boolean;
  /** Whether that question was made by shrinking a chosen one. */
  readonly isShrunk?: boolean;
  /** Whether the question with the first faulty answer was answered rightly when it was asked alone. */
  readonly passesAlone?: boolean;
  /** The slip with obstacles that best explains the program's answers. */
  readonly diagnosis?: Diagnosis | undefined;
  /** The question on which the program crashes, if a search found one. */
  readonly culprit: Culprit | undefined;
  /** `asked`, `rightInAll` and `wrongInAll` cover the chosen questions of all the runs, and none made by shrinking. */
  readonly asked: number;
  readonly rightInAll: number;
  readonly wrongInAll: readonly Reply[];
}
