// The order of a route's moves does not change where it ends. This looks for an order that keeps to free squares.
import { isOnBoard } from '../../board.js';
import { compare, min } from '../../integer.js';
import { afterRun, afterStep, tidy, type Run } from '../../run.js';
import { offsetOf, type Point } from '../../square.js';
import { isFree, type World } from '../../world.js';
import type { Part } from './slack.js';

/** Whether a route keeps to free squares. It takes time in the number of runs times the number of obstacles, at most. */
function isClear(world: World, from: Point, runs: readonly Run[]): boolean {
  const obstacles = world.obstacles?.list() ?? [];
  for (const run of tidy(runs)) {
    const stride = afterRun([0n, 0n], { ...run, times: 1n });
    let first = from;
    // Each step of the pattern lands on evenly spaced squares of one line.
    for (const step of run.steps) {
      first = afterStep(first, step);
      const landing = (repeat: bigint): Point => [first[0] + repeat * stride[0], first[1] + repeat * stride[1]];
      if (!isOnBoard(world.board, first) || !isOnBoard(world.board, landing(run.times - 1n))) return false;
      if (run.times <= obstacles.length) {
        for (let repeat = 0n; repeat < run.times; repeat++) if (!isFree(world, landing(repeat))) return false;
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
export function layParts(world: World, from: Point, parts: readonly Part[], trusted = false): Run[] | undefined {
  const runs: Run[] = [];
  for (const part of parts) {
    const asItIs = trusted && isClear({ ...world, obstacles: undefined }, from, part);
    const order = asItIs ? part : orders(part).find((each) => isClear(world, from, each));
    if (!order) return undefined;
    runs.push(...order);
    from = order.reduce(afterRun, from);
  }
  return tidy(runs);
}

/** Lays a route of the empty infinite board. Its short runs go halfway, where there is most room, or else at an end. */
export function layRoute(world: World, from: Point, runs: readonly Run[]): Run[] | undefined {
  if (isClear(world, from, runs)) return [...runs];
  if (runs.some(({ steps }) => steps.length > 1)) return undefined;
  const sorted = [...runs].sort((a, b) => compare(b.times, a.times));
  const [long, short] = [sorted.slice(0, 2), sorted.slice(2)];
  const half = long.map((run) => ({ ...run, times: run.times / 2n }));
  const rest = long.map((run, i) => ({ ...run, times: run.times - half[i].times }));
  return (
    layParts(world, from, [half, short, rest]) ??
    layParts(world, from, [long, short]) ??
    layParts(world, from, [short, long])
  );
}
