// The midline method gives a shortest route from every square of the octant.
import { cheatSheet, EIGHT_OCLOCK, midlinePlan, SEVEN_OCLOCK, TEN_OCLOCK } from '../../dist/methods/formula/midline.js';
import { planeDistance } from '../../dist/methods/formula/plane.js';
import type { Step } from '../../dist/model/step.js';
import { inCases, MOVES, type Parts } from '../conditions.js';

function isKnightMove([dx, dy]: Step): boolean {
  return MOVES.some(([a, b]) => BigInt(dx) === a && BigInt(dy) === b);
}

/** midlinePlan has no negative count, and its knight moves end on the square that it names */
export function plan(x: bigint, y: bigint): Parts {
  if (y < 0n || x < y) return true;
  const { sevens, eights, tens, restX, restY } = midlinePlan(x, y);
  const travel = (axis: number): bigint =>
    sevens * BigInt(SEVEN_OCLOCK[axis]) + eights * BigInt(EIGHT_OCLOCK[axis]) + tens * BigInt(TEN_OCLOCK[axis]);
  return [
    sevens >= 0n && eights >= 0n && tens >= 0n,
    [SEVEN_OCLOCK, EIGHT_OCLOCK, TEN_OCLOCK].every(isKnightMove),
    x + travel(0) === restX && y + travel(1) === restY,
  ];
}

/** midlinePlan ends on a square from which the cheat sheet's knight moves lead home */
export function finish(x: bigint, y: bigint): Parts {
  if (y < 0n || x < y) return true;
  const { restX, restY } = midlinePlan(x, y);
  const steps = cheatSheet(restX, restY);
  return [
    steps.every(isKnightMove),
    steps.reduce((at, [dx]) => at + BigInt(dx), restX) === 0n,
    steps.reduce((at, step) => at + BigInt(step[1]), restY) === 0n,
  ];
}

/** the plan and the cheat sheet together take exactly planeDistance moves */
export function length(x: bigint, y: bigint): Parts {
  if (y < 0n || x < y) return true;
  const { sevens, eights, tens, restX, restY } = midlinePlan(x, y);
  const moves = sevens + eights + tens + BigInt(cheatSheet(restX, restY).length);
  return inCases([x > 2n * y], moves === planeDistance(x, y));
}
