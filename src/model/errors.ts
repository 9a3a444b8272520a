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
  override readonly name = 'KnightpathError';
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

/** A `limit-exceeded` error with its parts set apart, for a caller that has other names for the options. */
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

/** A refusal with its place put before its message. Any other error is left as it is. */
export function prefixed(place: string, error: unknown): unknown {
  return error instanceof KnightpathError ? new KnightpathError(error.code, place + error.message) : error;
}

const LONGEST_QUOTE = 60;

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
  const shown = depth > 0 ? value.slice(0, 4).map((item) => quote(item, depth - 1)) : [];
  return `[${(shown.length < value.length ? [...shown, '…'] : shown).join(', ')}]`;
}
