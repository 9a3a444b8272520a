// The boards and leapers that questions are asked about.
import { bitLength, max } from '../../../math/bigint.js';
import type { Rectangle } from '../../../model/board.js';
import type { Problem } from '../../../model/problem.js';
import type { Point } from '../../../model/square.js';
import type { Values } from '../../../notation/format.js';
import type { Setting } from '../../input/setting.js';
import { clampTo, type Range } from '../ranges.js';
import type { Scope } from './pairs.js';
import { tossCoin, type Draw } from './random.js';

/**
 * A task is one board with one piece, and the part of that board in which questions may lie. A plan has just one task,
 * unless its format gives a board or a leaper with each question.
 */
export interface Task extends Scope {
  readonly setting: Setting;
  /** The sides and the leaper, as a question writes them. */
  readonly values: Values;
  /** The target of every question, if the questions give none of their own. */
  readonly goal: Point | undefined;
}

export type LeaperSides = readonly [a: number, b: number];

/** The knight both ways round, then leapers that reach every square, and those that keep to a colour or a lattice. */
// prettier-ignore
const LEAPERS: readonly LeaperSides[] = [[1, 2], [2, 1], [1, 3], [2, 3], [1, 1], [4, 1], [2, 4], [3, 4]];

/** The least side of a board on which all the knight's traps have room. */
const SIDE_FOR_TRAPS = 8n;

/** The board, the piece and the obstacles. In a chess position, every piece but the knight is an obstacle here. */
export function problemOf({ setting, home }: Task): Problem {
  return setting.sceneFor(home, []).problem;
}

/** The side that is nearest to `SIDE_FOR_TRAPS`. Small questions are asked on boards up to this side. */
export function middleSide(sides: Range): bigint {
  return clampTo(sides, SIDE_FOR_TRAPS);
}

/** The boards that are asked about whatever the seed: the smallest ones, long thin ones, and last the largest. */
export function chosenBoards(sides: Range, isSquare: boolean): Rectangle[] {
  const [least, most] = sides;
  const lowest = [0n, 1n, 2n, 3n, 4n].map((more) => least + more);
  const small = lowest.filter((side) => side < most && side < SIDE_FOR_TRAPS);
  const all = [...new Set([...small, middleSide(sides), most])];
  return all.flatMap((width) => (isSquare ? [width] : all).map((height): Rectangle => [width, height]));
}

export function randomBoard(sides: Range, isSquare: boolean, draw: Draw): Rectangle {
  const width = randomSide(sides, draw);
  return [width, isSquare ? width : randomSide(sides, draw)];
}

/** Half of the sides are uniform over the range, and half are spread over its orders of magnitude. */
function randomSide([least, most]: Range, draw: Draw): bigint {
  if (tossCoin(draw)) return draw(least, most);
  const mostHalvings = BigInt(bitLength(most / least) - 1);
  const halvings = draw(0n, mostHalvings);
  return draw(least, max(least, most >> halvings));
}

/** The task with each leaper that suits its board. Judges keep a leap shorter than the board's side. */
export function withEachLeaper(task: Task): Task[] {
  const { board } = task.setting;
  const fitting = LEAPERS.filter((leaper) => typeof board === 'string' || Math.max(...leaper) < max(...board));
  return (fitting.length > 0 ? fitting : [[1, 1] as const]).map((leaper) => withLeaper(task, leaper));
}

export function withLeaper(task: Task, [a, b]: LeaperSides): Task {
  return { ...task, setting: task.setting.varied(undefined, [a, b]), values: { ...task.values, a: `${a}`, b: `${b}` } };
}
