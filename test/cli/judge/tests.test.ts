import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { knightpath, MAIN, tempFile } from '../../support/cli.js';

const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

function written(options, folder = tempFile('data')) {
  const { tests, removed } = JSON.parse(knightpath(['tests', folder, '--json', ...options]).stdout);
  return { tests, removed, folder, files: filesIn(folder) };
}

/** The usual formula, with room for one slip. */
function formula([x1, y1, x2, y2], side, slip) {
  const round =
    { floats: (value) => BigInt(Number(value)), int32: (value) => BigInt.asIntN(32, value) }[slip] ?? BigInt;
  const [x, y] = [x2 - x1, y2 - y1].map((gap) => round(gap < 0n ? -gap : gap)).sort((a, b) => Number(b - a));
  const inCorner = (...square) => square.every((part) => part === 0n || (slip !== 'far corners' && part === side - 1n));
  if (x === 1n && y === 0n && slip !== '(1,0)') return 3n;
  if (x === 2n && y === 2n && slip !== '(2,2)') return 4n;
  if (side && x === 1n && y === 1n && slip !== 'corners' && (inCorner(x1, y1) || inCorner(x2, y2))) return 4n;
  if (side === 4n && x === 3n && y === 0n && slip !== '4x4' && [x1, y1].every((part) => part % 3n === 0n)) return 5n;
  const gap = x - y;
  const [dividend, divisor] = [round(x - 2n * y), y > gap ? 3n : 4n];
  return round(gap - 2n * (dividend / divisor - (slip !== 'truncation' && dividend % divisor < 0n ? 1n : 0n)));
}

describe.each([[[]], [['--one-per-run']]])('the files with %j', (perRun) => {
  const USUAL = ['(1,0)', '(2,2)', 'truncation', 'floats', 'int32'];

  test.each([
    [['--max', '1e18'], USUAL],
    [['--max', '1e18', '--input', 'x y'], USUAL],
    [['--max', '2e9'], ['int32']],
    [
      ['--input', 'n x1 y1 x2 y2', '--sides', '4..1e18'],
      [...USUAL, 'corners', 'far corners', '4x4'],
    ],
    [
      ['--input', 'n x1 y1 x2 y2'],
      ['(1,0)', '(2,2)', 'truncation', 'corners', 'far corners', '4x4'],
    ],
  ])('and %j pass the formula and catch each slip', (options, slips) => {
    const { tests, files } = written([...options, ...perRun]);
    const solve = (text, slip) =>
      text.replace(/.+/g, (line) => {
        const values = line.split(' ').map(BigInt);
        return formula([0n, 0n, ...values].slice(-4), values.length === 5 ? values[0] : undefined, slip);
      });
    const passes = (slip) => tests.every(({ input, answer }) => solve(files[input], slip) === files[answer]);
    expect(['no slip', ...slips].filter(passes)).toEqual(['no slip']);
    expect([...new Set(tests.map(({ kind }) => kind))]).toEqual(['small', 'traps', 'overflow', 'random']);
    expect(tests.length).toBeLessThan(100);
    expect(tests.every(({ questions }) => Number(questions) <= (perRun.length > 0 ? 1 : 1000))).toBe(true);
  });
});

test('the files have the format, the start and the piece', () => {
  const format = [
    '--input',
    'x\\ny',
    '--count-line',
    '--end',
    'END',
    '--output',
    '#{case} {x}: {distance}',
    '--unreachable',
    'NO',
  ];
  const { files } = written([...format, '--board', '2x2', '--one-based', '--from', '2,2', '--piece', '1,1']);
  expect(files['01.in']).toBe('4\n2\n2\n2\n1\n1\n2\n1\n1\nEND\n');
  expect(files['01.ans']).toBe('#1 2: 0\n#2 2: NO\n#3 1: NO\n#4 1: 1\n');
});

test('a rerun follows the seed, and replaces its own files and no others', () => {
  const first = written(['--one-per-run']);
  expect(written(['--one-per-run'], first.folder).files).toEqual(first.files);
  expect(written(['--one-per-run', '--seed', '2'], first.folder).files).not.toEqual(first.files);
  writeFileSync(join(first.folder, '99.in'), 'mine');
  const { files, removed } = written(['--board', '3'], first.folder);
  expect(files).toEqual({ ...written(['--board', '3']).files, '99.in': 'mine' });
  expect(removed).toContain('20.ans');
});

test.each([
  ['02.ans', false, 'was not written by knightpath'],
  ['.knightpath-tests', false, "is not knightpath's record"],
  ['02.ans', true, 'has changed'],
  ['20.in', true, 'has changed'],
])("nothing is written if %s is the user's (after a run: %s)", (name, afterRun, message) => {
  const folder = tempFile('data');
  if (afterRun) written(['--one-per-run'], folder);
  else mkdirSync(folder);
  writeFileSync(join(folder, name), 'mine');
  const before = filesIn(folder);
  expect(knightpath(['tests', folder, '--board', '3'])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
  expect(filesIn(folder)).toEqual(before);
});

describe('a run that was cut short', () => {
  const OPTIONS = ['--board', '6'];
  const RECORD = '.knightpath-tests';
  const cut = (folder, name, length) => truncateSync(join(folder, name), length);
  const removeFrom = (folder, first) => {
    const names = readFileSync(join(folder, RECORD), 'utf8').match(/\d+\.\w+/g);
    for (const name of names.slice(names.indexOf(first))) rmSync(join(folder, name));
  };

  test.each([
    ['an empty record', (folder) => [removeFrom(folder, '01.in'), cut(folder, RECORD, 0)]],
    ['half a hash in the record', (folder) => [removeFrom(folder, '01.in'), cut(folder, RECORD, 100)]],
    ['half a name in the record', (folder) => cut(folder, RECORD, 70)],
    ['an empty file', (folder) => cut(folder, '02.ans', 0)],
    ['half a line', (folder) => cut(folder, '01.in', 11)],
    ['whole lines, and no later file', (folder) => [removeFrom(folder, '01.ans'), cut(folder, '01.in', 512)]],
    [
      'half a file that was not yet moved',
      (folder) => [
        mkdirSync(join(folder, `${RECORD}.partial`)),
        writeFileSync(join(folder, `${RECORD}.partial/01.in`), '0'),
      ],
    ],
  ])('and left %s runs again', (_name, damage) => {
    const { folder, files } = written(OPTIONS);
    damage(folder);
    expect(written(OPTIONS, folder).files).toEqual(files);
  });

  test.skipIf(process.platform === 'win32')('by a failed write leaves the earlier tests whole', () => {
    const { folder, files } = written(OPTIONS);
    const command = [process.execPath, MAIN, 'tests', folder, '--board', '7'];
    expect(spawnSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...command]).status).toBe(2);
    expect(filesIn(folder)).toEqual(files);
    expect(written(['--board', '7'], folder).files).toEqual(written(['--board', '7']).files);
  });

  test.each([15, 16, 512])('is told from a file whose last lines the user deleted (%i bytes)', (length) => {
    const { folder } = written(OPTIONS);
    cut(folder, '01.in', length);
    const before = filesIn(folder);
    expect(knightpath(['tests', folder, ...OPTIONS]).status).toBe(2);
    expect(filesIn(folder)).toEqual(before);
  });
});
