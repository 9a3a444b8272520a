// The knight's formula as a row of the table of methods. It answers on every board without obstacles.
import type { Box } from '../../model/box.js';
import { afterStep } from '../../model/run.js';
import { clamped, offsetOf, type Point } from '../../model/square.js';
import { toEntry } from '../../search/entries.js';
import { Declined, defineMethod, type Method } from '../method.js';
import { numberBounds } from './knight-numbers.js';
import { knightInBigints, knightInSafeIntegers } from './knight-shortcuts.js';
import { openKnight, type OpenKnight } from './knight.js';
import { numberDistance } from './plane.js';

export const knightFormula: Method = /* @__PURE__ */ formulaWith(knightInSafeIntegers);

/** On 8x8, `numberBounds` covers every square. Leaving out `knightInSafeIntegers` keeps `chessboard`'s bundle small. */
export const chessboardFormula: Method = /* @__PURE__ */ formulaWith(undefined);

function formulaWith(inSafeIntegers: typeof knightInSafeIntegers | undefined): Method {
  return defineMethod({
    name: "Knight's formula",
    needs: ['knightMoves', 'empty'],
    answers: ['distance', 'route', 'field', 'countWithin'],
    prepare({ board, traits: { rectangle } }) {
      const knight = openKnight(board);
      const isThin = rectangle?.some((side) => side <= 2n);
      return {
        numberBounds: numberBounds(board),
        inNumbers: inSafeIntegers?.(board),
        inBigints: knightInBigints(board, -1),
        distance: ({ from, to }) => knight.distance(from, to) ?? 'unreachable',
        route: ({ from, to }) => knight.runs(from, to) ?? 'unreachable',
        field({ starts, box, maxMoves }) {
          return isThin || starts.length > 1 ? new Declined() : knightField(knight, starts[0], box, maxMoves);
        },
        countWithin({ moves }) {
          if (!rectangle || isThin) return new Declined();
          // On every board from 3x4 up, the knight reaches all squares in fewer than width + height moves.
          const [width, height] = rectangle;
          const isAtLeast3x4 = width + height >= 7n;
          const reachesAll = isAtLeast3x4 && moves >= width + height;
          return reachesAll ? width * height : new Declined();
        },
      };
    },
  });
}

/**
 * On a board at least 3 thick, only a square within this many files and ranks of the start can have another distance
 * than on the infinite board. Exactness rests on it.
 */
const NEAR = 3;

/** Fills the box with the infinite board's distances, and then corrects the squares near the start. */
function knightField(knight: OpenKnight, from: Point, box: Box, maxMoves: number): Int32Array {
  const width = Number(box.width);
  const height = Number(box.height);
  const [left, bottom] = offsetOf(from, box.corner).map(clamped);
  const moves = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = moves.subarray(y * width, (y + 1) * width);
    fillRow(row, left, bottom + y, maxMoves);
  }
  for (let dy = Math.max(bottom, -NEAR); dy <= NEAR && dy < bottom + height; dy++) {
    for (let dx = Math.max(left, -NEAR); dx <= NEAR && dx < left + width; dx++) {
      const distance = knight.distance(from, afterStep(from, [dx, dy]));
      moves[(dy - bottom) * width + dx - left] = toEntry(distance, maxMoves);
    }
  }
  return moves;
}

/** Gives a row its distances on the infinite board. The row starts at (left, dy) from the knight. */
function fillRow(row: Int32Array, left: number, dy: number, maxMoves: number): void {
  for (let x = 0; x < row.length; x++) row[x] = toEntry(numberDistance(left + x, dy), maxMoves);
}
