import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createSolver } from '../../src/index.js';
import { anyPiece, layout, squareWithin } from '../support/arbitraries.js';
import { codeOf } from '../support/errors.js';
import { search, squaresOf } from '../support/oracle.js';

const end = squareWithin(0, 11);

describe('field', () => {
  test('matches the search over any window, though routes leave it', () => {
    const board = fc.constantFrom('infinite', 'half-plane', 'quadrant', [12, 12], [1e9, 12]);
    const blocked = fc.oneof(fc.constant([]), layout);
    const maxMoves = fc.option(fc.nat(9), { nil: undefined, freq: 2 });
    let asked = 0;
    let refused = 0;
    fc.assert(
      fc.property(
        anyPiece,
        board,
        blocked,
        end,
        squareWithin(-4, 10),
        squareWithin(1, 12),
        maxMoves,
        (piece, board, blocked, from, corner, [width, height], maxMoves) => {
          const reached = search({ board, piece, blocked }, from, {
            maxMoves,
            inside: (square) => square.every((value) => Math.abs(value - 8) < 36),
          });
          const expected = squaresOf([width, height]).map(
            ([x, y]) => reached.get(`${corner[0] + x},${corner[1] + y}`)?.moves ?? -1,
          );
          const solver = createSolver({ board, piece, blocked, maxVisited: 100_000 });
          const refusal = codeOf(() =>
            expect(solver.field(from, { window: { corner, width, height }, maxMoves })).toEqual({
              corner,
              width,
              height,
              moves: Int32Array.from(expected),
            }),
          );
          asked++;
          if (!refusal) return;
          // Only "there is no route" may be left open: not for the knight, and not where the search must end.
          refused++;
          expect([refusal, maxMoves, expected.includes(-1)]).toEqual(['limit-exceeded', undefined, true]);
          expect(String(piece)).not.toBe('1,2');
          expect(board).not.toEqual([12, 12]);
        },
      ),
    );
    expect(refused / asked).toBeLessThan(0.01);
  });

  test('far from the start, agrees with distance', () => {
    const blocked = squaresOf([9, 9])
      .filter(([x, y]) => (x * 7 + y * y) % 3 === 0)
      .map(([x, y]) => [1e9 + x, y]);
    for (const options of [{}, { blocked }, { piece: 'camel' }, { piece: 'zebra', blocked }]) {
      const solver = createSolver(options);
      const { moves } = solver.field([0, 0], { window: { corner: [1e9 - 2, -2], width: 13, height: 13 } });
      expect([...moves]).toEqual(
        squaresOf([13, 13]).map(([x, y]) => solver.distance([0, 0], [1e9 - 2 + x, y - 2]) ?? -1),
      );
    }
  });

  test('among obstacles, covers all that is in reach of a large maxMoves', () => {
    const { moves } = createSolver({ blocked: [[1, 1]] }).field([0, 0], { maxMoves: 1030 });
    let reached = 0;
    for (let at = 0; at < moves.length; at++) if (moves[at] >= 0) reached++;
    expect(reached).toBe(14 * 1030 ** 2 - 6 * 1030 + 5 - 1);
  });

  test('within maxMoves of an unbounded board, covers all that is in reach', () => {
    const { corner, moves } = createSolver().field([10n ** 30n, 0n], { maxMoves: 3 });
    expect([corner, moves.filter((entry) => entry >= 0).length]).toEqual([[10n ** 30n - 6n, -6n], 109]);
  });

  test.each([
    [{}, 'invalid-option'],
    [{ maxMoves: 1e9 }, 'limit-exceeded'],
    [{ window: { corner: [1e12, 0], width: 2, height: 2 } }, 'limit-exceeded'],
    [{ window: { corner: [0, 0], width: 0, height: 2 } }, 'invalid-option'],
    [{ radius: 3 }, 'invalid-option'],
  ])('refuses %j as %s', (options, code) => expect(codeOf(() => createSolver().field([0, 0], options))).toBe(code));
});
