// Lines of equal distance on a sampled heat map, by marching squares. For the knight they are octagons.
import { roundStep } from '../numbers.js';
import { spotOf } from './camera.js';
import type { VisibleHeat } from './heat.js';
import { faded, stroke, type Surface } from './surface.js';

const MOST_LINES = 14;

/** The corners of a cell of four samples, in order round it. The first comes again at the end. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
] as const;

export function paintContours(surface: Surface, heat: VisibleHeat): void {
  const { context, camera } = surface;
  const { tile, left, right, bottom, top, least, most } = heat;
  // The lines lie on the multiples of `step` moves.
  // A height is a distance in units of `step`, so a line has a whole height.
  const step = roundStep((most - least) / MOST_LINES);
  const movesPerLine = Number(step);
  const basePastLine = Number(tile.base % step);
  const heightAt = (column: number, row: number): number =>
    (tile.moves[row * tile.width + column] + basePastLine) / movesPerLine;
  const [originX, originY] = spotOf(camera, tile.corner);
  const pixelsPerSample = Number(tile.stride) * camera.cell;

  const heights = new Float64Array(5);
  context.beginPath();
  for (let row = bottom; row < top - 1; row++) {
    for (let column = left; column < right - 1; column++) {
      for (let i = 0; i < 5; i++) heights[i] = heightAt(column + CORNERS[i][0], row + CORNERS[i][1]);
      // Beside a square that is not reached, the level is NaN and nothing is below it.
      const level = Math.floor(Math.max(heights[0], heights[1], heights[2], heights[3]));
      let crossings = 0;
      for (let side = 0; side < 4; side++) {
        const start = heights[side];
        const end = heights[side + 1];
        const isCrossed = start < level !== end < level;
        if (!isCrossed) continue;
        const share = (level - start) / (end - start);
        const dx = CORNERS[side][0] * (1 - share) + CORNERS[side + 1][0] * share;
        const dy = CORNERS[side][1] * (1 - share) + CORNERS[side + 1][1] * share;
        const x = originX + (column + dx) * pixelsPerSample;
        const y = originY - (row + dy) * pixelsPerSample;
        if (crossings % 2 === 0) context.moveTo(x, y);
        else context.lineTo(x, y);
        crossings++;
      }
    }
  }
  faded(surface, 0.2, () => stroke(surface, surface.theme.ink, 1));
}
