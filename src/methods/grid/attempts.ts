// What the methods that find a leaping piece's route on a grid share. Each search is exact or says that it gave up, and
// what it may spend depends on the question alone, so the route never depends on what was asked before.
import type { Problem } from '../../model/problem.js';
import { samePoint } from '../../model/square.js';
import {
  hasKnightSteps,
  type Endpoints,
  type LeapGrid,
  type StepIndexes,
  type SearchResult,
} from '../../search/grid/search.js';
import { runsOf } from '../../search/path-runs.js';
import { Declined, type Answers, type Ends, type Suits } from '../method.js';

/**
 * On an empty board, a rider of limited range can be searched as a piece that leaps. With more leaps than this for each
 * rule, following its rides is quicker. Only speed rests on it.
 */
const MOST_LEAPS_PER_RULE = 4;

export function hasFewLeaps({ piece, traits }: Problem): boolean {
  return (traits.leaps?.steps.length ?? Infinity) <= MOST_LEAPS_PER_RULE * piece.rules.length;
}

export const FEW_LEAPS: Suits = { when: 'The piece has no long rides', test: hasFewLeaps };

/** Both ends get a turn, because a search learns fast only what is near its start. */
export interface BothWays {
  readonly forward: Endpoints;
  readonly backward: Endpoints;
}

/** The ends of a search that has been made, and its result. */
export type Attempt = readonly [Endpoints, SearchResult];

/** The result of the first attempt that settles the question, as a path from the start. */
export function firstSettled(attempts: Iterable<Attempt>): StepIndexes | 'unreachable' | undefined {
  for (const [{ sign }, result] of attempts) {
    if (result === 'unreachable') return result;
    if (result !== 'unsettled') return sign > 0 ? result : result.reverse();
  }
  return undefined;
}

// A* pays many times more for a square than a flood does. So it is allowed enough squares to go nearly straight, and no
// more than a small share of what a flood would visit. Only speed rests on these numbers.
const LEAST_ALLOWANCE = 128;
const SQUARES_PER_MOVE = 2;
const MOST_SHARE_OF_GRID = 1 / 32;
/** Only the knight's lower bound is exact. Another piece's may leave a region to rule out, of this share of moves². */
const REGION_SHARE = 1 / 8;

/** The squares that A* may visit for ends that are at least `moves` apart. */
export function shortAllowance(leapGrid: LeapGrid, moves: number): number {
  const region = hasKnightSteps(leapGrid) ? 0 : moves * moves * REGION_SHARE;
  const wanted = SQUARES_PER_MOVE * moves + region;
  const most = leapGrid.width * leapGrid.height * MOST_SHARE_OF_GRID;
  return LEAST_ALLOWANCE + Math.floor(Math.min(wanted, most));
}

/** Answers questions of distance and route by `find`, which searches for a path between two different squares. */
export function answersByPath(
  { steps }: LeapGrid,
  find: (ends: BothWays, atLeast: number) => StepIndexes | 'unreachable' | Declined,
): Answers<'distance' | 'route'> {
  function pathOf({ from, to }: Ends, atLeast: bigint): StepIndexes | 'unreachable' | Declined {
    if (samePoint(from, to)) return new Uint16Array(0);
    const x = Number(from[0]) | 0;
    const y = Number(from[1]) | 0;
    const goalX = Number(to[0]) | 0;
    const goalY = Number(to[1]) | 0;
    const forward: Endpoints = { x, y, goalX, goalY, sign: 1 };
    const backward: Endpoints = { x: goalX, y: goalY, goalX: x, goalY: y, sign: -1 };
    return find({ forward, backward }, Number(atLeast));
  }
  return {
    distance(ends, _, atLeast) {
      const path = pathOf(ends, atLeast);
      return path instanceof Uint16Array ? BigInt(path.length) : path;
    },
    route(ends, _, atLeast) {
      const path = pathOf(ends, atLeast);
      return path instanceof Uint16Array ? runsOf(path, steps) : path;
    },
  };
}

/** Declines for a search of a grid that has passed `maxVisited`. All that it knows is that it needs a larger budget. */
export function ranOut(maxVisited: number, atLeast = 0): Declined {
  return new Declined({ atLeast: BigInt(atLeast), wouldNeed: maxVisited + 1 });
}
