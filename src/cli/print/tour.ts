// A tour as text, as JSON and as a picture.
import { drawText } from '../../draw/text.js';
import { tourPicture } from '../../draw/tour.js';
import type { Rectangle } from '../../model/board.js';
import { badOption, overLimit, shorten } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import { countOf } from '../../notation/count.js';
import { BLOCKED_CELL } from '../../notation/grid-rows.js';
import type { Spelling } from '../../notation/spelling.js';
import { rectangleOf, type Tour } from '../../tour/tour.js';
import type { PrintOptions, Query } from '../answers/question.js';
import type { Scene } from '../input/scene.js';
import { EXIT, note, print, stream, textStyle, toJson } from './output.js';

/** About 10 GB of text. */
const MOST_PRINTED = 10n ** 9n;

/**
 * Up to this many squares, all move numbers are found at once, which is faster. On a larger board each is looked up,
 * which needs no memory. The output is the same.
 */
const MOST_HELD = 2n ** 22n;

/** The most squares along each side of a board that is drawn in text. */
const LARGEST_IN_TEXT = 100n;

/** A string in place of a tour is the reason that there is none. */
export async function printTour(tour: Tour<bigint> | string, query: Query, options: PrintOptions): Promise<void> {
  if (typeof tour === 'string') return printNoTour(tour, query, options);
  const { scene, setting } = query;
  const { spelling } = setting;
  const board = rectangleOf(setting);
  checkPrintable(tour, board);
  if (options.svg !== undefined) await saveTour(options.svg, tour, scene, spelling);
  if (options.json) return stream(tourAsJson(tour, query));
  if (process.stdout.isTTY) {
    const picture = fits(board, LARGEST_IN_TEXT) ? tourPicture(scene, tour) : undefined;
    const drawn = picture && drawText(picture, spelling, textStyle());
    if (drawn) {
      return print(`${tour.closed ? 'a closed' : 'an open'} tour of ${countOf(tour.size, 'square')}\n\n${drawn}`);
    }
    note('the board does not fit the terminal, so these are plain rows.');
  }
  return stream(plainRows(tour, board));
}

/** Prints only the square with the number `at`. The start has 1. */
export async function printSquareOfTour(
  tour: Tour<bigint> | string,
  at: bigint,
  query: Query,
  options: PrintOptions,
): Promise<void> {
  if (typeof tour === 'string') return printNoTour(tour, query, options);
  const { scene, setting } = query;
  const square = tour.squareAt(at - 1n);
  if (!square) throw badOption(`--at must be from 1 to ${shorten(String(tour.size))}, the tour's last square.`);
  if (options.svg !== undefined) await saveTour(options.svg, tour, scene, setting.spelling);
  if (options.json) print(toJson({ ...headingOf(tour, query), at, square: setting.json(square) }));
  else print(setting.spelling.square(square));
}

async function printNoTour(reason: string, query: Query, { json, svg }: PrintOptions): Promise<void> {
  process.exitCode = EXIT.negative;
  await stream(json ? tourAsJson(reason, query) : 'none');
  note(svg === undefined ? reason : `${reason} No SVG was saved.`);
}

function checkPrintable({ size }: Tour<bigint>, [width, height]: Rectangle): void {
  if (width * height <= MOST_PRINTED) return;
  throw overLimit(
    `A tour of ${shorten(String(size))} squares is over the limit of ${MOST_PRINTED} for printing. Ask for one with --at.`,
  );
}

function fits(board: Rectangle, largest: bigint): boolean {
  return board.every((side) => side <= largest);
}

async function saveTour(path: string, tour: Tour<bigint>, scene: Scene, spelling: Spelling): Promise<void> {
  const { LARGEST_TOUR_SVG, tourOverlay } = await import('../../draw/svg/tour.js');
  if (!fits(rectangleOf(scene.problem), LARGEST_TOUR_SVG)) {
    throw overLimit(`A tour is drawn on up to ${LARGEST_TOUR_SVG} squares a side. Leave out --svg.`);
  }
  const { saveSvg } = await import('./save-svg.js');
  saveSvg(path, { ...tourPicture(scene, tour), heat: undefined }, spelling, tourOverlay(tour, spelling));
}

/** The move numbers from 1, top row first, with a mark for each hole. */
export function* plainRows(tour: Tour<bigint>, board: Rectangle): Generator<string> {
  checkPrintable(tour, board);
  const [width, height] = board.map(Number);
  const numbers = width * height <= MOST_HELD ? tour.numbers() : undefined;
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const move = numbers ? numbers[y * width + x] : Number(tour.moveAt([x, y]) ?? -1);
      yield `${x > 0 ? ' ' : ''}${move < 0 ? BLOCKED_CELL : move + 1}`;
    }
    if (y > 0) yield '\n';
  }
}

export function* tourAsJson(tour: Tour<bigint> | string, query: Query): Generator<string> {
  if (typeof tour === 'string') {
    yield toJson({ size: null, reason: tour });
    return;
  }
  checkPrintable(tour, rectangleOf(query.setting));
  const unclosedHeading = toJson(headingOf(tour, query)).slice(0, -'}'.length);
  let before = `${unclosedHeading},"squares":[`;
  for (const square of tour) {
    yield before + JSON.stringify(query.setting.json(square));
    before = ',';
  }
  yield ']}';
}

function headingOf(tour: Tour<bigint>, { setting }: Query): object {
  return { from: setting.json(tour.squareAt(0) as Point), size: tour.size, closed: tour.closed };
}
