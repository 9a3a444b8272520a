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

/** For the argument after a function's last. An index or a list, as `map` passes, is harmless. */
export function refuseOptions(extra: unknown, name: string): void {
  const [key] = typeof extra === 'object' && extra !== null && !isIterable(extra) ? Object.keys(extra) : [];
  if (key !== undefined) {
    throw badOption(`${name} takes no options there, so ${quote(key)} would be ignored.${homeOf(key)}`);
  }
}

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

/** Text does not count. */
export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

/** The items of an iterable, which may be endless, one by one. */
export function* itemsOf(squares: unknown, name: string, limit: number): Generator<unknown> {
  if (!isIterable(squares)) throw badInput(`${name} must be a list of squares, not ${quote(squares)}.`);
  let room = limit;
  for (const item of squares) {
    if (room-- === 0) throw overLimit(`${name} may list at most ${limit} squares.`);
    yield item;
  }
}
