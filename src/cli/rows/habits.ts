// Some rows read in two ways: `1,500 2,500` is two squares, or one with thousands separators. One file is written in
// one way, so such a row is accepted once an earlier one has shown the same habit beyond doubt: `3,4 5,6`.
import { badInput, quote } from '../../model/errors.js';
import { THOUSANDS_FIX, hasBracket, type Cells } from './cells.js';

const ZERO_PADDING = 'zero padding';
const THREE_DECIMALS = 'three decimals';

const FIRST_GROUP = /^\D?[1-9]\d{0,2}$/;
const LATER_GROUP = /^\d{3}(?:\.\d*)?$/;
const BRACKETS_FIX = 'or put each square in brackets: (1, 500) (2, 500)';

export class Habits {
  readonly #shown = new Set<string>();

  /** Throws if the row reads in two ways, and no earlier line tells which. */
  check(cells: Cells): void {
    this.learn(cells);
    for (const [habit, cause] of doubtsAbout(cells)) if (!this.#shown.has(habit)) throw badInput(cause);
  }

  learn(cells: Cells): void {
    const { values } = cells;
    if (/^\D?0\d/.test(values[0] ?? '')) this.#shown.add(ZERO_PADDING);
    if (values.some((value) => /^\D?(?:0|\d{4,})\.000$/.test(value))) this.#shown.add(THREE_DECIMALS);
    if (values.length === 4 && mixesSeparators(cells) && !separatorDoubt(cells)) this.#shown.add(separatorsOf(cells));
  }
}

/** For each other reading of a row, the habit that would rule it out and the message for when none does. */
function* doubtsAbout(cells: Cells): Generator<[habit: string, cause: string]> {
  const { text, values, gaps } = cells;
  const cause = mixesSeparators(cells) && separatorDoubt(cells);
  if (cause) yield [separatorsOf(cells), cause];
  if (gaps.some((gap, index) => /^[, ]$/.test(gap) && /^0\d\d$/.test(values[index + 1]) && joins(values, index))) {
    yield [ZERO_PADDING, `${quote(text)} seems to have thousands separators. ${THOUSANDS_FIX} or leading zeros.`];
  }
  const dotted = values.find((value) => /^\D?[1-9]\d{0,2}\.000$/.test(value));
  if (dotted) {
    const [whole] = dotted.split('.');
    yield [THREE_DECIMALS, `${quote(dotted)} may be ${whole} or ${whole}000. ${THOUSANDS_FIX} or decimals.`];
  }
}

function mixesSeparators({ gaps }: Cells): boolean {
  return gaps.some((gap) => gap !== gaps[0]) && !gaps.some(hasBracket);
}

/** The separators of a row, without regard to how many spaces align it. */
function separatorsOf({ gaps }: Cells): string {
  return gaps.map((gap) => gap.replace(/\s+/g, (blank) => (blank.includes('\t') ? '\t' : ' '))).join('|');
}

function separatorDoubt(cells: Cells): string | undefined {
  const { text, values, gaps } = cells;
  if (groupsDigits(cells, ',') || (groupsDigits(cells, ' ') && gaps.some((gap) => /[,;\t]/.test(gap)))) {
    return `${quote(text)} may have thousands separators. ${THOUSANDS_FIX}, ${BRACKETS_FIX}.`;
  }
  const commasPrecedeDigits = gaps.every((gap, index) => gap !== ',' || /^\d/.test(values[index + 1]));
  if (gaps.includes(',') && gaps.some((gap) => gap.includes(';')) && commasPrecedeDigits) {
    return `${quote(text)} may have decimal commas. Write whole numbers, ${BRACKETS_FIX}.`;
  }
  return undefined;
}

/** Whether the row is also a query when every `mark` is taken for a thousands separator. */
function groupsDigits({ values, gaps }: Cells, mark: string): boolean {
  const marks = gaps.filter((gap) => gap === mark).length;
  const numbers = values.length - marks;
  if (marks === 0 || (numbers !== 2 && numbers !== 4)) return false;
  return gaps.every(
    (gap, index) =>
      gap !== mark || (gaps[index - 1] === mark ? LATER_GROUP.test(values[index + 1]) : joins(values, index)),
  );
}

/** Whether a value and the next could be the first two groups of one number. */
function joins(values: string[], index: number): boolean {
  return FIRST_GROUP.test(values[index]) && LATER_GROUP.test(values[index + 1]);
}
