// A terrain's methods, which types.ts documents. Each reads all of its arguments before it asks or changes anything.
// Its last parameter, `extra`, is there to refuse an options object that the method would otherwise ignore.
import { badInput, overLimit, quote } from '../model/errors.js';
import { checkOptions, readFlag, refuseOptions } from '../model/options.js';
import { readPieceWithCosts } from '../model/piece.js';
import type { Square } from '../model/square.js';
import { closestPath } from '../queries/closest.js';
import { cheapestPath, routeAlong } from '../queries/costs.js';
import type { CellWays } from '../search/cost/backwards.js';
import { NO_CELL, type PricedPath } from '../search/cost/frontier.js';
import { readCost, readMaxCost, readOwnCosts } from './read-costs.js';
import { LONGEST_LIST, SquareReader } from './read-squares.js';
import type { OtherUnits, RouteOptions, Terrain, UnitOptions, Ways } from './types.js';
import { Unit } from './unit.js';

export function terrainOf(unit: Unit): Terrain {
  const { shared } = unit;
  // Cells are numbered anew when the map is replaced, so no reader is kept.
  const reader = (): SquareReader => new SquareReader(shared.rectangle, shared.current.board);

  /**
   * Asks a question among other units. Their `blocked` squares are blocked meanwhile, and it is given the `occupied`.
   */
  function among<T>(options: OtherUnits, question: (occupied: ReadonlySet<number>) => T): T {
    const { blocked = [], occupied = [] } = options;
    const blockedCells = reader().cells(blocked, 'blocked');
    const occupiedCells = reader().cells(occupied, 'occupied');
    return shared.current.whileBlocked(blockedCells, () => question(occupiedCells));
  }

  function cheapest(starts: Set<number>, targets: Iterable<number>, options: OtherUnits): PricedPath | undefined {
    return among(options, (occupied) => {
      // A unit may stay where it is, even if that square is listed as occupied.
      const ends = [...targets].filter((cell) => starts.has(cell) || !occupied.has(cell));
      return cheapestPath(unit.view().pathfinder, starts, ends);
    });
  }

  function closest(start: number, target: number, options: OtherUnits): PricedPath {
    const { costs, pathfinder } = unit.view();
    return among(options, (occupied) => {
      const canEndOn = (cell: number): boolean => cell === start || (costs.isOpen(cell) && !occupied.has(cell));
      return closestPath(pathfinder, start, target, canEndOn);
    });
  }

  const terrain = {
    setCost(square: unknown, cost: unknown, extra?: unknown): void {
      refuseOptions(extra, 'setCost');
      shared.current.setCost(reader().cell(square), readCost(cost));
    },

    setBlocked(square: unknown, blocked: unknown, extra?: unknown): void {
      refuseOptions(extra, 'setBlocked');
      const cell = reader().cell(square);
      if (typeof blocked !== 'boolean') throw badInput(`blocked must be true or false, not ${quote(blocked)}.`);
      shared.current.setFree(cell, !blocked);
    },

    forUnit(options: UnitOptions = {}, extra?: unknown): Terrain {
      checkOptions(options, ['piece', 'costs']);
      refuseOptions(extra, 'forUnit');
      const piece = options.piece === undefined ? unit.piece : readPieceWithCosts(options.piece);
      const ownCosts = options.costs === undefined ? unit.ownCosts : readOwnCosts(options.costs);
      shared.makeRoomFor(piece);
      return terrainOf(new Unit(shared, piece, ownCosts));
    },

    costAt(square: unknown, extra?: unknown): number {
      refuseOptions(extra, 'costAt');
      return unit.view().costs.at(reader().cell(square));
    },

    movesFrom(square: unknown, given?: unknown, extra?: unknown): Square[] {
      const options = optionsOf<OtherUnits>(given, ['blocked', 'occupied']);
      refuseOptions(extra, 'movesFrom');
      const from = reader().square(square);
      const { costs, successors } = unit.view();
      return among(options, (occupied) => {
        const landings: Square[] = [];
        successors(...from, (x, y) => landings.push([x, y]));
        return landings.filter((landing) => !occupied.has(costs.board.cellOf(...landing)));
      });
    },

    route(from: unknown, to: unknown, given?: unknown, extra?: unknown): unknown {
      const options = optionsOf<RouteOptions>(given, ['blocked', 'occupied', 'closest']);
      refuseOptions(extra, 'route');
      const start = reader().cell(from);
      const target = reader().cell(to);
      const path = readFlag(options.closest, 'closest')
        ? closest(start, target, options)
        : cheapest(new Set([start]), [target], options);
      return path && routeAlong(shared.current.board, path, 'number');
    },

    nearest(starts: unknown, targets: unknown, given?: unknown, extra?: unknown): unknown {
      const options = optionsOf<OtherUnits>(given, ['blocked', 'occupied']);
      refuseOptions(extra, 'nearest');
      const path = cheapest(reader().cells(starts, 'The starts'), reader().cells(targets, 'The targets'), options);
      return path && routeAlong(shared.current.board, path, 'number');
    },

    reach(from: unknown, givenMaxCost: unknown, given?: unknown, extra?: unknown): unknown {
      const options = optionsOf<OtherUnits>(given, ['blocked', 'occupied']);
      refuseOptions(extra, 'reach');
      const start = reader().cell(from);
      const maxCost = readMaxCost(givenMaxCost);
      const { costs, pathfinder } = unit.view();
      const found: { square: Square; cost: number }[] = [];
      among(options, (occupied) => {
        function visit(cell: number, cost: number): void {
          if (cell !== start && occupied.has(cell)) return;
          found.push({ square: costs.board.squareAt(cell), cost });
          if (found.length > LONGEST_LIST) {
            throw overLimit(`More squares are in reach than the limit of ${LONGEST_LIST}. Lower maxCost.`);
          }
        }
        pathfinder.ask('reach', { starts: new Set([start]), maxCost, visit });
      });
      return found.sort((a, b) => a.cost - b.cost);
    },

    toward(squares: unknown, given?: unknown, extra?: unknown): Ways {
      const options = optionsOf<OtherUnits>(given, ['blocked']);
      refuseOptions(extra, 'toward');
      const targets = reader().cells(squares, 'The targets');
      const ways = among(options, () => unit.view().pathfinder.ask('toward', { targets }));
      return waysOf(ways, reader());
    },

    toJSON: () => shared.save(),
  };
  return Object.freeze(terrain) as Terrain;
}

/**
 * Checks a method's options. What is no object counts as no options, since `squares.map(method)` passes an index here.
 */
function optionsOf<Options>(given: unknown, known: readonly (keyof Options & string)[]): Partial<Options> {
  if (typeof given !== 'object' || given === null) return {};
  checkOptions(given, known);
  return given;
}

function waysOf({ costs, next }: CellWays, reader: SquareReader): Ways {
  return Object.freeze({
    cost(square: unknown, extra?: unknown): number | undefined {
      refuseOptions(extra, 'cost');
      const cost = costs[reader.cell(square)];
      return cost === Infinity ? undefined : cost;
    },
    next(square: unknown, extra?: unknown): Square | undefined {
      refuseOptions(extra, 'next');
      const cell = reader.cell(square);
      const hasNext = costs[cell] !== Infinity && next[cell] !== NO_CELL;
      return hasNext ? reader.board.squareAt(next[cell]) : undefined;
    },
  });
}
