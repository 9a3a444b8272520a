// Judges a tour that has been read, as a list of squares or as a grid.
import { describeBoard, type Rectangle } from '../../model/board.js';
import { areaOf, boxAround } from '../../model/box.js';
import { badInput } from '../../model/errors.js';
import { readObstacles } from '../../model/obstacles.js';
import { problemOf, type Problem } from '../../model/problem.js';
import { samePoint, type Point } from '../../model/square.js';
import { formatBoard } from '../../notation/board.js';
import { countOf } from '../../notation/count.js';
import { BLOCKED, BLOCKED_CELL } from '../../notation/grid-rows.js';
import type { Grid } from '../../notation/grid.js';
import type { OnNote } from '../../notation/printed-lines.js';
import type { WrittenSquare } from '../../notation/squares.js';
import { isNumbering, type TourReadings } from '../../notation/tour-readings.js';
import { checkNumbers, checkSquares, type TourCheck } from '../../tour/check.js';
import { faultOfEnds, pointsOf } from './check-input.js';
import type { Setting } from '../input/setting.js';

export interface TourVerdict extends TourCheck {
  /** The number of squares that the tour covers, or should cover. */
  readonly size: number;
  /** Its first square, if it is a tour. */
  readonly start?: Point;
}

export const ONE_LINE_FIX = 'Put each row of a grid on its own line, or write each square as x,y.';

/** Takes the reading that fits the setting's board. */
export function judgeOnBoard({ grids, squares }: TourReadings, setting: Setting, note: OnNote): TourVerdict {
  const grid = grids.find((each) => formatBoard(sidesOf(each)) === formatBoard(setting.board));
  if (grid) return judgeGrid(grid, setting, true, note);
  if (squares) return judgeList(squares, setting, note);
  const { width, height } = grids.findLast(isNumbering) ?? grids[0];
  throw badInput(
    `The grid has ${countOf(height, 'row')} of ${countOf(width, 'cell')}, ` +
      `which does not fit ${describeBoard(setting.board)}.${height === 1 ? ` ${ONE_LINE_FIX}` : ''}`,
  );
}

export function sidesOf({ width, height }: Grid): Rectangle {
  return [BigInt(width), BigInt(height)];
}

export function judgeList(written: readonly WrittenSquare[], setting: Setting, note: OnNote): TourVerdict {
  const listed = pointsOf(written, setting);
  const first = setting.options.fen === undefined ? listed[0] : setting.place(written[0]);
  const { problem } = setting.sceneFor(first, []);
  const check = (squares: readonly Point[]): TourCheck =>
    checkSquares(problem, squares, (square) => setting.spelling.square(square));

  // A closed tour is often written with its start again at the end.
  const repeatsStart = listed.length > 1 && samePoint(first, listed[listed.length - 1]);
  const isClosedByRepeat = repeatsStart && check(listed.slice(0, -1)).closed;
  const squares = isClosedByRepeat ? listed.slice(0, -1) : listed;
  const result = check(squares);
  if (!result.valid) noteOtherBoard(written, squares, setting, note);
  return { ...heldToMarks(result, setting, first, squares[squares.length - 1]), size: squares.length };
}

/** Squares that just fill a rectangle were probably meant for that board, or are counted from 1. */
function noteOtherBoard(
  written: readonly WrittenSquare[],
  squares: readonly Point[],
  setting: Setting,
  note: OnNote,
): void {
  const box = boxAround(squares);
  if (areaOf(box) !== BigInt(squares.length) || squares.length === 1) return;
  const { corner } = boxAround(written.map(({ point }) => point));
  const size = formatBoard([box.width, box.height]);
  const options = size === formatBoard(setting.board) ? [] : [`--board ${size}`];
  const countsFromOne = samePoint(corner, [1n, 1n]) && !written[0].named;
  if (countsFromOne && !setting.options.oneBased) options.push('--one-based');
  const isBoardCertain = (setting.options.map ?? setting.options.fen) !== undefined;
  if (options.length === 0 || isBoardCertain) return;
  note(`the squares are judged on ${formatBoard(setting.board)}, but they suit ${options.join(' ')}.`);
}

/** `holesGiven` says that the options describe the board's holes. Otherwise the grid's own # cells are the holes. */
export function judgeGrid(grid: Grid, setting: Setting, holesGiven: boolean, note: OnNote): TourVerdict {
  const { numbers, skipped } = grid;
  if (skipped.length > 0) note(`skipped ${skipped.join(' and ')}, as no part of the board.`);
  const show = (square: Point): string => setting.spelling.square(square);
  // In a chess position, the knight that moves is the one with the lowest number.
  const hasOneZero = numbers.includes(0) && numbers.indexOf(0) === numbers.lastIndexOf(0);
  const lowestCell = Math.max(0, numbers.indexOf(hasOneZero ? 0 : 1));
  const given = setting.sceneFor(squareAt(grid, lowestCell), []).problem;
  const problem = holesGiven ? given : withHoles(given, grid, (number) => number === BLOCKED);
  const result = checkNumbers(problem, numbers, show);

  const mayHaveUnknownHoles = !holesGiven || given.traits.empty;
  const hole = !result.valid && mayHaveUnknownHoles ? possibleHole(grid, given) : undefined;
  if (hole && holesGiven) note(`if ${show(hole)} is a hole, give the holes with --block or --map.`);
  else if (hole) {
    throw badInput(
      `${show(hole)} may be a hole, or a square that the tour missed. Write ${BLOCKED_CELL} for each hole, or give ` +
        `the holes with --block or --map. If there are none, add --board ${formatBoard(setting.board)}.`,
    );
  }

  const mask = problem.obstacles?.mask;
  const holeCount = mask?.reduce((count, entry) => count + Math.sign(entry), 0) ?? 0;
  const size = numbers.length - holeCount;
  if (!result.valid) return { ...result, size };
  // The moves may be numbered from 0 or from 1.
  const zero = numbers.findIndex((number, cell) => number === 0 && !mask?.[cell]);
  const first = zero < 0 ? numbers.indexOf(1) : zero;
  const last = size === 1 ? first : numbers.indexOf(numbers[first] + size - 1);
  return { ...heldToMarks(result, setting, squareAt(grid, first), squareAt(grid, last)), size };
}

/**
 * Programs print -1, 0 or a dash both on a hole and on a square that they never reached. Returns one such square, if
 * the grid would be a tour with all of them as holes.
 */
function possibleHole(grid: Grid, problem: Problem): Point | undefined {
  const { numbers } = grid;
  const firstMoves = numbers.includes(0) ? [0, 1] : [1];
  for (const firstMove of firstMoves) {
    const isHole = (number: number): boolean => number < firstMove;
    const unmarked = numbers.findIndex((number) => isHole(number) && number !== BLOCKED);
    const cell = unmarked < 0 ? numbers.indexOf(BLOCKED) : unmarked;
    if (cell >= 0 && checkNumbers(withHoles(problem, grid, isHole), numbers, String).valid) return squareAt(grid, cell);
  }
  return undefined;
}

function withHoles(problem: Problem, { numbers }: Grid, isHole: (number: number) => boolean): Problem {
  const mask = new Uint8Array(numbers.length).map((_, cell) => Number(isHole(numbers[cell])));
  return problemOf({ ...problem, obstacles: readObstacles(problem.board, mask) });
}

/** A valid tour is still refused if its ends are not those that a map marks. */
function heldToMarks(result: TourCheck, setting: Setting, first: Point, last: Point): Omit<TourVerdict, 'size'> {
  const problem = result.valid ? faultOfEnds(setting, first, last) : undefined;
  return problem ? { valid: false, closed: false, problem } : { ...result, start: first };
}

function squareAt({ width }: Grid, cell: number): Point {
  return [BigInt(cell % width), BigInt(Math.floor(cell / width))];
}
