// A route in words.
import type { Route } from '../model/route.js';
import type { Point } from '../model/square.js';
import type { Spelling } from './spelling.js';

/** A longer route is shown as legs. */
export const LONGEST_LISTED = 200n;

export function listSquares(route: Route<bigint>, spelling: Spelling): string {
  return Array.from(route, (square) => spelling.square(square)).join(' ');
}

/** A line for each leg, such as `5 x (+2,+1) (+2,-1) to 20,0`. */
export function listLegs(route: Route<bigint>, spelling: Pick<Spelling, 'square' | 'step'>): string[] {
  let move = 0n;
  return route.legs.map(({ steps, times }) => {
    move += BigInt(steps.length) * times;
    const pattern = steps.map((step) => formatStep(spelling.step(step))).join(' ');
    const end = route.squareAt(move) as Point;
    return `${times} x ${pattern} to ${spelling.square(end)}`;
  });
}

/** Such as `(+2,-1)`. */
function formatStep(step: Point): string {
  const parts = step.map((part) => (part > 0n ? `+${part}` : part));
  return `(${parts.join(',')})`;
}

/** The squares of a short route on one line, or the legs of a long one, a line each. */
export function describeRoute(route: Route<bigint>, spelling: Spelling): string {
  if (route.distance <= LONGEST_LISTED) return listSquares(route, spelling);
  return [`from ${spelling.square(route.from)}`, ...listLegs(route, spelling)].join('\n');
}
