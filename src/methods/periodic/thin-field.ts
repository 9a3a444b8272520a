// The distances from one square to all of a long, thin board, from a flood of a short copy of that board.
//
// A mark is a column that holds the start, an obstacle or an end of the board. A gap is the empty stretch between two
// neighbouring marks. The copy keeps every mark, and leaves out most of each long gap.
//
// Far from the marks, distances are periodic: going one period along the board changes each by one constant, the gain.
// The certificate of that for a gap is two windows of the flooded copy. They are as thick as the board, two steps wide
// and one period apart, and their distances differ by the gain at every square.
//
//     the copy    mark . . [window] . . [window] . . mark
//                          |<- period ->|
//     the board   mark . . [window] . . [window] . . [window] . . [window] . . mark
//
// Put the omitted periods back at the first window, and add the gain once more with each. Then all that is within a
// step of any square is a copy of what the flood saw, plus a constant. So each square is still one move further than
// the nearest square from which a step leads to it, and only the true distances are like that.
//
// For a knight from (0, 0) on a board 3 thick, the distances on the first rank from x = 16 on are 8, 9, 10, 11, 10, 11,
// 12, 13. The period is 4 and the gain is 2, so (1000, 0) is 8 + 2 * (1000 - 16) / 4 = 500 moves away.
import { bezout, compare, floorDivide, max, min } from '../../math/bigint.js';
import { firstIndex } from '../../math/bisect.js';
import { gridSides } from '../../model/board.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { floodBox, maskedBox } from '../../search/grid/box-flood.js';
import { Declined } from '../method.js';

/** A board that is long in x, with the piece's steps and the obstacles. */
export interface Strip {
  readonly length: bigint;
  readonly thickness: number;
  readonly steps: readonly Step[];
  /** The largest |dx| of a step, and at least 1. */
  readonly reach: number;
  readonly obstacles: readonly Point[];
  /** A first guess at a common multiple of the periods of all gaps. Only speed rests on it. */
  readonly period: number;
}

/**
 * The `repeats` periods that the copy leaves out of one gap. They start at `x` on the board, or `column` on the copy.
 */
export interface OmittedPeriods {
  readonly x: bigint;
  readonly column: number;
  readonly period: bigint;
  readonly repeats: bigint;
  /** What going one period to the right adds to a distance. It is negative to the left of the start. */
  readonly gain: bigint;
}

/** The columns of the board, from `first` to `last`, round which the distances are periodic for a step each way. */
export interface PeriodicRange {
  readonly omitted: OmittedPeriods;
  readonly first: bigint;
  readonly last: bigint;
}

export class ThinField {
  readonly #strip: Strip;
  /** The distances on the copy, row by row, with -1 for a square that was not reached. */
  readonly #copy: Int32Array;
  readonly #copyWidth: number;
  /** From left to right. They cut the copy into sections, and section i is the one just left of omission i. */
  readonly #omissions: readonly OmittedPeriods[];
  /** For each section, the moves that the copy saves on the way there from the start. */
  readonly #savedMoves: bigint[];
  readonly #ranges: readonly PeriodicRange[];

  constructor(strip: Strip, copy: Int32Array, omissions: readonly OmittedPeriods[]) {
    this.#strip = strip;
    this.#copy = copy;
    this.#copyWidth = copy.length / strip.thickness;
    this.#omissions = omissions;

    // The way to the leftmost section crosses every omission that is left of the start.
    let saved = 0n;
    for (const { gain, repeats } of omissions) if (gain < 0n) saved -= gain * repeats;
    this.#savedMoves = [saved];
    for (const { gain, repeats } of omissions) {
      saved += gain * repeats;
      this.#savedMoves.push(saved);
    }

    const reach = BigInt(strip.reach);
    this.#ranges = omissions.map((omitted) => {
      const secondWindow = omitted.x + (omitted.repeats + 1n) * omitted.period;
      return { omitted, first: omitted.x + reach, last: secondWindow + reach - 1n };
    });
  }

  /** The distance to a square, or undefined if the square is off the board or cannot be reached. */
  movesTo(x: bigint, y: number): bigint | undefined {
    const { length, thickness } = this.#strip;
    const isOffBoard = x < 0n || x >= length || y < 0 || y >= thickness;
    if (isOffBoard) return undefined;
    let column = Number(x);
    let saved = this.#savedMoves[0];
    // This is the last omission that starts at or before x.
    const i = firstIndex(this.#omissions, (omitted) => omitted.x > x) - 1;
    if (i >= 0) {
      const omitted = this.#omissions[i];
      const { period, repeats, gain } = omitted;
      const beyond = x - omitted.x;
      const periodsPassed = beyond < period * repeats ? beyond / period : repeats;
      column = omitted.column + Number(beyond - periodsPassed * period);
      saved = this.#savedMoves[i] + periodsPassed * gain;
    }
    const onCopy = this.#copy[y * this.#copyWidth + column];
    return onCopy < 0 ? undefined : BigInt(onCopy) + saved;
  }

  /** How many squares are at most that many moves from the start. */
  countWithin(moves: bigint): bigint {
    let count = 0n;
    let sectionStart = 0;
    for (let i = 0; i <= this.#omissions.length; i++) {
      const omitted = this.#omissions.at(i);
      const sectionEnd = omitted?.column ?? this.#copyWidth;
      const mostOnCopy = moves - this.#savedMoves[i];
      for (const distance of this.#distancesIn(sectionStart, sectionEnd)) {
        if (distance <= mostOnCopy) count++;
      }
      if (!omitted) break;
      // Each square of the next period of the copy stands for one square in each omitted period.
      for (const distance of this.#distancesIn(sectionEnd, sectionEnd + Number(omitted.period))) {
        count += repeatsWithin(omitted, mostOnCopy - BigInt(distance));
      }
      sectionStart = sectionEnd;
    }
    return count;
  }

  /** The distances of the copy's reached squares, from column `first` up to but not including column `end`. */
  *#distancesIn(first: number, end: number): Generator<number> {
    for (let row = 0; row < this.#copy.length; row += this.#copyWidth) {
      for (let at = row + first; at < row + end; at++) if (this.#copy[at] >= 0) yield this.#copy[at];
    }
  }

  /** The range that holds all the columns from `left` to `right`, if one does. A range is always the same object. */
  periodicRangeHolding(left: bigint, right: bigint): PeriodicRange | undefined {
    const range = this.#ranges[firstIndex(this.#ranges, ({ first }) => first > left) - 1];
    return range && right <= range.last ? range : undefined;
  }
}

/** How many of the omitted periods add at most `spare` moves to a distance. They add 0, gain, 2 * gain and so on. */
function repeatsWithin({ repeats, gain }: OmittedPeriods, spare: bigint): bigint {
  if (gain === 0n) return spare >= 0n ? repeats : 0n;
  const within = gain > 0n ? floorDivide(spare, gain) + 1n : repeats + floorDivide(spare, -gain);
  return max(0n, min(repeats, within));
}

/**
 * The first copy keeps this many steps of each gap. A shorter copy would seldom hold two windows that match. Exactness
 * needs only that the windows fit inside the gap, and beyond that only speed rests on it.
 */
const STEPS_KEPT = 16;

/**
 * Floods ever longer copies until each shortened gap has a certificate. It declines if that takes more than `allowance`
 * squares of the budget, or a copy that is over half as long as the board.
 */
export function thinField(strip: Strip, from: Point, budget: Budget, allowance: number): ThinField | Declined {
  const { length, thickness, steps, reach, obstacles } = strip;
  const marks = [...new Set([0n, length - 1n, from[0], ...obstacles.map(([x]) => x)])].sort(compare);
  let keptOfGap = BigInt(STEPS_KEPT * reach);
  let assumedPeriod = BigInt(strip.period);
  let spent = 0;
  for (;;) {
    const columns = columnsOnCopy(marks, keptOfGap, assumedPeriod);
    const width = columns[columns.length - 1] + 1;
    const fitsGrid = gridSides([BigInt(width), BigInt(thickness)]) !== undefined;
    const savesTooLittle = 2 * (width - 1) > length;
    if (!fitsGrid || savesTooLittle) return new Declined();
    const cost = (width * thickness) / GRID_DISCOUNT;
    spent += cost;
    if (spent > allowance) {
      // Distances that have not begun to repeat after crossing the board this often are unlikely ever to.
      const mayYetRepeat = keptOfGap <= STEPS_KEPT * reach * thickness;
      return new Declined({ wouldNeed: mayYetRepeat ? 2 * spent : undefined });
    }
    budget.spend(cost);

    const onCopy = ([x, y]: Point): Step => [columns[firstIndex(marks, (mark) => mark >= x)], Number(y)];
    const copy = floodBox(maskedBox(width, thickness, obstacles.map(onCopy)), steps, onCopy(from));
    const certified = certifyGaps({ marks, columns, width, distances: copy }, from[0], reach, assumedPeriod);
    if (certified?.commonPeriod === assumedPeriod) return new ThinField(strip, copy, certified.omissions);

    // Either some gap has no certificate, or what was left out of it is no whole number of its periods.
    if (certified) assumedPeriod = certified.commonPeriod;
    if (!certified || assumedPeriod > keptOfGap) keptOfGap *= 2n;
  }
}

/**
 * The column of each mark on a copy whose gaps are cut to about `kept`. Each gap keeps its length modulo the period.
 */
function columnsOnCopy(marks: readonly bigint[], kept: bigint, period: bigint): number[] {
  let column = 0n;
  return marks.map((x, i) => {
    const gap = x - (marks[i - 1] ?? 0n);
    column += gap > kept ? kept + ((gap - kept) % period) : gap;
    return Number(column);
  });
}

interface FloodedCopy {
  /** The x of each mark on the board, and its column on the copy. */
  readonly marks: readonly bigint[];
  readonly columns: readonly number[];
  readonly width: number;
  readonly distances: Int32Array;
}

/**
 * Finds a certificate in each shortened gap, or gives undefined. The omissions are right only if `commonPeriod` is the
 * assumed period. Otherwise it is a multiple of the assumed period, with which the copy must be made again.
 */
function certifyGaps(
  copy: FloodedCopy,
  startX: bigint,
  reach: number,
  assumedPeriod: bigint,
): { omissions: OmittedPeriods[]; commonPeriod: bigint } | undefined {
  const { marks, columns } = copy;
  const omissions: OmittedPeriods[] = [];
  let commonPeriod = assumedPeriod;
  for (let i = 1; i < marks.length; i++) {
    const gapOnCopy = columns[i] - columns[i - 1];
    const omittedColumns = marks[i] - marks[i - 1] - BigInt(gapOnCopy);
    if (omittedColumns === 0n) continue;
    // The first window is in the middle of the gap, and the second is at most a quarter of the gap further on.
    const half = gapOnCopy >> 1;
    const longestPeriod = gapOnCopy >> 2;
    const column = columns[i - 1] + half;
    const signOfGain = marks[i] > startX ? 1 : -1;
    const found = findPeriod(copy, column, 2 * reach, longestPeriod, signOfGain);
    if (!found) return undefined;
    const { period, gain } = found;
    if (omittedColumns % period !== 0n) {
      const [gcd] = bezout(commonPeriod, period);
      commonPeriod *= period / gcd;
    }
    omissions.push({ x: marks[i - 1] + BigInt(half), column, period, repeats: omittedColumns / period, gain });
  }
  return { omissions, commonPeriod };
}

/**
 * The least period after which the window at `column` comes again, with a gain of the given sign. A square that was not
 * reached must match another such square. If no square of either window was reached, the gain is 0.
 */
function findPeriod(
  { distances, width }: FloodedCopy,
  column: number,
  windowWidth: number,
  longestPeriod: number,
  signOfGain: number,
): Pick<OmittedPeriods, 'period' | 'gain'> | undefined {
  periods: for (let period = 1; period <= longestPeriod; period++) {
    let gain: number | undefined;
    for (let row = column; row < distances.length; row += width) {
      for (let at = row; at < row + windowWidth; at++) {
        const here = distances[at];
        const there = distances[at + period];
        if (here < 0 && there < 0) continue;
        if (here < 0 || there < 0) continue periods;
        gain ??= there - here;
        if (there - here !== gain || gain * signOfGain <= 0) continue periods;
      }
    }
    return { period: BigInt(period), gain: BigInt(gain ?? 0) };
  }
  return undefined;
}
