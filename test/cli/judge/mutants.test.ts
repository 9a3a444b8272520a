// Tests the checker as one tests a test suite: each usual mistake is planted in the oracle, and must be caught.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { answerKey, answerText } from '../../../src/cli/judge/answer-key.js';
import { questionsOf } from '../../../src/cli/judge/choose/sample.js';
import { readPlan } from '../../../src/cli/judge/plan.js';
import { questionText } from '../../../src/cli/judge/writing.js';
import { knightpath, tempFile } from '../../support/cli.js';
import { countWalks, rulesOf, search, squaresOf } from '../../support/oracle.js';

// SEEDS=50 tries 50 seeds.
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, i) => String(i + 1));
const BOJ_16948 = '-2,-1 -2,1 0,-2 0,2 2,-1 2,1';
const pointsIn = (text) => text.split(' ').map((point) => point.split(',').map(Number));

/** The options that name each piece, and the piece as the oracle takes it. */
const PIECES = {
  knight: [{}, [1, 2]],
  camel: [{ piece: 'camel' }, [1, 3]],
  giraffe: [{ piece: 'giraffe' }, [1, 4]],
  'death knight': [{ steps: BOJ_16948 }, { steps: pointsIn(BOJ_16948) }],
  'three steps': [{ steps: '1,2 2,-1 -3,0' }, { steps: pointsIn('1,2 2,-1 -3,0') }],
  horse: [{ piece: 'horse' }, { betza: 'nN' }],
  bishop: [{ piece: 'bishop' }, { betza: 'B' }],
  nightrider: [{ piece: 'nightrider' }, { betza: 'NN' }],
  'short rook': [{ piece: 'R3' }, { betza: 'R3' }],
};

// A solution is a change to a question, { board, piece, blocked, from, to }, which the oracle then answers.
const RIGHT = (question) => question;
const swap = ([x, y]) => [y, x];

/** Moves the edge at the low or high end of an axis outwards by 1 or -1. */
const movingEdge = (axis, isLow, by) => (question) => {
  const grow = (pair) => pair.with(axis, pair[axis] + by);
  const shift = isLow ? grow : RIGHT;
  const { board, blocked, from, to } = question;
  return { ...question, board: grow(board), blocked: blocked.map(shift), from: shift(from), to: shift(to) };
};

function mutantsOf(piece) {
  const rules = rulesOf({ piece });
  const withRules = (changed) => {
    const piece = { rules: changed };
    return (question) => ({ ...question, piece });
  };
  const mutants = {
    'x and y swapped': (question) => ({ ...question, from: swap(question.from), to: swap(question.to) }),
    "the target's x and y swapped": (question) => ({ ...question, to: swap(question.to) }),
    'width and height swapped': (question) => ({ ...question, board: swap(question.board) }),
    'rides one step short': withRules(rules.map((rule) => ({ ...rule, range: Math.max(1, rule.range - 1) }))),
    'no rides': withRules(rules.map((rule) => ({ ...rule, range: 1 }))),
  };
  for (const lost of rules) mutants[`without ${lost.step}`] = withRules(rules.filter((rule) => rule !== lost));
  for (const [side, name] of ['left', 'bottom', 'right', 'top'].entries()) {
    for (const by of [-1, 1]) mutants[`${name} edge moved by ${by}`] = movingEdge(side % 2, side < 2, by);
  }
  return Object.entries(mutants);
}

const searches = new Map();
function answer({ board, piece, blocked, from, to }) {
  if (!searches.has(piece)) searches.set(piece, new Map());
  const known = searches.get(piece);
  const key = `${board} ${blocked} ${from}`;
  if (!known.has(key)) known.set(key, search({ board, piece, blocked }, from));
  return known.get(key).get(String(to))?.moves;
}
const exposes = (mutant) => (question) => answer(mutant(question)) !== answer(question);

/** The questions as a program reads them. */
async function askedWith(options) {
  const plan = await readPlan(options);
  const names = options.input.split(' ');
  const read = (question) => {
    const words = questionText(plan.format, question).split(' ');
    return Object.fromEntries(names.map((name, i) => [name, Number(words[i])]));
  };
  return questionsOf(plan).map(read);
}

/** A mutant may survive only if no question at all, on any of `boards`, tells it from the right solution. */
async function survivors(options, pieces, boards, seeds = SEEDS) {
  const blocked = options.block ? pointsIn(options.block.join(' ')) : [];
  const [home] = pointsIn(options.from ?? '0,0');
  const isFixed = !options.input.includes('x1');
  const questionOf = ({ n, w = n, h = n, a, b, x1, y1, x, y, x2 = x, y2 = y }) => ({
    board: w ? [w, h] : boards[0],
    piece: a ? pieces.find((leaper) => String(leaper) === `${a},${b}`) : pieces[0],
    blocked,
    from: isFixed ? home : [x1, y1],
    to: [x2, y2],
  });
  const everyQuestion = (piece) =>
    boards.flatMap((board) => {
      const starts = isFixed ? [home] : squaresOf(board);
      return starts.flatMap((from) => squaresOf(board).map((to) => ({ board, piece, blocked, from, to })));
    });

  const mutants = new Map(pieces.map((piece) => [piece, mutantsOf(piece)]));
  const found = new Set();
  const harmless = new Set();
  for (const seed of seeds) {
    const asked = await askedWith({ ...options, seed });
    for (const piece of pieces) {
      const questions = asked.map(questionOf).filter((question) => question.piece === piece);
      for (const [name, mutant] of mutants.get(piece)) {
        const label = `${JSON.stringify(piece)}: ${name}`;
        if (found.has(label) || harmless.has(label) || questions.some(exposes(mutant))) continue;
        (everyQuestion(piece).some(exposes(mutant)) ? found : harmless).add(label);
      }
    }
  }
  searches.clear();
  return [...found];
}

const FEWEST = { onePerRun: true, samples: '0', radius: '0' };
const SIDES = [5, 6, 7, 8];
const SQUARES = SIDES.map((side) => [side, side]);

describe.each(Object.entries(PIECES))('every mutant of the %s is caught', (_name, [flags, piece]) => {
  test.each([
    ['one board', { input: 'x1 y1 x2 y2', board: '9x7' }, [[9, 7]]],
    ['a strip', { input: 'x1 y1 x2 y2', board: '14x4' }, [[14, 4]]],
    ['obstacles', { input: 'x1 y1 x2 y2', board: '8', block: ['0,0', '1,2', '2,1', '4,3', '7,6'] }, [[8, 8]]],
    ['a start in the corner', { input: 'x y', board: '23x17' }, [[23, 17]]],
    ['a start among obstacles', { input: 'x y', board: '12', from: '1,5', block: ['1,6', '3,4', '2,5'] }, [[12, 12]]],
    ['a side in each question', { input: 'n x1 y1 x2 y2', sides: '5..8' }, SQUARES],
    ['two sides and no start', { input: 'w h x y', sides: '5..8' }, SIDES.flatMap((w) => SIDES.map((h) => [w, h]))],
  ])('with %s', async (_setting, options, boards) => {
    expect(await survivors({ ...flags, ...options, ...FEWEST }, [piece], boards)).toEqual([]);
  });

  test('with many questions in one run', async () => {
    const options = { ...flags, input: 'n x1 y1 x2 y2', sides: '6..8', radius: '0' };
    expect(await survivors(options, [piece], SQUARES.slice(1))).toEqual([]);
  });
});

test.each([
  [{ input: 'n a b x1 y1 x2 y2', ...FEWEST }],
  [{ input: 'n a b x y', ...FEWEST }],
  [{ input: 'n a b x y', radius: '0' }],
])('every mutant of each leaper is caught with %j', async (options) => {
  const leapers = pointsIn('1,2 1,3 2,3 1,1 4,1 2,4 3,4');
  expect(await survivors({ ...options, sides: '5..8' }, leapers, SQUARES, SEEDS.slice(0, 3))).toEqual([]);
});

describe('each single move is asked', () => {
  const LEAST = { seed: '1', samples: '0', radius: '0' };
  const walledIn = [
    '#'.repeat(60),
    '#'.repeat(60),
    ...Array(5).fill(`${'#'.repeat(40)}.....${'#'.repeat(15)}`),
    '#'.repeat(60),
  ];
  const movesAsked = async (options) => {
    const plan = await readPlan({ ...LEAST, ...options });
    const cases = answerKey(plan, questionsOf(plan));
    const single = cases.filter(({ right }) => right.to('distance').answer === 1n);
    return new Set(single.map(({ from, to }) => `${to[0] - from[0]},${to[1] - from[1]}`));
  };

  test.each([
    [{ piece: '20,33' }, [20, 33]],
    [{ piece: '20,33', targetOnly: true, onePerRun: true }, [20, 33]],
    [{ piece: '20,33', board: '500', block: ['9,9'], maxVisited: '3' }, [20, 33]],
    [{ piece: '5,9', input: 'n x1 y1 x2 y2' }, [5, 9]],
    [{ board: 'quadrant', input: 'x1 y1 x2 y2', end: '0', onePerRun: true }, [1, 2]],
    [{ piece: 'queen', board: '8', onePerRun: true }, { betza: 'Q7' }],
    [{ piece: 'horse', map: walledIn, onePerRun: true }, { betza: 'nN' }],
  ])('case %#', async ({ map, ...options }, piece) => {
    const asked = await movesAsked({ ...options, map: map && tempFile('map', map.join('\n')) });
    const oneMoveAway = [...search({ piece }, [0, 0], { maxMoves: 1 }).keys()].slice(1);
    expect(oneMoveAway.filter((move) => !asked.has(move))).toEqual([]);
  });
});

describe('32-bit overflow is caught', () => {
  const wrap = (value) => BigInt.asIntN(32, value);
  const gap = (a, b) => (a > b ? a - b : b - a);
  // These distances on an open board follow from the definitions of the pieces.
  const DISTANCES = { wazir: (dx, dy) => dx + dy, king: (dx, dy) => (dx > dy ? dx : dy) };

  test.each([
    ['wazir', { max: '1e9' }],
    ['wazir', { max: '2e9', targetOnly: true }],
    ['wazir', { input: 'w h x y', sides: '4..2e9' }],
    ['king', { max: '2e9' }],
    ['king', { board: '3e9x5' }],
    ['king', { input: 'n x1 y1 x2 y2', sides: '4..3e9' }],
  ])('for the %s with %j', async (piece, options) => {
    const overflows = ({ from, to }) => {
      const distance = DISTANCES[piece](gap(from[0], to[0]), gap(from[1], to[1]));
      return wrap(distance) !== distance;
    };
    for (const seed of SEEDS.slice(0, 3)) {
      const plan = await readPlan({ piece, ...options, ...FEWEST, seed });
      expect(questionsOf(plan).some(overflows)).toBe(true);
    }
  });
});

describe('a solution to BOJ 16948 that has lost the step 0,-2', () => {
  const options = ['--input', 'n\\nx1 y1 x2 y2', '--one-per-run', '--sides', '5..200', '--steps', BOJ_16948];
  const steps = pointsIn(BOJ_16948).filter((step) => String(step) !== '0,-2');

  test('fails check-program', () => {
    const source = `
      const [n, x1, y1, x2, y2] = require('fs').readFileSync(0, 'utf8').split(/\\s/).map(Number);
      const moves = new Map([[x1 * n + y1, 0]]);
      for (const [at, made] of moves) for (const [dx, dy] of ${JSON.stringify(steps)}) {
        const x = Math.floor(at / n) + dx, y = (at % n) + dy;
        if (x >= 0 && y >= 0 && x < n && y < n && !moves.has(x * n + y)) moves.set(x * n + y, made + 1);
      }
      console.log(moves.get(x2 * n + y2) ?? -1);`;
    const { status, stdout } = knightpath([
      'check-program',
      '--json',
      ...options,
      '--',
      process.execPath,
      '-e',
      source,
    ]);
    expect([status, JSON.parse(stdout).verdict]).toEqual([1, 'wrong-answer']);
  });

  test('fails the files of tests', () => {
    const folder = tempFile('data');
    const { tests } = JSON.parse(knightpath(['tests', folder, '--json', ...options]).stdout);
    const numbersIn = (name) => readFileSync(join(folder, name), 'utf8').trim().split(/\s/).map(Number);
    const fails = (files) => {
      const [n, x1, y1, x2, y2] = numbersIn(files.input);
      const moves = search({ board: [n, n], piece: { steps } }, [x1, y1]).get(`${x2},${y2}`)?.moves ?? -1;
      return moves !== numbersIn(files.answer)[0];
    };
    expect(tests.some(fails)).toBe(true);
  });
});

describe('among obstacles and in counts', () => {
  const transposed = ({ blocked, ...rest }) => ({ ...rest, blocked: blocked.map(swap) });
  const ignoring = (question) => ({ ...question, blocked: [] });

  /** Reads a question as a program does. Squares are [row, column] in a grid, which the knight's moves do not mind. */
  function read(names, text) {
    const words = text.split(/\s+/);
    const number = () => Number(words.shift());
    const values = { blocked: [], from: [0, 0] };
    for (const name of names) {
      if (name === 'blocked') values.blocked = Array.from({ length: values.m }, () => [number(), number()]);
      else if (name !== 'grid') values[name] = number();
    }
    const { n, w = n, h = n, x1, y1, x2, y2 } = values;
    if (!names.includes('grid')) {
      const from = x1 === undefined ? [0, 0] : [x1, y1];
      return { ...values, board: w ? [w, h] : 'infinite', from, to: x2 === undefined ? [w - 1, h - 1] : [x2, y2] };
    }
    const cells = (wanted) => squaresOf([h, w]).filter(([row, column]) => words[row][column] === wanted);
    return { board: [h, w], blocked: cells('#'), from: cells('K')[0], to: cells('T')[0] ?? [0, 0] };
  }

  const reached = ({ board, piece, blocked, from, to }) => search({ board, piece, blocked }, from).get(String(to));
  const moves = (question) => reached(question)?.moves ?? -1;
  const routes = (question) => reached(question)?.routes ?? 0n;
  const forward = (question) => routes({ ...question, piece: { steps: pointsIn('1,2 2,1') } });
  const within = ({ blocked, k }) => search({ blocked }, [0, 0], { maxMoves: k }).size;
  const walks = ({ board, from, to, k }) => countWalks({ board }, [from], k, to);
  const wrap = (count) => BigInt.asUintN(64, count);
  const withSlips = (solve) => [solve, (each) => solve(ignoring(each)), (each) => solve(transposed(each))];
  const ENDLESS = { input: 'w h m blocked', steps: '1,2 2,1', to: 'corner', ask: 'count', modulo: '10007' };

  // The first solution is right, and the others must be caught.
  test.each([
    [{ input: 'h w grid', sides: '4..12' }, withSlips(moves)],
    [{ input: 'n grid', to: '0,0', rowColumn: true, sides: '4..12' }, withSlips(moves)],
    [{ input: 'n x1 y1 x2 y2 m blocked', length: '0..3', sides: '4..12' }, withSlips(moves)],
    // From the origin, transposed obstacles give the same count.
    [{ input: 'k m blocked', ask: 'within', moves: '0..8' }, withSlips(within).slice(0, 2)],
    [ENDLESS, [...withSlips((each) => forward(each) % 10007n), forward, (each) => wrap(forward(each)) % 10007n]],
    [{ input: 'n x1 y1 x2 y2', ask: 'count' }, [routes, (each) => wrap(routes(each))]],
    [{ input: 'x1 y1 x2 y2 k', board: '8', ask: 'walks' }, [walks, (each) => wrap(walks(each))], { board: [8, 8] }],
  ])('a right solution passes and each slip is caught with %j', async (options, [right, ...mutants], fixed) => {
    for (const seed of SEEDS) {
      const plan = await readPlan({ ...options, onePerRun: true, samples: '0', seed });
      const cases = answerKey(plan, questionsOf(plan)).map((each) => ({
        question: { ...read(options.input.split(' '), questionText(plan.format, each)), ...fixed },
        due: answerText(each, 0).trim(),
      }));
      const fails = (solve) => cases.some(({ question, due }) => String(solve(question)) !== due);
      // To pass takes a search for every question, so one seed shows it.
      if (seed === SEEDS[0]) expect(fails(right)).toBe(false);
      expect(mutants.map(fails), `seed ${seed}`).not.toContain(false);

      for (const { from, to, blocked } of cases.map(({ question }) => question)) {
        const taken = new Set(blocked.map(String));
        expect([taken.size, taken.has(String(from)), taken.has(String(to))]).toEqual([blocked.length, false, false]);
      }
    }
  });
});
