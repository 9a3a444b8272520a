// A leaper's distance without bigints. It is the twin of leaper.ts, which explains the method and its letters.
import type { Leaper } from './leaper.js';

/** Exactness rests on this: with steps up to this long and offsets up to 2^39, every intermediate is a safe integer. */
export const LONGEST_NUMBER_LEAP = 1000;

/** The largest coordinate that is answered in numbers. Exactness rests on it: at 2^38, no offset is over 2^39. */
const FAR = 274_877_906_944;

/** The fields of a `Leaper` and of its `FreeLeaper`, as numbers. */
export interface NumberLeaper {
  readonly a: number;
  readonly b: number;
  readonly e: number;
  readonly f: number;
  readonly isTurned: boolean;
  readonly unit: number;
}

/** Whether the functions below are exact for this leaper. They are for every step of up to 1000 squares. */
export function fitsNumbers({ free, isTurned, unit }: Leaper): boolean {
  const longest = BigInt(LONGEST_NUMBER_LEAP);
  const isSmall = (value: bigint): boolean => -2n * longest <= value && value <= 2n * longest;
  // Turning can double an offset, so the unit must halve it again.
  const keepsOffsets = !isTurned || unit >= 2n;
  return free.b <= longest && [free.e, free.f, unit].every(isSmall) && keepsOffsets;
}

export function numberLeaper({ free, isTurned, unit }: Leaper): NumberLeaper {
  return { a: Number(free.a), b: Number(free.b), e: Number(free.e), f: Number(free.f), isTurned, unit: Number(unit) };
}

const abs = Math.abs;
const min = Math.min;

/**
 * The twin of `fewestNear`. The candidate m12, for example, adds the first round trip once and the second twice.
 * All seven are written out, because a call that the engine does not inline costs more than its arithmetic.
 */
export function movesNear({ a, b }: NumberLeaper, p: number, q: number, r: number, s: number): number {
  const m00 = abs(p) + abs(q) + abs(r) + abs(s);
  const m01 = abs(p + a) + abs(q - a) + abs(r - b) + abs(s + b);
  const m10 = abs(p + b) + abs(q + b) + abs(r - a) + abs(s - a);
  const m11 = abs(p + b + a) + abs(q + b - a) + abs(r - a - b) + abs(s - a + b);
  const m12 = abs(p + b + 2 * a) + abs(q + b - 2 * a) + abs(r - a - 2 * b) + abs(s - a + 2 * b);
  const m20 = abs(p + 2 * b) + abs(q + 2 * b) + abs(r - 2 * a) + abs(s - 2 * a);
  const m21 = abs(p + 2 * b + a) + abs(q + 2 * b - a) + abs(r - 2 * a - b) + abs(s - 2 * a + b);
  return min(min(min(min(min(min(m00, m01), m10), m11), m12), m20), m21);
}

/** The twin of `fewestInOctant`, with `belowOptimum` written out. Needs 0 <= y <= x. */
export function octantMoves(leaper: NumberLeaper, x: number, y: number): number {
  const { a, b, e, f } = leaper;
  if (a === 0) return x + y;
  const p = (e + a) * x + (f + b) * y;
  const q = e * x - f * y;
  const r = f * x + e * y;
  const s = (f + b) * x - (e + a) * y;
  const best = Math.floor(Math.max(0, b * y - a * x) / (b * b - a * a));
  const i = Math.floor((best - p - q) / (2 * b));
  const j = Math.floor((best - p + q) / (2 * a));
  return movesNear(leaper, p + b * i + a * j, q + b * i - a * j, r - a * i - b * j, s - a * i + b * j);
}

/** The twin of `leaperDistance`, for offsets up to 2^39. */
export function leaperMoves(leaper: NumberLeaper, dx: number, dy: number): number | undefined {
  const { isTurned, unit } = leaper;
  const across = abs(isTurned ? dx + dy : dx);
  const up = abs(isTurned ? dx - dy : dy);
  const x = Math.floor(across / unit);
  const y = Math.floor(up / unit);
  // The leaper lands only on multiples of its unit. Multiplying back tests that without %, which is slow on doubles.
  if (x * unit !== across || y * unit !== up) return undefined;
  return octantMoves(leaper, Math.max(x, y), min(x, y));
}

/**
 * The distance between two squares of safe integers, undefined for no route, or -1 to leave the question to bigints.
 */
export function leaperInNumbers(
  leaper: NumberLeaper,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): number | undefined {
  if (abs(x1) > FAR || abs(y1) > FAR || abs(x2) > FAR || abs(y2) > FAR) return -1;
  return leaperMoves(leaper, x2 - x1, y2 - y1);
}
