// Tests a function d against four local conditions. They hold for the knight's distance from the origin, and for no
// other function: d is 0 at the origin, d is never negative, every move changes d by exactly 1, and every square but
// the origin has a move that lowers d.
import { overLimit, quote } from '../model/errors.js';
import { readAtLeast, type Integer } from '../model/integer.js';
import { checkFunction, checkOptions } from '../model/options.js';
import { KNIGHT_STEPS } from '../model/step.js';

/** What `validate` finds. */
export interface Validation {
  /** Whether every square within the radius meets the conditions. */
  readonly valid: boolean;
  /** The nearest square that breaks a condition, by the larger of |x| and |y|. */
  readonly square?: [x: number, y: number];
  /** A sentence that says which condition the square breaks. */
  readonly problem?: string;
}

type Candidate = (x: number, y: number) => Integer | undefined;

const DEFAULT_RADIUS = 100;
/** This only bounds the time: it is 400 million squares. */
const LARGEST_RADIUS = 10_000;

/**
 * Tests whether `distance(x, y)` behaves as the knight's distance from the origin of the infinite board, on each square
 * with |x|, |y| <= `radius` (default 100). The function is also called on those squares' neighbours.
 *
 * It takes O(radius²) time and O(1) memory, and throws `limit-exceeded` for a radius over 10,000.
 */
export function validate(
  distance: (x: number, y: number) => Integer | undefined,
  options: { readonly radius?: Integer } = {},
): Validation {
  checkFunction(distance);
  checkOptions(options, ['radius']);
  const radius = Number(readAtLeast(0n, options.radius ?? DEFAULT_RADIUS, 'radius'));
  if (radius > LARGEST_RADIUS) {
    throw overLimit(`The radius ${radius} is over the limit of ${LARGEST_RADIUS}.`);
  }
  // A ring is the squares with the same larger of |x| and |y|. Going outwards finds the nearest fault first.
  for (let ring = 0; ring <= radius; ring++) {
    for (let aside = 0; aside <= ring; aside++) {
      for (const [x, y] of mirrorImages(ring, aside)) {
        const problem = problemAt(distance, x, y, radius);
        if (problem) return { valid: false, square: [x, y], problem };
      }
    }
  }
  return { valid: true };
}

function mirrorImages(long: number, short: number): [number, number][] {
  // Subtracting from 0 never gives -0, as negating does.
  const minusLong = 0 - long;
  const minusShort = 0 - short;
  return [
    [long, short],
    [short, long],
    [minusShort, long],
    [minusLong, short],
    [minusLong, minusShort],
    [minusShort, minusLong],
    [short, minusLong],
    [long, minusShort],
  ];
}

function problemAt(distance: Candidate, x: number, y: number, radius: number): string | undefined {
  const value = distance(x, y);
  const says = (problem: string): string => `d(${x}, ${y}) is ${quote(value)}, but ${problem}.`;
  const here = asNumber(value);
  const isOrigin = x === 0 && y === 0;
  if (!Number.isSafeInteger(here)) return says('a distance is a whole number');
  if (isOrigin && here !== 0) return says('the origin must be at distance 0');
  if (here < 0) return says('a distance is never negative (d >= 0)');

  let hasDownhillMove = false;
  for (const step of KNIGHT_STEPS) {
    const nextX = x + step[0];
    const nextY = y + step[1];
    const next = distance(nextX, nextY);
    const change = asNumber(next) - here;
    if (change === -1) hasDownhillMove = true;
    if (Math.abs(change) === 1) continue;
    // Either end of this move may have the wrong value. The squares nearer the origin have passed, so the end that is
    // farther out is the likelier, and the fault is reported when that end has its turn.
    const nextRing = ringOf(nextX, nextY);
    const isReportedLater = nextRing > ringOf(x, y) && nextRing <= radius;
    if (isReportedLater) continue;
    return says(`its neighbour d(${nextX}, ${nextY}) is ${quote(next)}, and every move must change d by exactly 1`);
  }
  return isOrigin || hasDownhillMove ? undefined : says(`it has no downhill neighbour, at ${here - 1}`);
}

function ringOf(x: number, y: number): number {
  return Math.max(Math.abs(x), Math.abs(y));
}

function asNumber(value: unknown): number {
  return typeof value === 'number' || typeof value === 'bigint' ? Number(value) : NaN;
}
