// Cuts a program's output into its answers. Nothing marks where an answer ends, so the likely ends are tried in turn.
// A start or an end here is the index of a line, and an end is the first line that is not part of the answer.
import type { AnswerForm, Judgement } from './answer-form.js';

export interface MarkedAnswer extends Judgement {
  /** The program's whole answer. */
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
  #previous: { readonly form: AnswerForm; readonly start: number } | undefined;

  /** `isCutOff` says that the program did not finish, so that its last answer may be incomplete. */
  constructor(lines: readonly string[], isCutOff: boolean) {
    this.#lines = lines;
    this.#isCutOff = isCutOff;
  }

  /** The next answer, for a format with no list or grid. Undefined if the output ends before the answer does. */
  next(form: AnswerForm): MarkedAnswer | undefined {
    const start = this.linesRead;
    const fits = (end: number): boolean => end <= this.#lines.length;
    const isReadable = (end: number): boolean => fits(end) && this.#judge(form, start, end).verdict !== 'unreadable';
    const usualEnd = start + form.lines.length;
    if (isReadable(usualEnd)) return this.#take(form, start, usualEnd);
    const otherEnds = form.lineCounts.map((count) => start + count);
    const end = otherEnds.find(isReadable) ?? usualEnd;
    return fits(end) ? this.#take(form, start, end) : undefined;
  }

  /**
   * The next answer, for a format with a list or a grid. Any cut that makes the answer right is taken. If there is
   * none, the last answer of the output gets all the lines that are left.
   */
  nextList(form: AnswerForm, isLast: boolean): MarkedAnswer | undefined {
    const { length } = this.#lines;
    for (const start of this.#possibleStarts()) {
      const [end] = this.#rightEnds(form, start, isLast);
      if (end !== undefined) return this.#take(form, start, end);
    }
    const start = this.linesRead;
    const end = isLast ? length : this.#endOfWrong(form, start);
    const mayBeUnfinished = this.#isCutOff && end === length;
    return start === length || mayBeUnfinished ? undefined : this.#take(form, start, end);
  }

  /** The previous answer may also be right with more lines, as a closed tour is when its start is repeated. */
  *#possibleStarts(): Generator<number> {
    yield this.linesRead;
    if (!this.#previous) return;
    for (const end of this.#rightEnds(this.#previous.form, this.#previous.start, false)) {
      if (end > this.linesRead) yield end;
    }
  }

  /** The ends at which the answer is right, the likeliest first. */
  *#rightEnds(form: AnswerForm, start: number, isLast: boolean): Generator<number> {
    const { length } = this.#lines;
    const ends = isLast ? [length] : [];
    for (const end of [this.#endByEntries(form, start), start + form.lines.length]) {
      // A title, a row of labels or a repeated start each add a line.
      ends.push(end, end + 1, end + 2);
    }
    ends.push(...earlyEnds(start));
    for (const end of new Set(ends.map((each) => this.#pastBrackets(each)))) {
      if (end <= length && this.#judge(form, start, end).verdict === 'right') yield end;
    }
  }

  /**
   * A wrong answer may have fewer entries than the right one. It then gets as many lines as can be read as one answer.
   */
  #endOfWrong(form: AnswerForm, start: number): number {
    const likely = this.#endByEntries(form, start);
    const shorter = earlyEnds(start).filter((end) => end < likely);
    const longestFirst = [likely, ...shorter.reverse()];
    return longestFirst.find((end) => this.#judge(form, start, end).verdict === 'wrong') ?? likely;
  }

  /** The first end at which the lines have as many entries as the right answer. */
  #endByEntries({ expected, lines }: AnswerForm, start: number): number {
    const count = (text: string): number => text.match(ENTRY)?.length ?? 0;
    let lacking = count(expected);
    if (lacking === 0) return Math.min(start + lines.length, this.#lines.length);
    let end = start;
    while (lacking > 0 && end < this.#lines.length) lacking -= count(this.#lines[end++]);
    return end;
  }

  /** Lines of nothing but closing brackets belong to the answer above them. */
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
    this.#previous = { form, start };
    this.linesRead = end;
    return this.#judge(form, start, end);
  }
}

/** Every end that gives an answer of 1 to `MOST_LINES_TRIED` lines. */
function earlyEnds(start: number): number[] {
  return Array.from({ length: MOST_LINES_TRIED }, (_, more) => start + 1 + more);
}
