import { MODIFIERS } from '../model/betza.js';
import { badOption, KnightpathError, quote } from '../model/errors.js';
import { PIECE_NAMES, readPiece, type Piece, type PieceOption } from '../model/piece.js';
import { keyOfRule } from '../model/rule.js';
import type { Point } from '../model/square.js';
import { countOf } from './count.js';
import { readSquares } from './squares.js';

/** The pieces that the command and links can name. A list of rules has no notation. */
export type WrittenPiece = Exclude<PieceOption, { readonly rules: unknown }>;

/** Reads a name, Betza's notation such as `KN` or `fsW`, or a leaper's two numbers such as `2,3`. */
export function parsePiece(text: string): WrittenPiece {
  const written = text.trim();
  const name = written.toLowerCase();
  if (PIECE_NAMES.includes(name)) return name as WrittenPiece;
  const moves = movesIn(text);
  if (moves.length === 1) return moves[0];
  if (isMeantAsBetza(written)) {
    // This throws if the notation is faulty.
    readPiece({ betza: written });
    return { betza: written };
  }
  throw badOption(
    `${quote(written)} is not a piece. Write ${PIECE_NAMES.join(', ')}, Betza's notation such as KN or fsW, ` +
      'or two whole numbers such as 2,3, not both 0.',
  );
}

/**
 * Betza's notation has a capital and no space, but so has a misspelt name such as Rok. A capital before small letters
 * is taken for a word, unless all those letters are Betza's modifiers, as in Wff, which only has them out of place.
 */
function isMeantAsBetza(text: string): boolean {
  const isCapitalised = /^[A-Z][a-z]{2,}$/.test(text);
  const isWord = isCapitalised && [...text.slice(1)].some((letter) => !MODIFIERS.includes(letter));
  return /[A-Z]/.test(text) && !/\s/.test(text) && !isWord;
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

/** Moves are written like coordinates. Returns an empty list if the text holds anything else. */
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
