// What a program printed, cut into lines and freed of what is only for the eye: colours, rules and the names of types.
import { badInput, quote } from '../model/errors.js';

export interface PrintedLine {
  /** The number of the line in the text, counted from 1. A row that spans lines has the number of its first. */
  readonly line: number;
  readonly text: string;
  /** Whether a blank line, or the end of a nested array, comes before it. */
  readonly afterGap: boolean;
}

/** Is called with a note for each part of a text that is skipped, or that is read in one of two possible ways. */
export type OnNote = (note: string) => void;

/** A terminal's code for a colour, such as ESC[31m. */
// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
const UPRIGHT_BAR = /[│┃║┆┊╎¦]/g;
/** Such as "3" or '-3', with its quotes. */
const QUOTED_NUMBER = /(?<![\w"'])(["'])(-?\d+)\1(?![\w"'])/g;

/** Rust's Some(3) and numpy's np.int64(3). */
const WRAPPED_NUMBER = /\b(?:Some|np\.\w+)\(\s*(-?[\d.]+),?\s*\)/g;
/**
 * What JavaScript and Python print round an array, such as Int32Array(64) or dtype=int64, and console.table's (index).
 */
const TYPE_NAME = /\b\w*Array\(\d+\)|\b(?:array|deque|tensor)(?=\()|\bdtype=\w+|\(index\)/g;
/** A bigint in an array, as in [1n, 2n]. */
const BIGINT_SUFFIX = /([\s[]-?\d+)n(?=,|\s*\])/g;
/** Such as { x: 1, y: 2 } or Point[x=1,y=2]. */
const NAMED_PAIR =
  /(?:(?<![\w.])[a-z][\w.]* ?)?[[({]\s*["']?x["']? ?[:=] ?(-?\d+),\s*["']?y["']? ?[:=] ?(-?\d+),?\s*[\])}]/gi;

/** The marks that Node and numpy leave where they cut an array short: "... 9 more items", "3, ..., 7" or "[Array]". */
const ELISION = /\.\.\. \d+ more items?|\d\.?,? +\.\.\.,? +-?\d|\[Array\]/;

const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;

const RULED_LINES = [
  // A table's border, such as +---+---+ or |:--|--:|.
  /^[+|][-+|=:\s]*$/,
  // A line such as ----- or *****, or a Markdown code fence.
  /^(?:[-_*#]{3,}|```[a-z]*)$/,
  // A line with a +, =, ~, long dash or box-drawing character, such as --+-- or ├──┤. Spaced hyphens alone are not
  // matched, because they may be a row of holes.
  /^(?=.*[+=~\u2014\u2500-\u257f])[-+=~|:\s\u2014\u2500-\u257f]+$/,
];

/**
 * A word of three letters or more, which may show that a line is a title. Shorter words may be the letters of files.
 * Words such as None and nan do not count, since they are printed in place of a number.
 */
const WORD = /(?<!\p{L})(?!(?:x+|none|null|nil|nan|undefined|inf|infinity)\b)\p{L}{3}/iu;
/** A name such as e4, two numbers such as "3, 4", or the opening bracket of an array. */
const SQUARE_OR_ARRAY = /(?<![a-z\d])[a-z]{1,3}\d|\d[\s,;|]+-?\d|[[{]/i;
/** Such as "#DIV/0!,3". If it were skipped as a title, the route would lose its start. */
const DAMAGED_PAIR = /^-?\d+[,;\t]|[,;\t]-?\d+$|^[^\s,]+, -?\d+$/;
/** The header "x,y". */
const COLUMN_NAMES = /^"?x"?[\s,;]+"?y"?[,;]*$/i;
/** Such as the start of "Shortest path: a1 b3". */
const CAPTION = /^\p{L}[\p{L} '_]+[:=]/u;

const OPENING_BRACKET = /[[({]/;
const CLOSING_BRACKET_AT_END = /[\])}]$/;
/** Any character but a separator or a bracket. */
const PART_OF_VALUE = /[^\s,;[\](){}]/;
/** Brackets with no others inside, such as the [0, 0] of [[0, 0], [1, 2]]. */
const INNERMOST_GROUP = /[[({][^[\](){}]*[\])}]/;
/** Two values with a separator between them, such as "0, 0". */
const TWO_VALUES = /[^\s,;[({][\s,;]+[^\s,;\])}]/;
/** Cuts a line after each closing bracket: "[1, 2], [3" gives "[1, 2]" and ", [3". */
const UP_TO_CLOSING_BRACKET = /[^\])}]*[\])}]|[^\])}]+/g;

export function withoutDecoration(text: string): string {
  const plain = text.replace(COLOUR, '').replace(UPRIGHT_BAR, '|').replace(QUOTED_NUMBER, '$2');
  if (!OPENING_BRACKET.test(plain)) return plain;
  return plain
    .replace(WRAPPED_NUMBER, '$1')
    .replace(TYPE_NAME, '')
    .replace(BIGINT_SUFFIX, '$1')
    .replace(NAMED_PAIR, (whole, x: string, y: string) => `(${x}, ${y})${lineBreaksIn(whole)}`);
}

/** A replacement keeps the line breaks of the text that it replaces, so that messages give the right line numbers. */
function lineBreaksIn(text: string): string {
  return text.replace(/[^\n]/g, '');
}

export function refuseElision(text: string): void {
  if (!text.includes('[')) return;
  const elision = ELISION.exec(text);
  if (!elision) return;
  throw badInput(`The array is cut short at ${quote(elision[0])}. Print all of it, for instance as JSON.`);
}

/** The lines below the titles, without rules and blank lines. */
export function* printedLines(text: string, onNote: OnNote): Generator<PrintedLine> {
  let line = 0;
  let afterGap = false;
  let inTitles = true;
  for (const [, written] of text.matchAll(LINE)) {
    line++;
    let rest = written.trim();
    if (RULED_LINES.some((rule) => rule.test(rest))) continue;
    const title = inTitles ? titleOf(rest) : undefined;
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

/**
 * The part of a line that is a title: all of it, its start, or none. Words beside a square need a colon to be a title.
 */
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
  const hasSecond = OPENING_BRACKET.test(text.slice(first.index + 1));
  return hasSecond ? rowsOfArrays(lines) : lines;
}

/** A row ends at a closing bracket, or at the end of a line if no bracket is open. */
function* rowsOfArrays(lines: Iterable<PrintedLine>): Generator<PrintedLine> {
  let row: PrintedLine | undefined;
  let isOpen = false;
  // A closing bracket outside any row ends an array of rows, which counts as a gap.
  let arrayEnded = false;
  for (const { line, text, afterGap } of lines) {
    for (const [part] of text.matchAll(UP_TO_CLOSING_BRACKET)) {
      const closes = CLOSING_BRACKET_AT_END.test(part);
      isOpen ||= OPENING_BRACKET.test(part);
      if (row) row = { ...row, text: `${row.text} ${part}` };
      else if (PART_OF_VALUE.test(part)) row = { line, text: part, afterGap: afterGap || arrayEnded };
      else if (closes) arrayEnded = true;
      if (closes) isOpen = false;
      if (!row || isOpen) continue;
      yield row;
      row = undefined;
      arrayEnded = false;
    }
  }
  if (row) throw badInput(`Line ${row.line} opens a bracket that is never closed. Is the input cut short?`);
}
