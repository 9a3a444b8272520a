import { KnightpathError } from '../../model/errors.js';
import type { Values } from '../../notation/format.js';
import type { WrittenSquare } from '../../notation/squares.js';

/** One or two squares, all names or all coordinates, and the line on which they start. */
export interface Row {
  line: number;
  squares: WrittenSquare[];
  /** The map that a scenario is for. Its squares count from 0. */
  map?: { name: string; size: string };
  /** In a judge's format: all the values of the question, as they were written. */
  values?: Values;
}

/** Makes rows of lines. */
export interface LineReader {
  /** The rows read so far. Whoever reads rows in its stead adds them. */
  rows: number;
  /** How many more rows a count allows. */
  readonly rowsLeft: number;
  readonly ended: boolean;
  /** After a row on a line of its own: how many cells it had, and which of them were its coordinates. */
  readonly lastRow: { width: number; positions: number[] } | undefined;
  /** The rows that this line completes. */
  read(line: number, text: string): Iterable<Row>;
  /** How many of some lines like that row may be taken as rows unread. By default all. */
  plainLength?(rows: PlainRows): number;
  /** Throws if the input has stopped short. */
  finish(): void;
}

/** Rows of small integers on consecutive lines. The arrays are overwritten by the next scan. */
export interface PlainRows {
  line: number;
  length: number;
  /** x and y of each square in turn: two or four columns. */
  columns: Int32Array[];
}

export function* rowsIn(found: Row | PlainRows): Generator<Row, undefined> {
  if ('squares' in found) {
    yield found;
    return;
  }
  const { line, length, columns } = found;
  for (let index = 0; index < length; index++) {
    const first = squareIn(columns[0], columns[1], index);
    const squares = columns.length === 2 ? [first] : [first, squareIn(columns[2], columns[3], index)];
    yield { line: line + index, squares };
  }
}

function squareIn(x: Int32Array, y: Int32Array, index: number): WrittenSquare {
  return { point: [BigInt(x[index]), BigInt(y[index])], named: false };
}

class LineError extends KnightpathError {}

/** Puts the line number before an error's message, unless it already has one. */
export function onLine(line: number, error: unknown): unknown {
  if (!(error instanceof KnightpathError) || error instanceof LineError) return error;
  return new LineError(error.code, `line ${line}: ${error.message}`);
}
