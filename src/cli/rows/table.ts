// Reads the usual rows of a batch, as people type them and as spreadsheets save them.
import { badInput, quote } from '../../model/errors.js';
import type { ValueName } from '../../notation/format-input.js';
import type { Flags } from '../../notation/options.js';
import { readRow, splitCells, type Cells, type WrittenSquare } from '../../notation/squares.js';
import { ambiguityOf, isStyleSettled } from './ambiguity.js';
import { hasOddQuotes } from './csv.js';
import { Header } from './header.js';
import { onLine, type LineReader, type Row } from './row.js';
import { SCENARIO_FIELDS, Scenarios, VERSION_LINE } from './scenario.js';
import { addTitle, checkTitle, looksLikeQuery, notRows, type Title } from './titles.js';

/** The fence of a code block, which comes along with rows that are copied from Markdown. */
const FENCE = /^```[a-z]*\s*$/;

/**
 * A spreadsheet pads a count with separators on its right. A separator on its left makes it a row with an empty cell.
 */
const COUNT_LINE = /^[ "]*\d{1,15}[\s",;]*$/;

/**
 * Reads a line at a time. An input has titles, a count, a header, rows of one shape and END, in that order. Any of
 * these parts may be missing.
 */
export class TableReader implements LineReader {
  rows = 0;
  lastRow: LineReader['lastRow'];

  readonly #onNote: (note: string) => void;
  readonly #flags: Flags;
  readonly #titles: Title[] = [];
  /** The styles of writing numbers that the input has shown. See ambiguity.ts. */
  readonly #styles = new Set<string>();
  #count: { line: number; rows: number } | undefined;
  #header: Header | undefined;
  /** A line that may be the version line of a scenario file, or may be a title. */
  #version: { line: number; cells: Cells } | undefined;
  #scenarios: Scenarios | undefined;
  /** The first row, whose shape all the others must have. */
  #first: { line: number; shape: string } | undefined;
  /** The line on which the current record began. A quoted cell may carry a record over several lines. */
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
    const startsRecord = !this.#header?.csv?.inQuotes;
    if (startsRecord) this.#recordLine = line;
    try {
      const cells = splitCells(text);
      if (startsRecord && this.#takeOtherLine(line, cells)) return [];
      if (this.#scenarios) return [{ line, ...this.#scenarios.read(text) }];
      if (startsRecord && !this.#first) this.#header?.adaptTo(cells);
      const squares = this.#squaresOf(cells);
      if (!squares) return [];
      // The scanner cannot imitate a record of several lines.
      if (!startsRecord) this.lastRow = undefined;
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
    const hasData = this.#first ?? this.#header ?? this.#count ?? this.#version;
    if (!hasData && this.#titles.length > 0) throw notRows(this.#titles[0]);
    if (this.#count && this.rowsLeft > 0) {
      const cause = `the count says ${this.#count.rows} rows, but the input has ${this.rows}. Is it cut short?`;
      throw onLine(this.#count.line, badInput(cause));
    }
  }

  /** Deals with a line that is not a row, and says whether this was such a line. */
  #takeOtherLine(line: number, cells: Cells): boolean {
    const { text, values } = cells;
    if (this.#isBlank(cells) || FENCE.test(text)) return true;
    if (this.ended) throw badInput(`${quote(text)} comes after the END on line ${this.#endLine}. Remove one of them.`);
    if (values.length === 1 && /^end$/i.test(values[0])) {
      this.#endLine = line;
      return true;
    }
    const haveRowsBegun = this.#first ?? this.#header ?? this.#scenarios;
    return haveRowsBegun ? false : this.#takeOpeningLine(line, cells);
  }

  #isBlank({ text, values }: Cells): boolean {
    if (values.length > 0) return false;
    // A lone quote opens a cell that goes on below.
    return !(this.#header?.csv && hasOddQuotes(text));
  }

  /** Deals with a version line, a count, a header or a title, and says whether the line was one of those. */
  #takeOpeningLine(line: number, cells: Cells): boolean {
    const { text, values } = cells;
    // Only the next line tells a scenario file's version line from a title.
    if (this.#version) {
      const isScenario = values.length >= SCENARIO_FIELDS - 1 && looksLikeQuery(cells);
      if (isScenario) {
        this.#scenarios = new Scenarios();
        return false;
      }
      this.#skipTitle(this.#version.line, this.#version.cells);
      this.#version = undefined;
    } else if (!this.#count && VERSION_LINE.test(text)) {
      this.#version = { line, cells };
      return true;
    }

    if (!this.#count && COUNT_LINE.test(text)) {
      this.#count = { line, rows: Number(values[0]) };
      return true;
    }
    const header = Header.find(cells);
    if (header) {
      this.#takeHeader(header, cells);
      return true;
    }
    // Below a count, a line of text is one of the rows that are counted.
    if (this.#count || looksLikeQuery(cells)) return false;
    this.#skipTitle(line, cells);
    return true;
  }

  #takeHeader(header: Header, cells: Cells): void {
    this.#header = header;
    const { map, fen, rowColumn } = this.#flags;
    const hasPictureOfBoard = (map ?? fen) !== undefined;
    if (rowColumn) {
      header.putRowsFirst();
    } else if (hasPictureOfBoard && header.nameForRows) {
      throw badInput(
        `${quote(header.nameForRows)} may count from the top or the bottom. For the top add --row-column, and for the bottom name it y.`,
      );
    }
    // A header cannot be read in two ways. This call only records its style, which shows how the rows are set apart.
    ambiguityOf(cells, this.#styles);
  }

  #skipTitle(line: number, cells: Cells): void {
    addTitle(this.#titles, line, cells);
    this.#onNote(`line ${line}: skipped the title ${quote(cells.text)}`);
  }

  /** Undefined while a quoted cell is still open. It also sets `lastRow`, if the scanner could imitate this row. */
  #squaresOf(cells: Cells): WrittenSquare[] | undefined {
    const header = this.#header;
    const record = header?.csv ? header.csv.take(cells.text) : cells.values;
    if (!record) return undefined;
    // In CSV only the wanted cells can be in doubt, and the delimiter is known.
    const inQuestion = header?.csv ? { ...cells, values: header.pick(record), gaps: [] } : cells;
    const doubt = ambiguityOf(inQuestion, this.#styles);
    if (doubt) throw doubt;
    if (!header) {
      const squares = readRow(cells);
      this.lastRow = { names: namesOf(squares) };
      return squares;
    }
    const picked = header.pick(record);
    const squares = header.squaresOf(picked);
    const wanted = namesOf(squares);
    // The header's positions count cells and the scanner counts values,
    // so the two agree only if each cell is one value.
    const isOneValueACell = record.every((cell, position) => cell === cells.values[position]);
    const isSettled = header.csv !== undefined || isStyleSettled(cells, this.#styles);
    if (picked.length === wanted.length && isOneValueACell && isSettled) {
      this.lastRow = { names: record.map((_, position) => wanted[header.positions.indexOf(position)] ?? '_') };
    }
    return squares;
  }

  /** Counts the row, if it has the shape of the first and the count has room for it. */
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

/**
 * The names of the values that give these squares. There are none for a name beside two numbers, which is not plain.
 */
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
