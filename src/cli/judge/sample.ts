// Gathers the questions for a plan, over all its boards and leapers, in as few as the program can be asked.
import { max } from '../../math/bigint.js';
import { areaOf } from '../../model/box.js';
import { essentials } from './essentials.js';
import type { Plan } from './plan.js';
import * as pairs from './pairs.js';
import { chosenBoards, LEAPERS, middleSide, randomBoard, withLeaper, type Question, type Task } from './tasks.js';
import { extremes, traps } from './traps.js';
import { looksLikeEnd, questionText } from './writing.js';

/** In a setter's order. */
export const KINDS = ['small', 'traps', 'overflow', 'random'] as const;
export type Kind = (typeof KINDS)[number];
export type Sample = Record<Kind, Question[]>;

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

export function isOneTask(plan: Plan): boolean {
  return !plan.sides && !plan.has('a');
}

export function sampleOf(plan: Plan): Sample {
  const draw = pairs.seeded(plan.seed);
  const square = plan.has('n');
  const boards = plan.sides ? chosenBoards(plan.sides, square).map(plan.taskOn) : [plan];
  const byBoard = boards.map((task) => withLeapers(plan, task));
  const largest = byBoard[byBoard.length - 1];

  const random: Question[] = [];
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
  const isAllAsked = !plan.onePerRun && isOneTask(plan) && pairs.isFew(plan);
  return {
    small: askable(plan, sample.small),
    traps: askable(plan, [...sample.traps, ...essentialsOf(plan, byBoard.flat())]),
    overflow: askable(plan, sample.overflow),
    random: askable(plan, isAllAsked ? about(plan, pairs.everyPair(plan)) : random),
  };
}

/** Each leaper among the tasks gets its own. */
export function essentialsOf({ format }: Plan, tasks: readonly Task[]): Question[] {
  const leaperOf = ({ values }: Task): string => `${values.a} ${values.b}`;
  const isAskable = (question: Question): boolean => !looksLikeEnd(format, question);
  return [...new Set(tasks.map(leaperOf))].flatMap((leaper) => {
    const boards = tasks.filter((task) => leaperOf(task) === leaper);
    return essentials(boards, isAskable);
  });
}

function many(plan: Plan, byBoard: Task[][], draw: pairs.Draw): Omit<Sample, 'random'> {
  const gather = (choose: (task: Task) => pairs.Pair[]): Question[] =>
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

function few(plan: Plan, byBoard: Task[][], draw: pairs.Draw): Omit<Sample, 'random'> {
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
function isSmallest({ sides }: Plan, { setting: { board } }: Task): boolean {
  return !sides || typeof board === 'string' || max(...board) <= middleSide(sides);
}

/** Judges keep a leap shorter than the board's side. */
function withLeapers(plan: Plan, task: Task): Task[] {
  if (!plan.has('a')) return [task];
  const { board } = task.setting;
  const fitting = LEAPERS.filter((leaper) => typeof board === 'string' || Math.max(...leaper) < max(...board));
  return (fitting.length > 0 ? fitting : [[1, 1] as const]).map((leaper) => withLeaper(task, leaper));
}

export function about(task: Task, chosen: Iterable<pairs.Pair>): Question[] {
  return Array.from(chosen, (pair) => ({ ...pair, task }));
}

/** None twice, and none that a program would take for the end of its input. */
export function askable({ format }: Plan, questions: readonly Question[]): Question[] {
  const byText = new Map(questions.map((question) => [questionText(format, question), question]));
  return [...byText.values()].filter((question) => !looksLikeEnd(format, question));
}

function spread<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}
