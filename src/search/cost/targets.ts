import type { UnitCosts } from '../../model/unit-costs.js';

/** The squares on which a search may end, with the box round them. */
export interface Targets {
  readonly cells: ReadonlySet<number>;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** Every target's cell is in this range. Testing that first spares most cells a look in the set. */
  readonly firstCell: number;
  readonly lastCell: number;
  /** The least cost of landing on a target. */
  readonly leastPrice: number;
}

/** Needs at least one cell, and only cells on which the unit can land. */
export function targetsOf(costs: UnitCosts, cells: ReadonlySet<number>): Targets {
  const { width, height } = costs.board;
  let left = width;
  let right = 0;
  let bottom = height;
  let top = 0;
  let leastPrice = Infinity;
  for (const cell of cells) {
    const [x, y] = costs.board.squareAt(cell);
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
    leastPrice = Math.min(leastPrice, costs.at(cell));
  }
  const firstCell = costs.board.cellOf(left, bottom);
  const lastCell = costs.board.cellOf(right, top);
  return { cells, left, right, bottom, top, firstCell, lastCell, leastPrice };
}
