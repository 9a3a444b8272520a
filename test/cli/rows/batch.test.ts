import fc from 'fast-check';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { distance } from '../../../src/index.js';
import { MAIN, knightpath, tempFile } from '../../support/cli.js';
import { search, squaresOf } from '../../support/oracle.js';

const batch = (options, input) => knightpath(`batch ${options}`.trim(), { input });
const asLines = (values) => values.map((value) => `${value}\n`).join('');

test.each(['quadrant', 'half-plane', '9x9', '3x9', '4x3', '3x3', '9x2'])(
  'plain one-based rows on %s heed its edges',
  (name) => {
    const board = name.includes('x') ? name.split('x').map(Number) : name;
    const squares = squaresOf(Array.isArray(board) ? board : [6, 6]);
    const pairs = squares.flatMap((from) => {
      const reached = search({ board }, from, { maxMoves: 7 });
      return squares.map((to) => [
        [...from, ...to].map((value) => value + 1).join(' '),
        reached.get(String(to))?.moves ?? -1,
      ]);
    });
    const input = `${pairs.map(([row]) => row).join('\n')}\n1 1 1 0\n1 1 1 1\n`;
    expect(knightpath(`batch --board ${name} --one-based`, { input })).toEqual({
      status: 2,
      stdout: pairs.map(([, moves]) => `${moves}\n`).join(''),
      stderr: expect.stringMatching(`line ${pairs.length + 1}: 1,0 is off`),
    });
  },
);

test.each([
  ['', 'a1 b2\na1 h8', [4, 6]],
  ['', '0 0 2e18 0\n0 0 1 1\n0 0 2 2', [10n ** 18n, 2, 4]],
  ['', 'Nc3 Nd5\nNa1 Nh8', [1, 6]],
  ['', 'b2\nc2', [4, 1]],
  ['--one-based', '1 1\n3 2\n3 3', [0, 1, 4]],
  ['--one-based --from -3,4', '-3 4\n-1 5\n-1 6', [0, 1, 4]],
  ['--from 4e9,0', '0 0\n0 0', [2e9, 2e9]],
  ['--from b1 -', 'c3', [1]],
  ['--board quadrant --one-based', '2\n1 1 3 2\n1 1 2 2', [1, 4]],
  ['--board 3x3 --ask even', '0 0 1 1\n0 0 2 2\n0 0 2 1', [false, true, false]],
  ['', '', []],
])('batch %s on %j', (options, input, answers) => {
  expect(batch(options, input)).toEqual({ status: 0, stdout: asLines(answers), stderr: '' });
});

test('every pair of a small board agrees with the oracle, with -1 for unreachable', () => {
  const board = [7, 2];
  const pairs = squaresOf(board).flatMap((from) => squaresOf(board).map((to) => [from, to]));
  const expected = pairs.map(([from, to]) => search({ board }, from).get(String(to))?.moves ?? -1);
  expect(batch('--board 7x2', asLines(pairs))).toMatchObject({ status: 0, stdout: asLines(expected) });
});

test('a long file gives the answers of `distance`, from a file, from a pipe and without WebAssembly', () => {
  const value = fc.oneof(fc.integer(), fc.constantFrom(2 ** 31 - 1, 1 - 2 ** 31), fc.nat(20));
  const random = fc.sample(fc.tuple(value, value, value, value), 20_000);
  const ofEveryLength = Array.from({ length: 20 }, (_, i) => [0, 0, 2 * (10 ** (i >> 1) - (i & 1)), 0]);
  const rows = [...random, ...ofEveryLength];
  const moves = rows.map(([x1, y1, x2, y2]) => distance([x1, y1], [x2, y2]));
  const text = asLines(rows.map((row) => row.join(' ')));
  const file = tempFile('rows.txt', text);
  expect(knightpath(['batch', file]).stdout).toBe(asLines(moves));
  expect(knightpath(['batch', file], { env: { NODE_OPTIONS: '--jitless' } }).stdout).toBe(asLines(moves));
  expect(batch('--ask even', text).stdout).toBe(asLines(moves.map((each) => each % 2 === 0)));
});

test('--json prints one object a row', () => {
  expect(batch('--json', '0 0 7 7\n7 7').stdout).toBe('{"version":1,"from":["0","0"],"to":["7","7"],"distance":"6"}\n');
  expect(batch('--json --board 3x3 --one-based', '2 2').stdout).toBe(
    '{"version":1,"from":["1","1"],"to":["2","2"],"distance":null}\n',
  );
  expect(batch('--json --ask even', 'a1 h8').stdout).toBe(
    '{"version":1,"from":["0","0"],"to":["7","7"],"even":true}\n',
  );
});

test.each([
  ['', '0 0 1 2\n0 0 2 2\n0 0 x 1', 2, '1\n4\n', /line 3: "x" is not a whole number/],
  ['--board 8x8', '1 2\n2 1\n8 0', 2, '1\n1\n', /line 3: 8,0 is off the 8x8 board/],
  ['', '1 2\n1e999999999 0', 3, '1\n', /line 2: .*over the limit/],
  ['--from 1,1', '0 0 7 7', 2, '', /line 1: .*Leave out --from/],
  ['--board round', '', 2, '', /round/],
  ['--ask odd', '', 2, '', /distance, even/],
])('batch %s stops on %j', (options, input, status, stdout, message) => {
  expect(batch(options, input)).toEqual({ status, stdout, stderr: expect.stringMatching(message) });
});

test('a scenario file is answered on its map, with y from the top', () => {
  const map = tempFile('a.map', 'type octile\nheight 3\nwidth 4\nmap\nE...\n....\n@...\n');
  const input = 'version 1\n0\tmy a.map\t4\t3\t0\t0\t2\t1\t2.41\n0\tmy a.map\t4\t3\t0\t0\t3\t1\t3.41\n';
  expect(knightpath(['batch', '--map', map], { input })).toEqual({ status: 0, stdout: '1\n2\n', stderr: '' });
  expect(batch('', input).stderr).toMatch(/line 2: .*"my a.map" with --map/);
  expect(knightpath(['batch', '--map', tempFile('b.map', '..')], { input }).stderr).toMatch(
    /4x3 map, but --map is 2x1/,
  );
  expect(knightpath(['batch', '--map', map], { input: 'row,col\n1,1' }).stderr).toMatch(/"row" may count from the top/);
});

test('a missing file and a folder are bad input', () => {
  const path = tempFile('missing.txt');
  expect(knightpath(['batch', path])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/missing.*no such file/),
  });
  expect(knightpath(['batch', dirname(path)])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is a folder/),
  });
});

test('a line is answered while the input is still open', async () => {
  const child = spawn(process.execPath, [MAIN, 'batch']);
  for (const [row, answer] of [
    ['0 0 7 7\n', '6\n'],
    ['0 0 2 2\r', '4\n'],
  ]) {
    child.stdin.write(row);
    expect(String(await once(child.stdout, 'data'))).toBe(answer);
  }
  child.stdin.end();
  expect(await once(child, 'close')).toEqual([0, null]);
});

test('a closed pipe ends the command quietly', async () => {
  const child = spawn(process.execPath, [MAIN, 'batch', tempFile('rows.txt', '0 0 7 7\n'.repeat(1e6))]);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(stderr).toBe('');
});
