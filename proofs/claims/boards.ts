// Where knightInNumbers answers, both squares are on the board, nothing was rounded, and bigints give the same.
import { knightInNumbers, numberBounds } from '../../dist/methods/formula/knight-numbers.js';
import { openKnight } from '../../dist/methods/formula/knight.js';
import { abs } from '../../dist/math/bigint.js';
import { isOnBoard, type Board } from '../../dist/model/board.js';
import type { Point } from '../../dist/model/square.js';
import type { Parts } from '../conditions.js';
import { int32 } from './numbers.js';
import { startsAtZero, symmetric } from './plane.js';

function agrees(board: Board, x1: number, y1: number, x2: number, y2: number): Parts {
  const moves = knightInNumbers(numberBounds(board), x1, y1, x2, y2);
  if (moves < 0) return true;
  const from: Point = [BigInt(x1), BigInt(y1)];
  const to: Point = [BigInt(x2), BigInt(y2)];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  int32(Number(abs(dx)), Number(abs(dy)));
  startsAtZero(dx, dy);
  symmetric(dx, dy);
  return [isOnBoard(board, from), isOnBoard(board, to), BigInt(moves) === openKnight(board).distance(from, to)];
}

/**
 * knightInNumbers agrees with rectangleDistance on every rectangle
 * @opaque int32Quadrant planeDistance
 */
export function rectangleInNumbers(
  width: bigint,
  height: bigint,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): Parts {
  return agrees([width, height], x1, y1, x2, y2);
}

/**
 * knightInNumbers agrees with bigints on the quadrant
 * @opaque int32Quadrant planeDistance
 */
export function quadrantInNumbers(x1: number, y1: number, x2: number, y2: number): Parts {
  return agrees('quadrant', x1, y1, x2, y2);
}

/**
 * knightInNumbers agrees with bigints on the half-plane
 * @opaque int32Quadrant planeDistance
 */
export function halfPlaneInNumbers(x1: number, y1: number, x2: number, y2: number): Parts {
  return agrees('half-plane', x1, y1, x2, y2);
}

/**
 * knightInNumbers agrees with bigints on the infinite board
 * @opaque int32Quadrant planeDistance
 */
export function planeInNumbers(x1: number, y1: number, x2: number, y2: number): Parts {
  return agrees('infinite', x1, y1, x2, y2);
}
