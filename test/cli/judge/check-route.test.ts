// Exit code 1 is for input that was understood, and 2 for input that was not.
import { expect, test } from 'vitest';
import { knightpath, tempFile } from '../../support/cli.js';

const GRID = '10 5 12\n7 2 9\n4 11 6\n1 8 3\n';
/** The sample answer of POJ 2488, on 3x4. */
const PACKED = 'A1B3C1A2B4C2A3C4B2A4C3B1';
const PAIRS = PACKED.match(/../g).map(([file, rank]) => ['ABC'.indexOf(file), rank - 1]);
const RING = '1 4 7\n6 # 2\n3 8 5\n';
const RING_SQUARES = 'a3 c2 a1 b3 c1 a2 c3 b1';
const OPEN = 'an open tour of 12 squares\n';
const CLOSED = 'a closed tour of 8 squares\n';

const check = (input, options = '') => knightpath(`check-route ${options}`.trim(), { input });
const lines = (rows) => rows.map((row) => row.join(' ')).join('\n');
const labelled = (grid, bar) => grid.replace(/^(?=\d)/gm, (_, at) => `${grid.slice(at).split('\n').length - 1}${bar} `);

test.each([
  ['[[9,4,7],[6,1,10],[3,8,5],[0,11,2]]', '', OPEN],
  ['', '[[9,4,7],[6,1,10],[3,8,5],[0,11,2]]', OPEN],
  [labelled(GRID, '|'), '', OPEN],
  [labelled(GRID, ''), '', OPEN],
  [`-- -- --\n${GRID}`, '', OPEN],
  ['', `${PACKED} --board 3x4`, OPEN],
  [PACKED, '--board 3x4', OPEN],
  [PAIRS.map(([x, y]) => `[ ${x + 1}, ${y + 1} ]`).join('\n'), '--board 3x4 --one-based', OPEN],
  [PAIRS.join(' '), '--board 3x4', OPEN],
  [RING.replace('#', '__'), '--block 1,1', CLOSED],
  [`${RING_SQUARES} a3`, '--board 3 --block b2', CLOSED],
  // These look like pairs, labels, a flat list and a rule, but they are the king's and the rook's grids.
  ['1 2\n4 3', '--piece king', 'a closed tour of 4 squares\n'],
  ['1|6 7\n2|5 8\n3|4 9', '--piece king', 'an open tour of 9 squares\n'],
  ['1 2 3 4', '--piece king', 'an open tour of 4 squares\n'],
  ['- -\n1 2', '--piece rook --block 0,1 --block 1,1', 'a closed tour of 2 squares\n'],
])('%j with %j is a tour', (input, options, stdout) =>
  expect(check(input, `--tour ${options}`)).toMatchObject({ status: 0, stdout }),
);

test.each([
  [labelled(GRID.replace('5', '7'), '|'), '', /0,2 and 1,3/],
  [GRID.replace('12', '-1'), '--board 3x4', /2,3/],
  [GRID.replace('12', '-1').replace('10 5', '5 10'), '', /Move 5/],
  [lines(PAIRS.toSpliced(4, 1)), '', /Move 4/],
  [lines(PAIRS.slice(0, -1)), '--board 3x4', /1,0/],
  [`${PACKED}A1`, '--board 3x4', /Move 12/],
])('%j with %j is no tour', (input, options, fault) =>
  expect(check(input, `--tour ${options}`)).toMatchObject({ status: 1, stdout: expect.stringMatching(fault) }),
);

test.each([
  [`${GRID}\n${RING}`, ''],
  [GRID + GRID, ''],
  [GRID + GRID.replace('5', '7'), '--board 3x4'],
  ['[[[9,4,7],[6,1,10]],[[3,8,5],[0,11,1]]]', ''],
  ['[[1 2 3 ... 7 8 9]\n [4 5 6 ... 10 11 30]]', ''],
  [GRID.replaceAll('\n', ' '), ''],
  [GRID.replaceAll('\n', ' '), '--board 3x4'],
  [RING.replace('#', ' '), ''],
  ['', 'Ka1 Kb2 --piece king'],
])('%j with %j is not judged', (input, options) =>
  expect(check(input, `--tour ${options}`)).toMatchObject({ status: 2, stdout: '' }),
);

test.each([
  ...['__', '-1', '0', '.'].map((mark) => [RING.replace('#', mark), ['--board 3x3']]),
  ['0 0\n1 2\n2 4', ['--board 2x3', '--board 8x8']],
  [labelled(GRID.replace('5', '7'), ''), ['--board 4x4', '--board 3x4']],
])('%j can be read in two ways, and each board that is advised gets a verdict', (input, boards) => {
  const { status, stderr } = check(input, '--tour');
  expect([status, stderr.match(/--board \dx\d/g)]).toEqual([2, boards]);
  for (const board of boards) expect(check(input, `--tour ${board}`).status).toBe(1);
});

test('a list that fills another board is told the options that pass it', () => {
  const input = lines(PAIRS.map(([x, y]) => [x + 1, y + 1]));
  const { status, stderr } = check(input, '--tour');
  expect(status).toBe(1);
  expect(check(input, `--tour ${/--.*(?=\.)/.exec(stderr)[0]}`).stdout).toBe(OPEN);
});

test.each([
  ['e4', '', 64],
  ['--board 30x5 --one-based', '', 150],
  ['0,0 --board 5x6 --row-column', '', 30],
  ['--board 4x3 --piece wazir', '--piece wazir', 12],
  ['--board 1', '', 1],
  ['--board 3 --block b2', '', 8],
  ['--fen 8/8/8/3kP3/8/8/8/N7', '', 62],
  ['--fen 8/8/8/3kP3/8/8/8/N7', '--fen 8/8/8/3kP3/8/8/8/N7', 62],
])('the board that tour %s draws on a terminal is a tour', (options, checkOptions, size) => {
  const terminal = 'data:text/javascript,process.stdout.isTTY=true';
  const env = { NODE_OPTIONS: `--import=${terminal}`, FORCE_COLOR: '1' };
  const drawn = knightpath(`tour ${options}`, { env }).stdout;
  expect(drawn).toContain('\x1b[');
  const { status, stdout } = check(drawn, `--tour ${checkOptions}`);
  expect([status, stdout]).toEqual([0, `${drawn.split('\n')[0]}\n`]);
  expect(stdout).toContain(` ${size} square`);
});

test('a route is read from standard input as from the arguments', () => {
  expect(check('a1 ->\nb3 ->\nd4')).toMatchObject({ status: 0, stdout: 'legal and shortest: 2 moves\n' });
  expect(check('', '1. Nb3 2. Nd4')).toMatchObject({ status: 0, stdout: 'legal and shortest: 1 move\n' });
  expect(check('[0, 0]\n[1, 1]').status).toBe(1);
  expect([check(GRID).status, check('').status]).toEqual([2, 2]);
});

test.each([
  ['S..\n.#.\n.T.', 0],
  ['S..\n.#.\nTT.', 0],
  ['.S.\n.#.\n...', 1],
  ['S..\n.#.\nT..', 1],
])('on the map %j, a tour from a3 to b1 exits with %i', (map, status) => {
  const options = `--tour --map ${tempFile('map.txt', map)}`;
  const fromZero = RING.replace(/\d/g, (number) => number - 1);
  expect([RING, fromZero, RING_SQUARES].map((input) => check(input, options).status)).toEqual([status, status, status]);
});

test("a route keeps to a map's marks, and tour refuses a target until it is a free square", () => {
  const options = `--map ${tempFile('map.txt', 'S..\n.#.\nT..')}`;
  expect(['a3 c2 a1', 'a3 c2', 'c2 a1'].map((route) => check(route, options).status)).toEqual([0, 1, 1]);
  expect(knightpath(`tour ${options}`)).toMatchObject({ status: 2, stdout: '' });
  expect(knightpath(`tour ${options} --legend .T=free,#=blocked,S=start`).status).toBe(0);
});
