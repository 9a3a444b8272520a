// Has the kernel answer plain rows and print them, for the knight's distance on any board without obstacles.
import { abs, min } from '../../math/bigint.js';
import type { Point } from '../../model/square.js';
import { LARGEST, SPARE } from '../../notation/code-sizes.js';
import { impliedTargets, isLoneSquareStart, statedStart } from '../cases/query.js';
import type { Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import { FORMULAS, ROW_LENGTH, SLOTS, tableOf, type RowsKernel } from './kernel.js';
import { hasNames, templatesOf, type EndSlot } from './plain-output.js';
import type { RowShape } from './row.js';
import { loadTemplates } from './template.js';

/** Answers the rows of the kernel's table from `first` on, and says at which it stopped. The text is overwritten next time. */
export type PlainAnswers = (first: number, end: number, caseNumber: number) => { text: Uint8Array; stoppedAt: number };

/** Undefined if the rows must be answered one by one. The general path has answered one like them. */
export function plainAnswers(
  kernel: RowsKernel,
  statement: Statement,
  setting: Setting,
  shape: RowShape,
): PlainAnswers | undefined {
  if (!suitsKernel(statement, setting, shape)) return undefined;
  const ends = endsOf(statement, setting, shape);
  for (const { slot, fixed } of ends) {
    // The kernel works in coordinates as the rows have them.
    const coordinates = fixed && (hasNames(shape) ? fixed : setting.json(fixed).map(BigInt));
    if (coordinates && !coordinates.every(fits)) return undefined;
    coordinates?.forEach((coordinate, axis) => fillSlot(kernel, slot + axis, coordinate));
  }
  if (!loadTemplates(kernel, templatesOf(statement, setting, shape, ends))) return undefined;
  loadBoard(kernel, statement, setting, shape);

  const printed = new Uint8Array(kernel.memory.buffer, kernel.PRINTED.value);
  return (first, end, caseNumber) => {
    const stoppedAt = kernel.print(first, kernel.answer(first, end), BigInt(caseNumber));
    return { text: printed.subarray(0, kernel.printedLength.value), stoppedAt };
  };
}

function suitsKernel({ asked, from, to, hasOwnBoards }: Statement, setting: Setting, shape: RowShape): boolean {
  const asksDistance = [...asked.keys()].every((name) => name === 'distance' || name === 'even');
  const isOpenKnight = setting.isOpenKnight && !shape.names.includes('a');
  const isSpelledAsRead = setting.spelling.named === hasNames(shape);
  // Between a name and its row stands the height of the board, which must then be the same for all rows, and fit.
  const hasAnyName = hasNames(shape) || [from, to].some((square) => typeof square === 'object' && square.named);
  const needsBoard = to === 'corner' || (setting.options.rowColumn && hasAnyName);
  const hasPlainBoard = !hasOwnBoards && setting.json([0n, 0n]).map(BigInt).every(fits);
  return asksDistance && isOpenKnight && isSpelledAsRead && (!needsBoard || hasPlainBoard);
}

function fits(coordinate: bigint): boolean {
  return abs(coordinate) <= LARGEST;
}

/** The start and the target. A distance is the same both ways, so an end that is fixed takes whichever slots are left. */
function endsOf(statement: Statement, setting: Setting, { names }: RowShape): [EndSlot, EndSlot] {
  const hasFirst = names.includes('from') || names.includes('x1');
  const hasSecond = names.includes('to') || names.includes('x2') || names.includes('x');
  if (hasFirst && hasSecond) return [{ slot: SLOTS.from }, { slot: SLOTS.to }];
  const read: EndSlot = { slot: hasFirst ? SLOTS.from : SLOTS.to };
  const fixedAt = (fixed: Point): EndSlot => ({ slot: hasFirst ? SLOTS.to : SLOTS.from, fixed });
  if (isLoneSquareStart(statement)) return [read, fixedAt(impliedTargets(statement, setting)[0])];
  return [fixedAt(statedStart(statement, setting) ?? setting.spelling.origin), read];
}

/** Gives every row of the table a value that the rows themselves do not have. */
function fillSlot(kernel: RowsKernel, slot: number, value: bigint): void {
  const table = tableOf(kernel);
  for (let at = slot; at < table.length; at += ROW_LENGTH) table[at] = value;
}

/** Rows and columns in place of x and y only turn the board, which changes no distance. */
function loadBoard(
  kernel: RowsKernel,
  { hasOwnBoards }: Statement,
  { board, options }: Setting,
  shape: RowShape,
): void {
  const first = options.oneBased && !hasNames(shape) ? 1n : 0n;
  const isTurned = options.rowColumn && !hasNames(shape);
  const slots = shape.names.includes('n') ? [SLOTS.n, SLOTS.n] : [SLOTS.w, SLOTS.h];
  const [slotX, slotY] = isTurned ? slots.toReversed() : slots;
  if (hasOwnBoards) return kernel.setBoard(FORMULAS.rectangle, first, first, 0n, 0n, slotX, slotY);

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
