import type { Scenery } from '../../src/draw/picture.js';
import { drawSvg } from '../../src/draw/svg/index.js';
import { LARGEST_TOUR_SVG, tourOverlay } from '../../src/draw/svg/tour.js';
import { tourPicture } from '../../src/draw/tour.js';
import { badInput, overLimit } from '../../src/model/errors.js';
import type { Spelling } from '../../src/notation/spelling.js';
import { rectangleOf, type Tour } from '../../src/tour/tour.js';

/** The picture that `knightpath tour --svg` saves. */
export function tourSvg(scenery: Scenery, tour: Tour<bigint> | undefined, spelling: Spelling): string {
  if (!tour) throw badInput('There is no tour to draw.');
  if (rectangleOf(scenery.problem).some((side) => side > LARGEST_TOUR_SVG)) {
    throw overLimit(`A tour is drawn on up to ${LARGEST_TOUR_SVG} squares a side. Copy the link instead.`);
  }
  return drawSvg({ ...tourPicture(scenery, tour), heat: undefined }, spelling, tourOverlay(tour, spelling));
}
