import { createRequire } from 'node:module';
import type * as CsvParse from 'csv-parse/sync';
import { badInput, overLimit, quote } from '../../model/errors.js';
import { MOST_LINE_BYTES } from './lines.js';

let csvParse: typeof CsvParse | undefined;

/** Such a line opens a quoted cell that goes on below, or closes one that was open. */
export function hasOddQuotes(line: string): boolean {
  return line.split('"').length % 2 === 0;
}

/** Cuts lines into CSV records. A quoted cell may span lines. */
export class CsvRecords {
  /** The lines so far of a record whose quoted cell is still open. */
  #unclosed: string | undefined;
  readonly delimiter: string;

  constructor(delimiter: string) {
    this.delimiter = delimiter;
  }

  get inQuotes(): boolean {
    return this.#unclosed !== undefined;
  }

  /** The cells of the record that this line ends, or undefined while a quoted cell is still open. */
  take(line: string): string[] | undefined {
    if (this.#unclosed === undefined) {
      return line.includes('"') ? this.#parse(line) : line.split(this.delimiter).map((cell) => cell.trim());
    }
    this.#unclosed += `\n${line}`;
    if (this.#unclosed.length > MOST_LINE_BYTES) {
      throw overLimit('a quoted cell is over the limit of 1 MB. Close its quote.');
    }
    // Only an odd number of quotes can end the record. Parsing at every line would take quadratic time.
    return hasOddQuotes(line) ? this.#parse(this.#unclosed) : undefined;
  }

  #parse(record: string): string[] | undefined {
    // The parser is loaded at the first quote, which most inputs never have.
    csvParse ??= createRequire(import.meta.url)('csv-parse/sync') as typeof CsvParse;
    // Within one line a stray quote is let pass, as it may be an inch sign. Across lines, that leniency could swallow
    // the rows between two stray quotes.
    const options = { delimiter: this.delimiter, trim: true, relax_quotes: !this.inQuotes };
    this.#unclosed = undefined;
    try {
      return csvParse.parse(record, options)[0].map((cell) => cell.trim());
    } catch (error) {
      if (!(error instanceof csvParse.CsvError)) throw error;
      if (error.code !== 'CSV_QUOTE_NOT_CLOSED') {
        throw badInput(`${quote(record)} has a stray quote. Quote the whole cell, and double each quote inside it.`);
      }
      this.#unclosed = record;
      return undefined;
    }
  }
}
