// A tour is printed as a grid of move numbers or as a list of squares, and some texts could be either.
import { badInput, KnightpathError } from '../model/errors.js';
import { parseGrids, type Grid } from './grid.js';
import { refuseElision, withoutDecoration, type OnNote } from './printed-lines.js';
import { hasRunOfNumbers, parsePrintedSquares, parseTypedSquares } from './square-list.js';
import type { WrittenSquare } from './squares.js';

/** The ways to read one text, of which there is at least one. The board, where it is known, tells them apart. */
export interface TourReadings {
  readonly grids: readonly Grid[];
  readonly squares?: readonly WrittenSquare[];
}

/**
 * A name such as `Nf3`, an arrow, a pair such as `(3, 4)`, or two lines of two numbers. A text that is neither a grid
 * nor a list gets the list's error if it has such a sign, and otherwise the grid's.
 */
const SIGN_OF_SQUARES =
  /(?<![a-z\d])(?:nx?)?[a-z]\d|[>→]|[[(] ?-?\d+, ?-?\d+ ?[\])]|^-?\d+[, ]+-?\d+\s*\n-?\d+[, ]+-?\d+$/im;

export function readPrintedTour(text: string, onNote: OnNote): TourReadings {
  const asGrids = orRefusal(() => parseGrids(text, onNote));
  const parsed = asGrids instanceof KnightpathError ? [] : asGrids;
  // Labels repeat the numbers of a tour, so a column that is set off like labels is cells only if it repeats none.
  const grids = parsed.filter((grid) => !grid.keepsLabels || isNumbering(grid));
  if (grids.some(isCompleteNumbering)) return { grids };

  const plain = withoutDecoration(text);
  refuseElision(plain);
  const isSurelyGrid = grids.length > 0 && hasRunOfNumbers(plain) && grids.every(mostlyDiffers);
  // Reading the grids has already reported the titles.
  const asSquares = isSurelyGrid ? undefined : orRefusal(() => parsePrintedSquares(text, ignoreNote));
  if (Array.isArray(asSquares)) return { squares: asSquares, grids: grids.filter(rivalsList) };

  // The text is no list of squares. If it is no likely grid either, the error is that of the likelier form.
  if (asGrids instanceof KnightpathError) throw SIGN_OF_SQUARES.test(plain) ? asSquares : asGrids;
  if (asSquares instanceof KnightpathError && grids.every(looksLikePairs)) throw asSquares;
  if (!grids.some(isNumbering)) grids.forEach(refuseSeveralGrids);
  return { grids };
}

/** A command's arguments are squares, unless they hold rows of three or more move numbers. */
export function readTypedTour(text: string, onNote: OnNote): TourReadings {
  const grids = orRefusal(() => parseGrids(text, ignoreNote));
  const hasRowsOfMoves = (grid: Grid): boolean => grid.width > 2 && grid.height > 1 && mostlyDiffers(grid);
  if (Array.isArray(grids) && grids.some(hasRowsOfMoves)) return readPrintedTour(text, onNote);
  return { grids: [], squares: parseTypedSquares(text) };
}

function ignoreNote(): void {}

/** Whether each move number comes once, counted from 0 or from 1. Such a text is taken for a grid at once. */
function isCompleteNumbering(grid: Grid): boolean {
  return isNumbering(grid) && countCells(grid, 0) <= 1;
}

/** Whether a grid is still a likely reading of a text that can also be read as a list of squares. */
function rivalsList(grid: Grid): boolean {
  return isNumbering(grid) || (grid.width === 2 && mostlyDiffers(grid));
}

function looksLikePairs(grid: Grid): boolean {
  return grid.width === 2 && !mostlyDiffers(grid);
}

/** Whether the numbers from 1 up come once each, as in any tour. Zeros are not counted, since they may mark holes. */
export function isNumbering(grid: Grid): boolean {
  const { count, different, largest } = tally(grid);
  return different === count && largest === count;
}

/** Whether over half of the numbers are distinct. Move numbers are, even in a faulty tour, but coordinates repeat. */
function mostlyDiffers(grid: Grid): boolean {
  const { count, different } = tally(grid);
  return 2 * different > count;
}

function refuseSeveralGrids(grid: Grid): void {
  if (grid.secondBlock !== undefined) {
    throw badInput(`A second grid seems to start on line ${grid.secondBlock}. Give one grid, with no gap in it.`);
  }
  // Several tours in a row have a 1 each, and each numbers its own share of the cells, so no number exceeds that share.
  const starts = countCells(grid, 1);
  const cellsPerTour = grid.numbers.length / starts;
  const { different, largest } = tally(grid);
  const numbersOneShare = largest <= cellsPerTour && 2 * different > cellsPerTour;
  const startsOver = starts > 1 && different > 2 && numbersOneShare;
  if (startsOver) throw badInput(`The numbers start over, as if there were ${starts} grids. Check one at a time.`);
}

/** Counts the numbers from 1 up. A number that is too large for the grid is taken to differ from all others. */
function tally({ numbers }: Grid): { count: number; different: number; largest: number } {
  const seen = new Uint8Array(numbers.length + 1);
  let count = 0;
  let different = 0;
  let largest = 0;
  for (const number of numbers) {
    if (number < 1) continue;
    count++;
    largest = Math.max(largest, number);
    if (number >= seen.length || seen[number] === 0) different++;
    if (number < seen.length) seen[number] = 1;
  }
  return { count, different, largest };
}

function countCells({ numbers }: Grid, wanted: number): number {
  return numbers.reduce((count, number) => count + Number(number === wanted), 0);
}

function orRefusal<T>(read: () => T): T | KnightpathError {
  try {
    return read();
  } catch (error) {
    if (error instanceof KnightpathError) return error;
    throw error;
  }
}
