import { CHESSBOARD, type Rectangle } from '../../model/board.js';
import { formatBoard } from '../../notation/board.js';
import type { Flags } from '../../notation/options.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { openSetting, type Setting } from './setting.js';

export function givesBoard({ board, map, fen }: Flags): boolean {
  return (board ?? map ?? fen) !== undefined;
}

/** A tour needs edges, so here coordinates do not mean the infinite board. With no square to go by, 8x8 has names. */
export function openTourSetting(
  flags: Flags,
  written: readonly WrittenSquare[],
  board: Rectangle = CHESSBOARD,
): Promise<Setting> {
  if (givesBoard(flags)) return openSetting(flags, written);
  const hasNames = written.length === 0 && !flags.oneBased && !flags.rowColumn && board.every((side) => side === 8n);
  return openSetting({ ...flags, board: formatBoard(board) }, hasNames ? [{ point: [0n, 0n], named: true }] : written);
}
