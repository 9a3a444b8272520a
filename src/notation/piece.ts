import { badOption, KnightpathError, quote } from '../model/errors.js';
import { LEAPERS, type Piece, type PieceOption } from '../model/piece.js';
import type { Point } from '../model/square.js';
import { countOf } from './count.js';
import { readSquares } from './squares.js';

/** Reads a leaper's name, or its two numbers such as `2,3`. */
export function parsePiece(text: string): PieceOption {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(LEAPERS, name)) return name as keyof typeof LEAPERS;
  const moves = movesIn(text);
  if (moves.length === 1) return moves[0];
  throw badOption(
    `${quote(text.trim())} is not a piece. Write ${Object.keys(LEAPERS).join(', ')}, ` +
      'or two whole numbers such as 2,3, not both 0.',
  );
}

/** Reads directed steps such as `1,2 -1,2`. */
export function parseSteps(text: string): PieceOption {
  const steps = movesIn(text);
  if (steps.length > 0) return { steps };
  throw badOption(
    `${quote(text.trim())} is not a list of steps. Write pairs of whole numbers such as "1,2 -1,2", none of them 0,0.`,
  );
}

/** Such as `a camel`, `a (2, 5)-leaper` or `a piece with 3 steps`. */
export function describeMover({ rules, onlyLeaps, onEmptyBoard }: Piece): string {
  const leaper = onlyLeaps && onEmptyBoard?.leaper;
  if (!leaper) return `a piece with ${countOf(rules.length, 'step')}`;
  const [name] = Object.entries(LEAPERS).find(([, numbers]) => String(numbers) === String(leaper)) ?? [];
  return name ? `${name.startsWith('a') ? 'an' : 'a'} ${name}` : `a (${leaper.join(', ')})-leaper`;
}

/** Moves are written like coordinates. Empty if the text holds anything else. */
function movesIn(text: string): Point[] {
  try {
    const pairs = readSquares(text);
    const allMove = pairs.every(({ named, point }) => !named && point.some((part) => part !== 0n));
    return allMove ? pairs.map(({ point }) => point) : [];
  } catch (error) {
    if (error instanceof KnightpathError && error.code !== 'limit-exceeded') return [];
    throw error;
  }
}
