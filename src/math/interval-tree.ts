// Holds vertical segments, and finds those that a horizontal segment crosses. A segment is removed when it is found, and
// finding it takes O(log² n).

/** A vertical segment that hangs from the point `top`. It covers the rows y with floor < y <= top.y. */
export interface Segment<T> {
  readonly top: T & { readonly x: number; readonly y: number };
  readonly floor: number;
}

/**
 * A centred interval tree. A node keeps the segments that span its centre row, and hands the rest to a lower and a higher
 * subtree. So a row above the centre can miss a node's segment only at the top, and a row below only at the floor. That
 * lets the highest top or the lowest floor rule out a whole range of columns. If short low segments were kept together
 * with short high ones, as they occur round a ring of obstacles, no range could be ruled out.
 */
export class IntervalTree<T> {
  readonly #centre: number;
  readonly #segments: Segment<T>[] = [];
  readonly #lower: IntervalTree<T> | undefined;
  readonly #higher: IntervalTree<T> | undefined;
  /**
   * Two binary trees whose leaves are `#segments`. Each entry holds the lowest floor, or the highest top, of the leaves
   * under it. Entry 1 is the root, and entry i has the children 2i and 2i + 1.
   */
  readonly #floors: Float64Array;
  readonly #tops: Float64Array;

  /** Needs segments sorted by x. The default centre makes the root keep the segments whose floor is -Infinity. */
  constructor(segments: readonly Segment<T>[], centre = -Infinity) {
    const lower: Segment<T>[] = [];
    const higher: Segment<T>[] = [];
    for (const segment of segments) {
      if (segment.top.y < centre) lower.push(segment);
      else if (segment.floor > centre) higher.push(segment);
      else this.#segments.push(segment);
    }
    this.#centre = centre;
    this.#lower = subtreeOf(lower);
    this.#higher = subtreeOf(higher);

    const leaves = 2 ** Math.ceil(Math.log2(Math.max(1, this.#segments.length)));
    this.#floors = new Float64Array(2 * leaves).fill(Infinity);
    this.#tops = new Float64Array(2 * leaves).fill(-Infinity);
    this.#segments.forEach(({ top, floor }, i) => {
      this.#floors[leaves + i] = floor;
      this.#tops[leaves + i] = top.y;
    });
    for (let node = leaves - 1; node > 0; node--) this.#refresh(node);
  }

  /** Removes the segments that cross row y at start <= x < stop. It adds their tops to `taken`, which it returns. */
  take(y: number, start: number, stop: number, taken: T[] = []): T[] {
    const segments = this.#segments;
    const floors = this.#floors;
    const tops = this.#tops;
    /** Searches an entry of the binary trees, which stands for `count` leaves from the leaf `first`. */
    const visit = (node: number, first: number, count: number): void => {
      const missesRow = floors[node] >= y || tops[node] < y;
      if (missesRow) return;
      const last = Math.min(first + count, segments.length) - 1;
      const missesColumns = segments[first].top.x >= stop || segments[last].top.x < start;
      if (missesColumns) return;
      if (count === 1) {
        taken.push(segments[first].top);
        floors[node] = Infinity;
        tops[node] = -Infinity;
        return;
      }
      visit(2 * node, first, count / 2);
      visit(2 * node + 1, first + count / 2, count / 2);
      this.#refresh(node);
    };
    visit(1, 0, floors.length / 2);
    const subtree = y < this.#centre ? this.#lower : this.#higher;
    subtree?.take(y, start, stop, taken);
    return taken;
  }

  #refresh(node: number): void {
    this.#floors[node] = Math.min(this.#floors[2 * node], this.#floors[2 * node + 1]);
    this.#tops[node] = Math.max(this.#tops[2 * node], this.#tops[2 * node + 1]);
  }
}

/** A subtree is centred halfway between its lowest and its highest top. */
function subtreeOf<T>(segments: readonly Segment<T>[]): IntervalTree<T> | undefined {
  if (segments.length === 0) return undefined;
  let lowestTop = Infinity;
  let highestTop = -Infinity;
  for (const { top } of segments) {
    lowestTop = Math.min(lowestTop, top.y);
    highestTop = Math.max(highestTop, top.y);
  }
  return new IntervalTree(segments, (lowestTop + highestTop) / 2);
}
