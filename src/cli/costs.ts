// Questions about a map whose legend gives costs. As on any map, no route starts from a blocked square.
import { LARGEST_ENTRY, UNREACHED } from '../methods/entries.js';
import type { Rectangle } from '../model/board.js';
import type { Box } from '../model/box.js';
import { overLimit } from '../model/errors.js';
import { clamped } from '../model/moves.js';
import type { Problem } from '../model/problem.js';
import type { Route } from '../model/route.js';
import type { Point } from '../model/square.js';
import { checkFieldSize, type Field } from '../queries/field.js';
import { CostGrid } from '../terrain/grid.js';
import { cheapest, flood } from '../terrain/queries.js';
import { Search } from '../terrain/search.js';

export function cheapestRoute(
  problem: Problem,
  costs: Uint16Array,
  from: Point,
  to: Point,
): (Route<bigint> & { cost: number }) | undefined {
  const grid = gridOf(problem, costs);
  const route = cheapest(new Search(grid), freeAmong(grid, [from]), freeAmong(grid, [to]), 'bigint');
  return route as (Route<bigint> & { cost: number }) | undefined;
}

/** A field whose entries are the least costs from any start. */
export function costField(problem: Problem, costs: Uint16Array, starts: readonly Point[], window?: Box): Field<bigint> {
  const grid = gridOf(problem, costs);
  const box: Box = window ?? { corner: [0n, 0n], width: BigInt(grid.width), height: BigInt(grid.height) };
  checkFieldSize(box);
  const [left, bottom, width, height] = [...box.corner, box.width, box.height].map(clamped);
  const entries = new Int32Array(width * height).fill(UNREACHED);
  flood(new Search(grid), freeAmong(grid, starts), Infinity, (at, cost) => {
    const [x, y] = grid.squareAt(at);
    if (x < left || y < bottom || x >= left + width || y >= bottom + height) return;
    if (cost > LARGEST_ENTRY) {
      throw overLimit(`A field holds costs up to ${LARGEST_ENTRY}. For dearer squares, use the cost command.`);
    }
    entries[(y - bottom) * width + x - left] = cost;
  });
  return { corner: box.corner, width, height, moves: entries };
}

function gridOf({ board, piece, obstacles }: Problem, costs: Uint16Array): CostGrid {
  return new CostGrid(board as Rectangle, piece, obstacles?.mask, costs);
}

function freeAmong(grid: CostGrid, squares: readonly Point[]): Set<number> {
  return new Set(squares.map(([x, y]) => grid.indexOf(Number(x), Number(y))).filter((at) => grid.free[at] === 1));
}
