// Questions about a map whose legend gives costs. As on any map, no route starts from a blocked square.
import type { Pathfinder } from '../../methods/method.js';
import { pathfinderOf } from '../../methods/select.js';
import { METHODS } from '../../methods/table.js';
import type { Rectangle } from '../../model/board.js';
import type { Box } from '../../model/box.js';
import { CostGrid } from '../../model/cost-grid.js';
import { problemOf, type Problem } from '../../model/problem.js';
import type { Point } from '../../model/square.js';
import * as queries from '../../queries/costs.js';
import type { Field } from '../../queries/field.js';

export function cheapestRoute(
  problem: Problem,
  costs: Uint16Array,
  from: Point,
  to: Point,
): queries.PricedRoute<bigint> | undefined {
  const [pathfinder, freeAmong] = withCosts(problem, costs);
  const route = queries.cheapestRoute(pathfinder, freeAmong([from]), freeAmong([to]), 'bigint');
  return route as queries.PricedRoute<bigint> | undefined;
}

/** A field whose entries are the least costs from any start. */
export function costField(problem: Problem, costs: Uint16Array, starts: readonly Point[], window?: Box): Field<bigint> {
  const [pathfinder, freeAmong] = withCosts(problem, costs);
  return queries.costField(pathfinder, freeAmong(starts), window);
}

function withCosts(problem: Problem, costs: Uint16Array): [Pathfinder, (squares: readonly Point[]) => Set<number>] {
  const grid = new CostGrid(problem.board as Rectangle, problem.piece, problem.obstacles?.mask, costs);
  const freeAmong = (squares: readonly Point[]): Set<number> =>
    new Set(squares.map(([x, y]) => grid.board.cellOf(Number(x), Number(y))).filter((cell) => grid.free[cell] === 1));
  return [pathfinderOf(problemOf({ ...problem, costs: grid }), METHODS), freeAmong];
}
