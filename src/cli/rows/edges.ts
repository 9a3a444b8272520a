// Turns the infinite board's distances into those of any open board, so that the kernel can serve them all.
import type { Point } from '../../model/square.js';
import type { Setting } from '../setting.js';

/** Only squares within 3 of each other in x and y can be exceptions, and those are at most this many moves apart. */
const NEAR = 4;

/** Corrects `answers` in place. False if some row may be off the board or unreachable, and so needs a closer look. */
export function mindEdges(setting: Setting, [x1, y1, x2, y2]: readonly Int32Array[], answers: Uint32Array): boolean {
  const { board } = setting;
  // Counting from 1 moves both squares alike.
  if (board === 'infinite') return true;
  const [width, height] = typeof board === 'string' ? [Infinity, Infinity] : board.map(Number);
  if (Math.min(width, height) < 3 || Math.max(width, height) === 3) return false;

  const first = setting.oneBased ? 1 : 0;
  const left = board === 'half-plane' ? -Infinity : first;
  const isOn = (x: number, y: number): boolean => x >= left && y >= first && x < width + first && y < height + first;
  const pointAt = (x: number, y: number): Point => [BigInt(x - first), BigInt(y - first)];
  for (let i = 0; i < answers.length; i++) {
    if (!isOn(x1[i], y1[i]) || !isOn(x2[i], y2[i])) return false;
    if (answers[i] > NEAR) continue;
    const [from, to] = [pointAt(x1[i], y1[i]), pointAt(x2[i], y2[i])];
    answers[i] = Number(setting.sceneFor(from, [to]).solver.distance(from, to));
  }
  return true;
}
