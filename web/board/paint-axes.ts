// The names of files and ranks, beside the board or else along the edge of the window.
import { clip } from '../../src/model/board.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import { floorDivide } from '../../src/math/bigint.js';
import { lastDigits, nearRound, roundStep } from '../numbers.js';
import type { PageScene } from '../state/scene.js';
import { areaInView, boxOf, spotOf } from './camera.js';
import { LEGIBLE_CELL, setFont, write, type Surface } from './surface.js';

export function paintAxes(surface: Surface, { link, spelling }: PageScene): void {
  const { context, camera, theme } = surface;
  const area = clip(link.board, areaInView(camera));
  const [left, top, , height] = boxOf(camera, area);
  const size = camera.cell >= 56 ? 13 : 11;
  const first = spelling.firstLabel;

  for (const axis of [0, 1]) {
    const [low, length] = [area.corner[axis], axis === 0 ? area.width : area.height];
    const label = (value: bigint, step: bigint): string => {
      const name = axis === 0 ? spelling.file(value) : spelling.rank(value);
      if (link.named) return name.length > 6 ? `…${name.slice(-5)}` : name;
      const zeros = String(step).length - 1;
      const rough = zeros > 2 ? `${lastDigits((value + first) / 10n ** BigInt(zeros), 4)}e${zeros}` : undefined;
      return nearRound(value + first) ?? rough ?? lastDigits(value + first, 7);
    };
    const widest = Math.max(label(low, 1n).length, label(low + length, 1n).length);
    const room = (axis === 0 ? 7 * widest : size) + (camera.cell < LEGIBLE_CELL ? 44 : 10);
    const step = roundStep(room / camera.cell);
    for (let value = floorDivide(low + first + step - 1n, step) * step - first; value < low + length; value += step) {
      const [x, y] = spotOf(camera, axis === 0 ? [value, camera.centre[1]] : [camera.centre[0], value]);
      context.textAlign = axis === 0 ? 'center' : 'right';
      if (axis === 0 && x > 8 && x < camera.width - 8) {
        write(surface, label(value, step), [x, Math.min(camera.height, top + height) + 14], size, theme.quiet);
      } else if (axis === 1 && y > 4 && y < camera.height - 4) {
        paintRank(surface, label(value, step), [Math.max(0, left) - 8, y], size);
      }
    }
  }
}

/** A name too long for the margin reaches over the board, or the canvas would cut off its sign. */
function paintRank(surface: Surface, text: string, [x, y]: Spot, size: number): void {
  const { context, theme, margin } = surface;
  setFont(surface, size);
  const right = Math.max(x, 2 - margin + context.measureText(text).width);
  context.fillStyle = theme.ground;
  if (right > x) context.fillRect(x, y - 0.7 * size, right - x + 3, 1.4 * size);
  write(surface, text, [right, y], size, theme.quiet);
}
