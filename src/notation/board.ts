import type { Board } from '../board.js';
import { KnightpathError, quote } from '../errors.js';
import { looksLikeNumber, parseInteger } from './integer.js';

/** Reads `8x8`, `1e9x3`, `quadrant`, `half-plane` or `infinite`. */
export function parseBoard(text: string): Board {
  const word = text.trim().toLowerCase();
  if (word === 'infinite' || word === 'half-plane' || word === 'quadrant') return word;
  const sides = word.split(/[x×]/).map((side) => side.trim());
  if (sides.length === 2 && sides.every(looksLikeNumber)) {
    const [width, height] = sides.map(parseInteger);
    if (width > 0n && height > 0n) return [width, height];
  }
  throw new KnightpathError(
    'invalid-option',
    `${quote(text.trim())} is not a board. Write WIDTHxHEIGHT such as 8x8, or quadrant, half-plane or infinite.`,
  );
}

export function formatBoard(board: Board): string {
  return typeof board === 'string' ? board : board.join('x');
}
