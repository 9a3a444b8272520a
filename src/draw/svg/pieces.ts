// What stands on the squares: pieces, rings round targets, and numbers on discs.
import { indexIn } from '../../model/box.js';
import { isKnight } from '../../model/piece.js';
import { samePoint } from '../../model/square.js';
import { COLOURS } from '../colours.js';
import { centreOf, LEGIBLE_CELL, type ScaledPicture } from './board.js';
import { chessPiece, label, tag, widthOf, type Spot } from './markup.js';

/** A smaller disc has no room for its number. */
export const LEAST_RADIUS = 9;
/** Where the squares are too small to read, only the start and the targets have discs, and those may be larger. */
const RADIUS_ON_SMALL_SQUARES = 14;

// A disc in the corner of a square has this radius, and lies this far from the centre along each axis. Both are shares
// of the square's side.
export const CORNER_RADIUS = 0.19;
export const CORNER_SHIFT = 0.3;

/** A ring on each target that has no move number to mark it. */
export function drawMissedTargets(picture: ScaledPicture): string[] {
  const { targets, route, cell } = picture;
  const reached = new Set(route.map((square) => indexIn(picture, square)));
  const ring = {
    r: Math.max(10, 0.42 * cell),
    fill: 'none',
    stroke: COLOURS.target,
    'stroke-width': Math.max(3, cell / 14),
  };
  return targets
    .map((square) => indexIn(picture, square))
    .filter((index) => index >= 0 && !reached.has(index))
    .map((index) => centreOf(picture, index))
    .map(([cx, cy]) => tag('circle', { cx, cy, ...ring }));
}

/**
 * The pieces of a chess position, or else the moving piece on each start. The moving piece is a disc with the number 0,
 * unless it is a knight and the squares are large enough to show one.
 */
export function drawPieces(picture: ScaledPicture): string[] {
  const { cell, start, starts = [start], problem } = picture;
  const pieces = picture.pieces ?? starts.map((square) => ({ square, kind: 'knight', side: 'black' }) as const);
  const isMoverDisc = !isKnight(problem.piece) || cell < LEGIBLE_CELL;
  return pieces.flatMap(({ square, kind, side }) => {
    const index = indexIn(picture, square);
    if (index < 0) return [];
    const centre = centreOf(picture, index);
    const isMover = !picture.pieces || samePoint(square, start);
    if (isMover && isMoverDisc) return disc('0', centre, discRadius(cell), COLOURS.ink);
    return chessPiece(kind, side, centre, 0.92 * cell);
  });
}

/** The moves that it takes to capture each enemy piece, in the corner of its square. */
export function drawCaptures(picture: ScaledPicture): string[] {
  const { captures = [], cell } = picture;
  const shift = CORNER_SHIFT * cell;
  return captures.flatMap(({ piece, moves }) => {
    if (moves === undefined) return [];
    const [x, y] = centreOf(picture, indexIn(picture, piece.square));
    return disc(String(moves), [x + shift, y - shift], CORNER_RADIUS * cell, COLOURS.target);
  });
}

/** The radius of a disc in the middle of a square. */
export function discRadius(cell: number): number {
  return cell < LEGIBLE_CELL ? RADIUS_ON_SMALL_SQUARES : Math.max(LEAST_RADIUS, 0.3 * cell);
}

/** A number on a disc. The disc widens for a long number. */
export function disc(text: string, [x, y]: Spot, radius: number, fill: string): string {
  const size = radius * textScaleOf(text);
  const width = Math.max(2 * radius, widthOf(text, size) + 0.4 * radius);
  const edge = { stroke: COLOURS.paper, 'stroke-width': Math.max(1, radius / 12) };
  return (
    tag('rect', { x: x - width / 2, y: y - radius, width, height: 2 * radius, rx: radius, fill, ...edge }) +
    label(text, [x, y], size, { fill: COLOURS.paper, 'font-weight': 700 })
  );
}

/** The size of the text on a disc, in radii. */
function textScaleOf(text: string): number {
  if (text.length === 1) return 1.2;
  return text.length === 2 ? 1.05 : 0.85;
}
