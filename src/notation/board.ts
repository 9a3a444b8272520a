import { CHESSBOARD, type Board } from '../model/board.js';
import { badInput, badOption, quote } from '../model/errors.js';
import { looksLikeNumber, parseInteger } from './integer.js';
import type { WrittenSquare } from './squares.js';

/** Reads `8x8`, `1e9x3`, `quadrant`, `half-plane` or `infinite`. */
export function parseBoard(text: string): Board {
  const word = text.trim().toLowerCase();
  if (word === 'infinite' || word === 'half-plane' || word === 'quadrant') return word;
  const sides = word.split(/[x×]/).map((side) => side.trim());
  if (sides.length === 2 && sides.every(looksLikeNumber)) {
    const [width, height] = sides.map(parseInteger);
    if (width > 0n && height > 0n) return [width, height];
  }
  throw badOption(
    `${quote(text.trim())} is not a board. Write WIDTHxHEIGHT such as 8x8, or quadrant, half-plane or infinite.`,
  );
}

/** The board that these squares mean when none is stated. `option` is how the user would state one. */
export function impliedBoard(sample: readonly WrittenSquare[], option: string): Board {
  if (sample.every(({ named }) => !named)) return 'infinite';
  if (sample.every(({ named }) => named)) return CHESSBOARD;
  throw badInput(`Names mean the 8x8 board and coordinates the infinite one. To mix them, say which with ${option}.`);
}

export function formatBoard(board: Board): string {
  return typeof board === 'string' ? board : board.join('x');
}
