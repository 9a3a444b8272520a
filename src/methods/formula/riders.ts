// Riders on boards of any size, where three moves are enough. Two moves meet where two lines cross, so all routes of
// one or two moves can be tried. If none is clear, any route of three is shortest.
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

/** The lengths of ride that are tried as the first or last of three moves. More would answer more, and decline more slowly. */
const SHORT_RIDES = 24;

/** Trying a pair of ends takes about as long as visiting this many squares. */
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
          if (typeof stops === 'string') isAnyFar ||= stops === 'far';
          else if (!best || stops.length < best.length) best = stops;
        }
      }
      // A far pair is at least three moves apart, so it beats none that was found.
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
          if (stops === 'far' && maxMoves > 2) return new Declined();
          moves[at] = toEntry(typeof stops === 'string' ? undefined : stops.length - 1, maxMoves);
        }
        return moves;
      },
    };
  },
});

function stopsFinder(problem: Problem): (from: Point, to: Point) => Stops {
  const { rules } = problem.piece;
  const checkMove = moveChecker(problem);
  const isOnLattice = latticeOf(rules.map(({ step }) => step));
  const isMove = (from: Point, to: Point): boolean =>
    isFree(problem, from) && isFree(problem, to) && checkMove(from, to) === 'legal';
  const after = (from: Point, step: Step, times: bigint): Point => afterRun(from, { steps: [step], times });

  /** The middle square of a route of two moves. */
  function stopBetween(from: Point, to: Point): Point | undefined {
    const isStop = (stop: Point): boolean => isMove(stop, to) && isMove(from, stop);
    // A ride of limited range may go on along its own line.
    for (const { step, range } of rules) {
      const stop = range < Infinity && after(from, step, BigInt(range));
      if (stop && isStop(stop)) return stop;
    }
    const offset = offsetOf(from, to);
    for (const { step: u } of rules) {
      for (const { step: v } of rules) {
        if (cross(u, v) === 0) continue;
        const times = along([u, v], offset)[0] / BigInt(cross(u, v));
        const stop = times > 0n && after(from, u, times);
        if (stop && isStop(stop)) return stop;
      }
    }
    return undefined;
  }

  return (from, to) => {
    if (samePoint(from, to)) return [from];
    if (!isOnLattice(offsetOf(from, to)) || !hasMove(problem, from) || !hasMove(problem, to)) return 'unreachable';
    if (isMove(from, to)) return [from, to];
    const stop = stopBetween(from, to);
    if (stop) return [from, stop, to];
    for (let times = 1n; times <= SHORT_RIDES; times++) {
      for (const { step } of rules) {
        const first = after(from, step, times);
        const second = isMove(from, first) && stopBetween(first, to);
        if (second) return [from, first, second, to];
        const last = after(to, step, -times);
        const before = isMove(last, to) && stopBetween(from, last);
        if (before) return [from, before, last, to];
      }
    }
    return 'far';
  };
}

export function runsThrough(squares: readonly Point[]): Run[] {
  return tidy(squares.slice(1).map((square, i) => ({ steps: [asStep(offsetOf(squares[i], square))], times: 1n })));
}

function asStep(offset: Point): Step {
  const [dx, dy] = offset.map(Number);
  if (Number.isSafeInteger(dx) && Number.isSafeInteger(dy)) return [dx, dy];
  throw overLimit('A ride in a route is limited to 2^53 - 1 squares. distance goes further.');
}
