// Three ways to count the walks on a graph, each with its cost in squares of the budget.
import { bitLength } from '../../math/bigint.js';
import { fitsDoubles, timesPower } from '../../math/matrix.js';
import { isKnownPrime } from '../../math/primes.js';
import { shortestRecurrence, termAt } from '../../math/recurrence.js';
import { linksFrom } from '../../search/graph.js';
import { LARGEST_IN_DOUBLES, walksOn, type WalkGraph } from '../../search/walk-graph.js';

/** Operations that take about as long as a search does over one square. */
const [DOUBLES_A_SQUARE, BIGINTS_A_SQUARE] = [300, 12];
/** Adding bigints of this many bits takes twice as long as adding short ones. */
const LONG_BITS = 2048;

export interface CountingPlan {
  cost(squares: number, edges: number): number;
  /** The walks that end on one square, or anywhere. Not reduced. */
  count(graph: WalkGraph, end: number | undefined): bigint;
}

export function plansFor(moves: bigint, modulus: bigint | undefined): CountingPlan[] {
  if (modulus === undefined) return [byMoves(moves, modulus)];
  const plans = [byMoves(moves, modulus), byMatrix(moves, modulus)];
  return isKnownPrime(modulus) ? [...plans, byRecurrence(moves, modulus)] : plans;
}

function costOfMove(squares: number, edges: number, modulus: bigint | undefined, bits: number): number {
  const isSmall = modulus !== undefined && modulus <= LARGEST_IN_DOUBLES;
  const operations = squares + edges + 16;
  return isSmall ? operations / DOUBLES_A_SQUARE : (operations * (1 + bits / LONG_BITS)) / BIGINTS_A_SQUARE;
}

function byMoves(moves: bigint, modulus: bigint | undefined): CountingPlan {
  const length = Math.min(Number(moves), Number.MAX_VALUE);
  const mostBits = modulus === undefined ? Infinity : bitLength(modulus);
  return {
    cost(squares, edges) {
      // Counts grow by about the mean number of moves from a square, and are half their last length on average.
      const bits = (length / 2) * Math.log2(Math.max(1, edges / squares));
      return length * costOfMove(squares, edges, modulus, Math.min(bits, mostBits));
    },
    count(graph, end) {
      const walks = walksOn(graph, modulus);
      for (let made = 0; made < length; made++) walks.advance();
      return walks.count(end);
    },
  };
}

function byMatrix(moves: bigint, modulus: bigint): CountingPlan {
  const [squarings, words] = [bitLength(moves), Math.ceil(bitLength(modulus) / 64)];
  return {
    cost(squares) {
      const perEntry = fitsDoubles(squares, modulus) ? squares + 16 : 2 * squares * words * words + 200 * words;
      return (squarings * squares * squares * perEntry) / DOUBLES_A_SQUARE;
    },
    count({ squares: { size }, starts, moves: links }, end) {
      const zeros = (): bigint[] => new Array<bigint>(size).fill(0n);
      const matrix = Array.from({ length: size }, zeros);
      matrix.forEach((row, at) => linksFrom(links, at).forEach((landing) => (row[landing] = 1n)));
      const counts = timesPower(zeros().fill(1n, 0, starts), matrix, moves, modulus);
      return end === undefined ? counts.reduce((sum, count) => sum + count) : counts[end];
    },
  };
}

/** By Cayley and Hamilton, the counts on n squares obey a recurrence of order at most n. */
function byRecurrence(moves: bigint, prime: bigint): CountingPlan {
  const halvings = bitLength(moves);
  return {
    cost: (squares, edges) =>
      2 * squares * costOfMove(squares, edges, prime, 0) +
      (2 * squares * squares) / BIGINTS_A_SQUARE +
      4 * squares * halvings,
    count(graph, end) {
      const walks = walksOn(graph, prime);
      const terms = Array.from({ length: 2 * graph.squares.size }, (_, made) => {
        if (made > 0) walks.advance();
        return walks.count(end) % prime;
      });
      return termAt(terms, shortestRecurrence(terms, prime), moves, prime);
    },
  };
}
