import { badInput, quote } from '../../model/errors.js';
import type { ValueName } from '../../notation/format-input.js';
import type { Flags } from '../../notation/options.js';
import { readRow, splitCells, type Cells, type WrittenSquare } from '../../notation/squares.js';
import { ambiguityOf, isStyleSettled } from './ambiguity.js';
import { Header } from './header.js';
import { onLine, type LineReader, type Row } from './row.js';
import { FIELDS, Scenarios, VERSION_LINE } from './scenario.js';
import { addTitle, checkTitle, looksLikeQuery, notRows, type Title } from './titles.js';

/** Rows copied from Markdown come with these. */
const FENCE = /^```[a-z]*\s*$/;

/**
 * The general reading, a line at a time. An input is titles, a count, a header, rows of one shape and END, in that
 * order; each part may be missing.
 */
export class TableReader implements LineReader {
  rows = 0;
  lastRow: LineReader['lastRow'];

  readonly #onNote: (note: string) => void;
  readonly #flags: Flags;
  readonly #titles: Title[] = [];
  readonly #styles = new Set<string>();
  #count: { line: number; rows: number } | undefined;
  #header: Header | undefined;
  #version: { line: number; cells: Cells } | undefined;
  #scenarios: Scenarios | undefined;
  #first: { line: number; shape: string } | undefined;
  #recordLine = 0;
  #endLine: number | undefined;

  constructor(onNote: (note: string) => void, flags: Flags = {}) {
    this.#onNote = onNote;
    this.#flags = flags;
  }

  get ended(): boolean {
    return this.#endLine !== undefined;
  }

  get rowsLeft(): number {
    return (this.#count?.rows ?? Infinity) - this.rows;
  }

  read(line: number, text: string): Row[] {
    this.lastRow = undefined;
    if (!this.#header?.csv?.inQuotes) this.#recordLine = line;
    try {
      const cells = splitCells(text);
      if (this.#recordLine === line && !this.#startsRow(line, cells)) return [];
      if (this.#scenarios) return [{ line, ...this.#scenarios.read(text) }];
      if (!this.#first && this.#recordLine === line) this.#header?.follow(cells);
      const squares = this.#squaresOf(cells);
      if (!squares) return [];
      if (this.#recordLine !== line) this.lastRow = undefined;
      this.#admit(squares, cells);
      return [{ line: this.#recordLine, squares }];
    } catch (error) {
      throw onLine(this.#recordLine, error);
    }
  }

  finish(): void {
    if (this.#header?.csv?.inQuotes) {
      throw onLine(this.#recordLine, badInput('a quote opens here and is never closed.'));
    }
    if (!this.#first && !this.#header && !this.#count && !this.#version && this.#titles.length > 0) {
      throw notRows(this.#titles[0]);
    }
    if (this.#count && this.rowsLeft > 0) {
      const cause = `the count says ${this.#count.rows} rows, but the input has ${this.rows}. Is it cut short?`;
      throw onLine(this.#count.line, badInput(cause));
    }
  }

  /** Deals with every line that is not a row. */
  #startsRow(line: number, cells: Cells): boolean {
    const { text, values } = cells;
    // A lone quote opens a cell that goes on below.
    if (values.length === 0 && !(this.#header?.csv && text.split('"').length % 2 === 0)) return false;
    if (FENCE.test(text)) return false;
    if (this.ended) throw badInput(`${quote(text)} comes after the END on line ${this.#endLine}. Remove one of them.`);
    if (values.length === 1 && /^end$/i.test(values[0])) {
      this.#endLine = line;
      return false;
    }
    if (this.#first || this.#header || this.#scenarios) return true;

    // Only the line below it tells a scenario file's version from a title.
    if (this.#version) {
      if (values.length >= FIELDS - 1 && looksLikeQuery(cells)) {
        this.#scenarios = new Scenarios();
        return true;
      }
      this.#skipTitle(this.#version.line, this.#version.cells);
      this.#version = undefined;
    } else if (!this.#count && VERSION_LINE.test(text)) {
      this.#version = { line, cells };
      return false;
    }

    // A spreadsheet pads a count on the right. A separator on its left makes it a row with an empty cell.
    if (!this.#count && /^[ "]*\d{1,15}[\s",;]*$/.test(text)) {
      this.#count = { line, rows: Number(values[0]) };
      return false;
    }
    this.#header = Header.find(cells);
    if (this.#header) {
      const { map, fen, rowColumn } = this.#flags;
      const name = (map ?? fen) !== undefined && this.#header.rowColumn;
      if (rowColumn) this.#header.putRowsFirst();
      else if (name) {
        throw badInput(
          `${quote(name)} may count from the top or the bottom. For the top add --row-column, and for the bottom name it y.`,
        );
      }
      // A header is never in doubt, and shows how the rows are set apart.
      ambiguityOf(cells, this.#styles);
      return false;
    }
    // Below a count, a line of text is one of the rows that it counts.
    if (this.#count || looksLikeQuery(cells)) return true;
    this.#skipTitle(line, cells);
    return false;
  }

  #skipTitle(line: number, cells: Cells): void {
    addTitle(this.#titles, line, cells);
    this.#onNote(`line ${line}: skipped the title ${quote(cells.text)}`);
  }

  #squaresOf(cells: Cells): WrittenSquare[] | undefined {
    const header = this.#header;
    const record = header?.csv ? header.csv.take(cells.text) : cells.values;
    if (!record) return undefined;
    const doubt = ambiguityOf(header?.csv ? { ...cells, values: header.pick(record), gaps: [] } : cells, this.#styles);
    if (doubt) throw doubt;
    if (!header) {
      const squares = readRow(cells);
      this.lastRow = { names: namesOf(squares) };
      return squares;
    }
    const picked = header.pick(record);
    const squares = header.squaresOf(picked);
    const wanted = namesOf(squares);
    // Only where each cell is one value do the header's positions count values too.
    const isOneValueACell = record.every((cell, position) => cell === cells.values[position]);
    const isSettled = header.csv !== undefined || isStyleSettled(cells, this.#styles);
    if (picked.length === wanted.length && isOneValueACell && isSettled) {
      this.lastRow = { names: record.map((_, position) => wanted[header.positions.indexOf(position)] ?? '_') };
    }
    return squares;
  }

  #admit(squares: WrittenSquare[], cells: Cells): void {
    const shape = shapeOf(squares);
    if (!this.#first) {
      if (!this.#header) for (const title of this.#titles) checkTitle(title, cells, squares[0].named);
      this.#first = { line: this.#recordLine, shape };
    }
    if (shape !== this.#first.shape) {
      throw badInput(
        `${quote(cells.text)} has ${shape}, but line ${this.#first.line} has ${this.#first.shape}. ` +
          'Give every row the same shape.',
      );
    }
    if (this.#count && this.rowsLeft === 0) {
      throw badInput(`a row more than the ${this.#count.rows} counted on line ${this.#count.line}. Mend the count.`);
    }
    this.rows++;
  }
}

/** The values that give these squares. There are none for a name beside two numbers, which is no plain row. */
function namesOf(squares: readonly WrittenSquare[]): ValueName[] {
  if (squares.every(({ named }) => named)) return squares.length === 2 ? ['from', 'to'] : ['to'];
  if (squares.some(({ named }) => named)) return [];
  return squares.length === 2 ? ['x1', 'y1', 'x2', 'y2'] : ['x', 'y'];
}

function shapeOf(squares: WrittenSquare[]): string {
  if (squares.length === 1) return squares[0].named ? 'one name' : 'two numbers';
  if (squares[0].named !== squares[1].named) return 'a name and two numbers';
  return squares[0].named ? 'two names' : 'four numbers';
}
