// The rows of a map. They are read in place in the text, because a large map has no room for an object for each cell.
import { gridSides, LARGEST_GRID } from '../model/board.js';
import { badInput, KnightpathError, quote, type ErrorCode } from '../model/errors.js';
import type { Point } from '../model/square.js';
import { countOf } from './count.js';
import { describeLegend, type Legend } from './legend.js';

export interface GridMap {
  readonly width: number;
  readonly height: number;
  /** Indexed y * width + x, with the last row of the text at y = 0. */
  readonly blocked: Uint8Array;
  /** Indexed like `blocked`, and present if the legend gives costs. A square without a cost of its own costs 1. */
  readonly costs?: Uint16Array;
  readonly start: Point | undefined;
  /** In reading order. */
  readonly targets: readonly Point[];
}

/** A line that holds more than separators. */
export interface MapRow {
  /** The offset of the line's first cell in the whole text. */
  readonly at: number;
  /** The line from its first cell on, with any separators. */
  readonly cells: string;
}

const MOST_TARGETS = 100_000;

// The kinds of character. Their order matters:
// FREE and BLOCKED are the entries of a mask, and all kinds up to TARGET are cells.
const FREE = 0;
const BLOCKED = 1;
const START = 2;
const TARGET = 3;
const SPACE = 4;
const COMMA = 5;
const TAB = 6;
const QUOTE = 7;
const UNKNOWN = 8;

/** The length of a table that is indexed by `charCodeAt`. */
const CHARACTER_CODES = 1 << 16;

/** Control characters, spaces and combining marks, which a message shows by their code. */
const INVISIBLE = /[\p{C}\p{Z}\p{M}]/u;

export function* rowsFrom(text: string, offset: number): Generator<MapRow, undefined> {
  const fromFirstCell = /[^\s,;"][^\r\n]*/g;
  fromFirstCell.lastIndex = offset;
  for (let match = fromFirstCell.exec(text); match; match = fromFirstCell.exec(text)) {
    yield { at: match.index, cells: match[0] };
  }
}

export function countCells({ cells }: MapRow): number {
  let count = 0;
  for (const word of cells.matchAll(/[^\s,;"]+/g)) count += word[0].length;
  return count;
}

/** Describes a grid that was cut out of a longer input, which gave its size. The text has exactly `height` rows. */
interface Excerpt {
  readonly width: number;
  readonly height: number;
  /** The number of the text's first line in that input. */
  readonly firstLine: number;
}

/** Reads the rest of the text, from `offset`, as rows of one length. */
export function readGrid(text: string, offset: number, legend: Legend, excerpt?: Excerpt): GridMap {
  const fault = (at: number, cause: string, code?: ErrorCode): KnightpathError =>
    faultAt(text, at, cause, code, excerpt?.firstLine);
  const first = rowsFrom(text, offset).next().value;
  if (!first) throw badInput('the map has no rows. Write rows of cells, such as "..#.".');
  const width = excerpt?.width ?? countCells(first);
  const height = excerpt?.height ?? countRows(text, offset, width);
  const kinds = kindsOf(legend);
  const blocked = new Uint8Array(width * height);
  const costOfCharacter = costsOf(legend);
  const costs = costOfCharacter && new Uint16Array(width * height);
  const indent = emptyCellsBefore(text, first.at);
  const firstLine = (): string => `line ${placeOf(text, first.at, excerpt?.firstLine).line}`;
  const targets: Point[] = [];
  let start: { at: number; square: Point } | undefined;
  // Whether cells stand side by side, as in `..#`, and not apart, as in `. . #`. The first two cells decide.
  let packed: boolean | undefined;
  let y = height;

  function mark(kind: number, at: number, x: number): void {
    const square: Point = [BigInt(x), BigInt(y)];
    if (kind === TARGET) {
      targets.push(square);
      if (targets.length <= MOST_TARGETS) return;
      throw fault(at, `a map may mark up to ${MOST_TARGETS} targets.`, 'limit-exceeded');
    }
    if (start) {
      const { line, column } = placeOf(text, start.at, excerpt?.firstLine);
      throw fault(at, `a second start, after the one at line ${line}, column ${column}. Keep one.`);
    }
    start = { at, square };
  }

  /** The quick way to read a packed row of only free and blocked squares. Returns false for any other row. */
  function readPlainRow({ at, cells }: MapRow, rowStart: number): boolean {
    const mayBePacked = cells.length === width && packed !== false;
    if (!mayBePacked || costs || emptyCellsBefore(text, at) !== indent) return false;
    let allKinds = 0;
    for (let x = 0; x < width; x++) {
      const kind = kinds[text.charCodeAt(at + x)];
      blocked[rowStart + x] = kind;
      allKinds |= kind;
    }
    if (allKinds > BLOCKED) return false;
    if (width > 1) packed = true;
    return true;
  }

  function readRow({ at, cells }: MapRow, rowStart: number): void {
    // readPlainRow may have written part of this row.
    blocked.fill(FREE, rowStart, rowStart + width);
    let x = 0;
    // These four describe the last cell's end, and the separators since.
    let lastCellEnd = 0;
    let hasGap = false;
    let commas = 0;
    let tabs = 0;
    // The first fault in the row's layout is held back,
    // so that an unknown character or a wrong indent is reported first.
    let layoutFault: KnightpathError | undefined;
    for (let i = 0; i < cells.length; i++) {
      const kind = kinds[cells.charCodeAt(i)];
      const isCell = kind <= TARGET;
      if (!isCell) {
        if (kind === UNKNOWN) throw fault(at + i, notACell(cells, i, legend));
        if (kind === COMMA) commas++;
        if (kind === TAB) tabs++;
        if (kind !== QUOTE) hasGap = true;
        continue;
      }
      // Where a cell may be left out, or a space may stand for a square, any reading would be a guess.
      if (commas > 1 || tabs > 1) layoutFault ??= fault(at + lastCellEnd + 1, emptyCell(legend));
      if (x > 0) {
        const touchesLastCell = !hasGap;
        packed ??= touchesLastCell;
        if (packed !== touchesLastCell) layoutFault ??= fault(at + lastCellEnd, HALF_PACKED);
      }
      if (costs) costs[rowStart + x] = costOfCharacter[cells.charCodeAt(i)];
      if (kind === BLOCKED) blocked[rowStart + x] = 1;
      else if (kind !== FREE) mark(kind, at + i, x);
      if (x === width) layoutFault ??= ragged(at + i, countCells({ at, cells }));
      x++;
      lastCellEnd = i + 1;
      hasGap = false;
      commas = 0;
      tabs = 0;
    }
    if (emptyCellsBefore(text, at) !== indent) {
      throw fault(at, `this row and ${firstLine()} start in different columns, which leaves ${emptyCell(legend)}`);
    }
    if (layoutFault) throw layoutFault;
    if (x < width) throw ragged(at + lastCellEnd, x);
  }

  function ragged(at: number, count: number): KnightpathError {
    const expected = excerpt ? `the size says ${width}` : `${firstLine()} has ${width}`;
    return fault(at, `the row has ${countOf(count, 'cell')}, but ${expected}. Give every row the same length.`);
  }

  for (const row of rowsFrom(text, offset)) {
    y--;
    if (!readPlainRow(row, y * width)) readRow(row, y * width);
  }
  return { width, height, blocked, costs, start: start?.square, targets };
}

const HALF_PACKED =
  'some cells are packed and some are set apart. A cell is one character: 1, not 1.0, and not a space.';

function emptyCell(legend: Legend): string {
  return `an empty cell. Fill it in. The cells are: ${describeLegend(legend)}.`;
}

function countRows(text: string, offset: number, width: number): number {
  let height = 0;
  for (const { at } of rowsFrom(text, offset)) {
    height++;
    if (gridSides([BigInt(width), BigInt(height)])) continue;
    // The limit counts a border of two squares on each side.
    const side = Math.floor(Math.sqrt(LARGEST_GRID)) - 4;
    const cause = `with this row the map is ${width}x${height}, over the limit of about ${LARGEST_GRID} squares`;
    throw faultAt(text, at, `${cause} (${side}x${side}).`, 'limit-exceeded');
  }
  return height;
}

/** The cost of each character, by its code. Returns undefined if the legend gives no cost. */
function costsOf(legend: Legend): Uint16Array | undefined {
  let costs: Uint16Array | undefined;
  for (const [character, meaning] of legend) {
    if (typeof meaning !== 'number') continue;
    costs ??= new Uint16Array(CHARACTER_CODES).fill(1);
    costs[character.charCodeAt(0)] = meaning;
  }
  return costs;
}

/** The tables are kept, because a judge's input may have thousands of small grids with one legend. */
const kindsByLegend = new WeakMap<Legend, Uint8Array>();

/** The kind of each character, by its code. */
function kindsOf(legend: Legend): Uint8Array {
  const known = kindsByLegend.get(legend);
  if (known) return known;
  const kinds = new Uint8Array(CHARACTER_CODES).fill(UNKNOWN);
  kindsByLegend.set(legend, kinds);
  const set = (kind: number, characters: string): void => {
    for (const character of characters) kinds[character.charCodeAt(0)] = kind;
  };
  const named = { free: FREE, blocked: BLOCKED, start: START, target: TARGET };
  for (const [character, meaning] of legend) set(typeof meaning === 'number' ? FREE : named[meaning], character);
  set(SPACE, ' \u00a0\u2009\u202f\u3000');
  set(COMMA, ',;');
  set(TAB, '\t');
  set(QUOTE, '"');
  return kinds;
}

/**
 * Counts the separators before a row's first cell. A spreadsheet writes one for each empty column left of its table.
 */
function emptyCellsBefore(text: string, at: number): number {
  let count = 0;
  for (let i = at - 1; i >= 0 && text[i] !== '\n' && text[i] !== '\r'; i--) {
    if (',;\t'.includes(text[i])) count++;
  }
  return count;
}

function notACell(cells: string, index: number, legend: Legend): string {
  // A character such as an emoji takes two UTF-16 units.
  const [character] = cells.slice(index, index + 2);
  const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  const shown = INVISIBLE.test(character) ? `U+${code}` : quote(character);
  return `${shown} is not a cell of a map. The cells are: ${describeLegend(legend)}. For others, list all the map's characters in --legend.`;
}

/** An error that starts with the line and column of the offset `at`. */
export function faultAt(
  text: string,
  at: number,
  cause: string,
  code: ErrorCode = 'invalid-input',
  firstLine = 1,
): KnightpathError {
  const { line, column } = placeOf(text, at, firstLine);
  return new KnightpathError(code, `line ${line}, column ${column}: ${cause}`);
}

function placeOf(text: string, at: number, firstLine = 1): { line: number; column: number } {
  let line = firstLine;
  let lineStart = 0;
  for (let i = 0; i < at; i++) {
    const endsLine = text[i] === '\n' || (text[i] === '\r' && text[i + 1] !== '\n');
    if (!endsLine) continue;
    line++;
    lineStart = i + 1;
  }
  return { line, column: at - lineStart + 1 };
}
