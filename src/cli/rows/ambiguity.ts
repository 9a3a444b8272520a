// Some rows read in two ways: `1,500 2,500` is two squares, or one with thousands separators. One file is written in
// one style, so such a row is accepted once an earlier line has shown the same style beyond doubt: `3,4 5,6`.
import { badInput, quote } from '../../model/errors.js';
import { THOUSANDS_FIX } from '../../notation/integer.js';
import { BRACKET, type Cells } from '../../notation/squares.js';

const FIRST_GROUP = /^\D?[1-9]\d{0,2}$/;
const LATER_GROUP = /^\d{3}(?:\.\d*)?$/;
const BRACKETS_FIX = 'or put each square in brackets: (1, 500) (2, 500)';

/** Adds the styles that a line shows to `shown`. Returns why it reads in two ways, if it still does. */
export function ambiguityOf(cells: Cells, shown: Set<string>): Error | undefined {
  const { text, values, gaps } = cells;
  const style = mixedStyleOf(cells);
  if (style !== undefined) {
    const doubt = !shown.has(style) && otherReading(cells);
    if (doubt) return badInput(`${quote(text)} may have ${doubt}, ${BRACKETS_FIX}.`);
    if (values.length === 4) shown.add(style);
  }

  if (/^\D?0\d/.test(values[0] ?? '')) shown.add('zero padding');
  const padded = gaps.some(
    (gap, i) => /^[, ]$/.test(gap) && FIRST_GROUP.test(values[i]) && /^0\d\d$/.test(values[i + 1]),
  );
  if (padded && !shown.has('zero padding')) {
    return badInput(`${quote(text)} seems to have thousands separators. ${THOUSANDS_FIX} or leading zeros.`);
  }

  if (values.some((value) => /^\D?(?:0|\d{4,})\.000$/.test(value))) shown.add('three decimals');
  const dotted = values.find((value) => /^\D?[1-9]\d{0,2}\.000$/.test(value));
  if (!dotted || shown.has('three decimals')) return undefined;
  const [whole] = dotted.split('.');
  return badInput(`${quote(dotted)} may be ${whole} or ${whole}000. ${THOUSANDS_FIX} or decimals.`);
}

/** Whether a later line with these gaps is in no doubt, if none of its values has a leading zero or decimals. */
export function isStyleSettled(cells: Cells, shown: ReadonlySet<string>): boolean {
  const style = mixedStyleOf(cells);
  // Three digits can be any group of a number.
  return style === undefined || shown.has(style) || !otherReading({ ...cells, values: cells.values.map(() => '100') });
}

/** Undefined if the values are all set apart alike, or brackets show which belong together. */
function mixedStyleOf({ gaps }: Cells): string | undefined {
  if (gaps.every((gap) => gap === gaps[0]) || gaps.some((gap) => BRACKET.test(gap))) return undefined;
  // How many spaces align a row is no part of its style.
  return gaps.join('|').replace(/\s+/g, (blank) => (blank.includes('\t') ? '\t' : ' '));
}

function otherReading(cells: Cells): string | undefined {
  const { values, gaps } = cells;
  if (groupsDigits(cells, ',') || (groupsDigits(cells, ' ') && /[,;\t]/.test(gaps.join('')))) {
    return `thousands separators. ${THOUSANDS_FIX}`;
  }
  const commasPrecedeDigits = gaps.every((gap, i) => gap !== ',' || /^\d/.test(values[i + 1]));
  const hasDecimals = gaps.includes(',') && gaps.join('').includes(';') && commasPrecedeDigits;
  return hasDecimals ? 'decimal commas. Write whole numbers' : undefined;
}

/** Whether the row is also a query when every `mark` is taken for a thousands separator. */
function groupsDigits({ values, gaps }: Cells, mark: string): boolean {
  const marks = gaps.filter((gap) => gap === mark).length;
  const joins = (i: number): boolean =>
    (gaps[i - 1] === mark || FIRST_GROUP.test(values[i])) && LATER_GROUP.test(values[i + 1]);
  return marks > 0 && [2, 4].includes(values.length - marks) && gaps.every((gap, i) => gap !== mark || joins(i));
}
