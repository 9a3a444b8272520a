import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { readLink } from '../../src/notation/link.js';
import { sceneOf } from '../../web/state/scene.js';
import { knightpath, MAIN, tempFile } from '../support/cli.js';

test.each([
  'distance 0,0 1,1',
  'route [0,0] [1,1]',
  'routes 0,0 1,1',
  'count 0,0 1,1',
  'visit 0,0 1,1',
  'within 0,0 1',
  'field 0,0 --window 0,0:2,2',
  'check-route 0,0 -1,2 1,1',
  'batch',
])('%s says once that the board is infinite', (args) => {
  const { status, stderr } = knightpath(args, { input: '0 0 1 2\n0 0 1 1\n7 7 6 6\n' });
  expect(status).toBe(0);
  expect(stderr).toMatch(/^knightpath: the board is infinite.*--board 8x8\.\n$/);
});

test.each(['distance 0,0 7,7', 'route 0,0 1,1 --board infinite', 'route 8,8 7,7', 'field 4,4 --max-moves 1 --json'])(
  '%s has no such note',
  (args) => {
    expect(knightpath(args)).toMatchObject({ status: 0, stderr: '' });
  },
);

test.each([
  ['stdout', 'distance a1 b2 --board 3', 1],
  ['stdout', 'routes 0,0 1e18,7', 0],
  ['stdout', 'batch', 2],
  ['stderr', 'distance a1 z9', 2],
  ['stderr', 'distance 0,0 1,1', 0],
] as const)('with %s closed, %s exits %i', async (stream, args, status) => {
  const child = spawn(process.execPath, [MAIN, ...args.split(' ')]);
  child[stream].destroy();
  child.stdin.end('a1 h8\na1 z9\n');
  expect((await once(child, 'exit'))[0]).toBe(status);
});

test('a file name may start like a negative number', () => {
  const cwd = dirname(tempFile('-1.txt', '1,2\n'));
  expect(knightpath('batch -1.txt --from -1,1', { cwd }).stdout).toBe('1\n');
  expect(knightpath('distance --block-file -1.txt -1,1 1,2', { cwd }).stdout).toBe('unreachable\n');
});

test('route may be left out, and a mistyped command is still corrected', () => {
  expect(knightpath('Na1 Nb3').stdout).toMatch(/^1 move\na1 b3\n/);
  expect(knightpath('--board infinite -1,0 {0,2}').stdout).toMatch(/^1 move\n-1,0 0,2\n/);
  expect(knightpath('route2 a1 h8').stderr).toMatch(/Did you mean.* route/);
});

test('a check and a king as target are warned of, in the explorer too', () => {
  const fen = '4k3/8/8/8/8/8/8/r3K1N1_w';
  const warnings = /white is in check from the black rook on a1.*the target is the black king on e8/is;
  expect(knightpath(`distance g1 e8 --fen ${fen}`)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(warnings),
  });
  expect(sceneOf(readLink(`v=1&from=g1&to=e8&fen=${fen}`)).warning).toMatch(warnings);
});

test('--svg refuses the name of another kind of picture', () => {
  const path = tempFile('x.PNG');
  expect(knightpath(['route', 'a1', 'h8', '--svg', path])).toMatchObject({ status: 2, stdout: '' });
  expect(existsSync(path)).toBe(false);
});

test('FORCE_COLOR colours a drawn board in a pipe, but not plain rows', () => {
  expect(knightpath('a1 b3', { env: { FORCE_COLOR: '1' } }).stdout).toContain('\x1b[');
  expect(knightpath('a1 b3', { env: { FORCE_COLOR: '0' } }).stdout).not.toContain('\x1b[');
  expect(knightpath('field a1 --board 3x1', { env: { FORCE_COLOR: '1' } }).stdout).toBe('0 -1 -1\n');
});
