import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { knightpath, tempFile } from '../support/cli.js';
import { search } from '../support/oracle.js';

const QUEEN = '7N/8/8/3q4/8/8/8/8';

test('each enemy piece is taken by a route that passes over no other', () => {
  // The black knight's only ways out are the pawn on b3 and its own on c2.
  const { moves, captures } = JSON.parse(knightpath('field --captures --json --fen 8/8/8/8/3R4/1P6/2p5/n7').stdout);
  expect(captures).toEqual([
    { square: ['1', '2'], piece: 'pawn', distance: '1' },
    { square: ['3', '3'], piece: 'rook', distance: null },
  ]);
  expect(moves.flat().filter(Boolean)).toEqual(['0', '1']);
});

test('plain rows hold the distances of the naive search', () => {
  const enemies = [
    [3, 4],
    [2, 1],
    [6, 5],
    [7, 0],
  ];
  const { stdout } = knightpath('field --captures --fen 7N/8/6p1/3q4/8/8/2r5/7k');
  const rows = stdout
    .trim()
    .split('\n')
    .reverse()
    .map((row) => row.split(' ').map(Number));
  rows.forEach((row, y) =>
    row.forEach((moves, x) => {
      const blocked = enemies.filter((enemy) => String(enemy) !== `${x},${y}`);
      expect(moves).toBe(search({ board: [8, 8], blocked }, [7, 7]).get(`${x},${y}`)?.moves ?? -1);
    }),
  );
  expect(rows.flat()).toHaveLength(64);
});

test.each([
  ['--safe', ['3']],
  ['--max-moves 2', [null]],
  ['--max-moves 3', ['3']],
  ['--block d5', [null]],
  ['--window e5:h8', []],
])('captures honour %s', (options, distances) => {
  const { captures } = JSON.parse(knightpath(`field --captures --json --fen ${QUEEN} ${options}`).stdout);
  expect(captures.map(({ distance }) => distance)).toEqual(distances);
});

test('a defended piece is taken safely only as a trade, and the picture says which is promised', () => {
  const svg = tempFile('field.svg');
  const question = `field --captures --json --fen 8/8/4p3/3r4/8/2N5/8/8 --safe --svg ${svg}`;
  const rookIn = ({ stdout }) => JSON.parse(stdout).captures.find(({ piece }) => piece === 'rook');
  expect(rookIn(knightpath(question)).distance).toBeNull();
  expect(readFileSync(svg, 'utf8')).toMatch(/attacked/);
  expect(rookIn(knightpath(`${question} --trades`)).distance).toBe('1');
  expect(readFileSync(svg, 'utf8')).toMatch(/loses no material[^]*moves to capture/);
  expect(readFileSync(svg, 'utf8')).not.toMatch(/attacked/);
});

test('captures need a position', () => {
  expect(knightpath('field a1 --captures').status).toBe(2);
});
