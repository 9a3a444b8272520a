import type { Point } from '../model/square.js';
import { rectangleOf, type Tour } from '../tour/tour.js';
import type { Picture, Scenery } from './picture.js';

/** The whole board, with the tour's squares numbered from 1. */
export function tourPicture(scenery: Scenery, tour: Tour<bigint>): Picture {
  const [width, height] = rectangleOf(scenery.problem).map(Number);
  const heat = {
    moves: tour.numbers().map((move) => (move < 0 ? -1 : move + 1)),
    isCost: false,
    least: 1,
    most: Number(tour.size),
  };
  return {
    ...scenery,
    corner: [0n, 0n],
    width,
    height,
    start: tour.squareAt(0) as Point,
    targets: [],
    route: [],
    heat,
  };
}
