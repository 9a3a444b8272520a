// A route or a tour as people and programs list it: with arrows, move numbers or packed names, on any number of lines.
import { badInput, KnightpathError, overLimit, quote } from '../model/errors.js';
import { samePoint } from '../model/square.js';
import {
  printedLines,
  refuseElision,
  rowsOf,
  withoutDecoration,
  type OnNote,
  type PrintedLine,
} from './printed-lines.js';
import { readSquares, type WrittenSquare } from './squares.js';

/** Room for a tour of 1000x1000 with its move numbers. Each square is an object, so memory sets the limit. */
const MOST_NUMBERS = 4_000_000;

/** What joins two squares: `->`, `=>`, `→`, the word `to`, or a dash where it cannot be a minus sign, as in `a1-b3`. */
const ARROW = /(?<![-=])[-=]*>|[→⇒⟶➔➜]|\bto\b|(?<![-–—])[-–—]+(?=[\s([{a-z♘♞]|$)/gi;
/** Names with nothing between them, such as `a1b3c5`. */
const PACKED_NAMES = /(?<![\w.])(?:[a-z]+\d+){2}[a-z\d]*/gi;
/** The place between two packed names. */
const BETWEEN_NAMES = /(?<=\d)(?=[a-z])/gi;
/** A knight's figurine, or a name with an annotation after it, such as `f7+` or `f7!?`. It captures the name. */
const CHESS_SIGN = /[♘♞]|([a-z]\d+)(?:[+#!?]+|\.(?!\S))/gi;

/**
 * Looks ahead for a square, such as `b3`, `(1, 2)` or `1 2`. It does not match in numpy's `1. 2.`, where both numbers
 * are coordinates, or in `1.e3,7`, where the e is an exponent.
 */
const BEFORE_SQUARE = String.raw`(?=\s*[a-z♘♞]+\d|\s*[([{]|\s+-?\d+[\s,]+-?\d+(?![.\d]))(?!e\d+[ ,]-?\d)`;
/** Such as `1.`, `1...`, `1:`, `Move 1:` or `step #1`, before a square. */
const MOVE_NUMBER = new RegExp(
  String.raw`(?<![^\s,;])(?:(?:move|step) #?(\d+)[.:]?|(\d+)(?::|\.{3}|\.))${BEFORE_SQUARE}`,
  'gi',
);
/** As in "1) a1". The first branch passes over coordinates, whose y also stands before a bracket. */
const BRACKETED_MOVE_NUMBER = /\([^()]*\)|(?<![^\s,;])(\d+)\)(?= ?\S)/g;
/** A number with nothing to mark it, before the one square of its line, as the 1 in `1 b3` or `1 0 0`. */
const BARE_MOVE_NUMBER = /^(\d+)(?:[\s,;]+(?=[a-z]+\d+$|[([]|-?\d+[\s,;]+-?\d+$))/i;

/** A whole line such as `3;4`, from a spreadsheet's file. Anywhere else a semicolon ends a square. */
const PAIR_WITH_SEMICOLON = /^(-?[\d.]+) ?; ?(-?[\d.]+);*$/;

/**
 * Three numbers that are set apart alike, such as `1 2 3` or `1,2,3`, so that nothing shows which two make a square.
 */
const RUN_OF_NUMBERS = /\d\.?(?:[ \t]+-?[\d.]+[ \t]+|([,;])\s*-?[\d.]+\1\s*)-?\d/;

export function hasRunOfNumbers(text: string): boolean {
  return RUN_OF_NUMBERS.test(text);
}

/** The squares of a command's arguments, where a line break is only a space. */
export function parseTypedSquares(text: string): WrittenSquare[] {
  const line = withoutDecoration(text).replace(/\s/g, ' ');
  const joined = withArrows(withoutMoveNumbers(line));
  return mergeMoves(readSquares(joined), countArrows(joined));
}

/** The squares that a program printed. Throws if there is none. */
export function parsePrintedSquares(printed: string, onNote: OnNote): WrittenSquare[] {
  const text = withoutDecoration(printed);
  refuseElision(text);
  checkLength(text);
  const lines = withoutBareMoveNumbers([...printedLines(withoutMoveNumbers(text), onNote)]);
  const rows = [...rowsOf(text, lines)];
  const squares: WrittenSquare[] = [];
  // The index in `squares` at which each row starts.
  const rowStarts: number[] = [];
  let arrows = 0;
  for (const row of rows) {
    const joined = withArrows(row.text);
    arrows += countArrows(joined);
    rowStarts.push(squares.length);
    if (rows.length > 1 && hasRunOfNumbers(joined)) {
      throw badInput(
        `Line ${row.line}: ${quote(row.text)} may be a row of a grid. ` +
          "Write each square as x,y, or give a tour's grid alone, with --tour.",
      );
    }
    for (const square of squaresOnLine(row.line, joined)) squares.push(square);
  }
  if (squares.length === 0) throw badInput('The input has no squares. Give them in order, such as a1 b3 d4.');
  refuseSeveralLists(squares, rows, rowStarts);
  const hasPairOnEachRow = rows.length > 1 && rowStarts.every((start, row) => start === 2 * row);
  return mergeMoves(squares, hasPairOnEachRow ? rows.length : arrows);
}

function squaresOnLine(line: number, text: string): WrittenSquare[] {
  try {
    return readSquares(text.replace(PAIR_WITH_SEMICOLON, '$1,$2'));
  } catch (error) {
    if (!(error instanceof KnightpathError)) throw error;
    const advice =
      error.code === 'invalid-square' ? ' Give only the squares, with no count, drawing or other text.' : '';
    throw new KnightpathError(error.code, `Line ${line}: ${error.message}${advice}`);
  }
}

function checkLength(text: string): void {
  const number = /\d+/g;
  for (let count = 1; number.test(text); count++) {
    if (count <= MOST_NUMBERS) continue;
    throw overLimit(`A list of squares may hold ${MOST_NUMBERS} numbers. Give a larger tour as a grid.`);
  }
}

/** The numbers must count up, since the squares are taken in the order in which they stand. */
function withoutMoveNumbers(text: string): string {
  let last: number | undefined;
  function drop(written: string, digits: string | undefined): string {
    if (digits === undefined) return written;
    if (last !== undefined && Number(digits) !== last + 1) {
      throw badInput(`The move number ${quote(written)} follows ${last}. Give one list, with every move in order.`);
    }
    last = Number(digits);
    return ' ';
  }
  return text
    .replace(MOVE_NUMBER, (written, afterWord?: string, alone?: string) => drop(written, afterWord ?? alone))
    .replace(BRACKETED_MOVE_NUMBER, drop);
}

/** The first number of each line is a move number only if those numbers count up from 0 or 1 through all the lines. */
function withoutBareMoveNumbers(lines: PrintedLine[]): PrintedLine[] {
  const numberOf = ({ text }: PrintedLine): number => Number(BARE_MOVE_NUMBER.exec(text)?.[1]);
  const first = lines.length > 1 ? numberOf(lines[0]) : NaN;
  const countsUp = first <= 1 && lines.every((line, index) => numberOf(line) === first + index);
  return countsUp ? lines.map((line) => ({ ...line, text: line.text.replace(BARE_MOVE_NUMBER, '') })) : lines;
}

/** Writes every way of joining two squares as the one arrow that `readSquares` knows. */
function withArrows(text: string): string {
  return text
    .replace(CHESS_SIGN, '$1')
    .replace(ARROW, '→')
    .replace(PACKED_NAMES, (names) => names.replace(BETWEEN_NAMES, '→'));
}

function countArrows(text: string): number {
  return text.split('→').length - 1;
}

/**
 * A list of moves such as "a1-b3 b3-d4" names each inner square twice, and this drops the repeats. `pairs` is how many
 * pairs of squares the text joins, with arrows or by giving each pair a row.
 */
function mergeMoves(squares: WrittenSquare[], pairs: number): WrittenSquare[] {
  const startsAtLastEnd = (move: number): boolean => samePoint(squares[2 * move].point, squares[2 * move - 1].point);
  const listsMoves = pairs > 1 && squares.length === 2 * pairs && startsAtLastEnd(1);
  if (!listsMoves) return squares;
  for (let move = 2; move < pairs; move++) {
    if (startsAtLastEnd(move)) continue;
    throw badInput(`Move ${move + 1} does not start where move ${move} ends. Give every move, or each square once.`);
  }
  return squares.filter((_, index) => index === 0 || index % 2 === 1);
}

/** Lines or paragraphs that all set out from one square are several answers. */
function refuseSeveralLists(
  squares: readonly WrittenSquare[],
  rows: readonly PrintedLine[],
  rowStarts: readonly number[],
): void {
  const paragraphStarts = rowStarts.filter((_, row) => row === 0 || rows[row].afterGap);
  const partStarts = paragraphStarts.length > 1 ? paragraphStarts : rowStarts;
  const starts = partStarts.filter((start) => start < squares.length);
  function startsAgain(start: number, part: number): boolean {
    const end = starts[part + 1] ?? squares.length;
    const hasMoves = end - start > 1;
    return hasMoves && samePoint(squares[start].point, squares[0].point);
  }
  if (starts.length < 2 || !starts.every(startsAgain)) return;
  const { line } = rows[rowStarts.indexOf(starts[1])];
  throw badInput(`Line ${line} starts again from the first square, so this is several lists. Check one at a time.`);
}
