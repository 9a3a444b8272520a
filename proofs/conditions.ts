// What the claims share, above all the local conditions. A function that meets all four is the distance to one square.
import { abs } from '../dist/math/bigint.js';

export type Distance = (x: bigint, y: bigint) => bigint | undefined;
export type Board = (x: bigint, y: bigint) => boolean;
type Moves = readonly (readonly [bigint, bigint])[];
export type Mirror = (x: bigint, y: bigint) => readonly [bigint, bigint];

/** True if all its parts are. Each part is a query of its own, since z3 does far better on many small ones. */
export type Parts = boolean | readonly Parts[];

export const MIRRORS: readonly Mirror[] = [
  (x, y) => [x, y],
  (x, y) => [-x, y],
  (x, y) => [x, -y],
  (x, y) => [-x, -y],
  (x, y) => [y, x],
  (x, y) => [-y, x],
  (x, y) => [y, -x],
  (x, y) => [-y, -x],
];

export const MOVES = MIRRORS.map((mirror) => mirror(2n, 1n));

/** Offsets that are few enough to be taken one by one. */
export const NEAR = [-5n, -4n, -3n, -2n, -1n, 0n, 1n, 2n, 3n, 4n, 5n];

export function everywhere(): boolean {
  return true;
}

export function neverNegative(d: Distance, x: bigint, y: bigint): boolean {
  const here = d(x, y);
  return here === undefined || here >= 0n;
}

/** This includes that no move joins a square that has a distance to one that has none. */
export function movesChangeByOne(d: Distance, on: Board, x: bigint, y: bigint, moves: Moves): boolean[] {
  const here = d(x, y);
  return moves.map(([a, b]) => {
    const next = d(x + a, y + b);
    return !on(x + a, y + b) || (here === undefined || next === undefined ? here === next : abs(next - here) === 1n);
  });
}

export function hasDownhillMove(d: Distance, on: Board, x: bigint, y: bigint, moves: Moves): boolean {
  const here = d(x, y);
  return here === undefined || moves.some(([a, b]) => on(x + a, y + b) && d(x + a, y + b) === here - 1n);
}

/** The same as `holds`, whatever the cases are: the last part takes all that they leave. */
export function inCases(cases: readonly boolean[], holds: boolean): Parts {
  return [cases.map((applies) => !applies || holds), cases.some((applies) => applies) || holds];
}

/** Whether u has the sign of v, and is no smaller in size. */
export function outweighs(u: bigint, v: bigint): boolean {
  return v === 0n ? u === 0n : v > 0n ? u >= v : u <= v;
}

export function inOctant([x, y]: readonly [bigint, bigint]): boolean {
  return 0n <= y && y <= x;
}

export function byOctant(x: bigint, y: bigint, holds: boolean): Parts {
  const octants = MIRRORS.map((mirror) => inOctant(mirror(x, y)));
  return inCases(octants, holds);
}
