// The squares: chequered, shaded by distance, blocked or attacked.
import { clip, type Area } from '../../src/board.js';
import type { Point } from '../../src/square.js';
import { lastDigits } from '../numbers.js';
import type { Scene } from '../state/scene.js';
import { areaInView, boxOf, isInView, spotOf } from './camera.js';
import { levelOf, SHADES, type Shown } from './heat.js';
import { faded, LEGIBLE_CELL, setFont, stroke, traceSquare, type Pen } from './pen.js';

const SMALLEST_GRID_CELL = 9;
const scratch = document.createElement('canvas');

/** Colours as the 32-bit pixels of an ImageData, in the machine's own byte order. */
function pixelsOf(colours: readonly string[]): Uint32Array {
  const bytes = colours.flatMap((colour) => [...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)), 255]);
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}

const HEAT_PIXELS = pixelsOf(SHADES.map(({ fill }) => fill));

/** One pixel a square, stretched over the area: far quicker than a rectangle for each. */
function stretch({ context, camera }: Pen, area: Area, image: ImageData, smooth: boolean): void {
  [scratch.width, scratch.height] = [image.width, image.height];
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = smooth;
  context.drawImage(scratch, ...boxOf(camera, area));
}

export function paintSquares(pen: Pen, { link }: Scene, heat: Shown | undefined, isMuted: boolean): void {
  const { context, camera, theme } = pen;
  const area = clip(link.board, areaInView(camera));
  const box = boxOf(camera, area);
  context.fillStyle = theme.light;
  context.fillRect(...box);
  if (heat) faded(pen, isMuted ? 0.3 : theme.heatOpacity, () => paintHeat(pen, heat));
  if (camera.cell < SMALLEST_GRID_CELL || area.width <= 0n || area.height <= 0n) return;

  const [width, height] = [Number(area.width), Number(area.height)];
  if (!heat) {
    const image = new ImageData(width, height);
    const [pixels, colours] = [new Uint32Array(image.data.buffer), pixelsOf([theme.dark, theme.light])];
    const parity = Number((area.corner[0] + area.corner[1] + area.height - 1n) & 1n);
    for (let i = 0; i < pixels.length; i++) pixels[i] = colours[(parity + (i % width) + Math.floor(i / width)) & 1];
    return stretch(pen, area, image, false);
  }
  const gap = camera.cell >= 56 ? 2 : 1;
  context.fillStyle = theme.ground;
  faded(pen, Math.min(1, camera.cell / 50), () => {
    for (let x = 1; x < width; x++)
      context.fillRect(Math.round(box[0] + x * camera.cell - gap / 2), box[1], gap, box[3]);
    for (let y = 1; y < height; y++)
      context.fillRect(box[0], Math.round(box[1] + y * camera.cell - gap / 2), box[2], gap);
  });
}

function paintHeat(pen: Pen, heat: Shown): void {
  const { tile, left, right, bottom, top } = heat;
  const { corner, stride } = tile;
  const image = new ImageData(right - left, top - bottom);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = top - 1, at = 0; row >= bottom; row--) {
    for (let column = left; column < right; column++, at++) {
      const moves = tile.moves[row * tile.width + column];
      if (!Number.isNaN(moves)) pixels[at] = HEAT_PIXELS[levelOf(moves, heat)];
    }
  }
  const first: Point = [
    corner[0] + BigInt(left) * stride - stride / 2n,
    corner[1] + BigInt(bottom) * stride - stride / 2n,
  ];
  const area = { corner: first, width: BigInt(image.width) * stride, height: BigInt(image.height) * stride };
  stretch(pen, area, image, stride > 1n);
}

/** Leaves out the squares that are `covered` by something else. */
export function paintNumerals(pen: Pen, heat: Shown, covered: readonly Point[]): void {
  const { context, camera } = pen;
  const { cell } = camera;
  const { tile, left, right, bottom, top } = heat;
  const length = Math.min(String(tile.base + BigInt(heat.most)).length, cell < 44 ? 3 : 4);
  const size = Math.min(6 + cell * 0.17, 21, (1.4 * cell) / length);
  if (tile.stride > 1n || cell < LEGIBLE_CELL + 5 || size < 9) return;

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
  setFont(pen, size);
  faded(pen, 0.8, () => {
    for (const [moves, list] of spots) {
      const text = lastDigits(tile.base + BigInt(moves), length);
      context.fillStyle = SHADES[levelOf(moves, heat)].ink;
      for (let i = 0; i < list.length; i += 2) context.fillText(text, list[i], list[i + 1]);
    }
  });
}

export function paintObstacles(pen: Pen, { link, attacked }: Scene): void {
  const { context, camera, theme } = pen;
  const { cell } = camera;
  for (const square of attacked) {
    const [x, y] = spotOf(camera, square);
    context.save();
    context.beginPath();
    context.rect(x - cell / 2, y - cell / 2, cell, cell);
    context.clip();
    context.fillStyle = theme.attacked;
    if (link.safe) faded(pen, 0.1, () => context.fill());
    context.beginPath();
    for (let i = -6; i <= 6; i++) {
      context.moveTo(x - cell / 2 + (i * cell) / 6, y + cell / 2);
      context.lineTo(x + cell / 2 + (i * cell) / 6, y - cell / 2);
    }
    faded(pen, 0.4, () => stroke(pen, theme.attacked, 1.25));
    context.restore();
  }
  context.fillStyle = theme.blocked;
  for (const square of link.blocked) {
    if (!isInView(camera, square, cell)) continue;
    context.beginPath();
    traceSquare(pen, spotOf(camera, square), cell < LEGIBLE_CELL ? -0.25 : 1);
    context.fill();
  }
}
