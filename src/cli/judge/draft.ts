// A question as it is chosen, before it is written and answered.
import type { Point } from '../../model/square.js';
import type { SquarePair } from './choose/pairs.js';
import type { Task } from './choose/tasks.js';

/** A square of the list `blocked`, or with a character, a cell of the grid that is not plain ground. */
export interface Obstacle {
  readonly square: Point;
  readonly character?: string;
}

/** It has both ends, whether or not its format writes them. Where no target is asked about, `to` means nothing. */
export interface Draft extends SquarePair {
  readonly task: Task;
  readonly moves?: bigint;
  readonly obstacles?: readonly Obstacle[];
  /** Those that are listed, or marked on a grid for a visit. */
  readonly targets?: readonly Point[];
}

/** Whether the format can write a question so that a program does not take it for the end of its input. */
export type IsAskable = (question: Draft) => boolean;

/** In a setter's order. */
export const KINDS = ['small', 'traps', 'overflow', 'random'] as const;
export type TestKind = (typeof KINDS)[number];
export type Sample = Record<TestKind, Draft[]>;

export function listedIn({ obstacles = [] }: Draft): Point[] {
  return obstacles.flatMap(({ square, character }) => (character === undefined ? [square] : []));
}
