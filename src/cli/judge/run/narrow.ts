// Finds the question on which a program crashes. A crash loses buffered answers, so the output does not show which it
// was. A binary search over the number of questions does.
import type { Solved } from '../answer-key.js';
import type { RunProgram } from './run-program.js';

export interface Culprit {
  /** The program crashes on the questions up to and including this one, but not on those before it. */
  readonly index: number;
  /** The question at `index`, or a smaller one on which the program crashes too. */
  readonly question: Solved;
  /** Whether the program also crashes when `question` is its only one. */
  readonly alone: boolean;
}

/** Undefined if the search runs out of time, which is `seconds` for all its runs together. */
export async function narrowCrash(
  cases: readonly Solved[],
  seconds: number,
  run: RunProgram<Solved>,
): Promise<Culprit | undefined> {
  const deadline = performance.now() + seconds * 1000;
  /** Undefined if the run was stopped, or if there is no time left for it. */
  async function crashesOn(start: number, end: number): Promise<boolean | undefined> {
    const secondsLeft = (deadline - performance.now()) / 1000;
    if (secondsLeft <= 0) return undefined;
    const { ending } = await run(cases.slice(start, end), secondsLeft);
    if (ending === 'hung' || ending === 'flooded') return undefined;
    return ending === 'crashed';
  }

  // The program survives the first `survived` questions, and crashes on the first `fatal`.
  let survived = 0;
  let fatal = cases.length;
  // One question is tried first, since a syntax error or another form of input needs no search.
  let count = 1;
  while (fatal - survived > 1) {
    const crashed = await crashesOn(0, count);
    if (crashed === undefined) return undefined;
    if (crashed) fatal = count;
    else survived = count;
    count = Math.floor((survived + fatal) / 2);
  }
  const alone = fatal === 1 || (await crashesOn(survived, fatal));
  return alone === undefined ? undefined : { index: survived, question: cases[survived], alone };
}
