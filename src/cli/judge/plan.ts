// Reads the options of `check-program` and `tests` into a plan: what may be asked about, and in which format.
import { max } from '../../math/bigint.js';
import { describeBoard, type Rectangle } from '../../model/board.js';
import { boxAround } from '../../model/box.js';
import { badOption, overLimit, quote, shorten } from '../../model/errors.js';
import type { Input, ValueName } from '../../notation/format-input.js';
import type { Format } from '../../notation/format.js';
import { parseAtLeast } from '../../notation/integer.js';
import { withSource } from '../../notation/options.js';
import { caseReader, type Case } from '../cases/query.js';
import { openShared, type Statement } from '../cases/statement.js';
import type { Setting } from '../input/setting.js';
import type { Row } from '../rows/row.js';
import type { Task } from './choose/tasks.js';
import { readGridStyle, type GridStyle } from './grid-style.js';
import type { JudgeOptions } from './options.js';
import * as ranges from './ranges.js';
import { taskMaker } from './task-maker.js';
import { readWrittenStatement } from './written-statement.js';

const MOST_SAMPLES = 200_000n;
/** One day, in seconds. */
const LONGEST_TIMEOUT = 86_400;

/** The most squares of a board that is written whole, as a grid, a field or a tour is. */
const LARGEST_WRITTEN_BOARD = 4_000_000n;
/** How far apart the ends of a route may be, if the route is to be written. */
const WIDEST_ROUTE = 100_000n;

/** The defaults of --radius. The squares near the start are many, so fewer are asked where each question costs more. */
const USUAL_RADIUS = { onePerRun: '1', search: '4', formula: '16' };
/** The defaults of --samples. There are few where each question costs a run or a search. */
const USUAL_SAMPLES = { few: '12', many: '3000' };

/** A format with all that it takes to write a question, and not only to read one. */
export interface JudgeFormat extends Format {
  readonly input: Input;
  /** Whether the squares of a list are written as names. */
  readonly hasNames: boolean;
  readonly grid: GridStyle | undefined;
}

/**
 * Everything that the options settle before a question is chosen: what is asked, how it is written, and how large it
 * may be. A plan is also a task (see choose/tasks.ts), namely that of its only board or its largest one.
 */
export interface TestPlan extends Task {
  readonly statement: Statement;
  readonly format: JudgeFormat;
  /** The time limit of one run. */
  readonly seconds: number;
  readonly onePerRun: boolean;
  /** The range of a board's sides, if each question gives its own board. */
  readonly sides: ranges.Range | undefined;
  /** The range of the number of moves, if each question gives its own. */
  readonly moves: ranges.Range | undefined;
  readonly lengths: ranges.ListLengths;
  /**
   * Whether the questions give boards so small that a solution may search each whole. Then few large ones are asked.
   */
  readonly searchable: boolean;
  /** Whether only the distance of two squares is asked, or its parity, with no grid or list. */
  readonly suitsFormula: boolean;
  /** Whether each question has a layout, which is a grid or a list of obstacles or targets. */
  readonly hasLayout: boolean;
  /** Whether a question has a target of its own, or several. */
  readonly givesTarget: boolean;
  /** Whether a visit starts on the first of its targets. */
  readonly startsOnTarget: boolean;
  /** Whether --input has this value. */
  has(name: ValueName): boolean;
  /** The task for one of the boards that `sides` allows. */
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
  // The default board depends on whether squares are written as coordinates, which a sample square shows.
  const hasCoordinates = has('x1') || has('x') || (has('m') && !hasNames);
  const shared = await openShared(statement, hasCoordinates ? [{ point: [0n, 0n], named: false }] : []);

  const writesStart = has('x1') || has('from');
  const givesStart = writesStart || grid?.start !== undefined;
  const marksTarget = grid?.target !== undefined;
  const givesTarget = has('x2') || has('x') || has('to') || has('targets') || marksTarget;
  const visitsList = asked.has('visit') && has('targets');
  const startsOnTarget = visitsList && !givesStart && !statement.from && !shared.markedStart();
  const canStartVary = givesStart || startsOnTarget;
  // In a chess position only a knight's square can be a start.
  const isStartStated = statement.from !== undefined || options.fen !== undefined;

  const isLikelySearched = !suitsFormula || sides !== undefined || has('a');
  const radiusInOneRun = isLikelySearched ? USUAL_RADIUS.search : USUAL_RADIUS.formula;
  const usualRadius = onePerRun ? USUAL_RADIUS.onePerRun : radiusInOneRun;
  const needsFewSamples = onePerRun || searchable || !suitsFormula;
  const usualSamples = needsFewSamples ? USUAL_SAMPLES.few : USUAL_SAMPLES.many;
  const sampling = {
    fixedStart: !canStartVary || isStartStated,
    radius: parseAtLeast(0n, options.radius ?? usualRadius, '--radius'),
    samples: readSamples(options.samples ?? usualSamples),
    seed: parseAtLeast(0n, options.seed, '--seed'),
  };
  const taskOn = taskMaker({ statement, shared, sampling, givesTarget, givenMax });

  if (sides) checkOnSmallestBoard(statement, shared, sides[0]);
  const largestTask = sides ? taskOn([sides[1], sides[1]]) : taskOn();
  checkWritable(statement, largestTask);
  const hasSeveralTargets = has('targets') || (marksTarget && !needsOneTarget(statement));
  return {
    ...largestTask,
    statement,
    format,
    seconds: readSeconds(options.timeout ?? '10'),
    onePerRun,
    sides,
    moves: ranges.readMoves(statement, options.moves),
    lengths: ranges.readLengths(statement, hasSeveralTargets, options.length),
    searchable,
    suitsFormula,
    hasLayout,
    givesTarget,
    startsOnTarget,
    has,
    taskOn,
    // Unlike in batch, --from may fix a start that each question writes all the same.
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
