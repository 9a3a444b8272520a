// A* over a hash table, for boards too large for a grid. It needs nothing but budget, and so settles near ends only.
import { costOfTrying, type Budget } from '../../model/budget.js';
import { PointTable } from '../../math/point-table.js';
import { tidy, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import type { Problem } from '../../model/problem.js';
import { BucketQueue } from '../../math/bucket-queue.js';
import { estimateTo } from './estimate.js';
import { clamped, freeAround } from '../../model/moves.js';
import { TURN, type Search } from '../interleave.js';

export function* searchNearby(problem: Problem, from: Point, to: Point, budget: Budget): Search<Run[] | undefined> {
  const { steps } = problem.piece;
  const [isFree, estimate] = [freeAround(problem, from), estimateTo(problem.piece, offsetOf(from, to))];
  const [toX, toY] = offsetOf(from, to).map(clamped);
  const squares = new PointTable();
  const [moves, lastStep] = [[0], [0]];
  const queue = new BucketQueue<number>();
  queue.push(estimate(0, 0), squares.add(0, 0));

  for (let at = queue.pop(), visited = 1; at !== undefined; at = queue.pop(), visited++) {
    const [x, y] = [squares.xs[at], squares.ys[at]];
    if (x === toX && y === toY) {
      const runs: Run[] = [];
      while (at > 0) {
        const step = steps[lastStep[at]];
        runs.push({ steps: [step], times: 1n });
        at = squares.find(squares.xs[at] - step[0], squares.ys[at] - step[1]);
      }
      return tidy(runs.reverse());
    }
    const known = squares.size;
    for (let i = 0; i < steps.length; i++) {
      const [nextX, nextY] = [x + steps[i][0], y + steps[i][1]];
      const left = isFree(nextX, nextY) ? estimate(nextX, nextY) : Infinity;
      if (left === Infinity) continue;
      const next = squares.add(nextX, nextY);
      if (next < moves.length && moves[next] <= moves[at] + 1) continue;
      moves[next] = moves[at] + 1;
      lastStep[next] = i;
      queue.push(moves[next] + left, next);
    }
    budget.spend(Math.max(squares.size - known, costOfTrying(steps)));
    if (visited % TURN === 0) yield;
  }
  return undefined;
}
