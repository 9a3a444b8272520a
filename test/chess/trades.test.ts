import { Chess, SQUARES } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solverFromFen } from '../../src/chess/index.js';
import { knightpath } from '../support/cli.js';

const SVESHNIKOV = 'r1bqkb1r/5ppp/p1np1n2/1p2p1B1/4P3/N1N5/PPP2PPP/R2QKB1R_w_KQkq_-_0_9';
const PINNED_PAWN = '4r1k1/pp3ppp/5n2/8/4P3/2N5/PP3PPP/4K2R_w_K_-_0_20';

test.each([
  ['a knight for a knight', SVESHNIKOV, 'c3', 'd5', true],
  ['a pawn takes, defended or not', '8/8/4p3/8/4P3/2N5/8/8', 'c3', 'd5', false],
  ['a rook would be lost for it', '3r4/8/8/8/8/2N5/8/3R4', 'c3', 'd5', true],
  ['a second rook behind the first', '3r4/3r4/8/8/8/2N5/8/3R4', 'c3', 'd5', false],
  ['a defender behind the attacker', '3R4/3r4/8/8/8/2N5/8/8', 'c3', 'd5', true],
  ['a defender behind the knight, off the line', '3r4/8/8/8/8/2N5/8/2R5', 'c3', 'd5', false],
  ['a king cannot take a defended knight', '8/8/3k4/8/4P3/2N5/8/8', 'c3', 'd5', true],
  ['a king takes back', '3r4/8/8/8/3K4/2N5/8/8', 'c3', 'd5', true],
  ['a king cannot take back a defended rook', '3r4/8/4k3/8/2K5/2N5/8/8', 'c3', 'd5', false],
  ['nor one with a rook behind it', '3r4/3r4/8/8/3K4/2N5/8/8', 'c3', 'd5', false],
  ['it takes a defended bishop', '8/8/4p3/3b4/8/2N5/8/8', 'c3', 'd5', true, 'd5'],
  ['it takes a defended pawn', '8/8/4p3/3p4/8/2N5/8/8', 'c3', 'd5', false, 'd5'],
  ['it takes a rook, and the pawn promotes', '8/8/8/8/8/2N5/4p3/3r4', 'c3', 'd1', false, 'd1'],
  ['a pinned pawn does not take', '4k3/8/4p3/8/8/2N5/8/4R3', 'c3', 'd5', true],
  ['a pinned pawn does not defend', PINNED_PAWN, 'c3', 'd5', false],
  ['nor does a black one', '4k2r/pp3ppp/2n5/4p3/8/5N2/PP3PPP/4R1K1_b', 'c6', 'd4', false],
  ['a pinned rook takes along its pin', '3k4/3r4/8/8/8/2N5/8/3Q4', 'c3', 'd5', true],
  ['a pinned bishop takes along its pin', '6k1/5b2/8/8/8/2N5/Q7/8', 'c3', 'd5', true],
  ['a pinned pawn still keeps a king off', '4k3/8/4p3/8/2K5/2N5/8/3rR3', 'c3', 'd5', false],
  ['a capture that uncovers a check is not taken back', '5r2/8/5n2/8/4P3/2N5/8/5K2', 'c3', 'd5', false],
  ['a capture that checks is taken back', '8/8/5n2/8/4P3/2N1K3/8/8', 'c3', 'd5', true],
  ['a knight that uncovers a check is not taken', '2k5/8/4p3/8/8/2N5/8/2R5', 'c3', 'd5', true],
  ['a pawn on its last rank defends nothing', '2P1P2r/8/2N5/8/8/8/8/3r4', 'c6', 'd8', false],
  ['a knight on the en passant square wins no pawn', '8/5p2/8/3Pp3/5N2/8/8/8_w_-_e6', 'f4', 'e6', false],
])('%s', (_, fen, knight, to, isAllowed, capture = undefined) => {
  expect(solverFromFen(fen, { knight, capture, safe: true }).distance(knight, to)).toBeUndefined();
  const moves = solverFromFen(fen, { knight, capture, safe: true, trades: true }).distance(knight, to);
  expect(moves).toBe(isAllowed ? 1 : undefined);
});

const VALUES = { p: 1, n: 3, b: 3, r: 5, q: 9 };

/** The most that the side to move wins on a square, by playing out every legal capture with every promotion. */
function bestGain(chess, square) {
  const captures = chess
    .attackers(square)
    .flatMap((from) => chess.moves({ square: from, verbose: true }))
    .filter(({ to }) => to === square);
  const gains = captures.map(({ captured, promotion = 'p', after }) => {
    const reply = bestGain(new Chess(after, { skipValidation: true }), square);
    return VALUES[captured] + VALUES[promotion] - VALUES.p - reply;
  });
  return Math.max(0, ...gains);
}

/** Compares every empty square and every capture. */
function expectAsPlayedOut(placement, knight) {
  const { color } = new Chess(`${placement} w`, { skipValidation: true }).get(knight);
  for (const square of SQUARES) {
    const chess = new Chess(`${placement} ${color === 'w' ? 'b' : 'w'}`, { skipValidation: true });
    const taken = chess.get(square);
    if (taken?.color === color || taken?.type === 'k') continue;
    chess.put(chess.remove(knight), square);
    const isAllowed = bestGain(chess, square) <= (taken ? VALUES[taken.type] : 0);
    const solver = solverFromFen(placement, { knight, capture: taken && square, safe: true, trades: true });
    expect(solver.distance(square, square) === 0, `${placement} ${knight} ${square}`).toBe(isAllowed);
  }
}

test.each([
  ['with both kings', 'Kk'],
  ['with one king', 'k'],
  ['without kings', ''],
])('trades allow just the squares that the legal moves of chess.js do, %s', (_, kings) => {
  const places = fc.shuffledSubarray(SQUARES, { minLength: 20, maxLength: 20 });
  const others = fc.shuffledSubarray([...'QqRRrrBBbbNnPPppp'], { minLength: 8 });
  fc.assert(
    fc.property(places, fc.constantFrom('N', 'n'), others, (at, own, rest) => {
      const letters = [own, ...kings, ...rest];
      const cells = SQUARES.map((square) => letters[at.indexOf(square)] ?? '.').join('');
      // chess.js cannot move in a position with a pawn on its last rank.
      const ranks = cells
        .match(/.{8}/g)
        .join('/')
        .replace(/(?<=^.{0,7})P|p(?=.{0,7}$)/g, '.');
      expectAsPlayedOut(
        ranks.replace(/\.+/g, (gap) => gap.length),
        at[0],
      );
    }),
    { numRuns: kings.length === 2 ? 20 : 5 },
  );
});

test('an exchange among 62 pieces ends, and the same way with the colours swapped', () => {
  // Too many orders of captures for the search above: a hill climb on the work of the exchange found this position.
  const fen = 'NqnqQnnQ/qnNqQQQQ/qqNQnqqN/qnqQqQQQ/qQQ1qQqq/qqQQQqQQ/nQqQNqqn/qnqqQQqq';
  const swapped = fen.replace(/[nq]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
  const answerIn = (position) =>
    solverFromFen(position, { knight: 'a8', safe: true, trades: true }).distance('d4', 'd4');
  expect(answerIn(swapped)).toBe(answerIn(fen));
});

test('the command says why a square is kept off, and what trades promise', () => {
  const lost = knightpath(`distance c3 d5 --fen ${PINNED_PAWN} --safe --trades`);
  expect(lost).toMatchObject({ status: 1, stderr: expect.stringMatching(/d5 would lose material/) });
  const { stdout, stderr } = knightpath(`route c3 d5 --fen ${SVESHNIKOV} --safe --trades`);
  expect(stdout).toMatch(/^1 move\n[^]*\nx loses material\n$/);
  expect(stderr).toMatch(/loses no material/);
});

test('the command warns where a check spares the knight for one move only', () => {
  const question = 'distance c3 d5 --fen 2k5/8/4p3/8/8/2N5/8/2R5 --safe';
  expect(knightpath(`${question} --trades`).stderr).toMatch(/black is in check from the white rook on c1/);
  expect(knightpath(question).stderr).not.toMatch(/in check/);
});
