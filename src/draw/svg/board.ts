// The squares of a picture, and their numerals and pieces. The board's upper left corner is at (0, 0).
import { indexIn } from '../../model/box.js';
import { isKnight } from '../../model/piece.js';
import { samePoint } from '../../model/square.js';
import { COLOURS, shadeOf, type Shade } from '../colours.js';
import type { Ground, Picture } from '../picture.js';
import { chessPiece, label, tag, widthOf, type Spot } from './markup.js';

/** A picture, with the side of a square in pixels. */
export interface ScaledPicture extends Picture {
  readonly cell: number;
  readonly ground: readonly Ground[];
}

/** Smaller squares carry no numerals or pieces. */
export const LEGIBLE_CELL = 18;

export function centreOf({ width, height, cell }: ScaledPicture, index: number): Spot {
  return [((index % width) + 0.5) * cell, (height - Math.floor(index / width) - 0.5) * cell];
}

export function drawSquares(layout: ScaledPicture): string[] {
  const { corner, width, height, cell, ground, heat } = layout;
  const shades = new Map<number, Shade>();
  const shadeAt = (index: number): Shade | undefined => {
    const moves = heat?.moves[index] ?? -1;
    if (heat && moves >= 0 && !shades.has(moves)) shades.set(moves, shadeOf(moves, heat));
    return shades.get(moves);
  };
  const parity = Number((corner[0] + corner[1]) & 1n);
  const chequered = !heat && cell >= LEGIBLE_CELL / 2;
  const fillAt = (column: number, row: number): string => {
    const index = row * width + column;
    if (ground[index] === 'off') return COLOURS.paper;
    if (ground[index] === 'blocked') return heat ? COLOURS.blockedInHeat : COLOURS.blocked;
    return shadeAt(index)?.fill ?? (chequered && (column + row) % 2 === parity ? COLOURS.dark : COLOURS.light);
  };

  const parts = [tag('g', { transform: `scale(${cell})`, 'shape-rendering': 'crispEdges' }, fills(layout, fillAt))];
  if (cell < LEGIBLE_CELL) return parts;
  if (heat) {
    const across = Array.from({ length: height - 1 }, (_, i) => `M0 ${(i + 1) * cell}h${width * cell}`);
    const down = Array.from({ length: width - 1 }, (_, i) => `M${(i + 1) * cell} 0v${height * cell}`);
    parts.push(tag('path', { d: [...across, ...down].join(''), stroke: COLOURS.paper, 'stroke-opacity': 0.6 }));
  }
  const size = cell * Math.min(0.5, 1.35 / String(heat?.most).length, 26 / cell);
  // A piece is drawn on each start, and on each capture.
  const captures = (layout.captures ?? []).map(({ piece }) => piece.square);
  const covered = new Set([...(layout.starts ?? [layout.start]), ...captures].map((square) => indexIn(layout, square)));
  ground.forEach((kind, index) => {
    const [centre, shade] = [centreOf(layout, index), shadeAt(index)];
    if (kind === 'attacked') parts.push(attackMark(centre, cell));
    if (shade && heat && !covered.has(index)) {
      parts.push(label(String(heat.moves[index]), centre, size, { fill: shade.ink }));
    }
  });
  return parts;
}

/** One path a colour, made of runs along the rows, keeps a large board to a few bytes a square. */
function fills({ width, height }: ScaledPicture, fillAt: (column: number, row: number) => string): string[] {
  const paths = new Map<string, { d: string; x: number; y: number }>();
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 1; x < width; x = end++) {
      const fill = fillAt(x, height - 1 - y);
      while (end < width && fillAt(end, height - 1 - y) === fill) end++;
      const last = paths.get(fill) ?? { d: 'M0 .5', x: 0, y: 0 };
      paths.set(fill, { d: `${last.d}m${x - last.x} ${y - last.y}h${end - x}`, x: end, y });
    }
  }
  return Array.from(paths, ([stroke, { d }]) => tag('path', { d, stroke, fill: 'none' }));
}

export function attackMark([x, y]: Spot, cell: number): string {
  const [colour, arm] = [COLOURS.attacked, Math.max(3, 0.08 * cell)];
  const d = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return (
    tag('rect', { x: x - cell / 2, y: y - cell / 2, width: cell, height: cell, fill: colour, 'fill-opacity': 0.16 }) +
    tag('path', { d, stroke: colour, 'stroke-width': Math.max(1.5, 0.03 * cell), 'stroke-linecap': 'round' })
  );
}

/** A ring on each target that has no move number to mark it. */
export function drawMissedTargets(layout: ScaledPicture): string[] {
  const { targets, route, cell } = layout;
  const reached = new Set(route.map((square) => indexIn(layout, square)));
  const ring = {
    r: Math.max(10, 0.42 * cell),
    fill: 'none',
    stroke: COLOURS.target,
    'stroke-width': Math.max(3, cell / 14),
  };
  return targets
    .map((square) => indexIn(layout, square))
    .filter((index) => index >= 0 && !reached.has(index))
    .map((index) => centreOf(layout, index))
    .map(([cx, cy]) => tag('circle', { cx, cy, ...ring }));
}

/** The chess pieces, or else the one piece that moves: a knight as itself, and any other as a disc. */
export function drawPieces(layout: ScaledPicture): string[] {
  const { cell, start, starts = [start], problem } = layout;
  const pieces = layout.pieces ?? starts.map((square) => ({ square, kind: 'knight', side: 'black' }) as const);
  return pieces.flatMap(({ square, kind, side }) => {
    if (indexIn(layout, square) < 0) return [];
    const centre = centreOf(layout, indexIn(layout, square));
    const asDisc = (!layout.pieces || samePoint(square, start)) && (!isKnight(problem.piece) || cell < LEGIBLE_CELL);
    return asDisc
      ? disc('0', centre, cell < LEGIBLE_CELL ? 14 : Math.max(9, 0.3 * cell), COLOURS.ink)
      : chessPiece(kind, side, centre, 0.92 * cell);
  });
}

/** The moves that it takes to capture each enemy piece, in the corner of its square. */
export function drawCaptures(layout: ScaledPicture): string[] {
  const { captures = [], cell } = layout;
  return captures.flatMap(({ piece, moves }) => {
    if (moves === undefined) return [];
    const [x, y] = centreOf(layout, indexIn(layout, piece.square));
    return disc(String(moves), [x + 0.3 * cell, y - 0.3 * cell], 0.19 * cell, COLOURS.target);
  });
}

/** A number on a disc, which widens for a long one. */
export function disc(text: string, [x, y]: Spot, radius: number, fill: string): string {
  const size = radius * (text.length === 1 ? 1.2 : text.length === 2 ? 1.05 : 0.85);
  const width = Math.max(2 * radius, widthOf(text, size) + 0.4 * radius);
  const edge = { stroke: COLOURS.paper, 'stroke-width': Math.max(1, radius / 12) };
  return (
    tag('rect', { x: x - width / 2, y: y - radius, width, height: 2 * radius, rx: radius, fill, ...edge }) +
    label(text, [x, y], size, { fill: COLOURS.paper, 'font-weight': 700 })
  );
}
