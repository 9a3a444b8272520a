// The functions that `knightpath code` prints, with their comments. scripts/code/specialise.ts makes each one
// self-contained, and cuts `rectangle` down for each class of size. z3 and the printer both read the result.
import { abs, max, min } from '../../src/math/bigint.js';
import { octantDistance } from '../../src/methods/formula/plane.js';

/** The half-plane too: one edge alone never lengthens a route. */
export function plane(x1: bigint, y1: bigint, x2: bigint, y2: bigint): bigint {
  const dx = abs(x2 - x1),
    dy = abs(y2 - y1);
  const x = max(dx, dy),
    y = min(dx, dy);
  return octantDistance(x, y);
}

export function quadrant(x1: bigint, y1: bigint, x2: bigint, y2: bigint): bigint {
  const dx = abs(x2 - x1),
    dy = abs(y2 - y1);
  const x = max(dx, dy),
    y = min(dx, dy);
  // Between (0, 0) and (1, 1), both routes of two moves leave the board.
  if (x === 1n && y === 1n && (x1 + y1 === 0n || x2 + y2 === 0n)) return 4n;
  return octantDistance(x, y);
}

export function rectangle(width: bigint, height: bigint, x1: bigint, y1: bigint, x2: bigint, y2: bigint): bigint {
  // On a single rank or file there is no move.
  if (width === 1n || height === 1n) return x1 === x2 && y1 === y2 ? 0n : -1n;
  const dx = abs(x2 - x1),
    dy = abs(y2 - y1);
  // On a board two squares across, each move goes two along and changes side.
  if (height === 2n) return dx % 4n === 2n * dy ? dx / 2n : -1n;
  if (width === 2n) return dy % 4n === 2n * dx ? dy / 2n : -1n;
  // The centre of 3x3 has no move.
  if (width === 3n && height === 3n && (x1 === 1n && y1 === 1n) !== (x2 === 1n && y2 === 1n)) return -1n;
  const x = max(dx, dy),
    y = min(dx, dy);
  const corner1 = (x1 === 0n || x1 === width - 1n) && (y1 === 0n || y1 === height - 1n);
  const corner2 = (x2 === 0n || x2 === width - 1n) && (y2 === 0n || y2 === height - 1n);
  // Where every shortest route of the infinite board crosses an edge, it takes two moves more.
  if (x === 1n && y === 1n && (corner1 || corner2)) return 4n;
  if ((width === 4n || height === 4n) && x === 3n && y === 0n && corner1 && corner2) return 5n;
  if (height === 3n && y1 === 1n && y2 === 1n && dx === 2n) return 4n;
  if (width === 3n && x1 === 1n && x2 === 1n && dy === 2n) return 4n;
  if (width === 4n && height === 3n && y1 === 1n && y2 === 1n && dx === 1n && x1 + x2 === 3n) return 5n;
  if (width === 3n && height === 4n && x1 === 1n && x2 === 1n && dy === 1n && y1 + y2 === 3n) return 5n;
  return octantDistance(x, y);
}
