// The readers of what programs print. Each text is written from known values, which must come back.
import { format, inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { BLOCKED, EMPTY } from '../../src/notation/grid-rows.js';
import { parseGrids } from '../../src/notation/grid.js';
import { parsePrintedSquares, parseTypedSquares } from '../../src/notation/square-list.js';
import { codeOf } from '../support/errors.js';

const quiet = () => {};

describe('a grid', () => {
  const ROWS = [
    [9, 4, 7],
    [6, 1, 10],
    [3, 8, 5],
    [0, 11, 2],
  ];
  const each = (write, between = '\n') => ROWS.map(write).join(between);
  const PLAIN = each((row) => row.join(' '));

  function rowsIn(text) {
    const { width, height, numbers } = parseGrids(text, quiet).at(-1);
    return Array.from({ length: height }, (_, y) => [...numbers.subarray(y * width, (y + 1) * width)]).reverse();
  }

  test.each([
    JSON.stringify(ROWS),
    JSON.stringify(ROWS, null, 4),
    inspect(ROWS, { colors: true }),
    inspect(ROWS.map((row) => Int32Array.from(row))),
    inspect(ROWS.map((row) => row.map(BigInt))),
    `(${each((row) => `(${row.join(', ')})`, ', ')})`,
    `{${each((row) => `{${row}}`, ',')}}`,
    `[${each((row) => `[${row.map((n) => `Some(${n})`).join(', ')}]`, ', ')}]`,
    `[${each((row) => `[${row.join('. ')}.]`, '\n ')}]`,
    `array([${each((row) => `[${row.join(', ')}]`, ',\n       ')}], dtype=int32)`,
    `board = [${each((row) => `['${row.join("', '")}']`, ', ')}]`,
    each((row) => `[${row.join('][')}]`),
    each((row) => `${row.join('.0,')}E+00,`, '\r\n\r\n'),
    each((row, i) => `${4 - i}| ${row.join('  ')} |`),
    each((row, i) => `${i}: [${row}]`),
    each((row, i) => `${4 - i} ${row.join(' ')}`),
    `  A B C\n${each((row, i) => `${4 - i} | ${row.join(' | ')} | ${4 - i}`)}\n  A B C`,
    `  0 1 2\n${each((row, i) => `${i} ${row.join(' ')}`)}`,
    `0 1 2\n${PLAIN}`,
    `┌─┬─┬─┐\n${each((row) => `│${row.join('│')}│`, '\n├─┼─┼─┤\n')}\n└─┴─┴─┘`,
    `│ (index) │ 0 │ 1 │ 2 │\n${each((row, i) => `│ ${i} │ ${row.join(' │ ')} │`)}`,
    `+-+-+\n${each((row) => `|${row.join('|')}|`, '\n+-+-+\n')}`,
    `--------\n${PLAIN}\n========`,
    `- - - - - -\n${PLAIN}`,
    `-- -- --\n${PLAIN}\n-- -- --`,
    `Scenario #1:\nYES\n${PLAIN}`,
  ])('is read from %j', (text) => expect(rowsIn(text)).toEqual(ROWS));

  test('keeps a row whole when console.log wraps it, and is refused when it is cut short', () => {
    const wide = (width) => [0, 1].map((y) => Array.from({ length: width }, (_, x) => 1000 * y + 7 * x));
    expect(rowsIn(format(wide(40)))).toEqual(wide(40));
    expect(codeOf(() => rowsIn(format(wide(101))))).toBe('invalid-input');
  });

  test('tells a blocked cell from one that merely has no number', () => {
    expect(rowsIn('# ## . __ -1 None x 7')).toEqual([[BLOCKED, BLOCKED, ...Array(5).fill(EMPTY), 7]]);
  });

  test.each([
    ['5 2\n3', /Line 2 .* line 1/],
    ['1,,2\n3,,4', /Line 1/],
    [`${PLAIN}\nDone`, /Line 5/],
    ['[[1, 2], [3, 4', /Line 1/],
    ['\n', /no rows/],
  ])('%j is refused with its place', (text, place) => expect(() => parseGrids(text, quiet)).toThrow(place));
});

describe('a list of squares', () => {
  const pointsOf = (squares) => squares.map(({ point }) => String(point)).join(' ');
  const PAIRS = [
    [0, 0],
    [1, 2],
    [3, 3],
  ];
  const ANYWHERE = [
    'a1 -> b3 ->\nd4',
    'a1 => b3 --> d4.',
    'a1 - b3 — d4',
    'a1 to b3 to d4',
    'A1B3D4',
    '1. ♘a1 2.♘b3+ 3... d4#',
    '1) a1 2) b3 3) d4',
    '1) (0, 0)\n2) (1, 2)\n3) (3, 3)',
    '1. 0 0\n2. 1 2\n3. 3 3',
    'Move 0: (0, 0)\nMove 1: (1, 2)\nMove 2: (3, 3)',
    'a1-b3 b3-d4',
    'a1b3 b3d4',
    '(0,0) -> (1,2)\n(1,2) -> (3,3)',
    '(0,0)-(1,2)-(3,3)',
    '0 0 1 2 3 3',
    '[ 0, 0 ]\n[ 1, 2 ]\n[ 3, 3 ]',
    "['a1', 'b3', 'd4']",
    '[[0. 0.]\n [1. 2.]\n [3. 3.]]',
    JSON.stringify(PAIRS, null, 2),
    inspect(PAIRS.map(([x, y]) => ({ x, y }))),
    `[${PAIRS.map(([x, y]) => `java.awt.Point[x=${x},y=${y}]`).join(', ')}]`,
  ];

  test.each(ANYWHERE)('is read from the arguments %j', (text) =>
    expect(pointsOf(parseTypedSquares(text))).toBe('0,0 1,2 3,3'),
  );

  test.each([
    ...ANYWHERE,
    "=> You made it in 2 moves!  Here's your path:\n  [0,0]\n  [1,2]\n  [3,3]",
    'Shortest path: a1 b3 d4',
    'x,y\r\n0,0\r\n1,2\r\n3,3\r\n',
    'x;y;\n0;0;\n1;2;\n3;3;',
    '"x","y"\n"0","0"\n"1","2"\n"3","3"',
    JSON.stringify(PAIRS.map((pair) => pair.map(String))),
    '1 0 0\n2 1 2\n3 3 3',
    '0 a1\n1 b3\n2 d4',
    'a1 b3\nb3 d4',
  ])('is read from the output %j', (text) => expect(pointsOf(parsePrintedSquares(text, quiet))).toBe('0,0 1,2 3,3'));

  test('keeps minus signs, and a square that a faulty program prints twice', () => {
    expect(pointsOf(parsePrintedSquares('0,0 -> -1,-2 -3,-1', quiet))).toBe('0,0 -1,-2 -3,-1');
    expect(pointsOf(parsePrintedSquares('a1 -> b3 -> b3 -> d4', quiet))).toBe('0,0 1,2 1,2 3,3');
  });

  test.each([
    'a1 b3 d4\na1 c2 d4',
    'a1\nb3\n\na1\nc2',
    '[[[0,0],[1,2]],[[0,0],[2,1]]]',
    '1. a1 3. d4 2. b3',
    'a1-b3 b3-d4 e6-g7',
    'd4 <- b3 <- a1',
    '9 4 7 1\n6 2 10 3',
    'a1 b3 d4\n2 moves',
    'impossible',
    ...['inf 0', 'Infinity,0', '#DIV/0!,0', '0;#REF!', 'oops, 0'].map((start) => `${start}\n1,2\n3,3`),
  ])('%j is refused', (text) => expect(codeOf(() => parsePrintedSquares(text, quiet))).toMatch(/^invalid/));
});
