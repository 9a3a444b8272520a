// The tuned path of batch. It must print just what the general path prints, messages and line numbers included.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openShared, readStatement } from '../../../src/cli/cases/statement.js';
import { readerFor, VALUES_OF_ROWS } from '../../../src/cli/rows/answer-file.js';
import { answersFor } from '../../../src/cli/rows/answers.js';
import { loadRowsKernel } from '../../../src/cli/rows/kernel.js';
import { readRows } from '../../../src/cli/rows/read.js';
import { rowsIn } from '../../../src/cli/rows/row.js';
import { KnightpathError } from '../../../src/model/errors.js';
import { knightpath, tempFile } from '../../support/cli.js';
import { search, squaresOf } from '../../support/oracle.js';

const E18 = 10n ** 18n;
const kernel = loadRowsKernel();

/** What batch would print, and how many rows the kernel printed. */
async function answer(text, flags, usedKernel) {
  const result = { printed: '', notes: [], error: undefined };
  let tuned = 0;
  try {
    const statement = await readStatement(flags, VALUES_OF_ROWS);
    const reader = readerFor(statement, (words) => result.notes.push(words));
    let answers;
    for await (const arrived of readRows({ chunks: [Buffer.from(text)], typed: false }, reader, usedKernel)) {
      for (const found of arrived) {
        const [first] = rowsIn(found);
        answers ??= answersFor(statement, await openShared(statement, first.squares), usedKernel);
        for (const piece of answers(found)) {
          result.printed += Buffer.from(piece.text).toString();
          if (typeof piece.text !== 'string') tuned += piece.rows;
        }
      }
    }
  } catch (error) {
    if (!(error instanceof KnightpathError)) throw error;
    result.error = error.message;
  }
  return { result, tuned };
}

const oneOf = fc.constantFrom;
const mostly = (usual, odd, weight) => fc.oneof({ arbitrary: usual, weight }, { arbitrary: odd, weight: 1 });
const near = (...centres) => fc.tuple(oneOf(...centres), fc.bigInt(-22n, 2n)).map(([centre, step]) => centre + step);

const ODD_NUMBERS = ['-0', '007', '+5', '1e3', '2.0', '1.000', '-', '9'.repeat(19), '9'.repeat(20), '-1', '500', ''];
const ODD_NAMES = ['Nc3', 'a0', 'a01', 'aa1', 'z99', 'abcdefghij1', `a${'1'.repeat(20)}`, 'a', 'END'];
const CELLS = {
  small: mostly(
    fc.integer({ min: 1, max: 2 }).chain((most) => fc.integer({ min: 1, max: most + 1 })),
    oneOf(0, 4, ...ODD_NUMBERS),
    60,
  ),
  large: mostly(
    fc.oneof(fc.bigInt(1n, E18), near(E18), fc.bigInt(1n, 3n)),
    near(-E18 + 20n, 2n ** 63n, 10n ** 30n),
    30,
  ),
  name: mostly(oneOf('a1', 'b2', 'c3', 'a3', 'B1', 'C2'), oneOf(...ODD_NAMES), 40),
  side: mostly(oneOf(3, 3, 4, 5, 9, E18), oneOf(0, -3, 1, 2, E18 + 1n, 10n ** 30n), 30),
  word: mostly(
    oneOf('Case', '#1:', 'id_7', '12.5', '-3', '100'),
    oneOf('007', 'x007', '1.000', 'é', 'a1-b2', 'END', '0'),
    20,
  ),
};

/** In a layout, # is a coordinate, @ a name, n a side and _ an ignored word. */
const FORMATS = [
  ...['# # # #', '#,#,#,#', '(#, #) (#, #)', '#,# #,#', '# #', '@ @', '@-@', '@ -> @', '@', '\n# # # #'].map(
    (layout) => ({ layout }),
  ),
  { layout: '_,#,#,#,#', heading: 'id,y2,x2,x1,y1\n' },
  { layout: '@;_;@', heading: 'to;note;from\n' },
  { layout: 'n # # # #', input: 'n x1 y1 x2 y2' },
  { layout: 'n\n# #\r\n# #', input: 'n x1 y1 x2 y2', end: '3' },
  { layout: 'n n #,#', input: 'h w x y' },
  { layout: 'n #,#', input: 'n x y' },
  { layout: 'n n @ @', input: 'w h from to' },
  { layout: '_ _ @', input: '_ _ to', end: 'Case -3 A1' },
  { layout: '# # # #', end: '1 1 1 1' },
  { layout: '# # # #', input: 'a b x y' },
  { layout: 'n # #', input: 'n x1 y1' },
  { layout: '@', input: 'from' },
];
const BOARDS = ['infinite', 'half-plane', 'quadrant', '3x3', '4x3', '3x4', '8', '1e18', '1e30x3', '3x1e19', '1e30'];

const cases = fc
  .record({
    format: oneOf(...FORMATS),
    size: oneOf('small', 'small', 'large'),
    board: oneOf(undefined, ...BOARDS),
    spelling: oneOf({}, {}, { oneBased: true }, { rowColumn: true }, { oneBased: true, rowColumn: true }),
    from: oneOf(undefined, undefined, 'b1', '2,1', '1e18,1', '1e19,1'),
    output: oneOf(
      {},
      { json: true },
      { ask: 'even' },
      { ask: 'even', json: true },
      { unreachable: 'none\\né' },
      { output: '{even:Y/N} {distance}', otherwise: 'no {case}' },
      { names: true },
      'echo',
    ),
    isFixedTarget: fc.boolean(),
    piece: mostly(oneOf(undefined), oneOf('horse', 'king'), 10),
  })
  .chain(
    ({ format: { layout, heading = '', input, end }, size, board, spelling, from, output, piece, isFixedTarget }) => {
      const cellOf = {
        '#': CELLS[size],
        '@': CELLS.name,
        n: CELLS.side,
        _: CELLS.word,
        ' ': mostly(oneOf(' '), oneOf('   ', '\t'), 50),
      };
      const row = fc.tuple(
        ...[...layout].map((sign) => cellOf[sign] ?? oneOf(sign)),
        mostly(oneOf('\n'), oneOf('\r\n', ' \n', '\n\n'), 10),
      );
      const names = input?.split(' ').filter((name) => name !== '_') ?? [
        'from',
        'to',
        'x1',
        'y1',
        'x2',
        'y2',
        'x',
        'y',
      ];
      const hasOneSquare = input
        ? !/x2|from to/.test(input)
        : layout.replace(/[^#]/g, '').length === 2 || layout === '@';
      const flags = {
        input,
        end,
        board: layout.includes('n') ? undefined : board,
        piece: input?.includes('a b') ? undefined : piece,
        ...(hasOneSquare && (/x1|from/.test(input) || (!input && isFixedTarget) ? { to: from ?? 'corner' } : { from })),
        ...spelling,
        ...(output === 'echo'
          ? { output: `Case {case} of many, → ${names.map((name) => `{${name}}`)}: {distance}` }
          : output),
      };
      // A search on a large board would take long, and has no part in the tuned path.
      if (flags.piece === 'king' || input?.includes('a b')) flags.maxVisited = '2000';
      return fc
        .array(row, { minLength: 4, maxLength: 12 })
        .map((rows) => ({ flags, text: heading + rows.flat().join('') }));
    },
  );

test('any format, board and output gives the same with the kernel as without', async () => {
  let allTuned = 0;
  const numRuns = 20 * fc.readConfigureGlobal().numRuns;
  await fc.assert(
    fc.asyncProperty(cases, async ({ flags, text }) => {
      const { result, tuned } = await answer(text, flags, kernel);
      expect(result).toEqual((await answer(text, flags)).result);
      allTuned += tuned;
    }),
    { numRuns },
  );
  expect(allTuned).toBeGreaterThan(numRuns);
});

test('every pair on every board up to 6x6 has the distance of the naive search', async () => {
  const cases = squaresOf([6, 6]).flatMap(([lastX, lastY]) => {
    const board = [lastX + 1, lastY + 1];
    return squaresOf(board).flatMap((from) => {
      const reached = search({ board }, from);
      return squaresOf(board).map((to) => [`${board} ${from} ${to}`, reached.get(String(to))?.moves ?? -1]);
    });
  });
  const text = cases.map(([row]) => `${row.replaceAll(',', ' ')}\n`).join('');
  const { result, tuned } = await answer(text, { input: 'w h x1 y1 x2 y2' }, kernel);
  expect(result.printed).toBe(cases.map(([, moves]) => `${moves}\n`).join(''));
  expect(tuned).toBe(cases.length - 1);
});

test('numbers of every length are read and printed', async () => {
  // A move goes at most two files, and along a rank every second move can come back to it.
  const distances = Array.from({ length: 17 }, (_, digits) => 10n ** BigInt(digits + 1))
    .flatMap((power) => [power - 2n, power, power + 2n])
    .concat(Array.from({ length: 10_000 }, (_, group) => BigInt(group) * 1_000_100_010n));
  const rows = distances.flatMap((moves) => [`0 0 ${2n * moves} 0`, `${-moves} 7 ${moves} 7`]);
  const { result } = await answer(`${rows.join('\n')}\n`, { output: '{x1} {x2} {distance}' }, kernel);
  const lines = distances.flatMap((moves) => [`0 ${2n * moves} ${moves}\n`, `${-moves} ${moves} ${moves}\n`]);
  expect(result.printed).toBe(lines.join(''));
});

test.each([
  // The corner of 1e18 is no corner of a larger board.
  [{ board: '1e30' }, `${E18 - 1n} ${E18 - 1n} ${E18 - 2n} ${E18 - 2n}`, 2n],
  [{ board: '1e18' }, `${E18 - 1n} ${E18 - 1n} ${E18 - 2n} ${E18 - 2n}`, 4n],
  // On a diagonal two moves go three squares, and here x + y is past 64 bits.
  [{ input: 'n x1 y1 x2 y2' }, `${9n * E18 + 1n} 0 0 ${9n * E18} ${9n * E18}`, 6n * E18],
])('at the end of 64 bits, %o answers %s', async (flags, row, moves) => {
  expect((await answer(`${row}\n`.repeat(3), flags, kernel)).result.printed).toBe(`${moves}\n`.repeat(3));
});

test('an ignored value that looks like a group of thousands is refused on any row', async () => {
  const { result } = await answer('1,2,7\n1,2,7\n1,2,007\n', { input: 'x y _' }, kernel);
  expect(result).toMatchObject({ printed: '1\n1\n', error: expect.stringMatching(/^line 3/) });
});

test('a row that does not fit takes the general path alone', async () => {
  const rows = Array.from({ length: 1000 }, (_, i) => (i % 100 === 50 ? '0 0 4e30 0' : `0 0 ${4 * i} 0`));
  const { result, tuned } = await answer(`${rows.join('\n')}\n`, { output: '{case} {distance}' }, kernel);
  expect(result.printed).toBe(rows.map((_, i) => `${i + 1} ${i % 100 === 50 ? 2n * 10n ** 30n : 2 * i}\n`).join(''));
  expect(tuned).toBe(989);
});

test('questions of several lines are read across the chunks of a file', () => {
  const lengths = Array.from({ length: 40_000 }, (_, i) => 4 * (i % 1000));
  const file = tempFile('rows.txt', lengths.map((x) => `5000\r\n0 0\r\n${x} 0\r\n`).join(''));
  const { stdout } = knightpath(['batch', file, '--input', 'n x1 y1 x2 y2']);
  expect(stdout).toBe(lengths.map((x) => `${x / 2}\n`).join(''));
});

test('an output of any length is printed whole', () => {
  for (const length of [3000, 20_000]) {
    const words = 'é'.repeat(length / 2);
    const { stdout } = knightpath(['batch', '--output', `${words}{distance}`], { input: 'a1 h8\n'.repeat(500) });
    expect(stdout).toBe(`${words}6\n`.repeat(500));
  }
});
