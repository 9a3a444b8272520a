// The distances from one square to all of a long, thin board, from a flood of a copy whose empty stretches are shortened.
//
// The certificate for a shortened gap is two windows, a period apart and two steps wide, whose distances differ by one
// constant, the gain. Repeat the period there, and add the gain each time. Then all that is within a step of any square
// is a copy of what the flood saw, plus a constant, so each square is still one move further than its nearest
// predecessor. Only the true distances are like that.
//
//     mark . . . [window] . . . [window] . . . mark
//                |<-- period -->|
import { bezout, compare, floorDivide, max, min } from '../../math/bigint.js';
import { firstIndex } from '../../math/bisect.js';
import { gridSides } from '../../model/board.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { floodBox, maskedBox } from '../../search/grid/box-flood.js';
import { Declined } from '../method.js';

/** A board that is long in x. */
export interface Strip {
  readonly length: bigint;
  readonly thickness: number;
  readonly steps: readonly Step[];
  /** The largest |dx|, and at least 1. */
  readonly reach: number;
  readonly obstacles: readonly Point[];
  /** A first guess at a multiple of every period. */
  readonly period: number;
}

/** Where `repeats` periods were taken out. They start at `x` on the board, which is `column` on the copy. */
export interface OmittedPeriods {
  readonly x: bigint;
  readonly column: number;
  readonly period: bigint;
  readonly repeats: bigint;
  /** Negative left of the start. */
  readonly gain: bigint;
}

export class ThinField {
  readonly #strip: Strip;
  readonly #moves: Int32Array;
  readonly #gaps: readonly OmittedPeriods[];
  /** What is added to the copy's distances before each gap, and after the last. */
  readonly #added: bigint[];

  constructor(strip: Strip, moves: Int32Array, gaps: readonly OmittedPeriods[]) {
    [this.#strip, this.#moves, this.#gaps] = [strip, moves, gaps];
    let sum = gaps.reduce((left, { gain, repeats }) => (gain < 0n ? left - gain * repeats : left), 0n);
    this.#added = [sum, ...gaps.map(({ gain, repeats }) => (sum += gain * repeats))];
  }

  movesTo(x: bigint, y: number): bigint | undefined {
    const { length, thickness } = this.#strip;
    if (x < 0n || x >= length || y < 0 || y >= thickness) return undefined;
    const i = firstIndex(this.#gaps, (gap) => gap.x > x) - 1;
    let [column, added] = [Number(x), this.#added[0]];
    if (i >= 0) {
      const { x: start, period, repeats, gain } = this.#gaps[i];
      const passed = x - start < period * repeats ? (x - start) / period : repeats;
      [column, added] = [this.#gaps[i].column + Number(x - start - passed * period), this.#added[i] + passed * gain];
    }
    const moves = this.#moves[y * (this.#moves.length / thickness) + column];
    return moves < 0 ? undefined : BigInt(moves) + added;
  }

  /** How many squares are at most that many moves from the start. */
  countWithin(moves: bigint): bigint {
    const width = this.#moves.length / this.#strip.thickness;
    let count = 0n;
    for (let i = 0; i <= this.#gaps.length; i++) {
      const gap = this.#gaps.at(i);
      const spare = moves - this.#added[i];
      for (const distance of this.#reachedIn(this.#gaps[i - 1]?.column ?? 0, gap?.column ?? width)) {
        if (distance <= spare) count++;
      }
      if (!gap) break;
      for (const distance of this.#reachedIn(gap.column, gap.column + Number(gap.period))) {
        count += repeatsWithin(gap, spare - BigInt(distance));
      }
    }
    return count;
  }

  /** The distances that the copy has from one column up to another. */
  *#reachedIn(first: number, end: number): Generator<number> {
    const width = this.#moves.length / this.#strip.thickness;
    for (let row = 0; row < this.#moves.length; row += width) {
      for (let at = row + first; at < row + end; at++) if (this.#moves[at] >= 0) yield this.#moves[at];
    }
  }

  /** The gap in which all within a step of x repeats, with the first and last such x. */
  gapAt(x: bigint): [gap: OmittedPeriods, first: bigint, last: bigint] | undefined {
    const reach = BigInt(this.#strip.reach);
    const gap = this.#gaps[firstIndex(this.#gaps, (each) => each.x + reach > x) - 1];
    const last = gap && gap.x + (gap.repeats + 1n) * gap.period + reach - 1n;
    return gap && x <= last ? [gap, gap.x + reach, last] : undefined;
  }
}

/** Of the periods that were taken out of a gap, how many add at most `spare` moves to the first one's distances. */
function repeatsWithin({ repeats, gain }: OmittedPeriods, spare: bigint): bigint {
  if (gain === 0n) return spare >= 0n ? repeats : 0n;
  const within = gain > 0n ? floorDivide(spare, gain) + 1n : repeats + floorDivide(spare, -gain);
  return max(0n, min(repeats, within));
}

/** The first copy keeps this many steps of each gap. A shorter one would seldom hold two windows that match. */
const STEPS_KEPT = 16;

/** It declines if no certificate is found within that many squares of budget, or before the copy is half the board. */
export function thinField(strip: Strip, from: Point, budget: Budget, allowance: number): ThinField | Declined {
  const { length, thickness, steps, reach, obstacles } = strip;
  const marks = [...new Set([0n, length - 1n, from[0], ...obstacles.map(([x]) => x)])].sort(compare);
  let kept = BigInt(STEPS_KEPT * reach);
  let period = BigInt(strip.period);
  for (let spent = 0; ;) {
    const columns = shortened(marks, kept, period);
    const width = columns[columns.length - 1] + 1;
    if (!gridSides([BigInt(width), BigInt(thickness)]) || 2 * (width - 1) > length) return new Declined();
    const cost = (width * thickness) / GRID_DISCOUNT;
    spent += cost;
    if (spent > allowance) {
      // Distances that have not begun to repeat after crossing the board this often are unlikely ever to.
      const mayYetRepeat = kept <= STEPS_KEPT * reach * thickness;
      return new Declined({ wouldNeed: mayYetRepeat ? 2 * spent : undefined });
    }
    budget.spend(cost);

    const onCopy = ([x, y]: Point): Step => [columns[firstIndex(marks, (mark) => mark >= x)], Number(y)];
    const moves = floodBox(maskedBox(width, thickness, obstacles.map(onCopy)), steps, onCopy(from));

    const gaps: OmittedPeriods[] = [];
    let isCertified = true;
    let commonPeriod = period;
    for (let i = 1; i < marks.length; i++) {
      const span = columns[i] - columns[i - 1];
      const removed = marks[i] - marks[i - 1] - BigInt(span);
      if (removed === 0n) continue;
      const half = span >> 1;
      const column = columns[i - 1] + half;
      const repeat = findRepeat(moves, width, column, 2 * reach, span >> 2, marks[i] > from[0] ? 1 : -1);
      if (!repeat) {
        isCertified = false;
        break;
      }
      if (removed % repeat.period !== 0n) commonPeriod *= repeat.period / bezout(commonPeriod, repeat.period)[0];
      gaps.push({ ...repeat, x: marks[i - 1] + BigInt(half), column, repeats: removed / repeat.period });
    }
    if (isCertified && commonPeriod === period) return new ThinField(strip, moves, gaps);
    if (isCertified) period = commonPeriod;
    if (!isCertified || period > kept) kept *= 2n;
  }
}

/** The column of each mark on a copy whose gaps are cut to about `kept`. Each keeps its length modulo the period. */
function shortened(marks: readonly bigint[], kept: bigint, period: bigint): number[] {
  let column = 0n;
  return marks.map((x, i) => {
    const gap = x - (marks[i - 1] ?? 0n);
    column += gap > kept ? kept + ((gap - kept) % period) : gap;
    return Number(column);
  });
}

/** The least period after which the window at `column` comes again, further from the start in the direction `away`. */
function findRepeat(
  moves: Int32Array,
  width: number,
  column: number,
  window: number,
  longest: number,
  away: number,
): Pick<OmittedPeriods, 'period' | 'gain'> | undefined {
  periods: for (let period = 1; period <= longest; period++) {
    let gain: number | undefined;
    for (let row = column; row < moves.length; row += width) {
      for (let at = row; at < row + window; at++) {
        const [here, there] = [moves[at], moves[at + period]];
        if (here < 0 && there < 0) continue;
        gain ??= there - here;
        if (here < 0 || there < 0 || there - here !== gain || gain * away <= 0) continue periods;
      }
    }
    return { period: BigInt(period), gain: BigInt(gain ?? 0) };
  }
  return undefined;
}
