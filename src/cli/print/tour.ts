import { drawText } from '../../draw/text.js';
import { tourPicture } from '../../draw/tour.js';
import type { Rectangle } from '../../model/board.js';
import { badInput, badOption, overLimit, shorten } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import { countOf } from '../../notation/count.js';
import { parseAtLeast } from '../../notation/integer.js';
import type { Spelling } from '../../notation/spelling.js';
import { BLOCKED_CELL } from '../../notation/grid-rows.js';
import { rectangleOf, tourOf, type Tour } from '../../tour/tour.js';
import { EXIT, note, print, stream, textStyle, toJson } from './output.js';
import type { PictureOptions } from './route.js';
import { squaresIn } from '../input/arguments.js';
import type { Scene } from '../input/scene.js';
import { openTourSetting } from '../input/tour-setting.js';

export interface TourCommandOptions extends PictureOptions {
  readonly closed?: boolean;
  readonly at?: string;
}

/** About 10 GB of text. */
const MOST_PRINTED = 10n ** 9n;

/** Up to here the numbers are found all at once, which is faster. Beyond, each is looked up, which needs no memory. */
const MOST_HELD = 2n ** 22n;

/** Squares along a side. */
const LARGEST_IN_TEXT = 100n;

export async function answerTour(words: readonly string[], options: TourCommandOptions): Promise<void> {
  const written = squaresIn(words, options);
  if (written.length > 1) throw badInput(`Give one square, FROM, or none. Found ${written.length}.`);
  const at = options.at === undefined ? undefined : parseAtLeast(1n, options.at, '--at');
  const setting = await openTourSetting(options, written);
  const { spelling } = setting;
  const board = rectangleOf(setting);
  if (setting.markedTargets.length > 0) {
    throw badInput(
      `The map marks ${spelling.square(setting.markedTargets[0])} as a target, and there is no search for a tour ` +
        'with a given end. Make each target a free square, in the map or with --legend.',
    );
  }
  const from = written.length > 0 ? setting.place(written[0]) : setting.markedStart();
  // Only a chess position depends on the start, and it always has one.
  const scene = setting.sceneFor(from ?? [0n, 0n], []);

  const demand = { from, closed: options.closed ?? false };
  const show = (square: Point): string => spelling.square(square);
  const tour = tourOf(scene.problem, { ...demand, show }, 'bigint') as Tour<bigint> | string;
  if (typeof tour === 'string') {
    process.exitCode = EXIT.negative;
    print(options.json ? toJson({ size: null, reason: tour }) : 'none');
    return note(options.svg === undefined ? tour : `${tour} No SVG was saved.`);
  }
  const size = shorten(String(tour.size));
  if (at !== undefined && at > tour.size) throw badOption(`--at must be from 1 to ${size}, the tour's last square.`);
  if (at === undefined && board[0] * board[1] > MOST_PRINTED) {
    throw overLimit(
      `A tour of ${size} squares is over the limit of ${MOST_PRINTED} for printing. Ask for one with --at.`,
    );
  }
  if (options.svg !== undefined) await saveTour(options.svg, tour, scene, spelling);

  const heading = { from: setting.json(tour.squareAt(0) as Point), size: tour.size, closed: tour.closed };
  if (at !== undefined) {
    const square = tour.squareAt(at - 1n) as Point;
    return print(options.json ? toJson({ ...heading, at, square: setting.json(square) }) : spelling.square(square));
  }
  if (options.json) return stream(asJson(tour, heading, spelling));
  if (process.stdout.isTTY) {
    const drawn = fits(board, LARGEST_IN_TEXT) && drawText(tourPicture(scene, tour), spelling, textStyle());
    if (drawn) {
      return print(`${tour.closed ? 'a closed' : 'an open'} tour of ${countOf(tour.size, 'square')}\n\n${drawn}`);
    }
    note('the board does not fit the terminal, so these are plain rows.');
  }
  return stream(plainRows(tour, board));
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

function* plainRows(tour: Tour<bigint>, board: Rectangle): Generator<string> {
  const [width, height] = board.map(Number);
  const numbers = width * height <= MOST_HELD ? tour.numbers() : undefined;
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const move = numbers ? numbers[y * width + x] : Number(tour.moveAt([x, y]) ?? -1);
      yield `${move < 0 ? BLOCKED_CELL : move + 1}${x < width - 1 ? ' ' : '\n'}`;
    }
  }
}

function* asJson(tour: Tour<bigint>, heading: object, spelling: Spelling): Generator<string> {
  let before = `${toJson(heading).slice(0, -1)},"squares":[`;
  for (const square of tour) {
    yield before + JSON.stringify(spelling.coordinates(square));
    before = ',';
  }
  yield ']}\n';
}
