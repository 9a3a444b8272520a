// What a piece's rules mean: the one place that turns rules, edges and obstacles into moves, for every kind of rule.
// Searches work in numbers, on offsets from their start.
import { PointTable } from '../math/point-table.js';
import { edgesAround } from './board.js';
import { GaveUp, GRID_DISCOUNT, type Budget } from './budget.js';
import { isEndless } from './plain-moves.js';
import type { Problem } from './problem.js';
import { hasPlainFields, type Rule } from './rule.js';
import { afterStep } from './run.js';
import type { Point } from './square.js';
import { reachOf, type Step } from './step.js';

/** With steps up to this long, no search that fits in memory strays so far that an offset is clamped. */
export const LONGEST_SEARCHED_STEP = 1_000_000;

/** After this many steps, a ride is checked once for being endless. Only speed rests on it. */
const LONG_RIDE = 1000;

/** Calls `visit` once for each square that is one move from (x, y). */
export type Successors = (x: number, y: number, visit: (x: number, y: number) => void) => void;

/**
 * The moves among squares that are given as offsets from `origin`. A ride spends budget on each square after its first.
 */
export function successorsAround(problem: Problem, origin: Point, budget: Budget): Successors {
  const { board, obstacles, costs, piece, traits } = problem;
  const longestStep = reachOf(piece.rules.map(({ step }) => step));
  if (!traits.grid && longestStep > LONGEST_SEARCHED_STEP) throw new GaveUp({ hindrance: 'long step' });

  const [left, bottom, right, top] = edgesAround(board, origin);
  const isBlocked = (costs ?? obstacles)?.around(origin);
  const canLand = (x: number, y: number): boolean =>
    x >= left && y >= bottom && x < right && y < top && !isBlocked?.(x, y);

  const steps = traits.leaps?.steps;
  if (steps) {
    return (x, y, visit) => {
      for (const step of steps) if (canLand(x + step[0], y + step[1])) visit(x + step[0], y + step[1]);
    };
  }

  // A ride's squares cost less on a grid, where they are looked up in an array and not in a hash table.
  const rideCost = traits.grid ? 1 / GRID_DISCOUNT : 1;

  /** Visits the squares on which one rule lets the piece land. */
  function follow(rule: Rule, fromX: number, fromY: number, visit: (x: number, y: number) => void): void {
    const { step, range, via } = rule;
    let x = fromX;
    let y = fromY;
    for (let times = 0; times < range; times++) {
      if (!canLand(x + step[0], y + step[1])) return;
      if (!via.every(([dx, dy]) => canLand(x + dx, y + dy))) return;
      if (times > 0) budget.spend(rideCost);
      const isTimeToCheck = times === LONG_RIDE && traits.plainRules;
      if (isTimeToCheck && isEndless(problem, afterStep(origin, [x, y]), rule)) {
        throw new GaveUp({ hindrance: 'endless ride' });
      }
      x += step[0];
      y += step[1];
      visit(x, y);
    }
  }

  // Two rules in one direction may land on the same square, which must count as one move.
  const directions = new Set(piece.rules.map(({ step }) => directionOf(step)));
  const mayRepeat = !piece.rules.every(hasPlainFields) || directions.size < piece.rules.length;
  return (x, y, visit) => {
    const visitOnce = mayRepeat ? onceEach(visit) : visit;
    for (const rule of piece.rules) follow(rule, x, y, visitOnce);
  };
}

/**
 * A key for a step's direction. Equal ratios round to the same double, so all steps in one direction get the same key.
 */
function directionOf(step: Step): string {
  return String(step.map((entry) => entry / reachOf([step])));
}

function onceEach(visit: (x: number, y: number) => void): (x: number, y: number) => void {
  const seen = new PointTable();
  return (x, y) => {
    const nextIndex = seen.size;
    const isNew = seen.add(x, y) === nextIndex;
    if (isNew) visit(x, y);
  };
}
