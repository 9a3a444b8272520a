import { expect, test } from 'vitest';
import { readFen } from '../../src/chess/fen.js';
import { fenOfGame, fenOfPasted, parseAfter } from '../../src/chess/game.js';
import { knightpath, tempFile } from '../support/cli.js';
import { codeOf } from '../support/errors.js';

const MOVES = '1. e4 c5 2. Nf3 Nc6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 e5 6. Ndb5 d6 7. Bg5 a6 8. Na3 b5';
const END = 'r1bqkb1r/5ppp/p1np1n2/1p2p1B1/4P3/N1N5/PPP2PPP/R2QKB1R w KQkq - 0 9';
const EXPORTED = String.raw`[Event "The \"long\" one [1-0]; \\"]
[White "Müller, J"]
[Time_Control2 "180+0"]
[Variant "Standard"]
[Result "1/2-1/2"]

% 1. d4
{ Before the game } 1. e4 { [%eval 0.3] } { [%clk 0:03:00] } 1... c5 $1 2. Nf3!? (2. c3 {Solid; 1-0 (really} d5
(2... Nf6)) {The main line} $14 2... Nc6 3. d4 cxd4 4. Nxd4 Nf6 ; or 4... e6 {
5. Nc3 e5 6. Ndb5 d6 7. Bg5 a6 8. Na3 b5 1/2-1/2 {Agreed}
`;
const LATE = '[SetUp "1"]\n[FEN "4k3/1P6/8/8/8/8/8/4K1N1 b - - 0 40"]\n\n40... Kd7 41. b8=N+ Kc7 *';

test.each([
  ['an export', EXPORTED],
  ['CRLF', EXPORTED.replaceAll('\n', '\r\n')],
  ['CR', EXPORTED.replaceAll('\n', '\r')],
  ['bare moves', MOVES],
  ['no spaces after numbers', MOVES.replaceAll('. ', '.')],
  ['no numbers', MOVES.replace(/\d\. /g, '')],
  ['one line', `[Event "x"] [Site "y"] ${MOVES} {[%clk 0:01:00]} 0-1`],
  ['typeset signs', `${MOVES.replace('c5', '1… c5').replaceAll(' ', '\u00a0')} ½–½`],
  ...['1-0', '0-1', '*'].map((result) => [result, `[Result "1-0"]\n${MOVES} ${result}`]),
])('a game is read with %s', (_, pgn) => {
  expect(fenOfPasted(pgn)).toBe(END);
});

test.each([
  [MOVES, '1w', 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'],
  [EXPORTED, '2B', 'r1bqkbnr/pp1ppppp/2n5/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3'],
  [MOVES, '8b', END],
  [LATE, '40w', '4k3/1P6/8/8/8/8/8/4K1N1 b - - 0 40'],
  [LATE, '41w', '1N6/3k4/8/8/8/8/8/4K1N1 b - - 0 41'],
  [LATE.replace('0 40', '0 1'), '41w', '1N6/3k4/8/8/8/8/8/4K1N1 b - - 0 41'],
])('case %# stops after the move that is named', (pgn, after, fen) => {
  expect(fenOfGame(pgn, parseAfter(after))).toBe(fen);
});

test.each([
  ['[Event "Aborted"]\n\n*', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'],
  ['[FEN "7N/8/8/3q4/8/8/8/8"]', '7N/8/8/3q4/8/8/8/8'],
  ['7N/8/8/3q4/8/8/8/8_w', '7N/8/8/3q4/8/8/8/8 w'],
  ['[FEN "4k3/8/8/3pP3/8/8/8/4K1N1 w - d6"] 1. exd6 e.p.', '4k3/8/3P4/8/8/8/8/4K1N1 b - - 0 1'],
  ['[FEN "r3k3/8/8/8/8/8/8/N3K2R w Ha -"] 1. 0-0 O-O-O', '2kr4/8/8/8/8/8/8/N4RK1 w - - 2 2'],
  ['[Variant "Chess960"] [FEN "1k5r/8/8/8/8/8/8/NK5R w Kk -"] 1. Nb3', '1k5r/8/8/8/8/1N6/8/1K5R b - - 1 1'],
])('%j gives its position', (pasted, fen) => {
  expect(fenOfPasted(pasted)).toBe(fen);
});

test.each([
  ['1. e4 e5 2. Ke3', /"Ke3", white's move 2/],
  ['1. d4 d5 2. c4 Nf6 3. Nc3 Nd7', /"Nd7", black's move 3/],
  ['[Variant "Chess960"] [FEN "1k5r/8/8/8/8/8/8/NK5R w Kk -"] 1. O-O', /"O-O", white's move 1.*Chess960/],
  [EXPORTED.repeat(3), /3 games/],
  ['1. e4 1-0 1. d4', /2 games/],
  ['[Event "a"] 1. e4 [Event "b"] 1. d4', /2 games/],
  [`[FEN "${END}"] [FEN "${END}"]`, /two FEN tags/],
  ['', /no game/],
  ['15. Nf3 d5', /starts at move 15/],
  ['1. e4 {e5', /broken/],
  ['1. e4 (1. d4', /"\(1. d4"/],
  ['1. e4 e5 2.', /breaks off/],
  ['1. e4 ; best by test 1... e5', /one line/],
  [`1. e4 ${'(1. d4 '.repeat(14_000)}`, /nested/],
  ['[Variant "Atomic"] 1. e4', /"Atomic"/],
  ['[FEN "7N/8/8/3q4/8/8/8/8 w"] 1. Ng6', /king/],
  ['[FEN "4k3/4N3/8/8/8/8/8/4K3 b"] 1... Kxe7', /no knight .* black's move 1/],
])('case %# is refused with the cause', (pgn, cause) => {
  expect(() => fenOfGame(pgn)).toThrow(cause);
  expect(codeOf(() => fenOfGame(pgn))).toBe('invalid-input');
});

test('a game past the limit is refused', () => {
  expect(codeOf(() => fenOfGame('Nf3 Nf6 Ng1 Ng8 '.repeat(7000)))).toBe('limit-exceeded');
});

test.each([
  [MOVES, '9w', /ends with black's move 8/],
  [LATE, '39b', /starts with black's move 40/],
  ['[Event "x"] *', '1w', /no moves/],
  [MOVES, '8', /18w or 18b/],
  [MOVES, '0b', /18w or 18b/],
])('case %# has no such move', (pgn, after, cause) => {
  expect(() => fenOfGame(pgn, parseAfter(after))).toThrow(cause);
});

const IN_PATH = END.replaceAll(' ', '_');

test.each([
  `https://lichess.org/analysis/kingOfTheHill/${IN_PATH}`,
  `https://lichess.org/analysis/threeCheck/${IN_PATH}_+0+1`,
  `https://lichess.org/analysis/threeCheck/${IN_PATH.replace('_0', '_3+2_0')}`,
  `https://lichess.org/editor/${IN_PATH}?variant=chess960`,
  `https://www.chess.com/analysis?fen=${encodeURIComponent(END)}&moveList=&tab=analysis`,
])('%s holds a position', (address) => {
  expect(fenOfPasted(address)).toBe(END);
});

test.each([
  [`https://www.chess.com/analysis?fen=${encodeURIComponent(END)}&moveList=c3d5%20f6d5`, /holds moves/],
  ['https://www.chess.com/explorer?moveList=e4+e5&ply=2', /holds moves/],
  ['https://lichess.org/analysis/pgn/e4_e5', /holds moves/],
  [`https://lichess.org/analysis/atomic/${IN_PATH}`, /"atomic"/],
  [`https://lichess.org/analysis/crazyhouse/${IN_PATH.replace('_', '/Pp_')}`, /"crazyhouse"/],
  [`https://lichess.org/editor/${IN_PATH}?variant=antichess`, /"antichess"/],
  [`https://lichess.org/analysis/8/${IN_PATH}`, /9 ranks/],
])('%s is refused with the cause', (address, cause) => {
  expect(() => readFen(address)).toThrow(cause);
  expect(codeOf(() => readFen(address))).toBe('invalid-fen');
});

test.each([
  'route f6 e4 --safe --trades',
  'field c3 --captures',
  'check-route c3 d5',
  'explore c3 d5 --no-open',
  'batch --from c6',
])('%s answers for a game as for its last position', (question) => {
  const words = question.split(' ');
  const game = tempFile('game.pgn', Buffer.from(EXPORTED, 'latin1'));
  const expected = knightpath([...words, '--fen', END], { input: 'd4\n' });
  expect(expected.status).toBeLessThan(2);
  expect(knightpath([...words, '--pgn', game], { input: 'd4\n' })).toEqual(expected);
});

test('a game is read from standard input', () => {
  expect(knightpath('distance f3 d4 --pgn - --after 3b', { input: `\ufeff${EXPORTED}` }).stdout).toBe('1\n');
});

test.each([
  ['batch --pgn -', /only once/],
  ['check-route --pgn -', /only once/],
  ['c3 d5 --pgn - --fen startpos', /--pgn cannot be used with --fen/],
  ['c3 d5 --pgn - --piece king', /With --pgn/],
  ['c3 d5 --after 1w', /needs --pgn/],
])('%s is refused', (args, cause) => {
  expect(knightpath(args, { input: MOVES })).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});
