import { COST_METHODS } from '../methods/cost/cheapest.js';
import type { Pathfinder } from '../methods/method.js';
import { pathfinderOf } from '../methods/select.js';
import { Budget } from '../model/budget.js';
import type { CostMap } from '../model/cost-map.js';
import type { Piece } from '../model/piece.js';
import { problemOf } from '../model/problem.js';
import { successorsAround, type Successors } from '../model/successors.js';
import { UnitCosts, type OwnCosts } from '../model/unit-costs.js';
import type { SharedMap } from './shared-map.js';

/** What a unit needs to ask questions about one layout of the map. */
export interface View {
  readonly costs: UnitCosts;
  readonly pathfinder: Pathfinder;
  readonly successors: Successors;
}

/** A piece and its costs, on a map that it shares. */
export class Unit {
  readonly shared: SharedMap;
  readonly piece: Piece;
  readonly ownCosts: OwnCosts;
  /** The maps are held weakly, so that a unit which lies unused does not keep a replaced map in memory. */
  readonly #views = new WeakMap<CostMap, View>();

  constructor(shared: SharedMap, piece: Piece, ownCosts: OwnCosts) {
    this.shared = shared;
    this.piece = piece;
    this.ownCosts = ownCosts;
  }

  /** The unit's view of the current map. It is made anew after the map has been replaced. */
  view(): View {
    const map = this.shared.current;
    const known = this.#views.get(map);
    if (known) return known;

    const costs = new UnitCosts(map, this.ownCosts);
    const board = this.shared.rectangle;
    const problem = problemOf({ board, piece: this.piece, costs, obstacles: undefined, maxVisited: undefined });
    const pathfinder = pathfinderOf(problem, COST_METHODS);
    const successors = successorsAround(problem, [0n, 0n], new Budget(Infinity));
    const view = { costs, pathfinder, successors };
    this.#views.set(map, view);
    return view;
  }
}
