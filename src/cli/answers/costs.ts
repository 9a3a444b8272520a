// Questions about a map whose legend gives costs. As on any map, no route starts from a blocked square.
import type { Pathfinder } from '../../methods/method.js';
import { pathfinderOf } from '../../methods/select.js';
import { METHODS } from '../../methods/table.js';
import type { Rectangle } from '../../model/board.js';
import type { Box } from '../../model/box.js';
import { CostMap, paddedFor } from '../../model/cost-map.js';
import { problemOf, type Problem } from '../../model/problem.js';
import type { Point } from '../../model/square.js';
import { UnitCosts } from '../../model/unit-costs.js';
import * as queries from '../../queries/costs.js';
import type { Field } from '../../queries/field.js';

export function cheapestRoute(
  problem: Problem,
  costs: Uint16Array,
  from: Point,
  to: Point,
): queries.PricedRoute<bigint> | undefined {
  const map = mapOf(problem, costs);
  const path = queries.cheapestPath(pathfinderOn(map, problem), freeCells(map, [from]), freeCells(map, [to]));
  return path && (queries.routeAlong(map.board, path, 'bigint') as queries.PricedRoute<bigint>);
}

/** A field whose entries are the least costs from any start. */
export function costField(problem: Problem, costs: Uint16Array, starts: readonly Point[], window?: Box): Field<bigint> {
  const map = mapOf(problem, costs);
  return queries.costField(pathfinderOn(map, problem), freeCells(map, starts), window);
}

function mapOf({ board, piece, obstacles }: Problem, costs: Uint16Array): CostMap {
  return new CostMap(paddedFor(board as Rectangle, piece), obstacles?.mask, costs);
}

function pathfinderOn(map: CostMap, problem: Problem): Pathfinder {
  return pathfinderOf(problemOf({ ...problem, costs: new UnitCosts(map) }), METHODS);
}

function freeCells({ board, free }: CostMap, squares: readonly Point[]): Set<number> {
  const cells = squares.map(([x, y]) => board.cellOf(Number(x), Number(y)));
  return new Set(cells.filter((cell) => free[cell] === 1));
}
