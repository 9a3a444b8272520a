// The types that the searches of a grid share. A search keeps its arrays from one question to the next, and resets them
// after each in time proportional to the work that it did.
import { KNIGHT_STEPS, type Step } from '../../model/step.js';

/** A grid with its obstacles, and the steps of a piece that only leaps. */
export interface LeapGrid {
  readonly width: number;
  readonly height: number;
  /** Each step is shorter than the board both ways, so a square plus a step fits 32 bits. */
  readonly steps: readonly Step[];
  /** It is indexed y * width + x, is not 0 on a blocked square, and never changes. */
  readonly mask: Uint8Array | undefined;
}

/** Leaves out the steps that are too long for the board. */
export function leapGridOf(
  width: number,
  height: number,
  steps: readonly Step[],
  mask: Uint8Array | undefined,
): LeapGrid {
  const fitting = steps.filter(([dx, dy]) => Math.abs(dx) < width && Math.abs(dy) < height);
  return { width, height, steps: fitting, mask };
}

/** Whether the steps that fit are the knight's, in any order. */
export function hasKnightSteps({ steps }: LeapGrid): boolean {
  return steps.length === 8 && KNIGHT_STEPS.every(([x, y]) => steps.some(([dx, dy]) => dx === x && dy === y));
}

/** A search from (x, y) to a different square. With a `sign` of -1 it takes each step backwards. */
export interface Endpoints {
  readonly x: number;
  readonly y: number;
  readonly goalX: number;
  readonly goalY: number;
  readonly sign: 1 | -1;
}

/** A shortest route, as indexes into the grid's `steps`, in the order in which the search took them. */
export type StepIndexes = Uint16Array;

/** 'unsettled' means that the search gave up, so there may or may not be a route. */
export type SearchResult = StepIndexes | 'unreachable' | 'unsettled';

/** Breadth-first search. `allowance` is how many squares it may move on from before it gives up. */
export interface GridFlood {
  /** How many squares its last search visited. */
  readonly visited: number;
  /** Writes the distance from (x, y) to each square within `maxMoves` into `field`. Returns false if it gave up. */
  fill(field: Int32Array, x: number, y: number, maxMoves: number, allowance: number): boolean;
  find(ends: Endpoints, allowance: number): SearchResult;
}
