// A shortest route of the knight on a rectangle. The route of midline.ts will not do, since it may leave the board.
// Long runs take the knight nearly to the target, and keep between the two ends but for a zigzag of one square aside.
// Each of the last few moves goes downhill: to a square of the board that is one move nearer, by `rectangleDistance`.
import { isOnBoard, type Rectangle } from '../../model/board.js';
import { abs, max, min } from '../../math/bigint.js';
import { KNIGHT_STEPS, type Step } from '../../model/step.js';
import { afterRun, afterStep, tidy, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import { rectangleDistance } from './rectangle.js';

/**
 * Long runs stop at least this many files or ranks short of the target. Exactness rests on it: the exceptions of
 * rectangle.ts are at most 3 apart, so no long run ends on one.
 */
const APPROACH = 4n;

export function rectangleRuns(board: Rectangle, from: Point, to: Point): Run[] | undefined {
  const distanceFrom = (point: Point): bigint | undefined => rectangleDistance(...board, ...point, ...to);
  if (distanceFrom(from) === undefined) return undefined;

  const runs = longRuns(board, from, to);
  let point = runs.reduce(afterRun, from);
  for (let movesLeft = distanceFrom(point) as bigint; movesLeft > 0n; movesLeft--) {
    const downhill = KNIGHT_STEPS.find((step) => {
      const next = afterStep(point, step);
      return isOnBoard(board, next) && distanceFrom(next) === movesLeft - 1n;
    }) as Step;
    runs.push({ steps: [downhill], times: 1n });
    point = afterStep(point, downhill);
  }
  return tidy(runs);
}

function longRuns(board: Rectangle, from: Point, to: Point): Run[] {
  const across = abs(to[0] - from[0]);
  const up = abs(to[1] - from[1]);
  const long = max(across, up);
  const short = min(across, up);
  // One move would already come too near the target.
  if (long < APPROACH + 2n) return [];

  const signX = to[0] < from[0] ? -1 : 1;
  const signY = to[1] < from[1] ? -1 : 1;
  /** The step that goes toward the target by `along` on the long axis, and by `aside` on the short one. */
  const step = (along: number, aside: number): Step =>
    across < up ? [signX * aside, signY * along] : [signX * along, signY * aside];

  // Go straight until the knight is level with the target, on its diagonal, or near it, whichever comes first.
  const straight: Run = { steps: [step(2, 1)], times: min(min(short, long - short), (long - APPROACH) / 2n) };
  const longLeft = long - 2n * straight.times;
  const shortLeft = short - straight.times;
  // On the diagonal, a zigzag of two moves gains 3 on each axis.
  if (shortLeft === longLeft) return [straight, { steps: [step(2, 1), step(1, 2)], times: (longLeft - APPROACH) / 3n }];
  // A knight that is neither on the diagonal nor level is near the target.
  if (shortLeft > 0n) return [straight];
  // Level with the target, a zigzag of two moves gains 4. It swings to a side on which the board has room.
  const side = isOnBoard(board, afterStep(afterRun(from, straight), step(2, 1))) ? 1 : -1;
  return [straight, { steps: [step(2, side), step(2, -side)], times: (longLeft - APPROACH) / 4n }];
}
