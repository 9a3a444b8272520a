// Cuts a program's output into its answers. Nothing marks where one ends, so the cuts are tried in turn.
import type { AnswerForm, Judgement } from './answer-form.js';

export interface MarkedAnswer extends Judgement {
  /** All of the program's answer. */
  readonly printed: string;
}

/** A list of up to this many lines is found however it is laid out. */
const MOST_LINES_TRIED = 40;

/** What is counted to find the end of a list or a grid: its numbers, those of names too, and its holes. */
const ENTRY = /\d+|#/g;
const CLOSING_BRACKETS = /^[\])},;\s]+$/;

export class AnswerReader {
  linesRead = 0;
  readonly #lines: readonly string[];
  readonly #isCutOff: boolean;
  #last: { readonly form: AnswerForm; readonly start: number } | undefined;

  constructor(lines: readonly string[], isCutOff: boolean) {
    this.#lines = lines;
    this.#isCutOff = isCutOff;
  }

  /** The next answer, where it has no list or grid. Undefined if the output ends before it does. */
  next(form: AnswerForm): MarkedAnswer | undefined {
    const start = this.linesRead;
    const fits = (end: number): boolean => end <= this.#lines.length;
    const isReadable = (end: number): boolean => fits(end) && this.#judge(form, start, end).verdict !== 'unreadable';
    const usual = start + form.lines.length;
    const end = isReadable(usual) ? usual : (form.lineCounts.map((count) => start + count).find(isReadable) ?? usual);
    return fits(end) ? this.#take(form, start, end) : undefined;
  }

  /** The same where it has one. The last answer has all the lines that are left, unless some of them are a right one. */
  nextList(form: AnswerForm, isLast: boolean): MarkedAnswer | undefined {
    const { length } = this.#lines;
    for (const start of this.#starts()) {
      const [end] = this.#rightEnds(form, start, isLast);
      if (end !== undefined) return this.#take(form, start, end);
    }
    const start = this.linesRead;
    const end = isLast ? length : this.#endOfWrong(form, start);
    const mayBeUnfinished = this.#isCutOff && end === length;
    return start === length || mayBeUnfinished ? undefined : this.#take(form, start, end);
  }

  /** The last answer may be right with more lines too, as a closed tour is with its start again. */
  *#starts(): Generator<number> {
    yield this.linesRead;
    if (!this.#last) return;
    for (const end of this.#rightEnds(this.#last.form, this.#last.start, false)) if (end > this.linesRead) yield end;
  }

  *#rightEnds(form: AnswerForm, start: number, isLast: boolean): Generator<number> {
    const { length } = this.#lines;
    // A title, a row of labels or a start that comes again adds a line.
    const likely = [this.#endByEntries(form, start), start + form.lines.length].flatMap((end) => [
      end,
      end + 1,
      end + 2,
    ]);
    const ends = [...(isLast ? [length] : []), ...likely, ...firstEnds(start)].map((end) => this.#pastBrackets(end));
    for (const end of new Set(ends)) {
      if (end <= length && this.#judge(form, start, end).verdict === 'right') yield end;
    }
  }

  /** A wrong answer may have fewer entries than the right one, and then its lines are the most that can be read. */
  #endOfWrong(form: AnswerForm, start: number): number {
    const likely = this.#endByEntries(form, start);
    const shorter = firstEnds(start).filter((end) => end < likely);
    return [likely, ...shorter.reverse()].find((end) => this.#judge(form, start, end).verdict === 'wrong') ?? likely;
  }

  /** Where the lines have as many entries as the right answer. */
  #endByEntries({ expected, lines }: AnswerForm, start: number): number {
    const count = (text: string): number => text.match(ENTRY)?.length ?? 0;
    let lacking = count(expected);
    if (lacking === 0) return Math.min(start + lines.length, this.#lines.length);
    let end = start;
    while (lacking > 0 && end < this.#lines.length) lacking -= count(this.#lines[end++]);
    return end;
  }

  #pastBrackets(end: number): number {
    let past = end;
    while (CLOSING_BRACKETS.test(this.#lines[past] ?? '')) past++;
    return past;
  }

  #judge(form: AnswerForm, start: number, end: number): MarkedAnswer {
    const printed = this.#lines.slice(start, end).join('\n');
    return { ...form.judge(printed), printed };
  }

  #take(form: AnswerForm, start: number, end: number): MarkedAnswer {
    this.#last = { form, start };
    this.linesRead = end;
    return this.#judge(form, start, end);
  }
}

function firstEnds(start: number): number[] {
  return Array.from({ length: MOST_LINES_TRIED }, (_, more) => start + 1 + more);
}
