// The distances from one square to all of a long, thin board, from a flood of a copy whose empty stretches are shortened.
//
// The certificate for a shortened gap is two windows, a period apart and two steps wide, whose distances differ by one
// constant, the gain. Repeat the period there, and add the gain each time. Then all that is within a step of any square
// is a copy of what the flood saw, plus a constant, so each square is still one move further than its nearest
// predecessor. Only the true distances are like that.
//
//     mark . . . [window] . . . [window] . . . mark
//                |<-- period -->|
import { bezout, compare } from '../../math/bigint.js';
import { firstIndex } from '../../math/bisect.js';
import { gridSides } from '../../model/board.js';
import { GRID_DISCOUNT, type Budget } from '../../model/budget.js';
import type { Point } from '../../model/square.js';
import type { Step } from '../../model/step.js';
import { Grid } from '../grid/grid.js';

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
export interface Gap {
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
  readonly #gaps: readonly Gap[];
  /** What is added to the copy's distances before each gap, and after the last. */
  readonly #added: bigint[];

  constructor(strip: Strip, moves: Int32Array, gaps: readonly Gap[]) {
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

  /** The gap in which all within a step of x repeats, with the first and last such x. */
  gapAt(x: bigint): [gap: Gap, first: bigint, last: bigint] | undefined {
    const reach = BigInt(this.#strip.reach);
    const gap = this.#gaps[firstIndex(this.#gaps, (each) => each.x + reach > x) - 1];
    const last = gap && gap.x + (gap.repeats + 1n) * gap.period + reach - 1n;
    return gap && x <= last ? [gap, gap.x + reach, last] : undefined;
  }
}

/** Undefined if no certificate is found within that many squares of budget, or before the copy is half the board. */
export function thinField(strip: Strip, from: Point, budget: Budget, allowance: number): ThinField | undefined {
  const { length, thickness, steps, reach, obstacles } = strip;
  const marks = [...new Set([0n, length - 1n, from[0], ...obstacles.map(([x]) => x)])].sort(compare);
  for (let [kept, period] = [BigInt(16 * reach), BigInt(strip.period)]; ;) {
    // Each gap keeps its length modulo the period.
    let width = 0n;
    const columns = marks.map((x, i) => {
      const gap = x - (marks[i - 1] ?? 0n);
      return Number((width += gap > kept ? kept + ((gap - kept) % period) : gap));
    });
    const sides = gridSides([width + 1n, BigInt(thickness)]);
    const cost = sides ? (sides[0] * thickness) / GRID_DISCOUNT : Infinity;
    if (!sides || 2n * width > length || (allowance -= cost) < 0) return undefined;
    budget.spend(cost);

    const columnOf = (x: bigint): number => columns[firstIndex(marks, (mark) => mark >= x)];
    const mask = new Uint8Array(sides[0] * thickness);
    for (const [x, y] of obstacles) mask[Number(y) * sides[0] + columnOf(x)] = 1;
    const moves = new Grid(...sides, steps, mask).flood(columnOf(from[0]), Number(from[1]));

    const gaps: Gap[] = [];
    let [isCertified, common] = [true, period];
    for (let i = 1; i < marks.length && isCertified; i++) {
      const [span, half] = [columns[i] - columns[i - 1], (columns[i] - columns[i - 1]) >> 1];
      const removed = marks[i] - marks[i - 1] - BigInt(span);
      if (removed === 0n) continue;
      const [column, away] = [columns[i - 1] + half, marks[i] > from[0] ? 1 : -1];
      const repeat = findRepeat(moves, sides[0], column, 2 * reach, span >> 2, away);
      isCertified = repeat !== undefined;
      if (!repeat) break;
      if (removed % repeat.period !== 0n) common = (common * repeat.period) / bezout(common, repeat.period)[0];
      gaps.push({ ...repeat, x: marks[i - 1] + BigInt(half), column, repeats: removed / repeat.period });
    }
    if (isCertified && common === period) return new ThinField(strip, moves, gaps);
    if (isCertified) period = common;
    if (!isCertified || period > kept) kept *= 2n;
  }
}

/** The least period after which the window at `column` comes again, further from the start in the direction `away`. */
function findRepeat(
  moves: Int32Array,
  width: number,
  column: number,
  window: number,
  longest: number,
  away: number,
): Pick<Gap, 'period' | 'gain'> | undefined {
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
