// Gathers the questions for a plan, of every kind.
import { min } from '../../../math/bigint.js';
import { areaOf } from '../../../model/box.js';
import { sortedBy } from '../answer-key.js';
import type { Draft, TestKind, Sample } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { clampTo } from '../ranges.js';
import { affordable } from './effort.js';
import { askable, asksTarget, isFair, withStatedEnds } from './fair.js';
import { drawLayout, furnish, pick } from './layouts.js';
import { drawMoves, openDistance, type QuestionSize } from './moves.js';
import { about, essentialPairs, isEveryPairAsked, isOneTask, samplePairs } from './pair-sample.js';
import { chooseQuestions, countPossible, nearestIn, seeded, type Draw } from './pairs.js';
import { withEachLeaper, type Task } from './tasks.js';
import { exposingSlips, withLargeCounts } from './telling.js';
import { barriers, none, SCATTERED, TRAPS, type WallPattern } from './walls.js';

/** How many layouts are drawn of each size, in one run and with a run for each. */
const MANY = { small: 150, traps: 140, larger: 14, large: 10 };
const FEW = { small: 12, traps: 14, larger: 7, large: 4 };

/** A grid of more squares takes long to make and to search, so only a few are drawn. */
const HUGE_GRID = 40_000n;
const FEW_HUGE = 2;

/** A question that is only a board is asked for this many of the smallest boards. */
const SMALLEST_BOARDS = 36;

/** Hardest traps first. */
export function questionsOf(plan: TestPlan): Draft[] {
  if (plan.suitsFormula && isOneTask(plan) && !plan.onePerRun) {
    const view = asPairs(plan);
    const chosen = about(view, chooseQuestions(view)).map((pair) => fromPair(plan, pair));
    return askable(plan, [...chosen, ...essentialsOf(plan)]);
  }
  const { small, traps, overflow, random } = sampleOf(plan);
  return askable(plan, [...traps, ...overflow, ...small, ...random]);
}

export function sampleOf(plan: TestPlan): Sample {
  // The pairs draw from the seed itself.
  const draw = seeded(-1n - plan.seed);
  const sample = plan.hasLayout ? sampleLayouts(plan, draw) : samplePlain(plan, draw);
  const inTime = (kind: TestKind): Draft[] => {
    const drafts = askable(plan, sample[kind]);
    const isSetByOption = kind === 'random' && (plan.hasLayout || !isEveryPairAsked(asPairs(plan)));
    return plan.suitsFormula || isSetByOption ? drafts : affordable(plan, drafts);
  };
  const essentials = essentialsOf(plan).flatMap((pair) => {
    const draft = plan.hasLayout ? furnish(plan, pair, 'small', none, draw) : pair;
    return draft ? { ...draft, moves: plan.moves && clampTo(plan.moves, openDistance(plan, pair) ?? 1n) } : [];
  });
  return {
    small: inTime('small'),
    traps: askable(plan, [...exposingSlips(plan, draw), ...inTime('traps'), ...essentials]),
    overflow: askable(plan, [...withLargeCounts(plan, draw), ...inTime('overflow')]),
    random: inTime('random'),
  };
}

/** Whether these many questions are all that there are, but for those that read as the last line. */
export function isEverything(plan: TestPlan, asked: number, leftOut: number): boolean {
  if (!isOneTask(plan) || plan.hasLayout || plan.moves) return false;
  const view = asPairs(plan);
  const isAllChosen = plan.suitsFormula && isEveryPairAsked(view) && leftOut === 0;
  return isAllChosen || BigInt(asked) === (hasNoSquare(plan) ? 1n : countPossible(view));
}

function hasNoSquare({ fixedStart, givesTarget }: TestPlan): boolean {
  return fixedStart && !givesTarget;
}

/** Pairs are chosen by their targets. So where only the start varies, they are chosen from the target, backwards. */
function asPairs(plan: TestPlan): TestPlan {
  if (plan.givesTarget || plan.fixedStart) return plan;
  const backwards = (task: Task): Task => ({
    ...task,
    home: nearestIn(task.box, task.goal ?? task.home),
    fixedStart: true,
  });
  return { ...plan, ...backwards(plan), taskOn: (board) => backwards(plan.taskOn(board)) };
}

function fromPair(plan: TestPlan, pair: Draft): Draft {
  if (plan.givesTarget) return pair;
  return withStatedEnds(plan, { ...pair, from: pair.to, task: { ...pair.task, fixedStart: plan.fixedStart } });
}

/** They are about single moves and edges, so a question needs a target, and a square of its own. */
function essentialsOf(plan: TestPlan): Draft[] {
  if (!asksTarget(plan) || hasNoSquare(plan)) return [];
  // A layout is judged once it has its lists.
  const isAskable = (pair: Draft): boolean => plan.hasLayout || isFair(plan, fromPair(plan, { ...pair, moves: 1n }));
  return essentialPairs(asPairs(plan), isAskable).map((pair) => fromPair(plan, pair));
}

/** For questions without a grid or a list. */
function samplePlain(plan: TestPlan, draw: Draw): Sample {
  const { small, traps, overflow, random } = samplePairs(asPairs(plan));
  const sized = (size: QuestionSize, pairs: readonly Draft[]): Draft[] =>
    pairs.map((pair) => fromPair(plan, pair)).map((draft) => ({ ...draft, moves: drawMoves(plan, draft, size, draw) }));
  return {
    small: sized('small', [...small, ...(hasNoSquare(plan) ? smallestBoards(plan, draw) : [])]),
    traps: sized('small', traps),
    // Where time is short, the largest boards are the ones to keep.
    overflow: sized('large', plan.suitsFormula ? overflow : sortedBy(overflow, ({ task }) => [-areaOf(task.box)])),
    random: sized('any', random),
  };
}

function smallestBoards(plan: TestPlan, draw: Draw): Draft[] {
  if (!plan.sides) return [];
  const [least, most] = plan.sides;
  const isSquare = plan.has('n');
  const count = min(most - least + 1n, BigInt(isSquare ? SMALLEST_BOARDS : Math.sqrt(SMALLEST_BOARDS)));
  const sides = Array.from({ length: Number(count) }, (_, i) => least + BigInt(i));
  const boards = sides.flatMap((width) => (isSquare ? [width] : sides).map((height) => plan.taskOn([width, height])));
  const tasks = plan.has('a') ? boards.map((task) => pick(withEachLeaper(task), draw)) : boards;
  return tasks.map((task) => ({ from: task.home, to: task.home, task }));
}

function sampleLayouts(plan: TestPlan, draw: Draw): Sample {
  const counts = plan.onePerRun ? FEW : MANY;
  const some = (count: number, size: QuestionSize, patterns: readonly WallPattern[]): Draft[] =>
    Array.from({ length: count }).flatMap((_, i) => drawLayout(plan, size, patterns[i % patterns.length], draw) ?? []);
  const mixed = [...SCATTERED, ...TRAPS];
  const isHuge = plan.format.grid !== undefined && areaOf(plan.box) > HUGE_GRID;
  const isAlwaysHuge = isHuge && plan.sides !== undefined && plan.sides[0] ** 2n > HUGE_GRID;
  const limited = (count: number, isSlow: boolean): number => (isSlow ? FEW_HUGE : count);
  return {
    small: some(limited(counts.small, isAlwaysHuge), 'small', [none, ...SCATTERED]),
    traps: [
      ...some(limited(counts.traps, isAlwaysHuge), 'small', TRAPS),
      ...some(limited(counts.larger, isHuge), 'any', TRAPS),
    ],
    overflow: some(limited(counts.large, isHuge), 'large', [SCATTERED[0], barriers, ...mixed.slice(1)]),
    random: some(plan.samples, 'any', mixed),
  };
}
