// Gathers pairs of squares for a plan, over all its boards and leapers, in as few as the program can be asked.
import { max } from '../../../math/bigint.js';
import { areaOf } from '../../../model/box.js';
import type { Draft, IsAskable, Sample } from '../draft.js';
import { essentials } from './essentials.js';
import type { TestPlan } from '../plan.js';
import * as pairs from './pairs.js';
import { chosenBoards, middleSide, randomBoard, withEachLeaper, type Task } from './tasks.js';
import { extremes, traps } from './traps.js';

/** Every pair on a 5x5 board. */
const TINY = 625n;
const MOST_RANDOM_BOARDS = 200;

/** For each board and kind, a search of the whole board for each question visits about this many squares... */
const SQUARES_SEARCHED = 20_000n;
/** ...unless that would leave fewer questions than this. */
const FEWEST = 4;

/** With one question a run: how many to take from each further board or leaper, and of a kind in all. */
const FEW_EACH = 3;
const FEW_OF_A_KIND = 8;
const FEW_TRAPS = 32;

export function isOneTask(plan: TestPlan): boolean {
  return !plan.sides && !plan.has('a');
}

/** The chosen boards, smallest first, each with its leapers. */
function tasksByBoard(plan: TestPlan): Task[][] {
  const boards = plan.sides ? chosenBoards(plan.sides, plan.has('n')).map(plan.taskOn) : [plan];
  return boards.map((task) => withLeapers(plan, task));
}

export function samplePairs(plan: TestPlan): Sample {
  const draw = pairs.seeded(plan.seed);
  const square = plan.has('n');
  const byBoard = tasksByBoard(plan);
  const largest = byBoard[byBoard.length - 1];

  const random: Draft[] = [];
  const drawn = [largest];
  while (plan.sides && drawn.length < Math.min(plan.samples, MOST_RANDOM_BOARDS)) {
    drawn.push(withLeapers(plan, plan.taskOn(randomBoard(plan.sides, square, draw))));
  }
  for (let i = 0; i < plan.samples; i++) {
    const leapers = drawn[i % drawn.length];
    const task = leapers[Number(draw(0n, BigInt(leapers.length - 1)))];
    random.push({ ...pairs.farPair(task, draw, i), task });
  }

  const sample = plan.onePerRun ? few(plan, byBoard, draw) : many(plan, byBoard, draw);
  return { ...sample, random: isEveryPairAsked(plan) ? about(plan, pairs.everyPair(plan)) : random };
}

export function isEveryPairAsked(plan: TestPlan): boolean {
  return !plan.onePerRun && isOneTask(plan) && pairs.isFew(plan);
}

/** Each leaper gets its own. */
export function essentialPairs(plan: TestPlan, isAskable: IsAskable): Draft[] {
  const tasks = tasksByBoard(plan).flat();
  const leaperOf = ({ values }: Task): string => `${values.a} ${values.b}`;
  return [...new Set(tasks.map(leaperOf))].flatMap((leaper) => {
    const boards = tasks.filter((task) => leaperOf(task) === leaper);
    return essentials(boards, isAskable);
  });
}

function many(plan: TestPlan, byBoard: Task[][], draw: pairs.Draw): Omit<Sample, 'random'> {
  const gather = (choose: (task: Task) => pairs.SquarePair[]): Draft[] =>
    byBoard.flatMap((leapers) =>
      leapers.flatMap((task) => {
        const affordable = Math.max(FEWEST, Number(SQUARES_SEARCHED / areaOf(task.box)));
        return about(task, choose(task).slice(0, plan.searchable ? Math.ceil(affordable / leapers.length) : undefined));
      }),
    );
  const isLargest = (task: Task): boolean => byBoard[byBoard.length - 1].includes(task);
  return {
    small: gather((task) => {
      if (pairs.countPossible(task) <= TINY) return pairs.everyPair(task);
      return isOneTask(plan) ? [...pairs.near(task)] : isSmallest(plan, task) ? pairs.nearHome(task) : [];
    }),
    traps: gather((task) => [...traps(task), ...(isOneTask(plan) ? pairs.atTheRim(task) : [])]),
    overflow: gather((task) => [...extremes(task), ...(isLargest(task) ? pairs.atTheBrinks(task, draw) : [])]),
  };
}

function few(plan: TestPlan, byBoard: Task[][], draw: pairs.Draw): Omit<Sample, 'random'> {
  const tasks = byBoard.flat();
  const side = plan.sides && String(middleSide(plan.sides));
  const main = tasks.find(({ values }) => values.w === side && values.h === side) ?? tasks[0];
  const [largest, ...otherLeapers] = byBoard[byBoard.length - 1];
  const others = tasks.flatMap((task) => (task === main ? [] : about(task, traps(task).slice(0, FEW_EACH))));
  const further = [
    ...about(largest, pairs.atTheBrinks(largest, draw)),
    ...otherLeapers.flatMap((task) => about(task, extremes(task))),
  ];
  return {
    small: about(tasks[0], pairs.nearHome(tasks[0])),
    traps: [...about(main, traps(main)), ...spread(others, FEW_TRAPS)],
    overflow: [...about(largest, extremes(largest)), ...spread(further, FEW_OF_A_KIND)],
  };
}

/** Whether it is one of the boards that are no larger than they need be for the traps. */
function isSmallest({ sides }: TestPlan, { setting: { board } }: Task): boolean {
  return !sides || typeof board === 'string' || max(...board) <= middleSide(sides);
}

function withLeapers(plan: TestPlan, task: Task): Task[] {
  return plan.has('a') ? withEachLeaper(task) : [task];
}

export function about(task: Task, chosen: Iterable<pairs.SquarePair>): Draft[] {
  return Array.from(chosen, (pair) => ({ ...pair, task }));
}

function spread<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}
