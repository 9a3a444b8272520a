import { badOption, KnightpathError, quote } from '../model/errors.js';
import { PIECE_NAMES, readPiece, type Piece, type PieceOption } from '../model/piece.js';
import { keyOfRule } from '../model/rule.js';
import type { Point } from '../model/square.js';
import { countOf } from './count.js';
import { readSquares } from './squares.js';

/** The pieces that the command and links can name. A list of rules has no notation. */
export type WrittenPiece = Exclude<PieceOption, { readonly rules: unknown }>;

/** Reads a name, Betza's notation such as `KN`, or a leaper's two numbers such as `2,3`. */
export function parsePiece(text: string): WrittenPiece {
  const name = text.trim().toLowerCase();
  if (PIECE_NAMES.includes(name)) return name as WrittenPiece;
  // A word with one capital at most, at its start, is a name and not Betza's.
  if (/^[a-z]*[A-Z][A-Za-z\d]*$/.test(text.trim()) && !/^[A-Z][a-z]{2,}$/.test(text.trim())) {
    readPiece({ betza: text.trim() });
    return { betza: text.trim() };
  }
  const moves = movesIn(text);
  if (moves.length === 1) return moves[0];
  throw badOption(
    `${quote(text.trim())} is not a piece. Write ${PIECE_NAMES.join(', ')}, Betza's notation such as KN, ` +
      'or two whole numbers such as 2,3, not both 0.',
  );
}

/** Reads directed steps such as `1,2 -1,2`. */
export function parseSteps(text: string): WrittenPiece {
  const steps = movesIn(text);
  if (steps.length > 0) return { steps };
  throw badOption(
    `${quote(text.trim())} is not a list of steps. Write pairs of whole numbers such as "1,2 -1,2", none of them 0,0.`,
  );
}

/** Such as `a camel`, `a (2, 5)-leaper` or `a piece with 3 steps`. */
export function describeMover({ rules, onlyLeaps, onEmptyBoard }: Piece): string {
  const keyOf = (list: Piece['rules']): string => String(list.map(keyOfRule).sort());
  const name = PIECE_NAMES.find((each) => keyOf(readPiece(each).rules) === keyOf(rules));
  if (name) return `${/^[ae]/.test(name) ? 'an' : 'a'} ${name}`;
  if (!onlyLeaps) return 'a fairy piece';
  return onEmptyBoard?.leaper
    ? `a (${onEmptyBoard.leaper.join(', ')})-leaper`
    : `a piece with ${countOf(rules.length, 'step')}`;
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
