// The part of a long line of repeats that is in view, found by division and not by walking.
import type { Box } from '../../src/model/box.js';
import { floorDivide, max, min } from '../../src/math/bigint.js';
import type { Point } from '../../src/model/square.js';

/** The first and last t in 0 to `times` for which start + t * step is in the area. The first is greater if none is. */
export function repeatsIn(area: Box, start: Point, step: Point, times: bigint): [bigint, bigint] {
  let [first, last] = [0n, times];
  [area.width, area.height].forEach((length, axis) => {
    const [low, high] = [area.corner[axis] - start[axis], area.corner[axis] + length - 1n - start[axis]];
    const [near, far, pace] = step[axis] < 0n ? [-high, -low, -step[axis]] : [low, high, step[axis]];
    if (pace > 0n) [first, last] = [max(first, -floorDivide(-near, pace)), min(last, floorDivide(far, pace))];
    else if (near > 0n || far < 0n) last = -1n;
  });
  return [first, last];
}

export function along([x, y]: Point, step: Point, times: bigint): Point {
  return [x + step[0] * times, y + step[1] * times];
}

export function widened({ corner, width, height }: Box, by: bigint): Box {
  return { corner: [corner[0] - by, corner[1] - by], width: width + 2n * by, height: height + 2n * by };
}
