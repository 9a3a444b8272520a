// The text that `batch` prints for a row, and for many plain rows at once where the kernels may answer them.
import { badInput } from '../../model/errors.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { distances } from '../../api/distances.js';
import type { Point } from '../../model/square.js';
import { toJson } from '../output.js';
import type { Setting, SettingOptions } from '../setting.js';
import type { RowsKernel } from './kernel.js';
import { mindEdges } from './edges.js';
import { onLine, type PlainRows, type Row } from './row.js';

export interface BatchOptions extends SettingOptions {
  readonly from?: string;
  readonly ask: 'distance' | 'even';
}

export class Answers {
  /** Where a row of one square starts. A chess position may not say, and rows of two squares need not ask. */
  #start: Point | undefined;
  /** The same as two columns, counted as the rows count, if it fits 32 bits. */
  readonly #startColumns: Int32Array[] | undefined;
  readonly #setting: Setting;
  readonly #options: BatchOptions;
  readonly #kernel: RowsKernel | undefined;

  constructor(
    setting: Setting,
    options: BatchOptions,
    from: WrittenSquare | undefined,
    kernel: RowsKernel | undefined,
  ) {
    this.#setting = setting;
    this.#options = options;
    this.#kernel = kernel;
    this.#start = from && setting.place(from);
    const written = setting.json(this.#start ?? [0n, 0n]).map(Number);
    if (kernel && written.every((value) => value === (value | 0))) {
      this.#startColumns = written.map((value) => new Int32Array(kernel.MOST_ROWS.value).fill(value));
    }
  }

  toRow({ line, squares }: Row): string {
    const setting = this.#setting;
    const options = this.#options;
    try {
      if (squares.length === 2 && options.from !== undefined) {
        throw badInput('the row has a start of its own. Leave out --from, or give one square a row.');
      }
      const from =
        squares.length === 2 ? setting.place(squares[0]) : (this.#start ??= setting.markedStart() ?? [0n, 0n]);
      const to = setting.place(squares[squares.length - 1]);
      const { solver } = setting.sceneFor(from, [to]);
      const answer = options.ask === 'even' ? solver.reachesInEven(from, to) : solver.distance(from, to);
      if (!options.json) return `${answer ?? -1}\n`;
      return `${toJson({ from: setting.json(from), to: setting.json(to), [options.ask]: answer })}\n`;
    } catch (error) {
      throw onLine(line, error);
    }
  }

  /** Undefined if the rows must be answered one by one. */
  toPlainRows({ length, columns }: PlainRows): Buffer | undefined {
    const kernel = this.#kernel;
    const options = this.#options;
    const startColumns = this.#startColumns;
    if (!kernel || !this.#setting.isOpenKnight || options.json) return undefined;
    // The distance is the same both ways, so the start may come second.
    const [x1, y1, x2, y2] = [...columns, ...(startColumns ?? []).map((column) => column.subarray(0, length))];
    if (!x2) return undefined;
    const { buffer } = kernel.memory;
    const answers = distances(x1, y1, x2, y2, new Uint32Array(buffer, kernel.ANSWERS.value, length));
    if (!mindEdges(this.#setting, [x1, y1, x2, y2], answers)) return undefined;
    const bytes = options.ask === 'even' ? kernel.printEven(length) : kernel.print(length);
    return Buffer.from(buffer, kernel.PRINTED.value, bytes);
  }
}
