// A tour is printed as a grid of move numbers or as a list of squares, and some texts could be either.
import { badInput, KnightpathError } from '../model/errors.js';
import { parseGrids, type Grid } from './grid.js';
import { refuseElision, withoutDecoration, type OnNote } from './printed-lines.js';
import { hasRunOfNumbers, parsePrintedSquares, parseTypedSquares } from './square-list.js';
import type { WrittenSquare } from './squares.js';

/** There is at least one. The board, where it is known, tells them apart. */
export interface TourReadings {
  readonly grids: readonly Grid[];
  readonly squares?: readonly WrittenSquare[];
}

/** A name, an arrow or a pair in brackets. It decides whose fault is told, where a text is neither grid nor list. */
const SIGN_OF_SQUARES =
  /(?<![a-z\d])(?:nx?)?[a-z]\d|[>→]|[[(] ?-?\d+, ?-?\d+ ?[\])]|^-?\d+[, ]+-?\d+\s*\n-?\d+[, ]+-?\d+$/im;

export function readPrintedTour(text: string, onNote: OnNote): TourReadings {
  const grids = orRefusal(() => parseGrids(text, onNote));
  const parsed = grids instanceof KnightpathError ? [] : grids;
  // Labels repeat the numbers of a tour, so a column that is set off like them is cells only if it repeats none.
  const likely = parsed.filter((grid) => !grid.keepsLabels || isNumbering(grid));
  if (likely.some((grid) => isNumbering(grid) && countCells(grid, 0) <= 1)) return { grids: likely };

  const plain = withoutDecoration(text);
  refuseElision(plain);
  const isGridForSure = likely.length > 0 && hasRunOfNumbers(plain) && likely.every(mostlyDiffers);
  // The titles have been told once already.
  const squares = isGridForSure ? undefined : orRefusal(() => parsePrintedSquares(text, () => {}));
  if (Array.isArray(squares)) {
    return { squares, grids: likely.filter((grid) => isNumbering(grid) || (grid.width === 2 && mostlyDiffers(grid))) };
  }
  if (grids instanceof KnightpathError) throw SIGN_OF_SQUARES.test(plain) ? squares : grids;
  if (squares && likely.every((grid) => grid.width === 2 && !mostlyDiffers(grid))) throw squares;
  if (!likely.some(isNumbering)) likely.forEach(refuseSeveralGrids);
  return { grids: likely };
}

/** A command's arguments are squares, unless they hold rows of three or more move numbers. */
export function readTypedTour(text: string, onNote: OnNote): TourReadings {
  const grids = orRefusal(() => parseGrids(text, () => {}));
  const isGrid = Array.isArray(grids) && grids.some((grid) => grid.width > 2 && grid.height > 1 && mostlyDiffers(grid));
  return isGrid ? readPrintedTour(text, onNote) : { grids: [], squares: parseTypedSquares(text) };
}

/** Whether the numbers from 1 up come once each, as in any tour. Zeros are let be, since they may mark holes. */
export function isNumbering(grid: Grid): boolean {
  const { count, different, largest } = tally(grid);
  return different === count && largest === count;
}

/** Move numbers do, even in a faulty tour. Coordinates come again and again. */
function mostlyDiffers(grid: Grid): boolean {
  const { count, different } = tally(grid);
  return 2 * different > count;
}

function refuseSeveralGrids(grid: Grid): void {
  if (grid.secondBlock !== undefined) {
    throw badInput(`A second grid seems to start on line ${grid.secondBlock}. Give one grid, with no gap in it.`);
  }
  // Each of several tours has a 1, and a share of the cells that is about as large as its largest number.
  const starts = countCells(grid, 1);
  const share = grid.numbers.length / starts;
  const { different, largest } = tally(grid);
  const startsOver = starts > 1 && different > 2 && largest <= share && 2 * different > share;
  if (startsOver) throw badInput(`The numbers start over, as if there were ${starts} grids. Check one at a time.`);
}

/** Counts the numbers from 1 up. One that is too large for the grid is taken to differ from all others. */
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
