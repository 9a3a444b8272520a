import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { knightpath } from '../support/cli.js';

test.each([
  ['distance a1 h8', '6'],
  ['distance A1 B2', '4'],
  ['distance 0,0 1,1 --board infinite', '2'],
  ['distance -3,4 -1,5', '1'],
  ['distance -3 4 -1 5', '1'],
  ['distance (0, 0) [2, 2]', '4'],
  ['distance 0,0 2e18,1e18', '1000000000000000000'],
  ['distance 1 1 2 2 --board quadrant --one-based', '4'],
  ['distance a1 b2 --board infinite', '2'],
  ['even b2 c3', 'true'],
  ['even 4,5 6,6 --board 8x8', 'false'],
  ['--version', JSON.parse(readFileSync('package.json', 'utf8')).version],
])('%s prints %s', (args, answer) => {
  expect(knightpath(args)).toEqual({ status: 0, stdout: `${answer}\n`, stderr: '' });
});

test('route draws the board with numbered moves', () => {
  expect(knightpath('route a1 c2 --board 3x3').stdout).toBe(
    ['1 move', 'a1 c2', '', '3  .  .  .', '2  .  .  1', '1  0  .  .', '   a  b  c', ''].join('\n'),
  );
});

test('a long route is printed as legs', () => {
  expect(knightpath('route 0,0 2e18,1e18').stdout).toContain('1000000000000000000 x (+2,+1)');
});

test('JSON has decimal strings, and null for unreachable', () => {
  expect(JSON.parse(knightpath('route 1,1 3,2 --one-based --json').stdout)).toEqual({
    version: 1,
    from: ['1', '1'],
    to: ['3', '2'],
    distance: '1',
    legs: [{ steps: [['2', '1']], times: '1' }],
    squares: [
      ['1', '1'],
      ['3', '2'],
    ],
  });
  const { status, stdout } = knightpath('distance a1 b2 --board 3x3 --json');
  expect([status, JSON.parse(stdout).distance]).toEqual([1, null]);
});

test('unreachable exits 1', () => {
  expect(knightpath('route a1 b2 --board 3x3')).toEqual({ status: 1, stdout: 'unreachable\n', stderr: '' });
});

test.each([
  ['distance a1', 2, /two squares/],
  ['distance a1 i9', 2, /i9 is off the 8x8 board/],
  ['distance a1 3,4', 2, /--board/],
  ['distance 0,0 1.5,2', 2, /not a whole number/],
  ['distance 1,000 2,000', 2, /thousands/],
  ['distance 0,0 1.23457E+11,0', 2, /rounded/],
  ['distance 0,0 1,1 --board 8x8 --one-based', 2, /from 1 to 8/],
  ['distance a1 h8 --board round', 2, /not a board/],
  ['distance a1 h8 --bord 8x8', 2, /unknown option/],
  ['distance 0,0 1e999999999,0', 3, /10000 digits/],
])('%s exits %d and names the cause', (args, status, cause) => {
  const result = knightpath(args);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(cause) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

test('the help of every command shows examples', () => {
  const [commands] = knightpath('--help').stdout.split('Get help:');
  const names = [...commands.matchAll(/^ {2}([a-z][a-z-]+) {2}/gm)].map((match) => match[1]);
  expect(names).toEqual(expect.arrayContaining(['route', 'check-program', 'validate']));
  for (const name of names) expect(knightpath([name, '--help']).stdout).toMatch(`knightpath ${name}`);
});
