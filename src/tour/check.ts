// Checks a tour by the piece's rules. The tour may be a list of squares, or a grid of move numbers.
import { badInput } from '../model/errors.js';
import { moveChecker } from '../model/moves.js';
import { isFree, type Problem } from '../model/problem.js';
import type { Point } from '../model/square.js';
import { faultFinder } from '../queries/move-fault.js';
import { rectangleOf } from './request.js';

/** What `checkTour` finds. */
export interface TourCheck {
  /** Whether every move is legal, and every free square is visited exactly once. */
  readonly valid: boolean;
  /** Whether the tour is valid, and one move leads from its last square to its first. */
  readonly closed: boolean;
  /** A sentence that names the first bad move, repeated square or missing square. A valid tour has none. */
  readonly problem?: string;
}

/** Messages spell a square with `show`, and number the squares of the tour from `firstNumber`. */
export function checkSquares(
  problem: Problem,
  squares: Iterable<Point>,
  show: (square: Point) => string,
  firstNumber = 0,
): TourCheck {
  const [width, height] = rectangleOf(problem);
  const faultOfMove = faultFinder(problem);
  const visits = visitsOn(problem);

  function faultOfRepeat(square: Point): string | undefined {
    const earlier = isFree(problem, square) ? visits.find(square) : -1;
    if (earlier < 0) return undefined;
    return earlier === 0 ? 'returns to the start' : `repeats the square of move ${firstNumber + earlier}`;
  }

  let start: Point | undefined;
  let last: Point | undefined;
  let fault: string | undefined;
  let count = 0;
  // The list is read to its end even after a fault, so that a malformed square later in it still throws.
  for (const square of squares) {
    start ??= square;
    if (!fault) {
      const cause = faultOfMove(last, square) ?? faultOfRepeat(square);
      if (!cause) visits.add(square, count);
      else if (last) fault = `Move ${firstNumber + count}, from ${show(last)} to ${show(square)}, ${cause}.`;
      else fault = `The start, ${show(square)}, ${cause}.`;
    }
    last = square;
    count++;
  }
  if (!start || !last) throw badInput('A tour has at least one square.');
  if (fault) return invalid(fault);

  const mayMissSquares = BigInt(count + (problem.obstacles?.count ?? 0)) < width * height;
  const missed = mayMissSquares ? firstUnvisited(problem, visits) : undefined;
  if (missed) return invalid(`${show(missed)} is never visited.`);
  return { valid: true, closed: moveChecker(problem)(last, start) === 'legal' };
}

/** The loop passes only visited and blocked squares, so it ends soon even on a huge board. */
function firstUnvisited(problem: Problem, visits: Visits): Point | undefined {
  const [width, height] = rectangleOf(problem);
  for (let cell = 0n; cell < width * height; cell++) {
    const square: Point = [cell % width, cell / width];
    if (isFree(problem, square) && visits.find(square) < 0) return square;
  }
  return undefined;
}

function invalid(fault: string): TourCheck {
  return { valid: false, closed: false, problem: fault };
}

/**
 * Checks a grid of move numbers, which count from 0 or from 1. -1 stands for no number, as does 0 on a blocked square.
 */
export function checkNumbers(problem: Problem, numbers: Int32Array, show: (square: Point) => string): TourCheck {
  const width = Number(rectangleOf(problem)[0]);
  const squareOf = (cell: number): Point => [BigInt(cell % width), BigInt(Math.floor(cell / width))];
  const mask = problem.obstacles?.mask;
  /** The cell that has each number. The last entry is always -1, so the search for an unused number finds one. */
  const cells = new Int32Array(numbers.length + 2).fill(-1);
  let count = 0;
  for (let cell = 0; cell < numbers.length; cell++) {
    const number = numbers[cell];
    const hasNoNumber = number < 0 || (number === 0 && mask?.[cell]);
    if (hasNoNumber) continue;
    if (cells[number] >= 0) {
      return invalid(`${show(squareOf(cells[number]))} and ${show(squareOf(cell))} both have the number ${number}.`);
    }
    if (number <= numbers.length) cells[number] = cell;
    count++;
  }
  const firstNumber = cells[0] < 0 ? 1 : 0;
  const firstUnused = cells.indexOf(-1, firstNumber);
  const skipsNumber = firstUnused < firstNumber + count;
  if (count === 0 || skipsNumber) return invalid(`No square has the number ${firstUnused}.`);
  function* squares(): Generator<Point> {
    for (const cell of cells.subarray(firstNumber, firstUnused)) yield squareOf(cell);
  }
  return checkSquares(problem, squares(), show, firstNumber);
}

interface Visits {
  add(square: Point, move: number): void;
  /** The move that landed on the square, or -1 if none has. */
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
  // An entry is the move plus 1. So the array needs no filling, and only the memory of visited squares is touched.
  const moves = new Int32Array(grid[0] * grid[1]);
  const cellOf = ([x, y]: Point): number => Number(y) * grid[0] + Number(x);
  return {
    add: (square, move) => (moves[cellOf(square)] = move + 1),
    find: (square) => moves[cellOf(square)] - 1,
  };
}
