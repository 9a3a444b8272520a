// Tells someone whose rows all lie within 8x8, on the infinite board, if one of the answers would differ on a chessboard.
import type { Solver } from '../../api/solver.js';
import { caseReader } from '../cases/query.js';
import type { Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import { chessboardSolver, isOnChessboard, mayMeanChessboard, noteInfinite } from '../print/infinite-note.js';
import { rowsIn, type PlainRows, type Row } from './row.js';

/** Looking at every row would cost a long file its speed. */
const MOST_ROWS_COMPARED = 5000;

/** Takes rows that have been answered, up to the first that differs on 8x8 or lies outside it. */
export function rowComparer(statement: Statement, shared: Setting): (found: Row | PlainRows) => void {
  // Only the two quickest questions are asked twice, and only about the board and the piece that all rows share.
  const question = statement.asked.get('distance') ?? statement.asked.get('even');
  const hasOwnProblems = statement.has('a') || statement.has('m');
  let rowsLeft = question && !hasOwnProblems && mayMeanChessboard(shared, []) ? MOST_ROWS_COMPARED : 0;
  const readCase = caseReader(statement, shared);
  let chessboard: Solver | undefined;

  function isLast(row: Row): boolean {
    const query = readCase(row);
    if (![...query.starts, ...query.targets].every(isOnChessboard)) return true;
    chessboard ??= chessboardSolver(shared);
    const differs =
      question?.answer(query) !== question?.answer({ ...query, scene: { ...query.scene, solver: chessboard } });
    if (differs) noteInfinite(`on 8x8 the answer to line ${row.line} differs`);
    return differs;
  }

  return (found) => {
    if (rowsLeft === 0) return;
    for (const row of rowsIn(found)) {
      rowsLeft = isLast(row) ? 0 : rowsLeft - 1;
      if (rowsLeft === 0) return;
    }
  };
}
