import { KnightpathError } from '../../model/errors.js';
import type { ValueName } from '../../notation/format-input.js';
import type { Values } from '../../notation/format.js';
import type { GridMap } from '../../notation/map-rows.js';
import type { WrittenSquare } from '../../notation/squares.js';

export interface ListedSquare extends WrittenSquare {
  readonly line: number;
}

/** One question: up to two squares, all names or all coordinates, and the line on which it starts. */
export interface Row {
  line: number;
  squares: WrittenSquare[];
  /** In a scenario file (see scenario.ts), the map that the row is for. The row's squares then count from 0. */
  map?: { name: string; size: string };
  /** In a judge's format: the single values of the question, as they were written, and its lists and grid. */
  values?: Values;
  blocked?: readonly ListedSquare[];
  targets?: readonly ListedSquare[];
  grid?: GridMap | undefined;
}

/** Takes an input line by line, and makes rows of the lines. */
export interface LineReader {
  /** How many rows have been read. When the scanner reads rows in the reader's place, they are added here too. */
  rows: number;
  /** How many more rows the input's count line allows. It is Infinity without a count line. */
  readonly rowsLeft: number;
  /** Whether the line that ends the input, such as END, has been read. */
  readonly ended: boolean;
  /** The shape of the row that the last line ended, if later rows that look the same need no closer reading. */
  readonly lastRow: RowShape | undefined;
  /** The rows that this line completes. */
  read(line: number, text: string): Iterable<Row>;
  /** Throws if the input has stopped short. */
  finish(): void;
}

/** What the cells of a row are. */
export interface RowShape {
  /** The value in each cell, or _ for one that is ignored. */
  readonly names: readonly ValueName[];
  /** Whether a row keeps its `values`. */
  readonly hasValues?: boolean;
  /** The words of the line that ends the input. */
  readonly endWords?: readonly string[] | undefined;
}

/** Rows of one shape that the kernel has read into its table. They are overwritten by the next scan. */
export interface PlainRows {
  readonly length: number;
  /** How many lines the rows take in all. */
  readonly lines: number;
  readonly shape: RowShape;
  rowAt(index: number): Row;
}

export function* rowsIn(found: Row | PlainRows): Generator<Row, undefined> {
  if ('squares' in found) yield found;
  else for (let index = 0; index < found.length; index++) yield found.rowAt(index);
}

class LineError extends KnightpathError {}

/** Puts the line number before an error's message, unless it already has one. */
export function onLine(line: number, error: unknown): unknown {
  if (!(error instanceof KnightpathError) || error instanceof LineError) return error;
  return new LineError(error.code, `line ${line}: ${error.message}`);
}

/** Marks an error whose message gives its line already. */
export function withItsLine(error: unknown): unknown {
  return error instanceof KnightpathError ? new LineError(error.code, error.message) : error;
}
