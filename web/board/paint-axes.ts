// The names of files and ranks, beside the board or else along the edge of the window.
import { clip } from '../../src/model/board.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import { floorDivide } from '../../src/math/bigint.js';
import { lastDigits, nearRound, roundStep } from '../numbers.js';
import type { PageScene } from '../state/scene.js';
import { areaInView, boxOf, spotOf } from './camera.js';
import { LARGE_CELL, LEGIBLE_CELL, setFont, write, type Surface } from './surface.js';

/** A longer name of a file or rank is cut to its last characters. */
const LONGEST_NAME = 6;

export function paintAxes(surface: Surface, scene: PageScene): void {
  const { context, camera, theme } = surface;
  const area = clip(scene.link.board, areaInView(camera));
  const [left, top, , height] = boxOf(camera, area);
  const fontSize = camera.cell >= LARGE_CELL ? 13 : 11;
  const gap = camera.cell < LEGIBLE_CELL ? 44 : 10;
  const { firstLabel } = scene.spelling;

  for (const axis of [0, 1]) {
    const low = area.corner[axis];
    const end = low + (axis === 0 ? area.width : area.height);
    const longestLabel = Math.max(labelOf(scene, axis, low, 1n).length, labelOf(scene, axis, end, 1n).length);
    const labelPixels = axis === 0 ? 7 * longestLabel : fontSize;
    const step = roundStep((labelPixels + gap) / camera.cell);
    // The labels are multiples of the step as the user reads them, also where coordinates count from 1.
    const firstValue = floorDivide(low + firstLabel + step - 1n, step) * step - firstLabel;
    context.textAlign = axis === 0 ? 'center' : 'right';
    for (let value = firstValue; value < end; value += step) {
      const label = labelOf(scene, axis, value, step);
      if (axis === 0) {
        const [x] = spotOf(camera, [value, camera.centre[1]]);
        const isClearOfCorners = x > 8 && x < camera.width - 8;
        const y = Math.min(camera.height, top + height) + 14;
        if (isClearOfCorners) write(surface, label, [x, y], fontSize, theme.quiet);
      } else {
        const [, y] = spotOf(camera, [camera.centre[0], value]);
        const isClearOfCorners = y > 4 && y < camera.height - 4;
        const x = Math.max(0, left) - 8;
        if (isClearOfCorners) paintRank(surface, label, [x, y], fontSize);
      }
    }
  }
}

/** A short label for a file or rank. It keeps the digits in which labels that are `step` apart differ. */
function labelOf({ link, spelling }: PageScene, axis: number, value: bigint, step: bigint): string {
  if (link.named) {
    const name = axis === 0 ? spelling.file(value) : spelling.rank(value);
    return name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name;
  }
  const coordinate = value + spelling.firstLabel;
  const short = nearRound(coordinate);
  if (short !== undefined) return short;
  if (step < 1000n) return lastDigits(coordinate, 7);
  const zeros = String(step).length - 1;
  return `${lastDigits(coordinate / 10n ** BigInt(zeros), 4)}e${zeros}`;
}

/** A label that is too long for the margin reaches over the board. Otherwise the canvas would cut off its sign. */
function paintRank(surface: Surface, text: string, [x, y]: Spot, size: number): void {
  const { context, theme, margin } = surface;
  setFont(surface, size);
  const right = Math.max(x, 2 - margin + context.measureText(text).width);
  context.fillStyle = theme.ground;
  if (right > x) context.fillRect(x, y - 0.7 * size, right - x + 3, 1.4 * size);
  write(surface, text, [right, y], size, theme.quiet);
}
