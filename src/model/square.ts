import { max, min } from '../math/bigint.js';
import { KnightpathError, quote, shorten } from './errors.js';
import { inKind, toBigint, type Integer, type IntegerKind } from './integer.js';

/** `[x, y]`, counted from 0, with y growing upward. */
export type Square<T extends Integer = number> = readonly [x: T, y: T];

/** Coordinates, or a name such as `'e4'`. */
export type Place<T extends Integer = number> = Square<T> | string;

/** A square as the methods take it. */
export type Point = Square<bigint>;

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Each point once, in the order in which it first comes. */
export function distinctPoints(points: readonly Point[]): Point[] {
  return [...new Map(points.map((point) => [String(point), point])).values()];
}

export function offsetOf(from: Point, to: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

/** No search strays this far from its start, and sums of such offsets are still exact. */
const FARTHEST_OFFSET = 2n ** 51n;

/** An offset along one axis as a number, clamped to ±2^51. No search gets that far, so clamping changes no result. */
export function clamped(offset: bigint): number {
  return Number(max(-FARTHEST_OFFSET, min(FARTHEST_OFFSET, offset)));
}

export function showPoint([x, y]: Point): string {
  return `(${shorten(String(x))}, ${shorten(String(y))})`;
}

export function pointInKind([x, y]: Point, kind: IntegerKind): [Integer, Integer] {
  return [inKind(x, kind), inKind(y, kind)];
}

export function readCoordinates(square: unknown): Point {
  const isPairOfOneType = Array.isArray(square) && square.length === 2 && typeof square[0] === typeof square[1];
  if (isPairOfOneType) {
    const x = toBigint(square[0]);
    const y = toBigint(square[1]);
    if (x !== undefined && y !== undefined) return [x, y];
  }
  throw new KnightpathError(
    'invalid-square',
    `${quote(square)} is not a square. Pass [x, y] as two whole numbers or two bigints.`,
  );
}

/**
 * Whether a call's squares are in numbers or in bigints. It throws if they mix the two. Names fit either kind, and names
 * alone count as numbers. Needs squares that have been read without an error.
 */
export function kindOf(squares: readonly unknown[]): IntegerKind {
  checkOneKind(squares);
  const firstPair = squares.find(Array.isArray);
  return typeof firstPair?.[0] === 'bigint' ? 'bigint' : 'number';
}

export function checkOneKind(squares: readonly unknown[]): void {
  let first: unknown[] | undefined;
  for (const square of squares) {
    if (!Array.isArray(square)) continue;
    first ??= square;
    if (typeof square[0] !== typeof first[0]) {
      throw new KnightpathError(
        'invalid-square',
        `${quote(first)} and ${quote(square)} mix numbers and bigints. Pass squares of one kind.`,
      );
    }
  }
}
