// A command's help lists the shared options that it takes, and each of the others is refused with a reason.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { keyOf, OPTIONS } from '../../src/notation/options.js';
import { createTerrain } from '../../src/terrain/index.js';
import { knightpath, tempFile } from '../support/cli.js';

const COSTS = '--map map.txt --legend .=2,#=blocked';

/** Between them these use every shared option. Each has something that a command must honour or refuse. */
const USES = [
  '--board 6 --one-based --row-column --json --piece king --block c5 --block-file blocked.txt --max-visited 1000000',
  '--steps 1,2;1,0;0,1;-1,0;0,-1 --map map.txt --legend .=free,#=blocked',
  '--fen 8/8/8/8/8/8/8/N7 --safe --trades',
  '--pgn game.pgn --after 1b',
].map((use) => use.split(/ (?=--)/));

const QUESTIONS = {
  route: 'a1 b3',
  distance: 'a1 b3',
  even: 'a1 b3',
  reaches: 'a1 b3 1',
  cost: `a1 b3 ${COSTS}`,
  visit: 'a1 b3',
  tour: 'a1',
  field: 'a1',
  explore: 'a1 b3 --no-open',
  count: 'a1 b3',
  routes: 'a1 b3',
  within: 'a1 1',
  walks: 'a1 1',
  code: 'cpp',
  batch: 'rows.txt',
  'check-program': '--names --radius 1 --samples 0 -- true',
  tests: 'data --names --radius 1 --samples 0',
  explain: 'a1 b3',
  verify: 'rows.txt',
  'check-route': 'a1 b3',
  validate: '--radius 1',
};

function folder() {
  const cwd = dirname(tempFile('map.txt', '......\n'.repeat(5).replace('.', '#')));
  writeFileSync(join(cwd, 'blocked.txt'), 'd5\n');
  writeFileSync(join(cwd, 'rows.txt'), 'a1 b3\n');
  writeFileSync(join(cwd, 'game.pgn'), '[FEN "7k/8/8/8/8/8/8/N6K b"] 1... Kh7 2. Kh2');
  return cwd;
}

const flagOf = (option) => option.split(' ')[0];

test('these cases cover every command and every shared option', () => {
  const [list] = knightpath('--help').stdout.split('Get help:');
  expect(Object.keys(QUESTIONS)).toEqual(list.match(/(?<=^ {2})[a-z][a-z-]+(?= {2})/gm));
  const shared = OPTIONS.filter(([, { flag }]) => flag).map(([name]) => keyOf(name, '--'));
  expect(USES.flat().map(flagOf).sort()).toEqual(shared.sort());
});

test.each(Object.entries(QUESTIONS))('%s takes what its help lists', (name, question) => {
  const cwd = folder();
  const run = (options) => knightpath([name, ...options, question].join(' '), { cwd });
  const help = knightpath([name, '--help']).stdout;
  const isListed = (option) => help.includes(`\n  ${flagOf(option)} `);

  for (const use of USES) {
    const listed = use.filter(isListed);
    if (listed.length > 0) expect(run(listed).status, String(listed)).toBeLessThan(2);
    const unlisted = use.filter((option) => !isListed(option));
    if (unlisted.length === 0) continue;
    expect(run(unlisted), String(unlisted)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^knightpath: /),
    });
  }
  const offersCosts = /--legend[^]*?a\s+cost/.test(help.split('Examples:')[0]);
  expect(run([COSTS]).status < 2).toBe(offersCosts);
});

test('an option that changes nothing is still accepted', () => {
  expect(knightpath('explain a1 b2 --piece knight --max-visited 9')).toEqual(knightpath('explain a1 b2'));
  expect(knightpath(`cost a1 b3 ${COSTS} --board 6x5`, { cwd: folder() }).stdout).toBe('2\n');
});

test('path is another name for route', () => {
  expect(knightpath('path a1 h8')).toEqual(knightpath('route a1 h8'));
});

test.each(['1.5', '.5', '1,5', '3/2'])('the cost %s is told to multiply', (cost) => {
  const { status, stderr } = knightpath(`cost a1 b3 --map map.txt --legend .=${cost},#=blocked`, { cwd: folder() });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/multiply/i)]);
});

test('so is a fraction among the costs of the library', () => {
  expect(() => createTerrain({ board: [2, 1], costs: [1, 1.5] })).toThrow(/multiply/i);
});

test.each(['knight', 'rook', 'nightrider'])('each bound that is advised for a field of the %s gives one', (piece) => {
  const question = `field 0,0 --piece ${piece}`;
  const { stderr } = knightpath(question);
  const bounds = stderr.replace('such as ', '').match(/--[a-z-]+ \w+/g);
  expect(bounds.length).toBeGreaterThan(1);
  for (const bound of bounds) expect(knightpath(`${question} ${bound}`).status, bound).toBe(0);
});
