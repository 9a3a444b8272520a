// Asks a failing question alone, and then ever smaller ones, while the program fails in the same way.
import { solve, type Solved } from '../answer-key.js';
import { smallerThan } from '../choose/smaller.js';
import type { TestPlan } from '../plan.js';
import { questionText } from '../writing.js';
import { diagnose } from './diagnose.js';
import { askAlone, showProgress, type Ask } from './one-by-one.js';
import type { RunProgram } from './run-program.js';
import type { MarkedRun, Trial } from './trial.js';

/** All its runs together take at most the time of one. */
export async function shrinkFailure(plan: TestPlan, trial: Trial, run: RunProgram<Solved>): Promise<Trial> {
  const deadline = performance.now() + plan.seconds * 1000;
  const ask: Ask = async (solved) => {
    const left = (deadline - performance.now()) / 1000;
    const marked = left > 0 ? await askAlone(plan, solved, left, run) : undefined;
    return marked?.outcome.ending === 'hung' ? undefined : marked;
  };
  const { culprit, isAlone, faults } = trial;
  if (faults.length === 0 || faults[0] === 'hang') return trial;

  let failed: MarkedRun | undefined = isAlone ? trial : undefined;
  for (const suspect of isAlone ? [] : suspectsIn(trial)) {
    const marked = await ask(suspect);
    if (!marked) return trial;
    failed = marked;
    if (marked.faults.length > 0) break;
  }
  if (!failed) return trial;
  if (failed.faults.length === 0) return { ...trial, passesAlone: true };

  const smallest = await shrink(plan, failed, ask);
  const isShrunk = smallest !== failed;
  if (culprit) return { ...trial, isShrunk, culprit: { ...culprit, question: smallest.cases[0] } };
  const diagnosis = smallest.faults[0] === 'wrong-answer' ? await diagnose(plan, ask) : undefined;
  return { ...trial, ...smallest, isAlone: true, isShrunk, diagnosis };
}

/** An answer that runs on spoils the next one, so the question before a faulty answer is suspected too. */
function suspectsIn({ faults, culprit, cases, unreadable, wrong }: Trial): Solved[] {
  if (faults[0] === 'crash') return culprit?.alone ? [culprit.question] : [];
  const reply = faults[0] === 'unreadable-output' ? unreadable[0] : faults[0] === 'wrong-answer' && wrong[0];
  return reply ? cases.slice(Math.max(0, reply.index - 1), reply.index + 1).reverse() : [];
}

async function shrink(plan: TestPlan, failed: MarkedRun, ask: Ask): Promise<MarkedRun> {
  const tried = new Set<string>();
  async function nextSmaller({ cases: [current] }: MarkedRun): Promise<MarkedRun | undefined> {
    for (const draft of smallerThan(plan, current)) {
      const text = questionText(plan.format, draft);
      const solved = tried.has(text) ? undefined : solve(plan, draft);
      tried.add(text);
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
