// planeDistance is the knight's distance on the infinite board.
import { abs } from '../../dist/math/bigint.js';
import { planeDistance } from '../../dist/methods/formula/plane.js';
import {
  byOctant,
  everywhere,
  hasDownhillMove,
  inOctant,
  MIRRORS,
  MOVES,
  movesChangeByOne,
  NEAR,
  type Parts,
} from '../conditions.js';

/**
 * planeDistance is the same under all eight symmetries
 * @opaque octantDistance
 */
export function symmetric(x: bigint, y: bigint): Parts {
  return MIRRORS.map((mirror) => planeDistance(...mirror(x, y)) === planeDistance(x, y));
}

/** planeDistance is 0 at the origin, and never negative */
export function startsAtZero(x: bigint, y: bigint): Parts {
  return [planeDistance(0n, 0n) === 0n, planeDistance(x, y) >= 0n];
}

/** planeDistance changes by exactly 1 with every move from a square with 0 <= y <= x */
export function stepsInOctant(x: bigint, y: bigint): Parts {
  return !inOctant([x, y]) || movesChangeByOne(planeDistance, everywhere, x, y, MOVES);
}

/**
 * planeDistance changes by exactly 1 with every move from every square
 * @opaque planeDistance
 */
export function steps(x: bigint, y: bigint): Parts {
  symmetric(x, y);
  MOVES.forEach(([a, b]) => symmetric(x + a, y + b));
  MIRRORS.forEach((mirror) => stepsInOctant(...mirror(x, y)));
  return byOctant(
    x,
    y,
    movesChangeByOne(planeDistance, everywhere, x, y, MOVES).every((holds) => holds),
  );
}

/** planeDistance falls with the move (-2, -1) where 0 <= y <= x and x >= 5 */
export function fallsInOctant(x: bigint, y: bigint): Parts {
  return !inOctant([x, y]) || x < 5n || planeDistance(x - 2n, y - 1n) === planeDistance(x, y) - 1n;
}

/**
 * planeDistance falls with the mirror image of that move in each other octant
 * @opaque planeDistance
 */
export function falls(x: bigint, y: bigint): Parts {
  symmetric(x, y);
  MOVES.forEach(([a, b]) => symmetric(x + a, y + b));
  MIRRORS.forEach((mirror) => fallsInOctant(...mirror(x, y)));
  return MIRRORS.map((mirror) => {
    const [u, v] = mirror(x, y);
    return MOVES.every(([a, b]) => {
      const isThatMove = inOctant([u, v]) && u >= 5n && mirror(a, b)[0] === -2n && mirror(a, b)[1] === -1n;
      return !isThatMove || planeDistance(x + a, y + b) === planeDistance(x, y) - 1n;
    });
  });
}

function leadsHome(x: bigint, y: bigint): boolean {
  return (x === 0n && y === 0n) || hasDownhillMove(planeDistance, everywhere, x, y, MOVES);
}

/** planeDistance has a downhill move from each square near the origin */
export function downhillNear(x: bigint, y: bigint): Parts {
  return NEAR.map((a) => NEAR.map((b) => x !== a || y !== b || leadsHome(a, b)));
}

/**
 * planeDistance has a downhill move from each square further out
 * @opaque planeDistance
 */
export function downhillFar(x: bigint, y: bigint): Parts {
  falls(x, y);
  return (abs(x) <= 5n && abs(y) <= 5n) || leadsHome(x, y);
}

/**
 * planeDistance has a downhill move from every square but the origin
 * @opaque leadsHome
 */
export function downhill(x: bigint, y: bigint): Parts {
  downhillNear(x, y);
  downhillFar(x, y);
  return leadsHome(x, y);
}
