// The rows of a printed grid of numbers, with their labels still on.
import { badInput, prefixed, quote } from '../model/errors.js';
import { fileName } from '../model/names.js';
import { looksLikeNumber, parseInteger } from './integer.js';
import { printedLines, rowsOf, withoutDecoration, type OnNote, type PrintedLine } from './printed-lines.js';

export const BLOCKED_CELL = '#';

/** The entry of a cell that has no number, and whose mark, such as `.`, does not say whether its square is free. */
export const EMPTY = -1;
/** The entry of a cell that is marked as a hole. */
export const BLOCKED = -2;

export interface GridRow {
  readonly line: number;
  /** Whether a blank line, or the end of a nested array, comes before the row. */
  readonly afterGap: boolean;
  readonly cells: Int32Array;
  /** `letters` is a row of the files' names, whose cells count from 1. `dashes` may be a rule, or a row of holes. */
  readonly kind: 'numbers' | 'letters' | 'dashes';
  /** Whether the first cell is set apart in another way than the rest, as in `4| 10 5 8`. */
  readonly setsOffFirst: boolean;
}

/** Anything between separators, quotes and brackets. */
const CELL = /[^\s,;:|"'[\](){}]+/g;
/** Two separators with no cell between them, as in `1,,3`. */
const MISSING_CELL = /[^\s,;] *(?:[,;] *[,;]|\t *\t)[\s,;]*[^\s,;]/;
/** A first number that looks like a label, as in `4: 10 5`, `4 [10, 5]`, `4| 10 5` or `4 |10|5|`. */
const FIRST_SET_OFF = /^[\s|]*\d+\s*(?:[:[]|\|\s*[^\s|]+\s+[^\s|])|^\d+\s*\|.*\|$/;

const SMALL_NUMBER = /^\d{1,9}$/;
const BLOCKED_MARK = /^[#█■]+$/;
/** What programs print for a square without a move, such as `.`, `--`, `-1` or `None`. */
const EMPTY_MARK = /^(?:[#.*x_·•?@]+|[-–—]+|[-−]0*[1-9]\d*(?:\.0*)?|none|null|nil|nan|undefined)$/i;

/**
 * In a drawn chess position the knight that moves has a number and its letter, as in `1N`. An x is an attacked square.
 */
const MOVING_KNIGHT = /^(\d+)n$/i;
const HAS_MOVING_KNIGHT = /\s\d+n(?!\S)/i;
const PIECE_OR_ATTACK = /^[kqrbnpx]$/i;

export function readGridRows(printed: string, onNote: OnNote): GridRow[] {
  const text = withoutDecoration(printed);
  const isPosition = HAS_MOVING_KNIGHT.test(text);
  const rows: GridRow[] = [];
  for (const row of rowsOf(text, printedLines(text, onNote))) {
    const cells = row.text.match(CELL);
    if (cells) rows.push(readRow(row, cells, isPosition));
  }
  return rows;
}

function readRow({ line, text, afterGap }: PrintedLine, written: readonly string[], isPosition: boolean): GridRow {
  const kind = kindOf(written);
  const cells = new Int32Array(written.length);
  try {
    for (let x = 0; x < written.length; x++) {
      cells[x] = kind === 'letters' ? x + 1 : entryOf(written[x], isPosition);
    }
  } catch (error) {
    throw prefixed(`Line ${line}: `, error);
  }
  if (MISSING_CELL.test(text)) throw badInput(`Line ${line} has an empty cell. Write ${BLOCKED_CELL} for a hole.`);
  return { line, afterGap, cells, kind, setsOffFirst: FIRST_SET_OFF.test(text) };
}

function kindOf(cells: readonly string[]): GridRow['kind'] {
  if (cells.every((cell) => /^-+$/.test(cell))) return 'dashes';
  return cells.every((cell, x) => cell.toLowerCase() === fileName(BigInt(x))) ? 'letters' : 'numbers';
}

function entryOf(cell: string, isPosition: boolean): number {
  if (SMALL_NUMBER.test(cell)) return Number(cell);
  if (BLOCKED_MARK.test(cell) || (isPosition && PIECE_OR_ATTACK.test(cell))) return BLOCKED;
  if (EMPTY_MARK.test(cell)) return EMPTY;
  const digits = cell.replace(MOVING_KNIGHT, '$1');
  const number = looksLikeNumber(digits) ? Number(parseInteger(digits)) : -1;
  const fitsInt32 = number < 2 ** 31;
  if (number >= 0 && fitsInt32) return number;
  throw badInput(
    `${quote(cell)} is not a move number. Give only the rows of one grid, with ${BLOCKED_CELL} for a hole.`,
  );
}
