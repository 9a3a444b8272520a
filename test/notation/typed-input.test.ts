import { expect, test } from 'vitest';
import { readFen } from '../../src/chess/fen.js';
import { solverFromFen } from '../../src/chess/index.js';
import { parseBoard } from '../../src/notation/board.js';
import { parseInteger } from '../../src/notation/integer.js';
import { readLink } from '../../src/notation/link.js';

test.each([
  ['10^18', 10n ** 18n],
  ['10**18', 10n ** 18n],
  ['2^31-1', 2_147_483_647n],
  ['1e9+7', 1_000_000_007n],
  ['2*10^9', 2_000_000_000n],
  ['-2^2', -4n],
  ['−2^3+1', -7n],
  ['10^10000-1', 10n ** 10_000n - 1n],
])('%s is a number', (text, value) => {
  expect(parseInteger(text)).toBe(value);
});

test.each(['3-1', '2^-1', '2^3^2', '2^', '2*3', '1.5^2', '1e9+7+1'])('%s is not', (text) => {
  expect(() => parseInteger(text)).toThrow(/not a whole number/);
});

test.each(['10^10000', '9^99999999999', '1e99999+1'])('%s has too many digits', (text) => {
  expect(() => parseInteger(text)).toThrow(/limit of 10000 digits/);
});

test('one number is a square board', () => {
  expect(['8', '10^3', '10^3x2'].map(parseBoard).map(String)).toEqual(['8,8', '1000,1000', '1000,2']);
  expect(() => parseBoard('0')).toThrow(/not a board/);
});

test('links take braces, powers and one side', () => {
  expect(readLink('v=1&from={1,2}&to=10^18,2**3&board=10^19')).toMatchObject({
    from: [1n, 2n],
    to: [10n ** 18n, 8n],
    board: [10n ** 19n, 10n ** 19n],
  });
  expect(() => readLink('v=1&to=9^9999,0')).toThrow(/up to 1e100/);
});

test('Nc3 is c3 only where no file has two letters', () => {
  expect(readLink('v=1&from=Nc3&to=Nxe4&block=Nb1')).toMatchObject({
    from: [2n, 2n],
    to: [4n, 3n],
    blocked: [[1n, 0n]],
  });
  expect(readLink('v=1&from=n3&board=26').from).toEqual([13n, 2n]);
  for (const board of ['400x8', 'infinite', 'quadrant']) {
    expect(readLink(`v=1&from=Nc3&board=${board}`).from).toEqual([366n, 2n]);
  }
  for (const keys of ['from=Nc3&board=300', 'from=Nc9', 'from=Bc3']) {
    expect(() => readLink(`v=1&${keys}`)).toThrow(/is off/);
  }
});

const PLACEMENT = '4k3/8/8/8/8/8/8/r3K1N1';
const FEN = `${PLACEMENT} b - - 0 1`;

test.each([
  `${PLACEMENT} b KQkq - bm Nf3; id "one";`,
  `${PLACEMENT} b - - bm Nf3`,
  `${FEN} ;D1 20 ;D2 400`,
  `${PLACEMENT} b HAha - 0 1`,
  `[FEN "${FEN}"]`,
  `[SetUp "1"]\r\n[FEN "${FEN}"]\r\n\r\n*`,
  `position fen ${FEN}`,
  encodeURIComponent(FEN),
  `https://lichess.org/editor/${FEN.replaceAll(' ', '_')}?color=white`,
  `lichess.org/analysis/standard/${encodeURI(FEN)}#0`,
  `https://www.chess.com/analysis?${new URLSearchParams({ tab: 'analysis', fen: FEN, flip: 'true' })}`,
  encodeURIComponent(`https://lichess.org/analysis/${FEN}`),
])('%j is a position, in a link too', (copied) => {
  expect(readFen(copied)).toMatchObject({ placement: PLACEMENT, turn: 'black' });
  expect(readLink(`v=1&from=g1&fen=${encodeURIComponent(copied)}`).fen).toMatch(
    new RegExp(`^${PLACEMENT} b \\S+ -( 0 1)?$`),
  );
});

test('startpos is the opening position', () => {
  expect(solverFromFen('startpos', { knight: 'g1' }).distance('g1', 'e5')).toBe(2);
});

test.each([
  ['https://lichess.org/abcdefgh', /holds no FEN/],
  [`[FEN "${FEN}"] 1... Kd7`, /no moves/],
  [`${PLACEMENT} w - - id "a";\n${PLACEMENT} b - - id "b";`, /several positions/],
  [`${FEN} moves e8d7`, /six fields/],
  ['startpos moves e2e4', /not a FEN/],
])('%j is not one position', (copied, cause) => {
  expect(() => readFen(copied)).toThrow(cause);
});
