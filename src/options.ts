import { KnightpathError, quote } from './errors.js';

/** Refuses unknown options, so that a misspelt one is noticed and a new one can be added safely. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Symbol.iterator in options) {
    throw new KnightpathError(
      'invalid-option',
      `Options are an object with ${known.join(', ')}, not ${quote(options)}.`,
    );
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new KnightpathError('invalid-option', `Unknown option ${quote(unknown)}. Use ${known.join(', ')}.`);
  }
}
