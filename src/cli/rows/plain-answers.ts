// Has the kernel answer plain rows and print them, for the knight on any board without obstacles.
import { abs, min } from '../../math/bigint.js';
import type { Point } from '../../model/square.js';
import { LARGEST, SPARE } from '../../notation/code-sizes.js';
import type { Format, ValueName } from '../../notation/format.js';
import type { Setting } from '../input/setting.js';
import { toJson } from '../print/output.js';
import { DISTANCE_SLOT, FORMULAS, ROW_LENGTH, SLOTS, tableOf, type RowsKernel } from './kernel.js';
import { isNameOfSquare } from './layout.js';
import type { Shape } from './row.js';
import { loadTemplates, type Printed, type Spellings, type Template } from './template.js';

/** Answers the rows of the kernel's table from `first` on, and says at which it stopped. The text is overwritten next time. */
export type PlainAnswers = (first: number, end: number, caseNumber: number) => { text: Uint8Array; stoppedAt: number };

export interface PlainQuestion {
  readonly setting: Setting;
  readonly format: Format;
  readonly ask: 'distance' | 'even';
  /** The start of the rows that have none of their own. */
  readonly start: Point;
  readonly isStartNamed: boolean;
  readonly shape: Shape;
}

/** Undefined if the rows must be answered one by one. */
export function plainAnswers(kernel: RowsKernel, question: PlainQuestion): PlainAnswers | undefined {
  if (!suitsKernel(question) || !loadTemplates(kernel, templatesOf(question))) return undefined;
  loadStart(kernel, question);
  loadBoard(kernel, question);
  const printed = new Uint8Array(kernel.memory.buffer, kernel.PRINTED.value);
  return (first, end, caseNumber) => {
    const stoppedAt = kernel.print(first, kernel.answer(first, end), BigInt(caseNumber));
    return { text: printed.subarray(0, kernel.printedLength.value), stoppedAt };
  };
}

function suitsKernel(question: PlainQuestion): boolean {
  const { setting, isStartNamed, shape } = question;
  if (!setting.isOpenKnight || shape.names.includes('a')) return false;
  // Between a name and its row stands the height of the board, which must then be known and fit.
  const mixesRowsAndNames = setting.options.rowColumn && (hasNames(shape) || isStartNamed);
  const hasPlainHeight = !hasOwnBoards(shape) && setting.json([0n, 0n]).map(BigInt).every(fits);
  return (hasStart(shape) || writtenStart(question).every(fits)) && (!mixesRowsAndNames || hasPlainHeight);
}

function fits(coordinate: bigint): boolean {
  return abs(coordinate) <= LARGEST;
}

function hasNames({ names }: Shape): boolean {
  return names.includes('to');
}

function hasStart({ names }: Shape): boolean {
  return names.includes('from') || names.includes('x1');
}

function hasOwnBoards({ names }: Shape): boolean {
  return names.includes('n') || names.includes('w');
}

/** Gives every row of the table a value that the rows themselves do not have. */
function fillSlot(kernel: RowsKernel, slot: number, value: bigint): void {
  const table = tableOf(kernel);
  for (let at = slot; at < table.length; at += ROW_LENGTH) table[at] = value;
}

/** The start in the coordinates that the rows are read in. */
function writtenStart({ setting, start, shape }: PlainQuestion): readonly bigint[] {
  return hasNames(shape) ? start : setting.json(start).map(BigInt);
}

function loadStart(kernel: RowsKernel, question: PlainQuestion): void {
  if (hasStart(question.shape)) return;
  const [x, y] = writtenStart(question);
  fillSlot(kernel, SLOTS.x1, x);
  fillSlot(kernel, SLOTS.y1, y);
}

/** The kernel works in coordinates as they are written. Rows and columns only turn the board, which changes no distance. */
function loadBoard(kernel: RowsKernel, { setting: { board, options }, shape }: PlainQuestion): void {
  const first = options.oneBased && !hasNames(shape) ? 1n : 0n;
  const isTurned = options.rowColumn && !hasNames(shape);
  const slots = shape.names.includes('n') ? [SLOTS.n, SLOTS.n] : [SLOTS.w, SLOTS.h];
  const [slotX, slotY] = isTurned ? slots.toReversed() : slots;
  if (hasOwnBoards(shape)) return kernel.setBoard(FORMULAS.rectangle, first, first, 0n, 0n, slotX, slotY);

  if (typeof board === 'string') {
    const leastX = board === 'quadrant' ? first : -LARGEST;
    const leastY = board === 'infinite' ? -LARGEST : first;
    fillSlot(kernel, slotX, LARGEST + 1n - leastX);
    fillSlot(kernel, slotY, LARGEST + 1n - leastY);
    const formula = board === 'quadrant' ? FORMULAS.quadrant : FORMULAS.plane;
    return kernel.setBoard(formula, leastX, leastY, 0n, 0n, slotX, slotY);
  }
  // An edge that is well clear of both squares may as well be nearer, as the claim `farEdges` proves.
  const sides = isTurned ? board.toReversed() : board;
  const [marginX, marginY] = sides.map((side) => (side > LARGEST ? SPARE : 0n));
  fillSlot(kernel, slotX, min(sides[0], LARGEST));
  fillSlot(kernel, slotY, min(sides[1], LARGEST));
  kernel.setBoard(FORMULAS.rectangle, first, first, marginX, marginY, slotX, slotY);
}

function templatesOf(question: PlainQuestion): Template[] {
  const { setting, format, ask } = question;
  const spellings = spellingsOf(question);
  const { json } = setting.options;
  const distance: Printed = { kind: 'number', slot: DISTANCE_SLOT };
  const moves: Template = json ? ['"', distance, '"'] : [distance];
  const answers =
    ask === 'even' ? [['true'], ['false'], ['false']] : [moves, moves, [json ? 'null' : format.unreachable]];
  const output = json ? jsonOutput(ask) : format.output;
  return answers.map((answer) => [
    ...output.flatMap((piece, index) => {
      if (index % 2 === 0) return piece;
      return piece === 'distance' ? answer : (spellings[piece as ValueName] as Template);
    }),
    '\n',
  ]);
}

/** A JSON answer as an output: text and names in turn. */
function jsonOutput(ask: string): string[] {
  const text = toJson({ from: ['<x1>', '<y1>'], to: ['<x2>', '<y2>'], [ask]: '<distance>' });
  return text.replace('"<distance>"', '<distance>').split(/<(\w+)>/);
}

function spellingsOf({ setting, start, shape }: PlainQuestion): Spellings {
  const [from, x1, y1] = hasStart(shape)
    ? spellingsOfSquare(SLOTS.from, setting, shape)
    : [setting.spelling.square(start), ...setting.json(start)].map((text) => [text]);
  const [to, x2, y2] = spellingsOfSquare(SLOTS.to, setting, shape);
  const asWritten = shape.names.flatMap((name) =>
    shape.hasValues && name !== '_'
      ? [[name, [{ kind: isNameOfSquare(name) ? 'nameAsWritten' : 'number', slot: SLOTS[name] }]]]
      : [],
  );
  return { case: [{ kind: 'case' }], from, x1, y1, to, x2, y2, x: x2, y: y2, ...Object.fromEntries(asWritten) };
}

/** The whole square, and its two coordinates. `slot` is that of its x. */
function spellingsOfSquare(slot: number, setting: Setting, shape: Shape): Template[] {
  if (!hasNames(shape)) {
    const first: Printed = { kind: 'number', slot };
    const second: Printed = { kind: 'number', slot: slot + 1 };
    return [[first, ',', second], [first], [second]];
  }
  const [firstOffset, secondOffset] = setting.json([0n, 0n]).map(BigInt);
  const { rowColumn } = setting.options;
  // Rows count down from the top, and come before columns.
  const first = rowColumn ? { slot: slot + 1, factor: -1n } : { slot };
  const second = rowColumn ? { slot } : { slot: slot + 1 };
  return [
    [{ kind: 'name', slot }],
    [{ kind: 'number', ...first, offset: firstOffset }],
    [{ kind: 'number', ...second, offset: secondOffset }],
  ];
}
