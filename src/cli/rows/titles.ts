// Lines of text above the data are skipped. Skipping a mistyped row would shift every answer, so doubt means an error.
import { badInput, overLimit, quote, shorten } from '../../model/errors.js';
import { MINUS_SIGNS, looksLikeNumber } from '../../notation/integer.js';
import { isName, type Cells } from '../../notation/squares.js';
import { suggestsAnotherOrder } from './columns.js';
import { unclearHeader } from './header.js';
import { onLine } from './row.js';

const MOST_TITLES = 100;
/** A title is compared only with rows of up to four values, so one more is enough to show that it has too many. */
const VALUES_KEPT = 5;

const NUMBER_START = new RegExp(`^['+${MINUS_SIGNS}\u2014]?\\.?\\p{Nd}`, 'u');
// Longer names are words far more often than squares: Sheet1.
const SHORT_NAME = /^[a-z]{1,3}\d+$/i;
const NAME_START = /^[a-z]\d/i;
const MISSING_VALUE = /^(?:nan|na|n\/a|null|none|undefined|-?inf(?:inity)?|#[a-z/0]+[!?]|#n\/a|[?-])$/i;
const AXIS = /^[xy]$/i;

function isValue(value: string): boolean {
  return looksLikeNumber(value) || SHORT_NAME.test(value);
}

export function looksLikeQuery({ values }: Cells): boolean {
  const [first] = values;
  const startsWithValue = NUMBER_START.test(first) || NAME_START.test(first) || SHORT_NAME.test(first);
  if (startsWithValue) return true;
  const isTwoNames = values.length === 2 && values.every(isName);
  const isMostlyValues = 2 * values.filter(isValue).length > values.length;
  return isTwoNames || isMostlyValues;
}

export interface Title {
  line: number;
  text: string;
  values: string[];
  /** The cells between commas, semicolons or tabs. */
  cells: string[];
}

export function addTitle(titles: Title[], line: number, { text, values }: Cells): void {
  if (titles.length === MOST_TITLES) {
    throw overLimit(
      `the input starts with more than ${MOST_TITLES} lines that are not queries, the limit for titles. Remove them.`,
    );
  }
  const cells = text
    .split(/[,;\t]/)
    .map((cell) => cell.replaceAll('"', '').trim())
    .filter(Boolean);
  titles.push({ line, text: shorten(text), values: values.slice(0, VALUES_KEPT), cells: cells.slice(0, VALUES_KEPT) });
}

/**
 * Throws if the first row shows that a skipped title may have been a row or a header. `Table 1` is a title above rows
 * of four values, but above rows of two it may be a damaged row.
 */
export function checkTitle({ line, text, values, cells }: Title, firstRow: Cells, named: boolean): void {
  const names = [cells, values].find(({ length }) => length === firstRow.values.length);
  const isProse = names !== cells;
  if (names && suggestsAnotherOrder(names, named, isProse)) throw onLine(line, unclearHeader(text));
  if (values.length !== firstRow.values.length) return;
  const squareLike = values.filter((value) => isValue(value) || (isName(value) && isName(firstRow.values[0])));
  const isHalfSquares = 2 * squareLike.length >= values.length;
  const hasMissingValue = values.some((value) => MISSING_VALUE.test(value));
  if (isHalfSquares || hasMissingValue) {
    throw onLine(line, badInput(`${quote(text)} may be a damaged query and not a title. Mend it or remove it.`));
  }
  if (values.some((value) => AXIS.test(value))) throw onLine(line, unclearHeader(text));
}

/** The error for an input that has only titles, and so is not rows at all. */
export function notRows({ line, text }: Title): unknown {
  return onLine(line, badInput(`${quote(text)} is not a row of squares such as 7 7 or h8, and none follows it.`));
}
