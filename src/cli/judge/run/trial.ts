// What the runs of a program have shown.
import type { Solved } from '../answer-key.js';
import type { Marks, Reply } from '../mark/marking.js';
import type { Diagnosis } from './diagnose.js';
import type { Culprit } from './narrow.js';
import type { ProgramRun } from './run-program.js';

export interface MarkedRun extends Marks {
  readonly cases: readonly Solved[];
  readonly outcome: ProgramRun;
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
