// A tour as judges print it: rows of move numbers, top row first.
import { badInput, prefixed, quote } from '../model/errors.js';
import { countOf } from './count.js';
import { looksLikeNumber, parseInteger } from './integer.js';

export const BLOCKED_CELL = '#';

/** What programs print on a square that has no number. */
const NO_NUMBER = /^(?:[#.*xX_]+|-+|-1)$/;

const CELL = /[^\s,;|"[\]]+/g;
const EMPTY_CELL = /[^\s,;] *(?:[,;] *[,;]|\t *\t)[\s,;]*[^\s,;]/;

/** A line such as +---+---+ between the rows. */
const RULE = /^\s*[+|][-+|=:\s]*$/;

export interface TourGrid {
  readonly width: number;
  readonly height: number;
  /** Indexed y * width + x, with the last row of the text at y = 0. -1 where there is no number. */
  readonly numbers: Int32Array;
  /** A mask of the cells that hold BLOCKED_CELL. */
  readonly blocked: Uint8Array;
}

export function parseTourGrid(text: string): TourGrid {
  const rows: { line: number; numbers: Int32Array; blocked: Uint8Array }[] = [];
  text.split(/\r\n?|\n/).forEach((written, index) => {
    const cells = RULE.test(written) ? null : written.match(CELL);
    if (!cells) return;
    const line = index + 1;
    const numbers = new Int32Array(cells.map((cell) => numberIn(cell, line)));
    if (EMPTY_CELL.test(written)) {
      throw badInput(`Line ${line} has an empty cell. Write ${BLOCKED_CELL} for a blocked square.`);
    }
    const [first] = rows;
    if (first && first.numbers.length !== cells.length) {
      throw badInput(
        `Line ${line} has ${countOf(cells.length, 'cell')}, but line ${first.line} has ${first.numbers.length}. ` +
          'Give only the rows of the grid.',
      );
    }
    rows.push({ line, numbers, blocked: new Uint8Array(cells.map((cell) => Number(cell === BLOCKED_CELL))) });
  });
  if (rows.length === 0) throw badInput("The input has no rows. Give a tour's squares, or its grid of move numbers.");

  const [width, height] = [rows[0].numbers.length, rows.length];
  const [numbers, blocked] = [new Int32Array(width * height), new Uint8Array(width * height)];
  rows.reverse().forEach((row, y) => {
    numbers.set(row.numbers, y * width);
    blocked.set(row.blocked, y * width);
  });
  return { width, height, numbers, blocked };
}

function numberIn(cell: string, line: number): number {
  if (NO_NUMBER.test(cell)) return -1;
  try {
    const number = looksLikeNumber(cell) ? Number(parseInteger(cell)) : -1;
    if (number >= 0 && number < 2 ** 31) return number;
    throw badInput(`${quote(cell)} is not a move number. Give only the rows of the grid.`);
  } catch (error) {
    throw prefixed(`Line ${line}: `, error);
  }
}
