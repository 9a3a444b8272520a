// Tells someone whose rows all lie within 8x8, on the infinite board,
// if one of the answers would differ on a chessboard.
import type { Solver } from '../../api/solver.js';
import { caseReader } from '../cases/query.js';
import type { Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import { chessboardSolver, isOnChessboard, mayMeanChessboard, noteInfinite } from '../print/infinite-note.js';
import { rowsIn, type PlainRows, type Row } from './row.js';

/** Looking at every row would cost a long file its speed. */
const MOST_ROWS_COMPARED = 5000;

/**
 * The function that is returned takes rows that have been answered. It stops at the first that differs or is off 8x8.
 */
export function rowComparer(statement: Statement, shared: Setting): (found: Row | PlainRows) => void {
  // Only the two quickest questions are asked twice, and only about the board and the piece that all rows share.
  const question = statement.asked.get('distance') ?? statement.asked.get('even');
  const hasOwnProblems = statement.has('a') || statement.has('m');
  const isWorthComparing = question !== undefined && !hasOwnProblems && mayMeanChessboard(shared, []);
  let rowsLeft = isWorthComparing ? MOST_ROWS_COMPARED : 0;
  const readCase = caseReader(statement, shared);
  let chessboard: Solver | undefined;

  /** Prints the note if the row's answer differs. Returns whether there is no more need to compare rows. */
  function compare(row: Row): boolean {
    const query = readCase(row);
    if (![...query.starts, ...query.targets].every(isOnChessboard)) return true;
    chessboard ??= chessboardSolver(shared);
    const onChessboard = { ...query, scene: { ...query.scene, solver: chessboard } };
    const differs = question?.answer(query) !== question?.answer(onChessboard);
    if (differs) noteInfinite(`on 8x8 the answer to line ${row.line} differs`);
    return differs;
  }

  return (found) => {
    if (rowsLeft === 0) return;
    for (const row of rowsIn(found)) {
      const isSettled = compare(row);
      rowsLeft = isSettled ? 0 : rowsLeft - 1;
      if (rowsLeft === 0) return;
    }
  };
}
