// Draws questions until some of them expose each slip (see ../slips.ts) and each overflow of a count, so that a faulty
// solution does not pass by the luck of a seed.
import { solve, sortedBy, type Solved } from '../answer-key.js';
import type { Draft } from '../draft.js';
import { exactCount } from '../exact-count.js';
import type { TestPlan } from '../plan.js';
import { OBSTACLES_IGNORED, slipsOf, spoiledBy, type Slip } from '../slips.js';
import { isBeyondSearch } from './effort.js';
import { asksTarget } from './fair.js';
import { drawQuestion } from './layouts.js';
import type { Draw } from './random.js';
import { detour, noWalls, SCATTERED_PATTERNS, sealedTarget, type WallPattern } from './walls.js';

/** Solutions with the same fault differ in details, so each fault gets more than one question. */
const QUESTIONS_PER_FAULT = 2;

/** A slip may make no difference to any answer, so the search gives up after this many small questions. */
const MOST_DRAWS = 300;

/** Where even the smallest grid has more squares than this, there are fewer draws, in proportion. That saves time. */
const SMALL_AREA = 400;

/** How many large questions are drawn to find large counts. More would find larger counts, and take longer. */
const DRAWS_FOR_COUNTS = 16;

export function exposingSlips(plan: TestPlan, draw: Draw): Draft[] {
  const slips = slipsOf(plan);
  const exposes = (slip: Slip, solved: Solved): boolean => spoiledBy(plan, slip, solved) !== undefined;
  // A solution may answer "no route" when its slip puts an obstacle on an end. So that must not be the right answer.
  const withRoute = slips.flatMap((slip) =>
    drawUntil(
      plan,
      [detour, ...SCATTERED_PATTERNS],
      draw,
      (solved) => !solved.right.isMissing && exposes(slip, solved),
    ),
  );
  if (slips.length === 0 || !asksTarget(plan)) return withRoute;
  const sealed = drawUntil(plan, [sealedTarget], draw, (solved) => exposes(OBSTACLES_IGNORED, solved));
  return [...withRoute, ...sealed];
}

/** Draws small questions, with the patterns in turn, until enough of them are wanted or the draws run out. */
function drawUntil(
  plan: TestPlan,
  patterns: readonly WallPattern[],
  draw: Draw,
  isWanted: (solved: Solved) => boolean,
): Draft[] {
  const leastArea = plan.format.grid && plan.sides ? Number(plan.sides[0]) ** 2 : 0;
  const shareOfDraws = Math.min(1, SMALL_AREA / leastArea);
  const draws = Math.max(QUESTIONS_PER_FAULT, MOST_DRAWS * shareOfDraws);
  const found: Draft[] = [];
  for (let i = 0; i < draws && found.length < QUESTIONS_PER_FAULT; i++) {
    const draft = drawQuestion(plan, 'small', patterns[i % patterns.length], draw);
    if (!draft) continue;
    const solved = solve(plan, draft);
    // The solver has refused, and each further refusal may cost a whole search budget.
    if (!solved) break;
    if (isWanted(solved)) found.push(draft);
  }
  return found;
}

/** Of some large questions, those with the largest counts. They pass a modulus and 64 bits if the ranges let them. */
export function withLargeCounts(plan: TestPlan, draw: Draw): Draft[] {
  const asksCount = plan.statement.takes(({ modulo }) => modulo);
  if (!asksCount) return [];
  const counted: { draft: Draft; count: bigint }[] = [];
  for (let i = 0; i < DRAWS_FOR_COUNTS; i++) {
    const draft = drawQuestion(plan, 'large', i % 2 === 0 ? noWalls : detour, draw);
    if (!draft) continue;
    // Such a question is large enough without being compared, and its exact count may be too long to work out.
    if (isBeyondSearch(plan, draft)) return [draft];
    const solved = solve(plan, draft);
    if (solved) counted.push({ draft, count: exactCount(plan, solved) ?? 0n });
  }
  const largestFirst = sortedBy(counted, ({ count }) => [-count]);
  return largestFirst.slice(0, QUESTIONS_PER_FAULT).map(({ draft }) => draft);
}
