import type { Integer } from '../model/integer.js';
import { createSolver, type Solver } from './solver.js';
import type { Place } from '../model/square.js';

/** The knight on the empty 8x8 board. */
export const chessboard: Solver = /* @__PURE__ */ createSolver({ board: [8, 8] });

/** Whether a knight on 8x8 can get from `start` to `target` in an even number of moves. Zero is even. */
export function canReach<T extends Integer = number>(start: Place<T>, target: Place<T>): boolean {
  return chessboard.reachesInEven(start, target);
}
