// Reads a grid of numbers as programs print it, top row first. The hard part is to tell labels from cells: a first
// column of 3, 2, 1 may be the ranks, or three moves of a tour.
// Where the text does not say, both readings are returned.
import { badInput } from '../model/errors.js';
import { countOf } from './count.js';
import { BLOCKED_CELL, readGridRows, type GridRow } from './grid-rows.js';
import type { OnNote } from './printed-lines.js';

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Indexed y * width + x, with the last row of the text at y = 0. `EMPTY` or `BLOCKED` where there is no number. */
  readonly numbers: Int32Array;
  /** The parts that this reading leaves out though they could be cells, in words such as "the first row". */
  readonly skipped: readonly string[];
  /** Whether this reading takes the first column for cells, though it is set off like labels, as in `4| 10 5 8`. */
  readonly keepsLabels: boolean;
  /** The line on which a second block of rows starts, where each block has several rows. */
  readonly secondBlock: number | undefined;
}

interface GridReading {
  readonly rows: readonly GridRow[];
  readonly skipped: readonly string[];
}

/**
 * Every way to read the text as one grid, starting with the one that leaves out least. There are several where an
 * edge counts 1, 2, 3 as labels do, or a row is all dashes, and nothing else in the text says what they are.
 */
export function parseGrids(text: string, onNote: OnNote): Grid[] {
  const written = readGridRows(text, onNote);
  const rows = withoutFileRows(withoutShortRules(written));
  if (rows.length === 0) throw badInput("The input has no rows. Give a tour's squares, or its grid of move numbers.");
  checkRectangle(rows);
  return [{ rows, skipped: [] }]
    .flatMap(readingsOfDashes)
    .flatMap(readingsOfRanks)
    .flatMap(readingsOfFiles)
    .map(gridOf);
}

/** A row of dashes can be a row of holes only if every row has as many cells. Otherwise it is a ruled line. */
function withoutShortRules(rows: readonly GridRow[]): GridRow[] {
  const width = rows.findLast(({ kind }) => kind === 'numbers')?.cells.length;
  const dashesMayBeHoles = rows.every(({ kind, cells }) => kind !== 'letters' && cells.length === width);
  return rows.filter(({ kind }) => dashesMayBeHoles || kind !== 'dashes');
}

/**
 * Drops the files' labels above and below the grid, where they cannot be cells: they are letters, or their row is
 * shorter than the others, which also hold ranks. The number of files then shows whether there are ranks to drop.
 */
function withoutFileRows(rows: readonly GridRow[]): readonly GridRow[] {
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  function isFileRow(row: GridRow | undefined): boolean {
    if (!row) return false;
    return row.kind === 'letters' || (row.cells.length < widest && countsUp(row.cells));
  }
  const files = [rows[0], rows[rows.length - 1]].find(isFileRow);
  if (!files) return rows;
  const start = isFileRow(rows[0]) ? 1 : 0;
  const end = isFileRow(rows.at(-1)) ? -1 : undefined;
  const inner = rows.slice(start, end);
  if (inner.length === 0) return inner;
  checkRectangle(inner);
  const unlabelled = hasRanks(inner) ? withoutRanks(inner) : inner;
  const matchesFiles = ([first]: readonly GridRow[]): boolean => first.cells.length === files.cells.length;
  return [inner, unlabelled].find(matchesFiles) ?? rows;
}

function checkRectangle(rows: readonly GridRow[]): void {
  const [first] = rows;
  for (const { line, cells, kind } of rows) {
    if (kind === 'letters') {
      throw badInput(`Line ${line} names files, but not those of one grid beside it. Give one grid, with whole rows.`);
    }
    if (cells.length === first.cells.length) continue;
    throw badInput(
      `Line ${line} has ${countOf(cells.length, 'cell')}, but line ${first.line} has ${first.cells.length}. ` +
        `Give only the rows of one grid, with ${BLOCKED_CELL} for a hole.`,
    );
  }
}

function readingsOfDashes(reading: GridReading): GridReading[] {
  const rows = reading.rows.filter(({ kind }) => kind !== 'dashes');
  if (rows.length === reading.rows.length) return [reading];
  return [reading, { rows, skipped: [...reading.skipped, 'the rows of dashes'] }];
}

function readingsOfRanks(reading: GridReading): GridReading[] {
  const { rows, skipped } = reading;
  if (hasSetOffRanks(rows)) return [reading, { rows: withoutRanks(rows), skipped }];
  if (!hasRoomForLabels(rows) || !hasRanks(rows)) return [reading];
  return [reading, { rows: withoutRanks(rows), skipped: [...skipped, 'the first column'] }];
}

function readingsOfFiles(reading: GridReading): GridReading[] {
  const { rows, skipped } = reading;
  if (!hasRoomForLabels(rows)) return [reading];
  const readings = [reading];
  if (countsUp(rows[0].cells)) readings.push({ rows: rows.slice(1), skipped: [...skipped, 'the first row'] });
  if (countsUp(rows[rows.length - 1].cells)) {
    readings.push({ rows: rows.slice(0, -1), skipped: [...skipped, 'the last row'] });
  }
  return readings;
}

/**
 * Labels need two rows and three columns.
 * In a smaller grid, such as a list of pairs, an edge often counts up by chance.
 */
function hasRoomForLabels(rows: readonly GridRow[]): boolean {
  return rows.length > 1 && rows[0].cells.length > 2;
}

/** Labels count from 0 or from 1. */
function countsUp(labels: Int32Array): boolean {
  const [first] = labels;
  return (first === 0 || first === 1) && labels.every((label, index) => label === first + index);
}

function hasRanks(rows: readonly GridRow[]): boolean {
  const column = Int32Array.from(rows, ({ cells }) => cells[0]);
  return rows[0].cells.length > 1 && (countsUp(column) || countsUp(column.reverse()));
}

function hasSetOffRanks(rows: readonly GridRow[]): boolean {
  return rows.length > 1 && rows.every(({ setsOffFirst }) => setsOffFirst) && hasRanks(rows);
}

/** Some boards repeat their ranks on the right. */
function withoutRanks(rows: readonly GridRow[]): GridRow[] {
  const areOnBothSides = rows.every(({ cells }) => cells.length > 2 && cells[0] === cells.at(-1));
  const end = areOnBothSides ? -1 : undefined;
  return rows.map((row) => ({ ...row, cells: row.cells.subarray(1, end), setsOffFirst: false }));
}

function gridOf({ rows, skipped }: GridReading): Grid {
  const width = rows[0].cells.length;
  const height = rows.length;
  const numbers = new Int32Array(width * height);
  rows.forEach(({ cells }, row) => numbers.set(cells, (height - 1 - row) * width));
  return { width, height, numbers, skipped, keepsLabels: hasSetOffRanks(rows), secondBlock: secondBlockOf(rows) };
}

/** A gap may separate two grids. But if some row stands alone between gaps, the gaps are only spacing. */
function secondBlockOf(rows: readonly GridRow[]): number | undefined {
  const startsBlock = (row: number): boolean => row === 0 || row === rows.length || rows[row].afterGap;
  const hasLoneRow = rows.some((_, row) => startsBlock(row) && startsBlock(row + 1));
  return hasLoneRow ? undefined : rows.find(({ afterGap }, row) => afterGap && row > 0)?.line;
}
