// The methods that are arithmetic alone.
import { abs } from '../../math/bigint.js';
import { clip } from '../../model/board.js';
import { areaOf, boxAround, type Box } from '../../model/box.js';
import { clamped } from '../../model/moves.js';
import { offsetOf, type Point } from '../../model/square.js';
import { toEntry } from '../entries.js';
import { nearestPair } from '../general/nearest.js';
import type { Method } from '../method.js';
import { openKnight, type OpenKnight } from './knight.js';
import { numberBounds } from './knight-numbers.js';
import { leaperDistance, leaperOf, leaperRuns } from './leaper.js';
import { leaperInNumbers, LONGEST_NUMBER_LEAP, numberLeaper } from './leaper-numbers.js';
import { numberDistance } from './plane.js';

export const knightFormula: Method<'knight' | 'empty'> = {
  name: "Knight's formula",
  needs: ['knight', 'empty'],
  prepare({ board, traits: { grid } }, pathfinder) {
    const knight = openKnight(board);
    const sides = typeof board === 'string' ? undefined : board;
    const isThin = sides?.some((side) => side <= 2n);
    return {
      distance: (from, to) => knight.distance(from, to) ?? 'unreachable',
      numberBounds: numberBounds(board),
      route: (from, to) => knight.runs(from, to) ?? 'unreachable',
      // For long lists, one flood of a small board is quicker than a look at each pair.
      nearest: (starts, targets, budget) =>
        grid && 8 * starts.length * targets.length > grid[0] * grid[1]
          ? 'declined'
          : nearestPair(pathfinder, pathfinder, starts, targets, budget),
      field: ([from, other], box, maxMoves) =>
        isThin || other ? 'declined' : knightField(knight, from, box, maxMoves),
      // From 3x4 up the knight reaches every square, in fewer moves than the two sides have squares.
      countWithin: (_, moves) =>
        sides && !isThin && sides[0] + sides[1] >= 7n && moves >= sides[0] + sides[1]
          ? sides[0] * sides[1]
          : 'declined',
    };
  },
};

/** On an open board at least 3 thick, only squares within 3 of the start can differ from the infinite board. */
function knightField(knight: OpenKnight, from: Point, box: Box, maxMoves: number): Int32Array {
  const [width, height] = [Number(box.width), Number(box.height)];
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

/** The knight's octagon has holes until it has made four moves. */
const FIRST_COUNTS = [1n, 9n, 41n, 109n];

export const knightOctagon: Method<'knight'> = {
  name: "Knight's octagon",
  needs: ['knight'],
  prepare: ({ board, obstacles }) => ({
    countWithin([x, y], moves) {
      const box = boxAround([[x, y]], 2n * moves);
      const isInReach = (point: Point): boolean => abs(point[0] - x) <= 2n * moves && abs(point[1] - y) <= 2n * moves;
      if (areaOf(clip(board, box)) < areaOf(box) || obstacles?.mask || obstacles?.list().some(isInReach)) {
        return 'declined';
      }
      return moves < FIRST_COUNTS.length ? FIRST_COUNTS[Number(moves)] : 14n * moves * moves - 6n * moves + 5n;
    },
  }),
};

export const leaperFormula: Method<'leaper' | 'empty' | 'infinite'> = {
  name: "Leaper's formula",
  needs: ['leaper', 'empty', 'infinite'],
  prepare({ traits }) {
    const leaper = leaperOf(traits.leaper);
    const twin = traits.leaper[1] <= LONGEST_NUMBER_LEAP ? numberLeaper(leaper) : undefined;
    return {
      distance: (from, to) => leaperDistance(leaper, ...offsetOf(from, to)) ?? 'unreachable',
      inNumbers: twin && ((x1, y1, x2, y2) => leaperInNumbers(twin, x1, y1, x2, y2)),
      route: (from, to) => leaperRuns(leaper, ...offsetOf(from, to)) ?? 'unreachable',
    };
  },
};
