// Has the kernel read rows quickly. A row that the general reading has accepted serves as the model, and the kernel
// reads the rows that differ from the model only in their values, and in the spaces that align them.
import { isNameOfSquare, type ValueName } from '../../notation/format-input.js';
import type { Values } from '../../notation/format.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { CELL_KINDS, hasSlot, ROW_LENGTH, SLOTS, SPANS, tableOf, type RowsKernel } from './kernel.js';
import { layoutOf, type RowLayout } from './layout.js';
import type { PlainRows, Row, RowShape } from './row.js';

/** A row of more bytes than this is not taken as a model. Only speed rests on it. */
const LONGEST_MODEL = 1000;

/** The letters, digits and minus signs by which the kernel recognises the line that ends a judge's input. */
const TELLING_CHARACTER = /[a-z\d]|-(?=\d)/g;

export class Scanner {
  readonly #kernel: RowsKernel;
  readonly #memory: Buffer;
  readonly #table: BigInt64Array;
  /** The table again, in halves of slots, from which the address and the length of each name's text are read. */
  readonly #spans: Uint32Array;
  readonly #mostRows: number;
  /** Where the current block of lines starts in the kernel's memory. */
  #blockStart = 0;
  #model: { readonly key: string; readonly shape: RowShape; readonly layout: RowLayout } | undefined;

  constructor(kernel: RowsKernel) {
    this.#kernel = kernel;
    this.#memory = Buffer.from(kernel.memory.buffer);
    this.#table = tableOf(kernel);
    this.#spans = new Uint32Array(this.#table.buffer, this.#table.byteOffset, 2 * this.#table.length);
    this.#mostRows = kernel.MOST_ROWS.value;
  }

  /** Where in the block the last scan ended. */
  get stoppedAt(): number {
    return this.#kernel.stoppedAt.value - this.#blockStart;
  }

  load(block: Uint8Array): void {
    const isInPlace = block.buffer === this.#memory.buffer;
    this.#blockStart = isInPlace ? block.byteOffset : this.#kernel.TEXT.value;
    if (!isInPlace) this.#memory.set(block, this.#blockStart);
    this.#kernel.loadText(this.#blockStart, this.#blockStart + block.length);
  }

  /**
   * Takes the accepted row from `start` to `end` of the block as the model. False if it is not plain enough to be one.
   */
  imitate(start: number, end: number, shape: RowShape): boolean {
    const { names, endWords = [] } = shape;
    if (end - start > LONGEST_MODEL || names.length > this.#kernel.MOST_CELLS.value) return false;
    const text = this.#memory.toString('latin1', this.#blockStart + start, this.#blockStart + end);
    const layout = layoutOf(text, names);
    if (!layout) return false;
    const key = `${names} ${layout.separators.map((separator) => separator.text).join('0')}`;
    if (key === this.#model?.key) return true;

    this.#model = { key, shape, layout };
    for (const [index, { text: separator, isPadded }] of layout.separators.entries()) {
      const name = names.at(index);
      const slot = name && hasSlot(name) ? SLOTS[name] : 0;
      this.#kernel.setCell(index, kindOf(name), slot, packed(separator), separator.length, isPadded);
    }
    this.#setLastLine(endWords, layout);
    return true;
  }

  /** A last line such as `0 0 0 0` looks like a row, so the kernel is told to stop at any row that starts like it. */
  #setLastLine(endWords: readonly string[], layout: RowLayout): void {
    const looksLikeRow = endWords.length === layout.valuesOnFirstLine;
    this.#kernel.clearLastLine(looksLikeRow);
    if (!looksLikeRow) return;
    for (const [character] of endWords.join(' ').toLowerCase().matchAll(TELLING_CHARACTER)) {
      this.#kernel.addToLastLine(character.charCodeAt(0));
    }
  }

  /** The plain rows from `start` on, which is the start of `line`. */
  scan(start: number, line: number, maxRows: number): PlainRows | undefined {
    if (!this.#model) return undefined;
    const length = this.#kernel.scan(this.#blockStart + start, Math.min(maxRows, this.#mostRows));
    if (length === 0) return undefined;
    const { shape, layout } = this.#model;
    const rowAt = (index: number): Row => this.#rowAt(index, line + index * layout.lines + layout.blankLines, shape);
    return { length, lines: length * layout.lines, shape, rowAt };
  }

  #rowAt(index: number, line: number, { names, hasValues }: RowShape): Row {
    const first = index * ROW_LENGTH;
    const named = names.some(isNameOfSquare);
    const squareAt = (slot: number): WrittenSquare => ({
      point: [this.#table[first + slot], this.#table[first + slot + 1]],
      named,
    });
    const isRead = (slot: number): boolean => names.some((name) => hasSlot(name) && SLOTS[name] === slot);
    const squares = [SLOTS.from, SLOTS.to].filter(isRead).map(squareAt);
    if (!hasValues) return { line, squares };

    const values: Values = {};
    for (const name of names) {
      if (!hasSlot(name)) continue;
      const slot = first + SLOTS[name];
      values[name] = isNameOfSquare(name) ? this.#nameAt(slot) : String(this.#table[slot]);
    }
    return { line, squares, values };
  }

  #nameAt(slot: number): string {
    const [address, length] = this.#spans.subarray(2 * (slot + SPANS), 2 * (slot + SPANS + 1));
    return this.#memory.toString('latin1', address, address + length);
  }
}

function kindOf(name: ValueName | undefined): number {
  if (name === undefined) return CELL_KINDS.lineEnd;
  if (name === '_') return CELL_KINDS.word;
  return isNameOfSquare(name) ? CELL_KINDS.name : CELL_KINDS.number;
}

/** The bytes of a separator as one 64-bit integer, with the first byte lowest. */
function packed(text: string): bigint {
  const bytes = Buffer.alloc(8);
  bytes.write(text, 'latin1');
  return bytes.readBigUInt64LE();
}
