// A crash takes buffered answers with it, so the output does not show its cause. Running again on fewer questions does.
import type { Solved } from '../answer-key.js';
import type { RunProgram } from './run-program.js';

export interface Culprit {
  /** The program crashes on the questions up to this one, and not on those before it. */
  readonly index: number;
  /** That question, or a smaller one on which it crashes too. */
  readonly question: Solved;
  /** Whether this question is enough by itself. */
  readonly alone: boolean;
}

/** Undefined if the search runs out of time, which is `seconds` for all its runs together. */
export async function narrowCrash(
  cases: readonly Solved[],
  seconds: number,
  run: RunProgram<Solved>,
): Promise<Culprit | undefined> {
  const deadline = performance.now() + seconds * 1000;
  const crashes = async (start: number, end: number): Promise<boolean | undefined> => {
    const left = (deadline - performance.now()) / 1000;
    const ending = left > 0 && (await run(cases.slice(start, end), left)).ending;
    return ending === 'crashed' || (ending === 'finished' ? false : undefined);
  };

  let [survived, fatal] = [0, cases.length];
  // One question first: a syntax error or another form of input needs no search.
  for (let count = 1; fatal - survived > 1; count = Math.floor((survived + fatal) / 2)) {
    const crashed = await crashes(0, count);
    if (crashed === undefined) return undefined;
    if (crashed) fatal = count;
    else survived = count;
  }
  const alone = fatal === 1 || (await crashes(survived, fatal));
  return alone === undefined ? undefined : { index: survived, question: cases[survived], alone };
}
