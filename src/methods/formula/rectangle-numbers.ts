// The knight's distance on a rectangle without bigints: the twin of rectangle.ts, which explains each exception.
import { numberDistance } from './plane.js';

/** Needs safe integers, and both squares on the board. The distance is undefined if there is no route. */
export function rectangleInNumbers(
  width: number,
  height: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): number | undefined {
  return width >= height ? wideInNumbers(width, height, x1, y1, x2, y2) : wideInNumbers(height, width, y1, x1, y2, x2);
}

/** Needs width >= height. */
function wideInNumbers(
  width: number,
  height: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): number | undefined {
  const dx = Math.abs(x2 - x1);
  const dy = Math.abs(y2 - y1);
  if (dx === 0 && dy === 0) return 0;
  if (height === 1) return undefined;
  // dx & 3 stands for dx % 4, which is slow on doubles.
  if (height === 2) return (dx & 3) === 2 * dy ? Math.floor(dx / 2) : undefined;
  if (dx > 3 || dy > 3) return numberDistance(dx, dy);

  if (width === 3 && ((x1 === 1 && y1 === 1) || (x2 === 1 && y2 === 1))) return undefined;

  const fromCorner = isEnd(x1, width) && isEnd(y1, height);
  const toCorner = isEnd(x2, width) && isEnd(y2, height);
  if (dx === 1 && dy === 1 && (fromCorner || toCorner)) return 4;
  if (height === 3 && y1 === 1 && dy === 0 && dx === 2) return 4;
  if (width === 3 && x1 === 1 && dx === 0 && dy === 2) return 4;
  if (fromCorner && toCorner && ((dx === 3 && dy === 0) || (dx === 0 && dy === 3))) return 5;
  if (width === 4 && height === 3 && y1 === 1 && dy === 0 && dx === 1 && x1 + x2 === 3) return 5;
  return numberDistance(dx, dy);
}

function isEnd(position: number, side: number): boolean {
  return position === 0 || position === side - 1;
}
