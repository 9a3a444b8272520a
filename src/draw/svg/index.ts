// Draws a picture as an SVG document: a title, the board and a legend, in plain shapes that slide programs can import.
import { describeBoard } from '../../model/board.js';
import { overLimit } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { describeMover } from '../../notation/piece.js';
import type { Spelling } from '../../notation/spelling.js';
import { samePoint, type Point } from '../../model/square.js';
import { COLOURS } from '../colours.js';
import { groundOf, type Picture } from '../picture.js';
import { drawArrows, drawNumbers } from './arrows.js';
import { abridge, drawAxes } from './axes.js';
import { drawMissedTargets, drawPieces, drawSquares, type Layout } from './board.js';
import { drawLegend } from './legend.js';
import { escape, label, tag, widthOf } from './markup.js';

/** The most squares along each side. */
export const LARGEST_SVG = 1024;

const [BOARD_WIDTH, BOARD_HEIGHT, LARGEST_CELL] = [1200, 760, 80];
const [PADDING, HEADING, TITLE_SIZE, SUBTITLE_SIZE] = [36, 80, 28, 17];

/** A title, and marks for the board, in place of a route's. */
export interface Overlay {
  readonly title: string;
  draw(layout: Layout): string[];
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
  const layout: Layout = { ...picture, cell, ground: groundOf(picture) };
  const [axes, legend] = [drawAxes(layout, spelling), drawLegend(layout)];
  const [title, subtitle] = [overlay?.title ?? titleOf(picture, spelling), subtitleOf(picture)];

  const left = PADDING + Math.ceil(axes.margin);
  const widths = [
    cell * picture.width,
    legend.width,
    0.93 * widthOf(title, TITLE_SIZE),
    0.85 * widthOf(subtitle, SUBTITLE_SIZE),
  ];
  const width = Math.ceil(left + Math.max(...widths) + Math.min(left, 2.5 * PADDING));
  const legendY = cell * picture.height + 60;
  const height = PADDING + HEADING + legendY + PADDING + (legend.parts.length > 0 ? 8 : -30);

  const page = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' };
  const fromLeft = { 'text-anchor': 'start' };
  return tag('svg', { ...page, 'font-family': 'Helvetica, Arial, sans-serif' }, [
    tag('title', {}, [escape(`${title}. ${subtitle}.`)]),
    tag('rect', { width, height, fill: COLOURS.paper }),
    label(title, [left, PADDING + 12], TITLE_SIZE, { ...fromLeft, fill: COLOURS.ink, 'font-weight': 700 }),
    label(subtitle, [left, PADDING + 46], SUBTITLE_SIZE, { ...fromLeft, fill: COLOURS.quiet }),
    tag('g', { transform: `translate(${left} ${PADDING + HEADING})` }, [
      [...drawSquares(layout), ...axes.parts].join(''),
      (
        overlay?.draw(layout) ?? [
          ...drawMissedTargets(layout),
          ...drawArrows(layout),
          ...drawPieces(layout),
          ...drawNumbers(layout),
        ]
      ).join(''),
      tag('g', { transform: `translate(0 ${legendY})` }, legend.parts),
    ]),
  ]);
}

function titleOf({ start, starts = [], route, targets, cost, heat, outcome }: Picture, spelling: Spelling): string {
  const spell = (square: Point): string => abridge(spelling.square(square).replace(/(.+),(.+)/, '($1, $2)'));
  const from = spell(start);
  if (outcome) return `${from} to ${spell(targets[0])}: ${outcome}`;
  const source = starts.length > 1 ? `the nearest of ${starts.length} starts` : from;
  if (route.length === 0) return `${heat?.isCost ? 'Costs' : 'Moves'} from ${source}`;
  const [moves, end] = [countOf(route.length - 1, 'move'), route[route.length - 1]];
  if (targets.length === 1 && samePoint(targets[0], end)) {
    return `${from} to ${spell(end)} in ${moves}${cost === undefined ? '' : `, at cost ${cost}`}`;
  }
  const back = samePoint(start, end) ? ' and back' : '';
  return `From ${from} through ${countOf(targets.length, 'target')}${back} in ${moves}`;
}

function subtitleOf({ problem, pieces, attacked = [] }: Picture): string {
  const mover = describeMover(problem.piece);
  if (!pieces) return `A${mover.slice(1)} on ${abridge(describeBoard(problem.board)).replace(/(?<=\d)x/, '×')}`;
  return `The other pieces stand still${attacked.length > 0 ? ', and the knight keeps off attacked squares' : ''}`;
}
