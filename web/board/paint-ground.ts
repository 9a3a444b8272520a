// The squares: chequered, shaded by distance, blocked or attacked.
import { clip } from '../../src/model/board.js';
import type { Box } from '../../src/model/box.js';
import type { Point } from '../../src/model/square.js';
import { lastDigits } from '../numbers.js';
import { hatchedIn, type PageScene } from '../state/scene.js';
import { areaInView, boxOf, isInView, isSmall, spotOf, type PixelBox } from './camera.js';
import { distanceIn, hidesGaps, levelOf, type VisibleHeat } from './heat.js';
import { paintContours } from './paint-contours.js';
import {
  faded,
  LARGE_CELL,
  LEGIBLE_CELL,
  mostDigitsOn,
  setFont,
  SMALLEST_GRID_CELL,
  stroke,
  traceSquare,
  type Surface,
} from './surface.js';
import { pixelsOf, TOP_LEVEL } from './theme.js';

/** A square of fewer pixels, or a smaller font, is too small for a distance to be read on it. */
const SMALLEST_NUMBERED_CELL = 19;
const SMALLEST_FONT = 9;
/** A window of more squares shows no distances on them, which bounds the time of a frame. */
const MOST_NUMERALS = 2600;
const HOLE_PIXELS = 4;
const scratch = document.createElement('canvas');

/** Stretches an image of one pixel a square over the area. That is far quicker than a rectangle for each square. */
export function drawStretched({ context, camera }: Surface, area: Box, image: ImageData, smooth: boolean): void {
  scratch.width = image.width;
  scratch.height = image.height;
  scratch.getContext('2d')?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = smooth;
  context.drawImage(scratch, ...boxOf(camera, area));
}

export function paintSquares(surface: Surface, { link, piece }: PageScene, heat: VisibleHeat | undefined): void {
  const { context, camera, theme } = surface;
  const area = clip(link.board, areaInView(camera));
  const box = boxOf(camera, area);
  if (isSmall(link.board)) return paintRoundedSquares(surface, area, heat);
  context.fillStyle = theme.light;
  context.fillRect(...box);
  if (heat) {
    paintHeat(surface, heat);
    if (hidesGaps(heat, piece)) paintHoles(surface, box);
    if (heat.tile.stride > 1n) paintContours(surface, heat);
  }
  const isBoardInView = area.width > 0n && area.height > 0n;
  if (camera.cell < SMALLEST_GRID_CELL || !isBoardInView) return;
  if (heat) paintGrid(surface, area);
  else paintChequer(surface, area);
}

function paintChequer(surface: Surface, area: Box): void {
  const { theme } = surface;
  const width = Number(area.width);
  const image = new ImageData(width, Number(area.height));
  const pixels = new Uint32Array(image.data.buffer);
  const colours = pixelsOf([theme.dark, theme.light]);
  const topLeftParity = Number((area.corner[0] + area.corner[1] + area.height - 1n) & 1n);
  for (let i = 0; i < pixels.length; i++) {
    const column = i % width;
    const row = Math.floor(i / width);
    pixels[i] = colours[(topLeftParity + column + row) & 1];
  }
  drawStretched(surface, area, image, false);
}

function paintGrid(surface: Surface, area: Box): void {
  const { context, camera, theme } = surface;
  const { cell } = camera;
  const [left, top, width, height] = boxOf(camera, area);
  const columns = Number(area.width);
  const rows = Number(area.height);
  const line = cell >= LARGE_CELL ? 2 : 1;
  context.fillStyle = theme.ground;
  faded(surface, Math.min(1, cell / 50), () => {
    for (let x = 1; x < columns; x++) context.fillRect(Math.round(left + x * cell - line / 2), top, line, height);
    for (let y = 1; y < rows; y++) context.fillRect(left, Math.round(top + y * cell - line / 2), width, line);
  });
}

/** A small board has few enough squares to round the corners of each. */
function paintRoundedSquares(surface: Surface, area: Box, heat: VisibleHeat | undefined): void {
  const { context, camera, theme } = surface;
  for (let y = 0n; y < area.height; y++) {
    for (let x = 0n; x < area.width; x++) {
      const moves = heat && distanceIn(heat.tile, [x, y]);
      const plain = (x + y) % 2n === 0n ? theme.dark : theme.light;
      const isReached = heat !== undefined && typeof moves === 'bigint';
      context.fillStyle = isReached ? theme.scale.shades[levelOf(Number(moves), heat)].fill : plain;
      context.beginPath();
      traceSquare(surface, spotOf(camera, [x, y]), gapOf(camera.cell));
      context.fill();
    }
  }
}

/** Half the gap between two rounded squares. Very small squares overlap a little, so that no seam shows. */
function gapOf(cell: number): number {
  return cell < LEGIBLE_CELL ? -0.25 : Math.max(0.75, cell / 55);
}

function paintHeat(surface: Surface, heat: VisibleHeat): void {
  const { tile, left, right, bottom, top, least, most } = heat;
  const { corner, stride, moves, width } = tile;
  const colours = surface.theme.scale.pixels;
  const image = new ImageData(right - left, top - bottom);
  const pixels = new Uint32Array(image.data.buffer);
  // The loop does what `levelOf` does, with the division taken out of it.
  const levelsPerMove = TOP_LEVEL / (most - least || 1);
  for (let row = top - 1, pixel = 0; row >= bottom; row--) {
    for (let i = row * width + left; i < row * width + right; i++, pixel++) {
      // A square that is not reached is NaN, fails this test, and stays transparent.
      if (moves[i] >= least) pixels[pixel] = colours[((moves[i] - least) * levelsPerMove + 0.5) | 0];
    }
  }
  // Each sample colours the block of squares that has the sample in its middle.
  const first: Point = [
    corner[0] + BigInt(left) * stride - stride / 2n,
    corner[1] + BigInt(bottom) * stride - stride / 2n,
  ];
  const area = { corner: first, width: BigInt(image.width) * stride, height: BigInt(image.height) * stride };
  drawStretched(surface, area, image, stride > 1n);
}

/** Lays a fine chequer over the heat map. It stands for the unreachable squares that lie between the samples. */
function paintHoles({ context, theme }: Surface, box: PixelBox): void {
  const pattern = new OffscreenCanvas(2 * HOLE_PIXELS, 2 * HOLE_PIXELS).getContext('2d');
  if (!pattern) return;
  pattern.fillStyle = theme.light;
  for (const corner of [0, HOLE_PIXELS]) pattern.fillRect(corner, corner, HOLE_PIXELS, HOLE_PIXELS);
  context.fillStyle = context.createPattern(pattern.canvas, 'repeat') as CanvasPattern;
  context.fillRect(...box);
}

/** Writes its distance on each square, but for the squares that are `covered` by another mark. */
export function paintNumerals(surface: Surface, heat: VisibleHeat, covered: readonly Point[]): void {
  const { context, camera } = surface;
  const { cell } = camera;
  const { tile, left, right, bottom, top } = heat;
  const digits = Math.min(String(tile.base + BigInt(heat.most)).length, mostDigitsOn(cell));
  const fontSize = Math.min(6.5 + cell * 0.16, 21, (1.3 * cell) / digits);
  const isSampled = tile.stride > 1n;
  const isTooSmall = cell < SMALLEST_NUMBERED_CELL || fontSize < SMALLEST_FONT;
  const isCrowded = camera.width * camera.height > MOST_NUMERALS * cell ** 2;
  if (isSampled || isTooSmall || isCrowded) return;

  const indexOf = ([x, y]: Point): number => Number(y - tile.corner[1]) * tile.width + Number(x - tile.corner[0]);
  const hidden = new Set(covered.filter((square) => isInView(camera, square)).map(indexOf));
  const [firstX, firstY] = spotOf(camera, [tile.corner[0] + BigInt(left), tile.corner[1] + BigInt(bottom)]);
  // The squares are grouped by distance, since changing the colour costs more than drawing a numeral. Each list holds
  // x and y in turn.
  const spotsByMoves = new Map<number, number[]>();
  for (let row = bottom; row < top; row++) {
    for (let column = left; column < right; column++) {
      const index = row * tile.width + column;
      const moves = tile.moves[index];
      if (Number.isNaN(moves) || hidden.has(index)) continue;
      const x = firstX + (column - left) * cell;
      const baseline = firstY - (row - bottom) * cell + 0.35 * fontSize;
      if (!spotsByMoves.has(moves)) spotsByMoves.set(moves, []);
      spotsByMoves.get(moves)?.push(x, baseline);
    }
  }
  setFont(surface, fontSize);
  context.textAlign = 'left';
  for (const [moves, spots] of spotsByMoves) {
    const text = lastDigits(tile.base + BigInt(moves), digits);
    const halfWidth = context.measureText(text).width / 2;
    context.fillStyle = surface.theme.scale.shades[levelOf(moves, heat)].ink;
    for (let i = 0; i < spots.length; i += 2) {
      context.fillText(text, Math.round(spots[i] - halfWidth), Math.round(spots[i + 1]));
    }
  }
  context.textAlign = 'center';
}

/** The squares under chess pieces, the attacked squares and the blocked squares. */
export function paintObstacles(surface: Surface, scene: PageScene): void {
  const { link, others } = scene;
  const { context, camera, theme } = surface;
  const { cell } = camera;
  context.beginPath();
  for (const { square } of others) traceSquare(surface, spotOf(camera, square), gapOf(cell));
  context.fillStyle = theme.underPiece;
  context.fill();

  for (const square of hatchedIn(scene)) paintHatching(surface, square, link.safe);

  context.fillStyle = theme.blocked;
  for (const square of link.blocked) {
    if (!isInView(camera, square, cell)) continue;
    context.beginPath();
    traceSquare(surface, spotOf(camera, square), gapOf(cell));
    context.fill();
  }
}

/** Hatches an attacked square. The square is also tinted if routes must keep off it. */
function paintHatching(surface: Surface, square: Point, isAvoided: boolean): void {
  const { context, camera, theme } = surface;
  const { cell } = camera;
  const [x, y] = spotOf(camera, square);
  context.save();
  context.beginPath();
  traceSquare(surface, [x, y], gapOf(cell));
  context.clip();
  context.fillStyle = theme.attacked;
  if (isAvoided) faded(surface, 0.1, () => context.fill());
  context.beginPath();
  for (let i = -6; i <= 6; i++) {
    context.moveTo(x - cell / 2 + (i * cell) / 6, y + cell / 2);
    context.lineTo(x + cell / 2 + (i * cell) / 6, y - cell / 2);
  }
  faded(surface, isAvoided ? 0.4 : 0.55, () => stroke(surface, theme.attacked, 1.25));
  context.restore();
}
