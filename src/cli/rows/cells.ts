import { badInput, quote } from '../../model/errors.js';
import { pointOfName } from '../../model/names.js';
import { MINUS_SIGNS, looksLikeNumber, parseInteger } from '../../notation/integer.js';
import type { WrittenSquare } from '../../notation/squares.js';

/** A line cut at its separators. */
export interface Cells {
  text: string;
  values: string[];
  /** What stands between each value and the next. */
  gaps: string[];
}

// A no-break or thin space before three digits is a thousands separator, and stays inside its value.
const VALUE = /((?:[^\s,;()[\]{}"]+|(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d)))+)/;
const PLAIN_INTEGER = /^-?\d{1,100}$/;
const NAME = /^[a-z]+\d+$/i;
const MOVE = new RegExp(`(?<=[a-z]\\d{1,20})\\s?(?:[${MINUS_SIGNS}\u2014]>?|\u2192)\\s?(?=[a-z]+\\d)`, 'i');
const BRACKET = /[()[\]{}]/;
const GROUPED = /^\D?\d{1,3}(?:[,'’_\s]\d{2,3})*[,'’_\s]\d{3}(?:\.\d*)?$|^\D?[1-9]\d{0,2}(?:\.\d{3}){2,}$/;

export const THOUSANDS_FIX = 'Write numbers without thousands separators';

export function splitCells(text: string): Cells {
  const parts = (/[a-z]/i.test(text) ? text.replace(MOVE, ' ') : text).split(VALUE);
  const values: string[] = [];
  const gaps: string[] = [];
  for (let index = 1; index < parts.length; index += 2) {
    values.push(parts[index]);
    if (index > 1) gaps.push(parts[index - 1]);
  }
  return { text, values, gaps };
}

export function isName(value: string): boolean {
  return NAME.test(value);
}

export function hasBracket(gap: string): boolean {
  return BRACKET.test(gap);
}

/** The squares of a row without a header: two or four numbers, or one or two names. */
export function squaresOfCells(cells: Cells): WrittenSquare[] {
  const { text, values, gaps } = cells;
  const named = values.length > 0 && values.every(isName);
  const pairWidth = named ? 2 : 4;
  if (hasEmptyCell(cells, pairWidth)) throw badInput(`${quote(text)} has an empty cell. Fill it in or remove it.`);
  if (named && values.length <= pairWidth) return values.map((name) => ({ point: pointOfName(name), named: true }));
  if (values.some(isName)) throw notARow(text);

  if (values.length > 4) throw notARow(text);
  const numbers = values.map(parseCoordinate);
  if (numbers.length !== 2 && numbers.length !== 4) throw notARow(text);
  if (gaps.some((gap, index) => index % 2 === 0 && hasBracket(gap))) {
    throw badInput(`${quote(text)} has a bracket between an x and its y. Write (3, 4), and -3 for a negative number.`);
  }
  return squaresOfNumbers(numbers);
}

export function squaresOfNumbers(numbers: bigint[]): WrittenSquare[] {
  const squares: WrittenSquare[] = [];
  for (let x = 0; x < numbers.length; x += 2) squares.push({ point: [numbers[x], numbers[x + 1]], named: false });
  return squares;
}

export function parseCoordinate(value: string): bigint {
  if (PLAIN_INTEGER.test(value)) return BigInt(value);
  if (!looksLikeNumber(value) && GROUPED.test(value)) {
    throw badInput(`${quote(value)} has its digits in groups. ${THOUSANDS_FIX}.`);
  }
  return parseInteger(value);
}

/** Spare separators at the ends are a spreadsheet's padding, unless they leave just the room for the missing values. */
function hasEmptyCell({ text, values, gaps }: Cells, pairWidth: number): boolean {
  if (gaps.some((gap) => gap.length > 1 && /[,;][^,;]*[,;]/.test(gap))) return true;
  return values.length < pairWidth && text.split(/[,;]/.test(text) ? /[,;]/ : '\t').length === pairWidth;
}

function notARow(text: string): Error {
  return badInput(
    `${quote(text)} is not a query. Write x1 y1 x2 y2, two names such as a1 h8, or one square; ` +
      'other columns need a header such as id,x1,y1,x2,y2.',
  );
}
