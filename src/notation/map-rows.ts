// The rows of a map. They are found and read in place, because a large map has no room for an object a cell.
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
  /** Indexed the same way. Present if the legend gives costs, and then other squares cost 1. */
  readonly costs?: Uint16Array;
  readonly start: Point | undefined;
  /** In reading order. */
  readonly targets: readonly Point[];
}

/** A line that holds more than separators. `at` is the offset of `cells`, its first character that is none. */
export interface MapRow {
  readonly at: number;
  readonly cells: string;
}

export const MOST_MARKED = 100_000;

const [FREE, BLOCKED, START, TARGET, SPACE, COMMA, TAB, QUOTE, UNKNOWN] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export function* rowsFrom(text: string, offset: number): Generator<MapRow, undefined> {
  const row = /[^\s,;"][^\r\n]*/g;
  row.lastIndex = offset;
  for (let match; (match = row.exec(text));) yield { at: match.index, cells: match[0] };
}

export function countCells({ cells }: MapRow): number {
  let count = 0;
  for (const word of cells.matchAll(/[^\s,;"]+/g)) count += word[0].length;
  return count;
}

/** For a grid within a longer input, which has said how large it is. The text has just that many rows. */
export interface Excerpt {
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
  const prices = pricesOf(legend);
  const costs = prices && new Uint16Array(width * height);
  const indent = emptyCellsBefore(text, first.at);
  const firstLine = (): string => `line ${placeOf(text, first.at, excerpt?.firstLine).line}`;
  const targets: Point[] = [];
  let start: { at: number; square: Point } | undefined;
  let packed: boolean | undefined;
  let y = height;

  function mark(kind: number, at: number, x: number): void {
    const square: Point = [BigInt(x), BigInt(y)];
    if (kind === TARGET) {
      if (targets.push(square) <= MOST_MARKED) return;
      throw fault(at, `a map may mark up to ${MOST_MARKED} targets.`, 'limit-exceeded');
    }
    if (start) {
      const { line, column } = placeOf(text, start.at, excerpt?.firstLine);
      throw fault(at, `a second start, after the one at line ${line}, column ${column}. Keep one.`);
    }
    start = { at, square };
  }

  /** Reads the usual row at speed, and says whether it was one: packed, and with only free and blocked squares. */
  function readPlainRow({ at, cells }: MapRow, rowStart: number): boolean {
    if (cells.length !== width || packed === false || costs || emptyCellsBefore(text, at) !== indent) return false;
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
    blocked.fill(FREE, rowStart, rowStart + width);
    let x = 0;
    let end = 0;
    let gap = false;
    let commas = 0;
    let tabs = 0;
    // Where cells may be left out or spaces may stand for squares, any reading would be a guess.
    let doubt: KnightpathError | undefined;
    for (let i = 0; i < cells.length; i++) {
      const kind = kinds[cells.charCodeAt(i)];
      if (kind > TARGET) {
        if (kind === UNKNOWN) throw fault(at + i, notACell(cells, i, legend));
        if (kind === COMMA) commas++;
        if (kind === TAB) tabs++;
        if (kind !== QUOTE) gap = true;
        continue;
      }
      if (commas > 1 || tabs > 1) doubt ??= fault(at + end + 1, emptyCell(legend));
      if (x > 0 && (packed ??= !gap) === gap) doubt ??= fault(at + end, HALF_PACKED);
      if (costs) costs[rowStart + x] = prices[cells.charCodeAt(i)];
      if (kind === BLOCKED) blocked[rowStart + x] = 1;
      else if (kind !== FREE) mark(kind, at + i, x);
      if (x === width) doubt ??= ragged(at + i, countCells({ at, cells }));
      x++;
      gap = false;
      commas = tabs = 0;
      end = i + 1;
    }
    if (emptyCellsBefore(text, at) !== indent) {
      throw fault(at, `this row and ${firstLine()} start in different columns, which leaves ${emptyCell(legend)}`);
    }
    if (doubt) throw doubt;
    if (x < width) throw ragged(at + end, x);
  }

  function ragged(at: number, count: number): KnightpathError {
    const cause = `the row has ${countOf(count, 'cell')}, but ${excerpt ? 'the size says' : `${firstLine()} has`} ${width}.`;
    return fault(at, `${cause} Give every row the same length.`);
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
    if (gridSides([BigInt(width), BigInt(++height)])) continue;
    const side = Math.floor(Math.sqrt(LARGEST_GRID)) - 4;
    const cause = `with this row the map is ${width}x${height}, over the limit of about ${LARGEST_GRID} squares`;
    throw faultAt(text, at, `${cause} (${side}x${side}).`, 'limit-exceeded');
  }
  return height;
}

function pricesOf(legend: Legend): Uint16Array | undefined {
  let prices: Uint16Array | undefined;
  for (const [character, meaning] of legend) {
    if (typeof meaning === 'number') (prices ??= new Uint16Array(1 << 16).fill(1))[character.charCodeAt(0)] = meaning;
  }
  return prices;
}

/** A judge's input may have thousands of small grids with one legend. */
const kindsByLegend = new WeakMap<Legend, Uint8Array>();

function kindsOf(legend: Legend): Uint8Array {
  const known = kindsByLegend.get(legend);
  if (known) return known;
  const kinds = new Uint8Array(1 << 16).fill(UNKNOWN);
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

/** A spreadsheet writes these when its table does not start in the first column. */
function emptyCellsBefore(text: string, at: number): number {
  let count = 0;
  for (let i = at - 1; i >= 0 && text[i] !== '\n' && text[i] !== '\r'; i--) if (',;\t'.includes(text[i])) count++;
  return count;
}

function notACell(cells: string, index: number, legend: Legend): string {
  const [character] = cells.slice(index, index + 2);
  const code = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  const shown = /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${code}` : quote(character);
  return `${shown} is not a cell of a map. The cells are: ${describeLegend(legend)}. For others, list all the map's characters in --legend.`;
}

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
    if (text[i] !== '\n' && (text[i] !== '\r' || text[i + 1] === '\n')) continue;
    line++;
    lineStart = i + 1;
  }
  return { line, column: at - lineStart + 1 };
}
