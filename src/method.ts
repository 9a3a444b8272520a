import type { Budget } from './budget.js';
import type { Run } from './run.js';
import type { Point } from './square.js';

/** A way to find shortest routes in one world. Both ends are free squares of the board. Undefined is unreachable. */
export interface Method {
  distance(from: Point, to: Point, budget: Budget): bigint | undefined;
  runs(from: Point, to: Point, budget: Budget): Run[] | undefined;
}
