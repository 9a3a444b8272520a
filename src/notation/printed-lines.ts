// What a program printed, cut into lines and freed of what is only for the eye: colours, rules and the names of types.
import { badInput, quote } from '../model/errors.js';

export interface PrintedLine {
  /** Where it starts in the text, counted from 1. */
  readonly line: number;
  readonly text: string;
  /** Whether a blank line, or the end of a nested array, comes before it. */
  readonly afterGap: boolean;
}

/** Hears of each part of a text that is skipped, or that is read in one of two possible ways. */
export type OnNote = (note: string) => void;

// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
const UPRIGHT_BAR = /[│┃║┆┊╎¦]/g;
const QUOTED_NUMBER = /(?<![\w"'])(["'])(-?\d+)\1(?![\w"'])/g;

/** Rust's Some(3) and numpy's np.int64(3). */
const WRAPPED_NUMBER = /\b(?:Some|np\.\w+)\(\s*(-?[\d.]+),?\s*\)/g;
/** What JavaScript and Python print round an array, and the corner of console.table. */
const TYPE_NAME = /\b\w*Array\(\d+\)|\b(?:array|deque|tensor)(?=\()|\bdtype=\w+|\(index\)/g;
const BIGINT_SUFFIX = /([\s[]-?\d+)n(?=,|\s*\])/g;
/** Such as { x: 1, y: 2 } or Point[x=1,y=2]. */
const NAMED_PAIR =
  /(?:(?<![\w.])[a-z][\w.]* ?)?[[({]\s*["']?x["']? ?[:=] ?(-?\d+),\s*["']?y["']? ?[:=] ?(-?\d+),?\s*[\])}]/gi;

/** Node and numpy leave out the middle or the end of a long array. */
const ELISION = /\.\.\. \d+ more items?|\d\.?,? +\.\.\.,? +-?\d|\[Array\]/;

const RULES = [
  /^[+|][-+|=:\s]*$/,
  /^(?:[-_*#]{3,}|```[a-z]*)$/,
  // A row of holes may have dashes with spaces between them, but it has none of these other characters.
  /^(?=.*[+=~\u2014\u2500-\u257f])[-+=~|:\s\u2014\u2500-\u257f]+$/,
];

/** Shorter words are the letters of files. The words that are left out are printed in place of a number. */
const WORD = /(?<!\p{L})(?!(?:x+|none|null|nil|nan|undefined|inf|infinity)\b)\p{L}{3}/iu;
const SQUARE_OR_ARRAY = /(?<![a-z\d])[a-z]{1,3}\d|\d[\s,;|]+-?\d|[[{]/i;
/** Such as "#DIV/0!,3". If it were skipped as a title, the route would lose its start. */
const DAMAGED_PAIR = /^-?\d+[,;\t]|[,;\t]-?\d+$|^[^\s,]+, -?\d+$/;
const COLUMN_NAMES = /^"?x"?[\s,;]+"?y"?[,;]*$/i;
/** Such as the start of "Shortest path: a1 b3". */
const CAPTION = /^\p{L}[\p{L} '_]+[:=]/u;

const INNERMOST_GROUP = /[[({][^[\](){}]*[\])}]/;
const TWO_VALUES = /[^\s,;[({][\s,;]+[^\s,;\])}]/;
const UP_TO_CLOSING_BRACKET = /[^\])}]*[\])}]|[^\])}]+/g;

export function withoutDecoration(text: string): string {
  const plain = text.replace(COLOUR, '').replace(UPRIGHT_BAR, '|').replace(QUOTED_NUMBER, '$2');
  if (!/[[({]/.test(plain)) return plain;
  return plain
    .replace(WRAPPED_NUMBER, '$1')
    .replace(TYPE_NAME, '')
    .replace(BIGINT_SUFFIX, '$1')
    .replace(NAMED_PAIR, (whole, x: string, y: string) => `(${x}, ${y})${whole.replace(/[^\n]/g, '')}`);
}

export function refuseElision(text: string): void {
  const elision = text.includes('[') && ELISION.exec(text);
  if (!elision) return;
  throw badInput(`The array is cut short at ${quote(elision[0])}. Print all of it, for instance as JSON.`);
}

/** The lines below the titles, without rules and blank lines. */
export function* printedLines(text: string, onNote: OnNote): Generator<PrintedLine> {
  let line = 0;
  let afterGap = false;
  let inTitles = true;
  for (const [, written] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    let rest = written.trim();
    if (RULES.some((rule) => rule.test(rest))) continue;
    const title = inTitles && titleOf(rest);
    if (title) {
      onNote(`line ${line}: skipped the title ${quote(title)}`);
      rest = rest.slice(title.length).trim();
    }
    if (rest !== '') {
      yield { line, text: rest, afterGap };
      inTitles = false;
    }
    afterGap = rest === '';
  }
}

/** The whole line or its start. Words beside a square are no title, unless a colon sets them off. */
function titleOf(line: string): string | undefined {
  if (COLUMN_NAMES.test(line)) return line;
  if (!WORD.test(line)) return undefined;
  const holdsData = SQUARE_OR_ARRAY.test(line) || DAMAGED_PAIR.test(line);
  return line.endsWith(':') || !holdsData ? line : CAPTION.exec(line)?.[0];
}

/**
 * Where the text has several arrays, each is one row, however it is spread over lines. Brackets round the whole, or
 * round each single value, leave the lines as they are.
 */
export function rowsOf(text: string, lines: Iterable<PrintedLine>): Iterable<PrintedLine> {
  const first = INNERMOST_GROUP.exec(text);
  if (!first || !TWO_VALUES.test(first[0])) return lines;
  const hasSecond = /[[({]/.test(text.slice(first.index + 1));
  return hasSecond ? rowsOfArrays(lines) : lines;
}

function* rowsOfArrays(lines: Iterable<PrintedLine>): Generator<PrintedLine> {
  let row: PrintedLine | undefined;
  let isOpen = false;
  let arrayEnded = false;
  for (const { line, text, afterGap } of lines) {
    for (const [piece] of text.matchAll(UP_TO_CLOSING_BRACKET)) {
      const closes = /[\])}]$/.test(piece);
      isOpen ||= /[[({]/.test(piece);
      if (row) row = { ...row, text: `${row.text} ${piece}` };
      else if (/[^\s,;[\](){}]/.test(piece)) row = { line, text: piece, afterGap: afterGap || arrayEnded };
      else arrayEnded ||= closes;
      if (closes) isOpen = false;
      if (!row || isOpen) continue;
      yield row;
      row = undefined;
      arrayEnded = false;
    }
  }
  if (row) throw badInput(`Line ${row.line} opens a bracket that is never closed. Is the input cut short?`);
}
