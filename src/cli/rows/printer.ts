import type { ByteSource } from '../input/source.js';

/** Answers are written once there are this many bytes of them. Only speed rests on it. */
const FULL_BYTES = 1 << 17;
/** How long an answer may wait for others, and the time between two reports of progress. */
const PATIENCE_MS = 250;
const CLEAR_LINE = '\r\x1b[K';
/** A UTF-16 code unit of a string takes at most this many bytes in UTF-8. */
const MOST_BYTES_PER_UNIT = 3;

/** Gathers answers into few writes, and reports progress where the answers themselves cannot be seen. */
export class Printer {
  #buffer = Buffer.allocUnsafe(2 * FULL_BYTES);
  #length = 0;
  #rows = 0;
  #nextReport = performance.now() + PATIENCE_MS;
  #reported = false;
  readonly #showsProgress: boolean;
  readonly #source: ByteSource;

  constructor(source: ByteSource) {
    this.#source = source;
    const isWatched = process.stderr.isTTY && process.env.TERM !== 'dumb';
    const showsAnswers = process.stdout.isTTY || source.typed;
    this.#showsProgress = isWatched && !showsAnswers;
    // A closed pipe ends the process at once, and the progress must be cleared then too.
    process.once('exit', () => this.clearProgress());
  }

  /** Returns whether it is time to flush. */
  add(answers: string | Uint8Array, rows: number): boolean {
    this.#rows += rows;
    const needed = this.#length + answers.length * (typeof answers === 'string' ? MOST_BYTES_PER_UNIT : 1);
    if (needed > this.#buffer.length) this.#buffer = Buffer.concat([this.#buffer], 2 * needed);
    if (typeof answers === 'string') this.#length += this.#buffer.write(answers, this.#length);
    else {
      this.#buffer.set(answers, this.#length);
      this.#length += answers.length;
    }
    return this.#length >= FULL_BYTES || performance.now() >= this.#nextReport;
  }

  /** Waits until stdout has taken the answers, so that they do not pile up in front of a slow reader. */
  async flush(): Promise<void> {
    const answers = this.#buffer.subarray(0, this.#length);
    this.#length = 0;
    if (answers.length > 0) await new Promise((resolve) => process.stdout.write(answers, resolve));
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
