// A grid that changes, on which landing has a cost.
import { cheapestLeaps, cheapestRides } from '../methods/cost/cheapest.js';
import { generalSearch } from '../methods/fallback.js';
import { pathfinderOf } from '../methods/select.js';
import { gridSides, LARGEST_GRID, readBoard, readPlace, type Rectangle } from '../model/board.js';
import { Budget } from '../model/budget.js';
import { CostGrid } from '../model/cost-grid.js';
import { badInput, badOption, KnightpathError, overLimit, quote } from '../model/errors.js';
import { MaskedObstacles, readObstacles, type Mask } from '../model/obstacles.js';
import { checkOptions, itemsOf, refuseOptions } from '../model/options.js';
import { readPiece, type PieceOption } from '../model/piece.js';
import { problemOf } from '../model/problem.js';
import type { Route } from '../model/route.js';
import type { Place, Square } from '../model/square.js';
import { successorsAround } from '../model/successors.js';
import { cheapestRoute } from '../queries/costs.js';
import { readBudget, readCost, readCosts } from './costs.js';

export interface TerrainOptions {
  readonly board: readonly [width: number, height: number];
  /** The default is `'knight'`. */
  readonly piece?: PieceOption;
  /** A list of squares, or a mask indexed y * width + x in which non-zero is blocked. It is copied. */
  readonly blocked?: Iterable<Place> | Mask;
  /** The cost of landing on each square, from 0 to 65535, indexed like a mask. The default is 1. It is copied. */
  readonly costs?: ArrayLike<number>;
}

/** A start costs nothing and may be blocked, since a unit stands there. A rider pays only where it lands. */
export interface Terrain {
  setCost(square: Place, cost: number): void;
  /** A square keeps its cost while it is blocked. */
  setBlocked(square: Place, blocked: boolean): void;
  /** Where one move can land. */
  movesFrom(square: Place): Square[];
  /** The cheapest route, and among those one with the fewest moves. Undefined if there is none. */
  route(from: Place, to: Place): (Route & { readonly cost: number }) | undefined;
  /** The same, from any start to any target. */
  nearest(starts: Iterable<Place>, targets: Iterable<Place>): (Route & { readonly cost: number }) | undefined;
  /** The squares that cost at most `maxCost` to get to, cheapest first. `from` is the first. */
  reach(from: Place, maxCost: number): { square: Square; cost: number }[];
}

/** The rows of the table that answer questions about costs. A game's bundle needs no others. */
const COST_METHODS = [cheapestLeaps, cheapestRides, generalSearch];

const LONGEST_LIST = 5_000_000;

export function createTerrain(options: TerrainOptions): Terrain;
export function createTerrain(options: TerrainOptions, extra?: unknown): Terrain {
  checkOptions(options, ['board', 'piece', 'blocked', 'costs']);
  refuseOptions(extra, 'createTerrain');
  const board = readRectangle(options.board);
  const [width, height] = board.map(Number);
  const piece = readPiece(options.piece);
  const mask = readObstacles(board, options.blocked)?.mask ?? new Uint8Array(width * height);
  const grid = new CostGrid(board, piece, mask, readCosts(options.costs, width, height));
  // The model reads the mask at each move, so it sees every change.
  const problem = problemOf({
    board,
    piece,
    obstacles: new MaskedObstacles(width, mask),
    maxVisited: undefined,
    costs: grid,
  });
  const pathfinder = pathfinderOf(problem, COST_METHODS);
  const successors = successorsAround(problem, [0n, 0n], new Budget(Infinity));

  function read(square: unknown): Square {
    const [x, y] = readPlace(board, square);
    if (!Array.isArray(square) || typeof square[0] === 'number') return [Number(x), Number(y)];
    throw new KnightpathError('invalid-square', `${quote(square)} has bigints. A terrain takes numbers and names.`);
  }
  const indexOf = (square: unknown): number => grid.board.cellOf(...read(square));
  function indexesOf(squares: unknown, name: string): Set<number> {
    if (Array.isArray(squares) && typeof squares[0] === 'number') {
      throw badInput(`${name} must be a list of squares, such as [[1, 2]], not ${quote(squares)}.`);
    }
    return new Set(Array.from(itemsOf(squares, name, LONGEST_LIST), indexOf));
  }

  const terrain = {
    setCost(square: unknown, cost: unknown, extra?: unknown): void {
      refuseOptions(extra, 'setCost');
      const at = indexOf(square);
      grid.set(at, readCost(cost), grid.free[at] === 1);
    },
    setBlocked(square: unknown, blocked: unknown, extra?: unknown): void {
      refuseOptions(extra, 'setBlocked');
      const [x, y] = read(square);
      if (typeof blocked !== 'boolean') throw badInput(`blocked must be true or false, not ${quote(blocked)}.`);
      const at = grid.board.cellOf(x, y);
      grid.set(at, grid.costs[at], !blocked);
      mask[y * width + x] = Number(blocked);
    },
    movesFrom(square: unknown, extra?: unknown): Square[] {
      refuseOptions(extra, 'movesFrom');
      const landings: Square[] = [];
      successors(...read(square), (x, y) => landings.push([x, y]));
      return landings;
    },
    route(from: unknown, to: unknown, extra?: unknown): unknown {
      refuseOptions(extra, 'route');
      return cheapestRoute(pathfinder, new Set([indexOf(from)]), new Set([indexOf(to)]), 'number');
    },
    nearest(starts: unknown, targets: unknown, extra?: unknown): unknown {
      refuseOptions(extra, 'nearest');
      return cheapestRoute(pathfinder, indexesOf(starts, 'The starts'), indexesOf(targets, 'The targets'), 'number');
    },
    reach(from: unknown, maxCost: unknown, extra?: unknown): unknown {
      refuseOptions(extra, 'reach');
      const found: { square: Square; cost: number }[] = [];
      function visit(cell: number, cost: number): void {
        if (found.push({ square: grid.board.squareAt(cell), cost }) <= LONGEST_LIST) return;
        throw overLimit(`More squares are in reach than the limit of ${LONGEST_LIST}. Lower maxCost.`);
      }
      pathfinder.ask('reach', { starts: new Set([indexOf(from)]), maxCost: readBudget(maxCost), visit });
      return found.sort((a, b) => a.cost - b.cost);
    },
  };
  return Object.freeze(terrain) as Terrain;
}

function readRectangle(option: unknown): Rectangle {
  if (!Array.isArray(option) || option.length !== 2) {
    throw badOption(`A terrain's board must be [width, height], not ${quote(option)}.`);
  }
  const board = readBoard(option) as Rectangle;
  if (gridSides(board)) return board;
  throw overLimit(`A terrain is limited to about ${LARGEST_GRID} squares, and ${quote(option)} has more.`);
}
