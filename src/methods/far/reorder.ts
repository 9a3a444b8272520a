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
    /** The offset of one repeat of the run's pattern. */
    const stride = afterRun([0n, 0n], { ...run, times: 1n });
    const laterRepeats = run.times - 1n;
    let takeOff = from;
    // Each step of the pattern lands on evenly spaced squares of one line,
    // and all are on the board if the first and last are.
    for (const step of run.steps) {
      const firstLanding = afterStep(takeOff, step);
      const lastLanding: Point = [
        firstLanding[0] + laterRepeats * stride[0],
        firstLanding[1] + laterRepeats * stride[1],
      ];
      if (!isOnBoard(board, firstLanding) || !isOnBoard(board, lastLanding)) return false;
      if (!isRepeatClear(problem, takeOff, step, stride, run.times)) return false;
      takeOff = firstLanding;
    }
    from = afterRun(from, run);
  }
  return true;
}

/** Two runs in turn for as long as both last, and then what is left of each. */
function zigzagOf(a: Run, b: Run): Run[] {
  const times = min(a.times, b.times);
  return [{ steps: [...a.steps, ...b.steps], times }, shortened(a, times), shortened(b, times)];
}

function shortened(run: Run, repeats: bigint): Run {
  return { ...run, times: run.times - repeats };
}

/** The orders that are tried for a part. Two runs can go one after the other, or zigzag at the start or at the end. */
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

/**
 * Joins parts end to end, each in some order that keeps to free squares. Undefined if a part has no such order among
 * those tried. `avoidsObstacles` promises that the parts meet no obstacle as they are given, so that only edges can be
 * in the way.
 */
export function reorderParts(
  problem: Problem,
  from: Point,
  parts: readonly Part[],
  avoidsObstacles = false,
): Run[] | undefined {
  const runs: Run[] = [];
  for (const part of parts) {
    const isClearAsGiven = avoidsObstacles && isClear({ ...problem, obstacles: undefined }, from, part);
    const order = isClearAsGiven ? part : orders(part).find((each) => isClear(problem, from, each));
    if (!order) return undefined;
    runs.push(...order);
    from = order.reduce(afterRun, from);
  }
  return tidy(runs);
}

/**
 * Orders a route of the empty infinite board so that it keeps to free squares, or gives undefined. Its two longest runs
 * are the long ones. The others are tried halfway along those, where there is most room, and then at each end.
 */
export function reorderRoute(problem: Problem, from: Point, runs: readonly Run[]): Run[] | undefined {
  if (isClear(problem, from, runs)) return [...runs];
  if (runs.some(({ steps }) => steps.length > 1)) return undefined;
  const sorted = [...runs].sort((a, b) => compare(b.times, a.times));
  const long = sorted.slice(0, 2);
  const short = sorted.slice(2);
  const firstHalf = long.map((run) => ({ ...run, times: run.times / 2n }));
  const secondHalf = long.map((run) => shortened(run, run.times / 2n));
  return (
    reorderParts(problem, from, [firstHalf, short, secondHalf]) ??
    reorderParts(problem, from, [long, short]) ??
    reorderParts(problem, from, [short, long])
  );
}

// Only speed, and which questions are declined, rest on these numbers.

/** The lengths, in moves, that are tried for the way out into the open. */
const LEAD_LENGTHS = [0n, 1n, 4n, 16n, 64n, 256n, 1024n, 4096n];

/** The way out is at most this many moves for each square that the short runs, and two moves more, could stray. */
const LEAD_MOVES_PER_SQUARE = 4;

/**
 * Orders a long route that may hug an edge, or gives undefined. Some moves of one of its two longest runs lead out into
 * the open, where the short runs are played. Then the two long runs zigzag, and some moves of one of them lead back in.
 */
export function reorderWithRoom(problem: Problem, from: Point, runs: readonly Run[]): Run[] | undefined {
  if (runs.length === 0) return [];
  const sorted = runs.toSorted((a, b) => compare(b.times, a.times));
  const longest = sorted[0];
  const second = sorted.at(1) ?? { ...longest, times: 0n };
  const short = sorted.slice(2);
  const reach = reachOf(runs.flatMap(({ steps }) => steps));
  const longestLead = (lengthOf(short) + 2n) * BigInt(LEAD_MOVES_PER_SQUARE * reach);

  for (const lead of LEAD_LENGTHS.filter((moves) => moves <= longestLead)) {
    const leadOf = (run: Run): Run => ({ ...run, times: min(lead, run.times / 2n) });
    for (const [outward, other] of [
      [longest, second],
      [second, longest],
    ]) {
      // With no lead, it makes no difference which run leads back in.
      for (const inward of lead > 0n ? [other, outward] : [other]) {
        const leadOut = leadOf(outward);
        const leadIn = leadOf(inward);
        const restOfOutward = shortened(outward, leadOut.times + (inward === outward ? leadIn.times : 0n));
        const restOfOther = shortened(other, inward === other ? leadIn.times : 0n);
        const order = [leadOut, ...short, ...zigzagOf(restOfOutward, restOfOther), leadIn];
        if (isClear(problem, from, order)) return tidy(order);
      }
    }
  }
  return undefined;
}
