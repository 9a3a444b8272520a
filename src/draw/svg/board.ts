// The squares of a picture, with the numerals of a heat map. The board's upper left corner is at (0, 0).
import { indexIn } from '../../model/box.js';
import { COLOURS, shadeOf, type Shade } from '../colours.js';
import type { Ground, Picture } from '../picture.js';
import { label, tag, type Spot } from './markup.js';

export interface ScaledPicture extends Picture {
  /** The side of a square, in pixels. */
  readonly cell: number;
  readonly ground: readonly Ground[];
}

/** Squares of fewer pixels than this are too small for a numeral, an arrow or the moving piece. */
export const LEGIBLE_CELL = 18;

/** Smaller squares are not chequered. */
const CHEQUERED_CELL = LEGIBLE_CELL / 2;

const LARGEST_NUMERAL = 26;

/** The shade of the square at an index. Undefined if the picture is no heat map, or the square is not reached. */
type ShadeAt = (index: number) => Shade | undefined;

export function centreOf({ width, height, cell }: ScaledPicture, index: number): Spot {
  const column = index % width;
  const row = Math.floor(index / width);
  return [(column + 0.5) * cell, (height - row - 0.5) * cell];
}

export function drawSquares(picture: ScaledPicture): string[] {
  const shadeAt = shadesOf(picture);
  const fills = drawFills(picture, shadeAt);
  if (picture.cell < LEGIBLE_CELL) return [fills];
  const gridLines = picture.heat ? drawGridLines(picture) : '';
  return [fills, gridLines, ...drawAttacksAndNumerals(picture, shadeAt)];
}

function shadesOf({ heat }: ScaledPicture): ShadeAt {
  const shades = new Map<number, Shade>();
  return (index) => {
    if (!heat) return undefined;
    const moves = heat.moves[index];
    if (moves >= 0 && !shades.has(moves)) shades.set(moves, shadeOf(moves, heat));
    return shades.get(moves);
  };
}

function drawFills(picture: ScaledPicture, shadeAt: ShadeAt): string {
  const { corner, width, cell, ground, heat } = picture;
  const darkParity = Number((corner[0] + corner[1]) & 1n);
  const isChequered = !heat && cell >= CHEQUERED_CELL;
  function fillAt(column: number, row: number): string {
    const index = row * width + column;
    if (ground[index] === 'off') return COLOURS.paper;
    if (ground[index] === 'blocked') return heat ? COLOURS.blockedInHeat : COLOURS.blocked;
    const isDark = isChequered && (column + row) % 2 === darkParity;
    return shadeAt(index)?.fill ?? (isDark ? COLOURS.dark : COLOURS.light);
  }
  return tag('g', { transform: `scale(${cell})`, 'shape-rendering': 'crispEdges' }, pathsByColour(picture, fillAt));
}

/**
 * Draws each run of one colour along a row as a stroke one square thick. With one path for each colour, a large board
 * takes only a few bytes a square.
 */
function pathsByColour({ width, height }: ScaledPicture, fillAt: (column: number, row: number) => string): string[] {
  /** Each colour's path data so far, and where that path ends. */
  const paths = new Map<string, { d: string; x: number; y: number }>();
  for (let y = 0; y < height; y++) {
    const row = height - 1 - y;
    let x = 0;
    while (x < width) {
      const fill = fillAt(x, row);
      let end = x + 1;
      while (end < width && fillAt(end, row) === fill) end++;
      const last = paths.get(fill) ?? { d: 'M0 .5', x: 0, y: 0 };
      paths.set(fill, { d: `${last.d}m${x - last.x} ${y - last.y}h${end - x}`, x: end, y });
      x = end;
    }
  }
  return Array.from(paths, ([stroke, { d }]) => tag('path', { d, stroke, fill: 'none' }));
}

function drawGridLines({ width, height, cell }: ScaledPicture): string {
  const across = Array.from({ length: height - 1 }, (_, i) => `M0 ${(i + 1) * cell}h${width * cell}`);
  const down = Array.from({ length: width - 1 }, (_, i) => `M${(i + 1) * cell} 0v${height * cell}`);
  return tag('path', { d: [...across, ...down].join(''), stroke: COLOURS.paper, 'stroke-opacity': 0.6 });
}

function drawAttacksAndNumerals(picture: ScaledPicture, shadeAt: ShadeAt): string[] {
  const { cell, ground, heat, start, starts = [start], captures = [] } = picture;
  // A numeral is half as high as its square, unless the longest number would then be too wide.
  const mostDigits = String(heat?.most).length;
  const numeralSize = cell * Math.min(0.5, 1.35 / mostDigits, LARGEST_NUMERAL / cell);
  // A piece is drawn on each start and on each capture, so those squares get no numeral.
  const underPieces = [...starts, ...captures.map(({ piece }) => piece.square)];
  const covered = new Set(underPieces.map((square) => indexIn(picture, square)));
  const parts: string[] = [];
  ground.forEach((kind, index) => {
    const centre = centreOf(picture, index);
    const shade = shadeAt(index);
    if (kind === 'attacked') parts.push(attackMark(centre, cell));
    if (shade && heat && !covered.has(index)) {
      parts.push(label(String(heat.moves[index]), centre, numeralSize, { fill: shade.ink }));
    }
  });
  return parts;
}

/** A tinted square with a small cross. */
export function attackMark([x, y]: Spot, cell: number): string {
  const colour = COLOURS.attacked;
  const arm = Math.max(3, 0.08 * cell);
  const d = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return (
    tag('rect', { x: x - cell / 2, y: y - cell / 2, width: cell, height: cell, fill: colour, 'fill-opacity': 0.16 }) +
    tag('path', { d, stroke: colour, 'stroke-width': Math.max(1.5, 0.03 * cell), 'stroke-linecap': 'round' })
  );
}
