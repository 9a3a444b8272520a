// Vertical segments, and the question which of them a horizontal one crosses. Each is given once, in O(log² n).

/** It stands at x, on the rows above `floor` up to y. */
export interface Segment<T> {
  readonly spot: T & { readonly x: number; readonly y: number };
  readonly floor: number;
}

/**
 * An interval tree. A node keeps the segments that span its centre, so that only one of their ends can miss a given row.
 * Were short low segments mixed with short high ones, as round a ring, no branch could be ruled out.
 */
export class IntervalTree<T> {
  readonly #centre: number;
  readonly #segments: Segment<T>[] = [];
  readonly #lower: IntervalTree<T> | undefined;
  readonly #higher: IntervalTree<T> | undefined;
  /** Two binary trees over the node's segments, which hold the lowest floor and the highest top. */
  readonly #floors: Float64Array;
  readonly #tops: Float64Array;

  /** Needs segments sorted by x. The root takes all those that have no floor. */
  constructor(segments: readonly Segment<T>[], centre = -Infinity) {
    const [lower, higher]: Segment<T>[][] = [[], []];
    for (const segment of segments) {
      (segment.spot.y < centre ? lower : segment.floor > centre ? higher : this.#segments).push(segment);
    }
    this.#centre = centre;
    [this.#lower, this.#higher] = [lower, higher].map((part) =>
      part.length > 0 ? new IntervalTree(part, middleTop(part)) : undefined,
    );

    const leaves = 2 ** Math.ceil(Math.log2(this.#segments.length || 1));
    this.#floors = new Float64Array(2 * leaves).fill(Infinity);
    this.#tops = new Float64Array(2 * leaves).fill(-Infinity);
    this.#segments.forEach(({ spot, floor }, i) => {
      this.#floors[leaves + i] = floor;
      this.#tops[leaves + i] = spot.y;
    });
    for (let node = leaves - 1; node > 0; node--) this.#refresh(node);
  }

  /** Removes the segments that cross row y from `start` to just before `stop`, and adds their spots to `taken`. */
  take(y: number, start: number, stop: number, taken: T[]): T[] {
    const [segments, floors, tops] = [this.#segments, this.#floors, this.#tops];
    const visit = (node: number, first: number, count: number): void => {
      if (floors[node] >= y || tops[node] < y) return;
      if (segments[first].spot.x >= stop || segments[Math.min(first + count, segments.length) - 1].spot.x < start) {
        return;
      }
      if (count === 1) {
        taken.push(segments[first].spot);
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

function middleTop(segments: readonly Segment<unknown>[]): number {
  let [low, high] = [Infinity, -Infinity];
  for (const { spot } of segments) [low, high] = [Math.min(low, spot.y), Math.max(high, spot.y)];
  return (low + high) / 2;
}
