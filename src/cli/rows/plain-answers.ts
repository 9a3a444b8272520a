// Answers many plain rows at once, for the knight on a board without obstacles.
import { distances } from '../../api/distances.js';
import type { Point } from '../../model/square.js';
import type { Setting } from '../input/setting.js';
import type { RowsKernel } from './kernel.js';
import type { PlainRows } from './row.js';

/** Only squares within 3 of each other in x and y can be exceptions, and those are at most this many moves apart. */
const NEAR = 4;

/** The function gives the text to print, or undefined if the rows must be answered one by one. */
export function plainAnswers(
  kernel: RowsKernel,
  setting: Setting,
  start: Point,
  even: boolean,
): (rows: PlainRows) => Buffer | undefined {
  const written = setting.json(start).map(Number);
  const fits = written.every((value) => value === (value | 0));
  const starts = fits ? written.map((value) => new Int32Array(kernel.MOST_ROWS.value).fill(value)) : [];
  return ({ length, columns }) => {
    // The distance is the same both ways, so the start may come second.
    const [x1, y1, x2, y2] = [...columns, ...starts.map((column) => column.subarray(0, length))];
    if (!x2) return undefined;
    const { buffer } = kernel.memory;
    const answers = distances(x1, y1, x2, y2, new Uint32Array(buffer, kernel.ANSWERS.value, length));
    if (!mindEdges(setting, [x1, y1, x2, y2], answers)) return undefined;
    return Buffer.from(buffer, kernel.PRINTED.value, even ? kernel.printEven(length) : kernel.print(length));
  };
}

/** Corrects the infinite board's `answers` in place. False if some row may be off the board or unreachable. */
function mindEdges(setting: Setting, [x1, y1, x2, y2]: readonly Int32Array[], answers: Uint32Array): boolean {
  const { board } = setting;
  // Counting from 1 moves both squares alike.
  if (board === 'infinite') return true;
  const sides = typeof board === 'string' ? [Infinity, Infinity] : board.map(Number);
  const [width, height] = setting.options.rowColumn ? sides.reverse() : sides;
  if (Math.min(width, height) < 3 || Math.max(width, height) === 3) return false;

  const first = setting.options.oneBased ? 1 : 0;
  const left = board === 'half-plane' ? -Infinity : first;
  const isOn = (x: number, y: number): boolean => x >= left && y >= first && x < width + first && y < height + first;
  const pointAt = (x: number, y: number): Point =>
    setting.spelling.read({ point: [BigInt(x), BigInt(y)], named: false });
  for (let i = 0; i < answers.length; i++) {
    if (!isOn(x1[i], y1[i]) || !isOn(x2[i], y2[i])) return false;
    if (answers[i] > NEAR) continue;
    const [from, to] = [pointAt(x1[i], y1[i]), pointAt(x2[i], y2[i])];
    answers[i] = Number(setting.sceneFor(from, [to]).solver.distance(from, to));
  }
  return true;
}
