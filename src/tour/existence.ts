// Whether the knight can tour an empty rectangle, and if not, why. docs/tours.md says what each line rests on.
import { max, min } from '../math/bigint.js';
import { describeBoard, type Rectangle } from '../model/board.js';
import type { Point } from '../model/square.js';

/** Schwenk's theorem. */
export function hasClosedTour([width, height]: Rectangle): boolean {
  const [short, long] = [min(width, height), max(width, height)];
  return (width * height) % 2n === 0n && (short > 4n || (short === 3n && long >= 10n));
}

/** Undefined if there is a tour. Without `from` any start will do, and then (0, 0) is one. */
export function whyNoKnightTour(
  board: Rectangle,
  from: Point | undefined,
  closed: boolean,
  show: (square: Point) => string,
): string | undefined {
  if (hasClosedTour(board)) return undefined;
  const isUpright = board[0] <= board[1];
  const [short, long] = isUpright ? board : [board[1], board[0]];
  const lines = isUpright ? 'files' : 'ranks';
  const name = describeBoard(board);
  const isOdd = (short * long) % 2n === 1n;

  if (long === 1n) return closed ? 'With one square there is no move to close a tour.' : undefined;
  if (short === 1n) return `The knight has no move on ${name}.`;
  if (short === 2n) {
    const next = show(isUpright ? [0n, 1n] : [1n, 0n]);
    return `Every move on ${name} goes two squares along it, so none joins ${show([0n, 0n])} to ${next}, even by way of others.`;
  }
  if (long === 3n) return `No move on ${name} reaches its centre, ${show([1n, 1n])}.`;
  if (short === 3n ? long === 5n || long === 6n : long === 4n) {
    return `A search of every path on ${name} finds no tour.`;
  }

  const hasFourLines = short === 4n || long === 4n;
  const outerLines = `the two outer ${short === 4n ? lines : isUpright ? 'ranks' : 'files'}`;
  const fourLines = (tour: string): string =>
    `Every move from ${outerLines} lands on the inner two, so ${tour} would alternate between outer and inner ` +
    'as it does between colours, and miss the outer squares of one colour.';
  if (closed) {
    if (isOdd) return `Moves alternate colours, so a closed tour has an even number of squares, and ${name} has not.`;
    return hasFourLines ? fourLines('a closed tour') : `A search of every path on ${name} finds no closed tour.`;
  }

  if (!from) return undefined;
  const [across, along] = isUpright ? from : [from[1], from[0]];
  if (hasFourLines) {
    return (short === 4n ? across : along) % 3n === 0n ? undefined : fourLines(`a tour from ${show(from)}`);
  }
  if (isOdd && (across + along) % 2n === 1n) {
    return `Moves alternate colours and the corners' colour has one square more, so a tour starts on it, and ${show(from)} is of the other.`;
  }
  const fails = short === 3n && across === 1n && (long === 7n ? along === 3n : long === 8n && along % 3n === 2n);
  return fails ? `A search of every path from ${show(from)} on ${name} finds no tour.` : undefined;
}
