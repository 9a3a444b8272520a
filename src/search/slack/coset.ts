// An index that tells the search of slack.ts which squares it can reach for free, however far off they are.
//
// Two of the piece's steps, u and v, cost that search nothing. In its coordinates, u goes right and v goes up.
//
//   point           A square of the board, in those coordinates.
//   coset           All the points that differ from one another by whole numbers of u and v. No path of u and v leaves
//                   its coset, so the search keeps a separate `Coset` for each.
//   elbow           A path that goes right and then up. Either part may have no steps.
//   source          A point from which the search goes on. It covers a point if the elbow to it meets no obstacle.
//   waiting point   A point that the search wants to be told of, once, as soon as some source covers it.
//
// A worked case. The obstacles are (2, 1) and (5, 0), and the points a, b, c and d are waiting.
//
//     3   o  a  b  o  o  .  .      S  the first source
//     2   o  o  P  o  c  .  .      o  covered by S, as are a and c
//     1   o  o  #  o  o  .  d      #  an obstacle
//     0   S  o  o  o  o  #  .      P  a later source
//         0  1  2  3  4  5  6
//
//   admit(S)         is true, since there is no source yet.
//   takeReached(S)   gives a and c. The elbow to b meets (2, 1) on its way up, and the elbow to d meets (5, 0).
//   admit((1, 2))    is false. S covers that point, so the search does not need it as a source.
//   admit(P)         is true, since (2, 1) hides P from S.
//   takeReached(P)   gives b. P covers c too, but c has been taken. Only d goes on waiting.
//
// To find the waiting points quickly, each is kept as a vertical segment that hangs from it down to the next obstacle.
// The segment of b spans rows 2 and 3, and the segments of a, c and d have no lower end. A source covers just the
// points whose segments cross its row between itself and the next obstacle to its right.
// An interval tree finds those segments.
//
// To tell quickly whether a new point is covered already, some of the sources are kept in two staircases. These are
// lists that descend to the right, so a binary search finds a source to the point's lower left. One has the outermost
// sources, such as S. The other has sources that are hidden from those, such as P.
import { firstIndex } from '../../math/bisect.js';
import { IntervalTree } from '../../math/interval-tree.js';

/** A square in the coordinates of basis.ts, where the step u adds only to x and the step v only to y. */
export interface BasisPoint {
  readonly x: number;
  readonly y: number;
}

/**
 * The obstacles, sources and waiting points of one coset. Call `block` and `wait`, then `prepare`, and then the rest.
 */
export class Coset<Waiting extends BasisPoint> {
  /** For each y, the x of every obstacle in that row. `prepare` sorts them. */
  readonly #rows = new Map<number, number[]>();
  /** For each x, the y of every obstacle in that column. `prepare` sorts them. */
  readonly #columns = new Map<number, number[]>();
  readonly #waiting: Waiting[] = [];
  /** The segments of the waiting points that have not been taken. */
  #segments: IntervalTree<Waiting> | undefined;
  /** The sources that have no other source to their lower left, such as S. */
  readonly #outermost: Staircase = [];
  /**
   * Sources such as P, which an obstacle hid from an outermost one. A new one pushes out any older ones that would
   * keep the list from descending. Which are kept affects only how many needless sources `admit` lets through.
   */
  readonly #hidden: Staircase = [];

  /** Adds an obstacle. */
  block(x: number, y: number): void {
    addToLine(this.#rows, y, x);
    addToLine(this.#columns, x, y);
  }

  /** Adds a waiting point. */
  wait(point: Waiting): void {
    this.#waiting.push(point);
  }

  prepare(): void {
    for (const lines of [this.#rows, this.#columns]) {
      for (const line of lines.values()) if (line.length > 1) line.sort((a, b) => a - b);
    }
    this.#waiting.sort((a, b) => (a.x < b.x ? -1 : 1));
    const segments = this.#waiting.map((point) => ({ top: point, floor: this.#obstacleBelow(point.x, point.y) }));
    this.#segments = new IntervalTree(segments);
  }

  /** Whether the elbow from `from` to (x, y) meets no obstacle. Needs x >= from.x and y >= from.y. */
  isClear(from: BasisPoint, x: number, y: number): boolean {
    return x < this.#obstacleRightOf(from) && this.#obstacleBelow(x, y) < from.y;
  }

  /**
   * Makes a point a source and returns true, unless it finds an earlier source that covers the point. It tries at most
   * two earlier sources, so it may admit a point that a third covers. A needless source costs only time.
   */
  admit(point: BasisPoint): boolean {
    const outermost = stairToLowerLeft(this.#outermost, point);
    if (!outermost) {
      insertStair(this.#outermost, point);
      return true;
    }
    if (this.isClear(outermost, point.x, point.y)) return false;
    const hidden = stairToLowerLeft(this.#hidden, point);
    if (hidden && this.isClear(hidden, point.x, point.y)) return false;
    insertStair(this.#hidden, point);
    return true;
  }

  /** Removes and returns the waiting points that `source` covers. */
  takeReached(source: BasisPoint): Waiting[] {
    return this.#segments?.take(source.y, source.x, this.#obstacleRightOf(source)) ?? [];
  }

  /** The x of the nearest obstacle at or to the right of a point, or Infinity if there is none. */
  #obstacleRightOf({ x, y }: BasisPoint): number {
    const row = this.#rows.get(y);
    if (!row) return Infinity;
    const firstAtOrRight = firstIndex(row, (obstacleX) => obstacleX >= x);
    return row[firstAtOrRight] ?? Infinity;
  }

  /** The y of the nearest obstacle at or below a point, or -Infinity if there is none. */
  #obstacleBelow(x: number, y: number): number {
    const column = this.#columns.get(x);
    if (!column) return -Infinity;
    const firstAbove = firstIndex(column, (obstacleY) => obstacleY > y);
    return column[firstAbove - 1] ?? -Infinity;
  }
}

/** Adds an obstacle's position along a row or a column to the list of that line. */
function addToLine(lines: Map<number, number[]>, line: number, position: number): void {
  const positions = lines.get(line);
  if (positions) positions.push(position);
  else lines.set(line, [position]);
}

/** Points, called stairs, that descend to the right: each has a greater x and a smaller y than the one before. */
type Staircase = BasisPoint[];

/**
 * A stair that is neither to the right of a point nor above it, as the start of an elbow to the point must be. Of
 * several it gives the rightmost, whose elbow has the shortest row to keep clear.
 */
function stairToLowerLeft(stairs: Staircase, point: BasisPoint): BasisPoint | undefined {
  const firstToRight = firstIndex(stairs, ({ x }) => x > point.x);
  if (firstToRight === 0) return undefined;
  const stair = stairs[firstToRight - 1];
  return stair.y <= point.y ? stair : undefined;
}

/** Adds a point as a stair, and removes the stairs that would keep the staircase from descending. */
function insertStair(stairs: Staircase, point: BasisPoint): void {
  // The stairs from `start` up to `end` go: those to the left that are no higher, those to the right that are no lower,
  // and one in the point's own column.
  let end = firstIndex(stairs, ({ x }) => x > point.x);
  let start = end;
  while (start > 0 && (stairs[start - 1].y <= point.y || stairs[start - 1].x === point.x)) start--;
  while (end < stairs.length && stairs[end].y >= point.y) end++;
  if (end === start + 1) stairs[start] = point;
  else stairs.splice(start, end - start, point);
}
