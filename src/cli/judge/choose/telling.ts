// Draws questions until some expose each usual slip, so that no seed lets one through.
import { answerText, solve, sortedBy, type Solved } from '../answer-key.js';
import type { Draft } from '../draft.js';
import { AnswerForm } from '../mark/answer-form.js';
import type { TestPlan } from '../plan.js';
import { exactCount, IGNORED, slipsOf, solveWith, type Slip } from '../slips.js';
import { isBeyondSearch } from './effort.js';
import { asksTarget } from './fair.js';
import { drawLayout } from './layouts.js';
import type { Draw } from './pairs.js';
import { detour, none, SCATTERED, sealedTarget, type WallPattern } from './walls.js';

/** Solutions with the same slip differ in details, so each slip gets more than one question. */
const EACH = 2;

/** A slip may make no difference to an answer, so the search gives up after this many small questions. */
const MOST_DRAWS = 300;

/** On larger boards than this, it gives up the sooner. */
const SMALL_AREA = 400;

const DRAWS_FOR_COUNTS = 16;

export function exposingSlips(plan: TestPlan, draw: Draw): Draft[] {
  const exposes = (slip: Slip, solved: Solved): boolean => {
    const mistaken = solveWith(plan, slip, solved);
    return mistaken !== undefined && !new AnswerForm(solved, 0).accepts(answerText(mistaken, 0));
  };
  const slips = slipsOf(plan);
  // With a route, the slip shows whatever the solution makes of an obstacle on one of its ends.
  const found = slips.flatMap((slip) =>
    search(plan, [detour, ...SCATTERED], draw, (solved) => !solved.right.isMissing && exposes(slip, solved)),
  );
  if (slips.length === 0 || !asksTarget(plan)) return found;
  return [...found, ...search(plan, [sealedTarget], draw, (solved) => exposes(IGNORED, solved))];
}

function search(
  plan: TestPlan,
  patterns: readonly WallPattern[],
  draw: Draw,
  isTelling: (solved: Solved) => boolean,
): Draft[] {
  const leastArea = plan.format.grid && plan.sides ? Number(plan.sides[0]) ** 2 : 0;
  const draws = Math.max(EACH, MOST_DRAWS * Math.min(1, SMALL_AREA / leastArea));
  const found: Draft[] = [];
  for (let i = 0; i < draws && found.length < EACH; i++) {
    const draft = drawLayout(plan, 'small', patterns[i % patterns.length], draw);
    const solved = draft && solve(plan, draft);
    // Each refusal may cost a whole search budget.
    if (draft && !solved) break;
    if (solved && isTelling(solved)) found.push(draft);
  }
  return found;
}

/** The largest counts of some large questions, which pass a modulus and 64 bits if the ranges let them. */
export function withLargeCounts(plan: TestPlan, draw: Draw): Draft[] {
  if (!plan.statement.takes(({ modulo }) => modulo)) return [];
  const counted: { draft: Draft; count: bigint }[] = [];
  for (let i = 0; i < DRAWS_FOR_COUNTS; i++) {
    const draft = drawLayout(plan, 'large', i % 2 === 0 ? none : detour, draw);
    if (draft && isBeyondSearch(plan, draft)) return [draft];
    const solved = draft && solve(plan, draft);
    if (solved) counted.push({ draft, count: exactCount(plan, solved) ?? 0n });
  }
  const largestFirst = sortedBy(counted, ({ count }) => [-count]);
  return largestFirst.slice(0, EACH).map(({ draft }) => draft);
}
