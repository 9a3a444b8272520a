import { describeBoard, type Rectangle } from '../model/board.js';
import { badInput } from '../model/errors.js';
import { readObstacles } from '../model/obstacles.js';
import { problemOf } from '../model/problem.js';
import type { Point } from '../model/square.js';
import { formatBoard } from '../notation/board.js';
import { countOf } from '../notation/count.js';
import type { Flags } from '../notation/options.js';
import type { WrittenSquare } from '../notation/squares.js';
import { parseTourGrid } from '../notation/tour-grid.js';
import { checkNumbers, checkSquares, type TourCheck } from '../tour/check.js';
import { EXIT, print, toJson } from './output.js';
import { readText } from './read-text.js';
import { checkStandardInput } from './setting.js';
import { givesBoard, openTourSetting } from './tour-setting.js';

/** Room for 4096x4096 numbers. */
const MOST_GRID_BYTES = 160_000_000;

interface Verdict extends TourCheck {
  readonly size: number;
}

export async function answerTourCheck(written: readonly WrittenSquare[], flags: Flags): Promise<void> {
  const { valid, closed, problem, size } = await (written.length > 0 ? checkList(written, flags) : checkGrid(flags));
  if (!valid) process.exitCode = EXIT.negative;
  if (flags.json) print(toJson({ valid, closed, problem }));
  else {
    print(valid ? `${closed ? 'a closed' : 'an open'} tour of ${countOf(size, 'square')}` : `not a tour: ${problem}`);
  }
}

async function checkList(written: readonly WrittenSquare[], flags: Flags): Promise<Verdict> {
  const { board, spelling, sceneFor, place } = await openTourSetting(flags, written);
  const squares = written.map((square) => spelling.readOn(board, square));
  const { problem } = sceneFor(flags.fen === undefined ? squares[0] : place(written[0]), []);
  return { ...checkSquares(problem, squares, (square) => spelling.square(square)), size: squares.length };
}

async function checkGrid(flags: Flags): Promise<Verdict> {
  checkStandardInput(flags, '-');
  if (process.stdin.isTTY) throw badInput("Give a tour's squares, or pipe in its grid of move numbers.");
  const { width, height, numbers, blocked } = parseTourGrid(await readText('-', MOST_GRID_BYTES));
  const sides: Rectangle = [BigInt(width), BigInt(height)];
  const { board, spelling, sceneFor } = await openTourSetting(flags, [], sides);
  if (formatBoard(board) !== formatBoard(sides)) {
    throw badInput(
      `The grid has ${countOf(height, 'row')} of ${countOf(width, 'cell')}, which does not fit ${describeBoard(board)}.`,
    );
  }
  // In a chess position, the knight that moves is the one with the lowest number.
  const start = numbers.indexOf(numbers.filter((n) => n === 0).length === 1 ? 0 : 1);
  const cell = Math.max(0, start);
  const from: Point = [BigInt(cell % width), BigInt(Math.floor(cell / width))];
  let { problem } = sceneFor(from, []);
  // Where the options say what the board is, the grid may not excuse itself from a square.
  if (!givesBoard(flags) && problem.traits.empty) {
    problem = problemOf({ ...problem, obstacles: readObstacles(board, blocked) });
  }
  const size = problem.obstacles?.mask?.filter((cell) => cell === 0).length ?? numbers.length;
  return { ...checkNumbers(problem, numbers, (square) => spelling.square(square)), size };
}
