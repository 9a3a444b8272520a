// The part of a long line of repeats that is in view, found by division and not by walking.
import type { Box } from '../../src/model/box.js';
import { abs, floorDivide, max, min } from '../../src/math/bigint.js';
import type { Point } from '../../src/model/square.js';

/**
 * The first and last t in 0 to `times` for which start + t * step is in the area. If there is no such t, first > last.
 */
export function repeatsIn(area: Box, start: Point, step: Point, times: bigint): [first: bigint, last: bigint] {
  let first = 0n;
  let last = times;
  [area.width, area.height].forEach((length, axis) => {
    const low = area.corner[axis] - start[axis];
    const high = low + length - 1n;
    // Measured in the direction of the step, the area lies from `near` to `far` squares ahead of the start.
    const near = step[axis] < 0n ? -high : low;
    const far = step[axis] < 0n ? -low : high;
    const pace = abs(step[axis]);
    if (pace > 0n) {
      first = max(first, -floorDivide(-near, pace));
      last = min(last, floorDivide(far, pace));
    } else if (near > 0n || far < 0n) {
      last = -1n;
    }
  });
  return [first, last];
}

export function along([x, y]: Point, step: Point, times: bigint): Point {
  return [x + step[0] * times, y + step[1] * times];
}

export function widened({ corner, width, height }: Box, by: bigint): Box {
  return { corner: [corner[0] - by, corner[1] - by], width: width + 2n * by, height: height + 2n * by };
}
