// Whole numbers of any size, for places with little room.
import { abs } from '../src/math/bigint.js';
import { describeBoard, type Board } from '../src/model/board.js';
import { KnightpathError } from '../src/model/errors.js';
import type { Point } from '../src/model/square.js';
import { looksLikeNumber, parseInteger } from '../src/notation/integer.js';
import { writeSquare, type Link } from '../src/notation/link.js';

/** `1e30`, `2.5e29` or `1e30+7`: exact, or undefined if no such form is short. */
export function nearRound(value: bigint): string | undefined {
  if (abs(value) < 1_000_000n) return String(value).replace('-', '−');
  const rest = ((abs(value) + 500n) % 1000n) - 500n;
  const digits = String(abs(value) - rest);
  const lead = digits.replace(/0+$/, '');
  if (lead.length > 3) return undefined;
  const round = `${value < 0n ? '−' : ''}${lead[0]}${lead.length > 1 ? '.' : ''}${lead.slice(1)}e${digits.length - 1}`;
  return rest === 0n ? round : `${round}${rest > 0n === value > 0n ? '+' : '−'}${abs(rest)}`;
}

/** Exact where that is short, and otherwise marked as rounded. */
export function brief(value: bigint): string {
  return nearRound(value) ?? `≈${Number(value).toExponential(2).replace('+', '')}`;
}

/** Neighbouring squares differ in their last digits, so those are kept, and the sign. */
export function lastDigits(value: bigint, most: number): string {
  const digits = String(abs(value));
  return `${value < 0n ? '−' : ''}${digits.length <= most ? digits : `…${digits.slice(1 - most)}`}`;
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

/**
 * Writes the long numbers of a sentence in their short exact forms, where they have one and were not cut. Those that the
 * user has `typed` stay as they are.
 */
export function withShortNumbers(text: string, typed = ''): string {
  return text.replace(/(?<![a-z\d])-?\d{8,}(?![\d…])/g, (digits) =>
    typed.includes(digits) ? digits : (nearRound(BigInt(digits)) ?? digits),
  );
}

/** A square within a sentence. The page spells it in no other way. */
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
