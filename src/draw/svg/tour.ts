// A tour as one line, since an arrow for each move would hide the board.
import { indexIn } from '../../model/box.js';
import { samePoint, type Point } from '../../model/square.js';
import { countOf } from '../../notation/count.js';
import type { Spelling } from '../../notation/spelling.js';
import type { Tour } from '../../tour/tour.js';
import { COLOURS } from '../colours.js';
import { squareInTitle } from './axes.js';
import { centreOf, type ScaledPicture } from './board.js';
import type { Overlay } from './index.js';
import { pointsAttribute, tag, type Attributes, type Spot } from './markup.js';
import { disc, drawPieces } from './pieces.js';

/** The most squares along a side. In a larger picture the line would cover the board. */
export const LARGEST_TOUR_SVG = 200n;

/** On smaller squares only the two ends are numbered. */
const NUMBERED_CELL = 36;

const LEAST_DISC_RADIUS = 11;

export function tourOverlay(tour: Tour<bigint>, spelling: Spelling): Overlay {
  const from = squareInTitle(tour.squareAt(0) as Point, spelling);
  return {
    title: `${tour.closed ? 'A closed' : 'An open'} tour of ${countOf(tour.size, 'square')} from ${from}`,
    draw: (picture) => drawTour(picture, tour),
  };
}

function drawTour(picture: ScaledPicture, tour: Tour<bigint>): string[] {
  const { cell, start, pieces = [] } = picture;
  const spots = Array.from(tour, (square) => centreOf(picture, indexIn(picture, square)));
  const last = spots.length - 1;
  const stroke = { fill: 'none', 'stroke-width': Math.max(0.5, cell / 28), 'stroke-linejoin': 'round' };
  const line = (through: readonly Spot[], style: Attributes): string =>
    tag('polyline', { points: pointsAttribute(through), ...stroke, ...style });
  const radius = Math.max(LEAST_DISC_RADIUS, 0.23 * cell);
  const numbered = (move: number, fill: string): string => disc(String(move + 1), spots[move], radius, fill);

  const standingPieces = pieces.filter(({ square }) => !samePoint(square, start));
  const parts = drawPieces({ ...picture, pieces: standingPieces });
  parts.push(line(spots, { stroke: COLOURS.route }));
  if (tour.closed) parts.push(line([spots[last], spots[0]], { stroke: COLOURS.target, 'stroke-dasharray': '6 4' }));
  if (cell >= NUMBERED_CELL) {
    for (let move = 1; move < last; move++) parts.push(numbered(move, COLOURS.route));
  }
  if (last > 0) parts.push(numbered(last, COLOURS.target));
  parts.push(numbered(0, COLOURS.ink));
  return parts;
}
