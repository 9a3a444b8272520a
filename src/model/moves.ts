// Searches work in numbers, on offsets from their start, however long the coordinates are.
import { KnightpathError } from './errors.js';
import { max, min } from '../math/bigint.js';
import type { Point } from './square.js';
import type { Problem } from './problem.js';

/** With steps up to this long, no search that fits in memory strays as far as FAR. */
const LONGEST_SEARCHED_STEP = 1_000_000;
const FAR = 2n ** 51n;

/** A coordinate's offset as a number. Beyond the reach of any search, the exact value makes no difference. */
export function clamped(offset: bigint): number {
  return Number(max(-FAR, min(FAR, offset)));
}

/** `isFree` for squares given as offsets from `origin`, so that a search can work in numbers wherever it starts. */
export function freeAround({ board, obstacles, piece }: Problem, origin: Point): (dx: number, dy: number) => boolean {
  if (piece.reach > LONGEST_SEARCHED_STEP) {
    throw new KnightpathError(
      'limit-exceeded',
      `This needs a search, which is limited to steps of ${LONGEST_SEARCHED_STEP} squares.`,
    );
  }
  const left = board === 'infinite' || board === 'half-plane' ? -Infinity : clamped(-origin[0]);
  const bottom = board === 'infinite' ? -Infinity : clamped(-origin[1]);
  const [right, top] = [0, 1].map((axis) =>
    typeof board === 'string' ? Infinity : clamped(board[axis] - origin[axis]),
  );
  const isBlocked = obstacles?.around(origin);
  return (dx, dy) => dx >= left && dy >= bottom && dx < right && dy < top && !isBlocked?.(dx, dy);
}
