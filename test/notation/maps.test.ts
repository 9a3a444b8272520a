import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMap } from '../../src/notation/map.js';
import { mapSizeCheck } from '../../src/notation/map-size.js';
import { codeOf } from '../support/errors.js';

/** The map as one would draw it, with / between its rows. */
function redrawn(text) {
  const { width, height, blocked, start, targets } = parseMap(text);
  const cells = Array.from(blocked, (cell) => (cell ? '#' : '.'));
  for (const [x, y] of targets) cells[Number(y) * width + Number(x)] = 'T';
  if (start) cells[Number(start[1]) * width + Number(start[0])] = 'S';
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
  return rows.reverse().join('/');
}

test('the last row is y = 0', () => {
  expect(parseMap('#.T\nS..\n')).toEqual({
    width: 3,
    height: 2,
    blocked: Uint8Array.of(0, 0, 0, 1, 0, 0),
    start: [0n, 0n],
    targets: [[2n, 1n]],
  });
});

test('every way of writing a map gives the same map', () => {
  const letters = { '.': '.0', '#': '#*@Xx1', S: 'KkSs', T: 'THEthe' };
  const form = fc.record({
    width: fc.integer({ min: 2, max: 12 }),
    height: fc.integer({ min: 1, max: 12 }),
    cells: fc.infiniteStream(fc.tuple(fc.constantFrom(...'....###T'), fc.nat())),
    digits: fc.boolean(),
    separator: fc.constantFrom('', ' ', '  ', ',', ', ', ';', '\t', '\u00a0'),
    quote: fc.constantFrom('', '"'),
    indent: fc.constantFrom('', '  ', ','),
    end: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n', ' \n', ',,\n', '\n\n'),
    size: fc.constantFrom('', 'W H', 'H W', 'WxH', 'H,W,,'),
    closed: fc.boolean(),
  });
  fc.assert(
    fc.property(form, ({ width, height, cells, digits, separator, quote, indent, end, size, closed }) => {
      const grid = Array.from({ length: height }, () => Array.from({ length: width }, () => [...cells.next().value]));
      grid[height - 1][width - 1][0] = 'S';
      const spell = ([kind, pick]) =>
        (digits && { '.': '0', '#': '1' }[kind]) || letters[kind][pick % letters[kind].length];
      const rows = grid.map((row) => indent + row.map((cell) => quote + spell(cell) + quote).join(separator));
      const lines = size ? [size.replace('W', width).replace('H', height), ...rows] : rows;
      const expected = grid.map((row) => row.map(([kind]) => kind).join('')).join('/');
      expect(redrawn(lines.join(end) + (closed ? end : ''))).toBe(expected);
    }),
  );
});

describe('a first line of ones and zeros', () => {
  const free = (side) => Array(side).fill('.'.repeat(side));
  test.each([
    ['1 0\n0 0', '#./..'],
    ['1 1\n0 0', '##/..'],
    ['10\n00', '#./..'],
    ['1\n0', '#/.'],
    ['1x1\n000', '###/...'],
    ['101', '#.#'],
  ])('is a row in %j', (text, map) => expect(redrawn(text)).toBe(map));

  test.each([
    ['1 1', 1],
    ['1x1', 1],
    ['10', 10],
    ['10 10', 10],
    ['10x10', 10],
    ['11,11', 11],
    ['101', 101],
  ])('is a size in %j', (line, side) => expect(redrawn([line, ...free(side)].join('\n'))).toBe(free(side).join('/')));

  test('is a wrong size where it fits only the width', () => {
    expect(() => parseMap(['10', ...free(10).slice(1)].join('\n'))).toThrow(/says 10x10, but the map has 9 rows of 10/);
  });
});

test('a Moving AI map has its own legend, in which T is a tree and S is a swamp', () => {
  expect(redrawn('type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GSE\r\n@OTW\r\n')).toBe('..../####');
});

test.each([
  ['...\n..\n...', /^line 2, column 3: the row has 2 cells, but line 1 has 3/],
  ['\r\n. .\r\n. . . .', /^line 3, column 5: the row has 4 cells, but line 2 has 2/],
  ['100\n00\n000', /^line 2, column 3: the row has 2 cells/],
  ['...\r.?.', /^line 2, column 2: "\?" is not a cell/],
  ['..\u200b.', /^line 1, column 3: U\+200B is not a cell/],
  ['.🐴', /column 2: "🐴" is not a cell/],
  ['S..\n..k', /^line 2, column 3: a second start, after the one at line 1, column 1/],
  ['4 2\n...\n...', /^line 1, column 1: the size line says 4x2, but the map has 2 rows of 3 cells/],
  ['3\n...\n...', /size line says 3x3/],
  ['#####\n#S T#\n#####', /^line 2, column 3: .* not a space/],
  ['0.0,1.0\n1.0,0.0', /1, not 1\.0/],
  ['S,,#\n#,,T', /^line 1, column 3: an empty cell/],
  ['S\t\t#\n#\t\tT', /an empty cell/],
  [',S,#\n#,T,', /^line 2, column 1: .* an empty cell/],
  [' \n,,\n', /no rows/],
  ['type octile\nheight 3\nwidth 2\nmap\n...\n...', /says width 2 and height 3, but the map has 2 rows of 3/],
  ['type octile\nheight 1\nwidth 2\nmap\n.#', /^line 5, column 2: "#" is not a cell/],
  ['type octile\nheight 1\nmap\n..', /^line 3, column 1: "map" is out of place/],
  ['type octile\nheight 1', /ends in its header/],
])('%j is refused with the cause', (text, cause) => {
  expect(() => parseMap(text)).toThrow(cause);
  expect(codeOf(() => parseMap(text))).toBe('invalid-input');
});

test('a map past the limits is refused before any room is made for it', () => {
  expect(codeOf(() => parseMap('.'.repeat(100_000) + '\n.'.repeat(100_000)))).toBe('limit-exceeded');
  expect(codeOf(() => parseMap('T'.repeat(100_001)))).toBe('limit-exceeded');
});

test('a row too long for any map is refused as it arrives', () => {
  const check = mapSizeCheck();
  const megabyte = Buffer.alloc(1e6, '.');
  for (let i = 0; i < 26; i++) check(megabyte);
  expect(codeOf(() => check(megabyte))).toBe('limit-exceeded');
});

test('any text gives a map that holds all its cells, or a refusal', () => {
  const word = fc.constantFrom(...'..##01ST x,;\t"\n\n\r2', '10', 'type a\n', 'height 1\n', 'width 2\n', 'map\n');
  const texts = fc.oneof(fc.string({ unit: word, maxLength: 14 }), fc.string({ unit: 'binary' }));
  let read = 0;
  fc.assert(
    fc.property(texts, (text) => {
      if (codeOf(() => parseMap(text))) return;
      read++;
      const lines = text.split(/[\r\n]/).map((line) => line.replace(/[\s,;"]/g, ''));
      const rows = redrawn(text).split('/');
      const written = lines.filter(Boolean).slice(-rows.length);
      expect(rows.map((row) => row.length)).toEqual(written.map((row) => row.length));
    }),
    { numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(100);
});
