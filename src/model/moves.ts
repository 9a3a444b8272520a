// Turns rules, edges and obstacles into moves. Searches work in numbers, on offsets from their start.
import { max, min } from '../math/bigint.js';
import { PointTable } from '../math/point-table.js';
import { edgesOf } from './board.js';
import { GRID_DISCOUNT, type Budget } from './budget.js';
import { overLimit } from './errors.js';
import { blocksLine } from './obstacles.js';
import type { Rule } from './step.js';
import { isFree, type Problem } from './problem.js';
import { afterRun, afterStep } from './run.js';
import { offsetOf, type Point } from './square.js';
import { reachOf, type Step } from './step.js';

/** With steps up to this long, no search that fits in memory strays as far as FAR. */
const LONGEST_SEARCHED_STEP = 1_000_000;
const FAR = 2n ** 51n;

/** A coordinate's offset as a number. Beyond the reach of any search, the exact value makes no difference. */
export function clamped(offset: bigint): number {
  return Number(max(-FAR, min(FAR, offset)));
}

/** Calls `visit` once for each square that is one move from (x, y). */
export type Successors = (x: number, y: number, visit: (x: number, y: number) => void) => void;

/** The moves among squares given as offsets from `origin`. A ride spends budget on each square after its first. */
export function successorsAround(problem: Problem, origin: Point, budget: Budget): Successors {
  const { board, obstacles, piece, traits } = problem;
  if (!traits.grid && reachOf(piece.rules.map(({ step }) => step)) > LONGEST_SEARCHED_STEP) {
    throw overLimit(`This needs a search, which is limited to steps of ${LONGEST_SEARCHED_STEP} squares.`);
  }
  const [left = -Infinity, bottom = -Infinity, right = Infinity, top = Infinity] = edgesOf(board).map((edge, side) =>
    edge === undefined ? undefined : clamped(edge - origin[side % 2]),
  );
  const isBlocked = obstacles?.around(origin);
  const canLand = (x: number, y: number): boolean =>
    x >= left && y >= bottom && x < right && y < top && !isBlocked?.(x, y);

  const steps = traits.leaps?.steps;
  if (steps) {
    return (x, y, visit) => {
      for (const step of steps) if (canLand(x + step[0], y + step[1])) visit(x + step[0], y + step[1]);
    };
  }
  // Two rules in one direction may land on one square, which is one move.
  const mayRepeat = new Set(piece.rules.map(({ step }) => Math.atan2(...step).toFixed(9))).size < piece.rules.length;
  // On a grid a ride is soon over, and looks nothing up in a hash table.
  const rideCost = traits.grid ? 1 / GRID_DISCOUNT : 1;
  return (fromX, fromY, visit) => {
    const seen = mayRepeat ? new PointTable() : undefined;
    for (const { step, range, via } of piece.rules) {
      for (let times = 0, x = fromX, y = fromY; times < range; times++) {
        if (!canLand(x + step[0], y + step[1]) || via.some(([dx, dy]) => isBlocked?.(x + dx, y + dy))) break;
        if (times > 0) budget.spend(rideCost);
        if (times === LONG_RIDE) refuseEndless(problem, afterStep(origin, [x, y]), { step, range, via });
        x += step[0];
        y += step[1];
        if (!seen || seen.size === seen.add(x, y)) visit(x, y);
      }
    }
  };
}

/** After this many steps, a ride is checked for an end. */
const LONG_RIDE = 1000;
const ENDLESS = 100_000_000n;

function refuseEndless(problem: Problem, from: Point, rule: Rule): void {
  const far = afterRun(from, { steps: [rule.step], times: ENDLESS });
  if (rule.range > ENDLESS && isFree(problem, far) && isWayClear(problem, from, rule, ENDLESS)) {
    throw overLimit(
      'This needs every move of a ride that has no end in sight. Give the board a size, or the piece a range.',
    );
  }
}

/** Where one move can land. */
export function movesFrom(problem: Problem, from: Point, budget: Budget): Point[] {
  if (!isFree(problem, from)) return [];
  // Leaps may be too long for a search's numbers.
  const leaps = problem.traits.leaps?.steps.map((step) => afterStep(from, step));
  if (leaps) return leaps.filter((square) => isFree(problem, square));
  const squares: Point[] = [];
  successorsAround(problem, from, budget)(0, 0, (x, y) => squares.push(afterStep(from, [x, y])));
  return squares;
}

/** Whether no obstacle stops a move from any of `count` squares, `stride` apart. Needs all the moves on the board. */
export function isRepeatClear(
  { obstacles, piece, traits }: Problem,
  first: Point,
  move: Step,
  stride: Point,
  count: bigint,
): boolean {
  if (!obstacles) return true;
  const isClear = (passed: Step): boolean => !blocksLine(obstacles, afterStep(first, passed), stride, count);
  if (traits.leaps) return isClear(move);
  return piece.rules.some((rule) => {
    const hops = Array.from({ length: Number(repeatsOf(rule, afterStep([0n, 0n], move))) }, (_, hop) => hop);
    const [dx, dy] = rule.step;
    return (
      hops.length > 0 &&
      hops.every((hop) => [rule.step, ...rule.via].every(([x, y]) => isClear([hop * dx + x, hop * dy + y])))
    );
  });
}

/** Whether the piece can leave a square. */
export function hasMove(problem: Problem, from: Point): boolean {
  return problem.piece.rules.some(
    (rule) => isFree(problem, afterStep(from, rule.step)) && isWayClear(problem, from, rule, 1n),
  );
}

/** Whether the piece can ride two steps from a square, which it could also take as two moves. */
export function hasRide(problem: Problem, from: Point): boolean {
  const isClear = (rule: Rule): boolean =>
    isFree(problem, afterRun(from, { steps: [rule.step], times: 2n })) && isWayClear(problem, from, rule, 2n);
  return problem.piece.rules.some((rule) => rule.range > 1 && isClear(rule));
}

/** Whether a legal move can be made as two. */
export function isRide({ piece }: Problem, move: Point): boolean {
  const rules = piece.rules.filter((rule) => repeatsOf(rule, move) > 0n);
  return rules.every((rule) => repeatsOf(rule, move) > 1n);
}

/** Tells how a move between two squares stands with the rules. The squares themselves are the caller's to check. */
export function moveChecker(problem: Problem): (from: Point, to: Point) => 'legal' | 'obstructed' | 'no move' {
  const steps = problem.traits.leaps && new Set(problem.traits.leaps.steps.map(String));
  return (from, to) => {
    const offset = offsetOf(from, to);
    if (steps) return steps.has(String(offset)) ? 'legal' : 'no move';
    const rules = problem.piece.rules.filter((rule) => repeatsOf(rule, offset) > 0n);
    if (rules.length === 0) return 'no move';
    const canTell = isFree(problem, from) && isFree(problem, to);
    return !canTell || rules.some((rule) => isWayClear(problem, from, rule, repeatsOf(rule, offset)))
      ? 'legal'
      : 'obstructed';
  };
}

/** How many times a rule's step makes an offset, or 0 if none within its range does. */
function repeatsOf({ step, range }: Rule, [x, y]: Point): bigint {
  const [dx, dy] = step.map(BigInt);
  const times = dx === 0n ? y / dy : x / dx;
  return times > 0n && times <= range && times * dx === x && times * dy === y ? times : 0n;
}

/** Whether no obstacle is on the way. Needs a free start, and a last square on the board. */
function isWayClear({ obstacles }: Problem, from: Point, { step, via }: Rule, times: bigint): boolean {
  const stride = afterStep([0n, 0n], step);
  return !obstacles || ![step, ...via].some((passed) => blocksLine(obstacles, afterStep(from, passed), stride, times));
}
