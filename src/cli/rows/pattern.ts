// Reads questions in a judge's format: the values that --input names, in order, over any number of lines.
import { badInput, quote } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import type { Format, ValueName, Values } from '../../notation/format.js';
import { parseAtLeast, parseInteger } from '../../notation/integer.js';
import { isName, readSquare, splitCells, type Cells, type WrittenSquare } from '../../notation/squares.js';
import { ambiguityOf, isStyleSettled } from './ambiguity.js';
import { onLine, type LineReader, type Row } from './row.js';

export class Pattern implements LineReader {
  rows = 0;
  ended = false;
  lastRow: LineReader['lastRow'];

  readonly #format: Format;
  readonly #onNote: (note: string) => void;
  readonly #end: string[] | undefined;
  readonly #styles = new Set<string>();
  #names: ValueName[] | undefined;
  #count: number | undefined;
  /** Whether lines like those since the last question are in no doubt. */
  #isSettled = true;
  /** The question being read: its first line, its values, and how many of those there are. */
  #question = { line: 0, values: {} as Values, length: 0 };

  constructor(format: Format, onNote: (note: string) => void) {
    this.#format = format;
    this.#onNote = onNote;
    this.#names = format.input?.flat();
    this.#end = format.end === undefined ? undefined : splitCells(format.end).values;
  }

  get rowsLeft(): number {
    return (this.#count ?? Infinity) - this.rows;
  }

  *read(line: number, text: string): Generator<Row> {
    this.lastRow = undefined;
    const cells = splitCells(text);
    const { values } = cells;
    try {
      this.#check(cells);
      for (const [at, value] of values.entries()) {
        if (this.ended) throw badInput(`${quote(value)} comes after the last line, ${quote(this.#format.end)}.`);
        if (this.#format.countLine && this.#count === undefined) {
          this.#count = Number(parseAtLeast(0n, value, 'the number of questions'));
        } else if (this.#question.length === 0 && this.#isEnd(values, at)) {
          this.ended = true;
          return;
        } else {
          const row = this.#take(line, value, values.length - at);
          if (row) yield row;
        }
      }
    } catch (error) {
      throw onLine(line, error);
    }
  }

  finish(): void {
    const { line, length } = this.#question;
    if (length > 0) {
      const missing = this.#names?.slice(length).join(' ');
      throw onLine(
        line,
        badInput(`the input ends inside question ${this.rows + 1}, which starts here. It lacks ${missing}.`),
      );
    }
    if (this.#format.countLine && this.rowsLeft > 0) {
      const count =
        this.#count === undefined
          ? 'is missing'
          : `says ${countOf(this.#count, 'question')}, but the input has ${this.rows}`;
      throw badInput(`the count ${count}. Is the input cut short?`);
    }
    if (this.#end && !this.ended) {
      this.#onNote(`the input has no last line ${quote(this.#format.end)}. Is it cut short?`);
    }
  }

  #check(cells: Cells): void {
    if (!/[,;.]/.test(cells.text)) return;
    if (cells.gaps.some((gap) => /[,;][^,;]*[,;]/.test(gap))) throw badInput(`${quote(cells.text)} has an empty cell.`);
    const doubt = ambiguityOf(cells, this.#styles);
    if (doubt) throw doubt;
    this.#isSettled &&= isStyleSettled(cells, this.#styles);
  }

  #isEnd(values: readonly string[], at: number): boolean {
    const end = this.#end;
    return (
      end?.length === values.length - at && end.every((word, i) => word.toLowerCase() === values[at + i].toLowerCase())
    );
  }

  /** `left` counts the values of the line from this one on. */
  #take(line: number, value: string, left: number): Row | undefined {
    // Without --input, the first line of a question shows its shape.
    const names = (this.#names ??= isName(value)
      ? (['from', 'to'].slice(-left) as ValueName[])
      : left === 2
        ? ['x', 'y']
        : ['x1', 'y1', 'x2', 'y2']);
    if (this.#question.length === 0) {
      if (this.rowsLeft === 0) {
        throw badInput(`${quote(value)} comes after the ${countOf(this.rows, 'question')} counted. Mend the count.`);
      }
      this.#question = { line, values: {}, length: 0 };
    }
    const question = this.#question;
    const name = names[question.length++];
    if (name === 'from' || name === 'to') readSquare(value);
    else if (name !== '_') parseInteger(value);
    question.values[name] = value;
    if (question.length < names.length) return undefined;

    question.length = 0;
    this.rows++;
    if (left === 1 && this.#isSettled) this.lastRow = { names, hasValues: true, endWords: this.#end };
    this.#isSettled = true;
    return { line: question.line, squares: squaresOf(question.values), values: question.values };
  }
}

function squaresOf({ x1, y1, x2, y2, x, y, from, to }: Values): WrittenSquare[] {
  const pair = (first?: string, second = ''): WrittenSquare[] =>
    first === undefined ? [] : [{ point: [parseInteger(first), parseInteger(second)], named: false }];
  const names = [from, to].flatMap((name) => (name === undefined ? [] : readSquare(name)));
  return [...pair(x1, y1), ...pair(x2, y2), ...pair(x, y), ...names];
}
