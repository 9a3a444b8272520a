// The piece that moves, what hinders it, and the chess pieces that stand still.
import type { Side } from '../../src/chess/fen.js';
import { OUTLINE_STROKE, OUTLINES, PIECE_COLOURS, type Outline } from '../../src/draw/outlines.js';
import type { Spot } from '../../src/draw/svg/markup.js';
import { isKnight } from '../../src/model/piece.js';
import type { Rule } from '../../src/model/rule.js';
import type { Point } from '../../src/model/square.js';
import type { Step } from '../../src/model/step.js';
import type { PageScene } from '../state/scene.js';
import { isInView, spotOf } from './camera.js';
import type { Hindrance } from '../reasons/hindrances.js';
import { circle, faded, LEGIBLE_CELL, stroke, type Surface } from './surface.js';

/** The piece that moves. */
export interface Mover {
  readonly square: Point;
  /** Present while the piece hops to `square`. The share of the way that is left falls from 1 to 0. */
  readonly hop?: { readonly from: Point; readonly shareLeft: number };
}

interface Glyph extends Outline {
  /** As in xiangqi, whose pieces are round counters. */
  readonly isOnDisc?: boolean;
  /** As in problem diagrams. */
  readonly isUpsideDown?: boolean;
}

/** More rules than this could not be told apart within one square. */
const MOST_RULES_DRAWN = 48;

const GLYPHS: Record<string, Glyph | undefined> = {
  ...OUTLINES,
  horse: { ...OUTLINES.knight, isOnDisc: true },
  nightrider: { ...OUTLINES.knight, isUpsideDown: true },
  elephant: {
    body:
      'M50 22c-6 0-10 1-13 4-4-5-9-6-14-4-10 4-13 14-10 24s10 16 20 12c2 4 6 6 10 8v10c0 8 5 12 12 12 6 0 10-4 11-10' +
      'l-6-2c-1 4-3 4-3 0V66c4-2 8-4 10-8 10 4 17-2 20-12s0-20-10-24c-5-2-10-1-14 4-3-3-7-4-13-4Z',
    detail: 'M35 31c-3 7-4 14-2 21M65 31c3 7 4 14 2 21M42 42v2M58 42v2M47 59h6M47 66h6',
    isOnDisc: true,
  },
};

export function paintMover(surface: Surface, scene: PageScene, { square, hop }: Mover, isLifted: boolean): void {
  const { context, camera, theme } = surface;
  if (!isInView(camera, square, 4 * camera.cell + 20)) return;
  const end = spotOf(camera, square);
  const start = spotOf(camera, hop?.from ?? square);
  const shareLeft = hop?.shareLeft ?? 0;
  const height = Math.sin(Math.PI * shareLeft) + (isLifted ? 0.5 : 0);
  const spot: Spot = [
    end[0] + (start[0] - end[0]) * shareLeft,
    end[1] + (start[1] - end[1]) * shareLeft - height * 0.14 * camera.cell,
  ];
  const size = Math.max(26, camera.cell) * (1 + 0.15 * height);
  const name = isKnight(scene.piece) ? 'knight' : scene.link.piece;
  const glyph = typeof name === 'string' ? GLYPHS[name] : undefined;
  // In a chess position a disc tells the knight that moves from the other pieces.
  const isCounter = scene.mover !== undefined || glyph?.isOnDisc === true;
  const hasDisc = isCounter || !glyph || camera.cell < LEGIBLE_CELL;
  if (hasDisc) {
    circle(surface, spot, Math.max(16, 0.45 * size));
    context.fillStyle = theme.light;
    context.fill();
    stroke(surface, theme.accent, Math.max(2, 0.04 * size));
  }
  if (!glyph) return paintRules(surface, scene.piece.rules.slice(0, MOST_RULES_DRAWN), spot, size);
  paintPiece(surface, glyph, scene.mover?.side ?? theme.piece, spot, isCounter ? 0.8 * size : size);
}

/** A piece with no glyph is shown by its own moves: a leap ends in a dot, and a ride runs on to the rim. */
function paintRules(surface: Surface, rules: readonly Rule[], [x, y]: Spot, size: number): void {
  const { context, theme } = surface;
  const longestStep = Math.max(...rules.map(({ step }) => Math.hypot(...step)));
  const leapScale = (0.29 * size) / longestStep;
  const spotAt = ([dx, dy]: Step, scale = leapScale): Spot => [x + dx * scale, y - dy * scale];
  context.fillStyle = theme.ink;
  for (const { step, range, via } of rules) {
    const isRide = range > 1;
    const scale = isRide ? (0.42 * size) / Math.hypot(...step) : leapScale;
    context.beginPath();
    context.moveTo(x, y);
    for (const passed of via) context.lineTo(...spotAt(passed));
    context.lineTo(...spotAt(step, scale));
    stroke(surface, theme.ink, Math.max(1, 0.02 * size));
    if (isRide) continue;
    circle(surface, spotAt(step), 0.045 * size);
    context.fill();
  }
}

/** A cross on the obstacle, and a dashed way through it to the square that is out of reach. */
export function paintHindrances(surface: Surface, hindrances: readonly Hindrance[]): void {
  const { context, camera, theme } = surface;
  const { cell } = camera;
  const width = Math.max(1.5, 0.035 * cell);
  context.beginPath();
  for (const { from, obstacle, to } of hindrances) {
    const [start, bend, end] = [from, obstacle, to].map((square) => spotOf(camera, square));
    context.moveTo(...shortOf(start, bend, 0.3 * cell));
    context.lineTo(...bend);
    context.lineTo(...shortOf(end, bend, 0.35 * cell));
  }
  faded(surface, 0.7, () => stroke(surface, theme.casing, width + 2));
  context.setLineDash([2 * width, 2.5 * width]);
  stroke(surface, theme.attacked, width);
  context.setLineDash([]);
  for (const { obstacle } of hindrances) {
    const [x, y] = spotOf(camera, obstacle);
    const arm = 0.1 * cell;
    circle(surface, [x, y], 0.26 * cell);
    context.fillStyle = theme.attacked;
    context.fill();
    context.beginPath();
    for (const side of [arm, -arm]) {
      context.moveTo(x - arm, y - side);
      context.lineTo(x + arm, y + side);
    }
    stroke(surface, theme.casing, width);
  }
}

/** The spot that many pixels from `end` toward `other`, which keeps a line off the number on a square. */
function shortOf(end: Spot, other: Spot, pixels: number): Spot {
  const share = pixels / Math.hypot(other[0] - end[0], other[1] - end[1]);
  return [end[0] + share * (other[0] - end[0]), end[1] + share * (other[1] - end[1])];
}

export function paintPiece(surface: Surface, glyph: Glyph, side: Side, [x, y]: Spot, size = surface.camera.cell): void {
  const { context } = surface;
  const body = new Path2D(glyph.body);
  const { fill, edge, detail } = PIECE_COLOURS[side];
  context.save();
  context.translate(x, y);
  if (glyph.isUpsideDown) context.rotate(Math.PI);
  // A glyph is drawn in a box of 100 by 100, and that box fills 92% of the square.
  context.scale(0.0092 * size, 0.0092 * size);
  context.translate(-50, -50);
  // A pale rim keeps a black piece apart from a dark square.
  Object.assign(context, { strokeStyle: '#ffffff99', lineWidth: side === 'black' ? 6 : 1 });
  context.stroke(body);
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: OUTLINE_STROKE });
  context.fill(body);
  context.stroke(body);
  context.strokeStyle = detail;
  context.stroke(new Path2D(glyph.detail));
  context.restore();
}
