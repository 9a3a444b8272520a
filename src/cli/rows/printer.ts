import type { Source } from '../input/source.js';

const FULL_LENGTH = 1 << 12;
/** How long an answer may wait for others, and the time between two reports of progress. */
const PATIENCE_MS = 250;
const CLEAR_LINE = '\r\x1b[K';

/** Gathers answers into few writes, and reports progress where the answers themselves cannot be seen. */
export class Printer {
  #text = '';
  #bytes: Buffer | undefined;
  #rows = 0;
  #nextReport = performance.now() + PATIENCE_MS;
  #reported = false;
  readonly #showsProgress: boolean;
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
    this.#showsProgress = process.stderr.isTTY && !process.stdout.isTTY && !source.typed && process.env.TERM !== 'dumb';
    // A closed pipe ends the process at once.
    process.once('exit', () => this.clearProgress());
  }

  /** Returns whether to flush before anything else is done: a long buffer is not copied. */
  add(answers: string | Buffer, rows: number): boolean {
    this.#rows += rows;
    if (typeof answers !== 'string' && answers.length >= FULL_LENGTH) this.#bytes = answers;
    else this.#text += answers.toString();
    return this.#bytes !== undefined || this.#text.length >= FULL_LENGTH || performance.now() >= this.#nextReport;
  }

  /** Waits until the reader has taken the answers, so that a slow one does not make them pile up. */
  async flush(): Promise<void> {
    const pieces = [this.#text, this.#bytes];
    [this.#text, this.#bytes] = ['', undefined];
    for (const piece of pieces) if (piece) await new Promise((resolve) => process.stdout.write(piece, resolve));
    if (performance.now() < this.#nextReport) return;
    this.#nextReport = performance.now() + PATIENCE_MS;
    if (this.#showsProgress && this.#rows > 0) this.#reportProgress();
  }

  clearProgress(): void {
    if (this.#reported) process.stderr.write(CLEAR_LINE);
    this.#reported = false;
  }

  #reportProgress(): void {
    const share = this.#source.shareRead?.();
    const read = share === undefined ? '' : `, ${Math.floor(100 * share)}% read`;
    process.stderr.write(`${CLEAR_LINE}${this.#rows.toLocaleString('en')} answered${read}`);
    this.#reported = true;
  }
}
