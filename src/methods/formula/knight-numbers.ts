// The knight's distance in 32-bit arithmetic, which is the fastest path for squares given as numbers.
// It takes only boards whose sides are 5 or more. There the distance is the infinite board's, with one exception: from
// a corner to its diagonal neighbour takes 4 moves, and not 2.
import type { Board } from '../../model/board.js';
import { min } from '../../math/bigint.js';
import { int32Quadrant } from './plane.js';

/**
 * Stands in for an edge that is missing or further off. Exactness rests on it: at 2^30 - 1, every offset fits 32 bits.
 */
const FAR = 1_073_741_823;

/** The engine checks an import on each call, but not a constant. Only speed rests on this alias. */
const onPlane = int32Quadrant;

/** The first and last x and y of the squares that `knightInNumbers` answers for. */
export interface NumberBounds {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** The bounds of a board with a side under 5, or of a problem that the knight's formula does not answer. */
export const NO_SQUARES: NumberBounds = { left: 0, bottom: 0, right: -1, top: -1 };

export function numberBounds(board: Board): NumberBounds {
  if (typeof board === 'string') {
    return { left: board === 'quadrant' ? 0 : -FAR, bottom: board === 'infinite' ? -FAR : 0, right: FAR, top: FAR };
  }
  const last = (side: bigint): number => Number(min(side - 1n, BigInt(FAR)));
  return min(board[0], board[1]) < 5n ? NO_SQUARES : { left: 0, bottom: 0, right: last(board[0]), top: last(board[1]) };
}

/**
 * The distance between two squares of safe integers, or -1 to leave the question to a slower path.
 * The function is kept short, so that the engine inlines it.
 */
export function knightInNumbers(bounds: NumberBounds, x1: number, y1: number, x2: number, y2: number): number {
  const { left, bottom, right, top } = bounds;
  if (x1 < left || x1 > right || y1 < bottom || y1 > top || x2 < left || x2 > right || y2 < bottom || y2 > top) {
    return -1;
  }
  const dx = Math.abs((x2 - x1) | 0) | 0;
  const dy = Math.abs((y2 - y1) | 0) | 0;
  // This tests that dx and dy are both 1. Two separate branches would often be mispredicted on a small board.
  const isDiagonal = (((dx ^ 1) + (dy ^ 1)) | 0) === 0;
  if (!isDiagonal || !(isCorner(bounds, x1, y1) || isCorner(bounds, x2, y2))) return onPlane(dx, dy);
  // Where a bound only stands in for an edge, the corner may be a false one, so a slower path decides.
  return right < FAR && top < FAR ? 4 : -1;
}

const isCorner = ({ left, bottom, right, top }: NumberBounds, x: number, y: number): boolean =>
  (x === left || x === right) && (y === bottom || y === top);
