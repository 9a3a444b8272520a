// Three ways to count the walks on a graph: move by move, by a power of its matrix, or by a recurrence. The graph's
// nodes are squares, and its edges are the moves between them.
//
// Each way can estimate its cost beforehand, in squares of the budget. The numbers in those estimates weigh one way
// against another. Only speed, and which questions are refused, rest on them.
import { bitLength } from '../../math/bigint.js';
import { fitsDoubles, timesPower } from '../../math/matrix.js';
import { isKnownPrime } from '../../math/primes.js';
import { shortestRecurrence, termAt } from '../../math/recurrence.js';
import { linksFrom } from '../../search/graph.js';
import { LARGEST_IN_DOUBLES, walksOn, type WalkGraph } from '../../search/walk-graph.js';

/** This many operations on doubles, or on short bigints, take about as long as a search does over one square. */
const DOUBLES_PER_SQUARE = 300;
const BIGINTS_PER_SQUARE = 12;
/** Starting a loop over the graph, or over a row of a matrix, is counted as this many operations. */
const LOOP_OVERHEAD = 16;
/**
 * Reducing one entry of a matrix of bigints is counted as this many operations on doubles,
 * for each 64 bits of the modulus.
 */
const COST_OF_REDUCING = 200;
/**
 * Each halving of the moves multiplies polynomials,
 * and is counted as this many squares for each term of the recurrence.
 */
const COST_OF_HALVING = 4;
/** Adding bigints of this many bits takes twice as long as adding short ones. */
const LONG_BITS = 2048;

export interface CountingPlan {
  cost(squares: number, edges: number): number;
  /** The walks that end on the square with the index `end`, or anywhere. The caller must still take the remainder. */
  count(graph: WalkGraph, end: number | undefined): bigint;
}

export function plansFor(moves: bigint, modulus: bigint | undefined): CountingPlan[] {
  if (modulus === undefined) return [byMoves(moves, modulus)];
  const plans = [byMoves(moves, modulus), byMatrix(moves, modulus)];
  return isKnownPrime(modulus) ? [...plans, byRecurrence(moves, modulus)] : plans;
}

/** The cost of carrying every square's count one move further, where the counts have that many bits. */
function costOfMove(squares: number, edges: number, modulus: bigint | undefined, bits: number): number {
  const isInDoubles = modulus !== undefined && modulus <= LARGEST_IN_DOUBLES;
  const operations = squares + edges + LOOP_OVERHEAD;
  return isInDoubles ? operations / DOUBLES_PER_SQUARE : (operations * (1 + bits / LONG_BITS)) / BIGINTS_PER_SQUARE;
}

function byMoves(moves: bigint, modulus: bigint | undefined): CountingPlan {
  const length = Math.min(Number(moves), Number.MAX_VALUE);
  const mostBits = modulus === undefined ? Infinity : bitLength(modulus);
  return {
    cost(squares, edges) {
      // Each move multiplies the counts by about the mean number of moves from a square. On average they have half
      // as many bits as at the end.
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
  const squarings = bitLength(moves);
  const words = Math.ceil(bitLength(modulus) / 64);
  return {
    cost(squares) {
      const perEntry = fitsDoubles(squares, modulus)
        ? squares + LOOP_OVERHEAD
        : 2 * squares * words * words + COST_OF_REDUCING * words;
      return (squarings * squares * squares * perEntry) / DOUBLES_PER_SQUARE;
    },
    count({ squares: { size }, starts, moves: links }, end) {
      const zeros = (): bigint[] => new Array<bigint>(size).fill(0n);
      const matrix = Array.from({ length: size }, zeros);
      matrix.forEach((row, at) => linksFrom(links, at).forEach((landing) => (row[landing] = 1n)));
      // The starts are the graph's first squares.
      const counts = timesPower(zeros().fill(1n, 0, starts), matrix, moves, modulus);
      return end === undefined ? counts.reduce((sum, count) => sum + count) : counts[end];
    },
  };
}

/**
 * By Cayley and Hamilton, the counts on n squares obey a linear recurrence of order at most n. So the first 2n counts
 * are made move by move, Berlekamp-Massey finds their recurrence, and Bostan-Mori gives its far term.
 */
function byRecurrence(moves: bigint, prime: bigint): CountingPlan {
  const halvings = bitLength(moves);
  return {
    cost(squares, edges) {
      const ofFirstCounts = 2 * squares * costOfMove(squares, edges, prime, 0);
      const ofRecurrence = (2 * squares * squares) / BIGINTS_PER_SQUARE;
      const ofFarTerm = COST_OF_HALVING * squares * halvings;
      return ofFirstCounts + ofRecurrence + ofFarTerm;
    },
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
