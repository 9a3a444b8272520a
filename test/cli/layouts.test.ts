// The folders that `tests --layout` writes, held to the rules in the source of problemtools and of oj.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { knightpath, tempFile } from '../support/cli.js';

const write = (folder, ...options) => knightpath(['tests', folder, '--board', '5', ...options]).status;
const stemsOf = (names, ending) => names.filter((name) => name.endsWith(ending)).map((name) => name.split('.')[0]);

test('for Kattis no name starts with a dot, and each file has plain line ends', () => {
  const folder = tempFile('secret');
  expect(write(folder, '--layout', 'kattis')).toBe(0);
  const names = readdirSync(folder);
  for (const name of names) {
    expect(name).toMatch(/^[a-z0-9][a-z0-9_.-]*[a-z0-9]$/);
    expect(readFileSync(join(folder, name), 'utf8')).toMatch(/^[^\r]*\n$/);
  }
  expect(stemsOf(names, '.in')).toContain('01');
  expect(stemsOf(names, '.ans')).toEqual(stemsOf(names, '.in'));
  expect(write(tempFile('other'), '--layout', 'kattis', '--output', '{distance}\r')).toBe(2);
});

test('for oj each visible file is an input or its output', () => {
  const folder = tempFile('test');
  expect(write(folder, '--layout', 'oj')).toBe(0);
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  expect(names).toEqual(stemsOf(names, '.in').flatMap((stem) => [`${stem}.in`, `${stem}.out`]));
  const answered = knightpath(['batch', join(folder, '01.in'), '--board', '5']).stdout;
  expect(readFileSync(join(folder, '01.out'), 'utf8')).toBe(answered);
});

test("a second run, in any layout, leaves just its own files and the user's", () => {
  const folder = tempFile('data');
  mkdirSync(folder);
  writeFileSync(join(folder, 'mine.in'), '0 0 1 1\n');
  for (const layout of [
    ['--layout', 'kattis'],
    ['--layout', 'kattis'],
    ['--layout', 'oj'],
    [],
    ['--layout', 'kattis'],
  ]) {
    const fresh = tempFile('fresh');
    expect([write(folder, ...layout), write(fresh, ...layout)]).toEqual([0, 0]);
    expect(readdirSync(folder).sort()).toEqual([...readdirSync(fresh), 'mine.in'].sort());
  }
});

test.each([
  ['kattis', '01.ans'],
  ['kattis', 'knightpath-tests'],
  ['oj', '01.out'],
])("in the layout %s, the user's %s is not overwritten", (layout, name) => {
  const folder = tempFile('data');
  write(folder, '--layout', layout);
  writeFileSync(join(folder, name), 'my own words\n');
  expect(write(folder, '--layout', layout)).toBe(2);
  expect(readFileSync(join(folder, name), 'utf8')).toBe('my own words\n');
});
