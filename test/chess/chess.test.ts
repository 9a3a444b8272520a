import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solverFromFen } from '../../src/chess/index.js';
import { knightpath } from '../support/cli.js';
import { codeOf } from '../support/errors.js';
import { search, squaresOf, stepsOf } from '../support/oracle.js';

const QUEEN = '7N/8/8/3q4/8/8/8/8';
const OPENING = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const SQUARES = squaresOf([8, 8]);

test('the 36 squares that are safe from a queen on d5 take 158 moves in order', () => {
  const solver = solverFromFen(QUEEN, { safe: true });
  const safe = SQUARES.toReversed().filter((square) => solver.distance(square, square) === 0);
  expect(safe).toHaveLength(36);
  expect(safe.slice(1).reduce((sum, square, i) => sum + solver.distance(safe[i], square), 0)).toBe(158);
});

/** What the piece `letter` attacks from a square, worked out apart from chess.js. */
function attacksOf(letter, [x, y], isTaken) {
  const straight = stepsOf({ piece: [0, 1] });
  const diagonal = stepsOf({ piece: [1, 1] });
  const pawn = diagonal.filter(([, dy]) => dy === (letter === 'P' ? 1 : -1));
  const steps = { p: pawn, n: stepsOf({}), b: diagonal, r: straight }[letter.toLowerCase()] ?? [
    ...straight,
    ...diagonal,
  ];
  return steps.flatMap(([dx, dy]) => {
    const ray = Array.from({ length: /[brq]/i.test(letter) ? 7 : 1 }, (_, i) => [x + dx * (i + 1), y + dy * (i + 1)]);
    return ray.slice(0, ray.findIndex(isTaken) + 1 || 7);
  });
}

function fenOf(letters) {
  const cells = SQUARES.map((square) => letters.get(String(square)) ?? '.').join('');
  return cells
    .match(/.{8}/g)
    .reverse()
    .join('/')
    .replace(/\.+/g, (gap) => gap.length);
}

test('distances in random positions are those of the naive search', () => {
  const places = fc.shuffledSubarray(SQUARES, { minLength: 10, maxLength: 10 });
  const others = fc.shuffledSubarray([...'KkQqRrBbNnPPPppp'], { maxLength: 9 });
  fc.assert(
    fc.property(places, fc.constantFrom('N', 'n'), others, fc.boolean(), fc.boolean(), (at, own, rest, safe, takes) => {
      const letters = new Map([own, ...rest].map((letter, i) => [String(at[i]), letter]));
      const fen = fenOf(letters);
      const [knight, ...standing] = at.slice(0, letters.size);
      const enemies = standing.filter((square) => letters.get(String(square)) < 'a' !== own < 'a');
      const capture = takes ? enemies[0] : undefined;
      const isTaken = (square) => standing.some((other) => String(other) === String(square));
      const attacked = safe ? enemies.flatMap((square) => attacksOf(letters.get(String(square)), square, isTaken)) : [];
      const blocked = [
        ...standing.filter((s) => s !== capture),
        ...attacked.filter((s) => String(s) !== String(knight)),
      ];

      const reached = search({ board: [8, 8], blocked }, knight);
      const { moves } = solverFromFen(fen, { knight, safe, capture }).field(knight);
      expect([...moves]).toEqual(SQUARES.map((square) => reached.get(String(square))?.moves ?? -1));
    }),
  );
});

test.each([
  ['n7/8/8/8/8/8/8/7N', 'h1', 'a8'],
  ['n7/8/8/8/8/8/8/7N b', 'a8', 'h1'],
  [' n7/8/8/8/8/8/8/7N_b_KQkq_e3_0_0\n', 'a8', 'h1'],
  ['n7/8/8/8/8/8/8/7P', 'a8', 'h1'],
])('in %j the knight is on %s', (fen, knight, other) => {
  const solver = solverFromFen(fen);
  expect([solver.distance(knight, knight), solver.distance(knight, other)]).toEqual([0, undefined]);
});

test.each([
  ['N9/10/10/10/10/10/10/10/10/10', /10 ranks/],
  ['N7/10/8/8/8/8/8/8', /gap "10" on rank 7/],
  ['N7/44/8/8/8/8/8/8', /gap "44"/],
  ['N8/8/8/8/8/8/8/8', /9 squares on rank 8/],
  ['N7/8/8/8/8/8/8/7', /7 squares on rank 1/],
  ['NKK5/8/8/8/8/8/8/8', /2 white kings/],
  ['NA6/8/8/8/8/8/8/8', /"A", which is no chess piece/],
  [`${QUEEN} B`, /"B" as its side to move/],
  [`${QUEEN} w HAhx`, /castling/],
  [`${QUEEN} w - e9`, /en passant/],
  [`${QUEEN} w - - x`, /halfmove/],
  [`${QUEEN} w - - 0 1 +0+0`, /six fields/],
  ['8/8/8/8/8/8/8/8', /no knight/],
  ['', /not a FEN/],
  [undefined, /not a FEN/],
])('the FEN %j is refused with the cause', (fen, cause) => {
  expect(() => solverFromFen(fen)).toThrow(cause);
  expect(codeOf(() => solverFromFen(fen))).toBe('invalid-fen');
});

test.each([
  [OPENING, {}, /white has 2 knights. Name the knight that moves: b1 \(white\) or g1 \(white\).$/],
  [`${QUEEN} b`, {}, /black has no knights/],
  [QUEEN, { knight: 'd5' }, /no knight on d5.* h8 \(white\)/],
  [QUEEN, { capture: 'a1' }, /no enemy piece on a1/],
  [OPENING, { knight: 'b1', capture: 'a2' }, /no enemy piece on a2/],
  [QUEEN, { safe: 'yes' }, /true or false/],
  [QUEEN, { trades: true }, /trades needs safe/],
  [QUEEN, { save: true }, /Unknown option/],
])('%s with %j is refused with the cause', (fen, options, cause) => {
  expect(() => solverFromFen(fen, options)).toThrow(cause);
  expect(codeOf(() => solverFromFen(fen, options))).toBe('invalid-option');
});

test('a damaged FEN gives a solver or a refusal', () => {
  const patch = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'pnkNKQ0189/_ w-'), maxLength: 2 }),
    fc.string({ unit: 'binary' }),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(45), fc.nat(2), patch, (at, cut, text) => {
      const fen = [...'r3k3/8/8/3q4/8/8/PP6/4K2N w q - 0 1'].toSpliced(at, cut, text).join('');
      outcomes.add(codeOf(() => solverFromFen(fen, { safe: true }).distance('h1', 'b4')));
    }),
    { numRuns: 2000 },
  );
  expect(outcomes).toEqual(new Set([undefined, 'invalid-fen', 'invalid-option']));
});

describe('the command', () => {
  test('takes FROM for the knight and an enemy TO for a capture, row by row in a batch', () => {
    const { stdout, stderr, status } = knightpath(`batch --fen ${OPENING}`, { input: 'b1 c7\ng8 f6\nb1 g1\ne2 e4\n' });
    expect([stdout, status]).toEqual(['3\n1\n-1\n', 2]);
    expect(stderr).toMatch(/line 4: There is no knight on e2/);
    expect(knightpath(`batch --fen ${QUEEN} --safe`, { input: 'g6\ng8\nd5\n' }).stdout).toBe('1\n-1\n3\n');
  });

  test('checks routes and programs from the knight', () => {
    expect(knightpath(`check-route h8 g6 f4 d5 --fen ${QUEEN} --safe`).stdout).toMatch(/^legal and shortest/);
    const options = ['--fen', QUEEN, '--safe'];
    const { stdout } = knightpath([
      'check-program',
      '--names',
      ...options,
      '--',
      process.execPath,
      'dist/cli/main.js',
      'batch',
      ...options,
    ]);
    expect(stdout).toMatch(/^Right on these 64 questions/);
  });

  test('tells a pin from a check that the knight has no part in', () => {
    expect(knightpath('distance f6 --fen 4r3/8/8/8/4N3/8/8/4K3')).toEqual({
      status: 0,
      stdout: '1\n',
      stderr: expect.stringMatching(/knight on e4 is pinned to its king by the black rook on e8/),
    });
    expect(knightpath('distance f6 --fen 8/8/8/8/4N3/8/8/r3K3').stderr).toMatch(/^.*white is in check.*\n$/);
  });

  test('visits several captures, but not where one would change what is safe', () => {
    expect(knightpath('visit a1 c2 e3 --fen 8/8/8/8/8/4p3/2p5/N7').stdout).toMatch(/^2 moves\na1 c2 e3\n/);
    expect(knightpath('visit a1 c2 e3 --fen 8/8/8/8/8/4p3/2p5/N7 --safe')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/changes which squares are safe/),
    });
  });

  test.each([
    [`distance b1 c7 --fen ${OPENING} --safe`, 1, /c7 is defended/],
    [`distance b1 d2 --fen ${OPENING}`, 1, /d2 holds a white pawn/],
    [`distance b1 g1 --fen ${OPENING}`, 1, /g1 holds a white knight, and a side cannot capture its own/],
    [`distance h8 a1 --fen ${QUEEN} w - - 0 1`, 2, /Put it in quotes/],
    [`distance e4 --fen ${OPENING}`, 2, /Name the knight/],
  ])('%s exits %d and says why', (args, status, cause) => {
    expect(knightpath(args)).toMatchObject({ status, stderr: expect.stringMatching(cause) });
  });
});
