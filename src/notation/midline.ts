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
  const [mirror, isSteep] = [midlineMirror(dx, dy), abs(dx) < abs(dy)];
  const { sevens, eights, tens, restX, restY } = midlinePlan(max(abs(dx), abs(dy)), min(abs(dx), abs(dy)));
  const [along, toward] = [mirror(EIGHT_OCLOCK), mirror(sevens > 0n ? SEVEN_OCLOCK : TEN_OCLOCK)];
  const joined = afterRun(from, { steps: [toward], times: sevens + tens });
  const near = afterRun(joined, { steps: [along], times: eights });
  const way = isSteep ? 'vertically' : 'sideways';
  // What is scarce depends on the side of the line that the knight starts on.
  const isNearDiagonal = 2n * min(abs(dx), abs(dy)) > max(abs(dx), abs(dy));
  const gain = isNearDiagonal ? '3 squares sideways and vertically together' : `2 squares ${way}`;

  function sideOf(square: Point): string {
    const [x, y] = offsetOf(to, square);
    const height = (y * BigInt(along[0]) - x * BigInt(along[1])) * BigInt(isSteep ? -along[1] : along[0]);
    if (height === 0n) return 'on';
    return (isSteep ? ['to the right of', 'to the left of'] : ['above', 'below'])[height > 0n ? 0 : 1];
  }

  const lines = [
    `The midline is the straight line into the target, ${spelling.square(to)}, along the knight's move ${inWords(along)}.`,
    `The knight starts on ${spelling.square(from)}, ${sideOf(from)} the midline.`,
  ];
  const isOnLine = sideOf(joined) === 'on';
  if (sevens + tens > 0n) {
    lines.push(
      `The move ${inWords(toward)} heads for the line and wastes nothing, as it covers ${gain}, the most that a move can. ` +
        `After ${countOf(sevens + tens, 'such move')} the knight is on ${spelling.square(joined)}, ` +
        (isOnLine ? 'on the line.' : 'beside the line: no number of them lands on it.'),
    );
  }
  if (eights > 0n) {
    lines.push(
      `It goes ${isOnLine ? 'along' : 'alongside'} the line to ${spelling.square(near)}, by ${countOf(eights, 'move')} of ${inWords(along)}. ` +
        `${isOnLine ? 'That' : 'On the line or beside it, that'} move covers ${gain}, and no move covers more.`,
    );
  }
  const last = cheatSheet(restX, restY).length;
  if (last > 0) {
    lines.push(
      `${spelling.square(near)} is too near the target for the line to help. The cheat sheet, a short list of routes from such squares, finishes in ${countOf(last, 'move')}.`,
    );
  }
  return lines;
}

function inWords([dx, dy]: Step): string {
  return `"${Math.abs(dx)} ${dx < 0 ? 'left' : 'right'}, ${Math.abs(dy)} ${dy < 0 ? 'down' : 'up'}"`;
}
