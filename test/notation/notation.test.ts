import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSquare } from '../../src/index.js';
import { parseBoard } from '../../src/notation/board.js';
import { parseInteger } from '../../src/notation/integer.js';
import { parsePiece, parseSteps } from '../../src/notation/piece.js';
import { readRow, readSquares, splitCells } from '../../src/notation/squares.js';
import { edgyBigint } from '../support/arbitraries.js';
import { codeOf } from '../support/errors.js';

const READERS = { parseSquare, parseBoard, parseInteger, parsePiece, parseSteps, readSquares };

test('squares read the same however they are bracketed and spaced', () => {
  const forms = fc.constantFrom(
    (x, y) => `(${x}, ${y})`,
    (x, y) => `[ ${x} ,${y} ]`,
    (x, y) => `${x} ${y}`,
    (x, y) => `${x},${y}`.replaceAll('-', '−'),
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(edgyBigint, edgyBigint)),
      forms,
      fc.constantFrom(' ', '; ', ' -> ', '\n'),
      (points, form, between) => {
        expect(readSquares(points.map((point) => form(...point)).join(between)).map(({ point }) => point)).toEqual(
          points,
        );
      },
    ),
  );
});

test.each([
  ['{3, 4} {-5, 6}', '3,4 -5,6'],
  ['b1 - d5', '1,0 3,4'],
  ['b1→D5', '1,0 3,4'],
  ['[[1e3,−2],[+4,5.0]]', '1000,-2 4,5'],
])('%s is the same squares as an argument and as a row', (text, points) => {
  for (const squares of [readSquares(text), readRow(splitCells(text))]) {
    expect(squares.map(({ point }) => point).join(' ')).toBe(points);
  }
});

test.each(Object.entries(READERS))('%s gives an answer or a KnightpathError for any text', (_name, read) => {
  const token = fc.constantFrom(
    ...'0 1 9 00 a h8 e E x , ; . + - − ( ) [ ] 1e9 1e999999999 e-9 camel'.split(' '),
    ' ',
    '\n',
    '\0',
  );
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(token).map((tokens) => tokens.join('')),
  );
  const codes = [undefined, 'invalid-square', 'invalid-option', 'invalid-input', 'unsafe-integer', 'limit-exceeded'];
  fc.assert(
    fc.property(text, (input) => void expect(codes).toContain(codeOf(() => read(input)))),
    { numRuns: 2000 },
  );
  // A reader that backtracks or converts before it counts would not finish these.
  for (const unit of ['1', 'a', ' ', '0', '1.', '-']) expect(codeOf(() => read(`${unit.repeat(1e6)}?`))).toBeDefined();
});
