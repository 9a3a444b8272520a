// Two shortcuts to the knight's distance that skip the table of methods. One takes bigints, and one takes the numbers
// that knight-numbers.ts does not answer for. Each checks that the squares are on the board, and gives the infinite
// board's distance unless the squares are so close together that an edge may matter.
import { max, min } from '../../math/bigint.js';
import type { Board, Rectangle } from '../../model/board.js';
import type { InBigints, InNumbers } from '../method.js';
import { apart, bigintDistance, bigintQuadrant, numberDistance } from './plane.js';
import { rectangleInNumbers } from './rectangle-numbers.js';
import { rectangleDistance } from './rectangle.js';

/**
 * Squares that are more files or ranks apart than this have the distance of the infinite board. Exactness rests on it,
 * and the values come from the exceptions in rectangle.ts.
 */
function reachOfEdges([width, height]: Rectangle): bigint {
  const thickness = min(width, height);
  if (thickness <= 2n) return max(width, height);
  return thickness <= 4n ? 3n : 1n;
}

/** The quadrant's one exception is between (0, 0) and (1, 1). Only in the corner is the sum of x and y zero. */
function quadrantDistance(x1: bigint, y1: bigint, x2: bigint, y2: bigint): bigint {
  const across = apart(x1, x2);
  const up = apart(y1, y2);
  const isDiagonal = across === 1n && up === 1n;
  return isDiagonal && (x1 + y1 === 0n || x2 + y2 === 0n) ? 4n : bigintQuadrant(across, up);
}

/**
 * The shortcut for bigints, which gives `off` if a square is off the board. The library passes the number -1, which is
 * quickest to tell from a distance. The proof needs results of one type, and passes a bigint.
 */
export function knightInBigints<Off>(board: Board, off: Off): InBigints<Off> {
  if (board === 'infinite') return bigintDistance;
  if (board === 'half-plane') return (x1, y1, x2, y2) => (y1 < 0n || y2 < 0n ? off : bigintDistance(x1, y1, x2, y2));
  if (board === 'quadrant') {
    return (x1, y1, x2, y2) => (x1 < 0n || y1 < 0n || x2 < 0n || y2 < 0n ? off : quadrantDistance(x1, y1, x2, y2));
  }
  const [width, height] = board;
  const reach = reachOfEdges(board);
  return (x1, y1, x2, y2) => {
    if (x1 < 0n || y1 < 0n || x2 < 0n || y2 < 0n) return off;
    if (x1 >= width || y1 >= height || x2 >= width || y2 >= height) return off;
    const across = apart(x1, x2);
    const up = apart(y1, y2);
    if (across > reach || up > reach) return bigintQuadrant(across, up);
    return rectangleDistance(width, height, x1, y1, x2, y2);
  };
}

/** Stands in for a side that is endless or longer. It is the largest safe integer. */
const LONGEST_SIDE = 9_007_199_254_740_991n;

/**
 * The last file and rank that are answered in numbers. Exactness rests on it: it stops one short of the far edge of a
 * side of `LONGEST_SIDE`, whose corners the real board may not have.
 */
const FAR = 9_007_199_254_740_989;

/**
 * The limit on boards with negative coordinates. Exactness rests on it: at 2^52 - 1, every offset is a safe integer.
 */
const HALF_FAR = 4_503_599_627_370_495;

/** The shortcut for numbers, which gives -1 for a square that is off the board or too far out. */
export function knightInSafeIntegers(board: Board): InNumbers {
  if (board === 'infinite' || board === 'half-plane') {
    const bottom = board === 'infinite' ? -HALF_FAR : 0;
    const isInside = (x: number, y: number): boolean => Math.abs(x) <= HALF_FAR && y >= bottom && y <= HALF_FAR;
    return (x1, y1, x2, y2) => (isInside(x1, y1) && isInside(x2, y2) ? numberDistance(x2 - x1, y2 - y1) : -1);
  }
  const sides: Rectangle =
    board === 'quadrant' ? [LONGEST_SIDE, LONGEST_SIDE] : [min(board[0], LONGEST_SIDE), min(board[1], LONGEST_SIDE)];
  const width = Number(sides[0]);
  const height = Number(sides[1]);
  const reach = Number(reachOfEdges(sides));
  const right = Math.min(width - 1, FAR);
  const top = Math.min(height - 1, FAR);
  return (x1, y1, x2, y2) => {
    if (x1 < 0 || y1 < 0 || x2 < 0 || y2 < 0) return -1;
    if (x1 > right || y1 > top || x2 > right || y2 > top) return -1;
    const across = Math.abs(x2 - x1);
    const up = Math.abs(y2 - y1);
    if (across > reach || up > reach) return numberDistance(across, up);
    return rectangleInNumbers(width, height, x1, y1, x2, y2);
  };
}
