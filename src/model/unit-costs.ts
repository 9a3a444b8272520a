// What one unit pays to land on the squares of a map.
import type { CostMap } from './cost-map.js';
import { eightWaysOf, type EightWays } from './eight-ways.js';
import type { PaddedBoard } from './padded-board.js';
import type { Piece } from './piece.js';
import type { Point } from './square.js';

/** From a square's cost on the map to what one unit pays there instead. Infinity blocks such squares for that unit. */
export type OwnCosts = ReadonlyMap<number, number>;

export class UnitCosts {
  readonly map: CostMap;
  readonly board: PaddedBoard;
  readonly #free: Uint8Array;
  readonly #mapCosts: Uint16Array;
  readonly #own: OwnCosts;
  /** Whether some of the unit's own costs are Infinity. */
  readonly #closesSquares: boolean;
  /** `#own` as an array, which is quicker to read. It is indexed by the map's cost, up to the highest key of `#own`. */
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

  /** The trait `eightWays` of a piece on this map. As a method, it stays out of bundles that have no costs. */
  eightWaysFor(piece: Piece): EightWays | undefined {
    const hasRoomForDiagonals = this.board.fits([1, 1]);
    return hasRoomForDiagonals ? eightWaysOf(piece) : undefined;
  }

  /** What the unit pays to land on a cell. It is Infinity where the unit cannot land, and in the padding. */
  at(cell: number): number {
    if (this.#free[cell] === 0) return Infinity;
    const mapCost = this.#mapCosts[cell];
    return mapCost < this.#table.length ? this.#table[mapCost] : mapCost;
  }

  /** Whether the unit can land on a cell. */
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

  /** The map's arrays as this unit sees them, for a search of the whole map. They are copies if it has its own costs. */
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

  /** The least that the unit pays for any square, or Infinity if it can land nowhere. */
  least(): number {
    const { map } = this;
    let least = Infinity;
    let unchangedSquares = map.freeSquares;
    for (const [mapCost, cost] of this.#own) {
      if (map.countOf(mapCost) > 0) least = Math.min(least, cost);
      unchangedSquares -= map.countOf(mapCost);
    }
    if (unchangedSquares === 0) return least;
    // A square on which the unit pays the map's cost may be cheaper still.
    for (let cost = map.leastCost(); cost < least; cost++) {
      if (map.countOf(cost) > 0 && !this.#own.has(cost)) return cost;
    }
    return least;
  }

  /** How many free squares of the map have this cost for the unit. */
  countOf(cost: number): number {
    const keepsMapCost = cost !== Infinity && !this.#own.has(cost);
    let count = keepsMapCost ? this.map.countOf(cost) : 0;
    for (const [mapCost, ownCost] of this.#own) if (ownCost === cost) count += this.map.countOf(mapCost);
    return count;
  }
}
