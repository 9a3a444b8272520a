// The sheet round a drawing: a title above it and a legend below.
import { promiseOf } from '../../chess/promise.js';
import { describeBoard } from '../../model/board.js';
import { samePoint, type Point } from '../../model/square.js';
import { countOf } from '../../notation/count.js';
import { describeMover } from '../../notation/piece.js';
import type { Spelling } from '../../notation/spelling.js';
import { COLOURS } from '../colours.js';
import type { Picture } from '../picture.js';
import { abridge, squareInTitle } from './axes.js';
import type { ScaledPicture } from './board.js';
import { drawLegend } from './legend.js';
import { escape, label, tag, widthOf } from './markup.js';

const PADDING = 36;
/** The room for the title and the subtitle. */
const HEADING_HEIGHT = 80;
/** From the drawing's lower edge to the middle of the legend. */
const LEGEND_DROP = 60;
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

/** The subtitle and the legend are those of `picture`. */
export function drawPage(title: string, picture: ScaledPicture, drawing: Drawing): string {
  const subtitle = subtitleOf(picture);
  const legend = drawLegend(picture);
  const left = PADDING + Math.ceil(drawing.margin);
  const widths = [
    drawing.width,
    legend.width,
    0.93 * widthOf(title, TITLE_SIZE),
    0.85 * widthOf(subtitle, SUBTITLE_SIZE),
  ];
  // The right margin matches the left one, unless long labels have made that very wide.
  const right = Math.min(left, 2.5 * PADDING);
  const width = Math.ceil(left + Math.max(...widths) + right);
  const top = PADDING + HEADING_HEIGHT;
  const legendY = drawing.height + LEGEND_DROP;
  // Without a legend, the page ends below the names of the files.
  const contentHeight = legend.parts.length > 0 ? legendY + 8 : legendY - 30;
  const height = top + contentHeight + PADDING;

  const page = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' };
  const fromLeft = { 'text-anchor': 'start' };
  return tag('svg', { ...page, 'font-family': 'Helvetica, Arial, sans-serif' }, [
    tag('title', {}, [escape(`${title}. ${subtitle}.`)]),
    tag('rect', { width, height, fill: COLOURS.paper }),
    label(title, [left, PADDING + 12], TITLE_SIZE, { ...fromLeft, fill: COLOURS.ink, 'font-weight': 700 }),
    label(subtitle, [left, PADDING + 46], SUBTITLE_SIZE, { ...fromLeft, fill: COLOURS.quiet }),
    tag('g', { transform: `translate(${left} ${top})` }, [
      ...drawing.parts,
      tag('g', { transform: `translate(0 ${legendY})` }, legend.parts),
    ]),
  ]);
}

export function titleOf(
  { start, starts = [], route, targets, cost, heat, outcome }: Picture,
  spelling: Spelling,
): string {
  const spell = (square: Point): string => abridge(squareInTitle(square, spelling));
  const from = spell(start);
  if (outcome) return `${from} to ${spell(targets[0])}: ${outcome}`;
  if (route.length === 0) {
    const source = starts.length > 1 ? `the nearest of ${starts.length} starts` : from;
    return `${heat?.isCost ? 'Costs' : 'Moves'} from ${source}`;
  }
  const moves = countOf(route.length - 1, 'move');
  const end = route[route.length - 1];
  const endsOnOnlyTarget = targets.length === 1 && samePoint(targets[0], end);
  if (endsOnOnlyTarget) {
    const atCost = cost === undefined ? '' : `, at cost ${cost}`;
    return `${from} to ${spell(end)} in ${moves}${atCost}`;
  }
  const back = samePoint(start, end) ? ' and back' : '';
  return `From ${from} through ${countOf(targets.length, 'target')}${back} in ${moves}`;
}

function subtitleOf({ problem, pieces, attacked = [], trades = false }: Picture): string {
  if (pieces) {
    const isSafe = trades || attacked.length > 0;
    const promise = isSafe ? `, and the knight ${promiseOf(trades)}` : '';
    return `The other pieces stand still${promise}`;
  }
  // The description begins with "a" or "an", which gets a capital here.
  const mover = `A${describeMover(problem.piece).slice(1)}`;
  const board = abridge(describeBoard(problem.board)).replace(/(?<=\d)x/, '×');
  return `${mover} on ${board}`;
}
