import { CHESSBOARD, type Rectangle } from '../../model/board.js';
import { formatBoard } from '../../notation/board.js';
import type { Flags } from '../../notation/options.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { openSetting, type Setting } from './setting.js';

export function givesBoard({ board, map, fen }: Flags): boolean {
  return (board ?? map ?? fen) !== undefined;
}

/**
 * A tour needs edges, so here coordinates do not mean the infinite board. `board` is used unless an option gives one.
 */
export function openTourSetting(
  flags: Flags,
  written: readonly WrittenSquare[],
  board: Rectangle = CHESSBOARD,
): Promise<Setting> {
  if (givesBoard(flags)) return openSetting(flags, written);
  // If nothing shows how the user writes squares, those of a chessboard are printed as names.
  const showsSpelling = written.length > 0 || flags.oneBased || flags.rowColumn;
  const usesNames = !showsSpelling && board.every((side) => side === 8n);
  const sample: readonly WrittenSquare[] = usesNames ? [{ point: [0n, 0n], named: true }] : written;
  return openSetting({ ...flags, board: formatBoard(board) }, sample);
}
