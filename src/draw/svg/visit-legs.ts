// A long visit as rows of small boards, one for each leg.
import type { Spelling } from '../../notation/spelling.js';
import { COLOURS } from '../colours.js';
import { groundOf, type Picture } from '../picture.js';
import { describeLeg, legPictures, type VisitLeg } from '../visit-legs.js';
import { abridge } from './axes.js';
import { LEGIBLE_CELL } from './board.js';
import { drawBoard } from './index.js';
import { label, tag, widthOf } from './markup.js';
import { drawPage, titleOf } from './page.js';

/** Past this many squares in all, as on 1,024 chessboards, the page would be too large to open and to look through. */
const MOST_SQUARES = 65_536;
/** Two boards of this many files fit in a row. */
const LONGEST_SIDE = 40;

const ROW_WIDTH = 1700;
const BOARD_SIDE = 272;
const CAPTION_SIZE = 16;
const CAPTION_HEIGHT = 30;
/** The gap between two rows also holds the names of the files. */
const ROW_GAP = 46;
const COLUMN_GAP = 24;

export function fitsLegByLeg({ width, height }: Picture, legs: readonly VisitLeg[]): boolean {
  return Math.max(width, height) <= LONGEST_SIDE && width * height * legs.length <= MOST_SQUARES;
}

export function drawLegsSvg(whole: Picture, legs: readonly VisitLeg[], spelling: Spelling): string {
  const cell = Math.max(LEGIBLE_CELL, Math.floor(BOARD_SIDE / Math.max(whole.width, whole.height)));
  const boards = legPictures(whole, legs).map((leg) => drawBoard({ ...leg, cell, ground: groundOf(leg) }, spelling));
  const captions = legs.map((leg, index) => `${index + 1}. ${abridge(describeLeg(leg, spelling))}`);

  const { margin } = boards[0];
  const panelWidth = Math.max(boards[0].width, ...captions.map((caption) => 0.9 * widthOf(caption, CAPTION_SIZE)));
  const columnWidth = Math.ceil(panelWidth + margin + COLUMN_GAP);
  const rowHeight = CAPTION_HEIGHT + boards[0].height + ROW_GAP;
  const mostColumns = Math.max(1, Math.floor(ROW_WIDTH / columnWidth));
  const rows = Math.ceil(legs.length / mostColumns);
  // The fewest columns that fit in those rows leave the last row as full as it can be.
  const columns = Math.ceil(legs.length / rows);
  const parts = boards.map((board, index) => {
    const x = (index % columns) * columnWidth;
    const y = Math.floor(index / columns) * rowHeight + CAPTION_HEIGHT;
    const style = { 'text-anchor': 'start', fill: COLOURS.ink, 'font-weight': 700 };
    const caption = label(captions[index], [0, -CAPTION_HEIGHT / 2], CAPTION_SIZE, style);
    return tag('g', { transform: `translate(${x} ${y})` }, [caption, ...board.parts]);
  });
  const width = (columns - 1) * columnWidth + panelWidth;
  const height = rows * rowHeight - ROW_GAP;
  const scaled = { ...whole, cell, ground: groundOf(whole) };
  return drawPage(titleOf(whole, spelling), scaled, { parts, width, height, margin });
}
