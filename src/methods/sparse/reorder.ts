// The order of a route's moves does not change where it ends. This looks for an order that keeps to free squares.
import { isOnBoard } from '../../model/board.js';
import { compare, min } from '../../math/bigint.js';
import { afterRun, afterStep, tidy, type Run } from '../../model/run.js';
import { offsetOf, type Point } from '../../model/square.js';
import { isFree, type Problem } from '../../model/problem.js';
import type { Part } from './slack.js';

/** Whether a route keeps to free squares. It takes time in the number of runs times the number of obstacles, at most. */
function isClear(problem: Problem, from: Point, runs: readonly Run[]): boolean {
  const obstacles = problem.obstacles?.list() ?? [];
  for (const run of tidy(runs)) {
    const stride = afterRun([0n, 0n], { ...run, times: 1n });
    let first = from;
    // Each step of the pattern lands on evenly spaced squares of one line.
    for (const step of run.steps) {
      first = afterStep(first, step);
      const landing = (repeat: bigint): Point => [first[0] + repeat * stride[0], first[1] + repeat * stride[1]];
      if (!isOnBoard(problem.board, first) || !isOnBoard(problem.board, landing(run.times - 1n))) return false;
      if (run.times <= obstacles.length) {
        for (let repeat = 0n; repeat < run.times; repeat++) if (!isFree(problem, landing(repeat))) return false;
      } else if (obstacles.some(onSegment(first, stride, run.times))) {
        return false;
      }
    }
    from = afterRun(from, run);
  }
  return true;
}

function onSegment(first: Point, stride: Point, count: bigint): (point: Point) => boolean {
  const line = first[0] * stride[1] - first[1] * stride[0];
  const axis = stride[0] === 0n ? 1 : 0;
  return (point) => {
    if (point[0] * stride[1] - point[1] * stride[0] !== line) return false;
    const along = offsetOf(first, point)[axis];
    return along % stride[axis] === 0n && along / stride[axis] >= 0n && along / stride[axis] < count;
  };
}

/** Two runs of one step each can go in either order, or zigzag for as long as both last. */
function orders(part: Part): Part[] {
  if (part.length !== 2) return [part];
  return [part, [part[1], part[0]]].flatMap(([a, b]) => {
    const zigzag = { steps: [...a.steps, ...b.steps], times: min(a.times, b.times) };
    const rest = [a, b].map((run) => ({ ...run, times: run.times - zigzag.times }));
    return [
      [a, b],
      [zigzag, ...rest],
      [...rest, zigzag],
    ];
  });
}

/** Lays parts end to end, each in some order that is clear. A part that keeps to the board is known to be, if `trusted`. */
export function reorderParts(
  problem: Problem,
  from: Point,
  parts: readonly Part[],
  trusted = false,
): Run[] | undefined {
  const runs: Run[] = [];
  for (const part of parts) {
    const asItIs = trusted && isClear({ ...problem, obstacles: undefined }, from, part);
    const order = asItIs ? part : orders(part).find((each) => isClear(problem, from, each));
    if (!order) return undefined;
    runs.push(...order);
    from = order.reduce(afterRun, from);
  }
  return tidy(runs);
}

/** Lays a route of the empty infinite board. Its short runs go halfway, where there is most room, or else at an end. */
export function reorderRoute(problem: Problem, from: Point, runs: readonly Run[]): Run[] | undefined {
  if (isClear(problem, from, runs)) return [...runs];
  if (runs.some(({ steps }) => steps.length > 1)) return undefined;
  const sorted = [...runs].sort((a, b) => compare(b.times, a.times));
  const [long, short] = [sorted.slice(0, 2), sorted.slice(2)];
  const half = long.map((run) => ({ ...run, times: run.times / 2n }));
  const rest = long.map((run, i) => ({ ...run, times: run.times - half[i].times }));
  return (
    reorderParts(problem, from, [half, short, rest]) ??
    reorderParts(problem, from, [long, short]) ??
    reorderParts(problem, from, [short, long])
  );
}
