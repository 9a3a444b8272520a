// Upright posts, and the question which of them a level stretch crosses. Each post is given once, in O(log² n).

/** It stands at x, on the rows above `floor` up to y. */
export interface Segment<T> {
  readonly spot: T & { readonly x: number; readonly y: number };
  readonly floor: number;
}

/**
 * An interval tree. A node keeps the posts that span its centre, so that only one of their ends can miss a given row.
 * Were short low posts mixed with short high ones, as round a ring, no branch could be ruled out.
 */
export class IntervalTree<T> {
  readonly #centre: number;
  readonly #posts: Segment<T>[] = [];
  readonly #lower: IntervalTree<T> | undefined;
  readonly #higher: IntervalTree<T> | undefined;
  /** Two binary trees over the node's posts, which hold the lowest floor and the highest top. */
  readonly #floors: Float64Array;
  readonly #tops: Float64Array;

  /** Needs posts sorted by x. Among scattered obstacles most have no floor, and the root takes all of those. */
  constructor(posts: readonly Segment<T>[], centre = -Infinity) {
    const [lower, higher]: Segment<T>[][] = [[], []];
    for (const post of posts) (post.spot.y < centre ? lower : post.floor > centre ? higher : this.#posts).push(post);
    this.#centre = centre;
    [this.#lower, this.#higher] = [lower, higher].map((part) =>
      part.length > 0 ? new IntervalTree(part, middleTop(part)) : undefined,
    );

    const leaves = 2 ** Math.ceil(Math.log2(this.#posts.length || 1));
    this.#floors = new Float64Array(2 * leaves).fill(Infinity);
    this.#tops = new Float64Array(2 * leaves).fill(-Infinity);
    this.#posts.forEach(({ spot, floor }, i) => {
      this.#floors[leaves + i] = floor;
      this.#tops[leaves + i] = spot.y;
    });
    for (let node = leaves - 1; node > 0; node--) this.#refresh(node);
  }

  /** Removes the posts that cross row y from `start` to just before `stop`, and adds their spots to `taken`. */
  take(y: number, start: number, stop: number, taken: T[]): T[] {
    const [posts, floors, tops] = [this.#posts, this.#floors, this.#tops];
    const visit = (node: number, first: number, count: number): void => {
      if (floors[node] >= y || tops[node] < y) return;
      if (posts[first].spot.x >= stop || posts[Math.min(first + count, posts.length) - 1].spot.x < start) return;
      if (count === 1) {
        taken.push(posts[first].spot);
        [floors[node], tops[node]] = [Infinity, -Infinity];
        return;
      }
      visit(2 * node, first, count / 2);
      visit(2 * node + 1, first + count / 2, count / 2);
      this.#refresh(node);
    };
    visit(1, 0, floors.length / 2);
    return (y < this.#centre ? this.#lower : this.#higher)?.take(y, start, stop, taken) ?? taken;
  }

  #refresh(node: number): void {
    this.#floors[node] = Math.min(this.#floors[2 * node], this.#floors[2 * node + 1]);
    this.#tops[node] = Math.max(this.#tops[2 * node], this.#tops[2 * node + 1]);
  }
}

function middleTop(posts: readonly Segment<unknown>[]): number {
  let [low, high] = [Infinity, -Infinity];
  for (const { spot } of posts) [low, high] = [Math.min(low, spot.y), Math.max(high, spot.y)];
  return (low + high) / 2;
}
