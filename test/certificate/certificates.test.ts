import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { distance } from '../../src/index.js';
import { claimOf } from '../../src/certificate/certificate.js';
import { explain, verifyCertificate } from '../../src/certificate/index.js';
import { edgyBigint } from '../support/arbitraries.js';
import { knightpath, tempFile } from '../support/cli.js';
import { codeOf } from '../support/errors.js';
import { search, squaresOf } from '../support/oracle.js';

const STORED = readFileSync('test/stored/certificates-v1.jsonl', 'utf8').trim().split('\n');

test('every pair on small boards, and near the edges of unbounded ones, has a valid certificate', () => {
  const rectangles = squaresOf([5, 4]).map(([x, y]) => [x + 1, y + 1]);
  for (const board of [...rectangles, [11, 2], [2, 11], 'infinite', 'half-plane', 'quadrant']) {
    const squares = squaresOf(Array.isArray(board) ? board : [4, 4]);
    for (const from of squares) {
      const reached = search({ board }, from, { maxMoves: 5 });
      for (const to of squares) {
        const certificate = explain(from, to, { board });
        expect(certificate.distance).toBe(reached.get(String(to))?.moves.toString() ?? null);
        expect(verifyCertificate(certificate)).toEqual({ valid: true });
      }
    }
  }
});

test('far pairs have small, valid certificates', () => {
  const square = fc.tuple(edgyBigint, edgyBigint);
  fc.assert(
    fc.property(square, square, (from, to) => {
      const text = JSON.stringify(explain(from, to));
      expect(JSON.parse(text).distance).toBe(String(distance(from, to)));
      expect(text.length).toBeLessThan(1200);
      expect(verifyCertificate(text)).toEqual({ valid: true });
    }),
  );
});

test('the largest certificate that is given out verifies, and a larger one is refused', () => {
  const far = 10n ** 49_999n - 1n;
  const largest = explain([far - 1n, far / 3n], [far / 7n, far - 1n], { board: [far, far] });
  expect(verifyCertificate(JSON.stringify(largest))).toEqual({ valid: true });
  expect(codeOf(() => explain([0n, 0n], [far + 1n, 0n]))).toBe('limit-exceeded');
});

test.each(STORED)('a stored certificate of version 1 still verifies: %#', (text) => {
  expect(verifyCertificate(text)).toEqual({ valid: true });
});

/** Each copy of a JSON value with one part changed, dropped or added. */
function* alterations(value) {
  if (typeof value !== 'object' || value === null) {
    const nearby = /^-?\d+$/.test(value) ? [1n, -1n, 2n].map((change) => String(BigInt(value) + change)) : [];
    yield* [...nearby, `${value}0`, null, !value, 7, 'quadrant', {}].filter((other) => other !== value);
    return;
  }
  yield Array.isArray(value) ? [...value, value.at(-1) ?? 1] : { ...value, extra: 1 };
  for (const key of Object.keys(value)) {
    const rest = Object.entries(value).filter(([other]) => other !== key);
    yield Array.isArray(value) ? rest.map(([, item]) => item) : Object.fromEntries(rest);
    for (const part of alterations(value[key])) yield Object.assign(structuredClone(value), { [key]: part });
  }
}

test.each(STORED)('every alteration and every truncation is rejected with a reason: %#', (text) => {
  const cut = Array.from(text, (_, length) => text.slice(0, length));
  for (const bad of [...alterations(JSON.parse(text)), ...cut]) {
    expect(verifyCertificate(bad), JSON.stringify(bad)).toEqual({ valid: false, problem: expect.any(String) });
  }
});

test('a false claim is rejected even if its fields agree with each other', () => {
  const forged = (base, changes) => verifyCertificate({ ...base, ...changes, claim: claimOf({ ...base, ...changes }) });
  const honest = explain([0, 0], [1, 1]);
  const detour = {
    distance: '4',
    legs: [
      ...honest.legs,
      {
        steps: [
          ['2', '1'],
          ['-2', '-1'],
        ],
        times: '1',
      },
    ],
  };
  expect(forged(honest, detour).problem).toMatch(/room for a shorter route/);
  expect(forged(honest, { ...detour, reason: { kind: 'search', squares: '109' } }).problem).toMatch(/finds a shorter/);
  expect(forged(honest, { board: 'quadrant' }).problem).toMatch(/leaves the board/);
  const none = { distance: null, legs: [] };
  expect(forged(honest, { ...none, reason: { kind: 'stuck', end: 'to' } }).problem).toMatch(/has a move/);
  const strip = { ...none, board: ['9', '3'], reason: { kind: 'strip', remainders: ['0', '3'] } };
  expect(forged(honest, strip).problem).toMatch(/two squares thick/);
});

test('oversized certificates are rejected, and arbitrary JSON never throws', () => {
  const honest = explain([0, 0], [9, 9]);
  expect(verifyCertificate(' '.repeat(2e6)).problem).toMatch(/characters/);
  expect(verifyCertificate({ ...honest, distance: '9'.repeat(1e7) }).problem).toMatch(/digits/);
  expect(verifyCertificate({ ...honest, legs: Array(1e6).fill(honest.legs[0]) }).problem).toMatch(/at most/);
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(honest)), fc.jsonValue(), (key, value) => {
      expect(verifyCertificate({ ...honest, [key]: value }).valid).toBe(value === honest[key]);
    }),
  );
});

test('the verifier imports nothing but the format, which imports nothing', () => {
  const imports = (file) =>
    [...readFileSync(`src/certificate/${file}`, 'utf8').matchAll(/ from '(.*)';/g)].map(([, path]) => path);
  expect([imports('verify.ts'), imports('certificate.ts')]).toEqual([['./certificate.js'], []]);
});

test('the command verifies what it explained, also as Windows saves it, and finds an edit', () => {
  const { stdout } = knightpath('explain 0,0 1e18,7 --json');
  const pretty = `\uFEFF${JSON.stringify(JSON.parse(stdout), null, 2).replaceAll('\n', '\r\n')}`;
  expect(knightpath(['verify', tempFile('c.json', pretty)])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^valid/),
  });
  expect(knightpath('verify -', { input: stdout.replace('"7"', '"9"') }).status).toBe(1);
  expect(knightpath(['verify', tempFile('c.json', Buffer.from(pretty, 'utf16le'))]).stderr).toMatch(/not UTF-8/);
});

test.each([
  ['explain 0,0 2,2', 0, /takes 4 moves.*cheat sheet.*exception.*is even.*both 0,0 and 2,2, so it is not 2/s],
  ['explain 0,0 1,0', 0, /different colours, so the number is odd.*it is not 1/s],
  ['explain 0,0 8,1', 0, /above the midline.*2 right, 1 down.*at least 4 moves.*colour.*at least 5/s],
  ['explain a1 b2 --board 3x3', 1, /^unreachable.*from b2 leaves the board/s],
  ['explain 0,0 2,0 --board 9x2', 1, /remainder is 0 on 0,0 and 2 on 2,0/],
])('%s gives its reason', (args, status, reason) => {
  expect(knightpath(args)).toMatchObject({ status, stdout: expect.stringMatching(reason) });
});
