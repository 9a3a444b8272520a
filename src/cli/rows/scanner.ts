import type { RowsKernel } from './kernel.js';
import type { PlainRows } from './row.js';

const INTEGER = /-?\d+/;
// Seven bytes at most, so that a gap and its mask each fit one word.
const GAP = /^[ \t,;()[\]{}"]{0,7}$/;

/** Reads lines that differ from an accepted row only in their int32 values and in the spaces that align them. */
export class Scanner {
  readonly #text: Uint8Array;
  readonly #cells: Int32Array[];
  readonly #maxRows: number;
  #blockLength = 0;
  #layout = '';
  #width = 0;
  #positions: number[] = [];
  readonly #kernel: RowsKernel;

  constructor(kernel: RowsKernel) {
    this.#kernel = kernel;
    const { buffer } = kernel.memory;
    this.#maxRows = kernel.MOST_ROWS.value;
    this.#text = new Uint8Array(buffer, kernel.TEXT.value);
    this.#cells = Array.from(
      { length: kernel.MOST_CELLS.value },
      (_, cell) => new Int32Array(buffer, kernel.COLUMNS.value + 4 * cell * this.#maxRows, this.#maxRows),
    );
  }

  /** Where in the block the last scan ended. */
  get stoppedAt(): number {
    return this.#kernel.stoppedAt.value;
  }

  load(block: Uint8Array): void {
    this.#text.set(block);
    this.#blockLength = block.length;
  }

  /** Takes an accepted row for the model, and says whether it is plain enough to be one. */
  imitate(row: string, { width, positions }: { width: number; positions: number[] }): boolean {
    const gaps = row.replace(/ {2,}/g, ' ').replace(/^ /, '').split(INTEGER);
    if (gaps.length !== width + 1 || width > this.#cells.length || !gaps.every((gap) => GAP.test(gap))) return false;
    const layout = gaps.join('0');
    if (layout === this.#layout) return true;
    gaps.forEach((gap, index) => {
      const bytes = Buffer.alloc(8);
      bytes.write(gap);
      const padded = gap.endsWith(' ') || (gap === '' && (index === 0 || index === width));
      this.#kernel.setGap(index, bytes.readBigUInt64LE(), gap.length, padded);
    });
    this.#layout = layout;
    this.#width = width;
    this.#positions = positions;
    return true;
  }

  /** The plain rows from `start` on, the first of which is on `line`. */
  scan(start: number, line: number, maxRows: number): PlainRows | undefined {
    const length = this.#kernel.scan(start, this.#blockLength, this.#width, Math.min(maxRows, this.#maxRows));
    if (length === 0) return undefined;
    return { line, length, columns: this.#positions.map((position) => this.#cells[position].subarray(0, length)) };
  }
}
