// The proof is only as good as its translation of JavaScript, so that is held to the engine itself.
import { afterAll, describe, expect, test } from 'vitest';
import { claimsOf } from '../../proofs/program.js';
import { openProver } from '../../proofs/solver.js';

const prover = await openProver();
afterAll(() => prover.close());

const claimsIn = (text) => claimsOf(['claims.js'], () => text);
const verdictOn = (text) => prover.prove(claimsIn(text).at(-1));

/** Both directions: a translation that contradicted itself would prove the first, but find no case for the second. */
async function expectAgreement(expression, type, samples) {
  const real = new Function('a', 'b', `return ${expression};`);
  const literal = (value) => (typeof value === 'bigint' ? `${value}n` : String(value));
  const f = `function f(a, b) { return ${expression}; }`;
  const checks = samples.map(([a, b], i) => ({
    pinned: `a${i} === ${literal(a)} && b${i} === ${literal(b)}`,
    agrees: `f(a${i}, b${i}) === ${literal(real(a, b))}`,
    folds: `f(${literal(a)}, ${literal(b)}) === ${literal(real(a, b))}`,
  }));
  const every = (part) => checks.map((check) => `(${check[part]})`).join(' && ');
  const claim = (body) =>
    `${f}\n/** @products */\nexport function c(${samples.map((_, i) => `a${i}: ${type}, b${i}: ${type}`)}) { return ${body}; }`;
  expect(await verdictOn(claim(`!(${every('pinned')}) || (${every('agrees')} && ${every('folds')})`))).toBe('proved');
  expect(await verdictOn(claim(`!(${every('pinned')} && ${every('agrees')})`))).toHaveProperty('counterexample');
}

describe('the translation agrees with JavaScript', () => {
  const bigints = [-13n, -7n, -6n, -1n, 0n, 2n, 11n, 10n ** 30n + 1n, -(10n ** 30n) - 1n];
  test.each([
    'a / 2n',
    'a / 3n + b / 4n',
    'a % 3n - (b % 4n) * 5n',
    'a / 7n - (b % 7n)',
    'a / (b < 0n ? -b : b + 1n) + 100n * (a % (b < 0n ? -b : b + 1n))',
    '(a - 2n * b + 1n) * (a < b ? a : 3n - b) * (b + a)',
    '(6n * a - 9n * b - 3n) / 3n + (6n * a + 1n) / 3n + ((4n * b) % 2n)',
    '((a + 1n) / 2n + (a < b ? -a : 3n * b) / 3n) % 2n',
    'a <= b ? (a % 2n === 0n ? undefined : a) : b >= 0n || a > 2n ? b : undefined',
    '[a, ...[b, 1n]].map((c) => 2n * c).reduce((sum, c) => sum - c, 5n)',
    '[a, b].some((c) => c < 0n) !== [a, b].every((c) => c !== 0n)',
  ])('on bigints: %s', (expression) => {
    const samples = bigints.map((a, i) => [a, bigints[(4 * i + 3) % bigints.length]]);
    return expectAgreement(expression, 'bigint', samples);
  });

  const numbers = [
    -7,
    -1,
    0,
    6,
    2 ** 31 - 1,
    2 ** 31,
    -(2 ** 31),
    -(2 ** 31) - 1,
    2 ** 32 + 5,
    -(2 ** 50) - 3,
    2 ** 51 + 1,
  ];
  test.each([
    'a | 0',
    'a >>> 0',
    '((a | 0) + (b | 0)) | 0',
    '((a >>> 0) - (b >>> 0)) >>> 0',
    '(a >> 31) - (b >>> 31)',
    '(a >> 2) + (b >>> 1) + (a >> 33)',
    '(a << 1) + (b << 20) + ~a',
    '(a & b) + 3 * (a | b) + 9 * (a ^ b)',
    '(a ^ (b >> 31)) + (a & (b >> 31)) + (a | (b >>> 31))',
    '((a ^ b) & 1) + ((a | b) & 6)',
    '(a & 3) + (b & -4) + (a & 5)',
    '((a / 3) | 0) + ((b / 3) >>> 0)',
    '(a % 3) + 10 * (b % 4)',
    '(a - (a % 4)) / 2',
    'Math.floor(a / 3) - Math.trunc(b / 2)',
    'Math.max(a, -b) - Math.min(Math.abs(a), b) + +(a < b)',
    'Math.imul(a, 0xaaaaaaab) + Math.imul(a, b)',
    'BigInt(a) * 3n',
    'Math.floor(a / (b < 0 ? -b : b + 1))',
    'Math.trunc(a / (b < 0 ? -b : b + 1)) + (a % (b < 0 ? -b : b + 1))',
  ])('on numbers: %s', (expression) => {
    const samples = numbers.map((a, i) => [a, numbers[(4 * i + 3) % numbers.length]]);
    return expectAgreement(expression, 'number', samples);
  });
});

test.each([
  'let b = a; return b === a;',
  'if (false) { var a; } return true;',
  'return g(); function g() { return true; }',
  'while (a > 0) return false; return true;',
  'try { return true; } finally { return false; }',
  'a = 1; return a === 1;',
  'return (a += 1) === 1;',
  'return ++a > 0;',
  'return a == 1;',
  'return a ? true : false;',
  'return a * 0.5 < a;',
  'return a / 0 > 0;',
  'return 1 << a > 0;',
  'return a + 1n > 0n;',
  'return BigInt(a) === a;',
  'return Math.sqrt(a) > 0;',
  'return Math.max(a, 1, 2) > 0;',
  'return [1, 2][a] > 0;',
  'return ((b = 1) => b === 1)(undefined);',
  'return (async () => true)();',
  '{ const g = () => a; const a = 1; return g() === 1; }',
  'return true; } c = () => false; {',
])('refuses %s', (body) => {
  const translate = () => claimsIn(`export function c(a: number) { ${body} }`)[0].goals();
  expect(translate).toThrow(/^claims\.js:1 `.*`: .* is outside the subset/);
});

test.each([
  ['a + 1 > a', '`a + 1` is not a safe integer at a = 9007199254740991'],
  ['a < 0 || a > 1 || a / 2 + 1 > 0', '`a / 2 + 1` uses a fraction at a = 1'],
  ['(a === 5 ? undefined : 1) > 0', 'uses undefined at a = 5'],
  ['a < 0 || Math.floor(6 / a) < 7', 'has a divisor that is not positive at a = 0'],
  ['a !== -12345', 'false at a = -12345'],
])('names what is wrong with %s, and where', async (body, message) => {
  const { counterexample } = await verdictOn(`export function c(a: number) { return ${body}; }`);
  expect(counterexample).toContain(message);
});

test('knows nothing of an opaque function but what a claim cites', async () => {
  const lemma = 'function f(a) { return 2n * a; } export function grows(a: bigint) { return a < 1n || f(a) > a; }';
  const claim = (citation) =>
    `${lemma}\n/** @opaque f */\nexport function c(a: bigint) { ${citation} return a < 1n || f(a) > 1n; }`;
  expect(await verdictOn(claim('grows(a);'))).toBe('proved');
  expect(await verdictOn(claim('grows(a + 1n);'))).toHaveProperty('counterexample');
});

test.each([
  'export function c(a: bigint) { c(a); return false; }',
  'export function c(a: bigint) { d(a); return false; } export function d(a: bigint) { c(a); return false; }',
])('a claim cannot lean on itself: %s', (text) => {
  expect(claimsIn(text)[0].goals).toThrow(/does not come earlier/);
});

test.each([
  ['c(n - 1n);', 'n < 0n || f(n) === f(0n)', true],
  ['', 'n < 0n || f(n) === f(0n)', false],
  ['c(n);', 'n < 0n || f(n) === f(0n)', false],
  ['c(n + 1n);', 'n < 0n || f(n) === f(0n)', false],
  ['c(n - 1n);', 'false', false],
])('@induction lets a claim cite itself only on the way down to 0: %s %s', async (citation, body, holds) => {
  const verdict = await verdictOn(`function f(n) { return 7n; }
    export function level(n: bigint) { return f(n) === f(n - 1n); }
    /**
     * @induction
     * @opaque f
     */
    export function c(n: bigint) { level(n); ${citation} return ${body}; }`);
  expect(verdict).toEqual(holds ? 'proved' : { counterexample: expect.any(String) });
});

test.each([
  ['', '(a + b) * (a - b) === a * a - b * b', true],
  ['', '(a + b) * (a + b) === a * a + b * b', false],
  ['', 'a * a >= 0n', false],
  ['/** @products */', 'a * a >= 0n', true],
  ['/** @products */', 'a * b >= 0n', false],
])('products are multiplied out, and z3 knows more of them only if asked: %s %s', async (tag, body, holds) => {
  const verdict = await verdictOn(`${tag} export function c(a: bigint, b: bigint) { return ${body}; }`);
  expect(verdict).toEqual(holds ? 'proved' : { counterexample: expect.any(String) });
});

test('@each proves every case, and a citation holds only for those', async () => {
  const lemma = (count) => `/** @each ${count} */
    export function small(i: number, a: bigint) { return [1n, 2n, 7n][i] + a < a + 5n; }`;
  expect(await verdictOn(lemma(2))).toBe('proved');
  expect((await verdictOn(lemma(3))).counterexample).toContain('false for i 2');
  expect(await verdictOn(`${lemma(2)} export function c(a: bigint) { small(2, a); return false; }`)).toHaveProperty(
    'counterexample',
  );
});

test.each([
  ['f({ k: 1n }, a) === f({ k: 1n }, a + 0n)', true],
  ['f({ k: 1n }, a) === f({ k: 2n }, a)', false],
  ['a !== 2n || f({ k: a }, a) === f({ k: 2n }, a)', true],
  ['f({ k: 1n, l: 2n }, a) === f({ l: 1n, k: 2n }, a)', false],
  ['f({ k: 1n }, a) !== undefined', false],
])('an opaque function may take an object, and give undefined: %s', async (body, holds) => {
  const verdict = await verdictOn(`function f({ k }, a) { return a < 0n ? undefined : k * a; }
    /** @opaque f */
    export function c(a: bigint) { return ${body}; }`);
  expect(verdict).toEqual(holds ? 'proved' : { counterexample: expect.any(String) });
});

test('running out of steps proves nothing', async () => {
  const [claim] = claimsIn('export function c(a: bigint) { return (a / 2n) / 3n === (a / 3n) / 2n; }');
  const hasty = await openProver([{ rlimit: 10 }]);
  expect(await hasty.prove(claim)).toBe('unknown');
  await hasty.close();
  expect(await prover.prove(claim)).toBe('proved');
});

test.each([
  ['a + 1n', 2n ** 63n - 2n, undefined],
  ['a + 1n', 2n ** 63n - 1n, 'overflows 64 bits'],
  ['-a', 1n - 2n ** 63n, undefined],
  ['-a', -(2n ** 63n), 'overflows 64 bits'],
  ['a / 2n', 0n, undefined],
  ['a / 2n', -1n, 'has a negative dividend'],
  ['a % 2n', -1n, 'has a negative dividend'],
])('@int64 judges %s at a = %s', async (expression, a, failure) => {
  const verdict = await verdictOn(`/** @int64 */
    export function c(a: bigint) { if (a !== ${a < 0n ? `-1n - ${-a - 1n}` : a}n) return true; const b = ${expression}; return true; }`);
  expect(verdict).toEqual(failure ? { counterexample: expect.stringContaining(failure) } : 'proved');
});
