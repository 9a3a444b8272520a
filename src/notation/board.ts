import type { Board } from '../model/board.js';
import { badOption, quote } from '../model/errors.js';
import { looksLikeNumber, parseInteger } from './integer.js';

/** Reads `8x8` or just `8`, `1e9x3`, `quadrant`, `half-plane` or `infinite`. */
export function parseBoard(text: string): Board {
  const word = text.trim().toLowerCase();
  if (word === 'infinite' || word === 'half-plane' || word === 'quadrant') return word;
  const size = parseSize(looksLikeNumber(word) ? `${word}x${word}` : word);
  if (size?.every((side) => side > 0n)) return size;
  throw badOption(
    `${quote(text.trim())} is not a board. Write WIDTHxHEIGHT such as 8x8, or quadrant, half-plane or infinite.`,
  );
}

/** Reads WIDTHxHEIGHT. Returns undefined if the text has another form. */
export function parseSize(text: string): [bigint, bigint] | undefined {
  const sides = text.split(/[x×]/i).map((side) => side.trim());
  if (sides.length !== 2 || !sides.every(looksLikeNumber)) return undefined;
  return [parseInteger(sides[0]), parseInteger(sides[1])];
}

export function formatBoard(board: Board): string {
  return typeof board === 'string' ? board : board.join('x');
}
