// Gathers pairs of squares over all the boards and leapers of a plan, and keeps them few enough for the program's time.
import { max } from '../../../math/bigint.js';
import { areaOf } from '../../../model/box.js';
import type { Draft, IsAskable, Sample } from '../draft.js';
import type { TestPlan } from '../plan.js';
import { essentials } from './essentials.js';
import * as pairs from './pairs.js';
import { pick, seeded, type Draw } from './random.js';
import { chosenBoards, middleSide, randomBoard, withEachLeaper, type Task } from './tasks.js';
import { longestPairs, traps } from './traps.js';

/** A task with at most this many pairs is asked in full. That is every pair on a 5x5 board. */
const TINY_PAIRS = 625n;
const MOST_RANDOM_BOARDS = 200;

/**
 * A solution may search the whole board for each question. So each board gets, of each kind, only as many questions as
 * take this many squares to search, but never fewer than `FEWEST_PER_BOARD`. This trades time against coverage.
 */
const SQUARES_SEARCHED = 20_000n;
const FEWEST_PER_BOARD = 4;

/** With one question a run, one main task gets all its traps. These limit what the other tasks add. */
const TRAPS_OF_EACH_OTHER = 3;
const MOST_OTHER_TRAPS = 32;
const MOST_OTHER_OVERFLOWS = 8;

/** The tasks of one board: one for each leaper, or just one if the questions give no leaper. */
type BoardTasks = readonly Task[];

/** Whether all the questions are about the same board and piece. */
export function isOneTask(plan: TestPlan): boolean {
  return !plan.sides && !plan.has('a');
}

export function isEveryPairAsked(plan: TestPlan): boolean {
  return !plan.onePerRun && isOneTask(plan) && pairs.hasFewPairs(plan);
}

export function samplePairs(plan: TestPlan): Sample {
  const draw = seeded(plan.seed);
  const boards = chosenTasks(plan);
  const random = randomPairs(plan, boards[boards.length - 1], draw);
  const chosen = plan.onePerRun ? pairsForSeparateRuns(plan, boards, draw) : pairsForOneRun(plan, boards, draw);
  return { ...chosen, random: isEveryPairAsked(plan) ? draftsOn(plan, pairs.everyPair(plan)) : random };
}

/** The questions that are always asked. They are sought for each leaper separately, on the boards that it fits. */
export function essentialPairs(plan: TestPlan, isAskable: IsAskable): Draft[] {
  const tasks = chosenTasks(plan).flat();
  const leaperOf = ({ values }: Task): string => `${values.a} ${values.b}`;
  return [...new Set(tasks.map(leaperOf))].flatMap((leaper) => {
    const boards = tasks.filter((task) => leaperOf(task) === leaper);
    return essentials(boards, isAskable);
  });
}

export function draftsOn(task: Task, chosen: Iterable<pairs.SquarePair>): Draft[] {
  return Array.from(chosen, (pair) => ({ ...pair, task }));
}

/** The tasks of the boards that are asked about whatever the seed, smallest board first. */
function chosenTasks(plan: TestPlan): BoardTasks[] {
  const boards = plan.sides ? chosenBoards(plan.sides, plan.has('n')).map(plan.taskOn) : [plan];
  return boards.map((task) => withLeapers(plan, task));
}

function withLeapers(plan: TestPlan, task: Task): BoardTasks {
  return plan.has('a') ? withEachLeaper(task) : [task];
}

/** Far pairs, shared out among the largest board and some random ones. */
function randomPairs(plan: TestPlan, largest: BoardTasks, draw: Draw): Draft[] {
  const boards = [largest];
  while (plan.sides && boards.length < Math.min(plan.samples, MOST_RANDOM_BOARDS)) {
    const board = randomBoard(plan.sides, plan.has('n'), draw);
    boards.push(withLeapers(plan, plan.taskOn(board)));
  }
  return Array.from({ length: plan.samples }, (_, i) => {
    const task = pick(boards[i % boards.length], draw);
    return { ...pairs.farPair(task, draw, i), task };
  });
}

/** Where one run answers all the questions, every task gets pairs of every kind. */
function pairsForOneRun(plan: TestPlan, boards: readonly BoardTasks[], draw: Draw): Omit<Sample, 'random'> {
  function mostPairs(task: Task, leaperCount: number): number {
    if (!plan.searchable) return Infinity;
    const forBoard = Math.max(FEWEST_PER_BOARD, Number(SQUARES_SEARCHED / areaOf(task.box)));
    return Math.ceil(forBoard / leaperCount);
  }
  function gather(choose: (task: Task) => pairs.SquarePair[]): Draft[] {
    return boards.flatMap((tasks) =>
      tasks.flatMap((task) => draftsOn(task, choose(task).slice(0, mostPairs(task, tasks.length)))),
    );
  }
  const isLargest = (task: Task): boolean => boards[boards.length - 1].includes(task);
  return {
    small: gather((task) => smallPairs(plan, task)),
    traps: gather((task) => [...traps(task), ...(isOneTask(plan) ? pairs.atTheEdges(task) : [])]),
    overflow: gather((task) => [...longestPairs(task), ...(isLargest(task) ? pairs.nearOverflow(task, draw) : [])]),
  };
}

function smallPairs(plan: TestPlan, task: Task): pairs.SquarePair[] {
  if (pairs.countPossible(task) <= TINY_PAIRS) return pairs.everyPair(task);
  if (isOneTask(plan)) return [...pairs.nearStarts(task)];
  const { board } = task.setting;
  const isLargeBoard = plan.sides !== undefined && typeof board !== 'string' && max(...board) > middleSide(plan.sides);
  return isLargeBoard ? [] : pairs.nearHome(task);
}

/** Where each question costs a run, each kind is asked in full of one task, and the other tasks add only a few. */
function pairsForSeparateRuns(plan: TestPlan, boards: readonly BoardTasks[], draw: Draw): Omit<Sample, 'random'> {
  const tasks = boards.flat();
  const [smallest] = tasks;
  const mainSide = plan.sides && String(middleSide(plan.sides));
  const main = tasks.find(({ values }) => values.w === mainSide && values.h === mainSide) ?? smallest;
  const otherTraps = tasks
    .filter((task) => task !== main)
    .flatMap((task) => draftsOn(task, traps(task).slice(0, TRAPS_OF_EACH_OTHER)));

  const [largest, ...otherLeapers] = boards[boards.length - 1];
  const otherOverflows = [
    ...draftsOn(largest, pairs.nearOverflow(largest, draw)),
    ...otherLeapers.flatMap((task) => draftsOn(task, longestPairs(task))),
  ];
  return {
    small: draftsOn(smallest, pairs.nearHome(smallest)),
    traps: [...draftsOn(main, traps(main)), ...evenlySpaced(otherTraps, MOST_OTHER_TRAPS)],
    overflow: [...draftsOn(largest, longestPairs(largest)), ...evenlySpaced(otherOverflows, MOST_OTHER_OVERFLOWS)],
  };
}

function evenlySpaced<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}
