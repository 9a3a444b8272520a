// Turns the options into a plan: what may be asked about, and in which format.
import { abs, max, min } from '../../math/bigint.js';
import { clip, describeBoard, type Rectangle } from '../../model/board.js';
import { boxAround, indexIn } from '../../model/box.js';
import { badOption, overLimit, quote, shorten } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import type { ValueName } from '../../notation/format-input.js';
import { readFormat, type Format, type FormatFlags } from '../../notation/format.js';
import { parseAtLeast } from '../../notation/integer.js';
import { keyOf, withSource, type Flags } from '../../notation/options.js';
import { readSquare } from '../../notation/squares.js';
import { openSetting } from '../input/setting.js';
import type { Sides, Task } from './tasks.js';

const USUAL_MAX = 10n ** 9n;
const USUAL_SIDES: Sides = [4n, 300n];
const LARGEST_MAX = 10n ** 100n;
const MOST_SAMPLES = 200_000n;
const LONGEST_TIMEOUT = 86_400;

/** Up to this side, a solution may well search the whole board for each question. */
const SEARCHABLE_SIDE = 2000n;

export interface JudgeOptions extends Flags, FormatFlags {
  readonly radius?: string;
  readonly max?: string;
  readonly samples?: string;
  readonly seed: string;
  readonly timeout?: string;
  readonly targetOnly?: boolean;
  readonly from?: string;
  readonly names?: boolean;
  readonly onePerRun?: boolean;
  readonly sides?: string;
}

export interface JudgeFormat extends Format {
  readonly input: NonNullable<Format['input']>;
}

/** As a task, it is the largest board. */
export interface Plan extends Task {
  readonly format: JudgeFormat;
  readonly seconds: number;
  readonly onePerRun: boolean;
  /** Undefined unless each question gives its board. */
  readonly sides: Sides | undefined;
  /** Whether those boards are small enough for a search, so that large ones must be few. */
  readonly searchable: boolean;
  has(name: ValueName): boolean;
  taskOn(board: Rectangle): Task;
}

export async function readPlan(options: JudgeOptions): Promise<Plan> {
  const given = options.from === undefined ? [] : [readSquare(options.from)];
  const implied = impliedValues(options.names ?? given[0]?.named ?? false, options.targetOnly ?? given.length > 0);
  const read = readFormat(options, implied);
  const format = { ...read, input: read.input ?? [implied] };
  const has = (name: ValueName): boolean => format.input.some((line) => line.includes(name));
  checkConflicts(options, has);

  const givenMax = options.max === undefined ? undefined : parseAtLeast(0n, options.max, '--max');
  const sides = has('n') || has('w') ? readSides(options.sides, givenMax) : undefined;
  const searchable = sides !== undefined && sides[1] <= SEARCHABLE_SIDE;
  const onePerRun = options.onePerRun ?? false;
  const samples = parseAtLeast(0n, options.samples ?? (onePerRun || searchable ? '12' : '3000'), '--samples');
  if (samples > MOST_SAMPLES) {
    throw overLimit(
      `--samples ${shorten(String(samples))} is over the limit of ${MOST_SAMPLES}. Run again with another --seed for more.`,
    );
  }
  const sampling = {
    // In a chess position only a knight's square can be a start.
    fixedStart: !(has('x1') || has('from')) || given.length > 0 || options.fen !== undefined,
    radius: parseAtLeast(0n, options.radius ?? (onePerRun ? '1' : sides || has('a') ? '4' : '16'), '--radius'),
    samples: Number(samples),
    seed: parseAtLeast(0n, options.seed, '--seed'),
  };

  const named = has('to');
  const flags = sides ? { ...options, board: String(sides[1]) } : options;
  const opened = await openSetting(flags, [{ point: [0n, 0n], named }, ...given]);

  function taskOn(rectangle?: Rectangle): Task {
    const setting = rectangle ? opened.varied(rectangle) : opened;
    const { board, spelling } = setting;
    if (named && (board === 'infinite' || board === 'half-plane')) {
      throw badOption(`Some squares of ${describeBoard(board)} have no name. Use coordinates, or a board such as 8x8.`);
    }
    const first = spelling.firstLabel;
    const home =
      given.length > 0 ? setting.place(given[0]) : (sampling.fixedStart && setting.markedStart()) || spelling.origin;
    // Names count from 1, so their zero is off the board.
    const zero: Point = named ? [-1n, -1n] : spelling.read({ point: [0n, 0n], named });
    const lastOnBoard = typeof board === 'string' ? [] : board.map((side) => side - 1n + first);
    const largest =
      givenMax ?? [...lastOnBoard, ...home.map((part, axis) => abs(part - zero[axis]))].reduce(max, USUAL_MAX);
    if (largest > LARGEST_MAX) {
      throw overLimit(`Coordinates up to ${shorten(String(largest))} are over the limit of 1e100. Give a lower --max.`);
    }
    const box = clip(board, boxAround([zero], largest));
    if (indexIn(box, home) < 0) {
      throw badOption(`The start, ${shorten(spelling.square(home))}, is beyond --max ${largest}. Raise --max.`);
    }
    const [w, h] = rectangle?.map(String) ?? [];
    return { ...sampling, setting, box, home, values: { n: w, w, h } };
  }

  if (sides && given.length > 0) {
    withSource('--from must be on the smallest board of --sides', () =>
      opened.varied([sides[0], sides[0]]).place(given[0]),
    );
  }
  const task = taskOn(sides && [sides[1], sides[1]]);
  return { ...task, format, seconds: readSeconds(options.timeout ?? '10'), onePerRun, sides, searchable, has, taskOn };
}

function impliedValues(named: boolean, targetOnly: boolean): ValueName[] {
  if (named) return targetOnly ? ['to'] : ['from', 'to'];
  return targetOnly ? ['x', 'y'] : ['x1', 'y1', 'x2', 'y2'];
}

function checkConflicts(options: JudgeOptions, has: Plan['has']): void {
  const refuse = (what: string, ...keys: (keyof JudgeOptions)[]): void => {
    const key = keys.find((each) => options[each] !== undefined && options[each] !== false);
    if (key) throw badOption(`--input ${what}, so ${keyOf(key, '--')} cannot be used. Leave out one of them.`);
  };
  if (has('n') || has('w')) refuse('gives each question its board', 'board', 'map', 'fen', 'block', 'blockFile');
  else if (options.sides !== undefined) {
    throw badOption('--sides needs n, or w h, in --input. For one board use --board.');
  }
  if (has('a')) refuse('gives each question its leaper', 'piece', 'steps', 'fen');
  if (!has('to')) refuse('has coordinates', 'names');
  if (has('x1') || has('from')) refuse('has a start', 'targetOnly');
}

function readSides(text: string | undefined, largest: bigint | undefined): Sides {
  if (text === undefined) {
    const most = max(1n, largest ?? USUAL_SIDES[1]);
    return [min(USUAL_SIDES[0], most), most];
  }
  const ends = text.split('..');
  if (ends.length > 2 || /\d-\d|\.{3}/.test(text) || ends.some((end) => end.trim() === '')) {
    throw badOption(`--sides is a range such as 4..300, or one side, not ${quote(text)}.`);
  }
  const [least, most = least] = ends.map((end) => parseAtLeast(1n, end, '--sides'));
  if (least > most) throw badOption(`--sides ${quote(text)} is empty. Put the smaller side first.`);
  if (most > LARGEST_MAX) throw overLimit('--sides is over the limit of 1e100.');
  return [least, most];
}

function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw badOption(
    `--timeout must be a number of seconds above 0 and at most ${LONGEST_TIMEOUT}, such as 2.5, not ${quote(text.trim())}.`,
  );
}
