// What knightpath/terrain takes and gives.
import type { Mask } from '../model/obstacles.js';
import type { PieceOption } from '../model/piece.js';
import type { Place, Square } from '../model/square.js';
import type { PricedRoute } from '../queries/costs.js';

/** The map of a terrain, and its first unit. Everything in it is copied. */
export interface TerrainOptions {
  /** The size of the map. It may be left out if `costs` are given as rows. */
  readonly board?: readonly [width: number, height: number];
  /** How the unit moves. The default is `'knight'`. */
  readonly piece?: PieceOption;
  /** A list of squares, or a mask indexed y * width + x in which non-zero is blocked. */
  readonly blocked?: Iterable<Place> | Mask;
  /**
   * The cost of landing on each square, as rows `costs[y][x]` or as one array indexed like a mask.
   * A cost is a whole number from 0 to 65535, or Infinity for a blocked square. The default is 1.
   */
  readonly costs?: ArrayLike<number> | readonly ArrayLike<number>[];
}

/** Another unit on the same map. What is left out is as for the terrain that `forUnit` is called on. */
export interface UnitOptions {
  /** How the unit moves. */
  readonly piece?: PieceOption;
  /** The unit's own cost for squares of a given cost on the map. With Infinity, they are blocked for this unit. */
  readonly costs?: Readonly<Record<number, number>>;
}

/** Where other units stand during one question. The terrain is not changed. */
export interface OtherUnits {
  /** Squares that are in the way, as enemies are. */
  readonly blocked?: Iterable<Place>;
  /** Squares that may be crossed but not ended on, as friends may. A unit may always stay where it is. */
  readonly occupied?: Iterable<Place>;
}

/** The options of a terrain's `route`. */
export interface RouteOptions extends OtherUnits {
  /**
   * If the target cannot be reached, go to the square nearest to it in a straight line,
   * and among those to the cheapest.
   */
  readonly closest?: boolean;
}

/** The cheapest ways to some targets from every square, as the map stood when they were found. */
export interface Ways {
  /** The least cost from this square to a target, in O(1). It is undefined if there is no way. */
  cost(square: Place): number | undefined;
  /** Where the first move of that way lands, in O(1). It is undefined if there is no way, and on a target. */
  next(square: Place): Square | undefined;
}

/** A map as plain data, which `createTerrain` takes as its options. */
export interface SavedTerrain {
  /** The size of the map. */
  board: [width: number, height: number];
  /** The map's costs, as `costs[y][x]`. Blocked squares have theirs too. */
  costs: number[][];
  /** The blocked squares. */
  blocked: Square[];
}

/**
 * One unit's view of a map that changes. A move costs its rule's cost times the cost of the square on which it lands.
 * A start costs nothing and may be blocked, since a unit stands there. Bad arguments throw a `KnightpathError`, and leave
 * the terrain as it was.
 */
export interface Terrain {
  /** Changes the map's cost of a square, for all units, in O(1). A blocked square stays blocked. */
  setCost(square: Place, cost: number): void;
  /** Blocks or frees a square, for all units, in O(1). It keeps its cost. */
  setBlocked(square: Place, blocked: boolean): void;
  /** The same map for another unit. The map is not copied, and a change through either terrain is seen by both. */
  forUnit(options?: UnitOptions): Terrain;
  /** This unit's cost for a square, or Infinity where it cannot land. */
  costAt(square: Place): number;
  /** The squares on which one move from this square can end. */
  movesFrom(square: Place, options?: OtherUnits): Square[];
  /** The cheapest route, and among those one with the fewest moves. With `closest` there is always one. */
  route(from: Place, to: Place, options: RouteOptions & { readonly closest: true }): PricedRoute;
  /** The cheapest route, and among those one with the fewest moves. It is undefined if there is none. */
  route(from: Place, to: Place, options?: RouteOptions): PricedRoute | undefined;
  /** The cheapest route from any start to any target. It is undefined if there is none. */
  nearest(starts: Iterable<Place>, targets: Iterable<Place>, options?: OtherUnits): PricedRoute | undefined;
  /**
   * The squares on which the unit can end for at most `maxCost`, cheapest first, beginning with `from`. `maxCost` is a
   * whole number or Infinity. It throws `limit-exceeded` if there are more than 5,000,000 such squares.
   */
  reach(from: Place, maxCost: number, options?: OtherUnits): { square: Square; cost: number }[];
  /** One search of the whole map, which then steers any number of units to the nearest target. */
  toward(targets: Iterable<Place>, options?: Pick<OtherUnits, 'blocked'>): Ways;
  /** The map alone, without the unit. `JSON.stringify` calls this. */
  toJSON(): SavedTerrain;
}
