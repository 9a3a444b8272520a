// One question of a judge's input while it is being read: its single values, its lists and its grid.
import { gridSides, LARGEST_GRID, type Rectangle } from '../../model/board.js';
import { badInput, overLimit, quote, shorten } from '../../model/errors.js';
import { formatBoard } from '../../notation/board.js';
import { countOf } from '../../notation/count.js';
import { isList, isNameOfSquare, type ListName, type ValueName } from '../../notation/format-input.js';
import { boardIn, type Values } from '../../notation/format.js';
import { parseAtLeast, parseInteger } from '../../notation/integer.js';
import type { Legend } from '../../notation/legend.js';
import { readGrid, type GridMap } from '../../notation/map-rows.js';
import { USUAL_LEGEND } from '../../notation/map.js';
import { readSquare, type WrittenSquare } from '../../notation/squares.js';
import { withItsLine, type ListedSquare, type Row } from './row.js';

/** The most squares in a list, which is as many as a board may have blocked. */
const LONGEST_LIST = 2_000_000n;

export interface CaseSpelling {
  /** Whether the squares of a list are names, and not pairs of numbers. */
  readonly hasNames: boolean;
  readonly legend: Legend | undefined;
}

export class WrittenCase {
  readonly line: number;
  readonly #names: readonly ValueName[];
  readonly #spellings: CaseSpelling;
  readonly #values: Values = {};
  readonly #lists: Partial<Record<ListName, ListedSquare[]>> = {};
  /** The place in `#names` of the value that is to be read next. */
  #index = 0;
  #listLength = 0;
  /** The first number of a pair in a list, until the second comes. */
  #firstOfPair: bigint | undefined;
  /** The lines of the grid so far, with any blank ones, so that a fault can be given its line. */
  readonly #gridLines: string[] = [];
  #gridRows = 0;
  #gridSides: readonly [width: number, height: number] = [0, 0];
  #grid: GridMap | undefined;

  constructor(line: number, names: readonly ValueName[], spellings: CaseSpelling) {
    this.line = line;
    this.#names = names;
    this.#spellings = spellings;
  }

  /** What is to be read next. Undefined once the question is whole. */
  get next(): ValueName | undefined {
    return this.#names[this.#index];
  }

  /** What is still to be read, in words. */
  get lacking(): string {
    const [name, ...later] = this.#names.slice(this.#index);
    const rest = later.length > 0 ? `, and then ${later.join(' ')}` : '';
    if (name === 'grid') {
      const [, height] = this.#gridSides;
      return `${height - this.#gridRows} of the ${height} rows of grid${rest}`;
    }
    if (!isList(name)) return [name, ...later].join(' ');
    const missing = this.#listLength - (this.#lists[name]?.length ?? 0);
    return `${missing} of the ${countOf(this.#listLength, 'square')} of ${name}${rest}`;
  }

  take(line: number, value: string): void {
    const name = this.next as ValueName;
    if (name === 'grid') {
      throw badInput(`${quote(value)} stands where the grid is due. Start the grid on its own line.`);
    }
    if (isList(name)) return this.#takeListed(name, line, value);
    // The other values are parsed here only so that a bad one is refused on its own line.
    if (name === 'm') this.#listLength = lengthOf(value);
    else if (isNameOfSquare(name)) readSquare(value);
    else if (name !== '_') parseInteger(value);
    this.#values[name] = value;
    this.#advance();
  }

  takeGridLine(line: number, text: string): void {
    const [width, height] = this.#gridSides;
    this.#gridLines.push(text);
    const isBlank = !/[^\s,;"]/.test(text);
    if (!isBlank) this.#gridRows++;
    if (this.#gridRows < height) return;
    const place = { width, height, firstLine: line + 1 - this.#gridLines.length };
    try {
      this.#grid = readGrid(this.#gridLines.join('\n'), 0, this.#spellings.legend ?? USUAL_LEGEND, place);
    } catch (error) {
      throw withItsLine(error);
    }
    this.#advance();
  }

  toRow(): Row {
    const values = this.#values;
    return { line: this.line, squares: squaresOf(values), values, ...this.#lists, grid: this.#grid };
  }

  #takeListed(name: ListName, line: number, value: string): void {
    const list = this.#lists[name] as ListedSquare[];
    if (this.#spellings.hasNames) {
      list.push({ ...readSquare(value), line });
    } else if (this.#firstOfPair === undefined) {
      this.#firstOfPair = parseInteger(value);
    } else {
      list.push({ point: [this.#firstOfPair, parseInteger(value)], named: false, line });
      this.#firstOfPair = undefined;
    }
    if (list.length === this.#listLength) this.#advance();
  }

  #advance(): void {
    this.#index++;
    const name = this.next;
    if (name === 'grid') this.#gridSides = sidesOfGrid(boardIn(this.#values) as Rectangle);
    if (!name || !isList(name)) return;
    this.#lists[name] = [];
    if (this.#listLength === 0) this.#advance();
  }
}

function lengthOf(value: string): number {
  const length = parseAtLeast(0n, value, 'The length of a list');
  if (length <= LONGEST_LIST) return Number(length);
  throw overLimit(`A list of ${shorten(String(length))} squares is over the limit of ${LONGEST_LIST}.`);
}

function sidesOfGrid(board: Rectangle): [number, number] {
  const sides = gridSides(board);
  if (sides) return sides;
  throw overLimit(`A grid of ${shorten(formatBoard(board))} is over the limit of about ${LARGEST_GRID} squares.`);
}

function squaresOf({ x1, y1, x2, y2, x, y, from, to }: Values): WrittenSquare[] {
  const pair = (first?: string, second = ''): WrittenSquare[] =>
    first === undefined ? [] : [{ point: [parseInteger(first), parseInteger(second)], named: false }];
  const names = [from, to].flatMap((name) => (name === undefined ? [] : readSquare(name)));
  return [...pair(x1, y1), ...pair(x2, y2), ...pair(x, y), ...names];
}
