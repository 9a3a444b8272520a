// The four local conditions that hold for the knight's distance from the origin, and for no other function.
import { overLimit, quote } from '../model/errors.js';
import { readAtLeast, type Integer } from '../model/integer.js';
import { checkFunction, checkOptions } from '../model/options.js';
import { KNIGHT_STEPS } from '../model/step.js';

export interface Validation {
  readonly valid: boolean;
  /** The nearest square that breaks a condition, by the larger of |x| and |y|. */
  readonly square?: [x: number, y: number];
  readonly problem?: string;
}

type Candidate = (x: number, y: number) => Integer | undefined;

const DEFAULT_RADIUS = 100;
const LARGEST_RADIUS = 10_000;

/** Checks the local conditions on each square with |x|, |y| <= radius, in O(radius²) time and O(1) memory. */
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
  // Subtracting from 0 never gives -0.
  const [left, down] = [0 - long, 0 - short];
  return [
    [long, short],
    [short, long],
    [down, long],
    [left, short],
    [left, down],
    [down, left],
    [short, left],
    [long, down],
  ];
}

function problemAt(distance: Candidate, x: number, y: number, radius: number): string | undefined {
  const value = distance(x, y);
  const says = (problem: string): string => `d(${x}, ${y}) is ${quote(value)}, but ${problem}.`;
  const here = asNumber(value);
  if (!Number.isSafeInteger(here)) return says('a distance is a whole number');
  if (x === 0 && y === 0 && here !== 0) return says('the origin must be at distance 0');
  if (here < 0) return says('a distance is never negative (d >= 0)');

  let downhill = x === 0 && y === 0;
  for (const step of KNIGHT_STEPS) {
    const [nextX, nextY] = [x + step[0], y + step[1]];
    const next = distance(nextX, nextY);
    const change = asNumber(next) - here;
    downhill ||= change === -1;
    if (Math.abs(change) === 1) continue;
    // A bad move is laid to its outer end, if that is checked too: the squares nearer in have passed.
    const nextRing = Math.max(Math.abs(nextX), Math.abs(nextY));
    if (nextRing > Math.max(Math.abs(x), Math.abs(y)) && nextRing <= radius) continue;
    return says(`its neighbour d(${nextX}, ${nextY}) is ${quote(next)}, and every move must change d by exactly 1`);
  }
  return downhill ? undefined : says(`it has no downhill neighbour, at ${here - 1}`);
}

function asNumber(value: unknown): number {
  return typeof value === 'number' || typeof value === 'bigint' ? Number(value) : NaN;
}
