// Whole numbers of any size, for places with little room.
import { abs } from '../src/math/bigint.js';
import { describeBoard, type Board } from '../src/model/board.js';
import { KnightpathError } from '../src/model/errors.js';
import type { Point } from '../src/model/square.js';
import { looksLikeNumber, parseInteger } from '../src/notation/integer.js';
import { writeSquare, type Link } from '../src/notation/link.js';

/** A smaller number is short enough in plain digits. */
export const SHORTENED_FROM = 1_000_000n;
const MOST_LEADING_DIGITS = 3;

/**
 * A short form of a number that is still exact, such as `1e30`, `2.5e29` or `1e30+7`. It is undefined if there is none.
 */
export function nearRound(value: bigint): string | undefined {
  const sign = value < 0n ? '−' : '';
  const size = abs(value);
  if (size < SHORTENED_FROM) return `${sign}${size}`;
  const nearestThousand = ((size + 500n) / 1000n) * 1000n;
  const digits = String(nearestThousand);
  const leading = digits.replace(/0+$/, '');
  if (leading.length > MOST_LEADING_DIGITS) return undefined;
  const mantissa = leading.length > 1 ? `${leading[0]}.${leading.slice(1)}` : leading;
  const round = `${sign}${mantissa}e${digits.length - 1}`;
  const rest = value < 0n ? value + nearestThousand : value - nearestThousand;
  return rest === 0n ? round : `${round}${rest > 0n ? '+' : '−'}${abs(rest)}`;
}

/** The short form if there is one, and otherwise all the digits. */
export function exact(value: bigint): string {
  return nearRound(value) ?? String(value);
}

/** The short form if there is one, and otherwise a number that is marked as rounded. */
export function brief(value: bigint): string {
  return nearRound(value) ?? `≈${Number(value).toExponential(2).replace('+', '')}`;
}

/**
 * Cuts a number to `most` characters and its sign, as in `…07`.
 * Neighbouring squares differ in the digits that are kept.
 */
export function lastDigits(value: bigint, most: number): string {
  const sign = value < 0n ? '−' : '';
  const digits = String(abs(value));
  return digits.length <= most ? `${sign}${digits}` : `${sign}…${digits.slice(1 - most)}`;
}

export function grouped(value: bigint): string {
  return value.toLocaleString('en');
}

/** Such as `the 1e70×8 board`, with no digit left out. */
export function nameOfBoard(board: Board): string {
  if (typeof board === 'string') return describeBoard(board);
  return `the ${board.map((side) => withShortNumbers(String(side))).join('×')} board`;
}

/** The least of 1, 2, 5, 10, 20 and so on that is at least `least`. */
export function roundStep(least: number): bigint {
  const power = 10n ** BigInt(Math.max(0, Math.floor(Math.log10(least))));
  return power * ([1n, 2n, 5n].find((times) => times * power >= least) ?? 10n);
}

/** A number of eight digits or more that is not part of a square's name, and was not cut short with an ellipsis. */
const LONG_NUMBER = /(?<![a-z\d])-?\d{8,}(?![\d…])/g;

/**
 * Gives each long number in a sentence its short form, if it has one.
 * Numbers that the user has `typed` stay as they are.
 */
export function withShortNumbers(text: string, typed = ''): string {
  return text.replace(LONG_NUMBER, (digits) =>
    typed.includes(digits) ? digits : (nearRound(BigInt(digits)) ?? digits),
  );
}

/** Spells a square for a sentence, as `e4` or `(3, 7)`. Every sentence of the page uses this spelling. */
export function spellSquare(square: Point, spelling: Pick<Link, 'named' | 'oneBased'>): string {
  return withShortNumbers(writeSquare(square, spelling)).replace(/(.+),(.+)/, '($1,\u00a0$2)');
}

/** Whether two texts that a field accepts differ only in how their numbers are written, as 1e6,0 and 1000000,0 do. */
export function haveSameNumbers(one: string, other: string): boolean {
  const inDigits = (text: string): string =>
    text.replace(/[^,x\s]+/g, (word) => (looksLikeNumber(word) ? String(parseInteger(word)) : word));
  try {
    return inDigits(one) === inDigits(other);
  } catch (error) {
    if (error instanceof KnightpathError) return false;
    throw error;
  }
}
