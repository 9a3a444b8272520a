// A rectangle laid out in one array, with padding between its rows. A cell is an index into that array. A search blocks
// the padding, so no step can wrap from one edge to the other, and the search need not test for edges.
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
  readonly cost: number;
}

export class PaddedBoard {
  readonly width: number;
  readonly height: number;
  /** The cells from one row to the next. */
  readonly stride: number;
  /** The number of cells. */
  readonly size: number;
  /** How far a step may go across and up, and still land within the array. */
  readonly padding: Step;
  /** The cell of the square (0, 0). */
  readonly #origin: number;

  /** If `ends` is 'bare', there is no padding above or below, and a search must test that a cell is within the array. */
  constructor(width: number, height: number, steps: readonly Step[], ends: 'padded' | 'bare') {
    this.width = width;
    this.height = height;
    const fitting = steps.filter((step) => this.fits(step));
    const columns = Math.max(0, ...fitting.map(([dx]) => Math.abs(dx)));
    const rows = Math.max(0, ...fitting.map(([, dy]) => Math.abs(dy)));
    this.padding = [columns, rows];
    this.stride = width + columns;
    this.#origin = ends === 'padded' ? rows * this.stride + columns : 0;
    const rowsAbove = ends === 'padded' ? rows : 0;
    this.size = this.#origin + this.stride * (height + rowsAbove);
  }

  /** Whether the board has room for a step, from at least one of its squares. */
  fits([dx, dy]: Step): boolean {
    return Math.abs(dx) < this.width && Math.abs(dy) < this.height;
  }

  cellOf(x: number, y: number): number {
    return this.#origin + y * this.stride + x;
  }

  rowOf(cell: number): number {
    return Math.floor((cell - this.#origin) / this.stride);
  }

  squareAt(cell: number): [x: number, y: number] {
    const y = this.rowOf(cell);
    return [cell - this.cellOf(0, y), y];
  }

  /** The cells of the board's squares, row by row. */
  *cells(): Generator<number> {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) yield this.cellOf(x, y);
    }
  }

  stepBetween(from: number, to: number): Step {
    const up = this.rowOf(to) - this.rowOf(from);
    return [to - from - up * this.stride, up];
  }

  offsetOf([dx, dy]: Step): number {
    return (dy * this.stride + dx) | 0;
  }

  /** The rules that fit on the board. Needs plain rules, whose steps the board was padded for. */
  gridRules(rules: readonly Rule[]): GridRule[] {
    // A ride meets an edge before it uses up this range. It is at least 2, so that a leap never becomes a ride.
    const rangeBeyondBoard = Math.max(2, this.width, this.height);
    return rules
      .filter(({ step }) => this.fits(step))
      .map(({ step, range, via, cost = 1 }) => ({
        step,
        offset: this.offsetOf(step),
        range: range >= rangeBeyondBoard ? Infinity : range,
        via: via.map((passed) => this.offsetOf(passed)),
        cost,
      }));
  }
}
