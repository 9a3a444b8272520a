// The grammar of squares, in arguments and in rows: e4, 3,4, (-3, 4), 1e18,7, b1-d5, or a list such as [[0,0],[2,1]].
import { badInput, KnightpathError, quote } from '../model/errors.js';
import { pointOfName } from '../model/names.js';
import type { Point } from '../model/square.js';
import { looksLikeNumber, MINUS_SIGNS, parseInteger } from './integer.js';

/** A square as it was typed: its coordinates may still be one-based. */
export interface WrittenSquare {
  readonly point: Point;
  readonly named: boolean;
}

/** A line cut at its separators. */
export interface Cells {
  text: string;
  values: string[];
  /** What stands between each value and the next. */
  gaps: string[];
}

// A no-break or thin space before three digits is a thousands separator, and stays inside its value.
const VALUE = /((?:[^\s,;()[\]{}"]+|(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d)))+)/;
const MOVE = new RegExp(`([a-z]\\d+)\\s?(?:[${MINUS_SIGNS}\u2014]>?|→)\\s?(?=[a-z]+\\d)`, 'gi');
export const BRACKET = /[()[\]{}]/;
const THOUSANDS_OR_SQUARES_FIX = 'numbers without them and without leading zeros, and a space between squares';

export function splitCells(text: string): Cells {
  const parts = text.replace(MOVE, '$1 ').split(VALUE).slice(1, -1);
  return { text, values: parts.filter((_, i) => i % 2 === 0), gaps: parts.filter((_, i) => i % 2 === 1) };
}

export function isName(value: string): boolean {
  return /^[a-z]+\d+$/i.test(value);
}

export function pairAt(values: readonly string[], index: number): WrittenSquare {
  return { point: [parseInteger(values[index]), parseInteger(values[index + 1])], named: false };
}

/** A name is a square, and so are two numbers. `checkPair` may refuse the two that start at an index. */
function squaresOf(values: readonly string[], checkPair: (index: number) => void): WrittenSquare[] {
  const squares: WrittenSquare[] = [];
  for (let index = 0; index < values.length; index++) {
    if (isName(values[index])) squares.push({ point: pointOfName(values[index]), named: true });
    else {
      checkPair(index);
      squares.push(pairAt(values, index++));
    }
  }
  return squares;
}

/** Any number of squares. No count of values tells where one ends, so commas alone may not set two apart. */
export function readSquares(text: string): WrittenSquare[] {
  // In an argument, unlike a spreadsheet, an apostrophe or an odd space does not group digits.
  const { values, gaps } = splitCells(text.replace(/\s/g, ' ').replace(/->|[→']/g, ';'));
  return squaresOf(values, (index) => {
    const [x, y = '', next = ''] = values.slice(index, index + 3);
    const word = (): string =>
      quote(
        values
          .slice(index, index + 30)
          .map((value, i) => value + (gaps[index + i] ?? ''))
          .join('')
          .split(' ')[0],
      );
    if (!looksLikeNumber(x) || !looksLikeNumber(y) || !['', ','].includes(gaps[index].trim())) {
      throw notASquare(`${word()} is not a square.`);
    }
    if ((gaps[index] === ',' && /^0\d\d$/.test(y)) || (gaps[index + 1] === ',' && /^\d/.test(next))) {
      throw notASquare(`The commas in ${word()} may be thousands separators.`, THOUSANDS_OR_SQUARES_FIX);
    }
  });
}

export function readSquare(text: string): WrittenSquare {
  const squares = readSquares(text);
  if (squares.length !== 1) throw notASquare(`${quote(text.trim())} is not one square.`);
  return squares[0];
}

/** The squares of a row without a header: two or four numbers, or one or two names. */
export function readRow({ text, values, gaps }: Cells): WrittenSquare[] {
  const names = values.filter(isName).length;
  const full = names > 0 && names === values.length ? 2 : 4;
  // Spare separators at the ends are a spreadsheet's padding, unless they leave just the room for the missing values.
  const hasRoom = values.length < full && text.split(/[,;]/.test(text) ? /[,;]/ : '\t').length === full;
  if (hasRoom || gaps.some((gap) => /[,;][^,;]*[,;]/.test(gap))) {
    throw badInput(`${quote(text)} has an empty cell. Fill it in or remove it.`);
  }
  if (![full / 2, full].includes(values.length) || (names > 0 && full === 4)) {
    // A bad number, such as 1'000, is the likelier cause.
    if (names === 0 && values.length < full) values.forEach(parseInteger);
    throw badInput(
      `${quote(text)} is not a query. Write x1 y1 x2 y2, two names such as a1 h8, or one square; ` +
        'other columns need a header such as id,x1,y1,x2,y2.',
    );
  }
  return squaresOf(values, (index) => {
    if (!BRACKET.test(gaps[index])) return;
    throw badInput(`${quote(text)} has a bracket between an x and its y. Write (3, 4), and -3 for a negative number.`);
  });
}

function notASquare(cause: string, fix = 'e4, 3,4 or (3, 4)'): KnightpathError {
  return new KnightpathError('invalid-square', `${cause} Write ${fix}.`);
}
