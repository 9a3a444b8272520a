// Lines of equal distance on a sampled heat map, by marching squares. For the knight they are octagons.
import { roundStep } from '../numbers.js';
import { spotOf } from './camera.js';
import type { VisibleHeat } from './heat.js';
import { faded, stroke, type Surface } from './surface.js';

const MOST_LINES = 14;

/** Round a cell of four samples, and back to the first. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
] as const;

export function paintContours(surface: Surface, { tile, left, right, bottom, top, least, most }: VisibleHeat): void {
  const { context, camera } = surface;
  const step = roundStep((most - least) / MOST_LINES);
  // In units of the gap between two lines, which lie on round distances.
  const [gap, lead] = [Number(step), Number(tile.base % step)];
  const heightAt = (column: number, row: number): number => (tile.moves[row * tile.width + column] + lead) / gap;
  const [originX, originY] = spotOf(camera, tile.corner);
  const pitch = Number(tile.stride) * camera.cell;

  const heights = new Float64Array(5);
  context.beginPath();
  for (let row = bottom; row < top - 1; row++) {
    for (let column = left; column < right - 1; column++) {
      for (let i = 0; i < 5; i++) heights[i] = heightAt(column + CORNERS[i][0], row + CORNERS[i][1]);
      const level = Math.floor(Math.max(heights[0], heights[1], heights[2], heights[3]));
      for (let side = 0, crossings = 0; side < 4; side++) {
        const [start, end] = [heights[side], heights[side + 1]];
        // Beside a square that is not reached, the level is NaN and nothing is below it.
        if (start < level === end < level) continue;
        const share = (level - start) / (end - start);
        const [x, y] = [0, 1].map((axis) => CORNERS[side][axis] * (1 - share) + CORNERS[side + 1][axis] * share);
        context[crossings++ % 2 === 0 ? 'moveTo' : 'lineTo'](
          originX + (column + x) * pitch,
          originY - (row + y) * pitch,
        );
      }
    }
  }
  faded(surface, 0.2, () => stroke(surface, surface.theme.ink, 1));
}
