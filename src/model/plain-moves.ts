// Answers questions about moves by arithmetic on a rule's step, range and via, without listing the moves.
// `repeatsOf` and `isWayClear` need only a rule with plain fields. The other functions need the trait `plainRules`.
import { blocksLine } from './obstacles.js';
import { isFree, type Problem } from './problem.js';
import type { Rule } from './rule.js';
import { afterRun, afterStep } from './run.js';
import type { Point } from './square.js';
import type { Step } from './step.js';

/** No budget that fits in memory could list the squares of a ride this long. */
const ENDLESS = 100_000_000n;

/** How often a rule's step must be repeated to make an offset, or 0 if no number within the rule's range does that. */
export function repeatsOf({ step, range }: Rule, [x, y]: Point): bigint {
  const [dx, dy] = step.map(BigInt);
  const times = dx === 0n ? y / dy : x / dx;
  const makesOffset = times * dx === x && times * dy === y;
  return makesOffset && times > 0n && times <= range ? times : 0n;
}

/** Whether a rule's step, taken `times` times, meets no obstacle. Needs a free start, and a last square on the board. */
export function isWayClear({ obstacles }: Problem, from: Point, { step, via }: Rule, times: bigint): boolean {
  if (!obstacles) return true;
  const stride = afterStep([0n, 0n], step);
  return ![step, ...via].some((passed) => blocksLine(obstacles, afterStep(from, passed), stride, times));
}

/** Whether a rule lets the piece take its step that many times, in one move from a free square. */
function canRepeat(problem: Problem, from: Point, rule: Rule, times: bigint): boolean {
  const last = afterRun(from, { steps: [rule.step], times });
  return times <= rule.range && isFree(problem, last) && isWayClear(problem, from, rule, times);
}

/** Whether the piece can leave a square. */
export function hasMove(problem: Problem, from: Point): boolean {
  return problem.piece.rules.some((rule) => canRepeat(problem, from, rule, 1n));
}

/** Whether the piece can ride two steps from a square, which it could also take as two moves. */
export function hasRide(problem: Problem, from: Point): boolean {
  return problem.piece.rules.some((rule) => canRepeat(problem, from, rule, 2n));
}

/** Whether a ride goes on for longer than any search could follow it. */
export function isEndless(problem: Problem, from: Point, rule: Rule): boolean {
  return canRepeat(problem, from, rule, ENDLESS);
}

/** Whether a legal move can also be made as two moves. That is so if no rule makes it in a single step. */
export function isRide({ piece }: Problem, move: Point): boolean {
  return piece.rules.every((rule) => repeatsOf(rule, move) !== 1n);
}

/**
 * Whether the piece can make `move` from each of the squares first + i * stride, for 0 <= i < count, without meeting an
 * obstacle. Needs all those moves on the board.
 */
export function isRepeatClear(problem: Problem, first: Point, move: Step, stride: Point, count: bigint): boolean {
  const { obstacles, piece, traits } = problem;
  if (!obstacles) return true;
  const isClear = (passed: Step): boolean => !blocksLine(obstacles, afterStep(first, passed), stride, count);
  if (traits.leaps) return isClear(move);

  return piece.rules.some((rule) => {
    const hops = Number(repeatsOf(rule, afterStep([0n, 0n], move)));
    const [dx, dy] = rule.step;
    for (let hop = 0; hop < hops; hop++) {
      const isHopClear = [rule.step, ...rule.via].every(([x, y]) => isClear([hop * dx + x, hop * dy + y]));
      if (!isHopClear) return false;
    }
    return hops > 0;
  });
}
