// Any question in a judge's format, as batch reads and answers it.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openShared, readStatement } from '../../../src/cli/cases/statement.js';
import { readerFor, VALUES_OF_ROWS } from '../../../src/cli/rows/answer-file.js';
import { answersFor } from '../../../src/cli/rows/answers.js';
import { loadRowsKernel } from '../../../src/cli/rows/kernel.js';
import { readRows } from '../../../src/cli/rows/read.js';
import { rowsIn } from '../../../src/cli/rows/row.js';
import { KnightpathError } from '../../../src/model/errors.js';
import { knightpath, tempFile } from '../../support/cli.js';
import { cheapestFrom, countWalks, search, squaresOf, walk } from '../../support/oracle.js';

const kernel = loadRowsKernel();

/** What batch prints, or its error. */
async function batch(flags, input) {
  let printed = '';
  try {
    const statement = await readStatement(flags, VALUES_OF_ROWS);
    const source = { chunks: [Buffer.from(input)], typed: false };
    let answer;
    for await (const arrived of readRows(
      source,
      readerFor(statement, () => {}),
      kernel,
    )) {
      for (const found of arrived) {
        const [first] = rowsIn(found);
        answer ??= answersFor(statement, await openShared(statement, first.squares), kernel);
        for (const { text } of answer(found)) printed += Buffer.from(text).toString();
      }
    }
    return printed;
  } catch (error) {
    if (!(error instanceof KnightpathError)) throw error;
    return { code: error.code, line: Number(/^line (\d+)/.exec(error.message)?.[1]) || undefined };
  }
}

const side = fc.integer({ min: 2, max: 6 });
const mazes = fc
  .tuple(side, side)
  .chain((board) =>
    fc
      .tuple(
        fc.shuffledSubarray(squaresOf(board), { minLength: 2, maxLength: Math.min(12, board[0] * board[1]) }),
        fc.nat(5),
      )
      .map(([[from, to, ...blocked], moves]) => ({ board, from, to, blocked, moves })),
  );

/** The rows of a board from the top, with each square as `cellOf` has it. */
const rowsOf = ([width, height], cellOf) =>
  Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, x) => cellOf([x, height - 1 - row])));
const nameOf = ([x, y]) => 'abcdef'[x] + (y + 1);

const SPELLINGS = {
  'a packed grid': {
    flags: { input: 'h w k grid' },
    write: (maze) => `${maze.board.toReversed().join(' ')} ${maze.moves}\n${gridOf(maze, '.#ST', '')}\n`,
  },
  'a spaced grid with a legend, CRLF and blank lines': {
    flags: { input: 'w h grid k', legend: '1=free 0=blocked 3=start 4=target' },
    write: (maze) =>
      `${maze.board.join(' ')}\r\n\r\n${gridOf(maze, '1034', ' ').replaceAll('\n', ' \r\n')}\r\n${maze.moves}\r\n`,
  },
  'a list of pairs from 1': {
    flags: { input: 'w h m k x1 y1 x2 y2 blocked', oneBased: true },
    write: ({ board, blocked, moves, from, to }) =>
      `${board.join(' ')} ${blocked.length} ${moves}\n${[from, to, ...blocked].map(([x, y]) => `${x + 1} ${y + 1}\n`).join('')}`,
  },
  'a list of rows and columns': {
    flags: { input: 'h w m blocked x1 y1 x2 y2 k', rowColumn: true },
    write: ({ board: [width, height], blocked, moves, from, to }) =>
      `${height} ${width} ${blocked.length} ${[...blocked, from, to].map(([x, y]) => `${height - 1 - y} ${x}`).join(' ')} ${moves}\n`,
  },
  'a list of names': {
    flags: { input: 'w h k m blocked from to' },
    write: ({ board, blocked, moves, from, to }) =>
      `${board.join(' ')} ${moves} ${blocked.length}\n${[...blocked, from, to].map(nameOf).join(' ')}\n`,
  },
};

function gridOf({ board, blocked, from, to }, [free, wall, start, target], gap) {
  const marks = new Map([
    ...blocked.map((square) => [String(square), wall]),
    [String(from), start],
    [String(to), target],
  ]);
  return rowsOf(board, (square) => marks.get(String(square)) ?? free)
    .map((row) => row.join(gap))
    .join('\n');
}

test.each(Object.entries(SPELLINGS))(
  'with %s, every answer is that of the naive search',
  async (_, { flags, write }) => {
    const output = '{case}: {distance} {even} {reaches:Y/N} {count} {within} {walks} {visit} {farthest}\\n{field}';
    await fc.assert(
      fc.asyncProperty(fc.array(mazes, { minLength: 1, maxLength: 3 }), async (cases) => {
        const expected = cases.map((maze, index) => {
          const { from, to, moves, board } = maze;
          const reached = search(maze, from);
          const { moves: distance = -1, routes = 0n } = reached.get(String(to)) ?? {};
          const walks = countWalks(maze, [from], moves, to);
          const within = search(maze, from, { maxMoves: moves }).size;
          const farthest = Math.max(...Array.from(reached.values(), (entry) => entry.moves));
          const field = rowsOf(board, (square) => reached.get(String(square))?.moves ?? -1).map((row) => row.join(' '));
          const values = [
            distance,
            distance % 2 === 0,
            walks > 0n ? 'Y' : 'N',
            routes % 3n,
            within % 3,
            walks % 3n,
            distance,
            farthest,
          ];
          return `${index + 1}: ${values.join(' ')}\n${field.join('\n')}\n`;
        });
        expect(await batch({ ...flags, output, modulo: '3' }, cases.map(write).join(''))).toBe(expected.join(''));
      }),
    );
  },
);

test('a route is a shortest one, a square a line, and where there is none the other text is printed', async () => {
  await fc.assert(
    fc.asyncProperty(mazes, async (maze) => {
      const flags = { input: 'w h grid', output: '{distance}\\n{route}', otherwise: 'none for {w}' };
      const printed = await batch(flags, `${maze.board.join(' ')}\n${gridOf(maze, '.#ST', '')}`);
      const distance = search(maze, maze.from).get(String(maze.to))?.moves;
      if (distance === undefined) return printed === `none for ${maze.board[0]}\n`;
      const [count, ...lines] = printed.trimEnd().split('\n');
      expect(count).toBe(String(distance));
      const squares = lines.map((line) => line.split(',').map(Number));
      walk(maze, Object.assign(squares, { distance }), maze.from, maze.to);
    }),
  );
});

test('each of many targets in a maze gets its distance', async () => {
  await fc.assert(
    fc.asyncProperty(mazes, fc.nat(20), async (maze, count) => {
      const targets = squaresOf(maze.board).slice(0, count);
      const lists = [maze.blocked, targets].map((list) => `${list.length} ${list.flat().join(' ')}`);
      const input = `${maze.board.join(' ')} ${maze.from.join(' ')}\n${lists.join('\n')}\n`;
      const reached = search(maze, maze.from);
      expect(await batch({ input: 'w h x1 y1 m blocked m targets', unreachable: 'no' }, input)).toBe(
        `${targets.map((target) => reached.get(String(target))?.moves ?? 'no').join(' ')}\n`,
      );
    }),
  );
});

test('a grid with costs gives the least cost', async () => {
  const costs = [1, 9, 1, 1, 9, 1, 1, 2, 1];
  const { cost } = cheapestFrom({ board: [3, 3], piece: [0, 1], costs }, [[0, 0]]).get('2,0');
  const flags = { input: 'n grid', legend: '.=1 ~=9 o=2 S=start T=target', piece: 'wazir', ask: 'cost' };
  expect(await batch(flags, '3\n.o.\n.~.\nS~T\n')).toBe(`${cost}\n`);
});

describe('an end that is not given', () => {
  test.each([
    ['is --from before a mark', { input: 'n grid', from: '1,2' }, '3\n...\n...\nS.T\n', '1\n'],
    ['is the origin, and the corner opposite it', { input: 'w h', to: 'corner' }, '3 2\n8 8\n', '1\n6\n'],
    [
      'counts from the top with rows',
      { input: 'h w', to: 'corner', rowColumn: true, ask: 'route' },
      '2 3\n',
      '0,0\n1,2\n',
    ],
    ['is the first target of a visit', { input: 'm targets', ask: 'visit' }, '2 5 5 6 7\n0\n', '1\n0\n'],
    ['is --to, and a row of one square is the start', { to: 'h8' }, 'a1\ng6\nh8\n', '6\n1\n0\n'],
    ['is no target where none is asked about', { ask: 'within', moves: '1' }, 'a1\nd4\n', '3\n9\n'],
  ])('%s', async (_, flags, input, printed) => {
    expect(await batch(flags, input)).toEqual(printed);
  });

  test("is a map's mark, and a list adds to its walls for one question only", async () => {
    const map = tempFile('map.txt', '..T\n...\nS..\n');
    // The eight squares of 3x3 form a ring, on which these two are opposite.
    expect(await batch({ input: 'm blocked', map }, '2 1 2 2 1\n1 1 2\n0\n')).toBe('-1\n4\n4\n');
  });
});

test('a tour is printed as a grid or as its squares, from the start', async () => {
  const ring = '3\n...\n.#.\nS..\n';
  const flags = { input: 'n grid', closed: true, otherwise: 'no' };
  expect(['7 2 5\n4 # 8\n1 6 3\n', '3 8 5\n6 # 2\n1 4 7\n']).toContain(await batch({ ...flags, ask: 'tour' }, ring));
  const squares = await batch({ ...flags, ask: 'tour-squares', names: true }, `${ring}2\n..\n..\n`);
  expect(['a1 b3 c1 a2 c3 b1 a3 c2 no ', 'a1 c2 a3 b1 c3 a2 c1 b3 no ']).toContain(squares.replaceAll('\n', ' '));
});

test.each([
  ['a short row', { input: 'n grid' }, '2\nS.\n.T\n3\nS..\n..\n..T\n', 'invalid-input', 6],
  ['a long row', { input: 'n grid' }, '2\nS..\n.T\n', 'invalid-input', 2],
  ['a grid that ends early', { input: 'n grid' }, '2\nS.\n.T\n3\nS.T\n', 'invalid-input', 4],
  ['a grid on the line of its size', { input: 'n grid' }, '2 S.\n.T\n', 'invalid-input', 1],
  ['an unknown cell', { input: 'n grid' }, '2\n\nS.\n\n?T\n', 'invalid-input', 5],
  ['two starts', { input: 'n grid' }, '2\nS.\nST\n', 'invalid-input', 3],
  ['no target', { input: 'n grid' }, '2\nS.\n..\n', 'invalid-input', 1],
  ['two targets', { input: 'n grid' }, '2\nST\n.T\n', 'invalid-input', 1],
  ['a list that ends early', { input: 'x y m blocked' }, '5 5 0\n5 5 2\n1 2\n2\n', 'invalid-input', 2],
  ['a square off its board', { input: 'n x y m blocked' }, '8 5 5 2\n1 2\n8 0\n', 'off-board', 3],
  ['a number among names', { input: 'to m blocked' }, 'h8 1\n12\n', 'invalid-square', 2],
  ['a negative length', { input: 'x y m blocked' }, '5 5 -1\n', 'invalid-option', 1],
  ['a negative number of moves', { input: 'k', ask: 'within' }, '1\n-1\n', 'invalid-option', 2],
  ['a huge grid', { input: 'n grid' }, '1000000\n', 'limit-exceeded', 1],
  ['a huge list', { input: 'x y m blocked' }, '5 5\n1e12\n', 'limit-exceeded', 2],
  ['a field with no end', { ask: 'field' }, '0 0\n', 'invalid-input', 1],
  ['a huge field', { input: 'n', ask: 'farthest' }, '8\n1e9\n', 'limit-exceeded', 2],
  ['a huge route', { ask: 'route' }, '0 0 1e18 0\n', 'limit-exceeded', 1],
  ['a target that is not asked about', { ask: 'farthest' }, 'a1 h8\n', 'invalid-input', 1],
])('%s is refused with its line', async (_, flags, input, code, line) => {
  expect(await batch(flags, input)).toEqual({ code, line });
});

test.each([
  { input: 'x1 y1' },
  { input: 'x2 y2' },
  { input: 'x y blocked' },
  { input: 'x y m' },
  { input: 'x y m m blocked' },
  { input: 'grid n' },
  { input: 'x y m targets' },
  { input: 'x y', ask: 'within', moves: '3' },
  { input: 'x y', to: '1,1' },
  { input: 'x y k' },
  { input: 'k', ask: 'within', moves: '3' },
  { input: 'm targets', ask: 'route' },
  { input: 'm targets', otherwise: 'no' },
  { input: 'n grid', ask: 'cost' },
  { input: 'n grid', legend: '.=2 S=start T=target' },
  { input: 'n grid', board: '8' },
  { ask: 'reaches' },
  { moves: '3' },
  { modulo: '7' },
  { closed: true },
  { legend: '.=free' },
  { ask: 'count', unreachable: 'no' },
  { ask: 'even', otherwise: 'no' },
  { ask: 'count', output: '{route}' },
  { output: '{distance:a/b}' },
  { output: '{even:yes}' },
  { output: '{grid} {distance}', input: 'n grid' },
])('%o makes no sense, and is refused before any row', async (flags) => {
  expect(await batch(flags, '')).toEqual({ code: 'invalid-option', line: undefined });
});

test('with --json each row gets the answer of the command of that name', () => {
  for (const name of ['route', 'count', 'visit']) {
    expect(knightpath(`batch --json --ask ${name}`, { input: 'a1 d4\n' })).toEqual(knightpath(`${name} a1 d4 --json`));
  }
  const { stdout } = knightpath(['batch', '--json', '--input', 'from m targets', '--piece', 'bishop'], {
    input: 'a1 2 b2 b1',
  });
  expect(JSON.parse(stdout).distances).toEqual(['1', null]);
});
