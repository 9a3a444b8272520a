// Chooses the questions for a plan. Start reading this folder here.
//
// A question without a layout (a grid or a list) is chosen as a pair of squares, in pair-sample.ts. A question with a
// layout is drawn whole, in layouts.ts. Both sorts are joined by the questions that are asked whatever the seed: those
// of essentials.ts, about the piece and the edges, and those of exposing.ts, about obstacles and large counts.
// Then fair.ts drops what a judge would not ask, and effort.ts drops what a plain search has no time for.
import { min } from '../../../math/bigint.js';
import { areaOf } from '../../../model/box.js';
import { sortedBy } from '../answer-key.js';
import type { Draft, Sample } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { clampTo } from '../ranges.js';
import { nearestIn } from './boxes.js';
import { affordable } from './effort.js';
import { exposingSlips, withLargeCounts } from './exposing.js';
import { asksTarget, distinctAndFair, isFair, withStatedEnds } from './fair.js';
import { completeQuestion, drawQuestion } from './layouts.js';
import { drawMoves, openDistance, type QuestionSize } from './moves.js';
import { draftsOn, essentialPairs, isEveryPairAsked, isOneTask, samplePairs } from './pair-sample.js';
import { choosePairs, countPossible } from './pairs.js';
import { pick, seeded, type Draw } from './random.js';
import { withEachLeaper, type Task } from './tasks.js';
import { barriers, noWalls, SCATTERED_PATTERNS, TRAP_PATTERNS, type WallPattern } from './walls.js';

/** How many questions with a layout are drawn. These numbers trade the time of a check against what it covers. */
const LAYOUTS_FOR_ONE_RUN = { small: 150, smallTraps: 140, largerTraps: 14, large: 10 };
const LAYOUTS_FOR_SEPARATE_RUNS = { small: 12, smallTraps: 14, largerTraps: 7, large: 4 };

/** A grid of more squares than this takes long to make and to search, so only a few of each kind are drawn. */
const HUGE_GRID = 40_000n;
const HUGE_GRIDS_PER_KIND = 2;

/** A question that is only a board is asked for this many of the smallest boards. */
const SMALLEST_BOARDS = 36;

/** The questions of `check-program`. Where they are asked one by one, those most likely to fail come first. */
export function questionsOf(plan: TestPlan): Draft[] {
  if (plan.suitsFormula && isOneTask(plan) && !plan.onePerRun) {
    const pairPlan = planForPairs(plan);
    const chosen = draftsOn(pairPlan, choosePairs(pairPlan)).map((pair) => questionFromPair(plan, pair));
    return distinctAndFair(plan, [...chosen, ...essentialsOf(plan)]);
  }
  const { small, traps, overflow, random } = sampleOf(plan);
  return distinctAndFair(plan, [...traps, ...overflow, ...small, ...random]);
}

/** The questions by their kind, as `tests` writes them. */
export function sampleOf(plan: TestPlan): Sample {
  // `samplePairs` draws from the seed itself. A negative seed, which no user can give, keeps these draws independent.
  const draw = seeded(-1n - plan.seed);
  const sample = plan.hasLayout ? sampleWithLayouts(plan, draw) : sampleWithoutLayouts(plan, draw);
  const essentials = essentialsOf(plan).flatMap((pair) => completeEssential(plan, pair, draw) ?? []);
  const forSlips = exposingSlips(plan, draw);
  const forCounts = withLargeCounts(plan, draw);

  function cutToTime(drafts: readonly Draft[]): Draft[] {
    const fair = distinctAndFair(plan, drafts);
    return plan.suitsFormula ? fair : affordable(plan, fair);
  }
  // The user has said by --samples how many random questions to ask, so those are not cut. Every pair is, though.
  const isRandomEveryPair = !plan.hasLayout && isEveryPairAsked(planForPairs(plan));
  return {
    small: cutToTime(sample.small),
    traps: distinctAndFair(plan, [...forSlips, ...cutToTime(sample.traps), ...essentials]),
    overflow: distinctAndFair(plan, [...forCounts, ...cutToTime(sample.overflow)]),
    random: isRandomEveryPair ? cutToTime(sample.random) : distinctAndFair(plan, sample.random),
  };
}

/** Whether `asked` questions are all that there are, apart from any that would read as the line that ends the input. */
export function isEverything(plan: TestPlan, asked: number, leftOut: number): boolean {
  if (!isOneTask(plan) || plan.hasLayout || plan.moves) return false;
  const pairPlan = planForPairs(plan);
  const isAllChosen = plan.suitsFormula && isEveryPairAsked(pairPlan) && leftOut === 0;
  const possible = hasNoSquareToChoose(plan) ? 1n : countPossible(pairPlan);
  return isAllChosen || BigInt(asked) === possible;
}

function hasNoSquareToChoose({ fixedStart, givesTarget }: TestPlan): boolean {
  return fixedStart && !givesTarget;
}

/**
 * Pairs are chosen by varying their target. So where only the start varies, pairs are chosen backwards, under a plan
 * whose fixed start is the real target. `questionFromPair` turns such a pair round again.
 */
function planForPairs(plan: TestPlan): TestPlan {
  const variesOnlyStart = !plan.givesTarget && !plan.fixedStart;
  if (!variesOnlyStart) return plan;
  const backwards = (task: Task): Task => ({
    ...task,
    home: nearestIn(task.box, task.goal ?? task.home),
    fixedStart: true,
  });
  return { ...plan, ...backwards(plan), taskOn: (board) => backwards(plan.taskOn(board)) };
}

function questionFromPair(plan: TestPlan, pair: Draft): Draft {
  if (plan.givesTarget) return pair;
  return withStatedEnds(plan, { ...pair, from: pair.to, task: { ...pair.task, fixedStart: plan.fixedStart } });
}

/** The essential questions are about single moves and edges, so they need a target, and an end that can be chosen. */
function essentialsOf(plan: TestPlan): Draft[] {
  if (!asksTarget(plan) || hasNoSquareToChoose(plan)) return [];
  // Whether a question with a layout is fair can be told only once it has its lists.
  const isAskable = (pair: Draft): boolean =>
    plan.hasLayout || isFair(plan, questionFromPair(plan, { ...pair, moves: 1n }));
  return essentialPairs(planForPairs(plan), isAskable).map((pair) => questionFromPair(plan, pair));
}

/**
 * Gives an essential pair a layout with no needless obstacles, and just the moves that it takes,
 * if the format has them.
 */
function completeEssential(plan: TestPlan, pair: Draft, draw: Draw): Draft | undefined {
  const draft = plan.hasLayout ? completeQuestion(plan, pair, 'small', noWalls, draw) : pair;
  if (!draft) return undefined;
  const moves = plan.moves ? clampTo(plan.moves, openDistance(plan, pair) ?? 1n) : undefined;
  return { ...draft, moves };
}

function sampleWithoutLayouts(plan: TestPlan, draw: Draw): Sample {
  const { small, traps, overflow, random } = samplePairs(planForPairs(plan));
  const onlyBoards = hasNoSquareToChoose(plan) ? smallestBoards(plan, draw) : [];
  // `affordable` keeps questions from the front, and the largest boards are the ones to keep.
  const largestFirst = plan.suitsFormula ? overflow : sortedBy(overflow, ({ task }) => [-areaOf(task.box)]);
  function withMoves(size: QuestionSize, pairs: readonly Draft[]): Draft[] {
    return pairs.map((pair) => {
      const draft = questionFromPair(plan, pair);
      return { ...draft, moves: drawMoves(plan, draft, size, draw) };
    });
  }
  return {
    small: withMoves('small', [...small, ...onlyBoards]),
    traps: withMoves('small', traps),
    overflow: withMoves('large', largestFirst),
    random: withMoves('any', random),
  };
}

function smallestBoards(plan: TestPlan, draw: Draw): Draft[] {
  if (!plan.sides) return [];
  const [least, most] = plan.sides;
  const isSquare = plan.has('n');
  const wantedSides = isSquare ? SMALLEST_BOARDS : Math.sqrt(SMALLEST_BOARDS);
  const sideCount = min(most - least + 1n, BigInt(wantedSides));
  const sides = Array.from({ length: Number(sideCount) }, (_, i) => least + BigInt(i));
  const boards = sides.flatMap((width) => (isSquare ? [width] : sides).map((height) => plan.taskOn([width, height])));
  const tasks = plan.has('a') ? boards.map((task) => pick(withEachLeaper(task), draw)) : boards;
  return tasks.map((task) => ({ from: task.home, to: task.home, task }));
}

function sampleWithLayouts(plan: TestPlan, draw: Draw): Sample {
  /** The patterns take turns. A draw that gives no fair question is not made again. */
  function drawSeveral(count: number, size: QuestionSize, patterns: readonly WallPattern[]): Draft[] {
    const drawn = Array.from({ length: count }, (_, i) =>
      drawQuestion(plan, size, patterns[i % patterns.length], draw),
    );
    return drawn.filter((draft) => draft !== undefined);
  }
  const counts = layoutCounts(plan);
  const allPatterns = [...SCATTERED_PATTERNS, ...TRAP_PATTERNS];
  // Few large questions are drawn, so the winding walls get an early turn.
  const patternsForLarge = allPatterns.toSpliced(1, 0, barriers);
  return {
    small: drawSeveral(counts.small, 'small', [noWalls, ...SCATTERED_PATTERNS]),
    traps: [
      ...drawSeveral(counts.smallTraps, 'small', TRAP_PATTERNS),
      ...drawSeveral(counts.largerTraps, 'any', TRAP_PATTERNS),
    ],
    overflow: drawSeveral(counts.large, 'large', patternsForLarge),
    random: drawSeveral(plan.samples, 'any', allPatterns),
  };
}

function layoutCounts(plan: TestPlan): typeof LAYOUTS_FOR_ONE_RUN {
  const counts = { ...(plan.onePerRun ? LAYOUTS_FOR_SEPARATE_RUNS : LAYOUTS_FOR_ONE_RUN) };
  const isLargestGridHuge = plan.format.grid !== undefined && areaOf(plan.box) > HUGE_GRID;
  if (!isLargestGridHuge) return counts;
  counts.largerTraps = HUGE_GRIDS_PER_KIND;
  counts.large = HUGE_GRIDS_PER_KIND;
  const isSmallestGridHuge = plan.sides !== undefined && plan.sides[0] ** 2n > HUGE_GRID;
  if (!isSmallestGridHuge) return counts;
  counts.small = HUGE_GRIDS_PER_KIND;
  counts.smallTraps = HUGE_GRIDS_PER_KIND;
  return counts;
}
