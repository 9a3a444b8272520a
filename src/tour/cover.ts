// A cycle cover gives every square two partners, each a move away, so that the squares fall into separate cycles.
// A closed tour is a cover with one cycle. So where there is no cover, there is no closed tour.
//
// If every move joins a light square to a dark one, a cover is found as a bipartite matching is: greedily where that
// works, and otherwise by an augmenting path. Such a path leads between two squares of opposite colours that each lack
// a partner, by moves that are in turn outside the cover (...) and in it (===). Exchanging the two kinds of move gives
// each end one partner more, and leaves the squares between with as many as they had.
//
//     light ... dark === light ... dark     becomes     light === dark ... light === dark
import type { Budget } from '../model/budget.js';
import type { Links } from '../search/graph.js';
import { seededRandom } from './random.js';

/** Every link goes both ways, and joins a light square to a dark one. The two colours are equal in number. */
export interface BipartiteGraph {
  readonly links: Links;
  readonly colours: Uint8Array;
}

/**
 * What looking at one link takes from the budget, in squares. At this rate the default budget lasts a second or two.
 * It decides when a search gives up, and not whether an answer is right.
 */
export const LINK_COST = 1 / 48;

const NONE = -1;

export class Cover {
  readonly graph: BipartiteGraph;
  readonly size: number;
  /** The partners of square s are at 2s and 2s + 1. */
  readonly partners: Int32Array;
  readonly #budget: Budget;
  readonly #random = seededRandom(0);
  /** The number of the latest search that reached each square, so that nothing is cleared between searches. */
  readonly #reachedIn: Int32Array;
  readonly #cameFrom: Int32Array;
  readonly #queue: Int32Array;
  #searches = 0;

  /** No square has a partner until `fill` is called. */
  constructor(graph: BipartiteGraph, budget: Budget) {
    this.graph = graph;
    this.size = graph.colours.length;
    this.partners = new Int32Array(2 * this.size).fill(NONE);
    this.#budget = budget;
    this.#reachedIn = new Int32Array(this.size);
    this.#cameFrom = new Int32Array(this.size);
    this.#queue = new Int32Array(this.size);
  }

  pair(a: number, b: number): void {
    this.#replacePartner(a, NONE, b);
    this.#replacePartner(b, NONE, a);
  }

  cut(a: number, b: number): void {
    this.#replacePartner(a, b, NONE);
    this.#replacePartner(b, a, NONE);
  }

  /** The square that follows `square` round its cycle, coming from `previous`. */
  after(previous: number, square: number): number {
    const partner = this.partners[2 * square];
    return partner === previous ? this.partners[2 * square + 1] : partner;
  }

  /** Gives every square two partners. False means that the graph has no cover, by the max-flow min-cut theorem. */
  fill(): boolean {
    // Going row by row, each search soon meets the rows that are still to come, where partners are free.
    for (let square = 0; square < this.size; square++) {
      while (this.#lacksPartner(square)) {
        const partner = this.#firstFreeNeighbour(square);
        if (partner !== NONE) this.pair(square, partner);
        else if (!this.#augment(square, NONE, Infinity)) return false;
      }
    }
    return true;
  }

  /**
   * Makes two neighbours partners. Each gives up an old partner, and an augmenting path mends the cover between those
   * two. If a search of `mostSquares` squares finds no such path, the cover is put back as it was.
   */
  forceTogether(a: number, b: number, mostSquares: number): void {
    if (this.#hasPartner(a, b)) return;
    const leftByA = this.#eitherPartner(a);
    const leftByB = this.#eitherPartner(b);
    this.cut(a, leftByA);
    this.cut(b, leftByB);
    this.pair(a, b);
    if (this.#augment(leftByA, a, mostSquares)) return;
    this.cut(a, b);
    this.pair(a, leftByA);
    this.pair(b, leftByB);
  }

  #eitherPartner(square: number): number {
    return this.partners[2 * square + Math.floor(2 * this.#random())];
  }

  /** The lowest-numbered neighbour that could become a partner at once. The fewest later squares could take that one. */
  #firstFreeNeighbour(square: number): number {
    const { first, to } = this.graph.links;
    let best = NONE;
    for (let i = first[square]; i < first[square + 1]; i++) {
      const other = to[i];
      const isFree = this.#lacksPartner(other) && !this.#hasPartner(square, other);
      if (isFree && (best === NONE || other < best)) best = other;
    }
    this.#budget.spend((first[square + 1] - first[square]) * LINK_COST);
    return best;
  }

  /** Gives `start` one more partner, by a breadth-first search for an augmenting path that does not pass `avoided`. */
  #augment(start: number, avoided: number, mostSquares: number): boolean {
    const { first, to } = this.graph.links;
    const reachedIn = this.#reachedIn;
    const queue = this.#queue;
    const search = ++this.#searches;
    queue[0] = start;
    reachedIn[start] = search;
    for (let done = 0, queued = 1; done < queued && done < mostSquares; done++) {
      const square = queue[done];
      const degree = first[square + 1] - first[square];
      this.#budget.spend(degree * LINK_COST);
      // Beginning at a random link varies the choice among paths of one length.
      const offset = Math.floor(this.#random() * degree);
      for (let i = 0; i < degree; i++) {
        const other = to[first[square] + ((i + offset) % degree)];
        if (reachedIn[other] === search || other === avoided || this.#hasPartner(square, other)) continue;
        reachedIn[other] = search;
        this.#cameFrom[other] = square;
        if (this.#lacksPartner(other)) {
          this.#exchangeAlong(start, other);
          return true;
        }
        for (let side = 0; side < 2; side++) {
          const partner = this.partners[2 * other + side];
          if (reachedIn[partner] === search) continue;
          reachedIn[partner] = search;
          this.#cameFrom[partner] = other;
          queue[queued++] = partner;
        }
      }
    }
    return false;
  }

  /** Goes back along the augmenting path, and exchanges the moves in the cover for those outside it. */
  #exchangeAlong(start: number, end: number): void {
    let lacking = end;
    while (this.#cameFrom[lacking] !== start) {
      const square = this.#cameFrom[lacking];
      const oldPartner = this.#cameFrom[square];
      this.cut(square, oldPartner);
      this.pair(square, lacking);
      lacking = oldPartner;
    }
    this.pair(start, lacking);
  }

  #hasPartner(square: number, partner: number): boolean {
    return this.partners[2 * square] === partner || this.partners[2 * square + 1] === partner;
  }

  #lacksPartner(square: number): boolean {
    return this.#hasPartner(square, NONE);
  }

  #replacePartner(square: number, old: number, partner: number): void {
    this.partners[this.partners[2 * square] === old ? 2 * square : 2 * square + 1] = partner;
  }
}
