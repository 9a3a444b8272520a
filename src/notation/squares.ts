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

/**
 * Anything between separators, brackets and quotes. A no-break or thin space before three digits is a thousands
 * separator, and stays inside its value.
 */
const VALUE = /((?:[^\s,;()[\]{}"]+|(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d)))+)/;
/** A name and the dash or arrow that joins it to the next, as in `b1-d5` or `b1 -> d5`. It captures the first name. */
const MOVE = new RegExp(`([a-z]\\d+)\\s?(?:[${MINUS_SIGNS}\u2014]>?|→)\\s?(?=[a-z]+\\d)`, 'gi');
export const BRACKET = /[()[\]{}]/;
/** Such as the 050 of `1,050`, which nobody writes as a coordinate. */
const GROUP_WITH_LEADING_ZERO = /^0\d\d$/;
/** A gap that leaves a cell empty, as in `0,,7`. */
const TWO_SEPARATORS = /[,;][^,;]*[,;]/;

const THOUSANDS_OR_SQUARES_FIX = 'numbers without them and without leading zeros, and a space between squares';

/** A message quotes only the start of a long word, so no more values than this are joined for it. */
const MOST_VALUES_QUOTED = 30;

export function splitCells(text: string): Cells {
  // VALUE captures, so the split gives gaps and values in turn. The gaps at both ends are dropped.
  const parts = text.replace(MOVE, '$1 ').split(VALUE).slice(1, -1);
  return { text, values: parts.filter((_, i) => i % 2 === 0), gaps: parts.filter((_, i) => i % 2 === 1) };
}

export function isName(value: string): boolean {
  return /^[a-z]+\d+$/i.test(value);
}

export function pairAt(values: readonly string[], index: number): WrittenSquare {
  return { point: [parseInteger(values[index]), parseInteger(values[index + 1])], named: false };
}

/** A name is a square, and so are two numbers. `checkPair` gets the index of each first number, and may throw. */
function squaresOf(values: readonly string[], checkPair: (index: number) => void): WrittenSquare[] {
  const squares: WrittenSquare[] = [];
  let index = 0;
  while (index < values.length) {
    if (isName(values[index])) {
      squares.push({ point: pointOfName(values[index]), named: true });
      index += 1;
    } else {
      checkPair(index);
      squares.push(pairAt(values, index));
      index += 2;
    }
  }
  return squares;
}

/**
 * Reads any number of squares. A comma alone may not stand between two squares in coordinates: with no fixed count of
 * values, `1,500,2,500` could have thousands separators.
 */
export function readSquares(text: string): WrittenSquare[] {
  // In an argument, unlike a spreadsheet, an apostrophe or an odd space does not group digits.
  const cells = splitCells(text.replace(/\s/g, ' ').replace(/->|[→']/g, ';'));
  const { values, gaps } = cells;
  return squaresOf(values, (index) => {
    const [x, y = '', next = ''] = values.slice(index, index + 3);
    const isPair = looksLikeNumber(x) && looksLikeNumber(y) && ['', ','].includes(gaps[index].trim());
    if (!isPair) throw notASquare(`${quoteWordAt(cells, index)} is not a square.`);
    const yLooksLikeGroup = gaps[index] === ',' && GROUP_WITH_LEADING_ZERO.test(y);
    const hasThirdNumber = gaps[index + 1] === ',' && /^\d/.test(next);
    if (yLooksLikeGroup || hasThirdNumber) {
      const cause = `The commas in ${quoteWordAt(cells, index)} may be thousands separators.`;
      throw notASquare(cause, THOUSANDS_OR_SQUARES_FIX);
    }
  });
}

/** The text from the value at `index` up to the next space, in quotes. */
function quoteWordAt({ values, gaps }: Cells, index: number): string {
  const following = values.slice(index, index + MOST_VALUES_QUOTED);
  const text = following.map((value, i) => value + (gaps[index + i] ?? '')).join('');
  return quote(text.split(' ')[0]);
}

export function readSquare(text: string): WrittenSquare {
  const squares = readSquares(text);
  if (squares.length !== 1) throw notASquare(`${quote(text.trim())} is not one square.`);
  return squares[0];
}

/** The squares of a row without a header: two or four numbers, or one or two names. */
export function readRow({ text, values, gaps }: Cells): WrittenSquare[] {
  const names = values.filter(isName).length;
  const isAllNames = names > 0 && names === values.length;
  const valuesInSquare = isAllNames ? 1 : 2;
  const valuesInFullRow = 2 * valuesInSquare;
  const isShort = values.length < valuesInFullRow;
  // Spare separators at the ends are a spreadsheet's padding, unless they leave just the room for the missing values.
  const hasEmptyEnd = isShort && countColumns(text) === valuesInFullRow;
  if (hasEmptyEnd || gaps.some((gap) => TWO_SEPARATORS.test(gap))) {
    throw badInput(`${quote(text)} has an empty cell. Fill it in or remove it.`);
  }
  const isOneOrTwoSquares = values.length === valuesInSquare || values.length === valuesInFullRow;
  const mixesNamesAndNumbers = names > 0 && !isAllNames;
  if (!isOneOrTwoSquares || mixesNamesAndNumbers) {
    // A bad number, such as 1'000, is the likelier cause, and reading it throws a better message.
    if (names === 0 && isShort) values.forEach(parseInteger);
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

/** Counts empty columns too. Tabs set columns apart only in a row without commas and semicolons. */
function countColumns(text: string): number {
  const separator = /[,;]/.test(text) ? /[,;]/ : '\t';
  return text.split(separator).length;
}

function notASquare(cause: string, fix = 'e4, 3,4 or (3, 4)'): KnightpathError {
  return new KnightpathError('invalid-square', `${cause} Write ${fix}.`);
}
