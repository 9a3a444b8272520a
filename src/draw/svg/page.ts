// The sheet round a drawing: a title above it and a legend below.
import { promiseOf } from '../../chess/promise.js';
import { describeBoard } from '../../model/board.js';
import { samePoint, type Point } from '../../model/square.js';
import { countOf } from '../../notation/count.js';
import { describeMover } from '../../notation/piece.js';
import type { Spelling } from '../../notation/spelling.js';
import { COLOURS } from '../colours.js';
import type { Picture } from '../picture.js';
import { abridge } from './axes.js';
import type { ScaledPicture } from './board.js';
import { drawLegend } from './legend.js';
import { escape, label, tag, widthOf } from './markup.js';

const PADDING = 36;
const HEADING = 80;
const TITLE_SIZE = 28;
const SUBTITLE_SIZE = 17;

/** One board or several, with the upper left corner at (0, 0). */
export interface Drawing {
  readonly parts: readonly string[];
  readonly width: number;
  readonly height: number;
  /** The room that the labels of the ranks need on the left. */
  readonly margin: number;
}

/** The subtitle and the legend are those of `layout`. */
export function drawPage(title: string, layout: ScaledPicture, drawing: Drawing): string {
  const subtitle = subtitleOf(layout);
  const legend = drawLegend(layout);
  const left = PADDING + Math.ceil(drawing.margin);
  const widths = [
    drawing.width,
    legend.width,
    0.93 * widthOf(title, TITLE_SIZE),
    0.85 * widthOf(subtitle, SUBTITLE_SIZE),
  ];
  const width = Math.ceil(left + Math.max(...widths) + Math.min(left, 2.5 * PADDING));
  const legendY = drawing.height + 60;
  const height = PADDING + HEADING + legendY + PADDING + (legend.parts.length > 0 ? 8 : -30);

  const page = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' };
  const fromLeft = { 'text-anchor': 'start' };
  return tag('svg', { ...page, 'font-family': 'Helvetica, Arial, sans-serif' }, [
    tag('title', {}, [escape(`${title}. ${subtitle}.`)]),
    tag('rect', { width, height, fill: COLOURS.paper }),
    label(title, [left, PADDING + 12], TITLE_SIZE, { ...fromLeft, fill: COLOURS.ink, 'font-weight': 700 }),
    label(subtitle, [left, PADDING + 46], SUBTITLE_SIZE, { ...fromLeft, fill: COLOURS.quiet }),
    tag('g', { transform: `translate(${left} ${PADDING + HEADING})` }, [
      ...drawing.parts,
      tag('g', { transform: `translate(0 ${legendY})` }, legend.parts),
    ]),
  ]);
}

export function titleOf(
  { start, starts = [], route, targets, cost, heat, outcome }: Picture,
  spelling: Spelling,
): string {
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

function subtitleOf({ problem, pieces, attacked = [], trades = false }: Picture): string {
  const mover = describeMover(problem.piece);
  if (!pieces) return `A${mover.slice(1)} on ${abridge(describeBoard(problem.board)).replace(/(?<=\d)x/, '×')}`;
  const isPromised = trades || attacked.length > 0;
  return `The other pieces stand still${isPromised ? `, and the knight ${promiseOf(trades)}` : ''}`;
}
