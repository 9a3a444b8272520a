// The squares: chequered, shaded by distance, blocked or attacked.
import { clip } from '../../src/model/board.js';
import type { Box } from '../../src/model/box.js';
import type { Point } from '../../src/model/square.js';
import { lastDigits } from '../numbers.js';
import { hatchedIn, type PageScene } from '../state/scene.js';
import { areaInView, boxOf, isInView, isSmall, spotOf } from './camera.js';
import { distanceIn, hidesGaps, levelOf, type VisibleHeat } from './heat.js';
import { paintContours } from './paint-contours.js';
import { faded, LEGIBLE_CELL, setFont, stroke, traceSquare, type Surface } from './surface.js';
import { pixelsOf } from './theme.js';

export const SMALLEST_GRID_CELL = 9;
const [SMALLEST_NUMBERED_CELL, MOST_NUMERALS] = [19, 2600];
const HOLE_PIXELS = 4;
const scratch = document.createElement('canvas');

/** One pixel a square, stretched over the area: far quicker than a rectangle for each. */
export function drawStretched({ context, camera }: Surface, area: Box, image: ImageData, smooth: boolean): void {
  [scratch.width, scratch.height] = [image.width, image.height];
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = smooth;
  context.drawImage(scratch, ...boxOf(camera, area));
}

export function paintSquares(surface: Surface, { link, piece }: PageScene, heat: VisibleHeat | undefined): void {
  const { context, camera, theme } = surface;
  const area = clip(link.board, areaInView(camera));
  const box = boxOf(camera, area);
  if (isSmall(link.board)) return paintTiles(surface, area, heat);
  context.fillStyle = theme.light;
  context.fillRect(...box);
  if (heat) paintHeat(surface, heat);
  if (heat && hidesGaps(heat, piece)) paintHoles(surface, box);
  if (heat && heat.tile.stride > 1n) paintContours(surface, heat);
  if (camera.cell < SMALLEST_GRID_CELL || area.width <= 0n || area.height <= 0n) return;

  const [width, height] = [Number(area.width), Number(area.height)];
  if (!heat) {
    const image = new ImageData(width, height);
    const [pixels, colours] = [new Uint32Array(image.data.buffer), pixelsOf([theme.dark, theme.light])];
    const parity = Number((area.corner[0] + area.corner[1] + area.height - 1n) & 1n);
    for (let i = 0; i < pixels.length; i++) pixels[i] = colours[(parity + (i % width) + Math.floor(i / width)) & 1];
    return drawStretched(surface, area, image, false);
  }
  const gap = camera.cell >= 56 ? 2 : 1;
  context.fillStyle = theme.ground;
  faded(surface, Math.min(1, camera.cell / 50), () => {
    for (let x = 1; x < width; x++)
      context.fillRect(Math.round(box[0] + x * camera.cell - gap / 2), box[1], gap, box[3]);
    for (let y = 1; y < height; y++)
      context.fillRect(box[0], Math.round(box[1] + y * camera.cell - gap / 2), box[2], gap);
  });
}

/** A small board has few enough squares to round the corners of each. */
function paintTiles(surface: Surface, area: Box, heat: VisibleHeat | undefined): void {
  const { context, camera, theme } = surface;
  for (let y = 0n; y < area.height; y++) {
    for (let x = 0n; x < area.width; x++) {
      const moves = heat && distanceIn(heat.tile, [x, y]);
      const plain = (x + y) % 2n === 0n ? theme.dark : theme.light;
      context.fillStyle =
        heat && typeof moves === 'bigint' ? surface.theme.scale.shades[levelOf(Number(moves), heat)].fill : plain;
      context.beginPath();
      traceSquare(surface, spotOf(camera, [x, y]), gapOf(camera.cell));
      context.fill();
    }
  }
}

/** Half the gap between two rounded squares. */
function gapOf(cell: number): number {
  return cell < LEGIBLE_CELL ? -0.25 : Math.max(0.75, cell / 55);
}

function paintHeat(surface: Surface, heat: VisibleHeat): void {
  const { tile, left, right, bottom, top } = heat;
  const { corner, stride } = tile;
  const colours = surface.theme.scale.pixels;
  const image = new ImageData(right - left, top - bottom);
  const pixels = new Uint32Array(image.data.buffer);
  const { moves, width } = tile;
  // `levelOf`, with its division taken out of the loop.
  const [{ least }, perMove] = [heat, 255 / (heat.most - heat.least || 1)];
  for (let row = top - 1, at = 0; row >= bottom; row--) {
    for (let i = row * width + left; i < row * width + right; i++, at++) {
      if (moves[i] >= least) pixels[at] = colours[((moves[i] - least) * perMove + 0.5) | 0];
    }
  }
  const first: Point = [
    corner[0] + BigInt(left) * stride - stride / 2n,
    corner[1] + BigInt(bottom) * stride - stride / 2n,
  ];
  const area = { corner: first, width: BigInt(image.width) * stride, height: BigInt(image.height) * stride };
  drawStretched(surface, area, image, stride > 1n);
}

/** A chequer in the colour of unreached squares, which stands for those that lie between the samples. */
function paintHoles({ context, theme }: Surface, box: [number, number, number, number]): void {
  const pattern = new OffscreenCanvas(2 * HOLE_PIXELS, 2 * HOLE_PIXELS).getContext('2d');
  if (!pattern) return;
  pattern.fillStyle = theme.light;
  for (const corner of [0, HOLE_PIXELS]) pattern.fillRect(corner, corner, HOLE_PIXELS, HOLE_PIXELS);
  context.fillStyle = context.createPattern(pattern.canvas, 'repeat') as CanvasPattern;
  context.fillRect(...box);
}

/** Leaves out the squares that are `covered` by something else. */
export function paintNumerals(surface: Surface, heat: VisibleHeat, covered: readonly Point[]): void {
  const { context, camera } = surface;
  const { cell } = camera;
  const { tile, left, right, bottom, top } = heat;
  const length = Math.min(String(tile.base + BigInt(heat.most)).length, cell < 72 ? 3 : 4);
  const size = Math.min(6.5 + cell * 0.16, 21, (1.3 * cell) / length);
  const isCrowded = cell < SMALLEST_NUMBERED_CELL || camera.width * camera.height > MOST_NUMERALS * cell ** 2;
  if (tile.stride > 1n || isCrowded || size < 9) return;

  const indexOf = ([x, y]: Point): number => Number(y - tile.corner[1]) * tile.width + Number(x - tile.corner[0]);
  const hidden = new Set(covered.filter((square) => isInView(camera, square)).map(indexOf));
  const [firstX, firstY] = spotOf(camera, [tile.corner[0] + BigInt(left), tile.corner[1] + BigInt(bottom)]);
  // Squares are taken a distance at a time, since changing the colour costs more than drawing a numeral.
  const spots = new Map<number, number[]>();
  for (let row = bottom; row < top; row++) {
    for (let column = left; column < right; column++) {
      const moves = tile.moves[row * tile.width + column];
      if (Number.isNaN(moves) || hidden.has(row * tile.width + column)) continue;
      if (!spots.has(moves)) spots.set(moves, []);
      spots.get(moves)?.push(firstX + (column - left) * cell, firstY - (row - bottom) * cell + 0.35 * size);
    }
  }
  setFont(surface, size);
  context.textAlign = 'left';
  for (const [moves, list] of spots) {
    const text = lastDigits(tile.base + BigInt(moves), length);
    const half = context.measureText(text).width / 2;
    context.fillStyle = surface.theme.scale.shades[levelOf(moves, heat)].ink;
    for (let i = 0; i < list.length; i += 2)
      context.fillText(text, Math.round(list[i] - half), Math.round(list[i + 1]));
  }
  context.textAlign = 'center';
}

export function paintObstacles(surface: Surface, scene: PageScene): void {
  const { link, others } = scene;
  const { context, camera, theme } = surface;
  const { cell } = camera;
  context.beginPath();
  for (const { square } of others) traceSquare(surface, spotOf(camera, square), gapOf(cell));
  context.fillStyle = theme.underPiece;
  context.fill();
  for (const square of hatchedIn(scene)) {
    const [x, y] = spotOf(camera, square);
    context.save();
    context.beginPath();
    traceSquare(surface, [x, y], gapOf(cell));
    context.clip();
    context.fillStyle = theme.attacked;
    if (link.safe) faded(surface, 0.1, () => context.fill());
    context.beginPath();
    for (let i = -6; i <= 6; i++) {
      context.moveTo(x - cell / 2 + (i * cell) / 6, y + cell / 2);
      context.lineTo(x + cell / 2 + (i * cell) / 6, y - cell / 2);
    }
    faded(surface, link.safe ? 0.4 : 0.55, () => stroke(surface, theme.attacked, 1.25));
    context.restore();
  }
  context.fillStyle = theme.blocked;
  for (const square of link.blocked) {
    if (!isInView(camera, square, cell)) continue;
    context.beginPath();
    traceSquare(surface, spotOf(camera, square), gapOf(cell));

    context.fill();
  }
}
