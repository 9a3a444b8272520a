import type { Board } from '../model/board.js';
import { boxAround, type Box } from '../model/box.js';
import { badOption, quote } from '../model/errors.js';
import { max, min } from '../math/bigint.js';
import type { Point } from '../model/square.js';
import { parseSize } from './board.js';
import type { Spelling } from './spelling.js';
import { readSquares } from './squares.js';

/** Reads two opposite corners, such as `a1:d4` or `-5,-5:5,5`, or a size round `centre`, such as `11x11`. */
export function parseWindow(text: string, board: Board, spelling: Spelling, centre: Point): Box {
  const size = parseSize(text);
  if (size?.every((side) => side > 0n)) return windowRound(centre, size, board);
  if (!size && /[:\s]/.test(text.trim())) {
    const corners = readSquares(text.replace(':', ' ')).map((written) => spelling.place(board, written));
    if (corners.length === 2) return boxAround(corners);
  }
  throw badOption(
    `${quote(text.trim())} is not a window. Write a size such as 11x11, or two corners such as -5,-5:5,5 or a1:d4.`,
  );
}

/** Near an edge the window slides, so that all of it is on the board. */
function windowRound(centre: Point, size: readonly bigint[], board: Board): Box {
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const length = typeof board === 'string' ? size[axis] : min(size[axis], board[axis]);
    let first = centre[axis] - (length - 1n) / 2n;
    if (typeof board !== 'string') first = min(first, board[axis] - length);
    return [board === 'infinite' || (board === 'half-plane' && axis === 0) ? first : max(0n, first), length];
  });
  return { corner: [x, y], width, height };
}
