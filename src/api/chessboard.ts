import { generalSearch } from '../methods/fallback.js';
import { chessboardFormula } from '../methods/formula/knight-formula.js';
import { pathfinderOf } from '../methods/select.js';
import { hopelessStarts } from '../methods/walks/hopeless-starts.js';
import { toAndFro, twoColours } from '../methods/walks/parity.js';
import { transferMatrix } from '../methods/walks/transfer-matrix.js';
import { leaping } from '../model/piece.js';
import { problemOf } from '../model/problem.js';
import { KNIGHT_STEPS } from '../model/step.js';
import { solverOver, type Solver } from './solver.js';

function createChessboard(): Solver {
  // On 64 squares, these few methods answer every question quickly. Leaving out the others keeps a bundle small.
  const methods = [chessboardFormula, twoColours, toAndFro, hopelessStarts, transferMatrix, generalSearch];
  const problem = problemOf({
    board: [8n, 8n],
    piece: leaping(KNIGHT_STEPS),
    obstacles: undefined,
    maxVisited: undefined,
  });
  return solverOver(pathfinderOf(problem, methods));
}

/** The solver for the knight on the empty 8x8 board, as in `chessboard.distance('a1', 'h8')`. */
export const chessboard: Solver = /* @__PURE__ */ createChessboard();
