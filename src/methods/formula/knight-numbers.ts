// The knight's distance in 32 bits. With both sides 5 or more, edges matter only one diagonal step from a corner.
import type { Board } from '../../model/board.js';
import { min } from '../../math/bigint.js';
import { int32Quadrant } from './plane.js';

/** Stands in for an edge that is missing or further off. It is 2^30 - 1, so that all the work is in 32 bits. */
const FAR = 1_073_741_823;

/** Unlike an import, a constant needs no check on each call. */
const onPlane = int32Quadrant;

/** The first and last x and y of the squares that are answered in numbers. A thin board has none. */
export interface NumberBounds {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

export const NO_SQUARES: NumberBounds = { left: 0, bottom: 0, right: -1, top: -1 };

export function numberBounds(board: Board): NumberBounds {
  if (typeof board === 'string') {
    return { left: board === 'quadrant' ? 0 : -FAR, bottom: board === 'infinite' ? -FAR : 0, right: FAR, top: FAR };
  }
  const last = (side: bigint): number => Number(min(side - 1n, BigInt(FAR)));
  return min(board[0], board[1]) < 5n ? NO_SQUARES : { left: 0, bottom: 0, right: last(board[0]), top: last(board[1]) };
}

/** Needs safe integers, and gives -1 for what it leaves to bigints. Kept short, so that the engine inlines it. */
export function knightInNumbers(bounds: NumberBounds, x1: number, y1: number, x2: number, y2: number): number {
  const { left, bottom, right, top } = bounds;
  if (x1 < left || x1 > right || y1 < bottom || y1 > top || x2 < left || x2 > right || y2 < bottom || y2 > top) {
    return -1;
  }
  const dx = Math.abs((x2 - x1) | 0) | 0;
  const dy = Math.abs((y2 - y1) | 0) | 0;
  // One test for both offsets, because on a small board two would often be mispredicted.
  const isDiagonal = (((dx ^ 1) + (dy ^ 1)) | 0) === 0;
  if (!isDiagonal || !(isCorner(bounds, x1, y1) || isCorner(bounds, x2, y2))) return onPlane(dx, dy);
  // A bound that only stands in for an edge has no corner.
  return right < FAR && top < FAR ? 4 : -1;
}

const isCorner = ({ left, bottom, right, top }: NumberBounds, x: number, y: number): boolean =>
  (x === left || x === right) && (y === bottom || y === top);
