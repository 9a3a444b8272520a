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

/** A rider of limited range on an empty board has leaps too, but with this many for each rule its rides are quicker. */
const MOST_LEAPS_A_RULE = 4;

export function hasFewLeaps({ piece, traits }: Problem): boolean {
  return (traits.leaps?.steps.length ?? Infinity) <= MOST_LEAPS_A_RULE * piece.rules.length;
}

export const FEW_LEAPS: Suits = { when: 'The piece has no long rides', test: hasFewLeaps };

/** Both ends get a turn, because a search learns fast only what is near its start. */
export interface BothWays {
  readonly forward: Endpoints;
  readonly backward: Endpoints;
}

/** A search that has been made, and its result. */
export type Attempt = readonly [Endpoints, SearchResult];

/** The result of the first attempt that settles the question, as a path from the start. */
export function firstSettled(attempts: Iterable<Attempt>): StepIndexes | 'unreachable' | undefined {
  for (const [{ sign }, result] of attempts) {
    if (result === 'unreachable') return result;
    if (result !== 'unsettled') return sign > 0 ? result : result.reverse();
  }
  return undefined;
}

/**
 * The squares that A* may visit for ends at least `moves` apart: enough to go nearly straight, and no more than a small
 * share of what a flood would visit, since it pays many times more for each. Only speed rests on it.
 */
export function shortAllowance(layout: LeapGrid, moves: number): number {
  // Only the knight's lower bound is exact. Another piece's may leave a region of squares to rule out.
  const region = hasKnightSteps(layout) ? 0 : (moves * moves) / 8;
  return 128 + Math.floor(Math.min(2 * moves + region, (layout.width * layout.height) / 32));
}

/** Answers from a search for a path between two different squares. */
export function answersByPath(
  { steps }: LeapGrid,
  find: (ends: BothWays, atLeast: number) => StepIndexes | 'unreachable' | Declined,
): Answers<'distance' | 'route'> {
  function pathOf({ from, to }: Ends, atLeast: bigint): StepIndexes | 'unreachable' | Declined {
    if (samePoint(from, to)) return new Uint16Array(0);
    const [x, y, goalX, goalY] = [from[0], from[1], to[0], to[1]].map((value) => Number(value) | 0);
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

/** For a search of a grid that passed `maxVisited`. It would never visit more than all the squares. */
export function ranOut(maxVisited: number, atLeast = 0): Declined {
  return new Declined({ atLeast: BigInt(atLeast), wouldNeed: maxVisited + 1 });
}
