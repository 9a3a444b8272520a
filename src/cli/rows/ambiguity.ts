// Some rows read in two ways: `1,500 2,500` is two squares, or one with thousands separators. One file is written in
// one style, so such a row is accepted once an earlier line has shown the same style beyond doubt: `3,4 5,6`.
import { badInput, quote } from '../../model/errors.js';
import { THOUSANDS_FIX } from '../../notation/integer.js';
import { BRACKET, type Cells } from '../../notation/squares.js';

/** The digits before a number's first thousands separator, with any sign, and the digits after a separator. */
const FIRST_GROUP = /^\D?[1-9]\d{0,2}$/;
const LATER_GROUP = /^\d{3}(?:\.\d*)?$/;
const BRACKETS_FIX = 'or put each square in brackets: (1, 500) (2, 500)';

/** Adds the styles that a line shows to `shown`. Returns an error if the line can still be read in two ways. */
export function ambiguityOf(cells: Cells, shown: Set<string>): Error | undefined {
  return doubtOfSeparators(cells, shown) ?? doubtOfZeros(cells, shown) ?? doubtOfDecimals(cells, shown);
}

/** As in `1,500 2,500`. */
function doubtOfSeparators(cells: Cells, shown: Set<string>): Error | undefined {
  const style = mixedStyleOf(cells);
  if (style === undefined || shown.has(style)) return undefined;
  const reading = otherReading(cells);
  if (reading) return badInput(`${quote(cells.text)} may have ${reading}, ${BRACKETS_FIX}.`);
  if (cells.values.length === 4) shown.add(style);
  return undefined;
}

/** `1,050` is one number, unless the file pads its numbers with zeros, which a row's first value can show. */
function doubtOfZeros({ text, values, gaps }: Cells, shown: Set<string>): Error | undefined {
  if (/^\D?0\d/.test(values[0] ?? '')) shown.add('zero padding');
  const hasPaddedGroup = gaps.some(
    (gap, i) => /^[, ]$/.test(gap) && FIRST_GROUP.test(values[i]) && /^0\d\d$/.test(values[i + 1]),
  );
  if (!hasPaddedGroup || shown.has('zero padding')) return undefined;
  return badInput(`${quote(text)} seems to have thousands separators. ${THOUSANDS_FIX} or leading zeros.`);
}

/** `1.000` is one or a thousand, unless a value such as `0.000` has shown that the file writes three decimals. */
function doubtOfDecimals({ values }: Cells, shown: Set<string>): Error | undefined {
  if (values.some((value) => /^\D?(?:0|\d{4,})\.000$/.test(value))) shown.add('three decimals');
  const dotted = values.find((value) => /^\D?[1-9]\d{0,2}\.000$/.test(value));
  if (!dotted || shown.has('three decimals')) return undefined;
  const [whole] = dotted.split('.');
  return badInput(`${quote(dotted)} may be ${whole} or ${whole}000. ${THOUSANDS_FIX} or decimals.`);
}

/** Whether a later line with these gaps is in no doubt, if none of its values has a leading zero or decimals. */
export function isStyleSettled(cells: Cells, shown: ReadonlySet<string>): boolean {
  const style = mixedStyleOf(cells);
  if (style === undefined || shown.has(style)) return true;
  // Three digits can be any group of a number, so they are the worst that a later line can have.
  return !otherReading({ ...cells, values: cells.values.map(() => '100') });
}

/** A key for how a line's values are set apart. Undefined if all are set apart alike, or brackets show the squares. */
function mixedStyleOf({ gaps }: Cells): string | undefined {
  if (gaps.every((gap) => gap === gaps[0]) || gaps.some((gap) => BRACKET.test(gap))) return undefined;
  // How many spaces align a row is no part of its style.
  return gaps.join('|').replace(/\s+/g, (blank) => (blank.includes('\t') ? '\t' : ' '));
}

/** Words for another way to read the line, and for how to mend it. Undefined if there is no other way. */
function otherReading(cells: Cells): string | undefined {
  const { values, gaps } = cells;
  // Spaces can group digits only if something else sets the numbers apart.
  const spacesMayGroup = groupsDigits(cells, ' ') && /[,;\t]/.test(gaps.join(''));
  if (groupsDigits(cells, ',') || spacesMayGroup) {
    return `thousands separators. ${THOUSANDS_FIX}`;
  }
  const commasPrecedeDigits = gaps.every((gap, i) => gap !== ',' || /^\d/.test(values[i + 1]));
  const hasDecimals = gaps.includes(',') && gaps.join('').includes(';') && commasPrecedeDigits;
  return hasDecimals ? 'decimal commas. Write whole numbers' : undefined;
}

/** Whether the row is also a query when every `mark` is taken for a thousands separator. */
function groupsDigits({ values, gaps }: Cells, mark: string): boolean {
  const marks = gaps.filter((gap) => gap === mark).length;
  const numbersLeft = values.length - marks;
  if (marks === 0 || (numbersLeft !== 2 && numbersLeft !== 4)) return false;
  const joinsGroups = (i: number): boolean =>
    (gaps[i - 1] === mark || FIRST_GROUP.test(values[i])) && LATER_GROUP.test(values[i + 1]);
  return gaps.every((gap, i) => gap !== mark || joinsGroups(i));
}
