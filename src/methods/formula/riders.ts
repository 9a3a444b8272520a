// Riders on boards of any size, where three moves are enough. Two moves meet where two lines cross, so all routes of
// one or two moves can be tried. If none is clear, any route of three is shortest.
import { along, cross } from '../../math/hull.js';
import { latticeOf } from '../../math/lattice.js';
import type { Budget } from '../../model/budget.js';
import { areaOf } from '../../model/box.js';
import { overLimit } from '../../model/errors.js';
import { hasMove, moveChecker } from '../../model/moves.js';
import { isFree } from '../../model/problem.js';
import { afterRun, tidy, type Run } from '../../model/run.js';
import { offsetOf, samePoint, type Point } from '../../model/square.js';
import { opposite, type Step } from '../../model/step.js';
import { toEntry } from '../entries.js';
import type { Method, Trip } from '../method.js';

/** The lengths of ride that are tried as the first or last of three moves. */
const SHORT_RIDES = 24;

export const crossingRides: Method<'rides'> = {
  name: 'Crossing rides',
  needs: ['rides'],
  prepare(problem) {
    const { rules } = problem.piece;
    // Two rides along one line could be joined in too many ways to try, unless one only goes back on the other.
    const isAlone = (a: Step, b: Step): boolean => cross(a, b) !== 0 || String(a) === String(opposite(b));
    const isSimple = rules.every((a, i) => rules.slice(0, i).every((b) => isAlone(a.step, b.step)));
    if (!isSimple || !problem.piece.isSymmetric || rules.some(({ via }) => via.length > 0)) return {};
    const [checkMove, inLattice] = [moveChecker(problem), latticeOf(rules.map(({ step }) => step))];
    const isMove = (from: Point, to: Point): boolean =>
      isFree(problem, from) && isFree(problem, to) && checkMove(from, to) === 'legal';
    const after = (from: Point, step: Step, times: bigint): Point => afterRun(from, { steps: [step], times });

    function stopBetween(from: Point, to: Point): Point | undefined {
      for (const { step: u, range } of rules) {
        for (const { step: v } of rules) {
          if (cross(u, v) === 0 && (u !== v || range === Infinity)) continue;
          const times = u === v ? BigInt(range) : along([u, v], offsetOf(from, to))[0] / BigInt(cross(u, v));
          const stop = times > 0n && after(from, u, times);
          if (stop && isMove(stop, to) && isMove(from, stop)) return stop;
        }
      }
      return undefined;
    }

    /** The squares after the start. */
    function stopsOf(from: Point, to: Point): Point[] | 'unreachable' | 'declined' {
      if (samePoint(from, to)) return [];
      if (!inLattice(offsetOf(from, to)) || !hasMove(problem, from) || !hasMove(problem, to)) {
        return 'unreachable';
      }
      if (isMove(from, to)) return [to];
      const stop = stopBetween(from, to);
      if (stop) return [stop, to];
      for (let times = 1n; times <= SHORT_RIDES; times++) {
        for (const { step } of rules) {
          const [first, last] = [after(from, step, times), after(to, step, -times)];
          const second = isMove(from, first) && stopBetween(first, to);
          if (second) return [first, second, to];
          const before = isMove(last, to) && stopBetween(from, last);
          if (before) return [before, last, to];
        }
      }
      return 'declined';
    }

    /** The start and the stops of the shortest route between any pair. */
    function nearestStops(
      starts: readonly Point[],
      targets: readonly Point[],
      budget: Budget,
    ): Point[] | 'unreachable' | 'declined' {
      let best: Point[] | undefined;
      let isInDoubt = false;
      for (const from of starts) {
        for (const to of targets) {
          // A pair takes as long as visiting several squares.
          budget.spend(16);
          const stops = stopsOf(from, to);
          if (typeof stops === 'string') isInDoubt ||= stops === 'declined';
          else if (!best || stops.length < best.length - 1) best = [from, ...stops];
        }
      }
      // A declined pair is at least three moves apart, so it beats none that was found.
      return best ?? (isInDoubt ? 'declined' : 'unreachable');
    }

    return {
      nearest(starts, targets, budget): Trip | 'unreachable' | 'declined' {
        const squares = nearestStops(starts, targets, budget);
        return typeof squares === 'string'
          ? squares
          : { from: squares[0], to: squares[squares.length - 1], runs: runsThrough(squares) };
      },
      distance(from, to) {
        const stops = stopsOf(from, to);
        return typeof stops === 'string' ? stops : BigInt(stops.length);
      },
      route(from, to) {
        const stops = stopsOf(from, to);
        return typeof stops === 'string' ? stops : runsThrough([from, ...stops]);
      },
      field(starts, box, maxMoves, budget) {
        if (16 * starts.length * Number(areaOf(box)) > budget.left) throw budget.exhausted();
        const [moves, width] = [new Int32Array(Number(areaOf(box))), Number(box.width)];
        for (let at = 0; at < moves.length; at++) {
          const square: Point = [box.corner[0] + BigInt(at % width), box.corner[1] + BigInt(Math.floor(at / width))];
          const squares = isFree(problem, square) ? nearestStops(starts, [square], budget) : 'unreachable';
          if (squares === 'declined' && maxMoves > 2) return squares;
          moves[at] = toEntry(typeof squares === 'string' ? undefined : squares.length - 1, maxMoves);
        }
        return moves;
      },
    };
  },
};

function runsThrough(squares: readonly Point[]): Run[] {
  return tidy(squares.slice(1).map((square, i) => ({ steps: [asStep(offsetOf(squares[i], square))], times: 1n })));
}

function asStep(offset: Point): Step {
  const [dx, dy] = offset.map(Number);
  if (Number.isSafeInteger(dx) && Number.isSafeInteger(dy)) return [dx, dy];
  throw overLimit('A ride in a route is limited to 2^53 - 1 squares. distance goes further.');
}
