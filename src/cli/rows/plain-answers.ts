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

/**
 * Answers the rows of the kernel's table from `first` up to `end`. It stops early at a row that the kernel cannot
 * answer, or when its text is full, and says where. The next call overwrites the text.
 */
export type PlainAnswers = (first: number, end: number, caseNumber: number) => { text: Uint8Array; stoppedAt: number };

/** Sets up the kernel for rows of this shape. Undefined if the general path must answer them one by one. */
export function plainAnswers(
  kernel: RowsKernel,
  statement: Statement,
  setting: Setting,
  shape: RowShape,
): PlainAnswers | undefined {
  if (!suitsKernel(statement, setting, shape)) return undefined;
  const ends = endsOf(statement, setting, shape);
  for (const { slot, fixed } of ends) {
    if (!fixed) continue;
    // The kernel works in coordinates as the rows write them.
    const [x, y] = hasNames(shape) ? fixed : setting.json(fixed).map(BigInt);
    if (!fits(x) || !fits(y)) return undefined;
    fillSlot(kernel, slot, x);
    fillSlot(kernel, slot + 1, y);
  }
  if (!loadTemplates(kernel, templatesOf(statement, setting, shape, ends))) return undefined;
  loadBoard(kernel, statement, setting, shape);

  const printed = new Uint8Array(kernel.memory.buffer, kernel.PRINTED.value);
  return (first, end, caseNumber) => {
    const answeredUpTo = kernel.answer(first, end);
    const stoppedAt = kernel.print(first, answeredUpTo, BigInt(caseNumber));
    return { text: printed.subarray(0, kernel.printedLength.value), stoppedAt };
  };
}

function suitsKernel({ asked, from, to, hasOwnBoards }: Statement, setting: Setting, shape: RowShape): boolean {
  const asksDistance = [...asked.keys()].every((name) => name === 'distance' || name === 'even');
  const isOpenKnight = setting.isOpenKnight && !shape.names.includes('a');
  const isSpelledAsRead = setting.spelling.named === hasNames(shape);
  // The far corner depends on the board's size, and so does the row of a named square. That size must then be the same
  // for all rows, and must fit the kernel's integers.
  const hasAnyName = hasNames(shape) || [from, to].some((square) => typeof square === 'object' && square.named);
  const needsBoardSize = to === 'corner' || (setting.options.rowColumn && hasAnyName);
  const knowsBoardSize = !hasOwnBoards && setting.json([0n, 0n]).map(BigInt).every(fits);
  return asksDistance && isOpenKnight && isSpelledAsRead && (!needsBoardSize || knowsBoardSize);
}

function fits(coordinate: bigint): boolean {
  return abs(coordinate) <= LARGEST;
}

/**
 * The start and the target. A distance is the same both ways, so an end that is fixed takes whichever slots are left.
 */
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

/**
 * Tells the kernel the formula and the bounds of the board, in coordinates as the rows write them. Rows and columns in
 * place of x and y only turn the board, which changes no distance.
 */
function loadBoard(
  kernel: RowsKernel,
  { hasOwnBoards }: Statement,
  { board, options }: Setting,
  shape: RowShape,
): void {
  const least = options.oneBased && !hasNames(shape) ? 1n : 0n;
  const isTurned = options.rowColumn && !hasNames(shape);
  const slots = shape.names.includes('n') ? [SLOTS.n, SLOTS.n] : [SLOTS.w, SLOTS.h];
  const [slotX, slotY] = isTurned ? slots.toReversed() : slots;
  if (hasOwnBoards) return kernel.setBoard(FORMULAS.rectangle, least, least, 0n, 0n, slotX, slotY);

  if (typeof board === 'string') {
    // An unbounded board is cut off where the kernel's integers end. A row beyond that takes the general path.
    const leastX = board === 'quadrant' ? least : -LARGEST;
    const leastY = board === 'infinite' ? -LARGEST : least;
    fillSlot(kernel, slotX, LARGEST + 1n - leastX);
    fillSlot(kernel, slotY, LARGEST + 1n - leastY);
    const formula = board === 'quadrant' ? FORMULAS.quadrant : FORMULAS.plane;
    return kernel.setBoard(formula, leastX, leastY, 0n, 0n, slotX, slotY);
  }
  // A side that is too long for the kernel is shortened, and rows within a margin of the new edge go the general way.
  // An edge that is well clear of both squares changes no distance, as the claim `farEdges` proves.
  const sides = isTurned ? board.toReversed() : board;
  const [marginX, marginY] = sides.map((side) => (side > LARGEST ? SPARE : 0n));
  fillSlot(kernel, slotX, min(sides[0], LARGEST));
  fillSlot(kernel, slotY, min(sides[1], LARGEST));
  kernel.setBoard(FORMULAS.rectangle, least, least, marginX, marginY, slotX, slotY);
}
