import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { knightpath, tempFile } from '../support/cli.js';

const MAP = 'S~~T\n.~~#\n=...\n';
const LEGEND = '.=1 ~=5 ==0 #=blocked S=start T=target';

function onMap(args, piece = 'king') {
  return knightpath([...args.split(' '), '--map', '-', '--legend', LEGEND, '--piece', piece], { input: MAP });
}

test('cost and route give the cheapest, and say what it costs', () => {
  expect(onMap('cost').stdout).toBe('8\n');
  expect(JSON.parse(onMap('cost --json').stdout)).toMatchObject({ cost: '8', distance: '4' });
  const svg = tempFile('route.svg');
  expect(onMap(`route --svg ${svg}`).stdout).toMatch(/^4 moves, cost 8\n/);
  expect(readFileSync(svg, 'utf8')).toContain('in 4 moves, at cost 8');
  expect(JSON.parse(onMap('route --json', 'rook').stdout)).toMatchObject({ cost: '1', distance: '1' });
});

test.each(['cost 3,1 0,0 --json', 'route 0,0 3,1 --json'])('%s has no route', (args) => {
  const { status, stdout } = onMap(args);
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { cost: null, distance: null }]);
});

test('field gives costs', () => {
  expect(onMap('field').stdout).toBe('0 5 10 8\n1 5 7 -1\n1 2 3 4\n');
  expect(onMap('field --farthest').stdout).toBe('cost 10\n2,2\n');
  expect(JSON.parse(onMap('field 0,2 3,0 --window 1,0:3,1 --json').stdout).costs).toEqual([
    ['2', '1', '0'],
    ['5', '5', null],
  ]);
});

test.each([
  ['distance', 'only cost, route and field'],
  ['visit', 'only cost, route and field'],
  ['field --max-moves 2', 'Leave out --max-moves'],
  ['route --max-visited 9', '--max-visited would be ignored'],
])('%s refuses costs', (args, message) => {
  expect(onMap(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('cost needs costs', () => {
  expect(knightpath('cost a1 h8')).toMatchObject({ status: 2, stderr: expect.stringContaining('--legend') });
});
