// A question in the judge's format: as text for a program, and as the row that batch would read from that text.
import type { Rectangle } from '../../model/board.js';
import type { Point } from '../../model/square.js';
import { isList, type ListName } from '../../notation/format-input.js';
import { writeQuestion, type Values } from '../../notation/format.js';
import { readGrid } from '../../notation/map-rows.js';
import type { ListedSquare, Row } from '../rows/row.js';
import { listedIn, type Draft } from './draft.js';
import type { GridStyle } from './grid-style.js';
import type { JudgeFormat } from './plan.js';

/** A longer question is cut short where it has to fit on one line. */
const LONGEST_LINE = 500;

function valuesOf({ end }: JudgeFormat, { from, to, task, moves }: Draft): Values {
  const { spelling } = task.setting;
  const [x1, y1] = spelling.coordinates(from);
  const [x2, y2] = spelling.coordinates(to);
  const names = spelling.named && { from: spelling.square(from), to: spelling.square(to) };
  // The ignored value, _, must not make every question look like the line that ends the input.
  const ignored = end?.startsWith('0') ? '1' : '0';
  return { ...task.values, ...names, x1, y1, x2, y2, x: x2, y: y2, k: moves?.toString(), _: ignored };
}

function listOf(draft: Draft, name: ListName): readonly Point[] {
  return name === 'blocked' ? listedIn(draft) : (draft.targets ?? []);
}

/** Names share one line, and each pair has its own. */
function listLines({ hasNames }: JudgeFormat, draft: Draft, name: ListName): string[] {
  const { spelling } = draft.task.setting;
  const squares = listOf(draft, name);
  if (hasNames) return [squares.map((square) => spelling.square(square)).join(' ')];
  return squares.map((square) => spelling.coordinates(square).join(' '));
}

/** The top row comes first. */
function gridLines({ plain, start, target, gap }: GridStyle, draft: Draft): string[] {
  const [width, height] = (draft.task.setting.board as Rectangle).map(Number);
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill(plain));
  function put([x, y]: Point, character: string | undefined): void {
    if (character !== undefined) rows[Number(y)][Number(x)] = character;
  }
  for (const { square, character } of draft.obstacles ?? []) put(square, character);
  for (const square of draft.targets ?? [draft.to]) put(square, target);
  put(draft.from, start);
  return rows.reverse().map((row) => row.join(gap));
}

/** One question, without its last line end. */
export function questionText(format: JudgeFormat, draft: Draft): string {
  const lists = format.input.flatMap((names) => names.filter(isList));
  const blocks = Object.fromEntries(lists.map((name) => [name, listLines(format, draft, name)]));
  if (format.grid) blocks.grid = gridLines(format.grid, draft);
  const lengths = lists.map((name) => listOf(draft, name).length);
  return writeQuestion(format.input, valuesOf(format, draft), blocks, lengths);
}

/** One question on one line, for a message. */
export function questionLine(format: JudgeFormat, draft: Draft): string {
  const line = questionText(format, draft).replaceAll('\n', ' / ');
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line;
}

/** A whole input. */
export function inputText(format: JudgeFormat, drafts: readonly Draft[]): string {
  const lines = drafts.map((draft) => questionText(format, draft));
  if (format.countLine) lines.unshift(String(drafts.length));
  if (format.end !== undefined) lines.push(format.end);
  return `${lines.join('\n')}\n`;
}

/** A program stops as soon as it has read the values of the last line, so no question may start with them. */
export function looksLikeEnd(format: JudgeFormat, draft: Draft): boolean {
  if (format.end === undefined) return false;
  const words = questionText(format, draft).trim().split(/\s+/);
  return format.end.split(/\s+/).every((word, i) => i >= words.length || word === words[i]);
}

/** The row that batch would read from the question's text. It is made directly, without writing that text. */
export function rowFor(format: JudgeFormat, draft: Draft): Row {
  const { spelling } = draft.task.setting;
  const names = format.input.flat();
  function written(square: Point, named: boolean): ListedSquare {
    const [first, second] = spelling.coordinates(square);
    return { point: named ? square : [BigInt(first), BigInt(second)], named, line: 1 };
  }
  const row: Row = { line: 1, squares: [] };
  const values = valuesOf(format, draft);
  if (names.includes('x1') || names.includes('from')) row.squares.push(written(draft.from, names.includes('from')));
  if (names.includes('x2') || names.includes('x') || names.includes('to')) {
    row.squares.push(written(draft.to, names.includes('to')));
  }
  for (const name of names.filter(isList)) {
    row[name] = listOf(draft, name).map((square) => written(square, format.hasNames));
    values.m = String(row[name].length);
  }
  if (format.grid) row.grid = readGrid(gridLines(format.grid, draft).join('\n'), 0, format.grid.legend);
  return { ...row, values };
}
