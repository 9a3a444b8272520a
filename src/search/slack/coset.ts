// One class of squares on a basis: those that u and v connect. An elbow is a path on it that goes right and then up.
import { firstIndex } from '../../math/bisect.js';
import { IntervalTree } from '../../math/interval-tree.js';

export interface BasisPoint {
  readonly x: number;
  readonly y: number;
}

/** Spots in which x rises and y falls. */
type Staircase = BasisPoint[];

/** The lowest stair that is no further right and no higher than a spot. */
function below(stairs: Staircase, spot: BasisPoint): BasisPoint | undefined {
  const end = firstIndex(stairs, ({ x }) => x > spot.x);
  return end > 0 && stairs[end - 1].y <= spot.y ? stairs[end - 1] : undefined;
}

/** Adds a spot in place of the stairs that it would put out of order. */
function insert(stairs: Staircase, spot: BasisPoint): void {
  let end = firstIndex(stairs, ({ x }) => x > spot.x);
  let start = end;
  while (start > 0 && (stairs[start - 1].y <= spot.y || stairs[start - 1].x === spot.x)) start--;
  while (end < stairs.length && stairs[end].y >= spot.y) end++;
  if (end === start + 1) stairs[start] = spot;
  else stairs.splice(start, end - start, spot);
}

/** Holds the coset's obstacles, and the spots that are waiting for an elbow to reach them. */
export class Coset<Waiting extends BasisPoint> {
  readonly #rows = new Map<number, number[]>();
  readonly #columns = new Map<number, number[]>();
  readonly #waiting: Waiting[] = [];
  /** A spot can be reached from the rows above the next obstacle beneath it, up to its own. */
  #posts: IntervalTree<Waiting> | undefined;
  /** The sources furthest left and down, and the latest of those that obstacles hid from them. */
  readonly #outermost: Staircase = [];
  readonly #shadowed: Staircase = [];

  /** Every obstacle and waiting spot is added before `prepare`, and every question comes after it. */
  block(x: number, y: number): void {
    if (!this.#rows.get(y)?.push(x)) this.#rows.set(y, [x]);
    if (!this.#columns.get(x)?.push(y)) this.#columns.set(x, [y]);
  }

  wait(spot: Waiting): void {
    this.#waiting.push(spot);
  }

  prepare(): void {
    for (const lines of [this.#rows, this.#columns]) {
      for (const line of lines.values()) if (line.length > 1) line.sort((a, b) => a - b);
    }
    this.#waiting.sort((a, b) => (a.x < b.x ? -1 : 1));
    this.#posts = new IntervalTree(this.#waiting.map((spot) => ({ spot, floor: this.#floorUnder(spot.x, spot.y) })));
  }

  /** Whether the elbow from a spot to (x, y), which is no lower and no further left, is free of obstacles. */
  isClear(from: BasisPoint, x: number, y: number): boolean {
    return x < this.#stopAfter(from) && this.#floorUnder(x, y) < from.y;
  }

  /** Takes a spot as a source, unless an earlier source is seen to have a clear elbow to it. */
  admit(spot: BasisPoint): boolean {
    const outer = below(this.#outermost, spot);
    if (!outer) {
      insert(this.#outermost, spot);
      return true;
    }
    if (this.isClear(outer, spot.x, spot.y)) return false;
    const recent = below(this.#shadowed, spot);
    if (recent && this.isClear(recent, spot.x, spot.y)) return false;
    insert(this.#shadowed, spot);
    return true;
  }

  /** Removes and gives the waiting spots that a clear elbow reaches from `source`. */
  takeReached(source: BasisPoint): Waiting[] {
    return this.#posts?.take(source.y, source.x, this.#stopAfter(source), []) ?? [];
  }

  /** The x of the first obstacle at or right of a spot. */
  #stopAfter({ x, y }: BasisPoint): number {
    const row = this.#rows.get(y);
    return row?.[firstIndex(row, (other) => other >= x)] ?? Infinity;
  }

  /** The y of the first obstacle at or below a spot. */
  #floorUnder(x: number, y: number): number {
    const column = this.#columns.get(x);
    return column?.[firstIndex(column, (other) => other > y) - 1] ?? -Infinity;
  }
}
