import type { Budget } from '../model/budget.js';
import { LINK_COST, type Cover } from './cover.js';

/** Which cycle of a cover each square is on, as a union-find. A cycle goes by the number of one of its squares. */
export class Cycles {
  count = 0;
  readonly #cover: Cover;
  readonly #parents: Int32Array;
  /** The number of squares on each cycle. */
  readonly #lengths: Int32Array;
  #longest = 0;

  constructor(cover: Cover) {
    this.#cover = cover;
    this.#parents = new Int32Array(cover.size);
    this.#lengths = new Int32Array(cover.size);
  }

  /** Finds the cycles afresh, by walking round each cycle of the cover. */
  trace(budget: Budget): void {
    budget.spend(2 * this.#cover.size * LINK_COST);
    const parents = this.#parents.fill(-1);
    this.count = 0;
    this.#longest = 0;
    for (let cycle = 0; cycle < parents.length; cycle++) {
      if (parents[cycle] >= 0) continue;
      let length = 0;
      let previous = this.#cover.partners[2 * cycle];
      for (let square = cycle; parents[square] < 0; length++) {
        parents[square] = cycle;
        const next = this.#cover.after(previous, square);
        previous = square;
        square = next;
      }
      this.count++;
      this.#setLength(cycle, length);
    }
  }

  /** The cycle that a square is on. */
  of(square: number): number {
    const parents = this.#parents;
    let root = square;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  isOnLongest(square: number): boolean {
    return this.of(square) === this.#longest;
  }

  /** Records that two cycles have been joined. */
  merge(cycle: number, other: number): void {
    const isLonger = this.#lengths[cycle] > this.#lengths[other];
    const root = isLonger ? cycle : other;
    const absorbed = isLonger ? other : cycle;
    this.#parents[absorbed] = root;
    this.count--;
    this.#setLength(root, this.#lengths[cycle] + this.#lengths[other]);
  }

  #setLength(cycle: number, length: number): void {
    this.#lengths[cycle] = length;
    if (length > this.#lengths[this.#longest]) this.#longest = cycle;
  }
}
