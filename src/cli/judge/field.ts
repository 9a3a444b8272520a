// Judges a field square by square, and a list of its farthest squares, whatever their spacing.
import { squareAt } from '../../draw/picture.js';
import { badInput, quote } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { withoutDecoration } from '../../notation/printed-lines.js';
import { parsePrintedSquares } from '../../notation/square-list.js';
import type { Query } from '../answers/question.js';
import type { FieldPicture } from '../print/field-text.js';
import { pointsOf } from './check-input.js';
import { WHOLE_NUMBER } from './value.js';

const CELL = /[^\s,;|[\](){}]+/g;

export function judgeField(printed: string, right: FieldPicture, { setting }: Query): string | undefined {
  const { width, height, heat } = right;
  const cells = withoutDecoration(printed).match(CELL) ?? [];
  const unreadable = cells.find((cell) => !WHOLE_NUMBER.test(cell));
  if (unreadable !== undefined) throw badInput(`${quote(unreadable)} is not a whole number.`);
  if (cells.length !== width * height) {
    return `It has ${countOf(cells.length, 'number')}, but the board has ${countOf(height, 'row')} of ${width}.`;
  }
  for (const [index, cell] of cells.entries()) {
    const x = index % width;
    // The top row is printed first.
    const y = height - 1 - Math.floor(index / width);
    const due = heat.moves[y * width + x];
    if (cell !== String(due)) {
      return `${setting.spelling.square(squareAt(right, x, y))} has ${cell}, but ${due} is right.`;
    }
  }
  return undefined;
}

/** `right` is the list as knightpath prints it. Its order is part of the answer. */
export function judgeFarthest(printed: string, right: string, { setting }: Query): string | undefined {
  const written = parsePrintedSquares(printed, () => {});
  const given = pointsOf(written, setting).map((square) => setting.spelling.square(square));
  const due = right.split(' ');
  if (given.join(' ') === right) return undefined;
  const extra = firstNotAmong(given, due);
  if (extra) return `${extra} is not one of the farthest squares.`;
  const lacking = firstNotAmong(due, given);
  if (lacking) return `It lacks ${lacking}.`;
  return given.length > due.length
    ? 'It has a square twice.'
    : 'The top row must come first, and each row from the left.';
}

function firstNotAmong(squares: readonly string[], others: readonly string[]): string | undefined {
  const known = new Set(others);
  return squares.find((square) => !known.has(square));
}
