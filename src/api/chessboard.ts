import { createSolver, type Solver } from './solver.js';

/** The knight on the empty 8x8 board. */
export const chessboard: Solver = /* @__PURE__ */ createSolver({ board: [8, 8] });
