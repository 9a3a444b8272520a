// The moves of a grid as a graph, and the walks on it, move by move.
import { PointTable } from '../math/point-table.js';
import type { Budget } from '../model/budget.js';
import type { Problem } from '../model/problem.js';
import type { Point } from '../model/square.js';
import { successorsAround } from '../model/successors.js';
import { LinksBuilder, type Links } from './graph.js';

export interface WalkGraph {
  readonly squares: PointTable;
  /** How many starts there are. They come first among the squares. */
  readonly starts: number;
  readonly moves: Links;
}

/** The size of a growing graph is checked after every so many squares. Only speed rests on it. */
const CHECK_EVERY = 64;

/**
 * The squares and moves that walks of this length can use, or undefined as soon as `isTooLarge` says so. That function
 * is told how many squares have been found, how many moves,
 * and from how many of the squares the moves have been listed.
 */
export function graphOf(
  problem: Problem,
  starts: readonly Point[],
  length: number,
  budget: Budget,
  isTooLarge: (squares: number, edges: number, listed: number) => boolean,
): WalkGraph | undefined {
  const successors = successorsAround(problem, [0n, 0n], budget);
  const squares = new PointTable();
  const moves = new LinksBuilder(CHECK_EVERY);
  for (const [x, y] of starts) squares.add(Number(x), Number(y));
  let depth = 0;
  let endOfDepth = squares.size;
  for (let at = 0; at < squares.size; at++) {
    if (at === endOfDepth) {
      depth++;
      endOfDepth = squares.size;
    }
    if (depth < length) successors(squares.xs[at], squares.ys[at], (x, y) => moves.add(squares.add(x, y)));
    moves.endSquare();
    const isTimeToCheck = moves.squares % CHECK_EVERY === 0 || moves.squares === squares.size;
    if (isTimeToCheck && isTooLarge(squares.size, moves.count, moves.squares)) return undefined;
  }
  return { squares, starts: starts.length, moves: moves.links() };
}

/** The number of walks from the starts that end on each square. At first the walks have no moves. */
export interface Walks {
  /** Makes the walks one move longer. */
  advance(): void;
  /** The walks that end on one square, or with undefined on any. The caller has still to reduce it by the modulus. */
  count(end: number | undefined): bigint;
}

// The product of these two is 2^53, so the remainders of all the squares add up in doubles. Exactness rests on them.
/** The largest modulus for which counts are kept in doubles. */
export const LARGEST_IN_DOUBLES = 2n ** 33n;
const MOST_SQUARES_IN_DOUBLES = 2 ** 20;

export function walksOn(graph: WalkGraph, modulus: bigint | undefined): Walks {
  const fitsDoubles =
    modulus !== undefined && modulus <= LARGEST_IN_DOUBLES && graph.squares.size <= MOST_SQUARES_IN_DOUBLES;
  return fitsDoubles ? inDoubles(graph, Number(modulus)) : inBigints(graph, modulus);
}

function inDoubles({ squares, starts, moves: { first, to: landings } }: WalkGraph, modulus: number): Walks {
  let counts = new Float64Array(squares.size).fill(1, 0, starts);
  let spare = new Float64Array(squares.size);
  return {
    advance() {
      const from = counts;
      const to = spare.fill(0);
      for (let at = 0; at < from.length; at++) {
        const count = from[at];
        if (count !== 0) for (let i = first[at], end = first[at + 1]; i < end; i++) to[landings[i]] += count;
      }
      // Below 2^53 the quotient never rounds up to a whole number, and this is much quicker than %.
      for (let at = 0; at < to.length; at++) to[at] -= Math.floor(to[at] / modulus) * modulus;
      counts = to;
      spare = from;
    },
    count: (end) => BigInt(end === undefined ? counts.reduce((sum, count) => sum + count) : counts[end]),
  };
}

function inBigints({ squares, starts, moves: { first, to: landings } }: WalkGraph, modulus: bigint | undefined): Walks {
  let counts = new Array<bigint>(squares.size).fill(0n).fill(1n, 0, starts);
  return {
    advance() {
      const sums = new Array<bigint>(counts.length).fill(0n);
      counts.forEach((count, at) => {
        if (count !== 0n) for (let i = first[at]; i < first[at + 1]; i++) sums[landings[i]] += count;
      });
      counts = modulus === undefined ? sums : sums.map((sum) => sum % modulus);
    },
    count: (end) => (end === undefined ? counts.reduce((sum, count) => sum + count) : counts[end]),
  };
}
