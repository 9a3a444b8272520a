// knightpath/terrain: a grid that changes, on which landing has a cost.
import { checkOptions, refuseOptions } from '../model/options.js';
import { readPieceWithCosts } from '../model/piece.js';
import { readMap } from './read-map.js';
import { SharedMap } from './shared-map.js';
import { terrainOf } from './terrain.js';
import type { Terrain, TerrainOptions } from './types.js';
import { Unit } from './unit.js';

export type { Integer } from '../model/integer.js';
export type { Mask } from '../model/obstacles.js';
export type { PieceOption } from '../model/piece.js';
export type { RuleOption } from '../model/read-rules.js';
export type { Leg, Route } from '../model/route.js';
export type { Place, Square } from '../model/square.js';
export type { PricedRoute } from '../queries/costs.js';
export type { OtherUnits, RouteOptions, SavedTerrain, Terrain, TerrainOptions, UnitOptions, Ways } from './types.js';

/**
 * Makes a map with one unit on it, in time and memory that grow with the number of squares. It throws `invalid-option`
 * for a bad piece or cost, and `limit-exceeded` for a map of more than about 11,500 x 11,500.
 */
export function createTerrain(options: TerrainOptions): Terrain;
export function createTerrain(options: TerrainOptions, extra?: unknown): Terrain {
  checkOptions(options, ['board', 'piece', 'blocked', 'costs']);
  refuseOptions(extra, 'createTerrain');
  const piece = readPieceWithCosts(options.piece);
  const { rectangle, map } = readMap(options, piece);
  return terrainOf(new Unit(new SharedMap(rectangle, map), piece, new Map()));
}
