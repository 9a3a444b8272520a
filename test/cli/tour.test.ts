import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findTour } from '../../src/tour/index.js';
import { knightpath, tempFile } from '../support/cli.js';

const TOUR = '10 5 12\n7 2 9\n4 11 6\n1 8 3\n';
const check = (input, options = '') => knightpath(`check-route --tour ${options}`.trim(), { input });

test('a pipe gets the numbers from 1, top row first, and --at and --json agree with them', () => {
  const options = '2,3 --board 6x5 --row-column --one-based';
  const rows = knightpath(`tour ${options}`)
    .stdout.trim()
    .split('\n')
    .map((row) => row.split(' ').map(Number));
  const { squares, size, closed } = JSON.parse(knightpath(`tour ${options} --json`).stdout);
  expect([size, closed, squares[0]]).toEqual(['30', true, ['2', '3']]);
  expect(squares.map(([row, column]) => rows[row - 1][column - 1])).toEqual(squares.map((_, i) => i + 1));
  expect(knightpath(`tour ${options} --at 30`).stdout).toBe(`${squares[29]}\n`);
  expect(knightpath(`check-route --tour ${squares.join(' ')}${options.slice(3)}`).stdout).toBe(
    'a closed tour of 30 squares\n',
  );
});

test('a board too large to hold is printed by looking up each square', () => {
  const cells = knightpath('tour --board 1400000x3').stdout.split(/\s/, 1_400_000);
  const top = findTour({ board: [1_400_000, 3] })
    .numbers()
    .subarray(2_800_000);
  expect(cells.findIndex((cell, x) => Number(cell) !== top[x] + 1)).toBe(-1);
});

test("a map's tour starts at its S, and passes the check unless the options free its blocked squares", () => {
  const map = tempFile('map.txt', 'S..\n.#.\n...\n');
  const { stdout } = knightpath(['tour', '--map', map]);
  expect(stdout).toMatch(/^1 \d \d\n\d # \d\n\d \d \d\n$/);
  expect(check(stdout).stdout).toBe('a closed tour of 8 squares\n');
  expect(check(stdout.replace('#', '0'), `--map ${map}`).status).toBe(0);
  expect(check(stdout, '--board 3')).toMatchObject({ status: 1, stdout: 'not a tour: 1,1 is never visited.\n' });
});

test('a large tour round holes is the same on each run, and passes the check', () => {
  const options = '--board 201 --block a1';
  const { stdout } = knightpath(`tour ${options} --closed`);
  expect(check(stdout, options).stdout).toBe('a closed tour of 40400 squares\n');
  expect(knightpath(`tour ${options} --closed`).stdout === stdout).toBe(true);
});

test.each([
  [TOUR, 0, 'an open tour of 12 squares'],
  [TOUR.replace(/\d+/g, (number) => number - 1), 0, 'an open tour of 12 squares'],
  [TOUR.replace('5', '55'), 1, 'No square has the number 5.'],
  [TOUR.replace('10 5 12', '12 5 10'), 1, 'Move 10, from 2,2 to 2,3, is not a move of the knight.'],
  [TOUR.replace('5', '7'), 1, '0,2 and 1,3 both have the number 7.'],
])('the check of grid %#', (grid, status, verdict) =>
  expect(check(grid)).toMatchObject({ status, stdout: expect.stringContaining(verdict) }),
);

test('the SVG has a line through every square, and every number', () => {
  const path = tempFile('tour.svg');
  expect(knightpath(['tour', 'e4', '--svg', path]).status).toBe(0);
  const svg = readFileSync(path, 'utf8');
  expect(svg).toContain('A closed tour of 64 squares from e4');
  expect(new Set(/<polyline points="(.*?)"/.exec(svg)[1].split(' ')).size).toBe(64);
  for (let number = 9; number <= 64; number++) expect(svg).toContain(`>${number}</text>`);
});

test.each([
  ['tour --board 4', 1, 'none\n', 'every path'],
  ['tour --board 20 --piece antelope --closed', 1, 'none\n', 'No cycles cover'],
  ['tour --at 65', 2, '', 'from 1 to 64'],
  ['tour --board quadrant', 2, '', 'a width and a height'],
  ['tour --board 1e18', 3, '', '--at'],
  ['tour --board 201 --svg unwritten.svg', 3, '', '200 squares a side'],
  ['check-route --tour --board 4x3', 2, '', '4 rows of 3 cells'],
  ['check-route --tour --map -', 2, '', 'only once'],
])('%s exits with %i', (command, status, stdout, message) =>
  expect(knightpath(command, { input: TOUR })).toEqual({ status, stdout, stderr: expect.stringContaining(message) }),
);
