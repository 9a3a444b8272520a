// What the runs of a program have shown.
import type { Solved } from '../answer-key.js';
import type { Marks, Reply } from '../mark/marking.js';
import type { Slip } from '../slips.js';
import type { Culprit } from './narrow.js';
import type { ProgramRun } from './run-program.js';

export interface MarkedRun extends Marks {
  readonly cases: readonly Solved[];
  readonly outcome: ProgramRun;
}

export interface Diagnosis {
  readonly slip: Slip;
  /** The slip changes the answer to `tried` questions, and to `matches` of those the program gave that answer. */
  readonly tried: number;
  readonly matches: number;
}

/** The run that is reported: the one with all the questions, or the smallest with one question that failed. */
export interface Trial extends MarkedRun {
  /** Whether it was made for one question. */
  readonly isAlone: boolean;
  /** Whether that question was made by shrinking one that was chosen. */
  readonly isShrunk?: boolean;
  /** Whether the first faulty answer was right when its question was asked alone. */
  readonly passesAlone?: boolean;
  /** The slip with obstacles that best explains its answers. */
  readonly diagnosis?: Diagnosis | undefined;
  readonly culprit: Culprit | undefined;
  /** Of the chosen questions, in all runs. */
  readonly asked: number;
  readonly rightInAll: number;
  readonly wrongInAll: readonly Reply[];
}
