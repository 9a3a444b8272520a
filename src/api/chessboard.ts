import { generalSearch } from '../methods/fallback.js';
import { knightFormula } from '../methods/formula/knight-formula.js';
import { pathfinderOf } from '../methods/select.js';
import { toAndFro, twoColours } from '../methods/walks/parity.js';
import { transferMatrix } from '../methods/walks/transfer-matrix.js';
import { readProblem } from '../model/problem.js';
import { solverOver, type Solver } from './solver.js';

function createChessboard(): Solver {
  // With 64 squares, these rows of the table answer everything at once. Leaving out the rest keeps a bundle small.
  const methods = [knightFormula, twoColours, toAndFro, transferMatrix, generalSearch];
  return solverOver(pathfinderOf(readProblem({ board: [8, 8] }), methods));
}

/** The knight on the empty 8x8 board. */
export const chessboard: Solver = /* @__PURE__ */ createChessboard();
