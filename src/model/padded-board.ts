// A rectangle laid out in one array, with cells of padding between its rows. A search blocks the padding, so that no
// step crosses from one edge to the other and it need not test for edges.
//
//     . . . . . .      # squares of a board 4 wide
//     # # # # . .      . padding, for steps of up to 2 across and 1 up
//     # # # # . .
//     . . . . . .      The padding to the right of one row is also that to the left of the next.
import type { Rule } from './rule.js';
import type { Step } from './step.js';

/** A plain rule, with its squares as differences between cells. */
export interface GridRule {
  readonly step: Step;
  readonly offset: number;
  /** Infinity if only the edge of the board limits it. */
  readonly range: number;
  readonly via: readonly number[];
}

export class PaddedBoard {
  readonly width: number;
  readonly height: number;
  /** The cells from one row to the next. */
  readonly stride: number;
  /** The number of cells. */
  readonly size: number;
  /** The cell of the square (0, 0). */
  readonly #origin: number;

  /** With `ends` of 'bare' there is no padding above or below, and a search tests that a cell is within the array. */
  constructor(width: number, height: number, steps: readonly Step[], ends: 'padded' | 'bare') {
    this.width = width;
    this.height = height;
    const fitting = steps.filter((step) => this.fits(step));
    const columns = Math.max(0, ...fitting.map(([dx]) => Math.abs(dx)));
    const rows = Math.max(0, ...fitting.map(([, dy]) => Math.abs(dy)));
    this.stride = width + columns;
    this.#origin = ends === 'padded' ? rows * this.stride + columns : 0;
    this.size = this.#origin + this.stride * (ends === 'padded' ? height + rows : height);
  }

  /** Whether a step can be taken anywhere on the board. */
  fits([dx, dy]: Step): boolean {
    return Math.abs(dx) < this.width && Math.abs(dy) < this.height;
  }

  cellOf(x: number, y: number): number {
    return this.#origin + y * this.stride + x;
  }

  squareAt(cell: number): [x: number, y: number] {
    const y = Math.floor((cell - this.#origin) / this.stride);
    return [cell - this.cellOf(0, y), y];
  }

  offsetOf([dx, dy]: Step): number {
    return (dy * this.stride + dx) | 0;
  }

  /** The rules that fit on the board. Needs plain rules, whose steps the board was padded for. */
  gridRules(rules: readonly Rule[]): GridRule[] {
    const longestRide = Math.max(2, this.width, this.height);
    return rules
      .filter(({ step }) => this.fits(step))
      .map(({ step, range, via }) => ({
        step,
        offset: this.offsetOf(step),
        range: range >= longestRide ? Infinity : range,
        via: via.map((passed) => this.offsetOf(passed)),
      }));
  }
}
