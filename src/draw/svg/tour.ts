// A tour as one line, since an arrow for each move would hide the board.
import { indexIn } from '../../model/box.js';
import { samePoint, type Point } from '../../model/square.js';
import { countOf } from '../../notation/count.js';
import type { Spelling } from '../../notation/spelling.js';
import type { Tour } from '../../tour/tour.js';
import { COLOURS } from '../colours.js';
import { centreOf, disc, drawPieces, type ScaledPicture } from './board.js';
import type { Overlay } from './index.js';
import { round, tag } from './markup.js';

/** Squares along a side. In a larger picture the line would cover the board. */
export const LARGEST_TOUR_SVG = 200n;

/** On smaller squares only the two ends are numbered. */
const NUMBERED_CELL = 36;

export function tourOverlay(tour: Tour<bigint>, spelling: Spelling): Overlay {
  const from = spelling.square(tour.squareAt(0) as Point).replace(/(.+),(.+)/, '($1, $2)');
  return {
    title: `${tour.closed ? 'A closed' : 'An open'} tour of ${countOf(tour.size, 'square')} from ${from}`,
    draw: (layout) => drawTour(layout, tour),
  };
}

function drawTour(layout: ScaledPicture, tour: Tour<bigint>): string[] {
  const { cell, start, pieces = [] } = layout;
  const spots = Array.from(tour, (square) => centreOf(layout, indexIn(layout, square)));
  const last = spots.length - 1;
  const stroke = { fill: 'none', 'stroke-width': Math.max(0.5, cell / 28), 'stroke-linejoin': 'round' };
  const line = (through: typeof spots, style: object): string =>
    tag('polyline', { points: through.map((spot) => spot.map(round).join(',')).join(' '), ...stroke, ...style });
  const radius = cell < NUMBERED_CELL ? 11 : Math.max(11, 0.23 * cell);
  const numbered = (move: number, fill: string): string => disc(String(move + 1), spots[move], radius, fill);
  return [
    ...drawPieces({ ...layout, pieces: pieces.filter(({ square }) => !samePoint(square, start)) }),
    line(spots, { stroke: COLOURS.route }),
    tour.closed ? line([spots[last], spots[0]], { stroke: COLOURS.target, 'stroke-dasharray': '6 4' }) : '',
    ...(cell < NUMBERED_CELL ? [] : spots.slice(1, last).map((_, i) => numbered(i + 1, COLOURS.route))),
    last > 0 ? numbered(last, COLOURS.target) : '',
    numbered(0, COLOURS.ink),
  ];
}
