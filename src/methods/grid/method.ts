import type { Box } from '../../model/box.js';
import type { Point } from '../../model/square.js';
import { copyBox } from '../entries.js';
import type { Method } from '../method.js';
import { Grid } from './grid.js';

export const gridSearch: Method<'leaps' | 'grid'> = {
  name: 'Grid search',
  needs: ['leaps', 'grid'],
  prepare({ obstacles, maxVisited, traits }) {
    const [{ steps, reach }, [width, height]] = [traits.leaps, traits.grid];
    const grid = new Grid(width, height, steps, obstacles?.mask, maxVisited);
    const whole: Box = { corner: [0n, 0n], width: BigInt(width), height: BigInt(height) };
    const inNumbers = ([x, y]: Point): [number, number] => [Number(x), Number(y)];
    return {
      distance(from, to) {
        const moves = grid.distance(...inNumbers(from), ...inNumbers(to));
        return moves === undefined ? 'unreachable' : BigInt(moves);
      },
      route: (from, to) => grid.runs(...inNumbers(from), ...inNumbers(to)) ?? 'unreachable',
      field: (from, box, maxMoves) => copyBox(grid.flood(...inNumbers(from), maxMoves), whole, box),
      flood(from, maxMoves) {
        // A few moves on a large board do not pay for an entry for each of its squares.
        if (width * height > 128 * (Number(maxMoves) * reach) ** 2) return 'declined';
        const [x, y] = inNumbers(from);
        const moves = grid.flood(x, y, Math.min(Number(maxMoves), width * height));
        return {
          movesAt: (dx, dy) =>
            x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height ? moves[(y + dy) * width + x + dx] : -1,
          size: () => moves.reduce((size, entry) => (entry < 0 ? size : size + 1), 0),
        };
      },
    };
  },
};
