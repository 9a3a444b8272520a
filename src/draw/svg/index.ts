// Draws a picture as an SVG document: a title, the board and a legend, in plain shapes that slide programs can import.
import { overLimit } from '../../model/errors.js';
import type { Spelling } from '../../notation/spelling.js';
import { groundOf, type Picture } from '../picture.js';
import { drawArrows, drawNumbers } from './arrows.js';
import { drawAxes } from './axes.js';
import { drawCaptures, drawMissedTargets, drawPieces, drawSquares, type ScaledPicture } from './board.js';
import { drawPage, titleOf, type Drawing } from './page.js';

/** The most squares along each side. */
export const LARGEST_SVG = 1024;

const BOARD_WIDTH = 1200;
const BOARD_HEIGHT = 760;
const LARGEST_CELL = 80;

/** A title, and marks for the board, in place of a route's. */
export interface Overlay {
  readonly title: string;
  draw(layout: ScaledPicture): string[];
}

export function drawSvg(picture: Picture, spelling: Spelling, overlay?: Overlay): string {
  if (Math.max(picture.width, picture.height) > LARGEST_SVG) {
    throw overLimit(
      `A picture of ${picture.width}x${picture.height} squares is over the limit of ${LARGEST_SVG} a side. ` +
        'Choose a smaller part with --window.',
    );
  }
  const cell = Math.max(
    1,
    Math.floor(Math.min(LARGEST_CELL, BOARD_WIDTH / picture.width, BOARD_HEIGHT / picture.height)),
  );
  const layout: ScaledPicture = { ...picture, cell, ground: groundOf(picture) };
  return drawPage(overlay?.title ?? titleOf(picture, spelling), layout, drawBoard(layout, spelling, overlay));
}

export function drawBoard(layout: ScaledPicture, spelling: Spelling, overlay?: Overlay): Drawing {
  const { cell, width, height } = layout;
  const axes = drawAxes(layout, spelling);
  const marks = overlay?.draw(layout) ?? [
    ...drawMissedTargets(layout),
    ...drawArrows(layout),
    ...drawPieces(layout),
    ...drawNumbers(layout),
    ...drawCaptures(layout),
  ];
  const parts = [[...drawSquares(layout), ...axes.parts].join(''), marks.join('')];
  return { parts, width: cell * width, height: cell * height, margin: axes.margin };
}
