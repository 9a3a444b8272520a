// The midline method in plain sentences, in the user's own squares and directions.
import { abs, max, min } from '../math/bigint.js';
import {
  cheatSheet,
  EIGHT_OCLOCK,
  midlineMirror,
  midlinePlan,
  SEVEN_OCLOCK,
  TEN_OCLOCK,
} from '../methods/formula/midline.js';
import { afterRun } from '../model/run.js';
import { offsetOf, samePoint, type Point } from '../model/square.js';
import type { Step } from '../model/step.js';
import { countOf } from './count.js';
import type { Spelling } from './spelling.js';

/** How the route on the infinite board is found. */
export function describeMidline(from: Point, to: Point, spelling: Pick<Spelling, 'square'>): string[] {
  if (samePoint(from, to)) return [];
  const [dx, dy] = offsetOf(from, to);
  const longer = max(abs(dx), abs(dy));
  const shorter = min(abs(dx), abs(dy));
  const { sevens, eights, tens, restX, restY } = midlinePlan(longer, shorter);
  // The plan is for one octant, and the mirror turns its moves into the user's directions.
  const mirror = midlineMirror(dx, dy);
  const along = mirror(EIGHT_OCLOCK);
  const toward = mirror(sevens > 0n ? SEVEN_OCLOCK : TEN_OCLOCK);
  const movesToward = sevens + tens;
  const joined = afterRun(from, { steps: [toward], times: movesToward });
  const near = afterRun(joined, { steps: [along], times: eights });

  const isSteep = abs(dx) < abs(dy);
  const way = isSteep ? 'vertically' : 'sideways';
  // A move gains at most 2 along the longer axis, and at most 3 along both. The side of the midline on which the
  // knight starts decides which of these two bounds sets the distance.
  const isNearDiagonal = 2n * shorter > longer;
  const gain = isNearDiagonal ? '3 squares sideways and vertically together' : `2 squares ${way}`;

  function sideOf(square: Point): string {
    const [x, y] = offsetOf(to, square);
    const [alongX, alongY] = along.map(BigInt);
    const crossProduct = y * alongX - x * alongY;
    if (crossProduct === 0n) return 'on';
    if (isSteep) return crossProduct * alongY < 0n ? 'to the right of' : 'to the left of';
    return crossProduct * alongX > 0n ? 'above' : 'below';
  }

  const lines = [
    `The midline is the straight line into the target, ${spelling.square(to)}, along the knight's move ${inWords(along)}.`,
    `The knight starts on ${spelling.square(from)}, ${sideOf(from)} the midline.`,
  ];
  const isOnLine = sideOf(joined) === 'on';
  if (movesToward > 0n) {
    lines.push(
      `The move ${inWords(toward)} heads for the line and wastes nothing, as it covers ${gain}, the most that a move can. ` +
        `After ${countOf(movesToward, 'such move')} the knight is on ${spelling.square(joined)}, ` +
        (isOnLine ? 'on the line.' : 'beside the line: no number of them lands on it.'),
    );
  }
  if (eights > 0n) {
    lines.push(
      `It goes ${isOnLine ? 'along' : 'alongside'} the line to ${spelling.square(near)}, by ${countOf(eights, 'move')} of ${inWords(along)}. ` +
        `${isOnLine ? 'That' : 'On the line or beside it, that'} move covers ${gain}, and no move covers more.`,
    );
  }
  const movesLeft = cheatSheet(restX, restY).length;
  if (movesLeft > 0) {
    lines.push(
      `${spelling.square(near)} is too near the target for the line to help. The cheat sheet, a short list of routes from such squares, finishes in ${countOf(movesLeft, 'move')}.`,
    );
  }
  return lines;
}

function inWords([dx, dy]: Step): string {
  return `"${Math.abs(dx)} ${dx < 0 ? 'left' : 'right'}, ${Math.abs(dy)} ${dy < 0 ? 'down' : 'up'}"`;
}
