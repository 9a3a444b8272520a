// Finds questions whose answer is 1. A solution that lacks the move cannot get such a question right.
import { abs, min } from '../../../math/bigint.js';
import { areaOf, farCorner, intersection, type Box } from '../../../model/box.js';
import { moveChecker } from '../../../model/moves.js';
import { isFree } from '../../../model/problem.js';
import type { Point } from '../../../model/square.js';
import type { Rule } from '../../../model/rule.js';
import type { Draft, IsAskable } from '../draft.js';
import { around, cornersOf, eachAxis, nearestIn } from './boxes.js';
import { problemOf, type Task } from './tasks.js';

/** Every ride on a chessboard is this short. */
const LONGEST_SHORT_RIDE = 7;

/** Among obstacles, a step is sought on the whole board, but a ride only from this many starts. */
const MOST_RIDE_STARTS = 10_000;

/**
 * If this many questions all read as the line that ends the input, the board or the leaper makes every question do so.
 */
const MOST_UNASKABLE = 16;

/** The rule's step, taken once, on the first task that allows it. */
export function findStep(tasks: readonly Task[], rule: Rule, isAskable: IsAskable): Draft | undefined {
  return findMove(tasks, afterSteps(rule, 1n), Infinity, isAskable);
}

/** A rider's short rides, and the longest that the last task has room for. */
export function findRides(tasks: readonly Task[], rule: Rule, isAskable: IsAskable): Draft[] {
  const longest = longestRide(tasks[tasks.length - 1], rule);
  const lengths: bigint[] = [];
  for (let length = 2n; length < longest && length <= LONGEST_SHORT_RIDE; length++) lengths.push(length);
  if (longest > 1n) lengths.push(longest);
  return lengths.flatMap((length) => findMove(tasks, afterSteps(rule, length), MOST_RIDE_STARTS, isAskable) ?? []);
}

/** Whether the answer is 1, which takes no search to tell. */
export function isSingleMove({ from, to, task }: Draft): boolean {
  const problem = problemOf(task);
  return isFree(problem, from) && isFree(problem, to) && moveChecker(problem)(from, to) === 'legal';
}

function afterSteps({ step }: Rule, times: bigint): Point {
  return eachAxis((axis) => BigInt(step[axis]) * times);
}

function longestRide({ box, home, fixedStart }: Task, { step, range }: Rule): bigint {
  const limits = Number.isFinite(range) ? [BigInt(range)] : [];
  for (const axis of [0, 1]) {
    if (step[axis] === 0) continue;
    const low = box.corner[axis];
    const high = farCorner(box)[axis];
    const edgeBehind = step[axis] > 0 ? low : high;
    const edgeAhead = step[axis] > 0 ? high : low;
    const room = edgeAhead - (fixedStart ? home[axis] : edgeBehind);
    limits.push(abs(room / BigInt(step[axis])));
  }
  return limits.reduce(min);
}

function findMove(tasks: readonly Task[], move: Point, mostStarts: number, isAskable: IsAskable): Draft | undefined {
  for (const task of tasks) {
    let starts = 0;
    let unaskable = 0;
    for (const from of startsFor(task, move)) {
      const question = { from, to: eachAxis((axis) => from[axis] + move[axis]), task };
      if (isSingleMove(question)) {
        if (isAskable(question)) return question;
        unaskable++;
      }
      starts++;
      if (starts === mostStarts || unaskable === MOST_UNASKABLE) break;
    }
  }
  return undefined;
}

/** Every start from which the move stays in the box. The one nearest home is first, as it is the easiest to read. */
function* startsFor({ box, home, fixedStart }: Task, move: Point): Iterable<Point> {
  const shifted: Box = { ...box, corner: eachAxis((axis) => box.corner[axis] - move[axis]) };
  const starts = intersection(shifted, fixedStart ? around(box, home, 0n) : box);
  if (areaOf(starts) === 0n) return;
  yield nearestIn(starts, home);
  yield* cornersOf(starts);
  const [left, bottom] = starts.corner;
  const [right, top] = farCorner(starts);
  for (let y = bottom; y <= top; y++) {
    for (let x = left; x <= right; x++) yield [x, y];
  }
}
