// The midline method: a shortest route on the infinite board, in three kinds of move and a cheat sheet.
//
// By symmetry the knight stands on (x, y) with 0 <= y <= x and travels to the origin. The midline is y = x / 2.
// Moves are named by the clock, and their order does not matter.
//
//   On the midline      8 o'clock (-2, -1) leads straight home.
//   Below the midline   x sets the pace, and no move lowers it by more than 2. 8 o'clock and 10 o'clock (-2, +1) both
//                       lower it by 2, so take 10 o'clocks until the knight reaches the midline.
//   Above the midline   x + y sets the pace, and no move lowers it by more than 3. 8 o'clock and 7 o'clock (-1, -2)
//                       both lower it by 3, so take 7 o'clocks until the knight reaches the midline.
//
// No move is wasted until the knight is next to the origin, where a cheat sheet of six squares finishes.
import { abs, max, min } from '../../math/bigint.js';
import type { Step } from '../../model/step.js';
import { tidy, type Run } from '../../model/run.js';

export const SEVEN_OCLOCK: Step = [-1, -2];
export const EIGHT_OCLOCK: Step = [-2, -1];
export const TEN_OCLOCK: Step = [-2, 1];
const TWO_OCLOCK: Step = [2, 1];
const FIVE_OCLOCK: Step = [1, -2];

/** How many of each move to take, and the cheat-sheet square (restX, restY) on which they end. */
export interface MidlinePlan {
  readonly sevens: bigint;
  readonly eights: bigint;
  readonly tens: bigint;
  readonly restX: bigint;
  readonly restY: bigint;
}

/** Needs 0 <= y <= x. Then every dividend is non-negative, so division rounds down. */
export function midlinePlan(x: bigint, y: bigint): MidlinePlan {
  // Each pair of counts solves "these moves add up to (-x, -y)", rounded to whole moves.
  const below = x > 2n * y;
  const sevens = below ? 0n : (2n * y - x) / 3n;
  const eights = below ? (x + 2n * y) / 4n : (2n * x - y) / 3n;
  const tens = below ? (x - 2n * y + 1n) / 4n : 0n;
  const restX = x - sevens - 2n * eights - 2n * tens;
  const restY = y - 2n * sevens - eights + tens;

  // (1, 0) and (2, 2) are traps, 3 and 4 moves from home. Backing up to (3, 1), which is 2 from home, saves two moves.
  if (eights > 0n && restX === 1n && restY === 0n) {
    return { sevens, eights: eights - 1n, tens, restX: 3n, restY: 1n };
  }
  if (eights > 0n && restX === 2n && restY === 2n) {
    return { sevens: sevens + 1n, eights: eights - 1n, tens, restX: 3n, restY: 1n };
  }
  return { sevens, eights, tens, restX, restY };
}

/** The way home from each square on which a plan can end. */
export function cheatSheet(x: bigint, y: bigint): readonly Step[] {
  if (x === 1n && y === 0n) return [TWO_OCLOCK, TEN_OCLOCK, SEVEN_OCLOCK];
  if (x === 2n && y === 0n) return [[-1, 2], SEVEN_OCLOCK];
  if (x === 1n && y === 1n) return [FIVE_OCLOCK, TEN_OCLOCK];
  if (x === 2n && y === 2n) return [FIVE_OCLOCK, TEN_OCLOCK, FIVE_OCLOCK, TEN_OCLOCK];
  if (x === 3n && y === 1n) return [TEN_OCLOCK, SEVEN_OCLOCK];
  // That leaves the origin itself.
  return [];
}

/**
 * A plan leads from a square with 0 <= y <= x to the origin. This gives the mirroring that carries the plan over to a
 * knight that is to travel (dx, dy). It turns a move of the plan into a move of that knight, and a square of the plan
 * into an offset from that knight's target.
 */
export function midlineMirror(dx: bigint, dy: bigint): (step: Step) => Step {
  // The plan travels left and down, so an axis is flipped where the knight is to travel right or up.
  const signX = dx < 0n ? 1 : -1;
  const signY = dy < 0n ? 1 : -1;
  const isSteep = abs(dx) < abs(dy);
  return ([x, y]) => (isSteep ? [signX * y, signY * x] : [signX * x, signY * y]);
}

/** A shortest route that adds (dx, dy) to a square. */
export function midlineRuns(dx: bigint, dy: bigint): Run[] {
  const across = abs(dx);
  const up = abs(dy);
  const mirror = midlineMirror(dx, dy);
  const { sevens, eights, tens, restX, restY } = midlinePlan(max(across, up), min(across, up));
  const run = (step: Step, times: bigint): Run => ({ steps: [mirror(step)], times });
  return tidy([
    run(SEVEN_OCLOCK, sevens),
    run(TEN_OCLOCK, tens),
    run(EIGHT_OCLOCK, eights),
    ...cheatSheet(restX, restY).map((step) => run(step, 1n)),
  ]);
}
