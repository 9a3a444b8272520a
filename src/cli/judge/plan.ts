// Turns the options into a plan: what may be asked about, and in which format.
import { abs, max } from '../../math/bigint.js';
import { clip, describeBoard, type Rectangle } from '../../model/board.js';
import { boxAround, contains } from '../../model/box.js';
import { badOption, overLimit, quote, shorten } from '../../model/errors.js';
import type { Point } from '../../model/square.js';
import type { Input, ValueName } from '../../notation/format-input.js';
import type { Format } from '../../notation/format.js';
import { parseAtLeast } from '../../notation/integer.js';
import { withSource } from '../../notation/options.js';
import { caseReader, impliedTargets, statedStart, type Case } from '../cases/query.js';
import { openShared, type Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import type { Row } from '../rows/row.js';
import type { Task } from './choose/tasks.js';
import { readGridStyle, type GridStyle } from './grid-style.js';
import type { JudgeOptions } from './options.js';
import * as ranges from './ranges.js';
import { readWrittenStatement } from './written-statement.js';

const USUAL_MAX = 10n ** 9n;
const MOST_SAMPLES = 200_000n;
const LONGEST_TIMEOUT = 86_400;

/** A whole board that is written or printed has at most this many squares, and a route's ends are at most this far apart. */
const LARGEST_WRITTEN_BOARD = 4_000_000n;
const WIDEST_ROUTE = 100_000n;

export interface JudgeFormat extends Format {
  readonly input: Input;
  /** Whether the squares of its lists are names. */
  readonly hasNames: boolean;
  readonly grid: GridStyle | undefined;
}

/** As a task, it is the largest board. */
export interface TestPlan extends Task {
  readonly statement: Statement;
  readonly format: JudgeFormat;
  readonly seconds: number;
  readonly onePerRun: boolean;
  /** Each range is undefined unless the questions give that value. */
  readonly sides: ranges.Range | undefined;
  readonly moves: ranges.Range | undefined;
  readonly lengths: ranges.ListLengths;
  /** Whether those boards are small enough for a search, so that large ones must be few. */
  readonly searchable: boolean;
  readonly suitsFormula: boolean;
  /** Whether a question has a grid or a list. */
  readonly hasLayout: boolean;
  /** Whether a question has a target of its own, or several. */
  readonly givesTarget: boolean;
  /** Whether a visit starts on the first of its targets. */
  readonly startsOnTarget: boolean;
  has(name: ValueName): boolean;
  taskOn(board: Rectangle): Task;
  /** Reads a question as batch would. */
  readCase(row: Row): Case;
}

export async function readPlan(options: JudgeOptions): Promise<TestPlan> {
  const statement = await readWrittenStatement(options);
  const { has, hasNames, asked } = statement;
  const grid = readGridStyle(statement, options.cells);
  const format = { ...statement.format, input: statement.format.input as Input, hasNames, grid };
  const suitsFormula = ranges.suitsFormula(statement);
  const hasLayout = has('m') || has('grid');
  if (hasLayout && options.radius !== undefined) {
    throw badOption('--radius is for questions without a grid or a list. Leave it out.');
  }

  const givenMax = options.max === undefined ? undefined : parseAtLeast(0n, options.max, '--max');
  const sides = ranges.readSides(statement, options.sides, givenMax);
  const searchable = sides !== undefined && sides[1] <= ranges.SEARCHABLE_SIDE;
  const onePerRun = options.onePerRun ?? false;
  const hasCoordinates = has('x1') || has('x') || (has('m') && !hasNames);
  const shared = await openShared(statement, hasCoordinates ? [{ point: [0n, 0n], named: false }] : []);

  const writesStart = has('x1') || has('from');
  const marksTarget = grid?.target !== undefined;
  const givesTarget = has('x2') || has('x') || has('to') || has('targets') || marksTarget;
  const givesStart = writesStart || grid?.start !== undefined;
  const startsOnTarget =
    asked.has('visit') && has('targets') && !givesStart && !statement.from && !shared.markedStart();
  const isPlainSearch = !suitsFormula || sides !== undefined || has('a');
  const sampling = {
    // In a chess position only a knight's square can be a start.
    fixedStart: !(givesStart || startsOnTarget) || statement.from !== undefined || options.fen !== undefined,
    radius: parseAtLeast(0n, options.radius ?? (onePerRun ? '1' : isPlainSearch ? '4' : '16'), '--radius'),
    samples: readSamples(options.samples ?? (onePerRun || searchable || !suitsFormula ? '12' : '3000')),
    seed: parseAtLeast(0n, options.seed, '--seed'),
  };

  /** The largest coordinate without --max. `ends` are those of the squares that every question has. */
  function usualMax({ board, spelling }: Setting, ends: readonly bigint[]): bigint {
    const boardSides = typeof board === 'string' ? [] : board;
    const isWhole = suitsFormula || sides !== undefined || boardSides.every((side) => side <= ranges.SEARCHABLE_SIDE);
    const lastOnBoard = isWhole ? boardSides.map((side) => side - 1n + spelling.firstLabel) : [];
    // Squares on both sides of the origin are twice as far apart.
    const isOneSided = (sampling.fixedStart && givesTarget) || board === 'quadrant' || boardSides.length > 0;
    const forSearch = ranges.usualSpan(statement) / (isOneSided ? 1n : 2n);
    return [...lastOnBoard, ...ends].reduce(max, suitsFormula ? USUAL_MAX : forSearch);
  }

  function taskOn(rectangle?: Rectangle): Task {
    const setting = rectangle ? shared.varied(rectangle) : shared;
    const { board, spelling } = setting;
    if (hasNames && (board === 'infinite' || board === 'half-plane')) {
      throw badOption(`Some squares of ${describeBoard(board)} have no name. Use coordinates, or a board such as 8x8.`);
    }
    const home = (sampling.fixedStart && statedStart(statement, setting)) || spelling.origin;
    const goal = givesTarget ? undefined : impliedTargets(statement, setting).at(0);
    // Names count from 1, so their zero is off the board.
    const zero: Point = hasNames ? [-1n, -1n] : spelling.read({ point: [0n, 0n], named: false });
    const ends = [home, goal ?? home].flatMap((end) => end.map((part, axis) => abs(part - zero[axis])));
    const largest = givenMax ?? usualMax(setting, ends);
    if (largest > ranges.LARGEST_NUMBER) {
      throw overLimit(`Coordinates up to ${shorten(String(largest))} are over the limit of 1e100. Give a lower --max.`);
    }
    const box = clip(board, boxAround([zero], largest));
    if (!contains(box, home)) {
      throw badOption(`The start, ${shorten(spelling.square(home))}, is beyond --max ${largest}. Raise --max.`);
    }
    const [w, h] = rectangle?.map(String) ?? [];
    return { ...sampling, setting, box, home, goal, values: { n: w, w, h } };
  }

  if (sides) checkOnSmallestBoard(statement, shared, sides[0]);
  const task = taskOn(sides && [sides[1], sides[1]]);
  checkWritable(statement, task);
  return {
    ...task,
    statement,
    format,
    seconds: readSeconds(options.timeout ?? '10'),
    onePerRun,
    sides,
    moves: ranges.readMoves(statement, options.moves),
    lengths: ranges.readLengths(
      statement,
      has('targets') || (marksTarget && !needsOneTarget(statement)),
      options.length,
    ),
    searchable,
    suitsFormula,
    hasLayout,
    givesTarget,
    startsOnTarget,
    has,
    taskOn,
    // Here --from may fix a start that each question writes all the same.
    readCase: caseReader(writesStart ? { ...statement, from: undefined } : statement, shared),
  };
}

function needsOneTarget({ takes }: Statement): boolean {
  return takes(({ target }) => target === 'one');
}

function checkOnSmallestBoard({ from, to }: Statement, shared: Setting, side: bigint): void {
  withSource('The squares that the options give must be on the smallest board of --sides', () => {
    const smallest = shared.varied([side, side]);
    for (const square of [from, to]) if (typeof square === 'object') smallest.place(square);
  });
}

/** Refuses sizes at which one question or answer would be too long to write. */
function checkWritable({ has, asked }: Statement, { setting: { board }, box, home, goal = home }: Task): void {
  const needsWholeBoard = has('grid') || asked.has('field') || asked.has('farthest') || asked.has('tour');
  if (needsWholeBoard && typeof board === 'string') {
    throw badOption(
      `The answer covers the whole of ${describeBoard(board)}. Give a --board such as 8x8, or add n to --input.`,
    );
  }
  if (needsWholeBoard && typeof board !== 'string' && board[0] * board[1] > LARGEST_WRITTEN_BOARD) {
    throw overLimit(
      `A grid, a field or a tour is tested on up to ${LARGEST_WRITTEN_BOARD} squares. Lower --sides or --board.`,
    );
  }
  const widest = [box, boxAround([home, goal])].flatMap(({ width, height }) => [width, height]).reduce(max);
  if (asked.has('route') && widest > WIDEST_ROUTE) {
    throw overLimit(`Routes are tested between squares up to ${WIDEST_ROUTE} apart. Lower --max or --sides.`);
  }
}

function readSamples(text: string): number {
  const samples = parseAtLeast(0n, text, '--samples');
  if (samples <= MOST_SAMPLES) return Number(samples);
  throw overLimit(
    `--samples ${shorten(String(samples))} is over the limit of ${MOST_SAMPLES}. Run again with another --seed for more.`,
  );
}

function readSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw badOption(
    `--timeout must be a number of seconds above 0 and at most ${LONGEST_TIMEOUT}, such as 2.5, not ${quote(text.trim())}.`,
  );
}
