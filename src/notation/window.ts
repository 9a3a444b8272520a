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
  const [width, height] = size;
  if (typeof board !== 'string') {
    const shown = { width: min(width, board[0]), height: min(height, board[1]) };
    const x = min(firstRound(centre[0], shown.width), board[0] - shown.width);
    const y = min(firstRound(centre[1], shown.height), board[1] - shown.height);
    return { corner: [max(0n, x), max(0n, y)], ...shown };
  }
  let x = firstRound(centre[0], width);
  let y = firstRound(centre[1], height);
  if (board === 'quadrant') x = max(0n, x);
  if (board !== 'infinite') y = max(0n, y);
  return { corner: [x, y], width, height };
}

/** The first of `length` coordinates that have `middle` in their middle. */
function firstRound(middle: bigint, length: bigint): bigint {
  return middle - (length - 1n) / 2n;
}
