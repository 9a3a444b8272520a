import type { Box } from '../../model/box.js';
import { clamped, offsetOf, type Point } from '../../model/square.js';
import { toEntry } from '../../search/entries.js';
import { Declined, defineMethod, type Method } from '../method.js';
import { numberBounds } from './knight-numbers.js';
import { knightInBigints, knightInSafeIntegers } from './knight-shortcuts.js';
import { openKnight, type OpenKnight } from './knight.js';
import { numberDistance } from './plane.js';

export const knightFormula: Method = /* @__PURE__ */ formulaWith(knightInSafeIntegers);

/** On 8x8, `numberBounds` covers every square. Leaving out the path for other numbers keeps a bundle small. */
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
          // From 3x4 up the knight reaches every square, in fewer moves than the two sides have squares.
          const [width, height] = rectangle;
          const reachesAll = width + height >= 7n && moves >= width + height;
          return reachesAll ? width * height : new Declined();
        },
      };
    },
  });
}

/** On an open board at least 3 thick, only squares within 3 of the start can differ from the infinite board. */
function knightField(knight: OpenKnight, from: Point, box: Box, maxMoves: number): Int32Array {
  const width = Number(box.width);
  const height = Number(box.height);
  const [left, bottom] = offsetOf(from, box.corner).map(clamped);
  const moves = new Int32Array(width * height);
  for (let y = 0, dy = bottom; y < height; y++, dy++) {
    for (let x = 0, dx = left; x < width; x++, dx++) {
      const isNear = Math.abs(dy) <= 3 && Math.abs(dx) <= 3;
      const distance = isNear
        ? knight.distance(from, [from[0] + BigInt(dx), from[1] + BigInt(dy)])
        : numberDistance(dx, dy);
      moves[y * width + x] = toEntry(distance, maxMoves);
    }
  }
  return moves;
}
