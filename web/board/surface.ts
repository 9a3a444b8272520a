// A canvas with a camera, and the small marks that the painters share.
import type { Spot } from '../../src/draw/svg/markup.js';
import type { Camera } from './camera.js';
import { FONT, type Theme } from './theme.js';

export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly theme: Theme;
  /** The pixels of canvas to the left of the window. */
  readonly margin: number;
}

/** On squares of fewer pixels than this, a route is drawn as legs and not as numbered arrows. */
export const LEGIBLE_CELL = 14;
/** On squares of fewer pixels than this, neither the grid nor the colours of the squares are drawn. */
export const SMALLEST_GRID_CELL = 9;
/** Squares of this many pixels get wider grid lines and larger labels. */
export const LARGE_CELL = 56;
/** Squares of this many pixels have room for four digits, and smaller ones for three. */
const FOUR_DIGIT_CELL = 72;

export function mostDigitsOn(cell: number): number {
  return cell < FOUR_DIGIT_CELL ? 3 : 4;
}

export function setFont({ context }: Surface, size: number, weight = 500): void {
  context.font = `${weight} ${Math.round(size)}px ${FONT}`;
}

/** Digits are centred by their own height, which no baseline setting does in every font. */
export function write(surface: Surface, text: string, [x, y]: Spot, size: number, colour: string, weight = 500): void {
  setFont(surface, size, weight);
  surface.context.fillStyle = colour;
  surface.context.fillText(text, x, y + 0.35 * size);
}

/** Writes text on a disc. The disc widens to hold a long text. */
export function badge(
  surface: Surface,
  text: string,
  [x, y]: Spot,
  radius: number,
  fill: string,
  size = radius * 1.15,
): void {
  const { context, theme } = surface;
  setFont(surface, size, 650);
  const width = Math.max(2 * radius, context.measureText(text).width + (text.length > 2 ? radius : 0));
  context.beginPath();
  context.roundRect(x - width / 2, y - radius, width, 2 * radius, radius);
  stroke(surface, theme.casing, 3);
  context.fillStyle = fill;
  context.fill();
  write(surface, text, [x, y], size, theme.casing, 650);
}

export function stroke({ context }: Surface, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

export function circle({ context }: Surface, [x, y]: Spot, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Adds a square's outline to the path. */
export function traceSquare({ context, camera: { cell } }: Surface, [x, y]: Spot, inset: number): void {
  const side = Math.max(cell - 2 * inset, 1.5);
  context.roundRect(x - side / 2, y - side / 2, side, side, cell < LEGIBLE_CELL ? 0 : cell * 0.07);
}

export function faded({ context }: Surface, opacity: number, draw: () => void): void {
  context.save();
  context.globalAlpha *= opacity;
  draw();
  context.restore();
}
