// What one unit pays to land on the squares of a map.
import type { CostMap } from './cost-map.js';
import type { PaddedBoard } from './padded-board.js';
import type { Point } from './square.js';

/** A unit's own cost for the squares that have a given cost on the map. Infinity blocks them for this unit. */
export type OwnCosts = ReadonlyMap<number, number>;

export class UnitCosts {
  readonly map: CostMap;
  readonly board: PaddedBoard;
  readonly #free: Uint8Array;
  readonly #mapCosts: Uint16Array;
  readonly #own: OwnCosts;
  readonly #closesSquares: boolean;
  /** The unit's cost for each cost of the map, up to the last that it changes. Searches read this for speed. */
  readonly #table: Float32Array;

  constructor(map: CostMap, own: OwnCosts = new Map()) {
    this.map = map;
    this.board = map.board;
    this.#free = map.free;
    this.#mapCosts = map.costs;
    this.#own = own;
    this.#closesSquares = [...own.values()].includes(Infinity);
    const lastChanged = [...own.keys()].reduce((last, mapCost) => Math.max(last, mapCost), -1);
    this.#table = new Float32Array(lastChanged + 1).map((_, mapCost) => own.get(mapCost) ?? mapCost);
  }

  get hasOwnCosts(): boolean {
    return this.#own.size > 0;
  }

  /** Infinity where the unit cannot land, and in the padding. */
  at(cell: number): number {
    if (this.#free[cell] === 0) return Infinity;
    const mapCost = this.#mapCosts[cell];
    return mapCost < this.#table.length ? this.#table[mapCost] : mapCost;
  }

  isOpen(cell: number): boolean {
    return this.#free[cell] === 1 && (!this.#closesSquares || this.at(cell) !== Infinity);
  }

  /** Whether the cells at these differences from a cell are all open. */
  areOpen(from: number, offsets: readonly number[]): boolean {
    for (let i = 0; i < offsets.length; i++) if (!this.isOpen(from + offsets[i])) return false;
    return true;
  }

  /** The cost so far at each cell of a route, if every rule costs 1. */
  along(cells: readonly number[]): number[] {
    const costs = [0];
    for (let move = 1; move < cells.length; move++) costs.push(costs[move - 1] + this.at(cells[move]));
    return costs;
  }

  /** The map's arrays as this unit sees them, for a search of the whole map. They are copies only if they must be. */
  laidOut(): Pick<CostMap, 'free' | 'costs'> {
    if (!this.hasOwnCosts) return this.map;
    const free = new Uint8Array(this.board.size);
    const costs = new Uint16Array(this.board.size);
    for (let cell = 0; cell < free.length; cell++) {
      if (!this.isOpen(cell)) continue;
      free[cell] = 1;
      costs[cell] = this.at(cell);
    }
    return { free, costs };
  }

  /** Tells whether a square of the board, given as an offset from `origin`, is blocked for the unit. */
  around(origin: Point): (dx: number, dy: number) => boolean {
    const [x, y] = origin.map(Number);
    return (dx, dy) => !this.isOpen(this.board.cellOf(x + dx, y + dy));
  }

  /** No landing costs less. It is Infinity if the unit can land nowhere. */
  least(): number {
    const { map } = this;
    let least = Infinity;
    let unchangedSquares = map.freeSquares;
    for (const [mapCost, cost] of this.#own) {
      if (map.countOf(mapCost) > 0) least = Math.min(least, cost);
      unchangedSquares -= map.countOf(mapCost);
    }
    if (unchangedSquares === 0) return least;
    for (let cost = map.leastCost(); cost < least; cost++) {
      if (map.countOf(cost) > 0 && !this.#own.has(cost)) return cost;
    }
    return least;
  }

  /** How many free squares of the map have this cost for the unit. */
  countOf(cost: number): number {
    let count = cost === Infinity || this.#own.has(cost) ? 0 : this.map.countOf(cost);
    for (const [mapCost, ownCost] of this.#own) if (ownCost === cost) count += this.map.countOf(mapCost);
    return count;
  }
}
