import { badInput } from '../model/errors.js';
import { moveChecker } from '../model/moves.js';
import { isFree, type Problem } from '../model/problem.js';
import type { Point } from '../model/square.js';
import { faultFinder } from '../queries/move-fault.js';
import { rectangleOf } from './request.js';

export interface TourCheck {
  readonly valid: boolean;
  /** Whether it is valid, and one move leads from the last square to the first. */
  readonly closed: boolean;
  /** The first bad move, repeated square or missing square. */
  readonly problem?: string;
}

/** `first` is the number that messages give the start. */
export function checkSquares(
  problem: Problem,
  squares: Iterable<Point>,
  show: (square: Point) => string,
  first = 0,
): TourCheck {
  const [width, height] = rectangleOf(problem);
  const faultOf = faultFinder(problem);
  const visits = visitsOn(problem);
  let start: Point | undefined, last: Point | undefined, fault: string | undefined;
  let move = first;
  // A bad square after a bad move is still an error, so the whole list is read.
  for (const square of squares) {
    start ??= square;
    if (!fault) {
      const earlier = isFree(problem, square) ? visits.find(square) : -1;
      const repeat = earlier === 0 ? 'returns to the start' : `repeats the square of move ${earlier + first}`;
      const cause = faultOf(last, square) ?? (earlier < 0 ? undefined : repeat);
      if (!cause) visits.add(square, move - first);
      else if (last) fault = `Move ${move}, from ${show(last)} to ${show(square)}, ${cause}.`;
      else fault = `The start, ${show(square)}, ${cause}.`;
    }
    last = square;
    move++;
  }
  if (!start || !last) throw badInput('A tour has at least one square.');

  const isShort = BigInt(move - first + (problem.obstacles?.count ?? 0)) < width * height;
  // Each square passed is listed or blocked, so this ends soon even on a huge board.
  for (let cell = 0n; isShort && !fault && cell < width * height; cell++) {
    const square: Point = [cell % width, cell / width];
    if (isFree(problem, square) && visits.find(square) < 0) fault = `${show(square)} is never visited.`;
  }
  if (fault) return { valid: false, closed: false, problem: fault };
  return { valid: true, closed: moveChecker(problem)(last, start) === 'legal' };
}

/** Checks a grid's move numbers, which count from 0 or from 1. -1 is no number, and so is 0 on a blocked square. */
export function checkNumbers(problem: Problem, numbers: Int32Array, show: (square: Point) => string): TourCheck {
  const width = Number(rectangleOf(problem)[0]);
  const squareOf = (cell: number): Point => [BigInt(cell % width), BigInt(Math.floor(cell / width))];
  const invalid = (fault: string): TourCheck => ({ valid: false, closed: false, problem: fault });
  const mask = problem.obstacles?.mask;
  const cells = new Int32Array(numbers.length + 2).fill(-1);
  let count = 0;
  for (let cell = 0; cell < numbers.length; cell++) {
    const number = numbers[cell];
    if (number < 0 || (number === 0 && mask?.[cell])) continue;
    if (cells[number] >= 0) {
      return invalid(`${show(squareOf(cells[number]))} and ${show(squareOf(cell))} both have the number ${number}.`);
    }
    if (number <= numbers.length) cells[number] = cell;
    count++;
  }
  const first = cells[0] < 0 ? 1 : 0;
  const gap = cells.indexOf(-1, first);
  if (count === 0 || gap < first + count) return invalid(`No square has the number ${gap}.`);
  function* squares(): Generator<Point> {
    for (const cell of cells.subarray(first, gap)) yield squareOf(cell);
  }
  return checkSquares(problem, squares(), show, first);
}

interface Visits {
  add(square: Point, move: number): void;
  /** The move, or -1. */
  find(square: Point): number;
}

function visitsOn({ traits: { grid } }: Problem): Visits {
  if (!grid) {
    const moves = new Map<string, number>();
    return {
      add: (square, move) => moves.set(String(square), move),
      find: (square) => moves.get(String(square)) ?? -1,
    };
  }
  // One more than the move, so that the memory of a large board is touched only where the squares go.
  const moves = new Int32Array(grid[0] * grid[1]);
  const cellOf = ([x, y]: Point): number => Number(y) * grid[0] + Number(x);
  return { add: (square, move) => (moves[cellOf(square)] = move + 1), find: (square) => moves[cellOf(square)] - 1 };
}
