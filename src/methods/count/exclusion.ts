// Routes past a few obstacles and corners, at a cost that does not depend on the span: all walks of the right length on
// the empty infinite board, less those that meet a forbidden square, sorted by the first one and the move on which.
import { compare } from '../../math/bigint.js';
import type { Budget } from '../../model/budget.js';
import { emptied } from '../../model/problem.js';
import { offsetOf, type Point } from '../../model/square.js';
import { Declined, defineMethod, type Asked, type Pathfinder, type ProblemWith } from '../method.js';
import { SPARSE } from '../suits.js';
import { forbiddenBetween } from './forbidden.js';
import { multisetLister } from './multisets.js';
import { orderCounter } from './orders.js';

/** Exclusion takes time in the square of the meetings, and the general count in the square of the moves. */
const MOST_MEETINGS = 1000;
const MOVES_A_MEETING = 8n;

export const inclusionExclusion = defineMethod({
  name: 'Inclusion-exclusion',
  needs: ['leaps', 'shortSteps'],
  suits: SPARSE,
  // What it avoids is not only a flood, but also a sum for each square.
  allowance: { ofBudget: 1, ofGrid: 1 / 4 },
  answers: ['countRoutes'],
  prepare(problem, pathfinder) {
    const open = pathfinder.of(emptied(problem, 'infinite'));
    return {
      countRoutes(asked, budget) {
        const mostMeetings = Math.min(MOST_MEETINGS, Number(asked.distance / MOVES_A_MEETING));
        return countByExclusion(problem, open, asked, budget, mostMeetings) ?? new Declined();
      },
    };
  },
});

/** A square, and the move on which a walk is there. */
interface Meeting {
  readonly square: Point;
  readonly move: bigint;
}

/**
 * It counts walks of the true distance, so that a detour is counted as well, and a remainder of 0 is never taken for a
 * blockade. Undefined if walks meet forbidden squares in more than `mostMeetings` ways, or have too many multisets.
 */
export function countByExclusion(
  problem: ProblemWith<'leaps'>,
  open: Pathfinder,
  { from, to, distance, arithmetic }: Asked<'countRoutes'>,
  budget: Budget,
  mostMeetings: number,
): bigint | undefined {
  const { leaps, grid } = problem.traits;
  const isDirect = open.distance(from, to) === distance;
  const multisetsOf = multisetLister(leaps.steps, isDirect, grid && grid[0] * grid[1]);
  const all = multisetsOf(offsetOf(from, to), distance);
  const forbidden = all && forbiddenBetween(problem, from, to, distance);
  if (!forbidden) return undefined;

  const meetings: Meeting[] = [];
  for (const square of forbidden) {
    const before = open.distance(from, square, budget);
    const after = before === undefined ? undefined : open.distance(square, to, budget);
    if (before === undefined || after === undefined) continue;
    for (let move = before; move + after <= distance; move++) {
      if (meetings.push({ square, move }) > mostMeetings) return undefined;
    }
  }
  const ordersOf = orderCounter(arithmetic);
  if (meetings.length === 0) return ordersOf(all);
  meetings.sort((a, b) => compare(a.move, b.move));

  // This comes first, so that a count too large to build is refused before any work is done.
  const total = ordersOf(all, budget);
  /** For each meeting, the walks that meet no forbidden square before it. */
  const firsts: [Meeting, bigint][] = [];

  function walksBetween(a: Meeting, b: Meeting): bigint | undefined {
    const multisets = multisetsOf(offsetOf(a.square, b.square), b.move - a.move);
    return multisets && ordersOf(multisets, budget);
  }

  /** Takes from the walks that arrive at `end` those that have met a forbidden square before. */
  function lessSpoilt(walks: bigint | undefined, end: Meeting): bigint | undefined {
    for (const [meeting, before] of firsts) {
      const after = meeting.move < end.move ? walksBetween(meeting, end) : 0n;
      if (walks === undefined || after === undefined) return undefined;
      walks = arithmetic.reduce(walks - before * after);
    }
    return walks;
  }

  for (const meeting of meetings) {
    const clear = lessSpoilt(walksBetween({ square: from, move: 0n }, meeting), meeting);
    if (clear === undefined) return undefined;
    if (clear !== 0n) firsts.push([meeting, clear]);
  }
  return lessSpoilt(total, { square: to, move: distance });
}
