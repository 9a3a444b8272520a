// Names the slip behind wrong answers among obstacles. One wrong answer may fit several slips, so the program is asked
// further questions that expose each slip, and its answers are compared with those that each slip would give.
import { solve, type Solved } from '../answer-key.js';
import { exposingSlips } from '../choose/exposing.js';
import { seeded } from '../choose/random.js';
import { AnswerForm } from '../mark/answer-form.js';
import type { TestPlan } from '../plan.js';
import { slipsOf, spoiledBy, type Slip } from '../slips.js';
import type { Ask } from './one-by-one.js';
import type { Diagnosis } from './trial.js';

/** A question that was asked for the diagnosis, and what the program printed for it. */
interface Probe {
  readonly solved: Solved;
  readonly printed: string;
}

/**
 * A slip is named if it explains this share of the answers that it would change, and this many. It need not explain
 * all, since solutions with the same slip differ where it puts an obstacle on an end.
 * Only a hint rests on these numbers.
 */
const LEAST_SHARE = 0.7;
const FEWEST_MATCHES = 3;

/** Undefined if no slip explains the answers, or if the time runs out. */
export async function diagnose(plan: TestPlan, ask: Ask): Promise<Diagnosis | undefined> {
  const probes: Probe[] = [];
  const questions = exposingSlips(plan, seeded(plan.seed)).flatMap((draft) => solve(plan, draft) ?? []);
  for (const solved of questions) {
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
    const spoiled = spoiledBy(plan, slip, solved);
    if (!spoiled) continue;
    tried++;
    if (new AnswerForm(spoiled, 0).accepts(printed)) matches++;
  }
  return { slip, tried, matches };
}
