// Asks a failing question alone, and then ever smaller ones, while the program fails in the same way.
import { solve, type Solved } from '../answer-key.js';
import { smallerThan } from '../choose/smaller.js';
import type { TestPlan } from '../plan.js';
import { questionText } from '../writing.js';
import { diagnose } from './diagnose.js';
import { askAlone, showProgress, type Ask } from './one-by-one.js';
import type { RunProgram } from './run-program.js';
import type { MarkedRun, Trial } from './trial.js';

/** Adds to the trial what further runs show about its fault. Those runs together have the time limit of one. */
export async function shrinkFailure(plan: TestPlan, trial: Trial, run: RunProgram<Solved>): Promise<Trial> {
  const { culprit, faults } = trial;
  if (faults.length === 0 || faults[0] === 'hang') return trial;
  const ask = askerUntil(performance.now() + plan.seconds * 1000, plan, run);

  const alone = trial.isAlone ? trial : await repeatAlone(trial, ask);
  if (!alone) return trial;
  if (alone.faults.length === 0) return { ...trial, passesAlone: true };

  const smallest = await shrink(plan, alone, ask);
  const isShrunk = smallest !== alone;
  if (culprit) return { ...trial, isShrunk, culprit: { ...culprit, question: smallest.cases[0] } };
  const diagnosis = smallest.faults[0] === 'wrong-answer' ? await diagnose(plan, ask) : undefined;
  return { ...trial, ...smallest, isAlone: true, isShrunk, diagnosis };
}

function askerUntil(deadline: number, plan: TestPlan, run: RunProgram<Solved>): Ask {
  return async (solved) => {
    const secondsLeft = (deadline - performance.now()) / 1000;
    if (secondsLeft <= 0) return undefined;
    const marked = await askAlone(plan, solved, secondsLeft, run);
    return marked.outcome.ending === 'hung' ? undefined : marked;
  };
}

/**
 * Asks each suspect alone, and returns the first run that fails, or else the last. Undefined without a suspect or time.
 */
async function repeatAlone(trial: Trial, ask: Ask): Promise<MarkedRun | undefined> {
  let marked: MarkedRun | undefined;
  for (const suspect of suspectsIn(trial)) {
    marked = await ask(suspect);
    if (!marked || marked.faults.length > 0) break;
  }
  return marked;
}

/** The questions that may have caused the trial's main fault. */
function suspectsIn({ faults: [mainFault], culprit, cases, unreadable, wrong }: Trial): Solved[] {
  if (mainFault === 'crash') return culprit?.alone ? [culprit.question] : [];
  if (mainFault !== 'unreadable-output' && mainFault !== 'wrong-answer') return [];
  const [{ index }] = mainFault === 'wrong-answer' ? wrong : unreadable;
  // An answer with too many lines spoils the next one, so the question before the faulty answer is suspected too.
  return index > 0 ? [cases[index], cases[index - 1]] : [cases[index]];
}

/** Takes the first smaller question that fails in the same way, again and again, until there is none or no time. */
async function shrink(plan: TestPlan, failed: MarkedRun, ask: Ask): Promise<MarkedRun> {
  const tried = new Set<string>();
  async function nextSmaller({ cases: [current] }: MarkedRun): Promise<MarkedRun | undefined> {
    for (const draft of smallerThan(plan, current)) {
      const text = questionText(plan.format, draft);
      if (tried.has(text)) continue;
      tried.add(text);
      const solved = solve(plan, draft);
      if (!solved) continue;
      showProgress(`Shrinking the failure, run ${tried.size}`);
      const marked = await ask(solved);
      if (!marked || marked.faults[0] === failed.faults[0]) return marked;
    }
    return undefined;
  }

  let smallest = failed;
  try {
    for (let next = await nextSmaller(failed); next; next = await nextSmaller(next)) smallest = next;
  } finally {
    showProgress('');
  }
  return smallest;
}
