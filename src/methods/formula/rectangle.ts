// The knight's distance on any rectangle: the infinite board's, but for a short list of exceptions.
import { abs } from '../../math/bigint.js';
import { planeDistance } from './plane.js';

/** Needs both squares on the board. The distance is undefined if there is no route. */
export function rectangleDistance(
  width: bigint,
  height: bigint,
  x1: bigint,
  y1: bigint,
  x2: bigint,
  y2: bigint,
): bigint | undefined {
  return width >= height ? wideDistance(width, height, x1, y1, x2, y2) : wideDistance(height, width, y1, x1, y2, x2);
}

/** Needs width >= height. */
function wideDistance(
  width: bigint,
  height: bigint,
  x1: bigint,
  y1: bigint,
  x2: bigint,
  y2: bigint,
): bigint | undefined {
  const dx = abs(x2 - x1);
  const dy = abs(y2 - y1);
  if (dx === 0n && dy === 0n) return 0n;
  if (height === 1n) return undefined;
  // On two ranks each move goes two files along and changes rank.
  if (height === 2n) return dx % 4n === 2n * dy ? dx / 2n : undefined;
  // The edges never matter for squares that are more than 3 files or ranks apart.
  if (dx > 3n || dy > 3n) return planeDistance(dx, dy);

  // The centre of 3x3 has no move.
  if (width === 3n && ((x1 === 1n && y1 === 1n) || (x2 === 1n && y2 === 1n))) return undefined;

  // In the other exceptions, every shortest route of the infinite board leaves this board, which costs two more moves.
  const fromCorner = isEnd(x1, width) && isEnd(y1, height);
  const toCorner = isEnd(x2, width) && isEnd(y2, height);
  // A corner and its diagonal neighbour.
  if (dx === 1n && dy === 1n && (fromCorner || toCorner)) return 4n;
  // Two squares apart along the middle one of three ranks, or of three files.
  if (height === 3n && y1 === 1n && dy === 0n && dx === 2n) return 4n;
  if (width === 3n && x1 === 1n && dx === 0n && dy === 2n) return 4n;
  // The two ends of a side of 4.
  if (fromCorner && toCorner && ((dx === 3n && dy === 0n) || (dx === 0n && dy === 3n))) return 5n;
  // The two central squares of 4x3.
  if (width === 4n && height === 3n && y1 === 1n && dy === 0n && dx === 1n && x1 + x2 === 3n) return 5n;
  return planeDistance(dx, dy);
}

function isEnd(position: bigint, side: bigint): boolean {
  return position === 0n || position === side - 1n;
}
