// The knight on every board without obstacles, in O(1).
import type { Board, Rectangle } from '../../model/board.js';
import { max, min } from '../../math/bigint.js';
import type { Run } from '../../model/run.js';
import type { Point } from '../../model/square.js';
import { midlineRuns } from './midline.js';
import { planeDistance } from './plane.js';
import { rectangleRuns } from './rectangle-route.js';
import { rectangleDistance } from './rectangle.js';

/** An edge this far from both ends of a route causes none of the exceptions in rectangle.ts. Exactness rests on it. */
const MARGIN = 5n;

/**
 * The knight on one board without obstacles. Both squares must be on the board. Undefined means that there is no route.
 */
export interface OpenKnight {
  distance(from: Point, to: Point): bigint | undefined;
  runs(from: Point, to: Point): Run[] | undefined;
}

export function openKnight(board: Board): OpenKnight {
  if (board === 'infinite') {
    return {
      distance: (from, to) => planeDistance(to[0] - from[0], to[1] - from[1]),
      runs: (from, to) => midlineRuns(to[0] - from[0], to[1] - from[1]),
    };
  }
  return {
    distance(from, to) {
      const [[width, height], start, end] = onRectangle(board, from, to);
      return rectangleDistance(width, height, start[0], start[1], end[0], end[1]);
    },
    runs: (from, to) => rectangleRuns(...onRectangle(board, from, to)),
  };
}

/**
 * Restates a question on a rectangle. Any route on the quadrant or the half-plane lies within some rectangle, and all
 * rectangles that are large enough give the same distance.
 */
function onRectangle(board: Exclude<Board, 'infinite'>, from: Point, to: Point): [Rectangle, Point, Point] {
  if (typeof board !== 'string') return [board, from, to];
  const left = board === 'quadrant' ? 0n : min(from[0], to[0]) - MARGIN;
  const width = max(from[0], to[0]) + MARGIN + 1n - left;
  const height = max(from[1], to[1]) + MARGIN + 1n;
  return [
    [width, height],
    [from[0] - left, from[1]],
    [to[0] - left, to[1]],
  ];
}
