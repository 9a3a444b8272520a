// The knight's distance without bigints. With both sides 5 or more, edges matter only one diagonal step from a corner.
import type { Board } from '../../model/board.js';
import { min } from '../../math/bigint.js';
import type { InNumbers } from '../method.js';
import { int32Distance } from './plane.js';

/** Stands in for an edge that is missing or further off. It is 2^30 - 1, so that all the work is in 32 bits. */
const FAR = 1_073_741_823;

/** Unlike an import, a constant needs no check on each call. */
const onPlane = int32Distance;

export function knightInNumbers(board: Board): InNumbers | undefined {
  if (typeof board === 'string') {
    return within(board === 'quadrant' ? 0 : -FAR, board === 'infinite' ? -FAR : 0, FAR, FAR);
  }
  const last = (side: bigint): number => Number(min(side - 1n, BigInt(FAR)));
  return min(board[0], board[1]) < 5n ? undefined : within(0, 0, last(board[0]), last(board[1]));
}

function within(left: number, bottom: number, right: number, top: number): InNumbers {
  const isCorner = (x: number, y: number): boolean => (x === left || x === right) && (y === bottom || y === top);
  return (x1, y1, x2, y2) => {
    if (x1 < left || x1 > right || y1 < bottom || y1 > top) return undefined;
    if (x2 < left || x2 > right || y2 < bottom || y2 > top) return undefined;
    const dx = Math.abs(x2 - x1);
    const dy = Math.abs(y2 - y1);
    // One test for both offsets, because on a small board two would often be mispredicted.
    if (Math.abs(dx - 1) + Math.abs(dy - 1) === 0 && (isCorner(x1, y1) || isCorner(x2, y2))) return undefined;
    return onPlane(dx, dy);
  };
}
