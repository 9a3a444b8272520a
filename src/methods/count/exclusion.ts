// Counts the shortest routes past a few obstacles and corners, without following them square by square.
//
// A square is forbidden if it is blocked or just off the board. Take all the walks of the empty infinite board that
// join the ends in as many moves as the true distance. The routes are the walks that land on no forbidden square. A
// meeting is a forbidden square together with the number of the move that lands on it. Every walk that is no route has
// just one first meeting, so subtracting the walks of each first meeting subtracts each such walk once.
//
// For example, 6 knight's walks of 4 moves lead from (0, 0) to (8, 0). Block (2, 1) and (4, 0).
//
//     meeting           walks to it   with no earlier meeting   walks on to the target   subtracted
//     (2, 1), move 1    1             1                         3                        1 * 3
//     (4, 0), move 2    2             1                         2                        1 * 2
//
// That leaves 6 - 3 - 2 = 1 route.
import { compare } from '../../math/bigint.js';
import type { Budget } from '../../model/budget.js';
import { emptied } from '../../model/problem.js';
import { offsetOf, type Point } from '../../model/square.js';
import { Declined, defineMethod, type Asked, type JoinedEnds, type Pathfinder, type ProblemWith } from '../method.js';
import { SPARSE } from '../suits.js';
import { forbiddenBetween } from './forbidden.js';
import { multisetLister } from './multisets.js';
import { orderCounter } from './orders.js';

/**
 * This method takes time in the square of the meetings, and the general search in the square of the moves. So it
 * declines more meetings than 1000, or than one in 8 moves.
 * Only speed, and which questions are declined, rest on these numbers.
 */
const MOST_MEETINGS = 1000;
const MOVES_PER_MEETING = 8n;

export const inclusionExclusion = defineMethod({
  name: 'Inclusion-exclusion',
  needs: ['leaps', 'shortSteps'],
  suits: SPARSE,
  // Its share of a grid is large, since it saves not only a flood but also a sum for each square.
  allowance: { ofBudget: 1, ofGrid: 1 / 4 },
  answers: ['countRoutes'],
  prepare(problem, pathfinder) {
    const open = pathfinder.of(emptied(problem, 'infinite'));
    return {
      countRoutes(asked, budget) {
        const mostMeetings = Math.min(MOST_MEETINGS, Number(asked.distance / MOVES_PER_MEETING));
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

/** A meeting, with the number of walks from the start to it that have had no meeting before. */
interface FirstMeeting {
  readonly meeting: Meeting;
  readonly arrivals: bigint;
}

/**
 * `open` answers for the same piece on the empty infinite board. The walks have the true distance, so a detour is
 * counted as well, and a remainder of 0 is never taken for a blockade. Undefined if there are more than `mostMeetings`
 * meetings, or too many forbidden squares or multisets to list.
 */
export function countByExclusion(
  problem: ProblemWith<'leaps'>,
  open: Pathfinder,
  { from, to, distance, arithmetic }: Asked<'countRoutes'>,
  budget: Budget,
  mostMeetings: number,
): bigint | undefined {
  const { leaps, grid } = problem.traits;
  const needsNoDetour = open.distance(from, to) === distance;
  const mostWork = grid ? grid[0] * grid[1] : Infinity;
  const multisetsOf = multisetLister(leaps.steps, needsNoDetour, mostWork);
  const allMultisets = multisetsOf(offsetOf(from, to), distance);
  if (!allMultisets) return undefined;
  const forbidden = forbiddenBetween(problem, from, to, distance);
  if (!forbidden) return undefined;
  const meetings = meetingsOn(forbidden, open, { from, to, distance }, budget, mostMeetings);
  if (!meetings) return undefined;

  const ordersOf = orderCounter(arithmetic);
  if (meetings.length === 0) return ordersOf(allMultisets);
  // This comes first, so that a count too large to build is refused before any work is done.
  const allWalks = ordersOf(allMultisets, budget);
  const firstMeetings: FirstMeeting[] = [];

  function walksBetween(a: Meeting, b: Meeting): bigint | undefined {
    const multisets = multisetsOf(offsetOf(a.square, b.square), b.move - a.move);
    return multisets ? ordersOf(multisets, budget) : undefined;
  }

  /** Of the `walks` from the start to `end`, the number that have had no meeting before `end`. */
  function withoutEarlierMeetings(walks: bigint | undefined, end: Meeting): bigint | undefined {
    for (const { meeting, arrivals } of firstMeetings) {
      const onward = meeting.move < end.move ? walksBetween(meeting, end) : 0n;
      if (walks === undefined || onward === undefined) return undefined;
      walks = arithmetic.reduce(walks - arrivals * onward);
    }
    return walks;
  }

  const start = { square: from, move: 0n };
  for (const meeting of meetings) {
    const arrivals = withoutEarlierMeetings(walksBetween(start, meeting), meeting);
    if (arrivals === undefined) return undefined;
    if (arrivals !== 0n) firstMeetings.push({ meeting, arrivals });
  }
  return withoutEarlierMeetings(allWalks, { square: to, move: distance });
}

/**
 * The meetings that leave time to come from the start and go on to the target, earliest first. Undefined if too many.
 */
function meetingsOn(
  forbidden: readonly Point[],
  open: Pathfinder,
  { from, to, distance }: JoinedEnds,
  budget: Budget,
  mostMeetings: number,
): Meeting[] | undefined {
  const meetings: Meeting[] = [];
  for (const square of forbidden) {
    const movesBefore = open.distance(from, square, budget);
    if (movesBefore === undefined) continue;
    const movesAfter = open.distance(square, to, budget);
    if (movesAfter === undefined) continue;
    for (let move = movesBefore; move + movesAfter <= distance; move++) {
      meetings.push({ square, move });
      if (meetings.length > mostMeetings) return undefined;
    }
  }
  return meetings.sort((a, b) => compare(a.move, b.move));
}
