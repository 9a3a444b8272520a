// The order of a route's moves does not change where it ends. This looks for an order that keeps to free squares.
import { isOnBoard } from '../../model/board.js';
import { compare, min } from '../../math/bigint.js';
import { afterRun, afterStep, lengthOf, tidy, type Run } from '../../model/run.js';
import { isRepeatClear } from '../../model/plain-moves.js';
import type { Problem } from '../../model/problem.js';
import type { Point } from '../../model/square.js';
import { reachOf } from '../../model/step.js';
import type { Part } from '../../search/slack/slack.js';

/** Whether a route keeps to free squares. It takes time in the number of runs times the number of obstacles, at most. */
function isClear(problem: Problem, from: Point, runs: readonly Run[]): boolean {
  const { board } = problem;
  for (const run of tidy(runs)) {
    const stride = afterRun([0n, 0n], { ...run, times: 1n });
    let first = from;
    // Each step of the pattern lands on evenly spaced squares of one line.
    for (const step of run.steps) {
      const start = first;
      first = afterStep(first, step);
      const last: Point = [first[0] + (run.times - 1n) * stride[0], first[1] + (run.times - 1n) * stride[1]];
      if (!isOnBoard(board, first) || !isOnBoard(board, last)) return false;
      if (!isRepeatClear(problem, start, step, stride, run.times)) return false;
    }
    from = afterRun(from, run);
  }
  return true;
}

/** Two runs in turn for as long as both last, and then what is left of each. */
function zigzagOf(a: Run, b: Run): Run[] {
  const times = min(a.times, b.times);
  return [{ steps: [...a.steps, ...b.steps], times }, ...[a, b].map((run) => ({ ...run, times: run.times - times }))];
}

/** Two runs of one step each can go in either order, or zigzag for as long as both last. */
function orders(part: Part): Part[] {
  if (part.length !== 2) return [part];
  return [part, [part[1], part[0]]].flatMap(([a, b]) => {
    const [zigzag, ...rest] = zigzagOf(a, b);
    return [
      [a, b],
      [zigzag, ...rest],
      [...rest, zigzag],
    ];
  });
}

/** Joins parts end to end, each in some order that is clear. A part that keeps to the board is known to be, if `trusted`. */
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

/** For a route of the empty infinite board. Its short runs go halfway, where there is most room, or else at an end. */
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

/** How far, in moves, a route may go out of its way to have room for its short runs. */
const DETOURS = [0n, 1n, 4n, 16n, 64n, 256n, 1024n, 4096n];

/**
 * For a long route that may hug an edge. One of its two long runs leads out into the open, where the short runs are
 * played. Then the long ones zigzag, and one of them leads back in.
 */
export function reorderWithRoom(problem: Problem, from: Point, runs: readonly Run[]): Run[] | undefined {
  const [a, b = a && { ...a, times: 0n }, ...short] = runs.toSorted((p, q) => compare(q.times, p.times));
  if (!a) return [];
  const enough = (lengthOf(short) + 2n) * BigInt(4 * reachOf(runs.flatMap(({ steps }) => steps)));
  for (const detour of DETOURS.filter((moves) => moves <= enough)) {
    for (const [out, other] of [
      [a, b],
      [b, a],
    ]) {
      for (const back of detour > 0n ? [other, out] : [other]) {
        const [first, last] = [out, back].map((run) => ({ ...run, times: min(detour, run.times / 2n) }));
        const [p, q] = [out, other].map((run) => ({
          ...run,
          times: run.times - (run === out ? first.times : 0n) - (run === back ? last.times : 0n),
        }));
        const order = [first, ...short, ...zigzagOf(p, q), last];
        if (isClear(problem, from, order)) return tidy(order);
      }
    }
  }
  return undefined;
}
