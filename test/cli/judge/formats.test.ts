import { describe, expect, test } from 'vitest';
import { answerKey, answerText } from '../../../src/cli/judge/answer-key.js';
import { questionsOf } from '../../../src/cli/judge/choose/sample.js';
import { mark } from '../../../src/cli/judge/mark/marking.js';
import { readPlan } from '../../../src/cli/judge/plan.js';
import { questionText } from '../../../src/cli/judge/writing.js';
import { knightpath } from '../../support/cli.js';
import { search } from '../../support/oracle.js';

// The solutions are programs for `node -e`, which read by lines.
const PRELUDE = `
  const lines = require('fs').readFileSync(0, 'utf8').trim().split('\\n');
  const numbers = () => lines.shift().split(' ').map(Number);
  const plane = (dx, dy, exceptions = true) => {
    const [x, y] = [Math.abs(dx), Math.abs(dy)].sort((p, q) => q - p);
    const moves = Math.max(Math.ceil(x / 2), Math.ceil((x + y) / 3));
    return x === 1 && y === 0 ? 3 : exceptions && x === 2 && y === 2 ? 4 : moves + ((moves + x + y) % 2);
  };
  const formula = (n, [a, b], [c, d]) => plane(c - a, d - b);
  const bfs = (n, from, to) => {
    const moves = new Int32Array(n * n).fill(-1), queue = [from];
    moves[from[0] * n + from[1]] = 0;
    for (const [x, y] of queue) for (const [p, q] of [[1,2],[2,1],[-1,2],[-2,1],[1,-2],[2,-1],[-1,-2],[-2,-1]]) {
      const [u, v] = [x + p, y + q];
      if (u < 0 || v < 0 || u >= n || v >= n || moves[u * n + v] >= 0) continue;
      moves[u * n + v] = moves[x * n + y] + 1;
      queue.push([u, v]);
    }
    return moves[to[0] * n + to[1]];
  };
`;
const check = (options, source) =>
  knightpath(['check-program', ...options, '--', process.execPath, '-e', PRELUDE + source]);
const report = (options, source) => JSON.parse(check(['--json', ...options], source).stdout);
const planOf = (options) => readPlan({ seed: '1', ...options });

const boj7562 = (solve) => `for (let [t] = numbers(); t--; ) console.log(${solve}(numbers()[0], numbers(), numbers()))`;
const BOJ_7562 = ['--input', 'n\\nx1 y1\\nx2 y2', '--count-line'];

describe('solutions to real problems', () => {
  test.each([
    {
      problem: 'UVa 439',
      options: ['--input', 'from to', '--output', 'To get from {from} to {to} takes {distance} knight moves.'],
      program: (solve) => `for (const line of lines) {
        const [a, b] = line.split(' '), at = (name) => [name.charCodeAt(0) - 97, name[1] - 1];
        console.log('To get from', a, 'to', b, 'takes', ${solve}(8, at(a), at(b)), 'knight moves.');
      }`,
      solvers: ['bfs', 'formula'],
      smallestWrong: { stdin: 'a1 b2\n', answer: '2', distance: '4' },
    },
    {
      problem: 'BOJ 7562',
      options: BOJ_7562,
      program: boj7562,
      solvers: ['bfs', 'formula'],
      smallestWrong: { stdin: '1\n4\n0 0\n1 1\n', answer: '2', distance: '4' },
    },
    {
      problem: "Knight's Trip",
      options: ['--input', 'x y', '--end', 'END'],
      program: (exceptions) => `while (lines[0] !== 'END') console.log(plane(...numbers(), ${exceptions}))`,
      solvers: ['true', 'false'],
      smallestWrong: { stdin: '2 2\nEND\n', answer: '2', distance: '4' },
    },
    {
      problem: 'one question on a chessboard',
      options: ['--input', 'x1 y1\\nx2 y2', '--board', '8', '--one-per-run', '--samples', '1'],
      program: (solve) => `if (lines.length === 2) console.log(${solve}(8, numbers(), numbers()))`,
      solvers: ['bfs', 'formula'],
      smallestWrong: { stdin: '0 0\n1 1\n', answer: '2', distance: '4' },
    },
  ])('$problem', ({ options, program, solvers, smallestWrong }) => {
    const [right, wrong] = solvers.map((solve) => report(options, program(solve)));
    expect(right).toMatchObject({ verdict: 'pass', right: right.asked, hints: [] });
    expect(wrong).toMatchObject({ faults: ['wrong-answer'], smallestWrong });
  });

  test('a failing input of several lines can be pasted', () => {
    expect(check(BOJ_7562, boj7562('formula')).stdout).toContain('  input:\n1\n4\n0 0\n1 1\n  answered: 2\n');
  });

  test('one that reads lines is told how to break the pattern', () => {
    const { verdict, hints } = report(['--input', 'n x1 y1 x2 y2', '--count-line'], boj7562('formula'));
    expect([verdict, hints.at(-1)]).toEqual(['crash', expect.stringContaining(`--input '${BOJ_7562[1]}'`)]);
  });

  test('one question a run finds the smallest crash', () => {
    const source = 'const [x, y] = numbers(); if (x < 0) throw 1; console.log(plane(x, y))';
    expect(report(['--input', 'x y', '--one-per-run', '--max', '1'], source)).toMatchObject({
      faults: ['crash'],
      failedOn: { stdin: '-1 0\n' },
    });
  });
});

describe('the questions', () => {
  const textsOf = async (options) => {
    const plan = await planOf(options);
    return questionsOf(plan).map((question) => questionText(plan.format, question));
  };

  test.each([
    [{ input: 'x y', end: '0  0', max: '1' }, 8, '0 0'],
    [{ input: 'x\\ny', end: '-1', max: '1' }, 6, '-1\n0'],
    [{ input: '_ x y', end: '0', max: '1' }, 9, '0 1 1'],
  ])('never read as the last line: %j', async (options, count, unasked) => {
    const texts = await textsOf(options);
    expect(texts).toHaveLength(count);
    expect(texts).not.toContain(unasked);
  });

  test('reach the largest board, but leave time for a search of each', async () => {
    const sides = (await textsOf({ input: 'n x1 y1 x2 y2' })).map((text) => parseInt(text));
    expect([Math.min(...sides), Math.max(...sides)]).toEqual([4, 300]);
    expect(sides.reduce((sum, side) => sum + side * side, 0)).toBeLessThan(1_500_000);
  });

  test.each([false, true])('have their own board and leaper (one a run: %s)', async (onePerRun) => {
    const plan = await planOf({ input: 'w h a b x1 y1 x2 y2', sides: '1..9', oneBased: true, onePerRun });
    const cases = answerKey(plan, questionsOf(plan));
    expect(new Set(cases.map(({ task }) => task.values.a + task.values.b)).size).toBeGreaterThan(4);
    for (const each of cases.filter((_, i) => onePerRun || i % 7 === 0)) {
      const [w, h, a, b, x1, y1, x2, y2] = questionText(plan.format, each).split(' ').map(Number);
      const moves = search({ board: [w, h], piece: [a, b] }, [x1 - 1, y1 - 1]).get(`${x2 - 1},${y2 - 1}`)?.moves;
      expect(String(each.right.to('distance').answer)).toBe(String(moves));
    }
  });

  test('count rows from the top of each board', async () => {
    const texts = await textsOf({ input: 'w h x y', sides: '2..3', rowColumn: true, oneBased: true });
    expect(
      texts
        .filter((text) => text.startsWith('3 2'))
        .sort()
        .join(),
    ).toBe('3 2 1 1,3 2 1 2,3 2 1 3,3 2 2 1,3 2 2 2,3 2 2 3');
  });

  test.each([
    [{ sides: '4..9' }, '--sides needs'],
    [{ input: 'n x y', sides: '9..4' }, 'is empty'],
    [{ input: 'n x y', sides: '4-9' }, 'such as 4..300'],
    [{ input: 'n x y', board: '8' }, 'out --board'],
    [{ input: 'n x y', from: '5,5' }, 'smallest board'],
    [{ input: 'a b x y', piece: 'camel' }, 'out --piece'],
    [{ input: 'x y', names: true }, '--names cannot'],
    [{ input: 'from to', targetOnly: true }, '--target-only cannot'],
  ])('%j is refused', async (options, message) => {
    await expect(planOf(options)).rejects.toThrow(message);
  });
});

describe('a template of several lines', () => {
  async function marksFor(change) {
    const output = 'Case (.*{case}:\\n\\n{distance}0 $& {distance}\\n';
    const plan = await planOf({ input: 'x y', board: '3', output, unreachable: 'no\\nway' });
    const cases = answerKey(plan, questionsOf(plan));
    const stdout = change(cases.map(answerText).join(''));
    return mark(plan, cases, { ending: 'finished', stdout } as never);
  }

  test('overlooks blanks and empty lines', async () => {
    expect(await marksFor((text) => text.replace(/\n+/g, ' \r\n').trim())).toMatchObject({ faults: [], right: 9 });
  });

  test.each([
    ['00 $& 0', '120 $& 12', 'wrong-answer', '12'],
    ['no\nway0 $& no\nway', '20 $& 2', 'wrong-answer', '2'],
    ['00 $& 0', 'no\nway0 $& no\nway', 'wrong-answer', 'no\nway'],
    ['(.*1', '(xx1', 'unreadable-output', 'Case (xx1:\n00 $& 0'],
    ['00 $& 0', '10 $& 2', 'unreadable-output', 'Case (.*1:\n10 $& 2'],
  ])('with %j changed to %j keeps in step', async (before, after, fault, answer) => {
    const { faults, right, wrong, unreadable } = await marksFor((text) => text.replace(before, () => after));
    expect([faults, right, [...wrong, ...unreadable][0].answer]).toEqual([[fault], 8, answer]);
  });
});
