// Where a shortcut answers, both squares are on the board, nothing was rounded, and the proved functions give the same.
import { abs } from '../../dist/math/bigint.js';
import { knightInBigints, knightInSafeIntegers } from '../../dist/methods/formula/knight-shortcuts.js';
import { openKnight } from '../../dist/methods/formula/knight.js';
import { isOnBoard, type Board } from '../../dist/model/board.js';
import type { Point } from '../../dist/model/square.js';
import type { Parts } from '../conditions.js';
import { bigints, either } from './numbers.js';
import { startsAtZero, symmetric } from './plane.js';

const UNBOUNDED: readonly Board[] = ['quadrant', 'half-plane', 'infinite'];

function agreesInBigints(board: Board, x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  const moves = knightInBigints(board, -1n)(x1, y1, x2, y2);
  if (!isOnBoard(board, [x1, y1]) || !isOnBoard(board, [x2, y2])) return moves === -1n;
  bigints(x2 - x1, y2 - y1);
  startsAtZero(x2 - x1, y2 - y1);
  symmetric(x2 - x1, y2 - y1);
  return moves === openKnight(board).distance([x1, y1], [x2, y2]);
}

/**
 * knightInBigints equals rectangleDistance on every rectangle, and gives -1 off it
 * @opaque bigintQuadrant planeDistance
 */
export function rectangleInBigints(
  width: bigint,
  height: bigint,
  x1: bigint,
  y1: bigint,
  x2: bigint,
  y2: bigint,
): Parts {
  return agreesInBigints([width, height], x1, y1, x2, y2);
}

/**
 * knightInBigints gives the distance on the quadrant, the half-plane and the infinite board, and -1 off them
 * @opaque bigintQuadrant planeDistance
 */
export function unboundedInBigints(x1: bigint, y1: bigint, x2: bigint, y2: bigint): Parts {
  return UNBOUNDED.map((board) => agreesInBigints(board, x1, y1, x2, y2));
}

function agreesInNumbers(board: Board, x1: number, y1: number, x2: number, y2: number): Parts {
  const moves = knightInSafeIntegers(board)(x1, y1, x2, y2);
  if (moves === -1) return true;
  const from: Point = [BigInt(x1), BigInt(y1)];
  const to: Point = [BigInt(x2), BigInt(y2)];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  either(Number(dx), Number(dy));
  either(Number(abs(dx)), Number(abs(dy)));
  either(Number(abs(dy)), Number(abs(dx)));
  startsAtZero(dx, dy);
  symmetric(dx, dy);
  const exact = moves === undefined ? undefined : BigInt(moves);
  return [isOnBoard(board, from), isOnBoard(board, to), exact === openKnight(board).distance(from, to)];
}

/**
 * knightInSafeIntegers agrees with rectangleDistance on every rectangle
 * @opaque numberDistance planeDistance
 */
export function rectangleInSafeIntegers(
  width: bigint,
  height: bigint,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): Parts {
  return width < 1n || height < 1n || agreesInNumbers([width, height], x1, y1, x2, y2);
}

/**
 * knightInSafeIntegers agrees with bigints on the quadrant, the half-plane and the infinite board
 * @opaque numberDistance planeDistance
 */
export function unboundedInSafeIntegers(x1: number, y1: number, x2: number, y2: number): Parts {
  return UNBOUNDED.map((board) => agreesInNumbers(board, x1, y1, x2, y2));
}
