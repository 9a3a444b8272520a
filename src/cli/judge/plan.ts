// Turns the options into a plan: which squares may be asked about, and how a question is written.
import type { Flags } from '../../notation/options.js';
import { clip, describeBoard } from '../../model/board.js';
import { boxAround, indexIn } from '../../model/box.js';
import { badOption, overLimit, quote, shorten } from '../../model/errors.js';
import { abs, max } from '../../math/bigint.js';
import { formatSquare } from '../../model/names.js';
import { parseAtLeast } from '../../notation/integer.js';
import { readSquare } from '../../notation/squares.js';
import type { Point } from '../../model/square.js';
import { openSetting, type Setting } from '../setting.js';
import type { Pair, Scope } from './questions.js';

const USUAL_MAX = 10n ** 9n;
const LARGEST_MAX = 10n ** 100n;
const MOST_SAMPLES = 200_000n;
const LONGEST_TIMEOUT = 86_400;

export interface JudgeOptions extends Flags {
  readonly radius: string;
  readonly max?: string;
  readonly samples: string;
  readonly seed: string;
  readonly timeout: string;
  readonly countLine?: boolean;
  readonly targetOnly?: boolean;
  readonly from?: string;
  readonly names?: boolean;
}

export interface Plan extends Scope {
  readonly setting: Setting;
  readonly seconds: number;
  readonly countLine: boolean;
  /** One question, as the program reads it. */
  row(pair: Pair): string;
}

export async function readPlan(options: JudgeOptions): Promise<Plan> {
  const given = options.from === undefined ? [] : [readSquare(options.from)];
  const named = options.names ?? given[0]?.named ?? false;
  const setting = await openSetting(options, [{ point: [0n, 0n], named }, ...given]);
  const { board, spelling } = setting;
  if (named && (board === 'infinite' || board === 'half-plane')) {
    throw badOption(`Some squares of ${describeBoard(board)} have no name. Use coordinates, or a board such as 8x8.`);
  }

  const targetOnly = options.targetOnly ?? given.length > 0;
  // In a chess position only a knight's square can be a start.
  const fixedStart = targetOnly || options.fen !== undefined;
  const home: Point = given.length > 0 ? setting.place(given[0]) : (fixedStart && setting.markedStart()) || [0n, 0n];
  const first = spelling.firstLabel;
  const lastOnBoard = typeof board === 'string' ? [] : board.map((side) => side - 1n + first);
  const largest =
    options.max === undefined
      ? [...lastOnBoard, ...home.map((part) => abs(part + first))].reduce(max, USUAL_MAX)
      : parseAtLeast(0n, options.max, '--max');
  if (largest > LARGEST_MAX) {
    throw overLimit(`Coordinates up to ${shorten(String(largest))} are over the limit of 1e100. Give a lower --max.`);
  }
  const box = clip(board, boxAround([[-first, -first]], largest));
  if (indexIn(box, home) < 0) {
    throw badOption(`The start, ${shorten(spelling.square(home))}, is beyond --max ${largest}. Raise --max.`);
  }

  const samples = parseAtLeast(0n, options.samples, '--samples');
  if (samples > MOST_SAMPLES) {
    throw overLimit(
      `--samples ${shorten(String(samples))} is over the limit of ${MOST_SAMPLES}. Run again with another --seed for more.`,
    );
  }

  const spell = (square: Point): string => (named ? formatSquare(square) : spelling.coordinates(square).join(' '));
  return {
    setting,
    box,
    home,
    fixedStart,
    radius: parseAtLeast(0n, options.radius, '--radius'),
    samples: Number(samples),
    seed: parseAtLeast(0n, options.seed, '--seed'),
    seconds: readSeconds(options.timeout),
    countLine: options.countLine ?? false,
    row: ({ from, to }) => (targetOnly ? spell(to) : `${spell(from)} ${spell(to)}`),
  };
}

function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw badOption(
    `--timeout must be a number of seconds above 0 and at most ${LONGEST_TIMEOUT}, such as 2.5, not ${quote(text.trim())}.`,
  );
}
