// Drafts, which are questions as they are chosen, and the four kinds into which a sample sorts them.
import type { Point } from '../../model/square.js';
import type { SquarePair } from './choose/pairs.js';
import type { Task } from './choose/tasks.js';

/** A square of the list `blocked`, or with a character, a cell of the grid that is not plain ground. */
export interface Obstacle {
  readonly square: Point;
  readonly character?: string;
}

/**
 * A draft is one question in bigints, before it is written as text or answered. It has both `from` and `to`, whether
 * or not the format writes them. Where no target is asked about, `to` means nothing.
 */
export interface Draft extends SquarePair {
  readonly task: Task;
  readonly moves?: bigint;
  readonly obstacles?: readonly Obstacle[];
  /** The targets of a list, or those that a grid marks for a visit. */
  readonly targets?: readonly Point[];
}

/** Whether the format can write a question so that a program does not take it for the end of its input. */
export type IsAskable = (question: Draft) => boolean;

/**
 * The kinds of question, in the order in which `tests` numbers its files:
 * - `small`: near the start or on the smallest boards, so that a wrong answer is easy to read.
 * - `traps`: aimed at one thing that solutions often get wrong, such as a corner or a sealed target.
 * - `overflow`: as large as the ranges allow, or next to a power of two.
 * - `random`: drawn from the whole range.
 */
export const KINDS = ['small', 'traps', 'overflow', 'random'] as const;
export type TestKind = (typeof KINDS)[number];
export type Sample = Record<TestKind, Draft[]>;

/** The squares of the draft's list `blocked`. */
export function listedIn({ obstacles = [] }: Draft): Point[] {
  return obstacles.flatMap(({ square, character }) => (character === undefined ? [square] : []));
}
