// The rows of a printed grid of numbers, with their labels still on.
import { badInput, prefixed, quote } from '../model/errors.js';
import { fileName } from '../model/names.js';
import { looksLikeNumber, parseInteger } from './integer.js';
import { printedLines, rowsOf, withoutDecoration, type OnNote, type PrintedLine } from './printed-lines.js';

export const BLOCKED_CELL = '#';

/** The entries of cells that have no number. The mark of an `EMPTY` one does not say whether its square is free. */
export const EMPTY = -1;
export const BLOCKED = -2;

export interface GridRow {
  readonly line: number;
  readonly afterGap: boolean;
  readonly cells: Int32Array;
  /** `letters` is a row of the files' names, whose cells count from 1. `dashes` may be a rule, or a row of holes. */
  readonly kind: 'numbers' | 'letters' | 'dashes';
  /** Whether the first cell is set apart in another way than the rest, as in `4| 10 5 8`. */
  readonly setsOffFirst: boolean;
}

const CELL = /[^\s,;:|"'[\](){}]+/g;
const MISSING_CELL = /[^\s,;] *(?:[,;] *[,;]|\t *\t)[\s,;]*[^\s,;]/;
const FIRST_SET_OFF = /^[\s|]*\d+\s*(?:[:[]|\|\s*[^\s|]+\s+[^\s|])|^\d+\s*\|.*\|$/;

const SMALL_NUMBER = /^\d{1,9}$/;
const BLOCKED_MARK = /^[#█■]+$/;
const EMPTY_MARK = /^(?:[#.*x_·•?@]+|[-–—]+|[-−]0*[1-9]\d*(?:\.0*)?|none|null|nil|nan|undefined)$/i;

/** In a drawn chess position the knight that moves has a number and its letter, and x is an attacked square. */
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
    written.forEach((cell, x) => (cells[x] = kind === 'letters' ? x + 1 : entryOf(cell, isPosition)));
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
  if (number >= 0 && number < 2 ** 31) return number;
  throw badInput(
    `${quote(cell)} is not a move number. Give only the rows of one grid, with ${BLOCKED_CELL} for a hole.`,
  );
}
