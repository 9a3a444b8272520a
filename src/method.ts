import type { Run } from './run.js';
import type { Point } from './square.js';

/** A way to find shortest routes for one board, piece and set of obstacles. Both ends are free squares of the board. */
export interface Method {
  distance(from: Point, to: Point): bigint | undefined;
  runs(from: Point, to: Point): Run[] | undefined;
}
