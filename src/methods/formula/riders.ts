// A rider's shortest route on a board of any size, where three moves are enough.
//
// A route of two moves turns where a line through the start crosses a line through the target. There are few such
// squares, so all routes of one or two moves can be tried. If none of them is clear, any route of three is shortest.
// Those are too many to try, so only the ones that begin or end with a short ride are tried.
import { along, cross } from '../../math/hull.js';
import { latticeOf } from '../../math/lattice.js';
import { areaOf } from '../../model/box.js';
import type { Budget } from '../../model/budget.js';
import { overLimit } from '../../model/errors.js';
import { moveChecker } from '../../model/moves.js';
import { hasMove } from '../../model/plain-moves.js';
import { isFree, type Problem } from '../../model/problem.js';
import { afterRun, tidy, type Run } from '../../model/run.js';
import { offsetOf, samePoint, type Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { toEntry } from '../../search/entries.js';
import { Declined, defineMethod } from '../method.js';
import { canFlood, SPARSE } from '../suits.js';

/**
 * The longest ride, in steps, that is tried as the first or last of three moves. A larger number would answer more
 * questions, and take longer to decline the rest. Exactness does not rest on it.
 */
const LONGEST_TRIED_RIDE = 24;

/** Trying a pair of ends takes about as long as visiting this many squares. Exactness does not rest on it. */
const COST_OF_PAIR = 16;

/** A route as the squares on which it stands, or 'far' if it has at least three moves and none was found. */
type Stops = Point[] | 'unreachable' | 'far';

export const crossingRides = defineMethod({
  name: 'Crossing rides',
  needs: ['simpleRides'],
  suits: {
    when: `${SPARSE.when}, or the budget cannot flood it`,
    test: (problem) => SPARSE.test(problem) || !canFlood(problem),
  },
  // On a grid a flood can answer instead, so this method gets a small share of a flood's work. Only speed rests on it.
  allowance: { ofBudget: 1, ofGrid: 1 / 64 },
  answers: ['distance', 'route', 'nearest', 'field'],
  prepare(problem) {
    const stopsOf = stopsFinder(problem);
    const withoutRoute = (stops: 'unreachable' | 'far'): 'unreachable' | Declined =>
      stops === 'far' ? new Declined({ atLeast: 3n }) : stops;

    function nearestStops(starts: readonly Point[], targets: readonly Point[], budget: Budget): Stops {
      let best: Point[] | undefined;
      let isAnyFar = false;
      for (const from of starts) {
        for (const to of targets) {
          budget.spend(COST_OF_PAIR);
          const stops = stopsOf(from, to);
          if (stops === 'far') isAnyFar = true;
          if (typeof stops === 'string') continue;
          if (!best || stops.length < best.length) best = stops;
        }
      }
      // A route that was found has at most three moves, so no far pair is nearer.
      return best ?? (isAnyFar ? 'far' : 'unreachable');
    }

    return {
      distance({ from, to }) {
        const stops = stopsOf(from, to);
        return typeof stops === 'string' ? withoutRoute(stops) : BigInt(stops.length - 1);
      },
      route({ from, to }) {
        const stops = stopsOf(from, to);
        return typeof stops === 'string' ? withoutRoute(stops) : runsThrough(stops);
      },
      nearest({ starts, targets }, budget) {
        const wouldNeed = COST_OF_PAIR * starts.length * targets.length;
        if (wouldNeed > budget.left) return new Declined({ wouldNeed });
        const stops = nearestStops(starts, targets, budget);
        if (typeof stops === 'string') return withoutRoute(stops);
        return { from: stops[0], to: stops[stops.length - 1], runs: runsThrough(stops) };
      },
      field({ starts, box, maxMoves }, budget) {
        const area = Number(areaOf(box));
        const wouldNeed = COST_OF_PAIR * starts.length * area;
        if (wouldNeed > budget.left) return new Declined({ wouldNeed });
        const moves = new Int32Array(area);
        const width = Number(box.width);
        for (let at = 0; at < area; at++) {
          const square: Point = [box.corner[0] + BigInt(at % width), box.corner[1] + BigInt(Math.floor(at / width))];
          const stops = isFree(problem, square) ? nearestStops(starts, [square], budget) : 'unreachable';
          // A far square is at least three moves away, which settles its entry only if the field stops at two.
          if (stops === 'far' && maxMoves > 2) return new Declined();
          moves[at] = toEntry(typeof stops === 'string' ? undefined : stops.length - 1, maxMoves);
        }
        return moves;
      },
    };
  },
});

/** Gives a function that finds a shortest route between two squares, if one of at most three moves can be found. */
function stopsFinder(problem: Problem): (from: Point, to: Point) => Stops {
  const { rules } = problem.piece;
  const checkMove = moveChecker(problem);
  const isOnLattice = latticeOf(rules.map(({ step }) => step));
  const isMove = (from: Point, to: Point): boolean =>
    isFree(problem, from) && isFree(problem, to) && checkMove(from, to) === 'legal';
  const after = (from: Point, step: Step, times: bigint): Point => afterRun(from, { steps: [step], times });

  /** The middle square of a route of two moves, or undefined if there is no such route. */
  function stopBetween(from: Point, to: Point): Point | undefined {
    const isStop = (stop: Point): boolean => isMove(stop, to) && isMove(from, stop);
    // A ride of limited range may be followed by another along the same line.
    for (const { step, range } of rules) {
      if (range === Infinity) continue;
      const endOfRange = after(from, step, BigInt(range));
      if (isStop(endOfRange)) return endOfRange;
    }
    const offset = offsetOf(from, to);
    for (const { step: u } of rules) {
      for (const { step: v } of rules) {
        if (cross(u, v) === 0) continue;
        // This is Cramer's rule. If the lines cross between squares, it gives a nearby square for `isStop` to judge.
        const times = along([u, v], offset)[0] / BigInt(cross(u, v));
        if (times <= 0n) continue;
        const crossing = after(from, u, times);
        if (isStop(crossing)) return crossing;
      }
    }
    return undefined;
  }

  /** A route of three moves, of which the first or the last is a short ride. */
  function withShortRide(from: Point, to: Point): Point[] | undefined {
    for (let times = 1n; times <= LONGEST_TRIED_RIDE; times++) {
      for (const { step } of rules) {
        const nearStart = after(from, step, times);
        if (isMove(from, nearStart)) {
          const stop = stopBetween(nearStart, to);
          if (stop) return [from, nearStart, stop, to];
        }
        const nearTarget = after(to, step, -times);
        if (isMove(nearTarget, to)) {
          const stop = stopBetween(from, nearTarget);
          if (stop) return [from, stop, nearTarget, to];
        }
      }
    }
    return undefined;
  }

  return (from, to) => {
    if (samePoint(from, to)) return [from];
    if (!isOnLattice(offsetOf(from, to))) return 'unreachable';
    // Every move can be undone, so a target with no move out has no move in.
    if (!hasMove(problem, from) || !hasMove(problem, to)) return 'unreachable';
    if (isMove(from, to)) return [from, to];
    const stop = stopBetween(from, to);
    if (stop) return [from, stop, to];
    return withShortRide(from, to) ?? 'far';
  };
}

/** The route that makes one move from each of these squares to the next. */
export function runsThrough(squares: readonly Point[]): Run[] {
  return tidy(squares.slice(1).map((square, i) => ({ steps: [asStep(offsetOf(squares[i], square))], times: 1n })));
}

function asStep(offset: Point): Step {
  const [dx, dy] = offset.map(Number);
  if (Number.isSafeInteger(dx) && Number.isSafeInteger(dy)) return [dx, dy];
  throw overLimit('A ride in a route is limited to 2^53 - 1 squares. distance goes further.');
}
