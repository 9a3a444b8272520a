// The values of a question in a judge's format, as --input lists them.
import { badOption, quote, type KnightpathError } from '../model/errors.js';

const COORDINATES = ['x1', 'y1', 'x2', 'y2', 'x', 'y'] as const;
const LISTS = ['blocked', 'targets'] as const;
const NAMES = [...COORDINATES, 'from', 'to', 'n', 'w', 'h', 'a', 'b', 'k', 'm', ...LISTS, 'grid', '_'] as const;

export type ValueName = (typeof NAMES)[number];
export type ListName = (typeof LISTS)[number];

/** The names on each line of a question. Lines matter only where questions are written. */
export type Input = readonly (readonly ValueName[])[];

/** Values that mean nothing without each other. */
const PAIRS: readonly (readonly ValueName[])[] = [
  ['x1', 'y1'],
  ['x2', 'y2'],
  ['x', 'y'],
  ['w', 'h'],
  ['a', 'b'],
];

/** These values may come more than once: each list has an `m` of its own, for its length. */
const REPEATABLE: readonly ValueName[] = ['_', 'm'];

/** A line break, typed as `\n` or real, a word such as `x1`, or a stray backslash, which is matched to be refused. */
const TOKEN = /\\n|\n|[^\s\\,]+|\\/g;

export function isList(name: ValueName): name is ListName {
  return name === 'blocked' || name === 'targets';
}

export function isNameOfSquare(name: ValueName | undefined): boolean {
  return name === 'from' || name === 'to';
}

/** Whether the value is one number or one square's name. Only such a value can be repeated in an answer. */
export function isSingleValue(name: ValueName): boolean {
  return !isList(name) && name !== 'grid' && name !== '_';
}

export function parseInput(pattern: string): Input {
  const lines: ValueName[][] = [[]];
  for (const { 0: word, index } of pattern.matchAll(TOKEN)) {
    if (word === '\\n' || word === '\n') {
      lines.push([]);
      continue;
    }
    const name = NAMES.find((each) => each === word);
    if (!name) throw faultIn('--input', index, `${quote(word)} is no value. Use ${NAMES.join(' ')}.`);
    if (!REPEATABLE.includes(name) && lines.flat().includes(name)) {
      throw faultIn('--input', index, `${word} comes twice.`);
    }
    lines[lines.length - 1].push(name);
  }
  const names = lines.flat();
  if (names.every((name) => name === '_')) throw badOption('--input names no value. Give some, as in "x1 y1 x2 y2".');
  checkSquares(names);
  checkSizes(names);
  return lines.filter((line) => line.length > 0);
}

function checkSquares(names: readonly ValueName[]): void {
  const has = (name: ValueName): boolean => names.includes(name);
  for (const [first, second] of PAIRS) {
    if (has(first) === has(second)) continue;
    throw badOption(`--input has ${has(first) ? `${first} without ${second}` : `${second} without ${first}`}.`);
  }
  if (has('x2') && !has('x1')) throw badOption('--input has x2 y2 without x1 y1. A target alone is x y.');
  const spellings = [has('x1'), has('x'), has('from') || has('to')];
  if (spellings.filter(Boolean).length > 1) {
    throw badOption('--input needs just one of: x1 y1 x2 y2, x y, or from to.');
  }
  const hasOneTarget = has('x2') || has('x') || has('to');
  if (hasOneTarget && has('targets')) {
    throw badOption('--input has both a target and a list of targets. A start alone is x1 y1, or from.');
  }
}

/** A list or a grid can be read only once its size is known. */
function checkSizes(names: readonly ValueName[]): void {
  if (names.includes('n') && names.includes('w')) throw badOption('--input gives the board twice. Keep n, or w h.');
  let hasUnusedLength = false;
  for (const name of names) {
    if (name === 'm') {
      // A second m in a row leaves the first without a list, which is refused below.
      if (hasUnusedLength) break;
      hasUnusedLength = true;
    } else if (isList(name)) {
      if (!hasUnusedLength) throw badOption(`--input has ${name} with no m before it to give its length.`);
      hasUnusedLength = false;
    }
  }
  if (hasUnusedLength) {
    throw badOption('--input has an m with no list after it. Add blocked or targets, or write _ to ignore it.');
  }

  if (!names.includes('grid')) return;
  const before = names.slice(0, names.indexOf('grid'));
  const isSized = before.includes('n') || (before.includes('w') && before.includes('h'));
  if (!isSized) throw badOption('--input has grid with no n, or w and h, before it to give its size.');
}

export function faultIn(option: string, index: number, cause: string): KnightpathError {
  return badOption(`${option}, character ${index + 1}: ${cause}`);
}
