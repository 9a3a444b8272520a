import fc from 'fast-check';
import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { parsePiece } from '../../src/notation/piece.js';
import { squareWithin } from '../support/arbitraries.js';
import { knightpath } from '../support/cli.js';
import { codeOf } from '../support/errors.js';
import { freeIn, movesIn } from '../support/oracle.js';
import { checksOf, sorted } from '../support/solver-checks.js';

/** The moves from the middle of a board of 7x7, as offsets. */
function movesOf(betza) {
  const landings = createSolver({ board: [7, 7], piece: { betza } }).movesFrom([3, 3]);
  return sorted(landings.map(([x, y]) => [x - 3, y - 3]));
}

test.each([
  ['the pawn', 'fmWfcF', '0,1'],
  ['the lance', 'fR', '0,1 0,2 0,3'],
  ['the shogi knight', 'fN', '-1,2 1,2'],
  ['the silver general', 'FfW', '-1,-1 1,-1 -1,1 0,1 1,1'],
  ['the gold general', 'WfF', '0,-1 -1,0 1,0 -1,1 0,1 1,1'],
  ['the xiangqi soldier', 'fsW', '-1,0 1,0 0,1'],
  ['the wide forward leaps', 'fsN', '-2,1 2,1'],
  ['the forward half', 'fhN', '-2,1 -1,2 1,2 2,1'],
  ['the right-handed leaps', 'hrN', '1,2 2,-1 -1,-2 -2,1'],
  ['a leap mainly to the right', 'frN', '2,1'],
  ['a leap mainly forward', 'rfN', '1,2'],
  ['one diagonal', 'lfrbB2', '-1,1 -2,2 1,-1 2,-2'],
  ['a range of 0', 'lW0', '-1,0 -2,0 -3,0'],
  ['both modes', 'cmvW', '0,1 0,-1'],
])('%s is %s', (_, betza, moves) => expect(movesOf(betza)).toEqual(moves.split(' ').sort()));

const PAIRS = 'ff bb ll rr vv ss fl fr fs bl br bs lf lb lv rf rb rv fh bh lh rh'.split(' ');
const DIRECTIONS = ['', ...'fblrvs', ...PAIRS];
const ATOMS = [...'WFDNAHCLZJGKRBQ'];

test('each direction of each atom, alone or after a pair, picks the steps that the oracle does', () => {
  for (const atom of ATOMS) {
    const handed = 'NCLZJ'.includes(atom) ? ['hr', 'hl'] : [];
    for (const first of ['', ...PAIRS, ...handed]) {
      for (const second of [...DIRECTIONS, ...handed]) {
        const betza = first + second + atom;
        const landings = movesIn({ board: [7, 7], piece: { betza } })([3, 3]);
        assert.deepEqual(movesOf(betza), sorted(landings.map(([x, y]) => [x - 3, y - 3])), betza);
      }
    }
  }
});

test('a solver follows any string of parts, typed or given', () => {
  const partIn = (...modes) =>
    fc
      .tuple(
        fc.shuffledSubarray(['n', 'mode', 'direction'], { minLength: 1 }),
        fc.constantFrom(...DIRECTIONS),
        fc.constantFrom(...modes),
        fc.constantFrom(...ATOMS, 'WW', 'NN'),
        fc.constantFrom('', '', '0', '2'),
      )
      .map(([order, direction, mode, atom, range]) => {
        const modifiers = order.map((kind) => ({ n: 'n', mode, direction })[kind]);
        return modifiers.join('') + atom + range;
      });
  const betza = fc.tuple(partIn('', 'm', 'mc'), fc.array(partIn('', 'm', 'c'), { maxLength: 3 }));
  const square = squareWithin(0, 5);
  fc.assert(
    fc.property(betza, fc.array(square, { maxLength: 6 }), square, square, (parts, blocked, from, to) => {
      const text = parts.flat().join('');
      const setting = { board: [7, 6], piece: { betza: text }, blocked };
      fc.pre(freeIn(setting)(from));
      const solver = createSolver({ ...setting, piece: parsePiece(text) });
      for (const check of checksOf(solver, setting, from, to, Infinity)) check();
    }),
    { numRuns: 150 },
  );
});

test.each([
  ['mRcpR', '"p"'],
  ['gQ', '"g"'],
  ['jD', '"j"'],
  ['fmWifmnD', '"i"'],
  ['fmWfceF', '"e"'],
  ['oR', '"o"'],
  ['mafsW', '"a"'],
  ['t[FR]', '"t"'],
  ['f(WF)', '"("'],
  ['W[F]', '"["'],
  ['xW', '"x"'],
  ['fX', '"X"'],
  ['2N', '"2"'],
  ['f2W', '"2"'],
  ['R-1', '"-"'],
  ['Kn', '"n"'],
  ['Wff', '"ff"'],
  ['nnN', '"n"'],
  ['hN', '"h"'],
  ['hfN', '"hf"'],
  ['vhN', '"vh"'],
  ['hrW', '"hr"'],
  ['sfN', '"sf"'],
  ['vsF', '"vs"'],
  ['KcsfN', '"sf"'],
  ['cWfcF', 'captures'],
  ['R99999999999999999', 'range'],
])('%s is refused, and the message names %s', (betza, named) => {
  for (const read of [() => createSolver({ piece: { betza } }), () => parsePiece(betza)]) {
    expect(codeOf(read)).toBe('invalid-option');
    expect(read).toThrow(named);
  }
});

test('an empty string is refused', () => expect(codeOf(() => movesOf(''))).toBe('invalid-option'));

test.each(['Rok', 'Fers', 'Dark Knight', 'fw'])('%s is taken for a name, and answered with the names', (text) =>
  expect(() => parsePiece(text)).toThrow('camel'),
);

test.each([
  ['distance e2 e8 --piece fmWfcF', '6\n'],
  ['distance a1 h1 --piece W0', '1\n'],
  ['distance b1 b5 --piece fN', '2\n'],
])('knightpath %s', (args, output) => expect(knightpath(args).stdout).toBe(output));
