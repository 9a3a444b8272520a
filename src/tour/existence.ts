// Whether the knight can tour an empty rectangle, and if not, why. docs/tours.md says what each case rests on.
import { max, min } from '../math/bigint.js';
import { describeBoard, type Rectangle } from '../model/board.js';
import type { Point } from '../model/square.js';

type ShowSquare = (square: Point) => string;

/** Schwenk's theorem. */
export function hasClosedTour(board: Rectangle): boolean {
  const [short, long] = sortedSides(board);
  const isLargeEnough = short > 4n || (short === 3n && long >= 10n);
  return isLargeEnough && !hasOddArea(board);
}

/** Undefined if there is a tour. Without `from` any start will do, and a board that has a tour has one from (0, 0). */
export function whyNoKnightTour(
  board: Rectangle,
  from: Point | undefined,
  closed: boolean,
  show: ShowSquare,
): string | undefined {
  if (hasClosedTour(board)) return undefined;
  const isOneSquare = board[0] === 1n && board[1] === 1n;
  if (isOneSquare) return closed ? 'With one square there is no move to close a tour.' : undefined;
  const reason = whyNoTourAtAll(board, show);
  if (reason) return reason;
  if (closed) return whyNoClosedTour(board);
  return from ? whyNoTourFrom(board, from, show) : undefined;
}

/** Undefined if some start has a tour. Needs two squares or more. */
function whyNoTourAtAll(board: Rectangle, show: ShowSquare): string | undefined {
  const [short, long] = sortedSides(board);
  const name = describeBoard(board);
  if (short === 1n) return `The knight has no move on ${name}.`;
  if (short === 2n) {
    const next = show(isUpright(board) ? [0n, 1n] : [1n, 0n]);
    return `Every move on ${name} goes two squares along it, so none joins ${show([0n, 0n])} to ${next}, even by way of others.`;
  }
  if (long === 3n) return `No move on ${name} reaches its centre, ${show([1n, 1n])}.`;
  const is3x5Or3x6 = short === 3n && (long === 5n || long === 6n);
  const is4x4 = short === 4n && long === 4n;
  return is3x5Or3x6 || is4x4 ? `A search of every path on ${name} finds no tour.` : undefined;
}

/** Needs a board that has an open tour and no closed one. */
function whyNoClosedTour(board: Rectangle): string {
  const name = describeBoard(board);
  if (hasOddArea(board)) {
    return `Moves alternate colours, so a closed tour has an even number of squares, and ${name} has not.`;
  }
  if (board.includes(4n)) return whyNotOnFourLines(board, 'a closed tour');
  return `A search of every path on ${name} finds no closed tour.`;
}

/** Undefined if a tour starts on `from`. Needs a board that has an open tour and no closed one. */
function whyNoTourFrom(board: Rectangle, from: Point, show: ShowSquare): string | undefined {
  const [x, y] = from;
  if (board.includes(4n)) {
    const line = board[0] === 4n ? x : y;
    const isOuter = line === 0n || line === 3n;
    return isOuter ? undefined : whyNotOnFourLines(board, `a tour from ${show(from)}`);
  }
  const hasCornersColour = (x + y) % 2n === 0n;
  if (hasOddArea(board) && !hasCornersColour) {
    return `Moves alternate colours and the corners' colour has one square more, so a tour starts on it, and ${show(from)} is of the other.`;
  }
  if (!isExceptionalStart(board, from)) return undefined;
  return `A search of every path from ${show(from)} on ${describeBoard(board)} finds no tour.`;
}

/** The starts that only a search rules out: the centre of 3x7, and (1, 2) and (1, 5) on 3x8. */
function isExceptionalStart(board: Rectangle, [x, y]: Point): boolean {
  const [short, long] = sortedSides(board);
  const [across, along] = isUpright(board) ? [x, y] : [y, x];
  const isOnMiddleOfThreeLines = short === 3n && across === 1n;
  if (!isOnMiddleOfThreeLines) return false;
  if (long === 7n) return along === 3n;
  return long === 8n && (along === 2n || along === 5n);
}

function whyNotOnFourLines([width]: Rectangle, tour: string): string {
  const lines = width === 4n ? 'files' : 'ranks';
  return (
    `Every move from the two outer ${lines} lands on the inner two, so ${tour} would alternate between outer and inner ` +
    'as it does between colours, and miss the outer squares of one colour.'
  );
}

function sortedSides([width, height]: Rectangle): [short: bigint, long: bigint] {
  return [min(width, height), max(width, height)];
}

function isUpright([width, height]: Rectangle): boolean {
  return width <= height;
}

function hasOddArea([width, height]: Rectangle): boolean {
  return (width * height) % 2n === 1n;
}
