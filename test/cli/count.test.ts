import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { knightpath, MAIN, tempFile } from '../support/cli.js';

test.each([
  ['count a1 h8', 0, '108\n'],
  ['count a1 h8 --modulo 9', 0, '0\n'],
  ['count 0,0 2e10,9999999998 --modulo 1e9+7', 0, '999999937\n'],
  ['count a1 a2 --piece camel', 1, 'unreachable\n'],
  ['count a1 h8 --modulo 0', 2, ''],
  ['count 0,0 1e18,7', 3, ''],
  ['routes a1 c5', 0, 'a1 b3 c5\n'],
  ['routes a1 a2 --piece camel', 1, 'unreachable\n'],
  ['within -3,4 3', 0, '109\n'],
  ['within a1', 2, ''],
])('%s', (args, status, stdout) => {
  expect(knightpath(args)).toMatchObject({ status, stdout });
});

test('prints JSON, for routes one object a line', () => {
  expect(JSON.parse(knightpath('count a1 h8 --json').stdout)).toMatchObject({
    version: 1,
    distance: '6',
    count: '108',
  });
  const lines = knightpath('routes 0,0 1e18,7 --limit 3 --json').stdout.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).to[1])).toEqual(['7', '7', '7']);
});

test('within starts from the mark on a map', () => {
  expect(knightpath(['within', '1', '--map', tempFile('map.txt', '.#.\n...\nS..\n')]).stdout).toBe('2\n');
});

test('routes stops when its reader does', async () => {
  const child = spawn(process.execPath, [MAIN, 'routes', '0,0', '100,0']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
