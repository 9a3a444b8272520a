// A route as numbered arrows or, where the squares are too small for those, as a line.
import { indexIn } from '../../model/box.js';
import { COLOURS } from '../colours.js';
import { arrivalsOf } from '../picture.js';
import { centreOf, LEGIBLE_CELL, type ScaledPicture } from './board.js';
import { pointsAttribute, tag, type Spot } from './markup.js';
import { CORNER_RADIUS, CORNER_SHIFT, disc, discRadius, LEAST_RADIUS } from './pieces.js';

/** On smaller squares, a line has no dots where its moves land. */
const DOTTED_CELL = LEGIBLE_CELL / 2;

/** The least distance, in pixels along each axis, from the centre of a piece to the number beside it. */
const LEAST_CORNER_SHIFT = 12;

export function drawArrows(picture: ScaledPicture): string[] {
  const { cell, route } = picture;
  if (route.length < 2) return [];
  const indices = route.map((square) => indexIn(picture, square));
  const spots = indices.map((index) => centreOf(picture, index));
  // The route's blue is lost among the blues of a heat map.
  const colour = picture.heat ? COLOURS.ink : COLOURS.route;
  if (cell < LEGIBLE_CELL) return drawLine(spots, cell, colour);
  const movesMade = new Set(indices.slice(1).map((index, move) => `${indices[move]} ${index}`));
  return spots.slice(1).map((spot, move) => {
    const isAlsoMadeBackwards = movesMade.has(`${indices[move + 1]} ${indices[move]}`);
    return arrow(spots[move], spot, cell, colour, isAlsoMadeBackwards);
  });
}

function drawLine(spots: readonly Spot[], cell: number, colour: string): string[] {
  const line = { points: pointsAttribute(spots), fill: 'none', 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };
  const halo = tag('polyline', { ...line, stroke: COLOURS.paper, 'stroke-width': 6 });
  const stroke = tag('polyline', { ...line, stroke: colour, 'stroke-width': 3 });
  const dots = cell < DOTTED_CELL ? [] : spots.map(([cx, cy]) => tag('circle', { cx, cy, r: 4.5, fill: colour }));
  return [halo, stroke, ...dots];
}

/** `keepRight` moves the arrow aside, to make room for an arrow the other way. */
function arrow(from: Spot, to: Spot, cell: number, colour: string, keepRight: boolean): string {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const dx = (to[0] - from[0]) / length;
  const dy = (to[1] - from[1]) / length;
  // An arrow grows with the squares, but more slowly, so that it stays visible on small ones.
  const size = Math.min(72, 20 + 0.8 * cell);
  const shaftHalfWidth = 0.05 * size;
  const headHalfWidth = 0.15 * size;
  const headLength = Math.min(0.28 * size, 0.22 * length);
  // The arrow stops short of the disc at each end.
  const clearance = discRadius(cell) + 0.04 * cell;
  const tail = clearance;
  const tip = length - clearance;

  // The outline is first laid out as distances along the arrow and aside from it.
  const side = (sign: number): Spot[] => [
    [tail, sign * shaftHalfWidth],
    [tip - headLength, sign * shaftHalfWidth],
    [tip - headLength, sign * headHalfWidth],
  ];
  const outline = [...side(1), [tip, 0], ...side(-1).reverse()];
  const corners = outline.map(([along, aside]): Spot => {
    const across = aside + (keepRight ? headHalfWidth : 0);
    return [from[0] + along * dx - across * dy, from[1] + along * dy + across * dx];
  });
  const points = pointsAttribute(corners);
  const halo = { stroke: COLOURS.paper, 'stroke-width': 3, 'stroke-linejoin': 'round' };
  return tag('polygon', { points, ...halo }) + tag('polygon', { points, fill: colour });
}

/** The number of each move, on the square where it lands. On a square with a piece, the number goes in a corner. */
export function drawNumbers(picture: ScaledPicture): string[] {
  const { cell, start, targets, pieces = [] } = picture;
  const targetIndices = new Set(targets.map((square) => indexIn(picture, square)));
  const occupied = new Set([start, ...pieces.map(({ square }) => square)].map((square) => indexIn(picture, square)));
  return Array.from(arrivalsOf(picture), ([index, moves]) => {
    const text = moves.filter((move) => move > 0).join(', ');
    const isTarget = targetIndices.has(index);
    const isNumbered = text !== '' && (isTarget || cell >= LEGIBLE_CELL);
    if (!isNumbered) return '';
    const [x, y] = centreOf(picture, index);
    const fill = isTarget ? COLOURS.target : COLOURS.route;
    if (!occupied.has(index)) return disc(text, [x, y], discRadius(cell), fill);
    const [right, up] = clearestCorner(picture, moves);
    const shift = Math.max(LEAST_CORNER_SHIFT, CORNER_SHIFT * cell);
    const radius = Math.max(LEAST_RADIUS, CORNER_RADIUS * cell);
    return disc(text, [x + right * shift, y - up * shift], radius, fill);
  });
}

/**
 * The corner of a square that is farthest from the arrows that arrive there and leave.
 * `moves` are those that land on it.
 */
function clearestCorner({ route }: ScaledPicture, moves: readonly number[]): Spot {
  const [x, y] = route[moves[0]];
  const neighbours = moves.flatMap((move) => route.slice(Math.max(0, move - 1), move + 2));
  const crowding = ([right, up]: Spot): number =>
    Math.max(...neighbours.map((square) => right * Number(square[0] - x) + up * Number(square[1] - y)));
  const corners: Spot[] = [
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ];
  return corners.reduce((best, corner) => (crowding(corner) < crowding(best) ? corner : best));
}
