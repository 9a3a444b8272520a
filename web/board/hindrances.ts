// The obstacles that stop a move on its way, as one on its leg stops a horse.
import { moveChecker } from '../../src/model/moves.js';
import type { Problem } from '../../src/model/problem.js';
import { afterStep } from '../../src/model/run.js';
import type { Point } from '../../src/model/square.js';

/** A free square that the piece cannot move to, because `leg` is blocked. */
export interface Hindrance {
  readonly leg: Point;
  readonly to: Point;
}

export function hindrancesOf(problem: Problem, from: Point): Hindrance[] {
  const check = moveChecker(problem);
  return problem.piece.rules.flatMap(({ step, via }) => {
    const to = afterStep(from, step);
    const leg = via.map((passed) => afterStep(from, passed)).find((square) => problem.obstacles?.has(square));
    return leg && check(from, to) === 'obstructed' ? { leg, to } : [];
  });
}
