// The boards and leapers that questions are asked about: one of each, unless the format gives them with each question.
import { max, min } from '../../../math/bigint.js';
import type { Rectangle } from '../../../model/board.js';
import type { Problem } from '../../../model/problem.js';
import type { Point } from '../../../model/square.js';
import type { Values } from '../../../notation/format.js';
import type { Setting } from '../../input/setting.js';
import type { Range } from '../ranges.js';
import type { Draw, Scope } from './pairs.js';

export interface Task extends Scope {
  readonly setting: Setting;
  /** The sides and the leaper, as a question writes them. */
  readonly values: Values;
  /** The target of every question, if they give none of their own. */
  readonly goal: Point | undefined;
}

export type LeaperSides = readonly [a: number, b: number];

/** The knight both ways round, then leapers that reach every square, and those that keep to a colour or a lattice. */
// prettier-ignore
const LEAPERS: readonly LeaperSides[] = [[1, 2], [2, 1], [1, 3], [2, 3], [1, 1], [4, 1], [2, 4], [3, 4]];

/** The board, the piece and the obstacles. In a chess position, every piece but the knight is an obstacle here. */
export function problemOf({ setting, home }: Task): Problem {
  return setting.sceneFor(home, []).problem;
}

/** The least board on which every knight's trap has room. */
export function middleSide([least, most]: Range): bigint {
  return max(least, min(most, 8n));
}

/** The smallest boards, long thin ones, and last the largest. */
export function chosenBoards(sides: Range, square: boolean): Rectangle[] {
  const [least, most] = sides;
  const small = [0n, 1n, 2n, 3n, 4n].map((more) => least + more).filter((side) => side < most && side < 8n);
  const all = [...new Set([...small, middleSide(sides), most])];
  return all.flatMap((width) => (square ? [width] : all).map((height): Rectangle => [width, height]));
}

export function randomBoard([least, most]: Range, square: boolean, draw: Draw): Rectangle {
  // Half are spread evenly, and half over the orders of magnitude.
  const side = (): bigint =>
    draw(least, draw(0n, 1n) ? most : max(least, most >> draw(0n, BigInt((most / least).toString(2).length - 1))));
  const width = side();
  return [width, square ? width : side()];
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
