import fc from 'fast-check';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cacheKey, LONGEST_LINK, MOST_BLOCKED, readLink, writeLink } from '../../src/notation/link.js';
import { setBlocked, place, practise, setBoard, setFen, setPiece } from '../../web/state/edits.js';
import { knightpath, tempFile } from '../support/cli.js';
import { codeOf } from '../support/errors.js';

const stored = readFileSync('test/stored/links-v1.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const plain = (link) =>
  JSON.parse(JSON.stringify(link, (_, value) => (typeof value === 'bigint' ? `${value}` : value)));

describe('links', () => {
  test.each(stored)('the stored link $link opens whole', ({ link, state }) => {
    const defaults = { piece: 'knight', blocked: [], safe: false, named: false, oneBased: false };
    expect(plain(readLink(link))).toEqual({ ...defaults, ...state });
    expect(readLink(writeLink(readLink(link)))).toEqual(readLink(link));
  });

  test.each([
    ['from=a1&to=h8', 'invalid-input', 'no version'],
    ['v=2&from=a1&colour=red', 'invalid-input', 'version "2"'],
    ['v=1&form=a1', 'invalid-input', 'unknown key "form"'],
    ['v=1&from=a1&from=a2', 'invalid-input', 'from twice'],
    ['v=1&from=a1&to=3,4', 'invalid-input', 'To mix them'],
    ['v=1&from=a1&to=h', 'invalid-square', '"h"'],
    ['v=1&from=a1&to=h9', 'off-board', 'h9'],
    ['v=1&safe', 'invalid-input', 'safe needs fen'],
    ['v=1&why=maybe', 'invalid-input', '"maybe"'],
    ['v=1&piece=camel&steps=1,2', 'invalid-input', 'Keep one'],
    ['v=1&fen=7N/8/8/8/8/8/8/8&piece=camel', 'invalid-input', 'is a knight'],
    ['v=1&fen=7N/8/8', 'invalid-fen', '3 ranks'],
    ['v=1&centre=0,0', 'invalid-input', 'centre needs span'],
    ['v=1&to=2e100,0', 'limit-exceeded', '1e100'],
    ['v=1&route=10001', 'limit-exceeded', '10000'],
    [`v=1&block=${'1e9999,0;'.repeat(50_000)}`, 'limit-exceeded', '1e100'],
    [`v=1&block=${'1,1;'.repeat(MOST_BLOCKED + 1)}`, 'limit-exceeded', '50000'],
    [`v=1&to=${'1'.repeat(LONGEST_LINK)}`, 'limit-exceeded', '500000'],
  ])('damaged link %# is refused with its cause', (link, code, cause) => {
    expect(codeOf(() => readLink(link))).toBe(code);
    expect(() => readLink(link)).toThrow(cause);
  });

  test.each([
    ['to=1e30+7,0', { to: [10n ** 30n + 7n, 0n] }],
    ['to=0,1e+30+7', { to: [0n, 10n ** 30n + 7n] }],
    ['to=2^31+1,2**31+1', { to: [2n ** 31n + 1n, 2n ** 31n + 1n] }],
    ['board=1e9+7x8&move=1e6+5', { board: [1_000_000_007n, 8n], move: 1_000_005n }],
    // These opened with the plus as a space, and must go on meaning the same.
    ['to=1e30+7', { to: [10n ** 30n, 7n] }],
    [
      'block=1,1e3+7,7',
      {
        blocked: [
          [1n, 1000n],
          [7n, 7n],
        ],
      },
    ],
  ])('the plus in %s is a sum just where a space makes no sense', (keys, state) => {
    expect(readLink(`v=1&${keys}`)).toMatchObject(state);
  });

  test('any damage gives a state that can be shared again, or a KnightpathError', () => {
    const pairs = stored.flatMap(({ link }) => link.split('&').slice(1));
    const scrap = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(...'& = ; , % %00 - e 0 9 e99 e999 _ / x __proto__ <b>'.split(' ')),
    );
    const start = fc.oneof(
      fc.constantFrom(...stored.map(({ link }) => link)),
      fc.array(fc.constantFrom(...pairs), { maxLength: 5 }).map((some) => ['v=1', ...some].join('&')),
    );
    let opened = 0;
    fc.assert(
      fc.property(start, fc.array(fc.tuple(fc.nat(), fc.nat(3), scrap), { maxLength: 2 }), (link, cuts) => {
        for (const [at, length, text] of cuts) {
          const index = at % (link.length + 1);
          link = link.slice(0, index) + text + link.slice(index + length);
        }
        if (codeOf(() => readLink(link))) return;
        opened++;
        const written = writeLink(readLink(link));
        expect(new URL(`file:///page#${written}`).hash).toBe(`#${written}`);
        expect(meaningOf(readLink(written))).toEqual(meaningOf(readLink(link)));
      }),
      { numRuns: 5000 },
    );
    expect(opened).toBeGreaterThan(1000);
  });

  test('no series of edits writes a link that is refused or that reads differently', () => {
    const coordinate = fc.oneof(
      fc.bigInt(-2n, 9n),
      fc.bigInt(0n, 7n),
      fc.constantFrom(10n ** 30n, 10n ** 100n - 1n, -(10n ** 100n)),
    );
    const square = fc.tuple(coordinate, coordinate);
    const edit = fc.oneof(
      fc.tuple(fc.array(square), fc.boolean()).map((args) => setBlocked(...args)),
      fc.tuple(fc.constantFrom('from', 'to'), square).map((args) => place(...args)),
      fc
        .constantFrom('infinite', 'quadrant', 'half-plane', [1n, 1n], [8n, 8n], [10n ** 100n - 1n, 10n ** 100n - 1n])
        .map(setBoard),
      fc.constantFrom('zebra', [2n, 5n], { betza: 'fmWfcFsR0' }, { steps: [[1n, -2n]] }).map(setPiece),
      fc.constantFrom('', 'rn2k3/8/8/8/8/8/8/1N2K1N1 b - - 0 1').map(setFen),
      square.map(practise),
    );
    fc.assert(
      fc.property(fc.constantFrom(...stored), fc.array(edit), (sample, edits) => {
        let link = readLink(sample.link);
        for (const change of edits) {
          if (codeOf(() => writeLink(change(link)))) continue;
          const edited = change(link);
          link = readLink(writeLink(edited));
          expect(meaningOf(link)).toEqual(meaningOf(edited));
        }
      }),
    );
  });

  test('the longest link that painting may write still opens', () => {
    const far = 10n ** 30n + 1n;
    const painted = (count) =>
      setBlocked(
        Array.from({ length: count }, (_, i) => [far + BigInt(i), far]),
        true,
      )(readLink('v=1'));
    expect(readLink(writeLink(painted(7811))).blocked).toHaveLength(7811);
    expect(codeOf(() => writeLink(painted(7812)))).toBe('limit-exceeded');
  });
});

/** Leaves out the spelling, and the ways to say a default. */
function meaningOf(link) {
  return { ...link, named: undefined, route: link.route ?? 1, why: !!link.why, noHeat: !!link.noHeat };
}

describe('knightpath explore', () => {
  const fragmentOf = (args) => {
    const { status, stdout, stderr } = knightpath(['explore', '--no-open', ...args]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const address = new URL(stdout);
    expect(existsSync(address)).toBe(true);
    if (address.hash) readLink(address.hash.slice(1));
    return address.hash;
  };

  test.each([
    ['', ''],
    ['a1 h8', '#v=1&from=a1&to=h8&board=8x8'],
    ['-3,4 1e30,7 --piece zebra', '#v=1&from=-3,4&to=1e30,7&board=infinite&piece=zebra'],
    ['--board 5x4 --steps 1,2 --steps 2,-1', '#v=1&from=0,0&to=4,3&board=5x4&steps=1,2;2,-1'],
    [
      '1,1 5,5 --board quadrant --one-based --block 2,3 --max-visited 99',
      '#v=1&from=1,1&to=5,5&board=quadrant&one-based&max-visited=99&block=2,3',
    ],
    [
      'a3 --fen 7N/8/8/3q4/8/8/8/8_w --safe --block d4',
      '#v=1&from=h8&to=a3&board=8x8&fen=7N/8/8/3q4/8/8/8/8_w&safe&block=d4',
    ],
  ])('puts "%s" in the link', (args, fragment) => {
    expect(fragmentOf(args.split(' ').filter(Boolean))).toBe(fragment);
  });

  test('a map and a file of blocked squares become part of the link', () => {
    const args = ['--map', tempFile('map.txt', '..#T\n....\nS...\n'), '--block-file', tempFile('blocks.txt', '1,0\n')];
    expect(fragmentOf(args)).toBe('#v=1&from=0,0&to=3,2&board=4x3&block=1,0;2,2');
  });

  test('refuses a map over the limit, and bad input', () => {
    const map = tempFile('map.txt', `S${'.'.repeat(298)}T\n${`${'#'.repeat(300)}\n`.repeat(200)}`);
    expect(knightpath(['explore', '--no-open', '--map', map])).toMatchObject({
      status: 3,
      stdout: '',
      stderr: expect.stringContaining('limit of 50000'),
    });
    expect(knightpath('explore --no-open a1 z9')).toMatchObject({ status: 2, stdout: '' });
  });

  test('succeeds where nothing can open a browser', () => {
    const folder = dirname(tempFile('nothing'));
    const { status, stdout, stderr } = knightpath('explore a1 h8', { env: { PATH: folder, TMPDIR: folder } });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^file:.*explorer\.html#v=1&from=a1/);
    expect(stderr).toContain('No browser was opened');
  });

  test.runIf(process.platform === 'linux')('hands the opener one file, which forwards to the question', async () => {
    const opener = tempFile('xdg-open', '#!/bin/sh\necho "$#:$1" > "$0.log"\n');
    chmodSync(opener, 0o755);
    const { stdout } = knightpath('explore a1 h8', { env: { PATH: dirname(opener), TMPDIR: dirname(opener) } });
    const logged = () => readFileSync(`${opener}.log`, 'utf8');
    await expect.poll(logged, { timeout: 30_000 }).toMatch(/^1:.*\.html\n$/);
    expect(readFileSync(logged().slice(2, -1), 'utf8')).toContain(`url=${stdout.trim().replaceAll('&', '&#38;')}"`);
  });
});

test('a cache key changes with the problem, and not with how it is shown', () => {
  const keyOf = (keys: string) => cacheKey(readLink(`v=1&board=8x8&${keys}`));
  const fen = 'fen=8/8/8/3q4/8/8/8/N7';
  const problems = [
    '',
    'from=b1',
    'piece=camel',
    'steps=1,2',
    'block=c2',
    'max-visited=9',
    fen,
    `${fen}&safe`,
    `${fen}&safe&trades`,
  ];
  expect(new Set(problems.map(keyOf)).size).toBe(problems.length);
  expect(keyOf('from=2,1&to=4,4&one-based&block=3,2&route=2&why')).toBe(keyOf('from=b1&block=c2'));
});
