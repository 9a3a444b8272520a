// What the searches of a grid share. Each leaves its scratch space clean, at a cost in step with its own work.
import { KNIGHT_STEPS, type Step } from '../../model/step.js';

export interface LeapGrid {
  readonly width: number;
  readonly height: number;
  /** Each is shorter than the board both ways, so sums of squares and steps fit 32 bits. */
  readonly steps: readonly Step[];
  readonly mask: Uint8Array | undefined;
}

/** The layout of a board for those of the steps that fit on it. `mask` is indexed y * width + x, and never changes. */
export function layoutOf(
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

/** The steps of a shortest route, as indexes into the layout's, in the order that the search took them. */
export type StepIndexes = Uint16Array;

export type SearchResult = StepIndexes | 'unreachable' | 'unsettled';

/** Breadth-first search. `allowance` is how many squares it may move on from before it gives up. */
export interface GridFlood {
  /** The squares of its last search. */
  readonly visited: number;
  /** Writes the distance of each square within `maxMoves` into `field`. False if it gave up. */
  fill(field: Int32Array, x: number, y: number, maxMoves: number, allowance: number): boolean;
  find(ends: Endpoints, allowance: number): SearchResult;
}
