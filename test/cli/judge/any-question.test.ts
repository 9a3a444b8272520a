// Questions beyond the distance of two squares: what is written, what passes, and what a failure is shrunk to.
import { describe, expect, test } from 'vitest';
import { answerKey, answerText } from '../../../src/cli/judge/answer-key.js';
import { questionsOf } from '../../../src/cli/judge/choose/sample.js';
import { chooseTests } from '../../../src/cli/judge/choose/tests.js';
import { mark } from '../../../src/cli/judge/mark/marking.js';
import { readPlan } from '../../../src/cli/judge/plan.js';
import { shrinkFailure } from '../../../src/cli/judge/run/shrink.js';
import { inputText, questionText } from '../../../src/cli/judge/writing.js';
import { keyOf } from '../../../src/notation/options.js';
import { knightpath } from '../../support/cli.js';
import { search, squaresOf } from '../../support/oracle.js';

const planOf = (options) => readPlan({ seed: '1', ...options });
const finished = (stdout) => ({ ending: 'finished', stdout });

async function keyFor(options) {
  const plan = await planOf(options);
  return { plan, cases: answerKey(plan, questionsOf(plan)) };
}

test.each([
  { input: 'n', ask: 'field', rowColumn: true },
  { input: 'h w a b grid', legend: '1=free 02=blocked 3=start 4=target' },
  { input: 'n grid', to: '1,1', oneBased: true, rowColumn: true },
  { input: 'n m x1 y1 targets', oneBased: true },
  { input: 'k m blocked', ask: 'within', modulo: '97' },
  { input: 'n m targets', countLine: true, closed: true, output: 'Case {case}: {m} {visit}' },
  { input: 'n', ask: 'tour-squares', names: true, otherwise: 'IMPOSSIBLE' },
  { input: 'from', output: '{farthest} {farthest-squares}' },
  { input: 'w h m blocked', steps: '1,2 2,1', to: 'corner', ask: 'count', modulo: '7' },
  { input: 'm blocked from to', end: '-1', output: '{case}: {distance} moves', otherwise: '{case}: no' },
  { input: 'w h m blocked grid', legend: '.=1 ~=5 #=blocked S=start T=target', output: '{cost}\\n{route}' },
  { input: 'n m blocked m targets x1 y1', rowColumn: true },
])('batch answers the tests for %j with their own answers', async (options) => {
  const sides = /\b[nw]\b/.test(options.input) ? '3..9' : undefined;
  const { tests } = chooseTests(await planOf({ ...options, sides }));
  const { input, answer } = tests.find(({ kind }) => kind === 'traps') ?? tests[0];
  const flags = Object.entries(options).flatMap(([name, value]) =>
    [keyOf(name, '--'), value === true ? [] : value].flat(),
  );
  expect(knightpath(['batch', ...flags], { input })).toEqual({ status: 0, stdout: answer, stderr: '' });
});

test.each([
  [{ input: 'n grid' }, /^4\n([.#KT]{4}\n){4}$/],
  [{ input: 'n grid', cells: 'spaced' }, /^4\n([.#KT]( [.#KT]){3}\n){4}$/],
  [{ input: 'n grid x1 y1 x2 y2', legend: '0=free 1=blocked' }, /^4\n([01]( [01]){3}\n){4}\d \d \d \d\n$/],
  [{ input: 'n grid', legend: '0=free 1=blocked', to: 'corner', cells: 'packed' }, /^4\n([01]{4}\n){4}$/],
  [{ input: 'n grid', to: 'corner' }, /^4\n([.#]{4}\n){4}$/],
  [{ input: 'n m blocked x y', length: '2' }, /^4 2\n(\d \d\n){3}$/],
  [{ input: 'n m blocked from to', length: '0..1' }, /^4 (0\n|1\n\w\d)\n\w\d \w\d\n$/],
  [{ input: 'n k', ask: 'walks', moves: '7..9' }, /^4 [789]\n$/],
])('the questions for %j have their form', async (options, form) => {
  const plan = await planOf({ ...options, sides: '4', onePerRun: true });
  const texts = questionsOf(plan).map((each) => inputText(plan.format, [each]));
  expect(texts.length).toBeGreaterThan(2);
  expect(texts.filter((text) => !form.test(text))).toEqual([]);
});

test('a target is sealed off on the infinite board only if the options foresee it', async () => {
  const hasSealed = async (options) =>
    (await keyFor({ input: 'x y m blocked', max: '9', onePerRun: true, ...options })).cases.some(
      ({ right }) => right.isMissing,
    );
  expect([await hasSealed({}), await hasSealed({ unreachable: '-1' })]).toEqual([false, true]);
});

test.each([
  [{ input: 'n x y', length: '3' }, 'invalid-option'],
  [{ input: 'n x y', cells: 'packed' }, 'invalid-option'],
  [{ input: 'n x y', modulo: '7' }, 'invalid-option'],
  [{ input: 'n x y', ask: 'walks', moves: '1..4' }, 'invalid-option'],
  [{ input: 'n grid', legend: '0=free 1=blocked' }, 'invalid-option'],
  [{ input: 'n grid', radius: '3' }, 'invalid-option'],
  [{ ask: 'field' }, 'invalid-option'],
  [{ ask: 'field', board: '8', targetOnly: true }, 'invalid-option'],
  [{ input: 'n grid', sides: '4..1e5' }, 'limit-exceeded'],
  [{ input: 'x y m blocked', length: '1e9' }, 'limit-exceeded'],
  [{ ask: 'route', max: '1e9' }, 'limit-exceeded'],
])('%j is refused', async (options, code) => {
  await expect(planOf(options)).rejects.toMatchObject({ code });
});

describe('routes', () => {
  /** Goes downhill by the oracle's distances. Undefined if there is no route. */
  function routeOf(board, [x1, y1, x2, y2]) {
    const toGo = search({ board }, [x2, y2]);
    if (!toGo.has(`${x1},${y1}`)) return undefined;
    const route = [[x1, y1]];
    for (let left = toGo.get(`${x1},${y1}`).moves - 1; left >= 0; left--) {
      const [x, y] = route.at(-1);
      const isNext = ([u, v]) => Math.abs((u - x) * (v - y)) === 2 && toGo.get(`${u},${v}`)?.moves === left;
      route.push(squaresOf(board).findLast(isNext));
    }
    return route;
  }

  async function marksFor(options, print, board = [4, 4]) {
    const { plan, cases } = await keyFor({ board: board.join('x'), ask: 'route', ...options });
    const routes = cases.map((each) => routeOf(board, questionText(plan.format, each).split(' ').map(Number)));
    return { ...mark(plan, cases, finished(routes.map(print).join('\n'))), asked: cases.length };
  }

  const odin = (route, moves = route.length - 1) =>
    `You made it in ${moves} moves! Here's your path:\n${route.map((square) => `  [${square}]`).join('\n')}`;
  const ODIN = { output: 'You made it in {distance} moves!\\n{route}' };

  test.each([
    ['a square on each line', {}, (route) => route.map((square) => square.join(' ')).join('\n')],
    ['arrows', {}, (route) => route.map(([x, y]) => `(${x}, ${y})`).join(' -> ')],
    ['indented JSON', {}, (route) => JSON.stringify(route, null, 1)],
    ['move numbers', {}, (route) => route.map(([x, y], move) => `${move}: (${x}, ${y})`).join('\n')],
    ['a title', {}, (route) => odin(route)],
    ['a title that is checked', ODIN, (route) => odin(route)],
    ['text on both sides', { output: '#{case}: {route} end' }, (route, i) => `#${i + 1}: ${route.join(' ')} end`],
  ])('pass with %s', async (_name, options, print) => {
    expect(await marksFor(options, print)).toMatchObject({ faults: [], right: 256 });
  });

  test('pass among answers that there is none', async () => {
    const print = (route) => route?.join('\n') ?? 'no\nway';
    expect(await marksFor({ otherwise: 'no\\nway' }, print, [3, 3])).toMatchObject({ faults: [], right: 81 });
    expect((await marksFor({ otherwise: 'no' }, () => 'no', [3, 3])).faults).toEqual(['wrong-answer']);
  });

  test.each([
    ['is backwards', {}, (route) => route.toReversed().join('\n')],
    ['skips a square', {}, (route) => (route.length > 3 ? route.toSpliced(1, 1) : route).join(' ')],
    ['goes back and forth', {}, (route) => (route.length > 2 ? [...route.slice(0, 2), ...route] : route).join(' ')],
    ['has a wrong count', ODIN, (route) => odin(route, route.length)],
  ])('fail if one %s', async (_name, options, print) => {
    const { faults, wrong } = await marksFor(options, print);
    expect([faults, wrong[0].problem]).toEqual([['wrong-answer'], expect.any(String)]);
  });

  test('are counted when they stop early or go on', async () => {
    expect((await marksFor({}, (route, i) => (i < 9 ? route.join(' ') : ''))).faults).toEqual(['short-output']);
    const withMore = (route, i) => route.join(' ') + (i === 255 ? '\nbye' : '');
    expect((await marksFor({}, withMore)).faults).toEqual(['surplus-output']);
  });
});

describe('tours and fields', () => {
  async function faultsFor(options, change) {
    const { plan, cases } = await keyFor({ sides: '3..8', ...options });
    const answers = cases.map((each, i) => answerText(each, i).trim().split('\n'));
    return mark(plan, cases, finished(answers.map((lines) => (lines[0] === '-1' ? '-1' : change(lines))).join('\n')))
      .faults;
  }
  const TOUR = { input: 'n', ask: 'tour-squares' };
  const FIELD = { input: 'w h x1 y1', ask: 'field', sides: '3..4' };
  const backwards = (lines) => lines.toReversed().join(' ');
  const asRows = (lines) => lines.map((line) => line.split(' ').map(Number));

  test.each([
    [TOUR, backwards, []],
    [{ ...TOUR, from: '0,0' }, backwards, ['wrong-answer']],
    [TOUR, (lines) => lines.slice(0, -1).join('\n'), ['wrong-answer']],
    [{ ...TOUR, closed: true }, (lines) => [...lines, lines[0]].join('\n'), []],
    [{ input: 'n', ask: 'tour' }, (lines) => lines.toReversed().join('\n').replaceAll(' ', '\t'), []],
    [FIELD, (lines) => JSON.stringify(asRows(lines), null, 2), []],
    [FIELD, (lines) => lines.join('   '), []],
    [FIELD, (lines) => lines.toReversed().join('\n'), ['wrong-answer']],
    [{ input: 'n', ask: 'farthest-squares' }, ([line]) => `[(${line.replaceAll(' ', '), (')})]`, []],
    [{ input: 'n', ask: 'farthest-squares' }, ([line]) => line.split(' ')[0], ['wrong-answer']],
  ])('case %#', async (options, change, faults) => {
    expect(await faultsFor(options, change)).toEqual(faults);
  });
});

describe('a failure', () => {
  /** The oracle as a program for `h w grid`, which sees only the walls that `keep` leaves it. */
  const maze = (plan, keep) => async (asked) => {
    const answers = asked.map((each) => {
      const [, ...rows] = questionText(plan.format, each).split('\n');
      const board = [rows.length, rows[0].length];
      const cells = (wanted) => squaresOf(board).filter(([row, column]) => rows[row][column] === wanted);
      return search({ board, blocked: keep(cells('#')) }, cells('K')[0]).get(String(cells('T')[0]))?.moves ?? -1;
    });
    return finished(answers.join('\n'));
  };

  test('on a large grid is shrunk to a few rows, and its slip is named', async () => {
    const { plan, cases } = await keyFor({ input: 'h w grid', sides: '2..30', onePerRun: true, timeout: '600' });
    const run = maze(plan, () => []);
    const { wrong } = mark(plan, cases, await run(cases));
    const large = [wrong.at(-1)];
    const trial = { ...mark(plan, large, await run(large)), cases: large, isAlone: true };
    const { cases: shrunk, faults, diagnosis } = await shrinkFailure(plan, trial, run);
    expect(large[0].obstacles.length).toBeGreaterThan(50);
    expect(faults).toEqual(['wrong-answer']);
    expect(shrunk[0].obstacles.length).toBeLessThan(4);
    expect(questionText(plan.format, shrunk[0]).length).toBeLessThan(60);
    expect(diagnosis.slip.misread(shrunk[0])).toEqual([]);
  });

  const WALLS_KEPT = `
    const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number), walls = new Set();
    while (words.length > 0) {
      if (process.argv[1] === 'cleared') walls.clear();
      for (let m = words.shift(); m--; ) walls.add(String(words.splice(0, 2)));
      const landings = ['1,2', '2,1'].filter((square) => process.argv[1] === 'ignored' || !walls.has(square));
      console.log(1 + landings.length);
    }`;
  const report = (slip) => {
    const options = ['--input', 'm blocked', '--board', '4', '--ask', 'within', '--moves', '1', '--json'];
    return JSON.parse(knightpath(['check-program', ...options, '--', process.execPath, '-e', WALLS_KEPT, slip]).stdout);
  };

  test('is reported with its input and a drawing', () => {
    expect(report('cleared').verdict).toBe('pass');
    const { stdin, answer, expected, drawing } = report('ignored').smallestWrong;
    expect([stdin, answer, expected]).toEqual([expect.stringMatching(/^1\n(1 2|2 1)\n$/), '3', '2']);
    expect(drawing.match(/#/g)).toHaveLength(1);
  });

  test('that needs earlier questions is not shrunk', () => {
    expect(report('kept')).toMatchObject({ verdict: 'wrong-answer', shrunk: false, failedOn: null });
  });
});
