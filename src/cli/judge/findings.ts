// All that a check has learnt about a program.
import type { Route } from '../../model/route.js';
import type { Case } from './answer-key.js';
import type { Marks } from './marking.js';
import type { Culprit } from './narrow.js';
import type { Plan } from './plan.js';
import type { ProgramRun } from './run-program.js';

export interface Findings extends Marks {
  readonly plan: Plan;
  readonly cases: readonly Case[];
  readonly outcome: ProgramRun;
  readonly leftOut: number;
  readonly culprit: Culprit | undefined;
  /** A shortest route for the smallest wrong case. */
  readonly route: Route<bigint> | undefined;
}
