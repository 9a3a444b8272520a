import { badInput, badOption, overLimit, quote } from './errors.js';

/** Refuses unknown options, so that a misspelt one is noticed and a new one can be added safely. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Symbol.iterator in options) {
    throw badOption(`Options are an object with ${known.join(', ')}, not ${quote(options)}.`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw badOption(`Unknown option ${quote(unknown)}. Use ${known.join(', ')}.`);
  }
}

export function readFlag(value: unknown, name: string): boolean {
  if (value === undefined || typeof value === 'boolean') return value ?? false;
  throw badOption(`${name} must be true or false, not ${quote(value)}.`);
}

export function checkFunction(value: unknown): void {
  if (typeof value !== 'function') {
    throw badInput(`Pass a function (x, y) => distance, not ${quote(value)}.`);
  }
}

/** Text does not count. */
export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

/** The items of an iterable, which may be endless. */
export function readList(squares: unknown, name: string, longest: number): unknown[] {
  if (!isIterable(squares)) {
    throw badInput(`${name} must be a list of squares, not ${quote(squares)}.`);
  }
  const items: unknown[] = [];
  for (const item of squares) {
    if (items.push(item) > longest) {
      throw overLimit(`${name} may list at most ${longest} squares.`);
    }
  }
  return items;
}
