// With nothing in its way, the squares within k moves of a knight fill an octagon (OEIS A018836).
import { clip } from '../../model/board.js';
import { areaOf, boxAround } from '../../model/box.js';
import { Declined, defineMethod } from '../method.js';

/** The counts for 0 to 3 moves, when the octagon still has holes. From 4 moves on, the count is a quadratic. */
const FIRST_COUNTS = [1n, 9n, 41n, 109n];

export const knightOctagon = defineMethod({
  name: "Knight's octagon",
  needs: ['knightMoves'],
  answers: ['countWithin'],
  prepare: ({ board, obstacles }) => ({
    countWithin({ from, moves }) {
      const inReach = boxAround([from], 2n * moves);
      const meetsEdge = areaOf(clip(board, inReach)) < areaOf(inReach);
      if (meetsEdge) return new Declined();
      const [obstacle] = obstacles?.within(inReach) ?? [];
      if (obstacle) return new Declined();
      return moves < FIRST_COUNTS.length ? FIRST_COUNTS[Number(moves)] : 14n * moves * moves - 6n * moves + 5n;
    },
  }),
});
