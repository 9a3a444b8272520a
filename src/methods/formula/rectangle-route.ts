// A shortest route that stays on a rectangle, which the midline route may not.
// The long runs keep between the two ends; the last few moves go downhill by the board's own distance.
import { isOnBoard, type Rectangle } from '../../model/board.js';
import { abs, max, min } from '../../math/bigint.js';
import { KNIGHT_STEPS, type Step } from '../../model/step.js';
import { afterRun, afterStep, tidy, type Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import { rectangleDistance } from './rectangle.js';

/** Long runs stop this far from the target, so that they never end on one of the exceptions. */
const APPROACH = 4n;

export function rectangleRuns(board: Rectangle, from: Point, to: Point): Run[] | undefined {
  const distanceFrom = (point: Point): bigint | undefined => rectangleDistance(...board, ...point, ...to);
  if (distanceFrom(from) === undefined) return undefined;

  const runs = longRuns(board, from, to);
  let point = runs.reduce(afterRun, from);
  for (let left = distanceFrom(point) as bigint; left > 0n; left--) {
    const downhill = KNIGHT_STEPS.find((step) => {
      const next = afterStep(point, step);
      return isOnBoard(board, next) && distanceFrom(next) === left - 1n;
    }) as Step;
    runs.push({ steps: [downhill], times: 1n });
    point = afterStep(point, downhill);
  }
  return tidy(runs);
}

function longRuns(board: Rectangle, from: Point, to: Point): Run[] {
  const [across, up] = [abs(to[0] - from[0]), abs(to[1] - from[1])];
  const [long, short] = [max(across, up), min(across, up)];
  if (long < APPROACH + 2n) return [];

  const [signX, signY] = [to[0] < from[0] ? -1 : 1, to[1] < from[1] ? -1 : 1];
  const step = (along: number, aside: number): Step =>
    across < up ? [signX * aside, signY * along] : [signX * along, signY * aside];

  // Head for the target's rank or diagonal, whichever comes first, and then zigzag along it.
  const straight: Run = { steps: [step(2, 1)], times: min(min(short, long - short), (long - APPROACH) / 2n) };
  const [longLeft, shortLeft] = [long - 2n * straight.times, short - straight.times];
  if (shortLeft === longLeft) return [straight, { steps: [step(2, 1), step(1, 2)], times: (longLeft - APPROACH) / 3n }];
  if (shortLeft > 0n) return [straight];
  const side = isOnBoard(board, afterStep(afterRun(from, straight), step(2, 1))) ? 1 : -1;
  return [straight, { steps: [step(2, side), step(2, -side)], times: (longLeft - APPROACH) / 4n }];
}
