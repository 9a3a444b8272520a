// The moves among some squares as adjacency lists, for searches that go over them again and again.

/**
 * Squares are numbered from 0.
 * Those that square s links to are `to[first[s]]` up to, but not including, `to[first[s + 1]]`.
 */
export interface Links {
  readonly first: Int32Array;
  readonly to: Int32Array;
}

/** Lists the links of square 0, then those of square 1, and so on. */
export class LinksBuilder {
  /** How many squares have been ended. */
  squares = 0;
  /** How many links have been added. */
  count = 0;
  #first: Int32Array;
  #to: Int32Array;

  /** With a good guess at the number of squares, a knight's lists are never copied. */
  constructor(expectedSquares: number, expectedLinks = 8 * expectedSquares) {
    this.#first = new Int32Array(expectedSquares + 1);
    this.#to = new Int32Array(expectedLinks + 1);
  }

  add(square: number): void {
    if (this.count === this.#to.length) this.#to = doubled(this.#to);
    this.#to[this.count++] = square;
  }

  endSquare(): void {
    this.squares++;
    if (this.squares === this.#first.length) this.#first = doubled(this.#first);
    this.#first[this.squares] = this.count;
  }

  links(): Links {
    return { first: this.#first.subarray(0, this.squares + 1), to: this.#to.subarray(0, this.count) };
  }
}

function doubled(array: Int32Array): Int32Array {
  const longer = new Int32Array(2 * array.length);
  longer.set(array);
  return longer;
}

export function linksFrom({ first, to }: Links, square: number): Int32Array {
  return to.subarray(first[square], first[square + 1]);
}

export function degreeOf({ first }: Links, square: number): number {
  return first[square + 1] - first[square];
}

export function degreesOf({ first }: Links): Int32Array {
  return first.subarray(1).map((end, square) => end - first[square]);
}

/** The wanted squares, with those that have the fewest links first. It is a counting sort, in linear time. */
export function byDegree(links: Links, isWanted: (square: number) => boolean): Int32Array {
  const size = links.first.length - 1;
  const counts = new Map<number, number>();
  for (let square = 0; square < size; square++) {
    const degree = degreeOf(links, square);
    if (isWanted(square)) counts.set(degree, (counts.get(degree) ?? 0) + 1);
  }
  const nextPlace: number[] = [];
  let total = 0;
  for (const [degree, count] of [...counts].sort(([a], [b]) => a - b)) {
    nextPlace[degree] = total;
    total += count;
  }
  const sorted = new Int32Array(total);
  for (let square = 0; square < size; square++) {
    if (isWanted(square)) sorted[nextPlace[degreeOf(links, square)]++] = square;
  }
  return sorted;
}

export function hasLink({ first, to }: Links, from: number, target: number): boolean {
  for (let i = first[from]; i < first[from + 1]; i++) if (to[i] === target) return true;
  return false;
}

/** Adds `change` to the count of each square that `square` links to. */
export function adjust(counts: Int32Array, { first, to }: Links, square: number, change: number): void {
  for (let i = first[square]; i < first[square + 1]; i++) counts[to[i]] += change;
}

/** The fewest links from `start` to each square, by breadth-first search. It is -1 for a square that is not reached. */
export function distancesFrom({ first, to }: Links, start: number): Int32Array {
  const distances = new Int32Array(first.length - 1).fill(-1);
  const queue = new Int32Array(distances.length);
  queue[0] = start;
  distances[start] = 0;
  for (let done = 0, queued = 1; done < queued; done++) {
    const square = queue[done];
    for (let i = first[square]; i < first[square + 1]; i++) {
      if (distances[to[i]] >= 0) continue;
      distances[to[i]] = distances[square] + 1;
      queue[queued++] = to[i];
    }
  }
  return distances;
}
