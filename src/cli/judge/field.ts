// Judges a field square by square, whatever its spacing.
import { squareAt } from '../../draw/picture.js';
import { badInput, quote } from '../../model/errors.js';
import { countOf } from '../../notation/count.js';
import { withoutDecoration } from '../../notation/printed-lines.js';
import type { Query } from '../answers/question.js';
import type { FieldPicture } from '../print/field-text.js';
import { WHOLE_NUMBER } from './value.js';

const CELL = /[^\s,;|[\](){}]+/g;

export function judgeField(printed: string, right: FieldPicture, { setting }: Query): string | undefined {
  const { width, height, heat } = right;
  const cells = withoutDecoration(printed).match(CELL) ?? [];
  const odd = cells.find((cell) => !WHOLE_NUMBER.test(cell));
  if (odd !== undefined) throw badInput(`${quote(odd)} is not a whole number.`);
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
