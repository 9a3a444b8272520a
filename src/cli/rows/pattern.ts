// Reads questions in a judge's format: the values that --input names, in order, over any number of lines.
import { badInput, quote } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import type { ValueName } from '../../notation/format-input.js';
import type { Format } from '../../notation/format.js';
import { parseAtLeast } from '../../notation/integer.js';
import { isName, splitCells, type Cells } from '../../notation/squares.js';
import { ambiguityOf, isStyleSettled } from './ambiguity.js';
import { hasSlot } from './kernel.js';
import { onLine, type LineReader, type Row } from './row.js';
import { WrittenCase, type CaseSpelling } from './written-case.js';

export class PatternReader implements LineReader {
  rows = 0;
  ended = false;
  lastRow: LineReader['lastRow'];

  readonly #format: Format;
  readonly #spellings: CaseSpelling;
  readonly #onNote: (note: string) => void;
  /** The words of the line that ends the input. */
  readonly #end: string[] | undefined;
  /** The styles of writing numbers that the input has shown. See ambiguity.ts. */
  readonly #styles = new Set<string>();
  /** The values of a question. Without --input, the first question shows them. */
  #names: ValueName[] | undefined;
  /** The number of questions that the count line gave. */
  #count: number | undefined;
  /** Whether the current question's lines are in a style that could not be read in two ways, whatever its numbers. */
  #isSettled = true;
  /** The question that has been begun and is not yet whole. */
  #question: WrittenCase | undefined;

  constructor(format: Format, spellings: CaseSpelling, onNote: (note: string) => void) {
    this.#format = format;
    this.#spellings = spellings;
    this.#onNote = onNote;
    this.#names = format.input?.flat();
    this.#end = format.end === undefined ? undefined : splitCells(format.end).values;
  }

  get rowsLeft(): number {
    return (this.#count ?? Infinity) - this.rows;
  }

  read(line: number, text: string): Iterable<Row> {
    this.lastRow = undefined;
    const question = this.#question;
    if (question?.next !== 'grid') return this.#readValues(line, text);
    question.takeGridLine(line, text);
    return question.next ? [] : [this.#finishQuestion(question)];
  }

  *#readValues(line: number, text: string): Generator<Row> {
    const cells = splitCells(text);
    const { values } = cells;
    try {
      this.#checkSeparators(cells);
      for (const [at, value] of values.entries()) {
        if (this.ended) throw badInput(`${quote(value)} comes after the last line, ${quote(this.#format.end)}.`);
        if (this.#format.countLine && this.#count === undefined) {
          this.#count = Number(parseAtLeast(0n, value, 'the number of questions'));
        } else if (!this.#question && this.#isEnd(values, at)) {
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
    if (this.#question) {
      const { line, lacking } = this.#question;
      const cause = `the input ends inside question ${this.rows + 1}, which starts here. It lacks ${lacking}.`;
      throw onLine(line, badInput(cause));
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

  #checkSeparators(cells: Cells): void {
    if (!/[,;.]/.test(cells.text)) return;
    const hasEmptyCell = cells.gaps.some((gap) => /[,;][^,;]*[,;]/.test(gap));
    if (hasEmptyCell) throw badInput(`${quote(cells.text)} has an empty cell.`);
    const doubt = ambiguityOf(cells, this.#styles);
    if (doubt) throw doubt;
    this.#isSettled &&= isStyleSettled(cells, this.#styles);
  }

  /** Whether the rest of the line, from the value at `at`, is the line that ends the input. */
  #isEnd(values: readonly string[], at: number): boolean {
    const end = this.#end;
    if (end?.length !== values.length - at) return false;
    return end.every((word, i) => word.toLowerCase() === values[at + i].toLowerCase());
  }

  /** Takes one value, and returns the row if that completes it. `left` counts the line's values from this one on. */
  #take(line: number, value: string, left: number): Row | undefined {
    this.#names ??= namesShownBy(value, left);
    const names = this.#names;
    if (!this.#question && this.rowsLeft === 0) {
      throw badInput(`${quote(value)} comes after the ${countOf(this.rows, 'question')} counted. Mend the count.`);
    }
    this.#question ??= new WrittenCase(line, names, this.#spellings);
    const question = this.#question;
    question.take(line, value);
    if (question.next) return undefined;
    const canBeModel = left === 1 && this.#isSettled && suitsScanner(names);
    if (canBeModel) this.lastRow = { names, hasValues: true, endWords: this.#end };
    return this.#finishQuestion(question);
  }

  #finishQuestion(question: WrittenCase): Row {
    this.#question = undefined;
    this.#isSettled = true;
    this.rows++;
    return question.toRow();
  }
}

/** Without --input, the values of a question follow from its first value and from how many its first line has. */
function namesShownBy(firstValue: string, count: number): ValueName[] {
  if (isName(firstValue)) return count === 1 ? ['to'] : ['from', 'to'];
  return count === 2 ? ['x', 'y'] : ['x1', 'y1', 'x2', 'y2'];
}

/** Whether the kernel can read such a question: it has a square, and no list or grid. */
export function suitsScanner(names: readonly ValueName[]): boolean {
  const hasSquare = names.some((name) => ['x1', 'x', 'from', 'to'].includes(name));
  return hasSquare && names.every((name) => name === '_' || hasSlot(name));
}
