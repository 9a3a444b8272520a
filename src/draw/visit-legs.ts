// A long visit crosses its own track too often for one picture, so it is cut into legs, each from a target to the next.
import { areaOf, boxAround } from '../model/box.js';
import { distinctPoints, samePoint, type Point } from '../model/square.js';
import { countOf } from '../notation/count.js';
import type { Spelling } from '../notation/spelling.js';
import type { Picture } from './picture.js';

/** The squares of a leg, with both its ends. */
export type VisitLeg = readonly Point[];

// Only the choice of picture rests on these three numbers. The two shares were chosen by eye.

/** The eye follows this many moves, however they cross. */
const LONGEST_FOLLOWED = 16;
/** A route is crowded if the box round it has fewer than this many squares for each square of the route. */
const LEAST_ROOM = 4n;
/** A route is retraced if less than this share of its squares are distinct. */
const LEAST_DISTINCT_SHARE = 0.75;

/** Cuts a visit into legs. The list is empty if the visit is short, or would have only one leg. */
export function legsOfVisit(route: readonly Point[], targets: readonly Point[], isOrdered: boolean): VisitLeg[] {
  if (route.length - 1 <= LONGEST_FOLLOWED) return [];
  const stops = isOrdered ? stopsInOrder(route, targets) : firstArrivals(route, targets);
  // A closed visit goes on from its last target.
  const ends = [...new Set([0, ...stops, route.length - 1])];
  const legs = ends.slice(1).map((end, leg) => route.slice(ends[leg], end + 1));
  return legs.length > 1 ? legs : [];
}

/** The move that reaches each target. Landing on a target before its turn does not count. */
function stopsInOrder(route: readonly Point[], targets: readonly Point[]): number[] {
  let move = 0;
  return targets.map((target) => {
    while (!samePoint(route[move], target)) move++;
    return move;
  });
}

function firstArrivals(route: readonly Point[], targets: readonly Point[]): number[] {
  const arrivals = targets.map((target) => route.findIndex((square) => samePoint(square, target)));
  return arrivals.sort((one, other) => one - other);
}

export function describeLeg(leg: VisitLeg, spelling: Spelling): string {
  const moves = leg.length - 1;
  return `${spelling.square(leg[0])} to ${spelling.square(leg[moves])} in ${countOf(moves, 'move')}`;
}

/** Whether the moves are too crowded, or land too often where others did, to be read in one picture. */
export function isTangled(route: readonly Point[]): boolean {
  const isCrowded = areaOf(boxAround(route)) < LEAST_ROOM * BigInt(route.length);
  const isRetraced = distinctPoints(route).length < LEAST_DISTINCT_SHARE * route.length;
  return isCrowded || isRetraced;
}

/**
 * A picture for each leg, all of the same part of the board. In a chess position the knight stands where the leg starts,
 * and the pieces that it took in earlier legs are gone.
 */
export function legPictures(whole: Picture, legs: readonly VisitLeg[]): Picture[] {
  let { pieces } = whole;
  return legs.map((route) => {
    const start = route[0];
    const end = route[route.length - 1];
    const picture = { ...whole, pieces, start, targets: [end], route };
    pieces = pieces?.flatMap((piece) => {
      if (samePoint(piece.square, start)) return { ...piece, square: end };
      const isTaken = route.some((square) => samePoint(square, piece.square));
      return isTaken ? [] : piece;
    });
    return picture;
  });
}
