// Names the slip behind wrong answers among obstacles. One answer fits several slips, so it asks questions for each.
import { answerText, solve, type Solved } from '../answer-key.js';
import { seeded } from '../choose/pairs.js';
import { exposingSlips } from '../choose/telling.js';
import { AnswerForm } from '../mark/answer-form.js';
import type { TestPlan } from '../plan.js';
import { slipsOf, solveWith, type Slip } from '../slips.js';
import type { Ask } from './one-by-one.js';
import type { Diagnosis } from './trial.js';

interface Probe {
  readonly solved: Solved;
  readonly printed: string;
}

/** Solutions with one slip differ where it puts an obstacle on an end, so a slip need not explain every answer. */
const LEAST_SHARE = 0.7;
const FEWEST_MATCHES = 3;

export async function diagnose(plan: TestPlan, ask: Ask): Promise<Diagnosis | undefined> {
  const probes: Probe[] = [];
  for (const solved of exposingSlips(plan, seeded(plan.seed)).flatMap((draft) => solve(plan, draft) ?? [])) {
    const marked = await ask(solved);
    if (!marked) return undefined;
    probes.push({ solved, printed: marked.outcome.stdout });
  }
  const share = ({ matches, tried }: Diagnosis): number => matches / tried;
  return slipsOf(plan)
    .map((slip) => weigh(plan, slip, probes))
    .filter((each) => each.matches >= FEWEST_MATCHES && share(each) >= LEAST_SHARE)
    .sort((a, b) => share(b) - share(a))
    .at(0);
}

function weigh(plan: TestPlan, slip: Slip, probes: readonly Probe[]): Diagnosis {
  let tried = 0;
  let matches = 0;
  for (const { solved, printed } of probes) {
    const mistaken = solveWith(plan, slip, solved);
    if (!mistaken || new AnswerForm(solved, 0).accepts(answerText(mistaken, 0))) continue;
    tried++;
    if (new AnswerForm(mistaken, 0).accepts(printed)) matches++;
  }
  return { slip, tried, matches };
}
