// A route as numbered arrows or, where the squares are too small for those, as a line.
import { indexIn } from '../../model/box.js';
import { COLOURS } from '../colours.js';
import { arrivalsOf } from '../picture.js';
import { centreOf, disc, LEGIBLE_CELL, type ScaledPicture } from './board.js';
import { round, tag, type Spot } from './markup.js';

export function drawArrows(layout: ScaledPicture): string[] {
  const { cell, route } = layout;
  const indices = route.map((square) => indexIn(layout, square));
  const spots = indices.map((index) => centreOf(layout, index));
  if (route.length < 2) return [];
  // The route's blue is lost among the blues of a heat map.
  const colour = layout.heat ? COLOURS.ink : COLOURS.route;
  if (cell < LEGIBLE_CELL) {
    const line = { points: points(spots), fill: 'none', 'stroke-linejoin': 'round', 'stroke-linecap': 'round' };
    return [
      tag('polyline', { ...line, stroke: COLOURS.paper, 'stroke-width': 6 }),
      tag('polyline', { ...line, stroke: colour, 'stroke-width': 3 }),
      ...(cell >= LEGIBLE_CELL / 2 ? spots.map(([cx, cy]) => tag('circle', { cx, cy, r: 4.5, fill: colour })) : []),
    ];
  }
  const made = new Set(indices.slice(1).map((index, move) => `${indices[move]} ${index}`));
  return spots.slice(1).map((spot, move) => {
    const isRetraced = made.has(`${indices[move + 1]} ${indices[move]}`);
    return arrow(spots[move], spot, cell, colour, isRetraced);
  });
}

/** `keepRight` makes room for an arrow the other way. */
function arrow(from: Spot, to: Spot, cell: number, colour: string, keepRight: boolean): string {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const unit = Math.min(72, 20 + 0.8 * cell);
  const [half, wing, head] = [0.05 * unit, 0.15 * unit, Math.min(0.28 * unit, 0.22 * length)];
  const clearance = radiusOf(cell) + 0.04 * cell;
  const [tail, tip] = [clearance, length - clearance];
  const side = (sign: number): Spot[] => [
    [tail, sign * half],
    [tip - head, sign * half],
    [tip - head, sign * wing],
  ];
  const shape = [...side(1), [tip, 0], ...side(-1).reverse()].map(([along, aside]): Spot => {
    const across = aside + (keepRight ? wing : 0);
    return [from[0] + along * dx - across * dy, from[1] + along * dy + across * dx];
  });
  const halo = { stroke: COLOURS.paper, 'stroke-width': 3, 'stroke-linejoin': 'round' };
  return tag('polygon', { points: points(shape), ...halo }) + tag('polygon', { points: points(shape), fill: colour });
}

/** The number of each move, on the square where it lands. Beside a piece it moves to the corner. */
export function drawNumbers(layout: ScaledPicture): string[] {
  const { cell, start, targets, pieces = [] } = layout;
  const wanted = new Set(targets.map((square) => indexIn(layout, square)));
  const occupied = new Set([start, ...pieces.map(({ square }) => square)].map((square) => indexIn(layout, square)));
  return Array.from(arrivalsOf(layout), ([index, moves]) => {
    const text = moves.filter((move) => move > 0).join(', ');
    if (text === '' || (cell < LEGIBLE_CELL && !wanted.has(index))) return '';
    const [x, y] = centreOf(layout, index);
    const fill = wanted.has(index) ? COLOURS.target : COLOURS.route;
    if (!occupied.has(index)) return disc(text, [x, y], cell < LEGIBLE_CELL ? 14 : radiusOf(cell), fill);
    const [shift, [right, up]] = [Math.max(12, 0.3 * cell), clearestCorner(layout, moves)];
    return disc(text, [x + right * shift, y - up * shift], Math.max(9, 0.19 * cell), fill);
  });
}

/** The corner of a square that is farthest from the arrows of the moves that land there, and of the next ones. */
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

function radiusOf(cell: number): number {
  return Math.max(9, 0.3 * cell);
}

function points(spots: readonly Spot[]): string {
  return spots.map((spot) => spot.map(round).join(',')).join(' ');
}
