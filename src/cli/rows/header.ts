import { badInput, KnightpathError, quote } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { pairAt, readRow, splitCells, type Cells, type WrittenSquare } from '../../notation/squares.js';
import { CsvRecords } from './csv.js';

const PAIR_COLUMNS = ['x1', 'y1', 'x2', 'y2'];
const SQUARE_COLUMNS = ['from', 'to'];
const COLUMN_SETS = [PAIR_COLUMNS, ['x', 'y'], SQUARE_COLUMNS];
const DELIMITERS = [',', ';', '\t'];

/** A line that names the columns, and the reading of the records below it. */
export class Header {
  /** Where each wanted column stands, in the order of a query. */
  readonly positions: number[];
  readonly #names: string[];
  readonly #wanted: string[];
  /** Undefined when the columns are set apart by spaces or brackets. */
  readonly csv: CsvRecords | undefined;

  constructor(names: string[], wanted: string[], csv?: CsvRecords) {
    this.#names = names;
    this.#wanted = wanted;
    this.csv = csv;
    this.positions = wanted.map((name) => names.indexOf(name));
  }

  static find({ text, values }: Cells): Header | undefined {
    const words = values.map((value) => value.toLowerCase());
    if (setsIn(words).length === 0) return undefined;
    for (const delimiter of DELIMITERS) {
      const names = namesIn(text.toLowerCase(), delimiter);
      if (setsIn(names).length > 0) return new Header(names, onlySetIn(names, text), new CsvRecords(delimiter));
    }
    // Among other words, "from" and "to" or "x" and "y" are as likely to be a title's.
    const isHeader = setsIn(words).some((set) => set === PAIR_COLUMNS || set.length === words.length);
    return isHeader ? new Header(words, onlySetIn(words, text)) : undefined;
  }

  /** The wanted cells of a record, in the order of a query. */
  pick(record: string[]): string[] {
    const names = this.#names;
    const wanted = this.#wanted;
    const { positions } = this;
    if (!this.csv && wanted === SQUARE_COLUMNS && record.length === 4) {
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
    if (this.#wanted !== SQUARE_COLUMNS) return (picked.length === 4 ? [0, 2] : [0]).map((x) => pairAt(picked, x));
    return picked.map((cell) => {
      const squares = readRow(splitCells(cell));
      if (squares.length !== 1) throw badInput(`${quote(cell)} is not one square such as e4 or "3,4".`);
      return squares[0];
    });
  }
}

function setsIn(names: string[]): string[][] {
  return COLUMN_SETS.filter((set) => set.every((name) => names.includes(name)));
}

function onlySetIn(names: string[], text: string): string[] {
  const sets = setsIn(names);
  if (sets.length > 1 || names.filter((name) => sets[0].includes(name)).length > sets[0].length) {
    throw badInput(`the header ${quote(text)} names a square twice. Keep one of x1,y1,x2,y2 or x,y or from,to.`);
  }
  return sets[0];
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
