import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createSolver, distance } from '../../../src/index.js';
import { readFormat } from '../../../src/notation/format.js';
import { parseLegend } from '../../../src/notation/legend.js';
import { parseMap } from '../../../src/notation/map.js';
import { knightpath, tempFile } from '../../support/cli.js';

const batch = (input, ...args) => knightpath(['batch', ...args], { input });

describe("batch in a judge's format", () => {
  test.each([
    [
      'c1 d2\r\nh1 g2\r\n',
      ['--input', 'from to', '--output', '{from} -> {to}: {distance} {{ok}}'],
      'c1 -> d2: 2 {ok}\nh1 -> g2: 4 {ok}\n',
    ],
    ['2\n3\n0 0\n1 1\n4 0 0 3 0\n', ['--input', 'n x1 y1 x2 y2', '--count-line', '--unreachable', 'no'], 'no\n5\n'],
    ['4 3 7 1 1 4 1 3 4 8 1 1 1 4', ['--input', 'w h _ x1 y1 x2 y2', '--one-based'], '5\n5\n'],
    [
      '2 3 1e18 0\n1 1 1 0\n',
      ['--input', 'a b x y', '--output', '#{case}\\n{distance}'],
      '#1\n333333333333333334\n#2\n-1\n',
    ],
    [
      '1 0\n2 2\n0 1\n0 0\n',
      ['--end', '0 0', '--output', '{case}: {x} {y} {distance}'],
      '1: 1 0 3\n2: 2 2 4\n3: 0 1 3\n',
    ],
    ['x,y\n1,0\n2,2\n', ['--output', '{to} is {distance}'], '1,0 is 3\n2,2 is 4\n'],
    ['3 5 0 0 2 1\n', ['--input', 'h w x1 y1 x2 y2', '--row-column'], '1\n'],
  ])('reads %j', (input, args, stdout) => expect(batch(input, ...args)).toMatchObject({ status: 0, stdout }));

  test('answers many plain rows alike, up to a last line of numbers', () => {
    const rows = Array.from({ length: 20_000 }, (_, i) => [i, (i * 7) % 1001, 1 + (i % 13), -i]);
    const input = `${rows.map(([x1, y1, x2, y2], i) => `${y2} ${x2} ${i} ${x1} ${y1}\n`).join('')}0 0 0 0 0\n`;
    const { stdout } = batch(
      input,
      '--input',
      'y2 x2 _ x1 y1',
      '--end',
      '0 0 0 0 0',
      '--output',
      '{case} {y2} {distance}',
    );
    expect(stdout).toBe(
      rows.map((row, i) => `${i + 1} ${row[3]} ${distance(row.slice(0, 2), row.slice(2))}\n`).join(''),
    );
  });

  test.each([
    ['1 2\n3\n', ['--input', 'x y'], /line 2: the input ends inside question 2.*lacks y/],
    ['3\n1 2\n', ['--input', 'x y', '--count-line'], /says 3 questions, but the input has 1/],
    ['1\n1 2\n2 1\n', ['--input', 'x y', '--count-line'], /line 3: "2" comes after the 1 question counted/],
    ['1 2\nEND\n3 4\n', ['--input', 'x y', '--end', 'END'], /line 3: "3" comes after the last line/],
    ['1 2\nEND\n', ['--input', 'x y'], /line 2: "END" is not a whole number/],
    ['1,000 2,000\n', ['--input', 'x y'], /thousands separators/],
    ['4 0 0 4 0\n', ['--input', 'n x1 y1 x2 y2'], /line 1: 4,0 is off the 4x4 board/],
    ['', ['--input', 'n x y', '--board', '8'], /Leave out --board/],
  ])('refuses %j', (input, args, message) => {
    expect(batch(input, ...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

test.each([
  [{ input: 'n x1 y1 x2 z2' }, /--input, character 12: "z2" is no value/],
  [{ input: 'x y x' }, /character 5: x comes twice/],
  [{ input: 'w x y' }, /has w without h/],
  [{ input: 'x y', output: 'at {n}: {distance}' }, /--output, character 4: "{n}" is not one of/],
  [{ output: '{distance' }, /character 1/],
  [{ output: 'done' }, /needs {distance}/],
])('the format %j is refused with its place', (flags, message) => expect(() => readFormat(flags, [])).toThrow(message));

test('a template is only text', () => {
  const output = '$& `id` %s {{case}} {to} {distance}';
  expect(knightpath(['batch', '--input', 'to', '--output', output], { input: 'b3' }).stdout).toBe(
    '$& `id` %s {case} b3 1\n',
  );
});

describe('--row-column', () => {
  const map = '.....\n#....\n....K\n';
  const run = (args, input = map) => knightpath(`${args} --map - --row-column --one-based`, { input });

  test('counts rows from the top in what is read, printed and drawn', () => {
    expect(run('route 1,4').stdout).toBe(
      '1 move\n3,5 1,4\n\n1  .  .  .  1  .\n2  #  .  .  .  .\n3  .  .  .  .  0\n   1  2  3  4  5\n',
    );
    expect(run('distance 2,1')).toMatchObject({ status: 1, stderr: expect.stringMatching(/2,1 is blocked/) });
    expect(run('distance 4,1').stderr).toMatch(/rows from 1 to 3, columns from 1 to 5/);
    expect(JSON.parse(run('route 1,4 --json').stdout)).toMatchObject({
      to: ['1', '4'],
      legs: [{ steps: [['-2', '-1']] }],
    });
    const { corner, moves } = JSON.parse(run('field --max-moves 1 --json').stdout);
    expect([corner, moves[0][3], moves[2][4]]).toEqual([['1', '1'], '1', '0']);
    const svg = tempFile('route.svg');
    run(`route 1,4 --svg ${svg}`);
    expect(readFileSync(svg, 'utf8')).toContain('(3, 5) to (1, 4)');
  });

  test('holds for steps, headers and plain rows', () => {
    expect(knightpath('distance 0,0 4,2 --steps 2,1 --row-column').stdout).toBe('2\n');
    expect(batch('col,row\n4,0\n3,2\n', '--map', tempFile('map', map), '--row-column').stdout).toBe('2\n3\n');
    const solver = createSolver({ board: [6, 3] });
    const rows = Array.from({ length: 18 * 18 }, (_, i) => [i % 3, (i / 3) % 6, (i / 18) % 3, i / 54].map(Math.floor));
    const answers = rows.map(([r1, c1, r2, c2]) => `${solver.distance([c1, 2 - r1], [c2, 2 - r2])}\n`);
    expect(batch(rows.map((row) => row.join(' ')).join('\n'), '--board', '6x3', '--row-column').stdout).toBe(
      answers.join(''),
    );
  });
});

describe('--legend', () => {
  const legend = parseLegend('1=free 02=blocked, 3=start;4=target');

  test('replaces the characters of a map, with or without a size line', () => {
    for (const text of ['3 1 0\n2 1 4\n', '2 3\n3 1 0\n2 1 4\n', '310\n214\n']) {
      expect(parseMap(text, legend)).toMatchObject({
        blocked: Uint8Array.of(1, 0, 0, 0, 0, 1),
        start: [0n, 1n],
        targets: [[2n, 0n]],
      });
    }
    expect(parseMap('~.\n=S\n', parseLegend('~=3 .=free ==0 S=start')).costs).toEqual(Uint16Array.of(0, 1, 3, 1));
  });

  test('names what it cannot read', () => {
    expect(() => parseMap('1 1 1\n1 5 1\n', legend)).toThrow(/line 2, column 3: "5" is not a cell.*blocked 0 2/);
    expect(() => parseMap('2 2\n3 1\n1 4\n', legend)).toThrow(/may be the size or a row/);
    for (const entry of ['~=-1', '~=65536', '~=wall', '~'])
      expect(() => parseLegend(entry)).toThrow(`"${entry}" is not an entry`);
    expect(() => parseLegend('a=free a=blocked')).toThrow(/twice/);
  });
});
