import type { UnitCosts } from '../../model/unit-costs.js';

/** The squares on which a search may end, with the box round them. */
export interface Targets {
  readonly cells: ReadonlySet<number>;
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  /** No target's cell is outside these, which spares most cells a look in the set. */
  readonly first: number;
  readonly last: number;
  /** The least that landing on one costs. */
  readonly price: number;
}

/** Needs at least one cell, and only cells on which the unit can land. */
export function targetsOf(costs: UnitCosts, cells: ReadonlySet<number>): Targets {
  const { width, height } = costs.board;
  const targets = { cells, left: width, right: 0, bottom: height, top: 0, first: 0, last: 0, price: Infinity };
  for (const cell of cells) {
    const [x, y] = costs.board.squareAt(cell);
    targets.left = Math.min(targets.left, x);
    targets.right = Math.max(targets.right, x);
    targets.bottom = Math.min(targets.bottom, y);
    targets.top = Math.max(targets.top, y);
    targets.price = Math.min(targets.price, costs.at(cell));
  }
  targets.first = costs.board.cellOf(targets.left, targets.bottom);
  targets.last = costs.board.cellOf(targets.right, targets.top);
  return targets;
}
