// The answers that follow from the distances to all the squares of a grid.
import type { Box } from '../../model/box.js';
import type { Point } from '../../model/square.js';
import { copyBox, countReached } from '../../search/entries.js';
import { Declined, type Answers } from '../method.js';

/** `fill` gives the moves from the nearest start to each square, indexed y * width + x. */
export function answersByField(
  [width, height]: readonly [number, number],
  fill: (starts: readonly Point[], maxMoves: number) => Int32Array | Declined,
): Answers<'field' | 'flood'> {
  const whole: Box = { corner: [0n, 0n], width: BigInt(width), height: BigInt(height) };
  return {
    field({ starts, box, maxMoves }) {
      const moves = fill(starts, maxMoves);
      return moves instanceof Declined ? moves : copyBox(moves, whole, box);
    },
    flood({ from, maxMoves }) {
      const moves = fill([from], Math.min(Number(maxMoves), width * height));
      if (moves instanceof Declined) return moves;
      const [startX, startY] = from.map(Number);
      return {
        movesAt(dx, dy) {
          const x = startX + dx;
          const y = startY + dy;
          const isOnGrid = x >= 0 && x < width && y >= 0 && y < height;
          return isOnGrid ? moves[y * width + x] : -1;
        },
        size: () => countReached(moves),
      };
    },
  };
}
