// Draws a picture as an SVG document: a title, the board and a legend, in plain shapes that slide programs can import.
// Sizes in this folder are in pixels. Only looks rest on them, and on the proportions of the shapes.
import { overLimit } from '../../model/errors.js';
import type { Spelling } from '../../notation/spelling.js';
import { groundOf, type Picture } from '../picture.js';
import { drawArrows, drawNumbers } from './arrows.js';
import { drawAxes } from './axes.js';
import { drawSquares, type ScaledPicture } from './board.js';
import { drawPage, titleOf, type Drawing } from './page.js';
import { drawCaptures, drawMissedTargets, drawPieces } from './pieces.js';

/** The most squares along each side. */
export const LARGEST_SVG = 1024;

// A board is scaled to fit this width and height, as long as each square gets a pixel.
const BOARD_WIDTH = 1200;
const BOARD_HEIGHT = 760;
const LARGEST_CELL = 80;

/** A title, and marks to draw on the board, which replace the title and the arrows of a route. */
export interface Overlay {
  readonly title: string;
  draw(picture: ScaledPicture): string[];
}

export function drawSvg(picture: Picture, spelling: Spelling, overlay?: Overlay): string {
  if (Math.max(picture.width, picture.height) > LARGEST_SVG) {
    throw overLimit(
      `A picture of ${picture.width}x${picture.height} squares is over the limit of ${LARGEST_SVG} a side. ` +
        'Choose a smaller part with --window.',
    );
  }
  const fittingCell = Math.min(LARGEST_CELL, BOARD_WIDTH / picture.width, BOARD_HEIGHT / picture.height);
  const cell = Math.max(1, Math.floor(fittingCell));
  const scaled: ScaledPicture = { ...picture, cell, ground: groundOf(picture) };
  const title = overlay?.title ?? titleOf(picture, spelling);
  return drawPage(title, scaled, drawBoard(scaled, spelling, overlay));
}

export function drawBoard(picture: ScaledPicture, spelling: Spelling, overlay?: Overlay): Drawing {
  const { cell, width, height } = picture;
  const axes = drawAxes(picture, spelling);
  const marks = overlay?.draw(picture) ?? [
    ...drawMissedTargets(picture),
    ...drawArrows(picture),
    ...drawPieces(picture),
    ...drawNumbers(picture),
    ...drawCaptures(picture),
  ];
  const parts = [[...drawSquares(picture), ...axes.parts].join(''), marks.join('')];
  return { parts, width: cell * width, height: cell * height, margin: axes.margin };
}
