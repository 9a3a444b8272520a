/**
 * The cause of a `KnightpathError`:
 *
 * - `invalid-square`: a square is neither two integers nor a name, or numbers are mixed with bigints.
 * - `unsafe-integer`: an argument or a result is a number beyond 2^53 - 1. Pass bigints.
 * - `off-board`: a square is outside the board.
 * - `invalid-option`: an option is unknown, or has a bad value.
 * - `invalid-input`: any other argument is bad.
 * - `invalid-fen`: a chess position cannot be read without changing it.
 * - `limit-exceeded`: a size limit or the search budget was passed. It never means that a target is unreachable.
 */
export type ErrorCode =
  | 'invalid-square'
  | 'unsafe-integer'
  | 'off-board'
  | 'invalid-option'
  | 'invalid-input'
  | 'invalid-fen'
  | 'limit-exceeded';

/** The only error that knightpath throws. `code` is stable; the message gives the bad value and the fix. */
export class KnightpathError extends Error {
  /** Tells this error from others where `instanceof` cannot, as with two copies of the package. */
  override readonly name = 'KnightpathError';
  /** The cause, for a program to test. Codes stay the same between releases, but messages may change. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function badInput(message: string): KnightpathError {
  return new KnightpathError('invalid-input', message);
}

export function badOption(message: string): KnightpathError {
  return new KnightpathError('invalid-option', message);
}

export function overLimit(message: string): KnightpathError {
  return new KnightpathError('limit-exceeded', message);
}

/** A change to a refused question that may get it answered. */
export type Remedy = 'modulo' | 'larger budget';

const ADVICE: Record<Remedy, string> = {
  modulo: 'Ask for the remainder of the count, with a prime such as 1000000007 as modulo (--modulo).',
  'larger budget': 'A larger maxVisited (--max-visited) may be enough.',
};

/** A `limit-exceeded` error that keeps its reason apart from its remedies, so that a caller can word its own advice. */
export class Refusal extends KnightpathError {
  /** The message without the advice for its remedies. */
  readonly reason: string;
  readonly remedies: readonly Remedy[];

  constructor(reason: string, remedies: readonly Remedy[]) {
    super('limit-exceeded', [reason, ...remedies.map((remedy) => ADVICE[remedy])].join(' '));
    this.reason = reason;
    this.remedies = remedies;
  }
}

/** Puts `place` before the message of a `KnightpathError`, to say where the bad value was. Other errors are unchanged. */
export function prefixed(place: string, error: unknown): unknown {
  return error instanceof KnightpathError ? new KnightpathError(error.code, place + error.message) : error;
}

// These two limits keep a message short, however large the bad value is.
const LONGEST_QUOTE = 60;
const MOST_QUOTED_ITEMS = 4;

/** Cuts text to a length that suits a message. */
export function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A caller's value as it would be written in code: short, and with control characters escaped. */
export function quote(value: unknown, depth = 2): string {
  if (typeof value === 'string') return JSON.stringify(shorten(value));
  if (typeof value === 'bigint') return `${shorten(String(value))}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (!Array.isArray(value)) return 'an object';
  const shown = depth > 0 ? value.slice(0, MOST_QUOTED_ITEMS).map((item) => quote(item, depth - 1)) : [];
  if (shown.length < value.length) shown.push('…');
  return `[${shown.join(', ')}]`;
}
