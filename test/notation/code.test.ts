// The printer is not proved, so what it prints is compiled and run, in every language and for every class of board.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SYNTAX } from '../../scripts/code/languages.js';
import { printFunction } from '../../scripts/code/print.js';
import { functionsIn } from '../../scripts/code/syntax.js';
import { createSolver } from '../../src/index.js';
import { codeFor, parseLanguage } from '../../src/notation/code.js';
import { knightpath } from '../support/cli.js';
import { compileAndRun, COMPILERS, isInstalled } from '../support/compilers.js';
import { freeIn, search, squaresOf } from '../support/oracle.js';

const E18 = 10n ** 18n;
const pairs = (items) => items.flatMap((a) => items.map((b) => [a, b]));
const SMALL = [...pairs([1, 2, 3, 4, 5, 6]), [8, 8], [9, 2], [3, 9]];
const HUGE = pairs([1n, 2n, 3n, 4n, 2n ** 31n, 2n ** 31n + 1n, E18]).filter((sides) => sides.some((side) => side > 4n));
const UNBOUNDED = ['infinite', 'half-plane', 'quadrant'];

/** A case is [x1, y1, x2, y2, distance]. */
function byOracle(board) {
  const window = () => squaresOf([7, 7]).map(([x, y]) => [x - 2, y - 2]);
  const squares = Array.isArray(board) ? squaresOf(board) : window().filter(freeIn({ board }));
  return squares.flatMap((from) => {
    const reached = search({ board }, from, { maxMoves: 8 });
    return squares.map((to) => [...from, ...to, reached.get(String(to))?.moves ?? -1]);
  });
}

function byLibrary(board) {
  const solver = createSolver({ board });
  const left = ['infinite', 'half-plane'].includes(board) ? -E18 : 0n;
  const bottom = board === 'infinite' ? -E18 : 0n;
  const [right, top] = Array.isArray(board) ? board.map((side) => side - 1n) : [E18, E18];
  const corners = [left, right].flatMap((x) => [bottom, top].map((y) => [x, y]));
  const shifts = pairs([-3n, -2n, -1n, 0n, 1n, 2n, 3n]);
  const anywhere = fc.tuple(fc.bigInt(left, right), fc.bigInt(bottom, top));
  const near = corners.flatMap(([x, y]) => shifts.map(([a, b]) => [x + a, y + b]));
  const inside = near.filter(([x, y]) => left <= x && x <= right && bottom <= y && y <= top);
  return [
    ...corners.flatMap((corner) =>
      inside.flatMap((square) => [
        [corner, square],
        [square, corner],
      ]),
    ),
    ...fc.sample(fc.tuple(anywhere, anywhere), 100),
  ].map(([from, to]) => [...from, ...to, solver.distance(from, to) ?? -1]);
}

const sized = [
  ...SMALL.map((sides) => ({ board: sides.map(BigInt), cases: byOracle(sides) })),
  ...HUGE.map((board) => ({ board, cases: byLibrary(board) })),
];
const BOARDS = [
  ...sized,
  ...UNBOUNDED.map((board) => ({ board, cases: [...byOracle(board), ...byLibrary(board)] })),
  { board: 'rectangle', cases: sized.flatMap(({ board, cases }) => cases.map((row) => [...board, ...row])) },
];

function expectAnswers(output, rows) {
  const answers = output.trimEnd().split(/\r?\n/);
  expect(rows.filter((row, i) => answers[i] !== String(row.at(-1))).slice(0, 5)).toEqual([]);
  expect(answers).toHaveLength(rows.length);
}

describe.each(Object.entries(COMPILERS))('the code in %s', (language, compiler) => {
  const isMissing = process.env.CI !== 'true' && !isInstalled(compiler);
  const reason = `${compiler.tool} is not installed, so the code in ${language} is not tested.`;
  if (isMissing) console.warn(reason);

  test('agrees with the oracle on small boards, and with the library at 1e18', ({ skip }) => {
    skip(isMissing, reason);
    const parts = BOARDS.map(({ board }) => ({
      code: codeFor(language, board, false),
      arity: board === 'rectangle' ? 6 : 4,
    }));
    const rows = BOARDS.flatMap(({ cases }, i) => cases.map((row) => [i, ...[0, 0, ...row].slice(-7)]));
    const input = rows.map((row) => row.slice(0, -1).join(' ')).join('\n');
    expectAnswers(compileAndRun(compiler, compiler.gather(parts), input), rows);
  });

  test.for(['infinite', 'rectangle'])('is a whole program with --main, for %s', (name, { skip }) => {
    skip(isMissing, reason);
    // The input is longer than a buffer, so that some numbers are read in two parts.
    const { cases } = BOARDS.find(({ board }) => board === name);
    const rows = [...cases, ...cases, ...cases];
    const input = `\r\n${rows.map((row) => ` ${row.slice(0, -1).join(' \t')}`).join('\r\n')}`;
    expectAnswers(compileAndRun(compiler, codeFor(language, name, true), input), rows);
  });

  test('is short, and holds only what its board needs', () => {
    expect(codeFor(language, 'infinite', false).split('\n').length).toBeLessThanOrEqual(25);
    const returns = (board) => codeFor(language, board, false).match(/return [345]/g)?.length ?? 0;
    expect(
      [
        [8n, 8n],
        [E18, 3n],
        [3n, 4n],
        [E18, 2n],
      ].map(returns),
    ).toEqual([3, 4, 6, 0]);
  });
});

test.each(['a < b', 'a === b === a', '(a === b ? a : b) + 1n', 'a ** 2n', 'other(a)', 'a + 1'])(
  'the printer refuses %s',
  (expression) => {
    const node = functionsIn(`function f(a, b) { return ${expression}; }`).get('f');
    expect(() => printFunction(node, SYNTAX.python, false)).toThrow('outside the subset that can be printed');
  },
);

describe('the command', () => {
  test('knows the usual names of the languages', () => {
    expect(['C++', 'py', 'Java', 'rs', 'js', 'ts'].map(parseLanguage)).toEqual(Object.keys(COMPILERS));
  });

  test('prints the code, plain or in JSON', () => {
    const stdout = `${codeFor('cpp', 'infinite', false)}\n`;
    expect(knightpath('code c++')).toEqual({ status: 0, stdout, stderr: '' });
    expect(JSON.parse(knightpath('code py --board 8 --main --json').stdout)).toEqual({
      version: 1,
      language: 'python',
      board: '8x8',
      main: true,
      code: codeFor('python', [8n, 8n], true),
    });
  });

  test.each([
    ['code go', 'Choose from cpp, python, java, rust, javascript, typescript.'],
    ['code cpp --board any', 'write rectangle'],
    ['code cpp --board 1000000000000000001x3', 'sides up to 1e18'],
    ['code cpp --one-based', 'cannot take --one-based'],
  ])('refuses %s', (words, message) => {
    expect(knightpath(words)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
