import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Spelling } from '../../src/notation/spelling.js';
import { parseWindow } from '../../src/notation/window.js';
import { knightpath, MAIN, tempFile } from '../support/cli.js';
import { search } from '../support/oracle.js';

const MAP = 'S..#.\n.#...\n...#T\n';
const FEN = '7N/8/8/3q4/8/8/8/8';

/** What `field` should print in a pipe for the squares from `corner`. */
function rowsOf(setting, from, [left, bottom], width, height, maxMoves = 12) {
  const reached = search(setting, from, { maxMoves });
  const row = (y) => Array.from({ length: width }, (_, x) => reached.get(`${left + x},${y}`)?.moves ?? -1).join(' ');
  return Array.from({ length: height }, (_, i) => `${row(bottom + height - 1 - i)}\n`).join('');
}

// prettier-ignore
test.each([
  ['a1 --piece Zebra', { board: [8, 8], piece: [2, 3] }, [0, 0], [0, 0], 8, 8],
  ['a1 --piece 1,3 --block b4 --block 4,4', { board: [8, 8], piece: [1, 3], blocked: [[1, 3], [4, 4]] }, [0, 0], [0, 0], 8, 8],
  ['3,0 --board 7x7 --steps -1,2 --steps 1,2', { board: [7, 7], piece: { steps: [[-1, 2], [1, 2]] } }, [3, 0], [0, 0], 7, 7],
  ['1,1 --one-based --block -1,0 --block 3,2 --window 4,3:-2,-1', { blocked: [[-2, -1], [2, 1]] }, [0, 0], [-3, -2], 7, 5],
  ['0,0 --max-moves 2', {}, [0, 0], [-4, -4], 9, 9, 2],
])('field %s is the naive search', (args, ...expected) => {
  expect(knightpath(`field ${args}`)).toMatchObject({ status: 0, stdout: rowsOf(...expected) });
});

test.each([
  ['5x3', 'infinite', [-2n, -1n], 5n, 3n],
  ['5 × 3', 'half-plane', [-2n, 0n], 5n, 3n],
  ['21x3', [8n, 8n], [0n, 0n], 8n, 3n],
  ['d2:b5', [8n, 8n], [1n, 1n], 3n, 4n],
  ['-1,-1 1,1', 'infinite', [-1n, -1n], 3n, 3n],
])('the window %s', (text, board, corner, width, height) => {
  expect(parseWindow(text, board, new Spelling(false, false), [0n, 0n])).toEqual({ corner, width, height });
});

test('a field in JSON has moves[y][x], also where a row is written in pieces', () => {
  const { moves, ...rest } = JSON.parse(knightpath('field 0,0 --board 40000x2 --json').stdout);
  expect(rest).toEqual({ version: 1, from: ['0', '0'], corner: ['0', '0'], width: '40000', height: '2' });
  const row = (y) => Array.from({ length: 40000 }, (_, x) => (x % 4 === 2 * y ? String(x / 2) : null));
  expect(moves).toEqual([row(0), row(1)]);
});

test('--farthest lists every farthest square', () => {
  expect(knightpath('field b1 --board 3x4 --farthest --max-moves 1').stdout).toBe('1 move\na3 c3\n');
  expect(JSON.parse(knightpath('field a1 --farthest --json').stdout)).toMatchObject({
    distance: '6',
    squares: [['7', '7']],
  });
});

test("a map's marks stand in for the squares that are left out", () => {
  const ask = (args, map) => knightpath(`${args} --map ${tempFile('map.txt', map)}`, { input: '2 1\n' }).stdout;
  expect(ask('route', MAP)).toMatch(/^2 moves\n0,2 2,1 4,0\n/);
  expect(ask('route c2', MAP.replace('T', '.'))).toMatch(/^1 move\na3 c2\n/);
  expect(ask('route c2', MAP.replace('S', '.'))).toMatch(/^1 move\nc2 e1\n/);
  expect(ask('batch', MAP)).toBe('1\n');
  expect(ask('distance --block 2,1 --block 1,0', MAP)).toBe('unreachable\n');
  expect(JSON.parse(ask('visit --closed --json', 'S....\n..T..\n....T'))).toMatchObject({
    targets: [
      ['2', '1'],
      ['4', '0'],
    ],
    closed: true,
    distance: '4',
  });
});

test('batch and check-program use the piece and the blocked squares of a file', () => {
  const options = [
    '--board',
    '6x6',
    '--one-based',
    '--piece',
    'wazir',
    '--block-file',
    tempFile('b.csv', 'y,x\r\n1,2\r\n'),
  ];
  expect(knightpath(['batch', ...options], { input: '1 1 3 1\n1 1 2 1\n' }).stdout).toBe('4\n-1\n');
  const check = (theirs) => knightpath(['check-program', ...options, '--', process.execPath, MAIN, 'batch', ...theirs]);
  expect([check(options).status, check(options.slice(0, -2)).status]).toEqual([0, 1]);
});

test.each([
  ['distance a1 h8 --piece camel --steps 1,2', 2, /cannot be used with/],
  [`distance a1 h8 --map - --fen ${FEN}`, 2, /cannot be used with/],
  [`distance h8 a1 --fen ${FEN} --piece camel`, 2, /is a knight/],
  ['distance --map - --board 8x8', 2, /--map sets the board to 5x3/],
  ['distance a1 h8 --safe', 2, /--fen/],
  ['batch --map -', 2, /only once/],
  ['distance a1 --map -', 2, /Found 1, and the map marks a start and a target/],
  ['distance a1 h8 --piece dragon', 2, /"dragon" is not a piece/],
  ['distance a1 h8 --steps 0,0', 2, /not a list of steps/],
  ['distance a1 h8 --block i9', 2, /--block: i9 is off the 8x8 board/],
  ['distance 0,0 7,7 --block b3', 2, /--board/],
  ['distance a1 h8 --max-visited 0', 2, /at least 1/],
  ['distance 0,0 9,9 --block 2,1 --block 1,2 --max-visited 2', 3, /--max-visited/],
  ['distance a1 h8 --block h8', 1, /h8 is blocked/],
  ['field 0,0', 2, /--window/],
  ['field 0,0 --window 0,0,5,5', 2, /not a window/],
  ['visit a1', 2, /at least one target/],
  ['route 0,0 1e18,7 --svg far.svg', 3, /too large to draw/],
])('%s exits %d and names the cause', (args, status, cause) => {
  expect(knightpath(args, { input: MAP })).toMatchObject({ status, stderr: expect.stringMatching(cause) });
});

test('--svg saves a picture beside the answer, but never over a map', () => {
  const map = tempFile('map.txt', MAP);
  const svg = tempFile('out.svg', 'old');
  expect(knightpath(`route --map ${map} --svg ${svg}`).stdout).toMatch(/^2 moves/);
  expect(readFileSync(svg, 'utf8')).toMatch(/^<svg .*\(0, 2\) to \(4, 0\) in 2 moves/s);
  expect(knightpath(`field a1 --svg ${map}`).status).toBe(2);
  expect(readFileSync(map, 'utf8')).toBe(MAP);
});

test('a plain question loads no reader of files, no chess and no drawing', () => {
  const { stderr } = knightpath('distance a1 h8', { env: { NODE_DEBUG: 'module' } });
  const loaded = [...stderr.matchAll(/ load "(.*?)"/g)]
    .map(([, path]) => path)
    .filter((path) => !path.includes('commander'));
  expect(loaded.map((path) => path.split('/').at(-1))).toEqual(['main.js', 'core.js']);
});
