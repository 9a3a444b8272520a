// Checks of a caller's options and other arguments, which all the package's entries share.
import { badInput, badOption, overLimit, quote } from './errors.js';

/** Refuses unknown options, so that a misspelt one is noticed and a new one can be added safely. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Symbol.iterator in options) {
    throw badOption(`Options are an object with ${known.join(', ')}, not ${quote(options)}.`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw badOption(`Unknown option ${quote(unknown)}. Use ${known.join(', ')}.${homeOf(unknown, '')}`);
  }
}

/**
 * Refuses an options object that the function `name` would ignore. `extra` is the argument after that function's last
 * parameter. An index or a list is let through, so that the function can be passed to `map`.
 */
export function refuseOptions(extra: unknown, name: string): void {
  const isOptions = typeof extra === 'object' && extra !== null && !isIterable(extra);
  if (!isOptions) return;
  const [key] = Object.keys(extra);
  if (key !== undefined) {
    throw badOption(`${name} takes no options there, so ${quote(key)} would be ignored.${homeOf(key)}`);
  }
}

/** Where options belong, for the message about a misplaced one. A key lists options, with spaces between them. */
const HOMES = {
  'board piece blocked maxVisited': 'createSolver',
  'window maxMoves': "a solver's field",
  ordered: "a solver's visitAll",
  closed: "a solver's visitAll, and of findTour beside the board",
  modulo: 'the functions that count',
  'knight safe trades capture': 'solverFromFen',
  radius: 'validate',
  costs: 'createTerrain',
};

/** A sentence to add to a message, which says where an option belongs. */
function homeOf(key: string, otherwise = ' The board, the piece and obstacles are options of createSolver.'): string {
  const home = Object.entries(HOMES).find(([keys]) => keys.split(' ').includes(key));
  return home ? ` It is an option of ${home[1]}.` : otherwise;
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

/** Whether a value is an iterable object. A string is not one, so a square's name is never taken for a list. */
export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

/** Yields the items of a caller's list. It throws after `limit` items, so that an endless iterable cannot hang a call. */
export function* itemsOf(squares: unknown, name: string, limit: number): Generator<unknown> {
  if (!isIterable(squares)) throw badInput(`${name} must be a list of squares, not ${quote(squares)}.`);
  let room = limit;
  for (const item of squares) {
    if (room === 0) throw overLimit(`${name} may list at most ${limit} squares.`);
    room--;
    yield item;
  }
}
