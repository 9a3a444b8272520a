import { badInput, KnightpathError, quote } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { isName, pairAt, readRow, splitCells, type Cells, type WrittenSquare } from '../../notation/squares.js';
import { findColumns, type ColumnPlaces } from './columns.js';
import { CsvRecords } from './csv.js';

const DELIMITERS = [',', ';', '\t'];

/** A line that names the columns, and the reading of the records below it. */
export class Header {
  /** Where each wanted column stands, in the order of a query. */
  readonly positions: number[];
  readonly #names: string[];
  /** Whether a wanted cell holds a whole square, and not one coordinate. */
  readonly #holdsSquares: boolean;
  /** Undefined when the columns are set apart by spaces or brackets. */
  csv: CsvRecords | undefined;

  constructor(names: string[], { positions, holdSquares }: ColumnPlaces, csv?: CsvRecords) {
    this.#names = names;
    this.#holdsSquares = holdSquares;
    this.csv = csv;
    this.positions = positions;
  }

  /** Undefined if the line is not a header. Throws if it is one, but leaves the order of the columns in doubt. */
  static find({ text, values }: Cells): Header | undefined {
    // On a wide board, a line such as `x1 y1` is a row of two squares.
    const isTwoSquares = values.length === 2 && values.every((value) => isName(value) && value.length < 4);
    if (isTwoSquares) return undefined;
    for (const delimiter of DELIMITERS) {
      const names = namesIn(text, delimiter);
      const columns = findColumns(names);
      if (columns === 'unclear') throw unclearHeader(text);
      if (columns) return new Header(names, columns, new CsvRecords(delimiter));
    }
    // Names of two words, such as Start X, fall apart at their spaces.
    const paired = values.length === 8 ? [0, 2, 4, 6].map((i) => `${values[i]} ${values[i + 1]}`) : [];
    for (const names of [values, paired]) {
      const columns = findColumns(names);
      if (typeof columns !== 'object') continue;
      // Among other words, "from" and "to" or "x" and "y" are as likely to be part of a title.
      const namesFourCoordinates = columns.positions.length === 4;
      const namesNothingElse = columns.positions.length === names.length;
      if (namesFourCoordinates || namesNothingElse) return new Header(names, columns);
    }
    return undefined;
  }

  /** The name of a wanted column such as "row". Unlike y and ranks, rows may be counted from the top or the bottom. */
  get nameForRows(): string | undefined {
    if (this.#holdsSquares) return undefined;
    const positionsOfY = this.positions.filter((_, i) => i % 2 === 1);
    return positionsOfY.map((position) => this.#names[position]).find((name) => !/y|rank/i.test(name));
  }

  /**
   * Puts each square's row before its column, for --row-column. Columns named x and y stay, as judges call the row x.
   */
  putRowsFirst(): void {
    if (!this.nameForRows) return;
    const { positions } = this;
    for (let i = 0; i < positions.length; i += 2) [positions[i], positions[i + 1]] = [positions[i + 1], positions[i]];
  }

  /**
   * Gives up reading CSV if the first row is set apart in another way than its header,
   * as `0 0 7 7` and `0,0,7,7` are below `from,to`.
   */
  adaptTo({ text, values }: Cells): void {
    if (!this.csv || text.includes('"')) return;
    const cellCount = text.split(this.csv.delimiter).filter((cell) => cell.trim() !== '').length;
    const lacksDelimiter = cellCount === 1 && values.length === this.#names.length;
    const isOtherStyle = this.#spreadsSquares(values) ? cellCount !== 2 : lacksDelimiter;
    if (isOtherStyle) this.csv = undefined;
  }

  /** Whether the header names two whole squares, and the row gives them as four coordinates. */
  #spreadsSquares(values: string[]): boolean {
    return this.#holdsSquares && this.#names.length === 2 && values.length === 4;
  }

  /** The wanted cells of a record, in the order of a query. */
  pick(record: string[]): string[] {
    const names = this.#names;
    const { positions } = this;
    if (!this.csv && this.#spreadsSquares(record)) {
      return positions.map((position) => record.slice(2 * position, 2 * position + 2).join(' '));
    }
    const lastNamed = names.findLastIndex((name) => name !== '');
    // Empty cells at the end of a row are harmless if the last named column is a wanted one. Otherwise such a cell may
    // be that column, left empty and pushed along by the comma of a number such as 1,500.
    const width = positions.includes(lastNamed) ? record.findLastIndex((cell) => cell !== '') + 1 : record.length;
    if (record.length <= lastNamed || width > names.length) {
      throw badInput(
        `the row has ${countOf(record.length, 'cell')} and the header ${names.length}. ` +
          'Look for a missing cell, another separator, thousands separators or a decimal comma.',
      );
    }
    return positions.map((position) => {
      if (record[position] === '') throw badInput(`the cell under ${quote(names[position])} is empty. Fill it in.`);
      return record[position];
    });
  }

  squaresOf(picked: string[]): WrittenSquare[] {
    if (!this.#holdsSquares) return picked.length === 4 ? [pairAt(picked, 0), pairAt(picked, 2)] : [pairAt(picked, 0)];
    return picked.map((cell) => {
      const squares = readRow(splitCells(cell));
      if (squares.length !== 1) throw badInput(`${quote(cell)} is not one square such as e4 or "3,4".`);
      return squares[0];
    });
  }
}

export function unclearHeader(text: string): KnightpathError {
  return badInput(
    `${quote(text)} seems to name the columns, but does not settle which is which. ` +
      'Name them x1,y1,x2,y2 or x,y or from,to, and name no other square.',
  );
}

function namesIn(text: string, delimiter: string): string[] {
  try {
    return new CsvRecords(delimiter).take(text) ?? [];
  } catch (error) {
    // Under the wrong delimiter, quotes seem to be out of place.
    if (error instanceof KnightpathError) return [];
    throw error;
  }
}
