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
  readonly #holdsSquares: boolean;
  /** Undefined when the columns are set apart by spaces or brackets. */
  csv: CsvRecords | undefined;

  constructor(names: string[], { positions, holdSquares }: ColumnPlaces, csv?: CsvRecords) {
    this.#names = names;
    this.#holdsSquares = holdSquares;
    this.csv = csv;
    this.positions = positions;
  }

  static find({ text, values }: Cells): Header | undefined {
    // On a wide board, x1 and y1 are squares.
    if (values.length === 2 && values.every((value) => isName(value) && value.length < 4)) return undefined;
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
      // Among other words, "from" and "to" or "x" and "y" are as likely to be a title's.
      if (typeof columns === 'object' && [4, names.length].includes(columns.positions.length)) {
        return new Header(names, columns);
      }
    }
    return undefined;
  }

  /** The name of a wanted column that counts rows, which people count from either side. */
  get rowColumn(): string | undefined {
    const ys = this.positions.filter((_, i) => !this.#holdsSquares && i % 2 === 1);
    return ys.map((position) => this.#names[position]).find((name) => !/y|rank/i.test(name));
  }

  /** Squares are to be written as row, column. Where the names are x and y, x is the row, as judges have it. */
  putRowsFirst(): void {
    const { positions } = this;
    if (this.rowColumn) positions.splice(0, 4, ...positions.map((_, i) => positions[i ^ 1]));
  }

  /** The first row may be set apart in another way than its header: `0 0 7 7` or `0,0,7,7` below `from,to`. */
  follow({ text, values }: Cells): void {
    if (!this.csv || text.includes('"')) return;
    const cells = text.split(this.csv.delimiter).filter((cell) => cell.trim() !== '').length;
    if (this.#spreadsSquares(values) ? cells !== 2 : cells === 1 && values.length === this.#names.length) {
      this.csv = undefined;
    }
  }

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
    // Spare separators are harmless, unless they could be an empty last column pushed along by a number such as 1,500.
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
    if (!this.#holdsSquares) return (picked.length === 4 ? [0, 2] : [0]).map((x) => pairAt(picked, x));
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
