import type { StatementFlags } from '../cases/statement.js';

/** The options of check-program and tests, as the command line gives them. */
export interface JudgeOptions extends StatementFlags {
  readonly radius?: string;
  readonly max?: string;
  readonly samples?: string;
  readonly seed: string;
  readonly timeout?: string;
  readonly targetOnly?: boolean;
  readonly onePerRun?: boolean;
  readonly sides?: string;
  readonly length?: string;
  readonly cells?: 'packed' | 'spaced';
}
