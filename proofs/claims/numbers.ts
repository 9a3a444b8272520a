// The fast forms of planeDistance. Each claim about numbers includes that every intermediate is a safe integer, and so exact.
import {
  bigintQuadrant,
  int32Distance,
  numberDistance,
  planeDistance,
  safeDistance,
} from '../../dist/methods/formula/plane.js';
import { abs } from '../../dist/math/bigint.js';
import { byOctant, type Parts } from '../conditions.js';

const INT32_REACH = 2_147_483_646;

/** Changes no offset within reach, but tells the translator their bounds. */
function clamp(offset: number): number {
  return Math.max(-INT32_REACH, Math.min(offset, INT32_REACH));
}

function agrees(distance: (dx: number, dy: number) => number, dx: number, dy: number): Parts {
  const [x, y] = [BigInt(dx), BigInt(dy)];
  return byOctant(x, y, BigInt(distance(dx, dy)) === planeDistance(x, y));
}

/** safeDistance is exact, and equals planeDistance for all safe offsets */
export function safe(dx: number, dy: number): Parts {
  return agrees(safeDistance, dx, dy);
}

/** int32Distance equals planeDistance for all offsets up to 2^31 - 2 */
export function int32(dx: number, dy: number): Parts {
  return Math.max(Math.abs(dx), Math.abs(dy)) > INT32_REACH || agrees(int32Distance, clamp(dx), clamp(dy));
}

/**
 * numberDistance, which chooses between them, equals planeDistance for all safe offsets
 * @opaque safeDistance int32Distance planeDistance
 */
export function either(dx: number, dy: number): Parts {
  safe(dx, dy);
  int32(dx, dy);
  return BigInt(numberDistance(dx, dy)) === planeDistance(BigInt(dx), BigInt(dy));
}

/** bigintQuadrant equals planeDistance for all offsets, given their sizes */
export function bigints(dx: bigint, dy: bigint): Parts {
  return byOctant(dx, dy, bigintQuadrant(abs(dx), abs(dy)) === planeDistance(dx, dy));
}
